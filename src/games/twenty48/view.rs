//! 2048 on screen: sliding tiles, and the swipes and keys that move them.

use super::{
    art,
    rules::{Event, SPEC, Twenty48, tile_value},
};
use crate::{
    engine::{
        grid::Dir,
        rules::{Action, Rules},
    },
    stage::{
        cursor,
        effects::{self, Effects},
        input::{ARROWS, Handling, Input, Swipes},
        motion::{Point, arch, between, centre, ease_out, point, progress},
        paint::{Area, GOLD, Paint, WHITE},
        sound::{self, Sound, Wave, note, tone},
        view::{Cues, Facts, Game, Scene, View},
        words::{fill, word},
    },
};

pub static GAME: Game = Game::new::<Tiles>(&SPEC, ARROWS);

const SLIDE_MS: f32 = 100.0;
const POP_MS: f32 = 150.0;
/// How far a blocked move knocks the tray.
const NUDGE: f32 = 0.04;
/// From 128 up, a merge throws sparks.
const SPARKLING_POWER: u8 = 7;

const SLIDE: Sound = &[tone(Wave::Noise, [78, 66], 0, 90, 70)];
const MERGE: Sound = &[note(57, 60, 170), tone(Wave::Soft, [69, 69], 60, 240, 35)];
/// Merges climb a pentatonic scale as the tiles grow.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];

#[derive(Default)]
pub struct Tiles {
    events: Vec<Event>,
    age: f32,
    /// The points of the last move, and where to show them once its tiles have met.
    gain: Option<(u64, Point)>,
    swipes: Swipes,
    effects: Effects,
}

impl Tiles {
    fn draw_tiles(&self, game: &Twenty48, paint: &Paint, calm: bool) {
        let corner = |cell| point(game.grid.xy(cell));
        if self.age < SLIDE_MS && !self.events.is_empty() {
            let slid = ease_out(progress(self.age, 0.0, SLIDE_MS));
            for event in &self.events {
                if let Event::Slid { from, to, power } = *event {
                    art::tile(paint, power, between(corner(from), corner(to), slid), 1.0);
                }
            }
            return;
        }
        let popped = if calm { 1.0 } else { progress(self.age, SLIDE_MS, POP_MS) };
        for (cell, &power) in game.tiles.iter().enumerate().filter(|tile| *tile.1 > 0) {
            let size = if self.events.contains(&Event::Merged { cell, power }) {
                1.0 + 0.14 * arch(popped)
            } else if self.events.contains(&Event::Spawned { cell, power }) {
                ease_out(popped)
            } else {
                1.0
            };
            art::tile(paint, power, corner(cell), size);
        }
    }
}

impl View for Tiles {
    type Rules = Twenty48;

    fn bounds(&mut self, game: &Twenty48, _upright: bool) -> Area {
        let (margin, side) = (art::RIM + NUDGE / 2.0, game.grid.width as f32);
        [-margin, -margin, side + 2.0 * margin, side + 2.0 * margin]
    }

    fn input(&mut self, _: &Twenty48, input: Input, _: &Handling, cues: &mut Cues) {
        if let Some(dir) = input.arrow().or_else(|| self.swipes.feed(input, false)) {
            cues.actions.push(dir as Action);
        }
    }

    fn react(&mut self, game: &Twenty48, cues: &mut Cues) {
        (self.events, self.age, self.gain) = (game.events.clone(), 0.0, None);
        self.effects.drop_labels();
        cues.play(SLIDE);
        let (mut gained, mut biggest) = (0, (0, (0.0, 0.0)));
        for event in &game.events {
            match *event {
                Event::Merged { cell, power } => {
                    let at = centre(point(game.grid.xy(cell)));
                    gained += tile_value(power);
                    biggest = if power > biggest.0 { (power, at) } else { biggest };
                    if power >= SPARKLING_POWER {
                        self.effects.burst(at, usize::from(power), 0.07, GOLD);
                    }
                    cues.say(&fill("2048.merged", &[&tile_value(power).to_string()]));
                }
                Event::Spawned { cell, power } => {
                    let value = tile_value(power).to_string();
                    let place = cursor::place(game.grid, cell);
                    cues.say(&fill("2048.spawned", &[&value, &place]));
                }
                Event::Slid { .. } => {}
            }
        }
        if let (power @ 1.., (x, y)) = biggest {
            self.gain = Some((gained, (x, y - 0.18)));
            let degree = power.min(16) - 2;
            cues.sounds.push((MERGE, degree / 5 * 12 + SCALE[usize::from(degree % 5)]));
            cues.vibrate_ms = power.into();
        }
    }

    fn refused(&mut self, action: Action, cues: &mut Cues) {
        let (x, y) = point(Dir::from_number(action).unwrap_or_default().offset());
        self.effects.shake((x * NUDGE, y * NUDGE));
        cues.play(sound::REFUSED);
        cues.say(word("2048.blocked"));
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, game: &Twenty48, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        self.age += scene.elapsed;
        let side = game.grid.width as f32;
        if let Some((points, at)) = self.gain.take_if(|_| self.age >= SLIDE_MS) {
            self.effects.label(&format!("+{points}"), at, 0.055 * side, WHITE);
        }
        paint.shifted(self.effects.offset(scene), &|| {
            let tray = |paint: &Paint| art::tray(paint, game.grid, scene.dark);
            // Keeping it is worth the wait only once tiles move.
            if self.events.is_empty() {
                tray(paint)
            } else {
                paint.backdrop(&tray)
            }
            self.draw_tiles(game, paint, scene.calm);
        });
        if let Some(dir) = scene.mark.and_then(|mark| Dir::from_number(mark.action)) {
            let ((x, y), middle) = (point(dir.offset()), side / 2.0);
            // Along a gap between tiles, where it hides no number.
            let (lane, along) = (middle.floor(), middle * 0.8);
            let at = |way: f32| if way == 0.0 { lane } else { middle + way * along };
            effects::arrow(paint, (at(x), at(y)), dir, side * 0.19, scene.mark_colour());
        }
        let sliding = !self.events.is_empty() && self.age < SLIDE_MS + POP_MS;
        self.effects.draw(paint, scene) | sliding
    }

    fn facts(&self, game: &Twenty48) -> Facts {
        let mut facts = Facts::default();
        facts.number("moves", game.turns());
        facts.figures.push(("tile", tile_value(game.highest()).to_string()));
        facts.figures.push(("goal", tile_value(game.goal()).to_string()));
        let track = Some(f32::from(game.highest()) / f32::from(game.goal()));
        Facts { headline: &["tile", "goal"], track, ..facts }
    }

    fn describe(&self, game: &Twenty48) -> Vec<String> {
        game.position().split('/').map(|row| row.replace(',', ", ")).collect()
    }
}
