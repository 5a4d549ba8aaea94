//! What a house is made of. Its par and its stars come from the solver, so it has no settings.

use crate::{
    engine::game::{grid::Dir, level::LevelFault},
    games::kit::{Kit, Sketch},
};

pub static KIT: Kit = Kit {
    brushes: b"x+oL",
    blank: "xxxxx\nxxoxx\nxooox\nxxoxx\nxxxxx",
    samples: &["xoL\nooo\nxox"],
    widths: 2..=10,
    heights: Some(2..=10),
    settings: &[],
    read: |level| Sketch::of(level, &[]),
    write: Sketch::picture,
    adopt: |position| position.replace('/', "\n"),
    paint,
    fault: |sketch| (!sketch.has(b"o")).then_some(LevelFault::new("windows")),
    is_impossible: |_| false,
    set_limits: |_, _| {},
};

/// The brush `+` is a press, which a player can always take back.
fn paint(sketch: &mut Sketch, cell: usize, letter: u8) {
    if letter != b'+' {
        return sketch.put(cell, letter);
    }
    let (grid, is_open) = (sketch.grid, sketch.cells[cell] != b'L');
    let around = Dir::ALL.into_iter().filter_map(|dir| grid.neighbour(cell, dir));
    for cell in around.chain([cell]).filter(|_| is_open) {
        match sketch.cells[cell] {
            b'o' => sketch.put(cell, b'x'),
            b'x' => sketch.put(cell, b'o'),
            _ => {}
        }
    }
}
