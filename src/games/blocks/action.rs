//! The inputs of Blocks. The numbers are part of the replay format.

use crate::engine::game::rules::Action;

pub const LEFT: Action = 0;
pub const RIGHT: Action = 1;
/// Shifts made by a held key or a continued drag. A review does not count them as presses.
pub const LEFT_REPEAT: Action = 2;
pub const RIGHT_REPEAT: Action = 3;
pub const TURN_CW: Action = 4;
pub const TURN_CCW: Action = 5;
pub const HARD_DROP: Action = 6;
pub const HOLD: Action = 7;
/// Soft-drops one row. In classic, hurries the piece until it locks.
pub const DOWN: Action = 8;
/// `SOFT_DROP + n` multiplies gravity by `SOFT_FACTORS[n]`; `n` = 0 ends the soft drop.
pub const SOFT_DROP: Action = 9;
pub const SOFT_FACTORS: [u32; 6] = [1, 5, 10, 20, 40, u32::MAX];
pub const TURN_HALF: Action = 15;
