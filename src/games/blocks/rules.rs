//! The rules of Blocks, classic and modern.

use super::{
    action::*,
    event::Event,
    falling::{Falling, sync_shape},
    feats,
    incoming::Incoming,
    piece::{ANTICLOCKWISE, CLOCKWISE, Shape},
    quarry::Quarry,
    scoring::Clear,
    well::{self, Colours, Spin, VISIBLE_ROWS, WIDTH, Well},
};
use crate::engine::{
    encoding::tape::{MAX_SCORE, Tape},
    game::{
        ending::{Ending, Headline},
        feat::Witness,
        grid::Grid,
        rng::Rng,
        rules::{Action, Rules},
        seat::Side,
    },
    log::clock::TICKS_PER_SECOND,
};

pub const PREVIEWS: usize = 5;
/// The longest queue of a set position. With the fullest well, it still fits in a setup.
pub(super) const MOST_PIECES: usize = 250;
/// The colour of garbage; 0 is empty and 1 to 7 are the pieces' colours.
pub const GARBAGE: u8 = 8;
/// A hard drop this soon after an automatic lock was meant for the previous piece.
pub const DROP_GUARD_TICKS: u8 = 6;

/// What a mode plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Endless,
    /// Won at this many lines; play may go on.
    Milestone(u32),
    Lines(u32),
    Ticks(u32),
    ClearGarbage,
    /// To outlast another well, with which it trades garbage.
    Outlast,
    /// To last, as garbage rises ever faster.
    Survive,
    /// Nothing: the speed stays low, or there is no gravity at all.
    Practise {
        gravity: bool,
    },
}

#[derive(Clone)]
pub struct Blocks {
    pub modern: bool,
    pub goal: Goal,
    start_level: u32,
    pub well: Well,
    pub colours: Colours,
    pub falling: Falling,
    /// The coming shapes, the next one first. Empty in classic.
    pub queue: Vec<Shape>,
    /// In a game from a set position: what is left of its own queue beyond the previews.
    pub(super) script: Option<Vec<Shape>>,
    /// The shapes left in the current bag, one bit each.
    bag: u8,
    pub held: Option<Shape>,
    pub hold_used: bool,
    /// An index into `SOFT_FACTORS`.
    pub soft_drop: u8,
    pub drop_guard: u8,
    pub lines: u32,
    /// How many pieces in a row have cleared lines.
    pub streak: u32,
    pub last_clear_difficult: bool,
    pub topped_out: bool,
    pub ticks: u32,
    pub incoming: Incoming,
    pub(super) quarry: Quarry,
    pub events: Vec<Event>,
    pieces: u32,
    pub(super) score: u64,
    pub(super) rng: Rng,
}

impl Blocks {
    /// An empty well with its first piece.
    pub(super) fn dealt(modern: bool, goal: Goal, start_level: u32, seed: u64) -> Self {
        let mut game = Self::empty(modern, goal, start_level, seed);
        game.spawn_next();
        game
    }

    /// The same before any piece is drawn.
    pub(super) fn empty(modern: bool, goal: Goal, start_level: u32, seed: u64) -> Self {
        Blocks {
            modern,
            goal,
            start_level,
            well: Well::default(),
            colours: Colours::default(),
            falling: Falling::default(),
            queue: Vec::new(),
            script: None,
            bag: 0,
            held: None,
            hold_used: false,
            soft_drop: 0,
            drop_guard: 0,
            lines: 0,
            streak: 0,
            last_clear_difficult: false,
            topped_out: false,
            ticks: 0,
            incoming: Incoming::new(seed),
            quarry: Quarry::default(),
            events: Vec::new(),
            pieces: 0,
            score: 0,
            rng: Rng::new(seed),
        }
    }

    pub fn level(&self) -> u32 {
        let is_steady = matches!(self.goal, Goal::Outlast | Goal::Survive | Goal::Practise { .. });
        if self.modern && !is_steady { self.start_level + self.lines / 10 } else { 1 }
    }

    /// What the latest action or tick scored with.
    pub(super) fn latest_clear(&self) -> Option<Clear> {
        self.events.iter().find_map(|event| match *event {
            Event::Scored { clear, .. } => Some(clear),
            _ => None,
        })
    }

    /// The well as text, with the falling piece if that is `in_play`.
    pub(super) fn drawn(&self, in_play: bool) -> String {
        let (grid, falling) = (Grid::new(WIDTH, VISIBLE_ROWS), self.falling.piece.cells());
        grid.position(&|cell, text| {
            let at = ((cell % WIDTH) as i8, (VISIBLE_ROWS - 1 - cell / WIDTH) as i8);
            text.push(match self.well.blocked(at) {
                true => 'X',
                false if in_play && falling.contains(&at) => 'o',
                false => '.',
            });
        })
    }

