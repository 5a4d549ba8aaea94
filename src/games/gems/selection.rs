//! The player's hand on a board of gems: what it picks, the swaps it tries, and the coach's mark.

use super::{
    board::{Board, Cells, Gem, Power, swap_action},
    cascade::Wave,
    controls::Controls,
    pose::Pose,
};
use crate::{
    engine::game::{
        grid::{Dir, Grid},
        rules::Action,
    },
    stage::{
        effects,
        input::Input,
        motion::{Point, arch, between, centre, point},
        paint::{GOLD, Paint, WHITE, fade, square},
        sound,
        view::{Cues, Scene},
        words::{fill, named, word},
    },
};

const REFUSAL_MS: f32 = 260.0;
const NUDGE_MS: f32 = 1500.0;
const NUDGE_BEATS: f32 = 3.0;

#[derive(Default)]
pub struct Selection {
    controls: Controls,
    /// Two gems that are swapping back, and for how long they have been.
    refusal: Option<(usize, usize, f32)>,
    /// The same of two that wiggle, to show that they can be swapped.
    nudge: Option<(usize, usize, f32)>,
}

/// A swap that the player has asked for.
pub struct Swap {
    pub cells: [usize; 2],
    /// How much of it the finger has already made.
    pub pulled: f32,
}

impl Swap {
    pub fn action(&self) -> Action {
        swap_action(self.cells[0], self.cells[1])
    }
}

pub fn name(gem: Gem) -> String {
    let letter = char::from(b'a' + gem.kind).to_string();
    let kind = named("gems.kind", &letter);
    match gem.power {
        Power::Plain => kind.into(),
        Power::Bomb => fill("gems.bomb", &[kind]),
        Power::Cross => fill("gems.cross", &[kind]),
        Power::Prism => word("gems.prism").into(),
    }
}

pub fn say_made(wave: &Wave, cues: &mut Cues) {
    wave.made.iter().for_each(|made| cues.say(&fill("gems.made", &[&name(made.1)])));
}

impl Selection {
    pub fn cursor(&self) -> usize {
        self.controls.cursor.cell
    }

    /// `name` says what is in a cell.
    pub fn feed(
        &mut self,
        grid: Grid,
        input: Input,
        name: &dyn Fn(usize) -> String,
        cues: &mut Cues,
    ) -> Option<Swap> {
        let (was_picked, pulled) = (self.controls.picked, self.controls.pull.1);
        let cells = self.controls.feed(grid, input);
        self.nudge = None;
        if let Some(cell) = self.controls.picked.filter(|&cell| Some(cell) != was_picked) {
            cues.play(sound::TICK);
            cues.say(&fill("gems.picked", &[&name(cell)]));
        }
        cells.map(|cells| Swap { cells: cells.into(), pulled })
    }

    /// The cell that an input would pick up from.
    pub fn would_pick(&self, grid: Grid, input: Input) -> Option<usize> {
        let mut controls = self.controls;
        controls.feed(grid, input);
        controls.picked.filter(|&cell| Some(cell) != self.controls.picked)
    }

    /// Points at a cell, with nothing in hand.
    pub fn rest_on(&mut self, cell: usize) {
        let cursor = self.controls.cursor;
        self.controls = Controls::default();
        (self.controls.cursor.cell, self.controls.cursor.shown) = (cell, cursor.shown);
    }

    /// Plays a swap, unless its gems are `unsettled` or the rules find this `fault` with it.
    pub fn attempt(&mut self, swap: &Swap, unsettled: Cells, fault: Option<&str>, cues: &mut Cues) {
        let [a, b] = swap.cells;
        let is_moving = unsettled & (1 << a | 1 << b) != 0;
        let Some(why) = is_moving.then_some("gems.moving").or(fault) else {
            return cues.actions.push(swap.action());
        };
        self.refusal = Some((a, b, swap.pulled * REFUSAL_MS / 3.0));
        cues.play(sound::REFUSED);
        cues.say(word(why));
    }

