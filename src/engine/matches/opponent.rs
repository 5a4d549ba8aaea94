//! Who has the second seat, and how each seat's inputs are logged.

use crate::engine::{
    game::{
        ending::{Ending, Headline},
        mode::{Choice, Kind, Mode, Values},
        rules::Action,
        seat::{Bout, Side},
        setup::Setup,
    },
    log::step::Step,
};

/// The rungs of the ladder of computer rivals.
pub const RUNGS: u8 = 8;
const FRIEND: u8 = 0;
const AFAR: u8 = RUNGS + 1;
const RIVALS: &[(&str, u8)] = &[
    ("1", 1),
    ("2", 2),
    ("3", 3),
    ("4", 4),
    ("5", 5),
    ("6", 6),
    ("7", 7),
    ("8", RUNGS),
    ("friend", FRIEND),
    ("link", AFAR),
];
/// A link can carry a turn only where there is no clock.
const NEAR: &[Choice] = &[rival(RIVALS.split_at(RIVALS.len() - 1).0)];
const NEAR_OR_FAR: &[Choice] = &[rival(RIVALS)];

const fn rival(values: &'static [(&'static str, u8)]) -> Choice {
    Choice { name: "rival", values: Values::Named(values), default: 1 }
}

/// The mode in which a game is played as a match.
pub const fn match_mode(id: &'static str, tag: u8) -> Mode {
    Mode::new(id, tag, NEAR).of_kind(Kind::Match)
}

/// The same, where the seats take turns.
pub const fn match_in_turns(id: &'static str, tag: u8) -> Mode {
    Mode::new(id, tag, NEAR_OR_FAR).of_kind(Kind::Match)
}

impl Side {
    /// One of the game's usual actions as this seat's, which is how a match logs it.
    pub fn action(self, own: Action) -> Action {
        own << 1 | self as Action
    }

    /// The reverse of [`Side::action`].
    pub fn of(action: Action) -> (Side, Action) {
        (Side::BOTH[usize::from(action & 1)], action >> 1)
    }

    /// The reverse of [`Side::steps`]: this seat's part of both seats' steps, as if it were alone.
    pub fn own_steps(self, played: &[Step]) -> Vec<Step> {
        let own = |action| Some(Side::of(action)).filter(|it| it.0 == self).map(|it| it.1);
        played.iter().map(|step| Step { action: step.action.and_then(own), ..*step }).collect()
    }

    /// Steps of the game's usual actions as this seat's.
    pub fn steps(self, own: &[Step]) -> Vec<Step> {
        let seated = |step: &Step| Step { action: step.action.map(|it| self.action(it)), ..*step };
        own.iter().map(seated).collect()
    }
}

/// Who has the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// A second person on the same device.
    Friend,
    /// A friend on another device, to whom each turn is sent as a link.
    Afar,
    /// With its rung, from 1 to [`RUNGS`].
    Computer(u8),
}

impl Setup {
    /// `None` unless it is a match.
    pub fn opponent(&self) -> Option<Opponent> {
        Some(match self.option("rival")? {
            FRIEND => Opponent::Friend,
            AFAR => Opponent::Afar,
            rung => Opponent::Computer(rung),
        })
    }

    pub fn has_friend(&self) -> bool {
        matches!(self.opponent(), Some(Opponent::Friend | Opponent::Afar))
    }

    pub fn is_by_links(&self) -> bool {
        self.opponent() == Some(Opponent::Afar)
    }

    /// The same match against the next rival up the ladder, if there is one.
    pub fn next_rival(&self) -> Option<Setup> {
        let (Opponent::Computer(rung), mut next) = (self.opponent()?, self.clone()) else {
            return None;
        };
        next.set_option("rival", &(u64::from(rung) + 1).to_string()).then_some(next)
    }
}

impl Bout {
    /// Once the match is over.
    pub fn ending(self, opponent: Opponent) -> Ending {
        Ending::new(match (self.leader(), opponent) {
            (None, _) => Headline::Tied,
            (Some(Side::First), Opponent::Friend | Opponent::Afar) => Headline::FirstWins,
            (Some(Side::Second), Opponent::Friend | Opponent::Afar) => Headline::SecondWins,
            (Some(Side::First), _) => Headline::Beat,
            (Some(Side::Second), _) => Headline::Beaten,
        })
    }
}
