//! The JSON of records, settings and backups, whose objects keep the order of their fields.

use hifijson::{Error, Expect, SliceLexer, num::LexWrite, str::LexAlloc, token::Lex};
use nojson::JsonFormatter;
use std::fmt;

/// A value inside 16 lists or objects: deeper than any that is stored, and safe for the stack.
const MAX_LEVELS: usize = 17;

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
        let read = |first, lexer: &mut _| Json::read(first, lexer, MAX_LEVELS);
        SliceLexer::new(text.as_bytes()).exactly_one(Lex::ws_peek, read).ok()
    }

    /// The value that a text starts with, whatever follows it.
    pub fn parse_start(text: &str) -> Option<Json> {
        let mut lexer = SliceLexer::new(text.as_bytes());
        Json::read(lexer.ws_peek()?, &mut lexer, MAX_LEVELS).ok()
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
        nojson::json(|out| self.write(out, levels)).to_string()
    }

    fn write(&self, out: &mut JsonFormatter, levels: usize) -> fmt::Result {
        let inner =
            |json| nojson::json(move |out| Json::write(json, out, levels.saturating_sub(1)));
        let (outer_indent, outer_spacing) = (out.get_indent_size(), out.get_spacing());
        out.set_indent_size(if levels > 0 { 2 } else { 0 });
        out.set_spacing(levels > 0);
        match self {
            Json::Null => out.value(()),
            Json::Flag(flag) => out.value(flag),
            Json::Number(number) => out.value(number),
            Json::Text(text) => out.value(text),
            Json::List(items) => out.array(|list| list.elements(items.iter().map(inner))),
            Json::Object(fields) => out.object(|object| {
                object.members(fields.iter().map(|(name, value)| (name, inner(value))))
            }),
        }?;
        out.set_indent_size(outer_indent);
        out.set_spacing(outer_spacing);
        Ok(())
    }

    /// Of the value whose `first` byte the lexer stands at.
    fn read(first: u8, lexer: &mut SliceLexer, levels: usize) -> Result<Json, Error> {
        let inner = levels.checked_sub(1).ok_or(Error::Depth)?;
        let (mut items, mut fields) = (Vec::new(), Vec::new());
        Ok(match first {
            b'a'..=b'z' => {
                lexer.null_or_bool().ok_or(Expect::Value)?.map_or(Json::Null, Json::Flag)
            }
            b'0'..=b'9' | b'-' => {
                whole_number(lexer.num_string().validated()?.0).map_or(Json::Null, Json::Number)
            }
            b'"' => Json::Text(lexer.discarded().str_string()?.into()),
            b'[' => {
                lexer.discarded().seq(b']', Lex::ws_peek, |first, lexer| {
                    Json::read(first, lexer, inner).map(|item| items.push(item))
                })?;
                Json::List(items)
            }
            b'{' => {
                lexer.discarded().seq(b'}', Lex::ws_peek, |first, lexer| {
                    lexer.expect(|_| Some(first), b'"').ok_or(Expect::String)?;
                    let name = lexer.str_string()?.into();
                    lexer.expect(Lex::ws_peek, b':').ok_or(Expect::Colon)?;
                    Json::read(lexer.ws_peek().ok_or(Expect::Value)?, lexer, inner)
                        .map(|value| fields.push((name, value)))
                })?;
                Json::Object(fields)
            }
            _ => Err(Expect::Value)?,
        })
    }
}

/// Other programs save 12000 again as `12000.0` or `1.2e+4`. A float would round the longer ones,
/// so the point is moved in the digits themselves.
fn whole_number(text: &str) -> Option<u64> {
    let (decimal, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let digits = format!("{whole}{fraction}");
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Some(0);
    }
    let point = exponent.parse::<i64>().ok()?.checked_add(whole.len() as i64)?;
    let zeros = u32::try_from(point.checked_sub(significant.len() as i64)?).ok()?;
    significant.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(zeros)?)
}
