//! How gaps fill. Gems fall straight down where they can, and otherwise slide in from the side.

use super::field::{Field, Thing};
use crate::{
    engine::game::grid::holds,
    games::gems::{
        board::{Cells, Gem},
        event::Fall,
    },
};

/// Fills every gap that can be reached. It ends, as each move is downwards or adds a gem.
pub(super) fn settle(
    field: &mut Field,
    refill: &mut dyn FnMut() -> Gem,
    tell: &mut dyn FnMut(Fall),
) {
    let mut gaps = field.select(|thing| thing == Thing::Gap);
    for beat in 0..u8::MAX {
        let (before, mut waiting) = (gaps, gaps);
        // From the bottom up, so that a whole column moves in one beat.
        while let Some(to) = waiting.checked_ilog2().map(|cell| cell as usize) {
            waiting ^= 1 << to;
            let from = feeder(field, to);
            match from {
                Some(from) => field.swap(from, to),
                None if holds(field.sources, to) => field.put(to, Thing::Gem, refill()),
                None => continue,
            }
            let left: Cells = from.map_or(0, |from| 1 << from);
            (gaps, waiting) = (gaps ^ 1 << to | left, waiting | left);
            tell(Fall { beat, from, to });
        }
        if gaps == before {
            break;
        }
    }
}

/// The cell whose gem or relic moves into a gap now.
fn feeder(field: &Field, gap: usize) -> Option<usize> {
    let (width, things) = (field.grid().width, &field.things);
    let (above, x) = (gap.checked_sub(width)?, gap % width);
    let sides = [(x > 0).then(|| above - 1), (x + 1 < width).then_some(above + 1)];
    let mut sides = sides.into_iter().flatten();
    // Nothing could ever clear a hole from under a relic, so it has right of way.
    let is_stranded = |&side: &usize| {
        things[side] == Thing::Relic
            && things[side + width] == Thing::Hole
            && !holds(field.exits, side)
    };
    let rests = |&side: &usize| things[side].is_loose() && things[side + width] != Thing::Gap;
    sides.clone().find(is_stranded).or_else(|| match things[above].is_loose() {
        true => Some(above),
        false => sides.find(rests).filter(|_| is_roofed(field, gap)),
    })
}

/// Whether nothing will come straight down into a gap.
fn is_roofed(field: &Field, mut cell: usize) -> bool {
    // Every cell of the top row is a source.
    while field.things[cell] == Thing::Gap && !holds(field.sources, cell) {
        cell -= field.grid().width;
    }
    field.things[cell] != Thing::Gap && !field.things[cell].is_loose()
}
