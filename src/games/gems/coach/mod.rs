//! The coach of the modes that are played for points.

pub(super) mod flaws;
pub(super) mod search;

use super::{
    board::{Board, Gem, KINDS, Power},
    cascade::{Cause, POINTS_PER_GEM, Wave},
    rules::{Gems, Limit},
};
use crate::engine::{
    coaching::{
        advice::{Advice, Mark},
        coach::{Appraisal, Coach, Effort, ReviewStyle, Verdict, only_action, per_mille},
    },
    game::{
        rng::Rng,
        rules::{Action, Rules},
    },
    log::step::Step,
    phrase::Phrase,
};
use flaws::Sure;
use search::Model;

/// The ticks that a swap takes when there is a clock.
const SWAP_TICKS: u32 = 45;
const SWAPS_AHEAD: u32 = 5;
/// The refills that a swap's points are the mean over.
const REFILLS: u64 = 200;
/// What a plain gem, a bomb, a cross and a prism left on the board are worth, in points.
const KEPT_WORTH: [f32; 4] = [0.0, 50.0, 90.0, 180.0];

/// Most of the coach's lead comes from seeing five swaps ahead, which crowds people at the bottom.
pub(super) const REVIEW_STYLE: ReviewStyle = ReviewStyle { grade_curve: 0.7, ..ReviewStyle::USUAL };

#[derive(Default)]
pub struct GemsCoach;

/// Worth is in points.
impl Model for Gems {
    type Position = Board;

    fn now(&self) -> Board {
        self.board
    }

    fn board(board: &Board) -> &Board {
        board
    }

    fn swaps(board: &Board) -> impl Iterator<Item = Action> {
        board.legal_swaps()
    }

    fn swaps_ahead(&self) -> u32 {
        match (self.limit, self.left()) {
            (Limit::Swaps(_), Some(left)) => SWAPS_AHEAD.min(left.saturating_sub(1)),
            _ => SWAPS_AHEAD,
        }
    }

    fn refill(&self, rng: &mut Rng) -> Gem {
        Gem::plain(rng.below(KINDS.into()) as u8)
    }

    fn worth(&self, board: &Board) -> f32 {
        let specials = board.gems[..board.grid.area()].iter().filter(|gem| gem.is_special());
        specials.map(|gem| KEPT_WORTH[gem.power as usize]).sum()
    }

    fn play_out(&self, board: &mut Board, swap: Action, refill: &mut dyn FnMut() -> Gem) -> f32 {
        Haul::of(board, swap, self.with_specials, refill).points
    }
}

/// What a swap and its cascade come to.
#[derive(Clone, Copy, Default)]
pub struct Haul {
    pub points: f32,
    pub gems: u32,
    pub makes_special: bool,
}

impl Haul {
    /// Makes the swap, and lets the board settle.
    pub fn of(
        board: &mut Board,
        swap: Action,
        with_specials: bool,
        refill: &mut dyn FnMut() -> Gem,
    ) -> Haul {
        let mut haul = Haul::default();
        let Some((a, b)) = board.swapped_cells(swap) else { return haul };
        board.gems.swap(a, b);
        let mut cause = Cause::Swap(a, b);
        for step in 1.. {
            let wave = Wave::find(board, cause, with_specials);
            let gems = wave.cleared.count_ones();
            if gems == 0 {
                break;
            }
            haul.points += (POINTS_PER_GEM * u64::from(gems * step)) as f32;
            haul.gems += gems;
            haul.makes_special |= !wave.made.is_empty();
            wave.collapse(board, refill);
            cause = Cause::Falling;
        }
        haul
    }
}

/// Its reason says only what happens whatever falls in.
pub fn advice(game: &Gems, swap: Action) -> Option<Advice> {
    let sure = sure(game, swap)?;
    let key = match sure.made {
        _ if sure.is_pair => "coach.gems.pair",
        Power::Prism => "coach.gems.prism",
        Power::Cross => "coach.gems.cross",
        Power::Bomb => "coach.gems.bomb",
        Power::Plain if sure.blasts => "coach.gems.blast",
        Power::Plain if sure.in_all > sure.at_once => "coach.gems.cascade",
        Power::Plain => "coach.gems.line",
    };
    let reason = flaws::pointing(key, &game.board, swap)?;
    let wait = if matches!(game.limit, Limit::Ticks(_)) { SWAP_TICKS } else { 0 };
    let (steps, mark) = (vec![Step::press(swap, wait)], Mark::of(swap));
    Some(Advice { steps, mark, reason: reason.with_number(sure.at_once) })
}

fn sure(game: &Gems, swap: Action) -> Option<Sure> {
    Sure::of(&game.board, swap, game.with_specials)
}

/// The points that a good player makes with a swap.
fn good_pace(game: &Gems) -> f32 {
    if game.with_specials { 150.0 } else { 90.0 }
}

impl Coach<Gems> for GemsCoach {
    fn advise(&mut self, game: &Gems, effort: Effort) -> Option<Advice> {
        advice(game, search::choose(game, effort)?)
    }

    fn review_style(&self) -> ReviewStyle {
        REVIEW_STYLE
    }

    fn judge(&mut self, game: &Gems, played: &[Step], effort: Effort) -> Option<Verdict> {
        let played = only_action(played)?;
        let (better, lost) = search::compare(game, played, effort)?;
        let flaw = flaws::between(&sure(game, played)?, &sure(game, better)?, game.with_specials);
        let loss = per_mille(lost, 3.0 * good_pace(game));
        Some(Verdict { flaw, ..Verdict::new(loss, Mark::of(played), advice(game, better)?) })
    }

    fn moves(&mut self, game: &Gems) -> Vec<Vec<Step>> {
        search::ranked(game)
    }

    fn appraise(&mut self, game: &Gems, steps: &[Step]) -> Option<Appraisal> {
        let swap = only_action(steps)?;
        let points = |seed| {
            let mut rng = Rng::new(seed);
            game.play_out(&mut game.board.clone(), swap, &mut || game.refill(&mut rng))
        };
        let tens = (1..=REFILLS).map(points).sum::<f32>() / (10 * REFILLS) as f32;
        let figure = Phrase::new("coach.gems.points").with_number(10 * tens.round() as u64);
        Some(Appraisal::new(
            Mark::of(swap),
            flaws::pointing("coach.gems.swap", &game.board, swap)?,
            figure,
        ))
    }

    /// Half while the score, with the specials in hand, keeps a good player's pace.
    fn standing(&mut self, game: &Gems) -> Option<u32> {
        // A head start of three swaps keeps the first few from swinging the graph.
        let own = game.score() as f32 + game.worth(&game.board) + 3.0 * good_pace(game);
        Some(per_mille(own, own + (game.turns() as f32 + 3.0) * good_pace(game)))
    }
}