    /// Replaces the stack.
    pub fn set_colours(&mut self, colours: Colours) {
        self.colours = colours;
        for (row, colours) in self.well.rows.iter_mut().zip(&colours) {
            *row = colours.iter().rfold(0, |row, &colour| row << 1 | u16::from(colour != 0));
        }
    }

    pub(super) fn spawn_next(&mut self) {
        while self.modern && self.queue.len() <= PREVIEWS {
            let shape = self.draw_shape();
            self.queue.push(shape);
        }
        let shape = if self.modern { self.queue.remove(0) } else { Shape::ALL[self.rng.below(7)] };
        self.enter(self.well.spawn(shape));
    }

    fn draw_shape(&mut self) -> Shape {
        if let Some(script) = self.script.as_mut().filter(|script| !script.is_empty()) {
            return script.remove(0);
        }
        if self.bag == 0 {
            self.bag = 0x7f;
        }
        let drawn = self.rng.pick(7, &|shape| self.bag >> shape & 1 == 1).unwrap_or(0);
        self.bag &= !(1 << drawn);
        Shape::ALL[drawn]
    }

    fn hard_drop(&mut self) {
        let from = self.falling.piece;
        while self.fall(2) {}
        self.events.push(Event::Dropped { from, rows: (from.y - self.falling.piece.y) as u8 });
        self.lock();
    }

    fn hold(&mut self) {
        match self.held.replace(self.falling.piece.shape) {
            Some(shape) => self.enter(self.well.spawn(shape)),
            None => self.spawn_next(),
        }
        self.hold_used = true;
        self.events.push(Event::Held);
    }

    pub(super) fn lock(&mut self) {
        let Falling { piece, colour, .. } = self.falling;
        for (x, y) in piece.cells() {
            if let Some(row) = self.colours.get_mut(y as usize) {
                row[x as usize] = colour;
            }
        }
        self.events.push(Event::Locked { piece });
        let rows = self.well.lock(piece);
        let clear = self.score_clear(rows);
        well::remove_rows(&mut self.colours, rows);
        self.pieces += 1;
        self.hold_used = false;
        self.topped_out = well::tops_out(self.modern, piece, || self.well.height());
        match self.goal {
            Goal::Outlast => self.trade_garbage(clear),
            Goal::ClearGarbage => self.top_up_garbage(clear),
            _ => {}
        }
        if !self.ended() {
            self.spawn_next();
        }
    }

    fn score_clear(&mut self, rows: u32) -> Clear {
        let (lines, level) = (rows.count_ones(), self.level());
        let mut clear = Clear { lines, ..Clear::default() };
        if self.modern {
            clear.spin = self.falling.spin;
            if lines > 0 {
                clear.chain(self.streak, &mut self.last_clear_difficult, self.well.height() == 0);
            }
        }
        self.streak = if lines > 0 { self.streak + 1 } else { 0 };
        let each = if self.modern { clear.points() } else { 100 * u64::from(lines) };
        let points = each.saturating_mul(level.into());
        self.score = self.score.saturating_add(points).min(MAX_SCORE / 2);
        self.lines += lines;
        if points > 0 {
            self.events.push(Event::Scored { clear, points, rows, before: self.colours.into() });
        }
        if self.level() > level {
            self.events.push(Event::LevelUp);
        }
        clear
    }
}

impl Rules for Blocks {
    fn act(&mut self, action: Action) -> bool {
        self.events.clear();
        let piece = self.falling.piece;
        match action {
            LEFT | LEFT_REPEAT => self.steer(piece.moved(-1, 0), Spin::None, Event::Shifted),
            RIGHT | RIGHT_REPEAT => self.steer(piece.moved(1, 0), Spin::None, Event::Shifted),
            TURN_CW => self.turn(CLOCKWISE),
            DOWN if !self.modern => self.falling.hurry(),
            _ if !self.modern => false,
            TURN_CCW => self.turn(ANTICLOCKWISE),
            TURN_HALF => self.turn_half(),
            DOWN => self.fall(1),
            HARD_DROP if self.drop_guard == 0 => {
                self.hard_drop();
                true
            }
            HOLD if !self.hold_used => {
                self.hold();
                true
            }
            SOFT_DROP.. if usize::from(action - SOFT_DROP) < SOFT_FACTORS.len() => {
                std::mem::replace(&mut self.soft_drop, action - SOFT_DROP) != self.soft_drop
            }
            _ => false,
        }
    }

