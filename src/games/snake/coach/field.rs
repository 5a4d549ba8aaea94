//! A snake that can be moved in thought, and moved back.

use crate::{
    engine::game::grid::Dir,
    games::snake::game::{Snake, Tile},
};

/// The time at which the head entered a cell that it has never been on, and a wall.
const NEVER: i32 = i32::MIN / 2;
const WALL: i32 = i32::MAX / 2;

/// Food that is not on the board yet is unknown, so eating serves none.
#[derive(Clone)]
pub struct Field<'a> {
    pub game: &'a Snake,
    /// For each cell, the number of the step on which the head last entered it. The real
    /// position is step 0.
    pub entered: Vec<i32>,
    pub pose: Pose,
    /// Each cell's neighbours, by direction. Walls are left out.
    around: Vec<[Option<u16>; 4]>,
    /// For each step taken: the pose before it, and what `entered` held where it led.
    trail: Vec<(Pose, i32)>,
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub head: usize,
    pub heading: Dir,
    pub time: i32,
    pub length: i32,
    /// The food that has gone, by its place in the game's list.
    eaten: u16,
    /// The step since which the body has had no gap made by a portal.
    pub whole_since: i32,
}

impl Pose {
    pub fn has_eaten(self) -> bool {
        self.eaten != 0
    }

    /// Cells entered on this step or later lie under the snake.
    pub fn tail_time(self) -> i32 {
        self.time - self.length + 1
    }
}

impl<'a> Field<'a> {
    pub fn new(game: &'a Snake) -> Self {
        let since = |&tile| if tile == Tile::Wall { WALL } else { NEVER };
        let mut entered: Vec<i32> = game.tiles.iter().map(since).collect();
        for (age, &cell) in (0..).zip(&game.body) {
            entered[usize::from(cell)] = -age;
        }
        let joined = |pair: &&[u16]| direction(game, pair[1].into(), pair[0].into()).is_some();
        let gap = if game.portals {
            game.body.windows(2).take_while(joined).count()
        } else {
            entered.len()
        };
        let pose = Pose {
            head: game.head(),
            heading: game.heading,
            time: 0,
            length: game.length() as i32,
            eaten: 0,
            whole_since: -(gap as i32),
        };
        let open = |cell, dir| game.next_cell(cell, dir).filter(|&next| entered[next] != WALL);
        let around = |cell| Dir::ALL.map(|dir| open(cell, dir).map(|next| next as u16));
        let around = (0..entered.len()).map(around).collect();
        Self { game, entered, pose, around, trail: Vec::new() }
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = (Dir, usize)> + use<> {
        let all = Dir::ALL.into_iter().zip(self.around[cell]);
        all.filter_map(|(dir, next)| Some((dir, usize::from(next?))))
    }

    pub fn is_food(&self, cell: usize) -> bool {
        let place = self.game.food.iter().position(|&food| usize::from(food) == cell);
        place.is_some_and(|place| self.pose.eaten >> place & 1 == 0)
    }

    /// How many steps from now the head could first be on a cell, were the snake not to grow.
    pub fn opens_in(&self, cell: usize) -> i32 {
        self.entered[cell] - self.pose.tail_time() + 1
    }

    /// The cell that a step this way enters, unless it is a crash or a reversal.
    pub fn ahead(&self, dir: Dir) -> Option<usize> {
        let cell = usize::from(self.around[self.pose.head][dir as usize]?);
        (dir != self.pose.heading.opposite() && self.opens_in(cell) <= 1).then_some(cell)
    }

    /// Returns false, and stays put, if the step cannot be taken.
    pub fn step(&mut self, dir: Dir) -> bool {
        let Some(mut head) = self.ahead(dir) else { return false };
        let before = self.pose;
        self.pose.time += 1;
        if self.is_food(head) {
            self.pose.length += 1;
            self.game.helping(head).into_iter().flatten().for_each(|it| self.pose.eaten |= 1 << it);
            let exit = self.game.exit(head);
            if exit != head {
                (head, self.pose.whole_since) = (exit, self.pose.time);
            }
        }
        (self.pose.head, self.pose.heading) = (head, dir);
        self.trail.push((before, std::mem::replace(&mut self.entered[head], self.pose.time)));
        true
    }

    pub fn step_back(&mut self) {
        if let Some((pose, entered)) = self.trail.pop() {
            self.entered[self.pose.head] = entered;
            self.pose = pose;
        }
    }

    /// The field after these steps, if they can all be taken.
    pub fn after(&self, path: &[Dir]) -> Option<Self> {
        let mut field = self.clone();
        path.iter().all(|&dir| field.step(dir)).then_some(field)
    }

    /// The cells that a path leads through, as far as it stays on the board.
    pub fn cells_along(&self, path: &[Dir]) -> Vec<u16> {
        let (mut field, mut cells) = (self.clone(), Vec::new());
        for &dir in path {
            cells.extend(self.game.next_cell(field.pose.head, dir).map(|cell| cell as u16));
            if !field.step(dir) {
                break;
            }
        }
        cells
    }

    pub fn is_full(&self) -> bool {
        self.pose.has_eaten() && (0..self.entered.len()).all(|cell| self.opens_in(cell) > 0)
    }
}

fn direction(game: &Snake, from: usize, to: usize) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| game.next_cell(from, dir) == Some(to))
}
