//! Gems on screen. The rules settle a swap at once; the view then tells it wave by wave.

use super::{
    art,
    board::{Board, Cells, Gem, MAX_CELLS, Power, holds, swap_action},
    cascade::{Blast, Wave},
    controls::Controls,
    rules::{Change, Event, Gems, Limit, SPEC},
};
use crate::{
    engine::{
        clock::{TICKS_PER_SECOND, minutes_text},
        grid::Dir,
        rules::{Action, Rules},
    },
    stage::{
        cursor,
        effects::{self, Effects},
        input::{ARROWS_AND_PICK, Handling, Input},
        motion::{Point, arch, between, centre, ease_out, point, progress, within},
        paint::{Area, GOLD, MINT, Paint, WHITE, fade, square},
        sound::{self, Sound, Wave::*, note, tone},
        view::{Cues, Facts, Game, Scene, View},
        words::{count, fill, named, word},
    },
};

pub static GAME: Game = Game {
    pace_ms: 700.0,
    suit_screen: |setup, narrow| _ = setup.set_option("size", if narrow { "8x8" } else { "16x8" }),
    ..Game::new::<Tray>(&SPEC, ARROWS_AND_PICK)
};

const RIM: f32 = 0.1;
const SWAP_MS: f32 = 120.0;
const BURST_MS: f32 = 170.0;
/// The time to fall one row. Longer falls take the square root more.
const FALL_MS: f32 = 135.0;
const BOUNCE_MS: f32 = 90.0;
const SHUFFLE_MS: f32 = 700.0;
const REFUSAL_MS: f32 = 260.0;

const SWAP: Sound = &[tone(Noise, [80, 92], 0, 100, 60)];
const MATCH: Sound = &[note(72, 0, 200), note(79, 45, 300)];
const MADE: Sound = &[note(88, 100, 140), note(95, 170, 320)];
const BLAST: Sound = &[tone(Noise, [80, 40], 0, 420, 140), tone(Soft, [48, 28], 0, 320, 100)];
const SHUFFLE: Sound = &[tone(Noise, [60, 96], 0, 480, 90)];

#[derive(Default)]
pub struct Tray {
    controls: Controls,
    /// What is still to be shown, and the board before the first of it.
    story: Vec<Event>,
    shown: Option<Board>,
    /// The time since the first event began; `None` until it has.
    age: Option<f32>,
    /// How many events predate the newest swap. They are hurried through.
    overtaken: usize,
    /// Two gems that are swapping back, and for how long they have been.
    refusal: Option<(usize, usize, f32)>,
    /// How much of the next swap the finger has already made.
    head_start: f32,
    level: u32,
    effects: Effects,
}

fn length_ms(change: &Change) -> f32 {
    match change {
        Change::Swapped(..) => SWAP_MS,
        Change::Cleared { fallen, .. } => {
            BURST_MS + fall_ms(fallen.iter().copied().max().unwrap_or(0)) + BOUNCE_MS
        }
        Change::Reshuffled => SHUFFLE_MS,
    }
}

fn fall_ms(rows: u8) -> f32 {
    FALL_MS * f32::from(rows).sqrt()
}

/// How far above its cell a gem is, `age` ms into a fall of this many rows.
fn height(rows: u8, age: f32) -> f32 {
    let falling = f32::from(rows) - (age / FALL_MS) * (age / FALL_MS);
    let bounce = 0.07 * arch(progress(age, fall_ms(rows), BOUNCE_MS));
    if rows == 0 { 0.0 } else { falling.max(bounce) }
}

impl Tray {
    /// The cells whose gem will not be the one that is shown there now.
    fn unsettled(&self) -> Cells {
        let changed = |event: &Event| match &event.change {
            Change::Swapped(a, b) => 1 << a | 1 << b,
            Change::Cleared { wave, fallen, .. } => (0..MAX_CELLS)
                .fold(wave.cleared, |cells, cell| cells | Cells::from(fallen[cell] > 0) << cell),
            Change::Reshuffled => Cells::MAX,
        };
        self.story.iter().fold(0, |cells, event| cells | changed(event))
    }

    fn refuse(&mut self, a: usize, b: usize, why: &str, cues: &mut Cues) {
        self.refusal = Some((a, b, self.head_start * REFUSAL_MS / 3.0));
        cues.play(sound::REFUSED);
        cues.say(word(why));
    }

