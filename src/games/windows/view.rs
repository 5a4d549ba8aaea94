//! Broken Windows on screen, and the taps and keys that press its windows.

use super::{
    art,
    house::Windows,
    medals,
    pencil::Pencil,
    rules::{BrokenWindows, Event},
    shape::Shape,
};
use crate::stage::input::{ARROWS_AND_PICK, Binding};
use crate::{
    engine::{
        game::{
            grid::holds,
            rules::{Action, Rules},
        },
        log::clock::countdown_text,
    },
    stage::{
        cursor::{Cursor, cell_at},
        effects::{self, Effects, sparkle},
        input::{Handling, Input, PICK, Touch},
        motion::{arch, centre, lerp, point, progress},
        paint::{Area, Paint, WHITE, fade, square},
        sound::{self, Sound, Wave, note, tone},
        view::{Cues, Facts, Scene, View},
        words::{fill, word},
    },
};

pub(super) const BUTTONS: &[Binding] = &[
    Binding { ..ARROWS_AND_PICK[0] },
    Binding { ..ARROWS_AND_PICK[1] },
    Binding { ..ARROWS_AND_PICK[2] },
    Binding { ..ARROWS_AND_PICK[3] },
    Binding { ..ARROWS_AND_PICK[4] },
    Binding { name: "pencil", keys: "KeyX", pair: [""; 2], gamepad: &[4, 5] },
];
pub const PENCIL: u8 = PICK + 1;

const GLEAM_MS: f32 = 420.0;
/// After a win, the house goes dark.
const NIGHTFALL_MS: f32 = 1300.0;

const SMASH: Sound = &[
    tone(Wave::Noise, [112, 100], 0, 260, 130),
    tone(Wave::Soft, [103, 102], 30, 140, 18),
    tone(Wave::Soft, [108, 107], 100, 160, 12),
];
const MEND: Sound = &[note(76, 40, 160), note(83, 110, 280)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Window(usize),
    PencilSwitch,
}

#[derive(Default)]
pub struct WindowsView {
    cursor: Cursor,
    pencil: Pencil,
    /// What is under the mouse or a finger.
    pointed: Option<Target>,
    /// What the pointer went down on.
    aimed: Option<Target>,
    flipped: Windows,
    age: f32,
    effects: Effects,
}

fn press(game: &BrokenWindows, cell: usize, cues: &mut Cues) {
    // Only a ring, in a practice position. The rules refuse it too, but it is not locked.
    if holds(game.house.unlocked(), cell) && game.flips(cell) == 0 {
        cues.play(sound::REFUSED);
        cues.say(word("custom.idle"));
    } else {
        cues.actions.push(cell as Action);
    }
}

impl WindowsView {
    fn tap(&mut self, game: &BrokenWindows, target: Target, cues: &mut Cues) {
        let Target::Window(cell) = target else { return self.pencil.switch(cues) };
        self.cursor.cell = cell;
        if self.pencil.in_hand {
            self.pencil.toggle(&game.house, cell, cues);
        } else {
            press(game, cell, cues);
        }
    }

    /// The windows that the next press or tap would change.
    fn preview(&self, game: &BrokenWindows) -> Windows {
        match self.pointed {
            _ if game.ended() => 0,
            _ if self.cursor.shown => game.flips(self.cursor.cell),
            Some(Target::Window(cell)) if self.pencil.in_hand => 1 << cell & game.house.unlocked(),
            Some(Target::Window(cell)) => game.flips(cell),
            _ => 0,
        }
    }

    /// Returns whether it is still falling.
    fn draw_nightfall(&self, paint: &Paint, scene: &Scene) -> bool {
        let age = if scene.calm || self.flipped == 0 { NIGHTFALL_MS } else { self.age };
        paint.dim(0.4 * progress(age, 0.0, NIGHTFALL_MS));
        age < NIGHTFALL_MS
    }
}

impl View<BrokenWindows> for WindowsView {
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
                press(game, self.cursor.cell, cues);
            }
            Input::Press(PENCIL) => {
                match self.pointed {
                    // One hand on the mouse, and the other on the key.
                    Some(Target::Window(cell)) if !self.cursor.shown => self.cursor.cell = cell,
                    _ => self.cursor.shown = true,
                }
                self.pencil.toggle(&game.house, self.cursor.cell, cues);
            }
            Input::Pointer(touch, pointer) => {
                let switch = Pencil::is_switch(grid, &pointer).then_some(Target::PencilSwitch);
                self.pointed = cell_at(grid, pointer.at).map(Target::Window).or(switch);
                self.cursor.shown = false;
                if touch == Touch::Down {
                    self.aimed = self.pointed;
                }
                // Sliding off a window before lifting calls the press off.
                if touch == Touch::Up
                    && let Some(target) = self.pointed.take()
                    && self.aimed.take() == Some(target)
                {
                    self.tap(game, target, cues);
                }
            }
            Input::LetGo => (self.pointed, self.aimed) = (None, None),
            _ => {}
        }
    }

    fn react(&mut self, game: &BrokenWindows, cues: &mut Cues) {
        let Some(&Event::Pressed { cell, flipped }) = game.events.first() else { return };
        self.pencil.rub_out(cell);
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

    fn notes(&self) -> Vec<u8> {
        self.pencil.saved()
    }

    fn set_notes(&mut self, notes: &[u8]) {
        self.pencil.restore(notes);
    }

    fn jumped(&mut self) {
        *self = Self { cursor: self.cursor, pencil: self.pencil, ..Self::default() };
    }

    fn draw(&mut self, game: &BrokenWindows, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        self.age += scene.elapsed;
        let (house, grid) = (&game.house, game.house.grid);
        let t = if scene.calm { 1.0 } else { progress(self.age, 0.0, GLEAM_MS) };
        let preview = self.preview(game);
        paint.backdrop(&|paint| art::house(paint, grid, scene.dark));
        if game.shape != Shape::Plus {
            art::plaque(paint, grid, game.shape);
        }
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
        let nightfall = game.won() && self.draw_nightfall(paint, scene);
        if !game.ended() && !scene.is_picture {
            self.pencil.draw(paint, grid, self.pointed == Some(Target::PencilSwitch));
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
        facts.figures.insert(0, ("intact", game.house.intact.count_ones().to_string()));
        if let Some(ticks) = game.ticks_left() {
            facts.figures.push(("time", countdown_text(ticks)));
        }
        let timed = game.ticks_left().is_some();
        facts.headline = if timed { &["presses", "time"] } else { &["intact", "presses", "par"] };
        // The street is as bright as the share of windows that are still lit.
        let lit = game.house.intact.count_ones() as f32;
        facts.mood = lit / game.house.unlocked().count_ones().max(1) as f32;
        facts.medal_in_reach = medals::in_reach(game);
        facts
    }

    fn describe(&self, game: &BrokenWindows) -> Vec<String> {
        (0..game.house.grid.area()).map(|cell| self.pencil.label(&game.house, cell)).collect()
    }
}
