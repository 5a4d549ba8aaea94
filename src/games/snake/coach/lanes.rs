//! One-way lanes, on which a snake can always go on to fill the board.
//!
//! Cut the board into 2×2 blocks and drive clockwise in each. From any cell the snake either stays
//! in its block or crosses into the next. A drive round a spanning tree of the blocks visits every
//! cell, so the snake is safe while its body is part of such a drive.
//!
//! Each cell lies between two *regions*: its block, and the space at its outer corner, where all
//! the corners along a wall count as one. Crossing enters a new block, and staying a new corner.
//! The body is part of a drive round a tree exactly when it never enters a region that it already
//! touches, except back through the gate by which it left.

use super::field::Field;
use crate::{
    engine::game::{
        grid::{Dir, Grid},
        rules::Rules,
    },
    games::snake::game::{Snake, Tile},
};

/// By a cell's place in its block, in reading order: the way to stay, and the way to cross.
const WAYS: [[Dir; 2]; 4] =
    [[Dir::Right, Dir::Up], [Dir::Down, Dir::Right], [Dir::Up, Dir::Left], [Dir::Left, Dir::Down]];

#[derive(Clone, Copy)]
struct Exit {
    dir: Dir,
    to: u16,
    /// The region entered, and the cell from which a snake leaves that region by the same gate.
    gate: Option<(u16, u16)>,
}

/// The lanes of one board.
pub struct Lanes {
    walls: Vec<bool>,
    exits: Vec<[Option<Exit>; 2]>,
    regions: Vec<[u16; 2]>,
}

impl Lanes {
    pub fn new(game: &Snake) -> Lanes {
        let (grid, walls): (_, Vec<bool>) = (game.grid, walls(game).collect());
        let regions = regions(grid, &walls);
        let open = |cell, dir| grid.neighbour(cell, dir).filter(|&next| !walls[next]);
        let exits = |cell| {
            let (x, y) = grid.xy(cell);
            let [stay, cross] = WAYS[(y % 2 * 2 + x % 2) as usize];
            let partner = open(cell, cross).and_then(|across| open(across, stay));
            [(stay, 1), (cross, 0)].map(|(dir, kind)| {
                let to = open(cell, dir)?;
                let gate = partner.map(|partner| (regions[to][kind], partner as u16));
                Some(Exit { dir, to: to as u16, gate })
            })
        };
        Lanes { exits: (0..grid.area()).map(exits).collect(), walls, regions }
    }

    pub fn fit(&self, game: &Snake) -> bool {
        walls(game).eq(self.walls.iter().copied())
    }
}

fn walls(game: &Snake) -> impl Iterator<Item = bool> {
    game.tiles.iter().map(|&tile| tile == Tile::Wall)
}

/// Each cell's block and corner. A region's number is below the board's area.
fn regions(grid: Grid, walls: &[bool]) -> Vec<[u16; 2]> {
    let blocks = Grid::new(grid.width / 2, grid.height / 2);
    let corners = Grid::new(blocks.width + 1, blocks.height + 1);
    let corner_at = |x: i32, y: i32| corners.cell((x + 1) / 2, (y + 1) / 2).unwrap_or(0);
    let mut names: Vec<usize> = (blocks.area()..).take(corners.area()).collect();
    // Cells side by side in a wall, or along the edge, have their corners joined.
    for (cell, &is_wall) in walls.iter().enumerate() {
        let (x, y) = grid.xy(cell);
        let on_edge = Dir::ALL.iter().any(|&dir| grid.neighbour(cell, dir).is_none());
        let anchors = [on_edge.then_some(0), is_wall.then(|| corner_at(x & !1, y & !1))];
        for anchor in anchors.into_iter().flatten() {
            let (old, new) = (names[corner_at(x, y)], names[anchor]);
            names.iter_mut().filter(|name| **name == old).for_each(|name| *name = new);
        }
    }
    let both = |cell| {
        let (x, y) = grid.xy(cell);
        [blocks.cell(x / 2, y / 2).unwrap_or(0) as u16, names[corner_at(x, y)] as u16]
    };
    (0..grid.area()).map(both).collect()
}

/// The end of a path being tried.
#[derive(Clone, Copy)]
struct Node {
    cell: u16,
    dir: Dir,
    meals: u8,
    time: i32,
    parent: usize,
}

/// A search along the lanes from a snake's present position.
pub struct Drive<'a> {
    lanes: &'a Lanes,
    field: &'a Field<'a>,
    /// For each region, when and on which cell the body last touched it.
    touched: Vec<(i32, u16)>,
    /// The body has kept to the lanes since this step. What is older is only in the way.
    since: i32,
    nodes: Vec<Node>,
    budget: usize,
}

