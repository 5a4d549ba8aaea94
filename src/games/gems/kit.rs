//! What a level of Gems is made of. docs/formats.md has the format.

use crate::{
    engine::game::level::Level,
    games::kit::{Kit, Range, Setting, Sketch},
};

const KINDS: usize = 0;
const SWAPS: usize = 1;
/// Where each goal's two settings begin: its target, and its count.
const GOALS: [usize; 3] = [4, 6, 8];
const LETTERS: &str = "abcdefg";
const NONE: &str = "none";
const TARGETS: &[&str] = &[
    NONE,
    "a",
    "b",
    "c",
    "d",
    "e",
    "f",
    "g",
    "frost",
    "crates",
    "chains",
    "moss",
    "relics",
    "make-bomb",
    "make-cross",
    "make-prism",
    "fire-bomb",
    "fire-cross",
    "fire-prism",
    "pair",
];
/// The goals that mean all there is of something.
const STANDING: [&str; 5] = ["frost", "crates", "chains", "moss", "relics"];

const GOAL: Setting = Setting::new("goal", Range::Names("journey.goal", TARGETS));
const COUNT: Setting = Setting::new("count", Range::Numbers(1, 999));

pub static KIT: Kit = Kit {
    brushes: b"._oO123456xXmMRB+*",
    blank: "kinds=abcde swaps=20 stars=4,8 a=20\n.......\n.......\n.......\n.......\n.......\n.......\n.......",
    samples: &[
        "kinds=abcde swaps=9 stars=1,1 a=9\n.RB+*..\n.......\n.......\n.......\noOxXmM.\n123456_",
    ],
    widths: 3..=9,
    heights: Some(3..=9),
    settings: &[
        Setting::new("kinds", Range::Numbers(4, 7)),
        Setting::new("swaps", Range::Numbers(2, 99)),
        Setting::new("spare-two", Range::Numbers(1, 98)),
        Setting::new("spare-three", Range::Numbers(1, 98)),
        GOAL,
        Setting { applies: |it| is_counted(&it.values[GOALS[0]]), ..COUNT },
        GOAL,
        Setting { applies: |it| is_counted(&it.values[GOALS[1]]), ..COUNT },
        GOAL,
        Setting { applies: |it| is_counted(&it.values[GOALS[2]]), ..COUNT },
    ],
    read,
    write,
    adopt,
    paint: Sketch::put,
    fault: |_| None,
    is_impossible: |_| false,
    set_limits: |sketch, [limit, two, three]| {
        let limit = limit.min(99);
        sketch.set_numbers(SWAPS, &[limit, limit.saturating_sub(two), limit.saturating_sub(three)]);
    },
};

fn is_counted(target: &str) -> bool {
    target != NONE && !STANDING.contains(&target)
}

/// A level's kinds become the first so many, and its goals go with them.
fn read(level: &Level) -> Sketch {
    let pairs = level.heading.split(' ').map(|word| word.split_once('=').unwrap_or((word, "20")));
    let setting = |name| pairs.clone().find(|it| it.0 == name).map_or("", |it| it.1);
    let (kinds, (two, three)) =
        (setting("kinds"), setting("stars").split_once(',').unwrap_or_default());
    let count = kinds.len().to_string();
    let mut values = vec![&*count, setting("swaps"), two, three];
    let goals = pairs.clone().filter(|it| TARGETS.contains(&it.0)).chain([(NONE, "20"); 3]);
    for (target, count) in goals.take(GOALS.len()) {
        let renamed =
            kinds.find(target).filter(|_| target.len() == 1).and_then(|at| LETTERS.get(at..=at));
        values.extend([renamed.unwrap_or(target), count]);
    }
    Sketch::of(level, &values)
}

fn targets(sketch: &Sketch) -> impl Iterator<Item = (usize, &str)> {
    GOALS.into_iter().map(|at| (at, sketch.values[at].as_str())).filter(|goal| goal.1 != NONE)
}

fn write(sketch: &Sketch) -> String {
    let swaps = sketch.number(SWAPS);
    let three = sketch.number(SWAPS + 2).min(swaps - 1);
    let (two, kinds) =
        (sketch.number(SWAPS + 1).min(three), &LETTERS[..sketch.number(KINDS) as usize]);
    let goal = |(at, target): (usize, &str)| match is_counted(target) {
        true => format!(" {target}={}", sketch.number(at + 1)),
        false => format!(" {target}"),
    };
    let goals: String = targets(sketch).map(goal).collect();
    format!("kinds={kinds} swaps={swaps} stars={two},{three}{goals}\n{}", sketch.picture())
}

/// Plain gems are dealt anew. In a position, marks after a cell's first letter add to it.
fn adopt(position: &str) -> String {
    let mut picture = String::new();
    for letter in position.chars() {
        let last = if "!&~".contains(letter) { picture.pop() } else { None };
        picture.push(match (letter, last) {
            ('!', _) => '+',
            ('&', _) => 'x',
            ('~', Some('o')) => 'O',
            ('~', Some(thing @ ('x' | 'm' | 'X' | 'M'))) => thing.to_ascii_uppercase(),
            ('~', Some(hits @ '1'..='3')) => char::from(hits as u8 + 3),
            ('~', Some(thing @ ('4'..='6' | 'R'))) => thing,
            ('~', _) => 'o',
            ('/', _) => '\n',
            ('r', _) => 'R',
            ('A'..='G', _) => 'B',
            ('a'..='g', _) => '.',
            _ => letter,
        });
    }
    format!("kinds=abcdef swaps=20 stars=4,8 a=20\n{picture}")
}