    fn advance(&mut self, scene: &Scene, cues: &mut Cues) {
        let hurry = if self.overtaken > 0 || scene.calm { 3.0 } else { 1.0 };
        let mut elapsed = scene.elapsed * hurry;
        while let (Some(event), Some(board)) = (self.story.first(), self.shown) {
            let age = self.age.unwrap_or_else(|| {
                begin(&event.change, &board, &mut self.effects, cues);
                std::mem::take(&mut self.head_start) * SWAP_MS
            });
            self.age = Some(age + elapsed);
            elapsed += age - length_ms(&event.change);
            if elapsed < 0.0 {
                break;
            }
            (self.shown, self.age) = (Some(self.story.remove(0).board), None);
            self.overtaken = self.overtaken.saturating_sub(1);
        }
        if let Some((.., age)) = &mut self.refusal {
            *age += scene.elapsed;
        }
        self.refusal.take_if(|refusal| refusal.2 > REFUSAL_MS);
    }

    /// The gem to draw for a cell, with its corner and size.
    fn pose(&self, board: &Board, cell: usize) -> (Gem, Point, f32) {
        let corner = |cell| point(board.grid.xy(cell));
        let (mut gem, mut at, mut size) = (board.gems[cell], corner(cell), 1.0);
        let mut trade = |a: usize, b: usize, t: f32| {
            if cell == a || cell == b {
                at = between(at, corner(a + b - cell), t);
            }
        };
        if let Some((a, b, age)) = self.refusal {
            trade(a, b, 0.6 * arch(age / REFUSAL_MS));
        }
        let (picked, (dir, reach)) = (self.controls.picked, self.controls.pull);
        if let Some(picked) = picked {
            trade(picked, board.grid.neighbour(picked, dir).unwrap_or(picked), reach);
            size = if cell == picked { 1.12 } else { 1.0 };
        }
        let (Some(event), Some(age)) = (self.story.first(), self.age) else {
            return (gem, at, size);
        };
        match &event.change {
            &Change::Swapped(a, b) => trade(a, b, age / SWAP_MS),
            Change::Cleared { wave, .. } if age < BURST_MS && holds(wave.cleared, cell) => {
                let t = age / BURST_MS;
                size = (1.0 - t * t) * (1.0 + t);
                if let Some(made) = wave.made.iter().find(|made| made.0 == cell) {
                    (gem, size) = (made.1, ease_out(t) + 0.4 * arch(t));
                }
            }
            Change::Cleared { fallen, .. } if age >= BURST_MS => {
                gem = event.board.gems[cell];
                at.1 -= height(fallen[cell], age - BURST_MS);
            }
            Change::Cleared { .. } => {}
            Change::Reshuffled => {
                let middle = (board.grid.width as f32 / 2.0 - 0.5, 3.5);
                let gathered = arch(age / SHUFFLE_MS);
                gem = if age > SHUFFLE_MS / 2.0 { event.board.gems[cell] } else { gem };
                (at, size) = (between(at, middle, gathered * gathered), 1.0 - 0.7 * gathered);
            }
        }
        (gem, at, size)
    }

    fn draw_blasts(&self, board: &Board, paint: &Paint) {
        let Some(Change::Cleared { wave, .. }) = self.story.first().map(|event| &event.change)
        else {
            return;
        };
        let t = progress(self.age.unwrap_or(0.0), 0.0, 1.8 * BURST_MS);
        let (light, middle) =
            (fade(WHITE, 0.7 * (1.0 - t)), |cell| centre(point(board.grid.xy(cell))));
        // Past a handful, more beams only add glare.
        for &(cell, blast) in wave.blasts.iter().take(8) {
            let (x, y) = middle(cell);
            let beams = |ways: &[Point], width: f32| {
                for (dx, dy) in ways {
                    paint.line((x - dx, y - dy), (x + dx, y + dy), width * (1.01 - t), light);
                }
            };
            match blast {
                Blast::Square(reach) => {
                    paint.disc((x, y), (reach as f32 + 0.9) * ease_out(t), light)
                }
                Blast::Everything => paint.disc((x, y), 12.0 * ease_out(t), light),
                Blast::Cross(reach) => beams(&[(16.0, 0.0), (0.0, 8.0)], 2.0 * reach as f32 + 0.8),
                Blast::Star => beams(&[(16.0, 0.0), (0.0, 8.0), (8.0, 8.0), (8.0, -8.0)], 0.8),
                Blast::Kind(kind) => {
                    for hit in (0..board.grid.area()).filter(|&hit| board.gems[hit].kind == kind) {
                        paint.line((x, y), middle(hit), 0.09, light);
                    }
                }
            }
        }
    }
}

