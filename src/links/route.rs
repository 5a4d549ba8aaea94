//! The places that an address can name, and the addresses of games.

use super::{
    challenge::{Challenge, Intent, Recording, dotted},
    door::Door,
    tidy,
};
use crate::{
    engine::{
        date::Date,
        encoding::{
            envelope::{self, Fault, MAX_CODE_CHARS},
            tape::Tape,
        },
        game::{
            mode::{Choice, Kind, Mode, Values},
            setup::{FIRST_RULES, Setup, Spec},
        },
        phrase::Phrase,
    },
    games::{self, SPECS, part::Extent},
    stage::view::Game,
};

pub enum Place {
    Hub,
    Daily(Option<Date>),
    Stats,
    Settings,
    Shelf,
    Puzzles,
    /// The game on the shelf with this id.
    Saved(u64),
    Game(Link),
    Door(Door, &'static Game),
    Recording(Recording),
    /// The maker of levels.
    Make(&'static Game),
    /// A made level: its card, or a game of it.
    Level(Setup),
    PlayLevel(Setup),
    /// A player's progress, as a code.
    Progress(String),
}

/// A game's route. What it leaves out is decided when it is opened.
pub struct Link {
    pub game: &'static Game,
    pub mode: Option<&'static Mode>,
    /// Names and values, all valid for the mode.
    pub options: Vec<(String, String)>,
    pub seed: Option<u64>,
    pub board: String,
    /// If `board` is one page of several.
    pub pages: Option<Pages>,
    pub date: Option<Date>,
}

/// A position in a game's notation that has more than one page, and the one on show.
#[derive(Clone)]
pub struct Pages {
    pub notation: String,
    /// From 1.
    pub number: usize,
    pub extent: Extent,
}

impl Pages {
    /// `None` if there is nothing to step through or to say.
    pub fn of(notation: String, number: usize, extent: Extent) -> Option<Self> {
        (extent != Extent::ONE_PAGE).then_some(Self { notation, number, extent })
    }

    /// The route of one of them, in a setup's mode.
    pub fn route(&self, setup: &Setup, number: usize) -> String {
        format!("{}&page={number}&board={}", mode_link(setup), self.notation)
    }
}

fn complaint(key: &str, quoted: &str) -> Phrase {
    Phrase::new(key).quoting(quoted)
}

/// The key of the complaint about a game that this build leaves out.
pub const ABSENT: &str = "error.absent";

fn absent(game: &str) -> Phrase {
    Phrase::new(ABSENT).with(&format!("@game.{game}"))
}

impl Place {
    pub fn parse(hash: &str) -> Result<Place, Phrase> {
        if hash.len() > 3 * MAX_CODE_CHARS {
            return Err(Fault::TooLong.into());
        }
        let address = tidy::address(hash);
        let (path, query) = address.split_once(['?', '&']).unwrap_or((&address, ""));
        let (name, rest) = path.split_once('/').unwrap_or((path, ""));
        let unknown = || complaint("error.route", path);
        Ok(match (tidy::term(name).as_str(), tidy::term(rest).as_str()) {
            ("replay", _) => Place::Recording(recording(rest, query, Intent::Invite)?),
            ("race", _) => Place::Recording(recording(rest, query, Intent::Race)?),
            ("review", _) => Place::Recording(recording(rest, query, Intent::Review)?),
            ("progress", _) => Place::Progress(tidy::code(rest)),
            ("level", _) => {
                let setup = made_level(&tidy::code(rest))?;
                let plays = tidy::parameters(query).any(|it| it.0 == "play");
                if plays { Place::PlayLevel(setup) } else { Place::Level(setup) }
            }
            ("puzzles", "") => Place::Puzzles,
            ("", "") => Place::Hub,
            ("stats", "") => Place::Stats,
            ("settings", "") => Place::Settings,
            ("games", "") => Place::Shelf,
            ("games", id) => Place::Saved(id.parse().map_err(|_| unknown())?),
            ("daily", "") => Place::Daily(day_in(query)?),
            (id, "") if games::absent().any(|game| game.id == id) => return Err(absent(id)),
            (id, "") => Place::Game(Link::read(games::game(id).ok_or_else(unknown)?, hash, query)?),
            (name, id) => {
                let door = Door::named(name);
                if (door.is_some() || name == "make") && games::absent().any(|game| game.id == id) {
                    return Err(absent(id));
                }
                match (door, games::game(id).ok_or_else(unknown)?) {
                    (Some(door), game) if door.is_in(game.spec) => Place::Door(door, game),
                    (_, game) if name == "make" => Place::Make(game),
                    _ => return Err(unknown()),
                }
            }
        })
    }

    /// The id of the one game that it is about.
    pub fn game(&self) -> Option<&'static str> {
        match self {
            Place::Game(Link { game, .. }) | Place::Door(_, game) | Place::Make(game) => {
                Some(game.spec.id)
            }
            Place::Level(setup) | Place::PlayLevel(setup) => Some(setup.spec.id),
            Place::Recording(recording) => games::named_by(&recording.code).map(|game| game.id),
            _ => None,
        }
    }
}

/// The game that an address names, even if the rest of it is wrong.
pub fn game_in(hash: &str) -> Option<&'static Game> {
    games::game(&tidy::term(tidy::address(hash).split(['?', '&', '/']).next()?))
}

