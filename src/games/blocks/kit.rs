//! What a level of Blocks is made of.

use super::well::{VISIBLE_ROWS, WIDTH};
use crate::{
    engine::game::level::{Level, LevelFault},
    games::kit::{Kit, Range, Setting, Sketch, words_of},
};

const GOAL: usize = 0;
const LINES: usize = 1;
const QUEUE: usize = 2;
const HOLD: usize = 3;
const TURNS: usize = 4;
const SHAPES: &str = "IOTSZJL";

pub static KIT: Kit = Kit {
    brushes: b".XIOTSZJL",
    blank: "lines 2 in 10,8,6 :\n..........",
    samples: &["lines 2 in 9,9,9 :\n.XIOTSZJL."],
    widths: WIDTH..=WIDTH,
    heights: Some(VISIBLE_ROWS..=VISIBLE_ROWS),
    settings: &{
        let [limit, two, three] = Setting::TURNS;
        [
            Setting::new("goal", Range::Names("make.goal", &["lines", "clear", "perfect"])),
            Setting {
                applies: |it| it.values[GOAL] == "lines",
                ..Setting::new("lines", Range::Numbers(1, 200))
            },
            Setting::new("queue", Range::Letters(250, SHAPES)),
            Setting::new("hold", Range::Letters(1, SHAPES)),
            limit,
            two,
            three,
        ]
    },
    read,
    write,
    adopt: |position| {
        let (rows, pieces) = position.split_once(':').unwrap_or((position, ""));
        format!("lines 4 in 20,16,12 {pieces}\n{}", rows.replace('/', "\n"))
    },
    paint: Sketch::put,
    fault: |sketch| {
        let full = sketch.cells.chunks(WIDTH).position(|row| !row.contains(&b'.'));
        let lacks_grey = sketch.values[GOAL] == "clear" && !sketch.has(b"X");
        full.map(|row| LevelFault::at("row", row * WIDTH))
            .or(lacks_grey.then_some(LevelFault::new("grey")))
    },
    is_impossible,
    set_limits: |sketch, limits| sketch.set_numbers(TURNS, &limits),
};

fn read(level: &Level) -> Sketch {
    let mut words = level.heading.splitn(5, ' ');
    let [goal, lines, _, limits, pieces] = [(); 5].map(|()| words.next().unwrap_or_default());
    let ([limit, two, three], [queue, held]) = (words_of(limits), words_of(pieces));
    let [two, three] = [two, three].map(|it| if it.is_empty() { limit } else { it });
    Sketch::of(level, &[goal, lines, queue, held, limit, two, three])
}

fn write(sketch: &Sketch) -> String {
    let [goal, queue, held] = [GOAL, QUEUE, HOLD].map(|setting| &sketch.values[setting]);
    let grey = sketch.cells.chunks(WIDTH).filter(|row| row.contains(&b'X')).count() as u32;
    let amount = if goal == "clear" { grey } else { sketch.number(LINES) };
    let picture = sketch.picture();
    let top = picture.find(|letter| !".\n".contains(letter)).unwrap_or(picture.len() - 1);
    format!(
        "{goal} {amount} in {} {queue}:{held}\n{}",
        sketch.turn_limits(TURNS),
        &picture[top - top % (WIDTH + 1)..]
    )
}

/// Whether the pieces have too few cells between them to fill the rows that must go.
fn is_impossible(sketch: &Sketch) -> bool {
    let gaps = |row: &[u8]| row.iter().filter(|&&it| it == b'.').count();
    let rows = sketch.cells.chunks(WIDTH);
    let needed: usize = match sketch.values[GOAL].as_str() {
        "clear" => rows.filter(|row| row.contains(&b'X')).map(gaps).sum(),
        "perfect" => rows.map(gaps).filter(|&gaps| gaps < WIDTH).sum::<usize>().max(1),
        _ => {
            let mut gaps: Vec<usize> = rows.map(gaps).collect();
            gaps.sort_unstable();
            gaps.into_iter()
                .chain(std::iter::repeat(WIDTH))
                .take(sketch.number(LINES) as usize)
                .sum()
        }
    };
    // Pieces and rows both have an even number of cells, so an odd well never empties.
    let is_odd = sketch.values[GOAL] == "perfect" && gaps(&sketch.cells) % 2 == 1;
    is_odd || needed > 4 * sketch.number(TURNS) as usize
}
