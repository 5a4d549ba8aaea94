//! The rules of a Gems duel.

use crate::{
    engine::{
        encoding::{
            envelope::Fault,
            tape::{MAX_SCORE, Tape},
        },
        game::{
            ending::Ending,
            rules::{ALL_STARS, Action, MatchRules, Rules},
            seat::{Bout, Side},
            setup::Setup,
        },
        matches::opponent::Opponent,
        phrase::Phrase,
    },
    games::gems::{
        event::{Change, Event},
        rules::{ENDLESS, Gems, deal},
    },
};

/// The swaps that each seat has. One that makes a special is not counted.
pub const SWAPS_EACH: u8 = 15;
/// The percentages of the other seat's points that a win's second and third stars take.
const STAR_PERCENTS: [u64; ALL_STARS as usize - 1] = [125, 150];

#[derive(Clone)]
pub struct Duel {
    /// The board, which is played as a game without end.
    pub gems: Gems,
    pub opponent: Opponent,
    pub points: [u64; 2],
    /// The turns that have been used up, by both seats.
    passed: u8,
    /// Whether the latest swap earned another.
    goes_again: bool,
}

fn makes_special(event: &Event) -> bool {
    matches!(&event.change, Change::Cleared { wave, .. } if !wave.made.is_empty())
}

impl Duel {
    pub fn new(setup: &Setup) -> Result<Self, Phrase> {
        let (gems, opponent) = (deal(setup, ENDLESS)?, setup.opponent().ok_or(Fault::Newer)?);
        Ok(Duel { gems, opponent, points: [0; 2], passed: 0, goes_again: false })
    }

    /// Whose turn it is. It means nothing once the match has ended.
    pub fn mover(&self) -> Side {
        Side::BOTH[usize::from(self.passed % 2)]
    }

    pub fn goes_again(&self) -> bool {
        self.goes_again
    }

    pub fn swaps_left(&self, side: Side) -> u8 {
        SWAPS_EACH - (self.passed + u8::from(side == Side::First)) / 2
    }

    /// Those of both seats together.
    pub fn all_swaps_left(&self) -> u8 {
        2 * SWAPS_EACH - self.passed
    }
}

impl MatchRules for Duel {
    fn bout(&self) -> Bout {
        let moving = Side::BOTH.map(|side| side == self.mover() && !self.ended());
        Bout { tally: self.points, moving, turns: [self.turns(); 2] }
    }
}

impl Rules for Duel {
    fn act(&mut self, action: Action) -> bool {
        let ((side, swap), before) = (Side::of(action), self.gems.score());
        if self.ended() || side != self.mover() || !self.gems.act(swap) {
            return false;
        }
        self.points[side] += self.gems.score() - before;
        self.goes_again = self.gems.events.iter().any(makes_special);
        self.passed += u8::from(!self.goes_again);
        true
    }

    fn score(&self) -> u64 {
        self.points[Side::First]
    }

    fn won(&self) -> bool {
        self.ended() && self.bout().leader() == Some(Side::First)
    }

    fn ended(&self) -> bool {
        self.all_swaps_left() == 0
    }

    fn ending(&self) -> Ending {
        let (ending, [own, other]) = (self.bout().ending(self.opponent), self.points);
        let mut needs = STAR_PERCENTS.iter().map(|percent| (percent * other).div_ceil(100));
        match needs.find(|&needed| own < needed).filter(|_| self.won()) {
            Some(needed) => ending.short_by("near.star.points", needed - own),
            None => ending,
        }
    }

    fn stars(&self) -> Option<u8> {
        let [own, other] = self.points;
        let reached = STAR_PERCENTS.iter().filter(|&&percent| 100 * own >= percent * other);
        Some(if self.won() { 1 + reached.count() as u8 } else { 0 })
    }

    fn turns(&self) -> u32 {
        self.gems.turns()
    }

    fn position(&self) -> String {
        self.gems.position()
    }

    fn as_match(&self) -> Option<&dyn MatchRules> {
        Some(self)
    }

    fn sync(&mut self, tape: &mut Tape) {
        self.points.iter_mut().for_each(|points| tape.number(points, MAX_SCORE));
        tape.number(&mut self.passed, 2 * u64::from(SWAPS_EACH));
        tape.flag(&mut self.goes_again);
        self.gems.sync(tape);
        tape.require(!self.gems.board.is_dead());
    }

    fn conceal(&mut self, seat: Side) {
        self.gems.conceal(seat);
    }
}