/// The sound and sparks with which an event starts.
fn begin(change: &Change, board: &Board, effects: &mut Effects, cues: &mut Cues) {
    let middle = (board.grid.width as f32 / 2.0, 4.0);
    match *change {
        Change::Swapped(..) => cues.play(SWAP),
        Change::Reshuffled => {
            effects.label(word("gems.reshuffled"), middle, 0.5, WHITE);
            cues.play(SHUFFLE);
        }
        Change::Cleared {
            wave: Wave { cleared, ref blasts, ref made, .. }, step, points, ..
        } => {
            let (mut heart, mut seen) = (middle, 0.0);
            for cell in (0..board.grid.area()).filter(|&cell| holds(cleared, cell)) {
                let at = centre(point(board.grid.xy(cell)));
                seen += 1.0;
                heart = between(heart, at, 1.0 / seen);
                let shards = if cleared.count_ones() > 12 { 2 } else { 5 };
                effects.burst(at, shards, 0.1, art::colour(board.gems[cell]));
            }
            heart.0 = within(heart.0, 0.9, 2.0 * middle.0 - 0.9);
            heart.1 = heart.1.max(0.9);
            effects.label(&format!("+{points}"), heart, 0.4 + 0.04 * step.min(8) as f32, WHITE);
            if step >= 3 {
                effects.label(&count("gems.cascade", step.into()), (middle.0, 1.4), 0.62, GOLD);
            }
            cues.sounds.push((MATCH, 2 * (step.min(10) as u8 - 1)));
            cues.vibrate_ms = 8;
            if !made.is_empty() {
                cues.play(MADE);
            }
            if !blasts.is_empty() {
                effects.shake((0.04, 0.07));
                cues.play(BLAST);
                cues.vibrate_ms = 30;
            }
        }
    }
}

fn name(gem: Gem) -> String {
    let letter = char::from(b'a' + gem.kind).to_string();
    let kind = named("gems.kind", &letter);
    match gem.power {
        Power::Plain => kind.into(),
        Power::Bomb => fill("gems.bomb", &[kind]),
        Power::Cross => fill("gems.cross", &[kind]),
        Power::Prism => word("gems.prism").into(),
    }
}

impl View for Tray {
    type Rules = Gems;

    fn bounds(&mut self, game: &Gems, _upright: bool) -> Area {
        [-RIM, -RIM, game.board.grid.width as f32 + 2.0 * RIM, 8.0 + 2.0 * RIM]
    }

    fn input(&mut self, game: &Gems, input: Input, _: &Handling, cues: &mut Cues) {
        let (was_picked, pulled) = (self.controls.picked, self.controls.pull.1);
        let Some((a, b)) = self.controls.feed(game.board.grid, input) else {
            if let Some(cell) = self.controls.picked.filter(|&cell| Some(cell) != was_picked) {
                cues.play(sound::TICK);
                cues.say(&fill("gems.picked", &[&name(game.board.gems[cell])]));
            }
            return;
        };
        self.head_start = pulled;
        if self.unsettled() & (1 << a | 1 << b) != 0 {
            self.refuse(a, b, "gems.moving", cues);
        } else if game.board.clone().allows(swap_action(a, b)) {
            cues.actions.push(swap_action(a, b));
        } else {
            self.refuse(a, b, "gems.no-line", cues);
        }
    }

