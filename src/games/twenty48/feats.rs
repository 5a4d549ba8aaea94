//! The achievements of 2048.

use super::rules::{Event, Twenty48, tile_value};
use crate::engine::{
    feat::{Feat, Proof::*},
    run::Run,
};

pub static FEATS: &[Feat] = &[
    Feat::new("2048.tile", 2048, &[Play(tile::<4>), Won("standard"), Won("classic")]),
    Feat::new("2048.double", 4096, &[Play(tile::<4>)]),
    Feat::new("2048.quadruple", 8192, &[Play(tile::<4>)]),
    Feat::new("2048.small", 512, &[Play(tile::<3>)]),
    Feat::new("2048.merges", 6, &[Play(merges)]),
];

fn on_board(run: &Run, side: usize) -> Option<&Twenty48> {
    run.game().downcast::<Twenty48>().filter(|game| game.grid.width == side)
}

fn tile<const SIDE: usize>(run: &Run) -> Option<u64> {
    Some(tile_value(on_board(run, SIDE)?.highest()))
}

fn merges(run: &Run) -> Option<u64> {
    let events = on_board(run, 4)?.events.iter();
    Some(events.filter(|event| matches!(event, Event::Merged { .. })).count() as u64)
}
