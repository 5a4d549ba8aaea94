//! How a casual player plays, who never looks further than the move in hand.

use super::{
    action::{LEFT, RIGHT, TURN_CW},
    piece::{CLOCKWISE, Piece},
    rules::Blocks,
    well::{WIDTH, Well},
};
use crate::engine::game::{rng::Rng, rules::Action};

/// How often a piece lands a column off.
const SLIP_PERCENT: usize = 5;

/// The turns and shifts, but not the drop.
pub fn steer_piece(game: &Blocks, rng: &mut Rng) -> Option<Vec<Action>> {
    let (turns, mut shift) = lowest_and_flattest(game)?;
    if rng.percent(SLIP_PERCENT) {
        shift += if rng.percent(50) { 1 } else { -1 };
    }
    let shifts = vec![if shift < 0 { LEFT } else { RIGHT }; shift.unsigned_abs().into()];
    Some([vec![TURN_CW; turns], shifts].concat())
}

/// The turns and the shift of the best straight drop. It uses neither the previews nor hold.
fn lowest_and_flattest(game: &Blocks) -> Option<(usize, i8)> {
    let (well, mut piece, mut drops) = (&game.well, game.falling.piece, Vec::new());
    for turns in 0..4 {
        for way in [-1, 1] {
            let shifts = (0..).map(|cells| way * cells);
            for shift in shifts.take_while(|&shift| well.fits(piece.moved(shift, 0))) {
                drops.push((untidiness(*well, well.dropped(piece.moved(shift, 0))), turns, shift));
            }
        }
        piece = piece.turned(CLOCKWISE, 0);
    }
    drops.into_iter().min().map(|(_, turns, shift)| (turns, shift))
}

fn untidiness(mut well: Well, piece: Piece) -> u32 {
    well.lock(piece);
    let height = |x| well.rows.iter().rposition(|row| row >> x & 1 == 1).map_or(0, |top| top + 1);
    let heights: [u32; WIDTH] = std::array::from_fn(|x| height(x) as u32);
    let filled: u32 = well.rows.iter().map(|row| row.count_ones()).sum();
    let holes = heights.iter().sum::<u32>() - filled;
    let steps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    6 * holes + steps + 2 * piece.bottom() as u32
}
