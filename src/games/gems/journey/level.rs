//! What a level's settings and picture mean. Replays carry it, so it may be anything.

use super::{
    field::{Field, Kinds, MAX_SIDE, Thing},
    goals::{Goal, MAX_GOALS, Target},
    position::Position,
};
use crate::{engine::game::level::Level, games::gems::board::Power};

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

impl Plan {
    pub fn read(level: &Level) -> Option<Plan> {
        let mut settings = level.heading.split(' ').peekable();
        let mut setting = |name| settings.next_if(|it| it.starts_with(name))?.strip_prefix(name);
        let field = read_picture(level, Kinds::parse(setting("kinds=")?)?)?;
        let swaps = number(setting("swaps=")?, MAX_SWAPS)?;
        let (two, three) = setting("stars=")?.split_once(',')?;
        let three = number(three, swaps - 1)?;
        let stars = [number(two, three)?, three];
        let tip = setting("tip=").map(String::from);
        let mut start = Position { field, goals: [None; MAX_GOALS], swaps, counts_lent: true };
        for (place, text) in settings.enumerate() {
            let goal = read_goal(text, &field)?;
            let is_new = start.goals().all(|other| other.target != goal.target);
            *start.goals.get_mut(place).filter(|_| is_new)? = Some(goal);
        }
        (!start.is_won()).then_some(Plan { start, stars, tip })
    }
}

fn number(text: &str, most: u16) -> Option<u16> {
    text.parse().ok().filter(|number| (1..=most).contains(number))
}

/// `frost`, which means all of it, or a count such as `a=20`.
fn read_goal(text: &str, field: &Field) -> Option<Goal> {
    let (name, count) = text.split_once('=').map_or((text, None), |it| (it.0, Some(it.1)));
    let target = Target::parse(name)?;
    let left = match (target, target.standing_on(field), count) {
        (Target::Kind(kind), ..) if !field.kinds.all().contains(&kind) => return None,
        (_, Some(all), None) => all,
        (_, None, Some(count)) => number(count, MAX_COUNT)?,
        _ => return None,
    };
    Goal::new(target, left, field)
}

fn read_picture(level: &Level, kinds: Kinds) -> Option<Field> {
    let (grid, letters) = level.letters()?;
    let cells: Vec<_> = letters.into_iter().map(read_cell).collect::<Option<_>>()?;
    let fits = [grid.width, grid.height].iter().all(|side| (MIN_SIDE..=MAX_SIDE).contains(side));
    let field = fits.then(|| Field::new(grid, kinds, &cells))?;
    (field.select(|thing| thing == Thing::Relic) & field.exits == 0).then_some(field)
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
