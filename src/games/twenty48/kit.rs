//! What a level of 2048 is made of. A tile's letter is its power of two, from `a` for none.

use crate::{
    engine::game::level::{Level, LevelFault},
    games::kit::{Kit, Range, Setting, Sketch, words_of},
};

const GOAL: usize = 0;
const TURNS: usize = 1;
const GOALS: &[&str] =
    &["8", "16", "32", "64", "128", "256", "512", "1024", "2048", "4096", "8192", "16384", "32768"];
const BRUSHES: &[u8] = b"abcdefghijklmno";

pub static KIT: Kit = Kit {
    brushes: BRUSHES,
    blank: "tile 64 in 40,35,30\n0,0,0,0\n0,0,0,0\n0,0,0,0\n2,2,0,0",
    samples: &["tile 32768 in 9,9,9\n0,2,4,8\n16,32,64,128\n256,512,1024,2048\n4096,8192,16384,0"],
    widths: 3..=6,
    heights: None,
    settings: &{
        let [limit, two, three] = Setting::TURNS;
        [Setting::new("tile", Range::Names("", GOALS)), limit, two, three]
    },
    read,
    write,
    adopt: |position| {
        let highest =
            position.split([',', '/']).filter_map(|it| it.parse::<u64>().ok()).max().unwrap_or(0);
        format!("tile {} in 100,80,60\n{}", 2 * highest, position.replace('/', "\n"))
    },
    paint: Sketch::put,
    fault: |sketch| {
        let is_goal = |&cell: &usize| value(sketch.cells[cell]) >= sketch.number(GOAL);
        match (0..sketch.cells.len()).find(is_goal) {
            Some(cell) => Some(LevelFault::at("tile", cell)),
            None => (!sketch.has(&BRUSHES[1..])).then_some(LevelFault::new("tiles")),
        }
    },
    // Each move but the last adds a 4 at most.
    is_impossible: |sketch| {
        let sum: u32 = sketch.cells.iter().copied().map(value).sum();
        sum + 4 * (sketch.number(TURNS) - 1) < sketch.number(GOAL)
    },
    set_limits: |sketch, limits| sketch.set_numbers(TURNS, &limits),
};

fn value(letter: u8) -> u32 {
    (1 << (letter - b'a')) & !1
}

fn read(level: &Level) -> Sketch {
    let letter = |text: &str| {
        BRUSHES.iter().copied().find(|&it| text.parse() == Ok(value(it))).unwrap_or(b'a')
    };
    let rows = level.rows.iter().map(|row| row.split(',').map(letter).map(char::from).collect());
    let [_, goal, _, limit, two, three] = words_of(&level.heading);
    let [two, three] = [two, three].map(|it| if it.is_empty() { limit } else { it });
    Sketch::of(
        &Level { number: 0, heading: String::new(), rows: rows.collect() },
        &[goal, limit, two, three],
    )
}

fn write(sketch: &Sketch) -> String {
    let row =
        |cells: &[u8]| cells.iter().map(|&it| value(it).to_string()).collect::<Vec<_>>().join(",");
    let rows: Vec<String> = sketch.cells.chunks(sketch.grid.width).map(row).collect();
    format!("tile {} in {}\n{}", sketch.number(GOAL), sketch.turn_limits(TURNS), rows.join("\n"))
}