/// A challenge that is damaged costs only its name and tally, and not the game.
fn recording(code: &str, query: &str, intent: Intent) -> Result<Recording, Phrase> {
    let mut recording = Recording { code: tidy::code(code), intent, ..Recording::default() };
    if games::lacks(&recording.code) {
        return Err(absent(games::named_by(&recording.code).map_or("", |game| game.id)));
    }
    for (name, value) in tidy::parameters(query) {
        match name.as_str() {
            "vs" => {
                let challenge = Challenge::decode(&tidy::code(value));
                recording.has_lost_tally = challenge.is_none();
                recording.challenge = challenge.unwrap_or_default();
            }
            "watch" if intent == Intent::Invite => recording.intent = Intent::Watch,
            "at" if intent == Intent::Invite => {
                let step =
                    tidy::term(value).parse().map_err(|_| complaint("error.moment", value))?;
                (recording.intent, recording.moment) = (Intent::Watch, Some(step));
            }
            _ => {}
        }
    }
    Ok(recording)
}

fn made_level(code: &str) -> Result<Setup, Phrase> {
    if games::lacks(code) {
        return Err(absent(games::named_by(code).map_or("", |game| game.id)));
    }
    let setup =
        envelope::open(code).and_then(|bytes| Setup::read(&mut Tape::reading(&bytes), SPECS));
    match setup {
        Ok(setup) if setup.mode.kind == Kind::Made => Ok(setup),
        Err(Fault::CutShort) => Err(Phrase::new("error.level.cut")),
        Err(Fault::Newer) => Err(Phrase::new("error.level.newer")),
        _ => Err(Phrase::new("error.level.damaged")),
    }
}

fn day_in(query: &str) -> Result<Option<Date>, Phrase> {
    match tidy::parameters(query).find(|(name, _)| tidy::resembles(name, "date")) {
        Some((name, value)) if name == "date" => date(value).map(Some),
        Some((name, _)) => Err(complaint("error.parameter", &name).with("date")),
        None => Ok(None),
    }
}

fn date(text: &str) -> Result<Date, Phrase> {
    Date::parse(&tidy::term(text)).ok_or_else(|| complaint("error.date", text))
}

fn seed(text: &str) -> Result<u64, Phrase> {
    let seed = tidy::term(text).parse().ok().filter(|_| !text.starts_with('+'));
    seed.ok_or_else(|| complaint("error.seed", text))
}

fn board(text: &str) -> Result<String, Phrase> {
    match tidy::value(text) {
        "" => Err(Phrase::new("error.board.empty")),
        board => Ok(board.into()),
    }
}

fn mode(game: &Game, text: &str) -> Result<&'static Mode, Phrase> {
    let (modes, id) = (game.spec.modes, tidy::term(text));
    modes.iter().find(|mode| mode.id == id).ok_or_else(|| {
        let ids: Vec<&str> = modes.iter().map(|mode| mode.id).collect();
        complaint("error.mode", text).with(&ids.join(", "))
    })
}

fn option_value(choice: &Choice, text: &str) -> Result<String, Phrase> {
    Some(tidy::term(text)).filter(|value| choice.value_of(value).is_some()).ok_or_else(|| {
        let all = choice.all();
        let names: Vec<&str> = match (&choice.values, &all[..]) {
            (Values::UpTo(_), [first, _, _, _, _, .., last]) => vec![&first.0, "…", &last.0],
            _ => all.iter().map(|named| named.0.as_str()).collect(),
        };
        complaint("error.value", text).with(choice.name).with(&names.join(", "))
    })
}

fn option_names(spec: &Spec) -> impl Iterator<Item = &'static str> + use<> {
    spec.modes.iter().flat_map(|mode| mode.options).map(|choice| choice.name)
}

impl Link {
    pub fn bare(game: &'static Game) -> Self {
        Self {
            game,
            mode: None,
            options: Vec::new(),
            seed: None,
            board: String::new(),
            pages: None,
            date: None,
        }
    }

    /// In a game with a notation, `board` is read by that, and implies the mode for practice.
    fn read(game: &'static Game, hash: &str, query: &str) -> Result<Self, Phrase> {
        let notation = games::part_of(game.spec).and_then(|part| part.read_notation);
        let Some((read, (query, board))) = notation.zip(tidy::split_board(hash)) else {
            return Self::parse(Self::bare(game), query);
        };
        let page = tidy::parameters(&query).find(|it| it.0 == "page");
        let number = page.and_then(|it| tidy::term(it.1).parse().ok()).unwrap_or(1);
        let (notation, (board, extent)) = (board.clone(), read(&board, number)?);
        let pages = Pages::of(notation, number, extent);
        let link = Self::parse(Self { board, pages, ..Self::bare(game) }, &query)?;
        Ok(Self { mode: link.mode.or(game.spec.mode_of_kind(Kind::Sandbox)), ..link })
    }