    pub fn nudge(&mut self, cells: Option<(usize, usize)>) {
        self.nudge = cells.filter(|_| self.controls.picked.is_none()).map(|(a, b)| (a, b, 0.0));
    }

    /// Moves on by a frame, and returns whether a pair is still moving.
    pub fn advance(&mut self, scene: &Scene) -> bool {
        for (pair, length) in [(&mut self.refusal, REFUSAL_MS), (&mut self.nudge, NUDGE_MS)] {
            *pair = pair.map(|(a, b, age)| (a, b, age + scene.elapsed)).filter(|it| it.2 < length);
        }
        self.refusal.or(self.nudge).is_some()
    }

    /// A cell's gem as the hand has it, which leaves it be unless it `is_loose`.
    pub fn pose(&self, board: &Board, cell: usize, is_loose: bool, scene: &Scene) -> Pose {
        let at = point(board.grid.xy(cell));
        let mut pose = Pose { cell, gem: board.gems[cell], at, size: 1.0, squash: 0.0 };
        if let Some((a, b, age)) = self.refusal.filter(|_| is_loose) {
            pose.trade(board.grid, a, b, 0.6 * arch(age / REFUSAL_MS));
        }
        if let Some((a, b, age)) = self.nudge.filter(|_| !scene.calm) {
            pose.trade(board.grid, a, b, 0.16 * arch((NUDGE_BEATS * age / NUDGE_MS).fract()));
        }
        if let Some(picked) = self.controls.picked.filter(|_| is_loose) {
            let ((dir, reach), (dx, dy)) = (self.controls.pull, self.controls.offset);
            if cell == picked {
                (pose.at, pose.size) = ((pose.at.0 + dx, pose.at.1 + dy), 1.18);
            } else if board.grid.neighbour(picked, dir) == Some(cell) {
                pose.trade(board.grid, picked, cell, reach);
            }
        }
        pose
    }

    /// The gem in the hand comes last, to lie on top.
    pub fn drawing_order(&self, grid: Grid) -> impl Iterator<Item = usize> + use<> {
        let held = self.controls.picked;
        (0..grid.area()).filter(move |&cell| Some(cell) != held).chain(held)
    }

    pub fn draw_pick(&self, paint: &Paint, grid: Grid, scene: &Scene) {
        // Where nothing may wiggle, the pair lights up.
        for cell in self.nudge.iter().filter(|_| scene.calm).flat_map(|&(a, b, _)| [a, b]) {
            paint.round(square(point(grid.xy(cell)), 0.03), 0.2, fade(WHITE, 0.35));
        }
        if let Some(at) = self.controls.picked.map(|cell| point(grid.xy(cell))) {
            paint.round(square(at, 0.03), 0.2, fade(GOLD, 0.25));
            paint.ring(square(at, 0.05), GOLD);
        }
    }

    pub fn draw_cursor(&self, paint: &Paint, grid: Grid) {
        if self.controls.picked.is_none() {
            self.controls.cursor.draw(paint, grid);
        }
    }

    /// Points out a swap on a dimmed board. `draw` shows a cell's gem again, at full strength.
    pub fn draw_mark(
        &self,
        paint: &Paint,
        grid: Grid,
        (a, b): (usize, usize),
        scene: &Scene,
        draw: &dyn Fn(usize, Point),
    ) {
        let (corner, colour) = (|cell| point(grid.xy(cell)), scene.mark_colour());
        let ((left, top), (right, bottom)) = (corner(a), corner(b));
        [a, b].iter().for_each(|&cell| draw(cell, corner(cell)));
        paint.ring([left + 0.04, top + 0.04, right - left + 0.92, bottom - top + 0.92], colour);
        let dir = if b == a + 1 { Dir::Right } else { Dir::Down };
        for (t, dir) in [(0.62, dir), (0.38, dir.opposite())] {
            effects::arrow(paint, centre(between(corner(a), corner(b), t)), dir, 0.32, colour);
        }
        effects::sign(paint, (right + 0.84, top + 0.16), 0.42, scene);
        self.controls.picked.inspect(|&cell| paint.ring(square(corner(cell), 0.1), WHITE));
    }
}
