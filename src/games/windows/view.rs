//! Broken Windows on screen, and the taps and keys that press its windows.

use super::{
    art,
    house::{Windows, holds},
    medals,
    rules::{BrokenWindows, Event, SPEC},
};
use crate::{
    engine::{
        clock::countdown_text,
        rules::{Action, Rules},
    },
    stage::{
        cursor::{self, Cursor, cell_at},
        effects::{self, Effects, sparkle},
        input::{ARROWS_AND_PICK, Handling, Input, PICK, Touch},
        motion::{arch, centre, lerp, point, progress},
        paint::{Area, Paint, WHITE, fade, square},
        sound::{self, Sound, Wave, note, tone},
        view::{Cues, Facts, Game, Scene, View},
        words::{fill, named, word},
    },
};

pub static GAME: Game =
    Game { is_puzzle: true, pace_ms: 650.0, ..Game::new::<Front>(&SPEC, ARROWS_AND_PICK) };

const GLEAM_MS: f32 = 420.0;
/// After a win, the time for each star to land. The house goes dark meanwhile.
const STAR_MS: f32 = 340.0;
const NIGHTFALL_MS: f32 = 4.0 * STAR_MS;

const SMASH: Sound = &[
    tone(Wave::Noise, [112, 100], 0, 260, 130),
    tone(Wave::Soft, [103, 102], 30, 140, 18),
    tone(Wave::Soft, [108, 107], 100, 160, 12),
];
const MEND: Sound = &[note(76, 40, 160), note(83, 110, 280)];

#[derive(Default)]
pub struct Front {
    cursor: Cursor,
    /// The window under the mouse or a finger.
    pointed: Option<usize>,
    /// The window on which the pointer went down.
    aimed: Option<usize>,
    flipped: Windows,
    age: f32,
    effects: Effects,
}

impl Front {
    /// Returns whether it is still falling.
    fn draw_nightfall(&self, game: &BrokenWindows, paint: &Paint, scene: &Scene) -> bool {
        let stars = scene.stars.unwrap_or(game.stars());
        let age = if scene.calm || self.flipped == 0 { NIGHTFALL_MS } else { self.age };
        paint.dim(0.4 * progress(age, 0.0, NIGHTFALL_MS));
        for place in 0..3 {
            let landed = progress(age, f32::from(place + 1) * STAR_MS, STAR_MS);
            art::star(paint, game.house.grid, place, if place < stars { landed } else { 0.0 });
        }
        age < NIGHTFALL_MS
    }
}

impl View for Front {
    type Rules = BrokenWindows;

    fn bounds(&mut self, game: &BrokenWindows, _upright: bool) -> Area {
        art::bounds(game.house.grid)
    }

    fn input(&mut self, game: &BrokenWindows, input: Input, _: &Handling, cues: &mut Cues) {
        let grid = game.house.grid;
        if let Some(dir) = input.arrow() {
            self.cursor.step(grid, dir);
        }
        match input {
            Input::Press(PICK) => {
                self.cursor.shown = true;
                cues.actions.push(self.cursor.cell as Action);
            }
            Input::Pointer(touch, pointer) => {
                (self.pointed, self.cursor.shown) = (cell_at(grid, pointer.at), false);
                if touch == Touch::Down {
                    self.aimed = self.pointed;
                }
                // Sliding off a window before lifting calls the press off.
                if touch == Touch::Up
                    && let Some(cell) = self.pointed.take()
                    && self.aimed.take() == Some(cell)
                {
                    self.cursor.cell = cell;
                    cues.actions.push(cell as Action);
                }
            }
            Input::LetGo => (self.pointed, self.aimed) = (None, None),
            _ => {}
        }
    }

    fn react(&mut self, game: &BrokenWindows, cues: &mut Cues) {
        let Some(&Event::Pressed { flipped, .. }) = game.events.first() else { return };
        let (house, broken) = (&game.house, flipped & !game.house.intact);
        (self.flipped, self.age) = (flipped, 0.0);
        for cell in (0..house.grid.area()).filter(|&cell| holds(broken, cell)) {
            let at = centre(point(house.grid.xy(cell)));
            self.effects.burst(at, 8, 0.09, art::GLASS);
            self.effects.burst(at, 7, 0.07, 0xdce8ff);
        }
        if broken != 0 {
            cues.play(SMASH);
            cues.vibrate_ms = 14;
        }
        if broken != flipped {
            cues.play(MEND);
        }
        let [broke, mended, left] =
            [broken, flipped ^ broken, house.intact].map(|set| set.count_ones().to_string());
        cues.say(&fill("windows.pressed", &[&broke, &mended, &left]));
    }

