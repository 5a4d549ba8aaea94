//! What a level's settings and picture mean. Replays carry it, so it may be anything.

use super::{
    field::{Field, Kinds, MAX_SIDE, Thing},
    goals::{Goal, MAX_GOALS, Target},
    position::Position,
};
use crate::{
    engine::game::level::{Level, LevelFault},
    games::gems::board::{Power, each},
};

const MIN_SIDE: usize = 3;
const MAX_SWAPS: u16 = 99;
const MAX_COUNT: u16 = 999;

#[derive(Clone)]
pub struct Plan {
    /// Its gems are yet to be dealt.
    pub start: Position,
    /// The swaps to spare for two stars, and for three.
    pub stars: [u16; 2],
    /// The name of what it teaches.
    pub tip: Option<String>,
}

struct Heading<'a> {
    kinds: Kinds,
    swaps: u16,
    stars: [u16; 2],
    tip: Option<&'a str>,
    goals: Vec<&'a str>,
}

impl Plan {
    pub fn read(level: &Level) -> Result<Plan, LevelFault> {
        let Heading { kinds, swaps, stars, tip, goals } =
            read_heading(&level.heading).ok_or(LevelFault::UNREADABLE)?;
        let field = read_picture(level, kinds).ok_or(LevelFault::UNREADABLE)?;
        let mut start = Position { field, goals: [None; MAX_GOALS], swaps, counts_lent: true };
        for (place, text) in goals.into_iter().enumerate() {
            let goal = read_goal(text, &field)?;
            if start.goals().any(|other| other.target == goal.target) {
                return Err(LevelFault::new("twice"));
            }
            *start.goals.get_mut(place).ok_or(LevelFault::UNREADABLE)? = Some(goal);
        }
        match each(field.select(|thing| thing == Thing::Relic) & field.exits).next() {
            Some(cell) => Err(LevelFault::at("relic", cell)),
            None if start.is_won() => Err(LevelFault::new("goal")),
            None => Ok(Plan { start, stars, tip: tip.map(String::from) }),
        }
    }
}

fn read_heading(line: &str) -> Option<Heading<'_>> {
    let mut words = line.split(' ').peekable();
    let mut setting = |name| words.next_if(|it| it.starts_with(name))?.strip_prefix(name);
    let kinds = Kinds::parse(setting("kinds=")?)?;
    let swaps = number(setting("swaps=")?, MAX_SWAPS)?;
    let (two, three) = setting("stars=")?.split_once(',')?;
    let three = number(three, swaps - 1)?;
    let (stars, tip) = ([number(two, three)?, three], setting("tip="));
    Some(Heading { kinds, swaps, stars, tip, goals: words.collect() })
}

fn number(text: &str, most: u16) -> Option<u16> {
    text.parse().ok().filter(|number| (1..=most).contains(number))
}

/// `frost`, which means all of it, or a count such as `a=20`.
fn read_goal(text: &str, field: &Field) -> Result<Goal, LevelFault> {
    let (name, count) = text.split_once('=').map_or((text, None), |it| (it.0, Some(it.1)));
    let target = Target::parse(name).ok_or(LevelFault::UNREADABLE)?;
    let left = match (target, target.standing_on(field), count) {
        (Target::Kind(kind), ..) if !field.kinds.all().contains(&kind) => {
            return Err(LevelFault::new("kind"));
        }
        (_, Some(all), None) => Some(all),
        (_, None, Some(count)) => number(count, MAX_COUNT),
        _ => None,
    };
    Goal::new(target, left.ok_or(LevelFault::UNREADABLE)?, field).ok_or(LevelFault::new("absent"))
}

fn read_picture(level: &Level, kinds: Kinds) -> Option<Field> {
    let (grid, letters) = level.letters()?;
    let cells: Vec<_> = letters.into_iter().map(read_cell).collect::<Option<_>>()?;
    let fits = [grid.width, grid.height].iter().all(|side| (MIN_SIDE..=MAX_SIDE).contains(side));
    fits.then(|| Field::new(grid, kinds, &cells))
}

/// A cell's thing, its gem's power, and its layers of frost.
fn read_cell(letter: u8) -> Option<(Thing, Power, u8)> {
    let (thing, frost) = match letter {
        b'B' => return Some((Thing::Gem, Power::Bomb, 0)),
        b'+' => return Some((Thing::Gem, Power::Cross, 0)),
        b'*' => return Some((Thing::Gem, Power::Prism, 0)),
        b'_' => (Thing::Hole, 0),
        b'.' => (Thing::Gem, 0),
        b'o' => (Thing::Gem, 1),
        b'O' => (Thing::Gem, 2),
        b'x' | b'X' => (Thing::Chained, u8::from(letter == b'X')),
        b'm' | b'M' => (Thing::Moss, u8::from(letter == b'M')),
        b'1'..=b'3' => (Thing::Crate(letter - b'0'), 0),
        b'4'..=b'6' => (Thing::Crate(letter - b'3'), 1),
        b'R' => (Thing::Relic, 0),
        _ => return None,
    };
    Some((thing, Power::Plain, frost))
}
