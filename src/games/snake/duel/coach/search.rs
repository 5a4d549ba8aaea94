//! Looks a few steps ahead for one snake, taking the other to answer each as well as it can.

use super::cells::Cells;
use crate::{
    engine::game::{grid::Dir, seat::Side},
    games::snake::duel::rules::{Duel, GRID, STEP_TICKS, distance},
};

/// Worth is counted in cells of room.
pub const APPLE: i32 = 1_000;
/// An apple that a snake is nearer to is worth this much, less `STEP` for each step to it.
const NEARER: i32 = 750;
const STEP: i32 = 25;
/// The pull of the nearest apple for each step, even when it is out of sight.
const SCENT: i32 = 8;
/// A round that is won by a crash, one that looks lost for want of room, and one won on time.
pub const CRASH: i32 = 1_000_000;
pub const SHUT_IN: i32 = 400_000;
const TIME: i32 = 100_000;
/// A draw is dull, so only a snake that is well behind would risk one for an apple.
const DRAW: i32 = -3 * APPLE;

#[derive(Clone, Copy)]
pub struct Sight {
    /// The steps that are played out.
    pub depth: usize,
    /// How many steps beyond those it sees who would get where first.
    pub horizon: usize,
    /// Whether it allows for the other snake turning. If not, it expects it to keep straight on.
    pub is_wary: bool,
}

/// The garden some steps on. New apples are not known, so none is added.
#[derive(Clone, Copy)]
pub struct Pose {
    pub heads: [usize; 2],
    pub headings: [Dir; 2],
    pub eaten: [usize; 2],
    steps: usize,
    /// Where the heads have been since the start.
    trail: Cells,
    food: Cells,
    /// What the apples that have been eaten are worth to the searching seat.
    gain: i32,
}

pub struct Search<'a> {
    game: &'a Duel,
    side: Side,
    sight: Sight,
    /// What is left of each snake as it lies now, after each number of moves of its tail.
    remains: [Vec<Cells>; 2],
    /// The steps before time runs out.
    steps_left: usize,
}

/// Straight on comes first, so that it wins ties.
fn ways(heading: Dir) -> [Dir; 3] {
    [0, 3, 1].map(|turns| Dir::ALL[(heading as usize + turns) % 4])
}

