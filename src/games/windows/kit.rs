//! What a house is made of. Its par and its stars come from the solver, so it has no settings.

use crate::games::kit::{Fault, Kit, Sketch};

pub static KIT: Kit = Kit {
    brushes: b"xoL",
    blank: "xxxxx\nxxoxx\nxooox\nxxoxx\nxxxxx",
    sample: "xoL\nooo\nxox",
    widths: 2..=10,
    heights: Some(2..=10),
    settings: &[],
    read: |level| Sketch::of(level, &[]),
    write: Sketch::picture,
    adopt: |position| position.replace('/', "\n"),
    fault: |sketch| Fault::of("windows", !sketch.has(b"o")),
    is_impossible: |_| false,
    set_limits: |_, _| {},
};
