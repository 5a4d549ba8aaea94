//! The coach of 2048.

mod boards;
mod chance;
mod flaws;
mod search;

use super::rules::{Event, Twenty48, tile_value};
use crate::engine::{
    coaching::{
        advice::{Advice, Mark},
        coach::{Appraisal, Coach, Effort, ReviewStyle, Verdict, only_action, per_mille},
    },
    game::{
        grid::Dir,
        rules::{Action, Rules},
    },
    log::step::Step,
    phrase::Phrase,
};
use crate::{engine::game::rng::Rng, games::twenty48::casual};
use boards::{Packed, Plain};
use search::{Memo, Outlook, outlook};

/// The share of the stake whose loss counts as total.
const TOTAL_LOSS: f32 = 0.25;

pub struct Twenty48Coach {
    packed: Option<Packed>,
    memo: Memo,
}

impl Default for Twenty48Coach {
    fn default() -> Self {
        Self { packed: Packed::new(), memo: Memo::default() }
    }
}

impl Twenty48Coach {
    fn look(&mut self, game: &Twenty48, asked: Option<Dir>, effort: Effort) -> Option<Outlook> {
        let memo = &mut self.memo;
        match (&self.packed, game.grid.width) {
            (Some(packed), _) if Packed::holds(&game.tiles) => {
                outlook(packed, memo, game, asked, effort)
            }
            (_, 3) => outlook(&Plain::<3>, memo, game, asked, effort),
            (_, 4) => outlook(&Plain::<4>, memo, game, asked, effort),
            (_, 5) => outlook(&Plain::<5>, memo, game, asked, effort),
            (_, 6) => outlook(&Plain::<6>, memo, game, asked, effort),
            _ => None,
        }
    }
}

fn slid(game: &Twenty48, dir: Dir) -> Option<Twenty48> {
    let mut after = game.clone();
    after.slide(dir).then_some(after)
}

/// Whether some new tile would end the game.
fn is_risky(after: &Twenty48) -> bool {
    let Some(cell) = after.tiles.iter().position(|&power| power == 0) else { return false };
    let mut spawned = after.clone();
    [1, 2].into_iter().any(|power| {
        spawned.tiles[cell] = power;
        spawned.ended()
    })
}

fn is_cornered(game: &Twenty48) -> bool {
    let (side, area) = (game.grid.width, game.grid.area());
    [0, side - 1, area - side, area - 1].iter().any(|&cell| game.tiles[cell] == game.highest())
}

/// The largest tile that the latest slide made; 0 if it made none.
fn largest_merge(after: &Twenty48) -> u64 {
    let made = |event: &Event| match *event {
        Event::Merged { power, .. } => tile_value(power),
        _ => 0,
    };
    after.events.iter().map(made).max().unwrap_or(0)
}

/// The largest tile that one more slide could make.
fn next_merge(game: &Twenty48) -> u64 {
    let slides = Dir::ALL.into_iter().filter_map(|dir| slid(game, dir));
    slides.map(|next| largest_merge(&next)).max().unwrap_or(0)
}

fn advice(game: &Twenty48, dir: Dir) -> Option<Advice> {
    let steps = vec![Step::press(dir as Action, 0)];
    Some(Advice { steps, mark: Mark::of(dir as Action), reason: reason(game, dir)? })
}

fn reason(game: &Twenty48, dir: Dir) -> Option<Phrase> {
    let after = slid(game, dir)?;
    let slides = |game, dirs: [Dir; 4]| dirs.into_iter().filter_map(move |dir| slid(game, dir));
    let others: Vec<_> =
        slides(game, Dir::ALL).filter(|other| other.tiles != after.tiles).collect();
    let made = largest_merge(&after);
    let next = next_merge(&after);
    let say = |key| Phrase::new(key).with_word(dir.word());
    Some(if slides(game, Dir::ALL).count() == 1 {
        say("coach.2048.only")
    } else if !is_risky(&after) && others.iter().any(is_risky) {
        say("coach.2048.safe")
    } else if made > 0 && made >= next {
        say("coach.2048.merge").with_number(made)
    } else if next > 4 {
        say("coach.2048.line_up").with_number(next / 2)
    } else if is_cornered(&after) && !others.iter().all(is_cornered) {
        say("coach.2048.corner").with_number(tile_value(after.highest()))
    } else {
        say("coach.2048.outlook")
    })
}

impl Coach<Twenty48> for Twenty48Coach {
    fn advise(&mut self, game: &Twenty48, effort: Effort) -> Option<Advice> {
        advice(game, self.look(game, None, effort)?.best)
    }

    fn judge(&mut self, game: &Twenty48, played: &[Step], effort: Effort) -> Option<Verdict> {
        let played = only_action(played)?;
        slid(game, Dir::from_number(played)?)?;
        let Outlook { best, shortfall } = self.look(game, Dir::from_number(played), effort)?;
        let loss = per_mille(shortfall as f32, TOTAL_LOSS);
        let flaw = flaws::between(game, Dir::from_number(played)?, best);
        Some(Verdict { flaw, ..Verdict::new(loss, Mark::of(played), advice(game, best)?) })
    }

    fn habit(&self, game: &Twenty48, _: &mut Rng) -> Option<Vec<Step>> {
        Some(vec![Step::press(casual::slide(game)?, 0)])
    }

    fn moves(&mut self, _: &Twenty48) -> Vec<Vec<Step>> {
        Dir::ALL.map(|dir| vec![Step::press(dir as Action, 0)]).into()
    }

    fn appraise(&mut self, game: &Twenty48, steps: &[Step]) -> Option<Appraisal> {
        let dir = Dir::from_number(only_action(steps)?)?;
        let (mark, name) = (Mark::of(dir as Action), Phrase::new(dir.word()));
        let chance = slid(game, dir).map(|_| chance::after(self, game, dir));
        let figure = match chance {
            Some(_) => Phrase::new("coach.2048.chance")
                .with_number(tile_value(chance::next_big_tile(game))),
            None => Phrase::new("coach.2048.blocked"),
        };
        Some(Appraisal { mark, name, figure, chance })
    }

    fn review_style(&self) -> ReviewStyle {
        ReviewStyle { aftermath: 8, lines: Dir::ALL.len(), ..ReviewStyle::USUAL }
    }

    /// How much of the tiles' worth lies in order from a corner. With no move left, nothing.
    fn standing(&mut self, game: &Twenty48) -> Option<u32> {
        Some(if game.ended() { 0 } else { per_mille(flaws::order(game), 1.0) })
    }
}
