//! As much JSON as records, settings and backups need. A general library would add a quarter
//! to the weight of the page.

/// Deeper than any stored value, and shallow enough for the stack.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Json {
    #[default]
    Null,
    Flag(bool),
    /// Only whole, non-negative numbers are stored; any other number reads as `Null`.
    Number(u64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Option<Json> {
        let mut parser = Parser { rest: text };
        let value = parser.value(0)?;
        parser.peek().is_none().then_some(value)
    }

    pub fn object() -> Json {
        Json::Object(Vec::new())
    }

    /// A field of an object; `Null` if there is none.
    pub fn get(&self, name: &str) -> &Json {
        self.fields().iter().find(|field| field.0 == name).map_or(&Json::Null, |field| &field.1)
    }

    /// Sets a field. Anything but an object becomes one first.
    pub fn set(&mut self, name: &str, value: Json) {
        let Json::Object(fields) = self else {
            *self = Json::Object(vec![(name.into(), value)]);
            return;
        };
        match fields.iter_mut().find(|field| field.0 == name) {
            Some(field) => field.1 = value,
            None => fields.push((name.into(), value)),
        }
    }

    pub fn set_number(&mut self, name: &str, number: u64) {
        self.set(name, Json::Number(number));
    }

    pub fn set_text(&mut self, name: &str, text: &str) {
        self.set(name, Json::Text(text.into()));
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        if let Json::Number(number) = self.get(name) { Some(*number) } else { None }
    }

    pub fn flag(&self, name: &str) -> bool {
        matches!(self.get(name), Json::Flag(true))
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = self { Some(text) } else { None }
    }

    pub fn items(&self) -> &[Json] {
        if let Json::List(items) = self { items } else { &[] }
    }

    pub fn fields(&self) -> &[(String, Json)] {
        if let Json::Object(fields) = self { fields } else { &[] }
    }

    /// The text, with a line for each member of the outer `levels` and the rest compact.
    pub fn print(&self, levels: usize) -> String {
        let mut text = String::new();
        self.write(&mut text, 0, levels);
        text
    }

    fn write(&self, out: &mut String, depth: usize, levels: usize) {
        let (brackets, count) = match self {
            Json::Null => return out.push_str("null"),
            Json::Flag(flag) => return out.push_str(if *flag { "true" } else { "false" }),
            Json::Number(number) => return out.push_str(&number.to_string()),
            Json::Text(text) => return write_text(out, text),
            Json::List(items) => (['[', ']'], items.len()),
            Json::Object(fields) => (['{', '}'], fields.len()),
        };
        let spread = depth < levels && count > 0;
        let new_line = |out: &mut String, indent: usize| {
            if spread {
                out.push('\n');
                (0..indent).for_each(|_| out.push_str("  "));
            }
        };
        out.push(brackets[0]);
        for index in 0..count {
            if index > 0 {
                out.push(',');
            }
            new_line(out, depth + 1);
            if let Some((name, value)) = self.fields().get(index) {
                write_text(out, name);
                out.push_str(if spread { ": " } else { ":" });
                value.write(out, depth + 1, levels);
            } else {
                self.items()[index].write(out, depth + 1, levels);
            }
        }
        new_line(out, depth);
        out.push(brackets[1]);
    }
}

fn write_text(out: &mut String, text: &str) {
    out.push('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' | '\0'..='\x1f' => out.push_str(&format!("\\u{:04x}", letter as u32)),
            _ => out.push(letter),
        }
    }
    out.push('"');
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    /// The next character that is not white space.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.chars().next()
    }

    fn next(&mut self) -> Option<char> {
        let mut letters = self.rest.chars();
        let letter = letters.next();
        self.rest = letters.as_str();
        letter
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && self.next().is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        if depth > MAX_DEPTH {
            return None;
        }
        if self.eat('[') {
            let mut items = Vec::new();
            while !self.eat(']') {
                (items.is_empty() || self.eat(',')).then_some(())?;
                items.push(self.value(depth + 1)?);
            }
            Some(Json::List(items))
        } else if self.eat('{') {
            let mut fields = Vec::new();
            while !self.eat('}') {
                ((fields.is_empty() || self.eat(',')) && self.eat('"')).then_some(())?;
                let name = self.text()?;
                self.eat(':').then_some(())?;
                fields.push((name, self.value(depth + 1)?));
            }
            Some(Json::Object(fields))
        } else if self.eat('"') {
            self.text().map(Json::Text)
        } else {
            self.bare_word()
        }
    }

    fn bare_word(&mut self) -> Option<Json> {
        let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        let length = self.rest.bytes().take_while(in_word).count();
        let (word, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        match (word, word.bytes().next()?) {
            ("null", _) => Some(Json::Null),
            ("true" | "false", first) => Some(Json::Flag(first == b't')),
            (_, b'0'..=b'9' | b'-') => Some(word.parse().map_or(Json::Null, Json::Number)),
            _ => None,
        }
    }

    /// Reads from after the opening quote to after the closing one.
    fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text.push(match self.next()? {
                '"' => return Some(text),
                '\\' => match self.next()? {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    'b' => '\x08',
                    'f' => '\x0c',
                    'u' => {
                        let mut code = 0;
                        for _ in 0..4 {
                            code = code * 16 + self.next()?.to_digit(16)?;
                        }
                        // Nothing stored lies beyond the basic plane, so pairs are not joined.
                        char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
                    }
                    plain => plain,
                },
                plain => plain,
            });
        }
    }
}
