//! What follows `#/` in an address. Nothing here touches the browser.

use crate::{
    engine::{
        date::Date,
        envelope::{Fault, MAX_CODE_CHARS},
        phrase::Phrase,
        setup::{Mode, Setup},
    },
    games::GAMES,
    stage::view::Game,
};

const TRAILING_MARKS: &str = ".,;:)]}>'\" ?/。，、；）」】》”’！？";

pub enum Route {
    Hub,
    Daily(Option<Date>),
    Stats,
    Settings,
    Game(Link),
    Replay(String),
    Race(String),
}

/// A game's route. What it leaves out is decided when it is opened.
pub struct Link {
    pub game: &'static Game,
    pub mode: Option<&'static Mode>,
    /// Names and values, all valid for the mode.
    pub options: Vec<(String, String)>,
    pub seed: Option<u64>,
    pub board: String,
    pub date: Option<Date>,
}

fn complaint(key: &str, quoted: &str) -> Phrase {
    Phrase::new(key).quoting(quoted)
}

pub fn parse(hash: &str) -> Result<Route, Phrase> {
    if hash.len() > 3 * MAX_CODE_CHARS {
        return Err(Fault::TooLong.into());
    }
    // Chat apps encode links, sometimes twice, and sweep in the punctuation that follows.
    let decoded = percent_decoded(&percent_decoded(hash));
    let stray = |letter: char| TRAILING_MARKS.chars().any(|mark| mark == letter);
    let text = decoded.trim_start_matches(['#', '/']).trim_end_matches(stray);
    let (path, query) = text.split_once('?').unwrap_or((text, ""));
    let (name, code) = path.split_once('/').unwrap_or((path, ""));
    // Mail wraps long lines. A code always ends in a letter or a digit.
    let code = code.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
    let whole = || code.chars().filter(|letter| !letter.is_ascii_whitespace()).collect();
    let pairs = query
        .split('&')
        .map(|pair| pair.strip_prefix("amp;").unwrap_or(pair))
        .filter(|pair| !pair.is_empty());
    let mut pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    Ok(match (name, code) {
        ("replay", _) => Route::Replay(whole()),
        ("race", _) => Route::Race(whole()),
        ("", "") => Route::Hub,
        ("stats", "") => Route::Stats,
        ("settings", "") => Route::Settings,
        ("daily", "") => {
            Route::Daily(pairs.find(|pair| pair.0 == "date").map(|pair| date(pair.1)).transpose()?)
        }
        _ => {
            let game = GAMES.iter().find(|game| game.spec.id == name && code.is_empty());
            Route::Game(Link::parse(
                game.ok_or_else(|| complaint("error.route", path))?,
                &mut pairs,
            )?)
        }
    })
}

fn date(text: &str) -> Result<Date, Phrase> {
    Date::parse(text).ok_or_else(|| complaint("error.date", text))
}

impl Link {
    pub fn bare(game: &'static Game) -> Self {
        Self { game, mode: None, options: Vec::new(), seed: None, board: String::new(), date: None }
    }

    fn parse(
        game: &'static Game,
        pairs: &mut dyn Iterator<Item = (&str, &str)>,
    ) -> Result<Self, Phrase> {
        let (mut link, modes) = (Self::bare(game), game.spec.modes);
        for (name, value) in pairs {
            match name {
                "mode" => {
                    let names: Vec<&str> = modes.iter().map(|mode| mode.id).collect();
                    let unknown = || complaint("error.mode", value).with(&names.join(", "));
                    link.mode =
                        Some(modes.iter().find(|mode| mode.id == value).ok_or_else(unknown)?);
                }
                "seed" => {
                    let seed = value.parse().ok().filter(|_| !value.starts_with('+'));
                    link.seed = Some(seed.ok_or_else(|| complaint("error.seed", value))?);
                }
                "board" if value.is_empty() => return Err(Phrase::new("error.board.empty")),
                "board" => link.board = value.into(),
                "date" => link.date = Some(date(value)?),
                _ => link.options.push((name.into(), value.into())),
            }
        }
        for (name, value) in &link.options {
            let choice_in = |mode: &'static Mode| mode.options.iter().find(|it| it.name == name);
            // An option that only some modes have, such as `level`, implies the first of them.
            if link.mode.is_none() && !modes.iter().all(|mode| choice_in(mode).is_some()) {
                link.mode = modes.iter().find(|mode| choice_in(mode).is_some());
            }
            let choice = choice_in(link.mode.unwrap_or(&modes[0]));
            let choice = choice.ok_or_else(|| complaint("error.option", name))?;
            if choice.value_of(value).is_none() {
                let all = choice.all();
                let names: Vec<&str> = match &all[..] {
                    [first, _, _, _, _, .., last] => vec![&first.0, "…", &last.0],
                    few => few.iter().map(|named| named.0.as_str()).collect(),
                };
                return Err(complaint("error.value", value)
                    .with(choice.name)
                    .with(&names.join(", ")));
            }
        }
        let other_mode = link.mode.is_some_and(|mode| mode.id != game.spec.daily_mode);
        if link.date.is_some() && (link.is_fixed() || other_mode || !link.options.is_empty()) {
            return Err(Phrase::new("error.daily.mixed"));
        }
        Ok(link)
    }

    /// Whether it names a deal, and so must mean the same on every device.
    pub fn is_fixed(&self) -> bool {
        self.seed.is_some() || !self.board.is_empty()
    }

    /// `setup` with what the link says laid over it.
    pub fn apply(&self, mut setup: Setup) -> Setup {
        for (name, value) in &self.options {
            setup.set_option(name, value);
        }
        setup.board.clone_from(&self.board);
        let seed = self.seed.unwrap_or(setup.seed);
        setup.seeded(seed)
    }
}

/// The route of a mode with its options, such as `gems?mode=moves&size=8x8`.
pub fn mode_link(setup: &Setup) -> String {
    let mut link = [setup.spec.id, "?mode=", setup.mode.id].concat();
    for (name, value) in setup.named_options() {
        link.push_str(&["&", name, "=", &value].concat());
    }
    link
}

/// The reverse of [`mode_link`].
pub fn mode_of(text: &str) -> Option<Setup> {
    let Ok(Route::Game(link)) = parse(text) else { return None };
    Some(link.apply(Setup::new(link.game.spec, link.mode?))).filter(|it| mode_link(it) == text)
}

/// The route that resumes a game with this setup.
pub fn resume_link(setup: &Setup) -> String {
    match setup.board.as_str() {
        "" => mode_link(setup),
        board => [&mode_link(setup), "&seed=", &setup.seed.to_string(), "&board=", board].concat(),
    }
}

pub fn daily_link(game: &str, date: Date) -> String {
    [game, "?date=", &date.text()].concat()
}

fn percent_decoded(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    while let [first, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (first, after)
            && let Some((high, low)) = digit(high).zip(digit(low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(*first);
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| text.into())
}