    fn refused(&mut self, _: Action, cues: &mut Cues) {
        self.effects.shake((0.04, 0.0));
        cues.play(sound::REFUSED);
        cues.say(word("windows.L"));
    }

    fn jumped(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    fn draw(&mut self, game: &BrokenWindows, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        self.age += scene.elapsed;
        let (house, grid) = (&game.house, game.house.grid);
        let t = if scene.calm { 1.0 } else { progress(self.age, 0.0, GLEAM_MS) };
        let pointed = if self.cursor.shown { Some(self.cursor.cell) } else { self.pointed };
        let preview = pointed.filter(|_| !game.ended()).map_or(0, |cell| house.flips(cell));
        paint.backdrop(&|paint| art::house(paint, grid, scene.dark));
        for cell in 0..grid.area() {
            let (x, y) = point(grid.xy(cell));
            let fresh = holds(self.flipped, cell) && t < 1.0;
            let rattle = if holds(house.locked, cell) { self.effects.offset(scene).0 } else { 0.0 };
            let size = if fresh { 1.0 + 0.07 * arch(progress(t, 0.0, 0.5)) } else { 1.0 };
            art::window(paint, house.letter(cell), cell, (x + rattle, y), size);
            if fresh && holds(house.intact, cell) {
                let gleam = x + lerp(-0.2, 1.2, t);
                paint.clipped(square((x, y - 0.02), 0.17), 0.0, &|| {
                    paint.line((gleam + 0.3, y), (gleam - 0.3, y + 1.0), 0.22, fade(WHITE, 0.85));
                });
                sparkle(paint, (x + 0.78, y + 0.2), 0.26 * arch(t), WHITE);
            }
            if holds(preview, cell) {
                paint.round(square((x, y), 0.05), 0.12, fade(WHITE, 0.14));
                paint.outline(square((x, y), 0.05), 0.12, 0.03, fade(WHITE, 0.85));
            }
        }
        let nightfall = game.won() && self.draw_nightfall(game, paint, scene);
        if !game.ended() {
            self.cursor.draw(paint, grid);
        }
        if let Some(mark) = scene.mark {
            let at = point(grid.xy(mark.action.into()));
            paint.ring(square(at, 0.05), scene.mark_colour());
            effects::sign(paint, (at.0 + 0.5, at.1 + 0.5), 0.5, scene);
        }
        self.effects.draw(paint, scene) | (self.flipped != 0 && t < 1.0) | nightfall
    }

    fn facts(&self, game: &BrokenWindows) -> Facts {
        let cells = Some((game.house.grid, self.cursor.cell));
        let mut facts = Facts { cells, ..Facts::default() };
        match game.press_limit() {
            Some(limit) => facts.figures.push(("presses", format!("{}/{limit}", game.turns()))),
            None => facts.number("presses", game.turns()),
        }
        facts.figures.push(("par", game.par.map_or("–".into(), |par| par.to_string())));
        facts.number("intact", game.house.intact.count_ones());
        if let Some(ticks) = game.ticks_left() {
            facts.figures.push(("time", countdown_text(ticks)));
        }
        let timed = game.ticks_left().is_some();
        facts.headline = if timed { &["presses", "time"] } else { &["presses", "par"] };
        // The street is as bright as the share of windows that are still lit.
        let lit = game.house.intact.count_ones() as f32;
        facts.mood = lit / game.house.unlocked().count_ones().max(1) as f32;
        facts.medal_in_reach = medals::in_reach(game);
        facts
    }

    fn describe(&self, game: &BrokenWindows) -> Vec<String> {
        let house = &game.house;
        let label = |cell| {
            let letter = house.letter(cell).to_string();
            fill("cell", &[named("windows", &letter), &cursor::place(house.grid, cell)])
        };
        (0..house.grid.area()).map(label).collect()
    }
}