    fn react(&mut self, game: &Gems, cues: &mut Cues) {
        let Some(first) = game.events.first() else { return };
        if let (Change::Swapped(a, b), true) = (&first.change, self.story.is_empty()) {
            self.shown.insert(first.board).gems.swap(*a, *b);
        }
        self.overtaken = self.story.len();
        self.story.extend_from_slice(&game.events);
        // Input or autoplay can outrun any picture, which then skips ahead.
        while self.overtaken > 6 {
            (self.shown, self.age) = (Some(self.story.remove(0).board), None);
            self.overtaken -= 1;
        }
        let mut gained = 0;
        for event in &game.events {
            match &event.change {
                Change::Cleared { wave, points, .. } => {
                    gained += points;
                    wave.made
                        .iter()
                        .for_each(|made| cues.say(&fill("gems.made", &[&name(made.1)])));
                }
                Change::Reshuffled => cues.say(word("gems.reshuffled")),
                Change::Swapped(..) => {}
            }
        }
        cues.say(&count("gems.scored", gained));
        let level = game.level().0;
        if game.with_levels && (1..level).contains(&self.level) {
            let at = (game.board.grid.width as f32 / 2.0, 4.0);
            self.effects.label(&count("level", level.into()), at, 0.9, MINT);
            cues.play(sound::LEVEL_UP);
        }
        self.level = level;
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, game: &Gems, paint: &Paint, scene: &Scene, cues: &mut Cues) -> bool {
        self.advance(scene, cues);
        if self.story.is_empty() {
            (self.shown, self.level) = (Some(game.board), game.level().0);
        }
        let board = self.shown.unwrap_or(game.board);
        let (grid, corner) = (board.grid, |cell| point(board.grid.xy(cell)));
        let [rim, even, odd] = if scene.dark {
            [0x3d3263, 0x1f1936, 0x272043]
        } else {
            [0xb7a8e0, 0xece6fa, 0xdfd6f4]
        };
        let cells = [0.0, 0.0, grid.width as f32, 8.0];
        paint.round(self.bounds(game, false), 0.3, rim);
        paint.clipped(cells, 0.22, &|| {
            paint.rect(cells, even);
            for cell in (0..grid.area()).filter(|cell| (cell + cell / grid.width) % 2 == 1) {
                paint.rect(square(corner(cell), 0.0), odd);
            }
            if let Some(cell) = self.controls.picked {
                paint.round(square(corner(cell), 0.03), 0.2, fade(GOLD, 0.45));
                paint.ring(square(corner(cell), 0.05), GOLD);
            }
            let shake = self.effects.offset(scene);
            for cell in 0..grid.area() {
                let (gem, (x, y), size) = self.pose(&board, cell);
                art::gem(paint, gem, (x + shake.0, y + shake.1), size);
            }
            if !scene.calm {
                self.draw_blasts(&board, paint);
            }
        });
        if self.controls.picked.is_none() {
            self.controls.cursor.draw(paint, grid);
        }
        let marked: Option<Action> =
            scene.mark.map(|mark| mark.action).filter(|_| self.story.is_empty());
        if let Some((a, b)) = marked.and_then(|action| board.swapped_cells(action)) {
            let ((left, top), (right, bottom)) = (corner(a), corner(b));
            paint.ring(
                [left + 0.04, top + 0.04, right - left + 0.92, bottom - top + 0.92],
                scene.mark_colour(),
            );
            let dir = if b == a + 1 { Dir::Right } else { Dir::Down };
            for (t, dir) in [(0.62, dir), (0.38, dir.opposite())] {
                effects::arrow(
                    paint,
                    centre(between(corner(a), corner(b), t)),
                    dir,
                    0.32,
                    scene.mark_colour(),
                );
            }
        }
        self.effects.draw(paint, scene) | !self.story.is_empty() | self.refusal.is_some()
    }

    fn facts(&self, game: &Gems) -> Facts {
        let mut facts = Facts { lagging: !self.story.is_empty(), ..Facts::default() };
        facts.cells = Some((game.board.grid, self.controls.cursor.cell));
        match (game.limit, game.left()) {
            (Limit::Ticks(_), Some(ticks)) => {
                facts.figures.push(("time", minutes_text(ticks.div_ceil(TICKS_PER_SECOND).into())));
                facts.verdict = Some("verdict.time");
            }
            (_, Some(swaps)) => {
                facts.number("swaps-left", swaps);
                facts.verdict = Some("verdict.swaps");
            }
            _ => facts.number("swaps", game.turns()),
        }
        if game.with_levels {
            let (level, cleared, needed) = game.level();
            facts.number("level", level);
            facts.figures.push(("gems", format!("{cleared}/{needed}")));
        } else {
            facts.number("gems", game.cleared);
        }
        facts.number("cascade", game.longest_cascade);
        facts
    }

    fn describe(&self, game: &Gems) -> Vec<String> {
        let grid = game.board.grid;
        let label =
            |cell| fill("cell", &[&name(game.board.gems[cell]), &cursor::place(grid, cell)]);
        (0..grid.area()).map(label).collect()
    }
}
