//! What a garden is made of. docs/formats.md has the format.

use crate::{
    engine::game::level::Level,
    games::kit::{Kit, Range, Setting, Sketch},
};

const PEARS: [&str; 4] = ["e", "f", "g", "h"];

const fn pear(name: &'static str, applies: fn(&Sketch) -> bool) -> Setting {
    Setting { name, range: Range::Numbers(1, 99), applies }
}

pub static KIT: Kit = Kit {
    brushes: b".*HoX~&U^>v<aAbBPQRefgh123456789",
    blank: "par 9\n........\n........\n......*.\n........\n........\n.ooH....\n........\n........",
    samples: &[
        "par 9 e 9 f 9 g 9 h 9\n.*.ooH..\nX~&U^>v<\naAbBPQR.\nefgh.PQR\n123.....\n........\n........\n........",
        "par 9\n........\n12345678\n9.......\n........\n.ooH....\n........\n........\n........",
    ],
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
    fault: |_| None,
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