    fn parse(mut link: Self, query: &str) -> Result<Self, Phrase> {
        let (game, mut options) = (link.game, Vec::new());
        for (name, value) in tidy::parameters(query) {
            match name.as_str() {
                "mode" => link.mode = Some(mode(game, value)?),
                "seed" => link.seed = Some(seed(value)?),
                "board" => link.board = board(value)?,
                "page" => {}
                "date" => link.date = Some(date(value)?),
                _ if SPECS.iter().flat_map(|it| option_names(it)).any(|option| option == name) => {
                    options.push((name, value))
                }
                // Any other is somebody else's, such as a tracker's, unless it looks like a slip.
                _ => {
                    let mut ours = ["mode", "seed", "board", "date"]
                        .into_iter()
                        .chain(option_names(game.spec));
                    if let Some(meant) = ours.find(|meant| tidy::resembles(&name, meant)) {
                        return Err(complaint("error.parameter", &name).with(meant));
                    }
                }
            }
        }
        options.into_iter().try_for_each(|(name, value)| link.choose(name, value))?;
        let daily = link.date.and_then(|date| date.challenge(game.spec));
        let other_mode = |daily: Setup| link.mode.is_some_and(|mode| mode.id != daily.mode.id);
        if daily.is_some_and(|it| link.is_fixed() || other_mode(it) || !link.options.is_empty()) {
            return Err(Phrase::new("error.daily.mixed"));
        }
        Ok(link)
    }

    fn choose(&mut self, name: String, value: &str) -> Result<(), Phrase> {
        let modes = self.game.spec.modes;
        let choice_in = |mode: &'static Mode| mode.options.iter().find(|it| it.name == name);
        // An option that only some modes have, such as `level`, implies the first of them. Levels
        // and matches set their own board and pace, so they are no reason to.
        if self.mode.is_none()
            && !modes.iter().all(|mode| mode.is_starred() || choice_in(mode).is_some())
        {
            self.mode =
                modes.iter().find(|mode| mode.kind != Kind::Lesson && choice_in(mode).is_some());
        }
        let choice = choice_in(self.mode.unwrap_or(&modes[0]));
        let value = option_value(choice.ok_or_else(|| complaint("error.option", &name))?, value)?;
        self.options.push((name, value));
        Ok(())
    }

    /// Whether it names a deal, and so must mean the same on every device and in every release.
    pub fn is_fixed(&self) -> bool {
        self.seed.is_some() || !self.board.is_empty()
    }

    /// `setup` with what the link says laid over it.
    pub fn apply(&self, mut setup: Setup) -> Setup {
        // A link that spells out its options leaves out the later ones that are at their defaults.
        let is_spelt_out =
            !self.options.is_empty() || self.mode.is_some_and(|mode| mode.first_options == 0);
        let options = setup.options.iter_mut().zip(setup.mode.options);
        for (value, choice) in options.skip(setup.mode.first_options).filter(|_| is_spelt_out) {
            *value = choice.default;
        }
        for (name, value) in &self.options {
            setup.set_option(name, value);
        }
        if self.is_fixed() {
            setup.rules_version = FIRST_RULES;
        }
        setup.board.clone_from(&self.board);
        let seed = self.seed.unwrap_or(setup.seed);
        setup.seeded(seed)
    }
}

/// The route of a mode with its options, such as `gems?mode=moves&size=8x8`.
pub fn mode_link(setup: &Setup) -> String {
    let mut link = format!("{}?mode={}", setup.spec.id, setup.mode.id);
    for (name, value) in setup.named_options().into_iter().take(setup.stated_options()) {
        link += &format!("&{name}={value}");
    }
    link
}

/// The reverse of [`mode_link`].
pub fn mode_of(text: &str) -> Option<Setup> {
    let Ok(Place::Game(link)) = Place::parse(text) else { return None };
    Some(link.apply(Setup::new(link.game.spec, link.mode?))).filter(|it| mode_link(it) == text)
}

/// The route that resumes a game with this setup.
pub fn resume_link(setup: &Setup) -> String {
    match setup.board.as_str() {
        "" => mode_link(setup),
        _ if setup.mode.kind == Kind::Made => level_link(setup) + "?play",
        board => format!("{}&seed={}&board={board}", mode_link(setup), setup.seed),
    }
}

/// The route of a day's challenge in a game; or, with `daily` for the game, of the day's set.
pub fn daily_link(game: &str, date: Date) -> String {
    format!("{game}?date={}", date.text())
}

/// The route of a made level's card.
pub fn level_link(setup: &Setup) -> String {
    format!("level/{}", dotted(&envelope::seal(&setup.bytes())))
}

pub fn maker_link(spec: &Spec) -> String {
    ["make/", spec.id].concat()
}

pub fn saved_link(id: u64) -> String {
    format!("games/{id}")
}
