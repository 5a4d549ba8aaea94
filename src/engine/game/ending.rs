//! How a game has come out, for its result.

use crate::engine::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Won,
    /// A chapter's last level is won, or a campaign's.
    ChapterEnd,
    CampaignEnd,
    /// The top of the ladder is beaten.
    Champion,
    Over,
    GoalReached,
    Stuck,
    ToppedOut,
    OutOfTime,
    OutOfSwaps,
    OutOfPresses,
    AllBroken,
    Unsolvable,
    Crashed,
    Filled,
    Rotted,
    /// Only its result is still known.
    Recalled,
    Learnt,
    NotLearnt,
    Autoplayed,
    /// The other seat, or a ghost.
    Beat,
    Beaten,
    Tied,
    FirstWins,
    SecondWins,
}

impl Headline {
    /// Its key in the word lists.
    pub fn word(self) -> &'static str {
        match self {
            Headline::Won => "verdict.won",
            Headline::ChapterEnd => "verdict.chapter",
            Headline::CampaignEnd => "verdict.campaign",
            Headline::Champion => "verdict.champion",
            Headline::Over => "verdict.over",
            Headline::GoalReached => "verdict.goal",
            Headline::Stuck => "verdict.stuck",
            Headline::ToppedOut => "verdict.topped-out",
            Headline::OutOfTime => "verdict.time",
            Headline::OutOfSwaps => "verdict.swaps",
            Headline::OutOfPresses => "verdict.presses",
            Headline::AllBroken => "verdict.broken",
            Headline::Unsolvable => "verdict.unsolvable",
            Headline::Crashed => "verdict.crashed",
            Headline::Filled => "verdict.filled",
            Headline::Rotted => "garden.rotted",
            Headline::Recalled => "verdict.done",
            Headline::Learnt => "verdict.learnt",
            Headline::NotLearnt => "verdict.not-yet",
            Headline::Autoplayed => "verdict.shown",
            Headline::Beat => "verdict.race-won",
            Headline::Beaten => "verdict.race-lost",
            Headline::Tied => "verdict.race-tied",
            Headline::FirstWins => "verdict.first",
            Headline::SecondWins => "verdict.second",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub headline: Headline,
    /// What went wrong, if the headline does not say.
    pub cause: Option<Phrase>,
    /// How near a loss came to the goal, or a win to the next star.
    pub shortfall: Option<Phrase>,
}

impl Ending {
    pub fn new(headline: Headline) -> Self {
        Self { headline, cause: None, shortfall: None }
    }

    /// Says what the next star takes, given the most turns that earn two and three.
    pub fn short_of_stars(self, key: &str, turns: u32, most: [u32; 2]) -> Self {
        let next = (2..).zip(most).find(|&(_, most)| turns > most);
        let phrase = |(stars, most): (u64, u32)| {
            Phrase::new(key).with_number(stars).with_number(turns.into()).with_number(most.into())
        };
        Self { shortfall: next.map(phrase), ..self }
    }

    pub fn short_by(self, key: &str, amount: u64) -> Self {
        Self { shortfall: Some(Phrase::new(key).with_number(amount)), ..self }
    }
}
