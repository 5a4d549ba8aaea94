//! The benchmark's command line.

use fivefold::{
    engine::{coaching::coach::Effort, game::setup::Setup, log::clock::TICKS_PER_SECOND},
    games::{SPECS, spec},
};

pub const USAGE: &str = "\
usage: bench GAME [OPTIONS]

Plays N games, with seeds S, S+1 and so on, and ends with one line of JSON.
Its bronze, silver and gold count the games that earned that medal or a better one.

  --mode M      default: the game's first mode
  --size S      likewise --level and --speed, in the modes that have them
  --games N     default 1
  --seed S      default 1
  --player P    coach (default); random; casual: a beginner's habit, with no search;
                or sloppy: the coach with one move in 20 random
  --slips P     the percentage of a sloppy player's moves that are random; default 5
  --pace MS     the time for a casual move, or a random swap or press; default 2,000
  --effort E    the coach's effort, in percent of the default
  --moves N     stop each game after N moves; default 100,000, or fewer in endless modes
  --review      review and grade each game, and judge its blunders again
  --check E     the effort for that, in percent of the default; default 10,000
  --questions   print each question put to the coach, in hex, for timing the worker";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Coach,
    Random,
    Casual,
    Sloppy,
}

pub struct Options {
    pub setup: Setup,
    pub games: u32,
    pub seed: u64,
    pub player: Player,
    pub effort: Effort,
    pub check: Effort,
    pub slips: usize,
    /// In ticks.
    pub pace: u32,
    pub moves: u32,
    pub review: bool,
    pub questions: bool,
}

impl Options {
    pub fn parse(arguments: &[String]) -> Result<Options, String> {
        let (game, rest) = arguments.split_first().ok_or("name a game")?;
        let games = SPECS.iter().map(|spec| spec.id.to_string());
        let spec = spec(game).ok_or_else(|| unknown("game", game, games))?;
        let (mut flags, mut rest) = (Vec::new(), rest.iter());
        while let Some(flag) = rest.next() {
            let name =
                flag.strip_prefix("--").ok_or(format!("expected an option, not `{flag}`"))?;
            let value =
                if matches!(name, "review" | "questions") { Some(flag) } else { rest.next() };
            flags.push((name, value.ok_or(format!("{flag} needs a value"))?.as_str()));
        }
        let mode = flags.iter().rfind(|flag| flag.0 == "mode").map_or(spec.modes[0].id, |f| f.1);
        let modes = spec.modes.iter().map(|mode| mode.id.to_string());
        let setup = spec.setup(mode).ok_or_else(|| unknown("mode", mode, modes))?;
        let (moves, player, effort) = (default_moves(&setup), Player::Coach, Effort::FULL);
        let mut options = Options {
            setup,
            games: 1,
            seed: 1,
            player,
            effort,
            check: Effort(100 * Effort::FULL.0),
            slips: 5,
            pace: 2 * TICKS_PER_SECOND,
            moves,
            review: false,
            questions: false,
        };
        for (name, value) in flags {
            options.set(name, value)?;
        }
        Ok(options)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let number = |least, most| number(name, value, least, most);
        match (name, value) {
            ("mode", _) => {}
            ("review", _) => self.review = true,
            ("questions", _) => self.questions = true,
            ("games", _) => self.games = number(1, 1_000_000)? as u32,
            ("seed", _) => self.seed = number(0, u64::MAX)?,
            ("effort", _) => self.effort = Effort(number(1, 10_000)? as u32),
            ("check", _) => self.check = Effort(number(1, 10_000)? as u32),
            ("slips", _) => self.slips = number(0, 100)? as usize,
            ("pace", _) => self.pace = number(100, 60_000)? as u32 * TICKS_PER_SECOND / 1000,
            ("moves", _) => self.moves = number(1, 100_000_000)? as u32,
            ("player", "coach") => self.player = Player::Coach,
            ("player", "random") => self.player = Player::Random,
            ("player", "casual") => self.player = Player::Casual,
            ("player", "sloppy") => self.player = Player::Sloppy,
            ("player", _) => {
                let players = ["coach", "random", "casual", "sloppy"];
                return Err(unknown(name, value, players.map(String::from)));
            }
            _ if self.setup.set_option(name, value) => {}
            _ => {
                let Setup { spec, mode, .. } = self.setup;
                let choice = mode.options.iter().find(|choice| choice.name == name);
                let choice =
                    choice.ok_or(format!("{} {} has no option --{name}", spec.id, mode.id))?;
                return Err(unknown(name, value, choice.all().into_iter().map(|named| named.0)));
            }
        }
        Ok(())
    }
}

pub fn number(name: &str, value: &str, least: u64, most: u64) -> Result<u64, String> {
    let number = value.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or(format!("--{name} takes a whole number from {least} to {most}, not `{value}`"))
}

fn default_moves(setup: &Setup) -> u32 {
    match (setup.spec.id, setup.mode.id) {
        ("blocks", "marathon" | "classic") | ("gems", "zen" | "classic") | ("windows", _) => 1_000,
        ("2048", "5x5" | "6x6") => 20_000,
        _ => 100_000,
    }
}

fn unknown(what: &str, value: &str, known: impl IntoIterator<Item = String>) -> String {
    format!("unknown {what} `{value}`; choose from {}", Vec::from_iter(known).join(", "))
}
