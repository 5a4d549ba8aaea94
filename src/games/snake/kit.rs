//! What a garden is made of. docs/formats.md has the format.

use crate::{
    engine::game::{grid::Dir, level::Level},
    games::kit::{Fault, Kit, Range, Setting, Sketch},
};

const PEARS: [&str; 4] = ["e", "f", "g", "h"];
const FRUIT: &[u8] = b"*123456789efgh";
const THINGS: &[u8] = b"*123456789efghabU";
const MOST_THINGS: usize = 12;

const fn pear(name: &'static str, applies: fn(&Sketch) -> bool) -> Setting {
    Setting { name, range: Range::Numbers(1, 99), applies }
}

pub static KIT: Kit = Kit {
    brushes: b".*HoX~&U^>v<aAbBPQRefgh123456789",
    blank: "par 9\n........\n........\n......*.\n........\n........\n.ooH....\n........\n........",
    sample: "par 9 e 9 f 9 g 9 h 9\n.*.ooH..\nX~&U^>v<\naAbBPQR.\nefgh.PQR\n123.....\n........\n........\n........",
    widths: 6..=16,
    heights: None,
    settings: &[
        Setting::new("par", Range::Numbers(1, 255)),
        pear("pear-e", |it| it.has(b"e")),
        pear("pear-f", |it| it.has(b"f")),
        pear("pear-g", |it| it.has(b"g")),
        pear("pear-h", |it| it.has(b"h")),
    ],
    read,
    write,
    adopt: |position| format!("par 20\n{}", position.replace('/', "\n")),
    paint: Sketch::put,
    fault,
    is_impossible: |_| false,
    set_limits: |sketch, [.., three]| sketch.set_numbers(0, &[three]),
};

fn read(level: &Level) -> Sketch {
    let after =
        |name| level.heading.split(' ').skip_while(|&word| word != name).nth(1).unwrap_or("20");
    Sketch::of(level, &["par", "e", "f", "g", "h"].map(after))
}

fn write(sketch: &Sketch) -> String {
    let pears = PEARS.iter().zip(&sketch.values[1..]).filter(|it| sketch.has(it.0.as_bytes()));
    let lives: String = pears.map(|(pear, life)| format!(" {pear} {life}")).collect();
    format!("par {}{lives}\n{}", sketch.number(0), sketch.picture())
}

fn fault(sketch: &Sketch) -> Option<Fault> {
    let count = |cell: usize| sketch.cells_of(&sketch.cells[cell..=cell]).count();
    let lacks = |cell: usize, needed: fn(u8) -> u8| !sketch.has(&[needed(sketch.cells[cell])]);
    let repeated = sketch.cells_of(b"HUab123456789").filter(|&cell| count(cell) > 1).last();
    Fault::at("single", repeated)
        .or_else(|| snake_fault(sketch))
        .or(Fault::of("fruit", !sketch.has(FRUIT)))
        .or(Fault::at("things", sketch.cells_of(THINGS).nth(MOST_THINGS)))
        .or(Fault::at("portal", sketch.cells_of(b"PQR").find(|&cell| count(cell) != 2)))
        .or(Fault::at(
            "gate",
            sketch.cells_of(b"AB").find(|&cell| lacks(cell, |gate| gate.to_ascii_lowercase())),
        ))
        .or(Fault::at(
            "plum",
            sketch.cells_of(b"23456789").find(|&cell| lacks(cell, |plum| plum - 1)),
        ))
}

/// The body must be one line from the head, which never lies beside itself.
fn snake_fault(sketch: &Sketch) -> Option<Fault> {
    let Some(mut end) = sketch.cells_of(b"H").next() else { return Fault::of("head", true) };
    let mut body = vec![end];
    loop {
        let beside = Dir::ALL.into_iter().filter_map(|dir| sketch.grid.neighbour(end, dir));
        match beside
            .filter(|cell| sketch.cells[*cell] == b'o' && !body.contains(cell))
            .collect::<Vec<_>>()[..]
        {
            [next] => end = next,
            [] if body.len() > 1 => {
                return Fault::at("body", sketch.cells_of(b"o").find(|cell| !body.contains(cell)));
            }
            _ => return Fault::at("body", Some(end)),
        }
        body.push(end);
    }
}
