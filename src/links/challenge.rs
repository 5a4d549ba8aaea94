//! A recorded game as a link, with what its sender has to say.

use crate::engine::encoding::{
    envelope,
    tape::{MAX_SCORE, Tape},
};
use std::cmp::Ordering;

pub const MAX_NAME_CHARS: usize = 24;
/// Where a tally stops counting.
pub const MAX_WINS: u32 = 9_999;
/// iMessage is reported to cut a link at an unbroken run of about 300 characters.
const LONGEST_RUN: usize = 200;

/// The games that each of two friends has won against the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub sender: u32,
    pub receiver: u32,
}

impl Tally {
    /// The tally that the receiver sends back, after a race that went this way for them.
    pub fn reply(self, race: Ordering) -> Self {
        let count = |wins: u32, won: bool| wins.saturating_add(won.into()).min(MAX_WINS);
        Self {
            sender: count(self.receiver, race.is_gt()),
            receiver: count(self.sender, race.is_lt()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    /// The sender's, if they gave one.
    pub name: String,
    pub tally: Tally,
    /// In a reply: the score or time of the receiver's game, which the sender raced.
    pub answers: Option<u64>,
}

/// A name as it is shown: on one line, within the limit, and unable to reverse the text round it.
pub fn clean_name(name: &str) -> String {
    let is_layout = |letter| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut clean = String::new();
    let letters = name.chars().filter(|&letter| !letter.is_control() && !is_layout(letter));
    clean.extend(letters.skip_while(|letter| letter.is_whitespace()).take(MAX_NAME_CHARS));
    clean.trim_end().into()
}

impl Challenge {
    /// A code rather than parameters, so that no name can be mistaken for part of the link.
    fn encode(mut self) -> String {
        let mut tape = Tape::default();
        self.sync(&mut tape);
        envelope::seal(&tape.into_bytes())
    }

    pub(super) fn decode(code: &str) -> Option<Self> {
        let mut tape = Tape::reading(&envelope::open(code).ok()?);
        let mut challenge = Self::default();
        challenge.sync(&mut tape);
        tape.is_whole().then(|| Self { name: clean_name(&challenge.name), ..challenge })
    }

    fn sync(&mut self, tape: &mut Tape) {
        tape.text(&mut self.name);
        tape.number(&mut self.tally.sender, MAX_WINS.into());
        tape.number(&mut self.tally.receiver, MAX_WINS.into());
        let answers = self.answers.map_or(0, |value| value + 1);
        self.answers = tape.exchange(answers, MAX_SCORE).checked_sub(1);
    }
}

/// What a link to a recording opens on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    /// The invitation to beat it.
    #[default]
    Invite,
    Watch,
    Race,
    Review,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    pub code: String,
    pub intent: Intent,
    pub challenge: Challenge,
    /// The step at which a replay opens.
    pub moment: Option<u32>,
    /// Whether the link had a challenge that was cut short or damaged.
    pub has_lost_tally: bool,
}

/// A code with a dot at intervals, so that no chat app cuts it.
pub fn dotted(code: &str) -> String {
    let mut dotted = String::new();
    for (place, letter) in code.chars().enumerate() {
        dotted.extend((place > 0 && place % LONGEST_RUN == 0).then_some('.'));
        dotted.push(letter);
    }
    dotted
}

impl Recording {
    pub fn route_of_race(&self) -> String {
        Self { intent: Intent::Race, moment: None, ..self.clone() }.route()
    }

    pub fn route(&self) -> String {
        let route = String::from(match self.intent {
            Intent::Invite | Intent::Watch => "replay/",
            Intent::Race => "race/",
            Intent::Review => "review/",
        }) + &dotted(&self.code);
        let mut parameters = Vec::new();
        if self.challenge != Challenge::default() {
            parameters.push(format!("vs={}", self.challenge.clone().encode()));
        }
        match self.moment {
            Some(step) => parameters.push(format!("at={step}")),
            None if self.intent == Intent::Watch => parameters.push("watch".into()),
            None => {}
        }
        if parameters.is_empty() { route } else { format!("{route}?{}", parameters.join("&")) }
    }
}