    fn tick(&mut self) {
        self.events.clear();
        self.ticks += 1;
        self.drop_guard = self.drop_guard.saturating_sub(1);
        self.sink();
        if self.goal == Goal::Survive && !self.ended() {
            self.swell();
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn won(&self) -> bool {
        match self.goal {
            Goal::Endless | Goal::Outlast | Goal::Survive | Goal::Practise { .. } => false,
            Goal::Milestone(lines) | Goal::Lines(lines) => self.lines >= lines,
            Goal::Ticks(ticks) => self.ticks >= ticks,
            Goal::ClearGarbage => self.rows_to_dig() == 0,
        }
    }

    fn ended(&self) -> bool {
        self.topped_out || (!matches!(self.goal, Goal::Milestone(_)) && self.won())
    }

    fn ending(&self) -> Ending {
        let topped_out = Ending::new(Headline::ToppedOut);
        match self.goal {
            Goal::Ticks(_) if !self.topped_out => Ending::new(Headline::OutOfTime),
            _ if !self.topped_out => Ending::new(Headline::Won),
            _ if self.won() => topped_out,
            Goal::Endless | Goal::Outlast | Goal::Survive | Goal::Practise { .. } => topped_out,
            Goal::Milestone(lines) | Goal::Lines(lines) => {
                topped_out.short_by("near.lines", (lines - self.lines).into())
            }
            Goal::Ticks(ticks) => {
                let seconds = (ticks - self.ticks).div_ceil(TICKS_PER_SECOND);
                topped_out.short_by("near.seconds", seconds.into())
            }
            Goal::ClearGarbage => topped_out.short_by("near.lines", self.rows_to_dig().into()),
        }
    }

    fn turns(&self) -> u32 {
        self.pieces
    }

    fn progress(&self) -> i64 {
        match self.goal {
            Goal::Lines(_) | Goal::Survive => self.lines.into(),
            Goal::ClearGarbage => -i64::from(self.rows_to_dig()),
            _ => self.score as i64,
        }
    }

    fn step_ticks(&self) -> u32 {
        DROP_GUARD_TICKS.into()
    }

    /// A classic piece has no hard drop, so one that is hurried falls until it locks.
    fn trial_ticks(&self) -> u32 {
        let mut game = self.clone();
        while game.falling.hurried && game.pieces == self.pieces && !game.ended() {
            game.tick();
        }
        (game.ticks - self.ticks).max(self.drop_guard.into())
    }

    fn position(&self) -> String {
        self.drawn(!self.ended())
    }

    fn sync(&mut self, tape: &mut Tape) {
        let mut colours = self.colours;
        tape.cells(colours.as_flattened_mut(), GARBAGE);
        self.set_colours(colours);
        self.falling.sync(tape);
        tape.list(&mut self.queue, PREVIEWS as u64, sync_shape);
        tape.number(&mut self.bag, 0x7f);
        let held = tape.exchange(self.held.map_or(7, |shape| shape as u64), 7);
        self.held = Shape::ALL.get(held as usize).copied();
        tape.number(&mut self.soft_drop, SOFT_FACTORS.len() as u64 - 1);
        tape.number(&mut self.drop_guard, DROP_GUARD_TICKS.into());
        for flag in [&mut self.hold_used, &mut self.last_clear_difficult, &mut self.topped_out] {
            tape.flag(flag);
        }
        for count in [&mut self.lines, &mut self.streak, &mut self.ticks, &mut self.pieces] {
            tape.count(count);
        }
        tape.number(&mut self.score, MAX_SCORE);
        self.rng.sync(tape);
        // The modes that were released without these keep their snapshots as they were.
        if self.goal == Goal::Outlast {
            self.incoming.sync(tape);
        } else if self.goal == Goal::Survive || self.quarry.is_deep() {
            self.quarry.sync(tape);
            self.incoming.holes.sync(tape);
        }
        if let Some(script) = &mut self.script {
            tape.list(script, MOST_PIECES as u64, sync_shape);
        }
        tape.require(self.ended() || self.well.fits(self.falling.piece));
    }

    fn witness(&self, show: &mut Witness) {
        let Some(clear) = self.latest_clear() else { return };
        show(&feats::FOUR, clear.lines.into());
        show(&feats::SPIN, if clear.spin == Spin::Full { clear.lines.into() } else { 0 });
        show(&feats::COMBO, self.streak.into());
        show(&feats::PERFECT, clear.perfect.into());
        show(&feats::LINES, self.lines.into());
    }

    fn conceal(&mut self, _: Side) {
        (self.rng, self.incoming.holes) = (Rng::new(0), Rng::new(0));
        self.script.iter_mut().for_each(Vec::clear);
    }
}
