//! The rules of Broken Windows. An action is the cell pressed.

use super::{
    deal, feats,
    house::{House, Windows},
    shape::Shape,
    solver,
};
use crate::engine::{
    encoding::{envelope::Fault, tape::Tape},
    game::{
        ending::{Ending, Headline},
        feat::Witness,
        grid::Grid,
        rng::Rng,
        rules::{Action, Rules},
        seat::Side,
        setup::Setup,
    },
    phrase::Phrase,
};

/// The presses over par that still earn two stars.
pub(super) const NEAR_PAR: u32 = 4;
#[derive(Clone, Copy)]
pub(super) enum Deal {
    AllIntact,
    /// Part broken, with its lowest and highest par.
    Puzzle(Grid, (usize, usize)),
    Level,
    /// As the options say.
    Custom,
}

#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub deal: Deal,
    pub spare_presses: Option<u32>,
    pub tick_limit: Option<u32>,
    /// A very long win scores 10 × par. Any win earns bronze in classic, which luck does not break.
    pub bronze: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Pressed { cell: usize, flipped: Windows },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    NoSolution,
    OutOfPresses,
    OutOfTime,
}

#[derive(Clone)]
pub struct BrokenWindows {
    pub house: House,
    /// The setup fixes it, so a snapshot leaves it out.
    pub shape: Shape,
    /// The fewest presses that win from the start; `None` if nothing does. No press changes
    /// whether a front is solvable, because pressing again takes it back.
    pub par: Option<u32>,
    /// How many presses over par are allowed.
    pub(super) spare_presses: Option<u32>,
    tick_limit: Option<u32>,
    pub events: Vec<Event>,
    presses: u32,
    ticks: u32,
}

pub(super) fn start(setup: &Setup, variant: Variant) -> Result<BrokenWindows, Phrase> {
    let rng = &mut Rng::new(setup.seed);
    let Variant { deal, spare_presses, tick_limit, .. } = variant;
    let is_chosen = |&shape: &Shape| setup.option("shape") == Some(shape as u8);
    let shape = Shape::ALL.into_iter().find(is_chosen).unwrap_or(Shape::Plus);
    let house = match deal {
        _ if !setup.position().is_empty() => House::parse(&setup.board)?,
        Deal::AllIntact => deal::classic(rng),
        Deal::Puzzle(grid, pars) => deal::puzzle(grid, pars, rng),
        Deal::Level => House::parse(&setup.level()?.position())?,
        Deal::Custom => {
            let number = |name| setup.option(name).map(usize::from).ok_or(Fault::Newer);
            let grid = Grid::new(number("columns")?, number("rows")?);
            deal::custom(grid, number("locks")?, shape, rng)
        }
    };
    let (par, events) = (solver::shortest(shape, &house).map(Windows::count_ones), Vec::new());
    Ok(BrokenWindows { house, shape, par, spare_presses, tick_limit, events, presses: 0, ticks: 0 })
}

impl BrokenWindows {
    /// The windows that pressing `cell` flips; none if it cannot be pressed.
    pub fn flips(&self, cell: usize) -> Windows {
        self.house.flips(self.shape, cell)
    }

    /// The fewest presses that win from here, if any do.
    pub fn solution(&self) -> Option<Windows> {
        solver::shortest(self.shape, &self.house)
    }

    pub fn press_limit(&self) -> Option<u32> {
        Some(self.par? + self.spare_presses?)
    }

    pub fn ticks_left(&self) -> Option<u32> {
        Some(self.tick_limit?.saturating_sub(self.ticks))
    }

    pub fn loss(&self) -> Option<Loss> {
        if self.won() {
            None
        } else if self.par.is_none() {
            Some(Loss::NoSolution)
        } else if self.press_limit().is_some_and(|limit| self.presses >= limit) {
            Some(Loss::OutOfPresses)
        } else {
            (self.ticks_left() == Some(0)).then_some(Loss::OutOfTime)
        }
    }

    pub fn stars(&self) -> u8 {
        match self.extra_presses() {
            _ if !self.won() => 0,
            0 => 3,
            1..=NEAR_PAR => 2,
            _ => 1,
        }
    }

    fn extra_presses(&self) -> u32 {
        self.presses.saturating_sub(self.par.unwrap_or(0))
    }
}

impl Rules for BrokenWindows {
    fn act(&mut self, action: Action) -> bool {
        let cell = usize::from(action);
        let flipped = self.flips(cell);
        if flipped == 0 {
            return false;
        }
        self.house.intact ^= flipped;
        self.presses += 1;
        self.events = vec![Event::Pressed { cell, flipped }];
        true
    }

    fn tick(&mut self) {
        self.events.clear();
        self.ticks += 1;
    }

    fn score(&self) -> u64 {
        let par = u64::from(self.par.filter(|_| self.won()).unwrap_or(0));
        (100 * par).saturating_sub(25 * u64::from(self.extra_presses())).max(10 * par)
    }

    fn won(&self) -> bool {
        self.house.intact == 0
    }

    fn ended(&self) -> bool {
        self.won() || self.loss().is_some()
    }

    fn ending(&self) -> Ending {
        let short = |headline| {
            let presses = self.solution().map_or(0, Windows::count_ones);
            Ending::new(headline).short_by("near.presses", presses.into())
        };
        match self.loss() {
            None => {
                let most = [NEAR_PAR, 0].map(|spare| self.par.unwrap_or(0) + spare);
                Ending::new(Headline::AllBroken).short_of_stars(
                    "near.star.presses",
                    self.presses,
                    most,
                )
            }
            Some(Loss::NoSolution) => Ending::new(Headline::Unsolvable),
            Some(Loss::OutOfPresses) => short(Headline::OutOfPresses),
            Some(Loss::OutOfTime) => short(Headline::OutOfTime),
        }
    }

    fn stars(&self) -> Option<u8> {
        Some(BrokenWindows::stars(self))
    }

    fn turns(&self) -> u32 {
        self.presses
    }

    fn is_lost(&self) -> bool {
        let needed = || self.solution().map_or(0, Windows::count_ones);
        self.press_limit().is_some_and(|limit| self.presses + needed() > limit)
    }

    /// Counts broken windows. The true distance to the goal would give the solution away.
    fn progress(&self) -> i64 {
        -i64::from(self.house.intact.count_ones())
    }

    fn position(&self) -> String {
        self.house.grid.position(&|cell, text| text.push(self.house.letter(cell)))
    }

    fn sync(&mut self, tape: &mut Tape) {
        for set in [&mut self.house.intact, &mut self.house.locked] {
            let low = tape.exchange(*set as u64, u64::MAX);
            let high = tape.exchange((*set >> 64) as u64, u64::MAX);
            *set = Windows::from(high) << 64 | Windows::from(low);
        }
        tape.require(self.house.intact & !self.house.unlocked() == 0);
        let par_plus_one = tape.exchange(self.par.map_or(0, |par| u64::from(par) + 1), 101);
        self.par = (par_plus_one as u32).checked_sub(1);
        tape.count(&mut self.presses);
        tape.count(&mut self.ticks);
    }

    /// Nothing is hidden in this game.
    fn witness(&self, show: &mut Witness) {
        if self.won() {
            show(&feats::LARGE, self.house.grid.area() as u64);
            show(&feats::PAR, self.par.filter(|&par| par == self.turns()).unwrap_or(0).into());
        }
    }

    fn conceal(&mut self, _: Side) {}
}