impl<'a> Drive<'a> {
    pub fn new(lanes: &'a Lanes, field: &'a Field, budget: usize) -> Self {
        let (mut touched, mut since) = (vec![(i32::MIN, 0); lanes.regions.len()], i32::MIN + 1);
        let mut from = None;
        for &cell in field.game.body.iter().rev() {
            let time = field.entered[usize::from(cell)];
            if let Some(from) = from {
                let exits = lanes.exits[usize::from(from)].iter().flatten();
                since = since.max(match exits.into_iter().find(|exit| exit.to == cell) {
                    None => time,
                    Some(&Exit { gate: Some((region, partner)), .. }) => {
                        let (when, last) = touched[usize::from(region)];
                        if last == partner { since } else { when + 1 }
                    }
                    Some(_) => since,
                });
            }
            for region in lanes.regions[usize::from(cell)] {
                touched[usize::from(region)] = (time, cell);
            }
            from = Some(cell);
        }
        let (cell, dir) = (field.pose.head as u16, field.pose.heading);
        let nodes = vec![Node { cell, dir, meals: 0, time: 0, parent: 0 }];
        Self { lanes, field, touched, since, nodes, budget }
    }

    /// Whether the whole body is on the lanes.
    pub fn is_settled(&self) -> bool {
        self.has_settled(self.nodes[0])
    }

    /// A short way to the food, after which the snake is on the lanes or can get there.
    pub fn reach_food(&mut self) -> Option<Vec<Dir>> {
        let fed = self.search(0, |_, node| node.meals > 0)?;
        self.search(fed, Self::has_settled)?;
        Some(self.path(fed))
    }

    /// A way along the lanes that lasts until all of the body is on them.
    pub fn reach_safety(&mut self) -> Option<Vec<Dir>> {
        let end = self.search(0, |drive, node| node.time > 0 && drive.has_settled(node))?;
        Some(self.path(end))
    }

    fn tail_time(&self, node: Node) -> i32 {
        self.field.pose.tail_time() + node.time - i32::from(node.meals)
    }

    fn has_settled(&self, node: Node) -> bool {
        self.tail_time(node) >= self.since
    }

    /// Breadth first, with one path to each cell at each time, since it can pay to arrive late.
    fn search(&mut self, root: usize, is_goal: fn(&Self, Node) -> bool) -> Option<usize> {
        if is_goal(self, self.nodes[root]) {
            return Some(root);
        }
        let mut reached_at = vec![0; self.lanes.exits.len()];
        let foods = self.field.game.food.len() as u8;
        let (mut index, first) = (root, self.nodes.len());
        // Changing the order now and then breaks any circling that never gets to the food.
        let order = if self.field.game.turns() / 2048 % 8 == 7 { [1, 0] } else { [0, 1] };
        while index < self.nodes.len() && self.nodes.len() - first < self.budget {
            let from = self.nodes[index];
            let exits = order.map(|way| self.lanes.exits[usize::from(from.cell)][way]);
            for exit in exits.into_iter().flatten() {
                let (to, time) = (usize::from(exit.to), from.time + 1);
                // Food that is passed twice counts twice, which errs on the safe side.
                let meals = (from.meals + u8::from(self.field.is_food(to))).min(foods);
                let node = Node { cell: exit.to, dir: exit.dir, meals, time, parent: index };
                if reached_at[to] == time || !self.allows(node, exit) {
                    continue;
                }
                reached_at[to] = time;
                self.nodes.push(node);
                if is_goal(self, node) {
                    return Some(self.nodes.len() - 1);
                }
            }
            index = if index == root { first } else { index + 1 };
        }
        None
    }

    fn allows(&self, node: Node, exit: Exit) -> bool {
        let (mut earlier, tail_time) = (self.nodes[node.parent], self.tail_time(node));
        if self.field.entered[usize::from(exit.to)] >= tail_time
            || exit.dir == earlier.dir.opposite()
        {
            return false;
        }
        let Some((region, partner)) = exit.gate else { return true };
        while earlier.time >= tail_time.max(1) {
            if self.lanes.regions[usize::from(earlier.cell)].contains(&region) {
                return earlier.cell == partner;
            }
            earlier = self.nodes[earlier.parent];
        }
        let (when, last) = self.touched[usize::from(region)];
        when < tail_time.max(self.since) || last == partner
    }

    fn path(&self, mut end: usize) -> Vec<Dir> {
        let mut path = Vec::new();
        while end != 0 {
            path.push(self.nodes[end].dir);
            end = self.nodes[end].parent;
        }
        path.reverse();
        path
    }
}
