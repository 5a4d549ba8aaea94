//! What one swap does worse than another, whatever falls in.

use crate::{
    engine::{coaching::coach::Flaw, game::rules::Action, phrase::Phrase},
    games::gems::{
        board::{Board, Gem, Power},
        cascade::{Cause, Wave},
    },
};

// The lessons. The first three are the specials, in the order of `Power`.
pub const BIGGER: u8 = 1;
pub const CASCADE: u8 = 4;
pub const PAIR: u8 = 5;
pub const SET_UP: u8 = 6;

/// What a swap is sure to do.
pub struct Sure {
    pub is_pair: bool,
    /// The best special that it makes at once.
    pub made: Power,
    pub blasts: bool,
    /// The gems that it clears at once, and with those that fall into line.
    pub at_once: u64,
    pub in_all: u64,
    /// The gems that move when the first lot has gone.
    stirred: u64,
    after: Board,
}

impl Sure {
    pub fn of(board: &Board, swap: Action, with_specials: bool) -> Option<Sure> {
        let ((a, b), mut after) = (board.swapped_cells(swap)?, *board);
        after.gems.swap(a, b);
        let first = Wave::find(&after, Cause::Swap(a, b), with_specials);
        let fallen = first.collapse(&mut after, &mut || Gem::BLANK);
        let at_once = first.cleared.count_ones().into();
        let later = std::iter::from_fn(|| {
            let wave = Wave::find(&after, Cause::Falling, with_specials);
            wave.collapse(&mut after, &mut || Gem::BLANK);
            Some(u64::from(wave.cleared.count_ones())).filter(|&gems| gems > 0)
        });
        Some(Sure {
            is_pair: board.gems[a].is_special() && board.gems[b].is_special(),
            made: first.made.iter().map(|made| made.1.power).max().unwrap_or_default(),
            blasts: !first.blasts.is_empty(),
            at_once,
            in_all: at_once + later.sum::<u64>(),
            stirred: fallen.iter().filter(|&&rows| rows > 0).count() as u64,
            after,
        })
    }

    /// What the swaps that are sure to be there next can do.
    pub fn follow_ups(&self, with_specials: bool) -> Vec<Sure> {
        let swaps = self.after.legal_swaps();
        swaps.filter_map(|swap| Sure::of(&self.after, swap, with_specials)).collect()
    }
}

/// A reason whose first three gaps say where the swap is.
pub fn pointing(key: &str, board: &Board, swap: Action) -> Option<Phrase> {
    let (a, b) = board.swapped_cells(swap)?;
    let partner = if b == a + 1 { "coach.gems.right" } else { "coach.gems.below" };
    Some(Phrase::new(key).with_cell(board.grid, a).with_word(partner))
}

pub fn name(power: Power) -> &'static str {
    match power {
        Power::Prism => "coach.gems.a_prism",
        Power::Cross => "coach.gems.a_cross",
        _ => "coach.gems.a_bomb",
    }
}

/// A pair of specials, or a better special, that was there for the taking.
pub fn passed_over(mine: &Sure, best: &Sure) -> Option<Flaw> {
    if best.is_pair && !mine.is_pair {
        return Some(Flaw::new(
            PAIR,
            Phrase::new("coach.gems.unpaired"),
            &[mine.at_once, best.at_once],
        ));
    }
    let phrase = Phrase::new("coach.gems.passed_over").with_word(name(best.made));
    (best.made > mine.made).then(|| Flaw::new(best.made as u8, phrase, &[]))
}

pub fn fewer_gems(mine: &Sure, best: &Sure) -> Option<Flaw> {
    let (lesson, key) = match best.in_all > best.at_once {
        true => (CASCADE, "coach.gems.no_cascade"),
        false => (BIGGER, "coach.gems.fewer"),
    };
    (best.in_all > mine.in_all)
        .then(|| Flaw::new(lesson, Phrase::new(key), &[mine.in_all, best.in_all]))
}

pub fn between(mine: &Sure, best: &Sure, with_specials: bool) -> Option<Flaw> {
    let flaw = |lesson, key, numbers: &[u64]| Some(Flaw::new(lesson, Phrase::new(key), numbers));
    let naming =
        |lesson, key, power| Some(Flaw::new(lesson, Phrase::new(key).with_word(name(power)), &[]));
    let next = [mine, best].map(|sure| sure.follow_ups(with_specials));
    let pairs = next.each_ref().map(|next| next.iter().any(|sure| sure.is_pair));
    let made = next.each_ref().map(|next| next.iter().map(|it| it.made).max().unwrap_or_default());
    let most = next.each_ref().map(|next| next.iter().map(|it| it.in_all).max().unwrap_or(0));
    let ways = next.map(|swaps| swaps.len() as u64);
    Flaw::gravest([
        passed_over(mine, best),
        flaw(PAIR, "coach.gems.pair_next", &[]).filter(|_| pairs == [false, true] && !mine.is_pair),
        fewer_gems(mine, best),
        naming(SET_UP, "coach.gems.special_next", made[1]).filter(|_| made[1] > made[0]),
        flaw(PAIR, "coach.gems.spent", &[mine.at_once]).filter(|_| mine.blasts && !best.blasts),
        flaw(SET_UP, "coach.gems.more_next", &most).filter(|_| most[1] > most[0]),
        flaw(CASCADE, "coach.gems.high", &[mine.stirred, best.stirred])
            .filter(|_| best.stirred > mine.stirred),
        flaw(SET_UP, "coach.gems.fewer_ways", &ways).filter(|_| ways[1] > ways[0]),
    ])
}