fn remains(body: &[u16]) -> Vec<Cells> {
    let mut parts = vec![Cells::default()];
    for (index, &cell) in body.iter().enumerate() {
        parts.push(parts[index].with(cell.into()));
    }
    parts.reverse();
    parts
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Duel, side: Side, sight: Sight) -> Self {
        let remains = game.snakes.each_ref().map(|snake| remains(&snake.body));
        let steps_left = game.ticks_left().div_ceil(STEP_TICKS).saturating_sub(1) as usize;
        Self { game, side, sight, remains, steps_left }
    }

    pub fn start(&self) -> Pose {
        let (snakes, food) = (self.game.snakes.each_ref(), self.game.food().iter());
        Pose {
            heads: snakes.map(|snake| snake.head()),
            headings: snakes.map(|snake| snake.heading),
            eaten: [0; 2],
            steps: 0,
            trail: Cells::default(),
            food: food.fold(Cells::default(), |cells, &cell| cells.with(cell.into())),
            gain: 0,
        }
    }

    /// The best first step, and its worth. The snake is bound to take the `queued` steps.
    pub fn best(&self, queued: &[Dir]) -> (Dir, i32) {
        self.choose(&self.start(), queued, self.sight.depth.max(queued.len()), [-2 * CRASH, CRASH])
    }

    /// Both snakes' ways for up to `steps` steps, and the pose after each: `first`, and then what
    /// looks best at a glance. It stops short of a crash.
    pub fn line(&self, first: &[Dir], steps: usize) -> impl Iterator<Item = Pose> {
        let glance = Search {
            sight: Sight { is_wary: false, ..self.sight },
            remains: self.remains.clone(),
            ..*self
        };
        let mut pose = self.start();
        (0..steps).map_while(move |step| {
            let choose = || glance.choose(&pose, &[], 1, [-2 * CRASH, CRASH]).0;
            let own = first.get(step).copied().unwrap_or_else(choose);
            pose = glance.step(&pose, own, glance.likely_way(&pose)).ok()?;
            Some(pose)
        })
    }

    /// The cell that a step reaches, unless it is a crash whatever the other snake does.
    pub fn target(&self, pose: &Pose, side: Side, dir: Dir) -> Option<usize> {
        GRID.neighbour(pose.heads[side], dir).filter(|&cell| !self.blocked(pose, 1).holds(cell))
    }

    /// Whether the other head could go to the same cell.
    pub fn is_contested(&self, pose: &Pose, dir: Dir) -> bool {
        let is_near = |cell| distance(cell, pose.heads[self.side.other()]) == 1;
        self.target(pose, self.side, dir).is_some_and(is_near)
    }

    /// The cells that are still taken `later` steps on, if nothing more is eaten.
    fn blocked(&self, pose: &Pose, later: usize) -> Cells {
        let left = |side: Side| self.remains[side].get(pose.steps + later - pose.eaten[side]);
        Side::BOTH.into_iter().filter_map(left).fold(pose.trail, |cells, &left| cells | left)
    }

    fn likely_way(&self, pose: &Pose) -> Dir {
        let (other, heading) = (self.side.other(), pose.headings[self.side.other()]);
        let is_open = |&dir: &Dir| self.target(pose, other, dir).is_some();
        ways(heading).into_iter().find(is_open).unwrap_or(heading)
    }

    /// The next pose, or else the worth of the crash that ends the round.
    fn step(&self, pose: &Pose, own: Dir, other: Dir) -> Result<Pose, i32> {
        let (mut next, mut cells) = (Pose { steps: pose.steps + 1, ..*pose }, [None; 2]);
        for (side, dir, sign) in [(self.side, own, 1), (self.side.other(), other, -1)] {
            (cells[side], next.headings[side]) = (GRID.neighbour(pose.heads[side], dir), dir);
            if cells[side].is_some_and(|cell| pose.food.holds(cell)) {
                next.eaten[side] += 1;
                next.gain += sign * (APPLE - STEP * pose.steps as i32);
            }
        }
        let blocked = self.blocked(&next, 0);
        let cells = cells.map(|cell| cell.filter(|&it| !blocked.holds(it) && cells[0] != cells[1]));
        let [Some(first), Some(second)] = cells else {
            // A crash is best put off, and the other's best had at once.
            let crash = CRASH - APPLE * pose.steps as i32;
            return Err(match (cells[self.side], cells[self.side.other()]) {
                (None, None) => DRAW,
                (None, _) => -crash,
                _ => crash,
            });
        };
        let trail = pose.trail.with(first).with(second);
        Ok(Pose { heads: [first, second], trail, food: pose.food & !trail, ..next })
    }

    /// Alpha-beta: only worths between `floor` and `ceiling` matter to the caller.
    fn choose(
        &self,
        pose: &Pose,
        queued: &[Dir],
        depth: usize,
        [floor, ceiling]: [i32; 2],
    ) -> (Dir, i32) {
        let (own, bound) = (ways(pose.headings[self.side]), queued.get(pose.steps..=pose.steps));
        let (all, likely) = (ways(pose.headings[self.side.other()]), [self.likely_way(pose)]);
        let answers = if self.sight.is_wary { &all[..] } else { &likely };
        let mut best = (own[0], i32::MIN);
        for &dir in bound.unwrap_or(&own) {
            let (floor, mut worst) = (floor.max(best.1), ceiling);
            for &answer in answers {
                worst = worst.min(match self.step(pose, dir, answer) {
                    _ if pose.steps >= self.steps_left => self.on_time(pose),
                    Err(worth) => worth,
                    Ok(next) if depth > 1 => {
                        self.choose(&next, queued, depth - 1, [floor, worst]).1
                    }
                    Ok(next) => self.worth(&next),
                });
                if worst <= floor {
                    break;
                }
            }
            if worst > best.1 {
                best = (dir, worst);
            }
            if worst >= ceiling {
                break;
            }
        }
        best
    }

    /// How much longer the searching snake was at the start.
    fn lead(&self) -> i32 {
        let length = |side: Side| self.game.snakes[side].length() as i32;
        length(self.side) - length(self.side.other())
    }

    fn on_time(&self, pose: &Pose) -> i32 {
        let eaten = pose.eaten[self.side] as i32 - pose.eaten[self.side.other()] as i32;
        TIME * (self.lead() + eaten).signum() + pose.gain
    }

    /// Floods the garden from both heads at once, as the tails draw in, to see who would get
    /// where first.
    pub fn worth(&self, pose: &Pose) -> i32 {
        let (own, other) = (self.side, self.side.other());
        let mut reached = pose.heads.map(Cells::of);
        let (mut worths, mut meals, mut shut_in) = ([0; 2], [0; 2], [None; 2]);
        for step in 1..=self.sight.horizon.min(self.steps_left.saturating_sub(pose.steps)) {
            let open = !(self.blocked(pose, step) | reached[0] | reached[1]);
            let fresh = reached.map(|cells| cells.neighbours() & open);
            for side in Side::BOTH {
                if shut_in[side].is_some() {
                    continue;
                }
                reached[side] = reached[side] | fresh[side];
                if !(fresh[side] & !fresh[side.other()] & pose.food).is_empty() {
                    // A second apple may well be gone by the time that it gets there.
                    meals[side] += 1;
                    worths[side] += (NEARER - STEP * step as i32) / (meals[side] * meals[side]);
                }
                if fresh[side].is_empty() && reached[side].count() <= step as i32 {
                    shut_in[side] = Some(SHUT_IN - APPLE * step as i32);
                }
            }
        }
        let apples = self.game.food().iter().map(|&it| usize::from(it));
        let apples = apples.filter(|&cell| pose.food.holds(cell));
        let scent = apples.map(|cell| distance(pose.heads[own], cell) as i32).min().unwrap_or(0);
        // One snake cannot be everywhere, so the other is less surely shut in than it looks.
        let peril = shut_in[own].unwrap_or(0) - shut_in[other].unwrap_or(0) / 4;
        let prospects = |side: Side| worths[side] + reached[side].count();
        APPLE * self.lead() + pose.gain + prospects(own) - prospects(other) - SCENT * scent - peril
    }
}
