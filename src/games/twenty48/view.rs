//! 2048 on screen: sliding tiles, and the swipes and keys that move them.

use super::{
    art,
    rules::{Event, Power, Twenty48, tile_value},
};
use crate::{
    engine::game::{
        grid::Dir,
        rules::{Action, Rules},
    },
    stage::{
        cursor,
        effects::{self, Effects, Grain},
        input::{Handling, Input, Swipes},
        motion::{arch, between, centre, ease_out, overshoot, point, progress, unit, within},
        paint::{Area, GOLD, Paint, WHITE},
        sound::{self, Sound, Wave, note, tone},
        view::{Cues, Facts, Scene, View},
        words::{fill, word},
    },
};

const SLIDE_MS: f32 = 100.0;
const POP_MS: f32 = 170.0;
const CROWN_MS: f32 = 700.0;
/// How far a blocked move knocks the tiles.
const NUDGE: f32 = 0.04;
/// From 64 up, a merge throws sparks, and a new top tile is announced.
const GRAND_POWER: Power = 6;

const SLIDE: Sound = &[tone(Wave::Noise, [78, 66], 0, 90, 70)];
const MERGE: Sound = &[note(57, 60, 170), tone(Wave::Soft, [69, 69], 60, 240, 35)];
const CROWN: Sound = &[note(76, 160, 160), note(81, 240, 160), note(88, 320, 480)];
/// Merges climb a pentatonic scale as the tiles grow.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];

/// The biggest merge of a move.
#[derive(Clone, Copy)]
struct Feat {
    cell: usize,
    power: Power,
    /// Whether the board had no tile as big.
    is_top: bool,
}

#[derive(Default)]
pub struct Twenty48View {
    events: Vec<Event>,
    age: f32,
    feat: Option<Feat>,
    /// The points of the last move, until its tiles have met.
    gain: Option<u64>,
    swipes: Swipes,
    effects: Effects,
}

impl Twenty48View {
    fn celebrate(&mut self, game: &Twenty48, Feat { cell, power, is_top }: Feat, points: u64) {
        let (at @ (x, y), side) = (centre(point(game.grid.xy(cell))), game.grid.width as f32);
        // Clear of the tile's number. Above the top row there is no room to rise.
        let edge = if y < 1.0 { y + 0.55 } else { y - 0.32 };
        self.effects.label(&format!("+{points}"), (x, edge), 0.06 * side, WHITE);
        if power >= GRAND_POWER {
            self.effects.spray(Grain::Spark, at, power.into(), 0.05, GOLD);
        }
        if is_top {
            self.effects.ripple(at, 0.7 + 0.1 * f32::from(power), GOLD);
        }
        if is_top && power >= GRAND_POWER {
            let beside = if y < side / 2.0 { y + 0.95 } else { y - 0.75 };
            let over = (within(x, 0.3 * side, 0.7 * side), beside);
            self.effects.label(word("2048.top"), over, 0.07 * side, GOLD);
            self.effects.spray(Grain::Spark, at, 12, 0.07, WHITE);
        }
    }

    /// The cell of a new top tile and how far its moment has come, while that lasts.
    fn crowning(&self, calm: bool) -> Option<(usize, f32)> {
        let t = progress(self.age, SLIDE_MS, CROWN_MS);
        self.feat.filter(|feat| feat.is_top && t < 1.0 && !calm).map(|feat| (feat.cell, t))
    }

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
                1.0 + 0.16 * arch(popped)
            } else if self.events.contains(&Event::Spawned { cell, power }) {
                overshoot(popped)
            } else {
                1.0
            };
            art::tile(paint, power, corner(cell), size);
        }
        if let Some((cell, t)) = self.crowning(calm) {
            art::rays(paint, centre(corner(cell)), t);
            art::tile(paint, game.tiles[cell], corner(cell), 1.0 + 0.22 * arch(ease_out(t)));
        }
    }
}

impl View<Twenty48> for Twenty48View {
    fn bounds(&mut self, game: &Twenty48, _upright: bool) -> Area {
        art::bounds(game.grid)
    }

    fn input(&mut self, _: &Twenty48, input: Input, _: &Handling, cues: &mut Cues) {
        if let Some(dir) = input.arrow().or_else(|| self.swipes.feed(input, false)) {
            cues.actions.push(dir as Action);
        }
    }

    fn react(&mut self, game: &Twenty48, cues: &mut Cues) {
        (self.events, self.age, self.feat) = (game.events.clone(), 0.0, None);
        self.effects.drop_labels();
        cues.play(SLIDE);
        let (mut gained, mut old_top, mut biggest) = (0, 0, (0, 0));
        for event in &game.events {
            match *event {
                Event::Merged { cell, power } => {
                    gained += tile_value(power);
                    biggest = biggest.max((power, cell));
                    cues.say(&fill("2048.merged", &[&tile_value(power).to_string()]));
                }
                Event::Spawned { cell, power } => {
                    let value = tile_value(power).to_string();
                    let place = cursor::place(game.grid, cell);
                    cues.say(&fill("2048.spawned", &[&value, &place]));
                }
                Event::Slid { power, .. } => old_top = old_top.max(power),
            }
        }
        self.gain = Some(gained);
        if let (power @ 1.., cell) = biggest {
            self.feat = Some(Feat { cell, power, is_top: power > old_top });
            if power > old_top && power >= GRAND_POWER {
                cues.play(CROWN);
            }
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
        if let (Some(points), Some(feat)) = (self.gain.take_if(|_| self.age >= SLIDE_MS), self.feat)
        {
            self.celebrate(game, feat, points);
        }
        paint.backdrop(&|paint| art::tray(paint, game.grid, scene.dark));
        paint.shifted(self.effects.offset(scene), &|| self.draw_tiles(game, paint, scene.calm));
        if game.ended() {
            // The lamp goes down on a tray that is stuck.
            let settled =
                if self.events.is_empty() { 1.0 } else { progress(self.age, SLIDE_MS, POP_MS) };
            paint.dim(0.3 * settled);
        }
        if let Some(dir) = scene.mark.and_then(|mark| Dir::from_number(mark.action)) {
            // Where four tiles meet, a little above the middle of the gap, there is no number.
            let ((dx, dy), last) = (dir.offset(), game.grid.width as i32 - 1);
            for lane in 1..=last {
                let (x, y) = point([dx, dy].map(|way| [1, lane, last][(way + 1) as usize]).into());
                effects::arrow(paint, (x, y - 0.07), dir, 0.56, scene.mark_colour());
            }
        }
        let sliding = !self.events.is_empty() && self.age < SLIDE_MS + POP_MS;
        self.effects.draw(paint, scene) | sliding | self.crowning(scene.calm).is_some()
    }

    fn facts(&self, game: &Twenty48) -> Facts {
        let mut facts = Facts::default();
        facts.number("moves", game.turns());
        facts.figures.push(("tile", tile_value(game.highest()).to_string()));
        facts.figures.push(("goal", tile_value(game.goal()).to_string()));
        // By doublings, or half the way would lie in the last merge.
        let track_steps = game.goal() - 1;
        let track = Some(unit((f32::from(game.highest()) - 1.0) / f32::from(track_steps)));
        let headline = if game.highest() < game.goal() { &["goal"] } else { &["tile"] };
        Facts { headline, track, track_steps, ..facts }
    }

    fn describe(&self, game: &Twenty48) -> Vec<String> {
        game.position().split('/').map(|row| row.replace(',', ", ")).collect()
    }
}
