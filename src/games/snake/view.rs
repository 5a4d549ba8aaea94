//! One snake in its garden. The picture glides into the cell that the rules have already reached.

use super::{
    art::{self, DOT, DOTS, Dot, Picture},
    creature::{self, Coat, Creature},
    game::{Event, FULL_PHASE, Snake},
    garden::{art as garden_art, rules::Feature},
    looks::{Breed, LOOKS},
    narration,
};
use crate::{
    engine::{
        coaching::advice::Mark,
        game::{
            grid::Dir,
            rules::{Action, Rules},
        },
        log::clock::TICKS_PER_SECOND,
    },
    stage::{
        effects::{self, Effects, Grain},
        input::{Handling, Input, Swipes},
        motion::{centre, point, unit, within},
        paint::{Area, Colour, Paint},
        sound::{REFUSED, Sound, TICK, Wave, tone},
        view::{Cues, Facts, Scene, View},
        words::{count, word},
    },
};

const SPROUT_MS: f32 = 130.0;
/// The stars circle a dazed head twice, and then stand still.
const ORBIT_STEP_MS: f32 = 80.0;
const DAZE_MS: f32 = 16.0 * ORBIT_STEP_MS;
/// The dots by which a crash knocks the head back.
const RECOIL: i32 = 2;

const TURN: Sound = &[tone(Wave::Chip, [64, 64], 0, 30, 7)];
const EAT: Sound =
    &[tone(Wave::Chip, [72, 72], 0, 70, 16), tone(Wave::Chip, [79, 79], 60, 130, 16)];
const CRASH: Sound =
    &[tone(Wave::Noise, [72, 40], 0, 300, 130), tone(Wave::Chip, [48, 30], 0, 260, 20)];
const UNLOCK: Sound = &[
    tone(Wave::Chip, [84, 84], 0, 50, 12),
    tone(Wave::Chip, [91, 91], 50, 50, 12),
    tone(Wave::Chip, [96, 96], 100, 180, 12),
];
const WARP: Sound = &[tone(Wave::Soft, [60, 88], 0, 180, 45)];
const GLIDE: Sound = &[tone(Wave::Noise, [70, 96], 0, 110, 30)];
const PLUM: Sound =
    &[tone(Wave::Soft, [72, 72], 0, 320, 60), tone(Wave::Chip, [84, 84], 0, 90, 10)];
const HOME: Sound =
    &[tone(Wave::Soft, [67, 67], 200, 120, 50), tone(Wave::Soft, [72, 72], 320, 260, 50)];
const ROT: Sound = &[tone(Wave::Chip, [58, 36], 0, 420, 18)];
/// A pear's last steps are counted out.
const COUNTDOWN: u32 = 5;

#[derive(Default)]
pub struct SnakeView {
    swipes: Swipes,
    /// Whether the last step is still being shown, and the cell that the tail left in it.
    gliding: bool,
    vacated: Option<usize>,
    /// The part of that step that this frame has yet to show.
    behind: f32,
    /// The food of that step, which shows until the mouth is over it.
    meal: Option<usize>,
    /// The food that was there before that step, and so does not sprout.
    known_food: Vec<u16>,
    /// Which segments bulge with food.
    bulges: Vec<usize>,
    /// The time left for new food to grow, and for the stars of a crash to circle.
    sprouting: f32,
    reeling: f32,
    effects: Effects,
}

impl SnakeView {
    /// The key under the head bursts, and so does each of its gates.
    fn open_gates(&mut self, game: &Snake) {
        let Some(plot) = &game.plot else { return };
        let Feature::Key(lock) = plot.squares[game.head()].feature else { return };
        for (cell, square) in plot.squares.iter().enumerate() {
            if cell == game.head() || square.feature == Feature::Gate(lock) {
                let at = centre(point(game.grid.xy(cell)));
                self.effects.spray(Grain::Dot, at, 12, DOT, garden_art::lock_colour(lock));
            }
        }
    }

    /// Moves on by a frame. The parts of the picture follow, from the ground up.
    pub(super) fn advance(&mut self, game: &Snake, scene: &Scene) {
        self.behind = match scene.between_ticks.filter(|_| self.gliding && !game.ended()) {
            Some(part) => {
                1.0 - unit((game.phase as f32 + part * game.speed() as f32) / FULL_PHASE as f32)
            }
            None if game.crashed => RECOIL as f32 * DOT,
            None => 0.0,
        };
        for left in [&mut self.sprouting, &mut self.reeling] {
            *left = if scene.calm { 0.0 } else { (*left - scene.elapsed).max(0.0) };
        }
        if !self.is_sprouting() {
            self.known_food.clone_from(&game.food);
        }
    }

    /// Whether food is growing in place of what this snake ate.
    pub(super) fn is_sprouting(&self) -> bool {
        self.sprouting > 0.0
    }

    /// Draws the head this part of a step short of its cell, in this frame.
    pub(super) fn hold_back(&mut self, part: f32) {
        self.behind = part;
    }

    /// The snake, over what it has yet to swallow. Returns where its head is drawn.
    pub(super) fn draw_snake(
        &self,
        game: &Snake,
        coat: &Coat,
        food: Picture,
        paint: &Paint,
        scene: &Scene,
    ) -> Dot {
        let behind = (self.behind * DOTS as f32) as i32;
        let meal = self.meal.filter(|_| behind >= DOTS / 2 && !game.crashed);
        if let Some(plot) = &game.plot {
            let unswallowed = meal.map_or(0, |cell| plot.squares[cell].thing);
            garden_art::things(paint, plot, game.taken & !unswallowed, game.turns());
        } else if let Some(at) = meal.map(|cell| art::corner(game.grid, cell)) {
            match game.portals {
                true => art::portal(paint, at, 0),
                false => art::stamp(paint, food, at),
            }
        }
        let (x, y) = self.effects.offset(scene);
        let creature = Creature { game, coat, behind, vacated: self.vacated, bulges: &self.bulges };
        let shake = ((x / DOT).round() * DOT, (y / DOT).round() * DOT);
        paint.shifted(shake, &|| creature.draw(paint, scene.dark));
        creature.head()
    }

    /// Stars, the coach's mark and crumbs. Returns whether anything is still moving.
    pub(super) fn draw_overlay(&mut self, game: &Snake, paint: &Paint, scene: &Scene) -> bool {
        if game.crashed {
            let step = ((DAZE_MS - self.reeling) / ORBIT_STEP_MS) as usize;
            creature::draw_stars(paint, art::corner(game.grid, game.head()), step);
        }
        scene.mark.iter().for_each(|mark| draw_mark(game, mark, paint, scene.mark_colour()));
        let glides = self.behind > 0.0 && !game.crashed;
        self.effects.draw(paint, scene) | glides | (self.sprouting + self.reeling > 0.0)
    }

    pub(super) fn draw_food(&self, game: &Snake, food: Picture, paint: &Paint) {
        for (place, &cell) in game.food.iter().enumerate() {
            let at = art::corner(game.grid, cell.into());
            if self.is_sprouting() && !self.known_food.contains(&cell) {
                art::stamp(paint, art::BLOSSOM, at);
            } else if game.portals {
                art::portal(paint, at, place / 2);
            } else {
                art::stamp(paint, food, at);
            }
        }
    }
}

fn draw_mark(game: &Snake, mark: &Mark, paint: &Paint, colour: Colour) {
    let (side, corner) = (game.grid.width as f32, |cell| art::corner(game.grid, cell));
    // A dot would hide the number on a plum or a pear.
    let is_bare = |cell: &&u16| game.plot.is_none() || !game.food.contains(cell);
    for (x, y) in mark.cells.iter().skip(1).filter(is_bare).map(|&it| corner(it.into())) {
        art::fill(paint, (x + 2, y + 2), 4, 4, 0x0b3d2e);
        art::fill(paint, (x + 3, y + 3), 2, 2, colour);
    }
    let dir = Dir::from_number(mark.action).unwrap_or_default();
    // On a big board a cell is too small for an arrow, and at an edge it would be cut off.
    let length = (side / 11.0).max(1.1);
    let ((x, y), (dx, dy)) = (centre(point(game.grid.xy(game.head()))), point(dir.offset()));
    let inside =
        |at, way| within(at + way * (0.6 + length / 2.0), length / 3.0, side - length / 3.0);
    effects::arrow(paint, (inside(x, dx), inside(y, dy)), dir, length, colour);
}

impl View<Snake> for SnakeView {
    fn bounds(&mut self, game: &Snake, _upright: bool) -> Area {
        art::bounds(game.grid)
    }

    fn input(&mut self, _: &Snake, input: Input, _: &Handling, cues: &mut Cues) {
        if let Some(dir) = input.arrow().or_else(|| self.swipes.feed(input, true)) {
            cues.actions.push(dir as Action);
        }
    }

    fn react(&mut self, game: &Snake, cues: &mut Cues) {
        cues.repaint |= !game.events.is_empty();
        let middle = |cell| centre(point(game.grid.xy(cell)));
        let feature = |cell: usize| game.plot.as_ref().map(|plot| plot.squares[cell].feature);
        for event in &game.events {
            match *event {
                Event::Turned => cues.play(TURN),
                Event::Moved { vacated } => {
                    (self.gliding, self.vacated, self.meal) = (true, vacated, None);
                    self.bulges.iter_mut().for_each(|index| *index += 1);
                    self.bulges.retain(|&index| index + 1 < game.body.len());
                    if matches!(feature(game.head()), Some(Feature::OneWay(_))) {
                        cues.play(GLIDE);
                    }
                    if let Some(left @ 1..=COUNTDOWN) = game.time_left() {
                        cues.play(TICK);
                        cues.say(&count("garden.hurry", left.into()));
                    }
                }
                Event::Ate { cell } => {
                    let colour = if game.portals { art::PORTAL } else { art::APPLE };
                    let at = middle(cell);
                    self.effects.spray(Grain::Dot, at, 8, DOT, colour);
                    self.effects.spray(Grain::Dot, at, 4, DOT, art::CREAM);
                    self.bulges.push(0);
                    (self.meal, self.sprouting) = (Some(cell), SPROUT_MS);
                    cues.sounds.push(match feature(cell) {
                        // Plums climb a scale.
                        Some(Feature::Numbered(number)) => (PLUM, number * 2),
                        _ => (EAT, (game.eaten % 5 * 2) as u8),
                    });
                    match game.plot.as_ref().map(|plot| plot.fruit & !game.taken) {
                        Some(0) if !game.won() => {
                            cues.play(HOME);
                            cues.say(word("garden.home"));
                        }
                        Some(left) => cues.say(&count("garden.left", left.count_ones().into())),
                        None => cues.say(&count("snake.ate", game.length() as u64)),
                    }
                    cues.vibrate_ms = 10;
                }
                Event::Crashed => {
                    let (x, y) = point(game.heading.offset());
                    self.effects.shake((x * 0.2, y * 0.2));
                    self.effects.spray(Grain::Dot, middle(game.head()), 14, DOT, art::CREAM);
                    self.reeling = DAZE_MS;
                    cues.play(CRASH);
                    cues.vibrate_ms = 60;
                }
                Event::Stopped { shed } => {
                    (self.gliding, self.vacated) = (false, None);
                    if let Some(&tail) = game.body.last().filter(|_| shed) {
                        self.effects.spray(Grain::Dot, middle(tail.into()), 14, DOT, art::SKIN);
                    }
                    cues.play(REFUSED);
                    cues.say(word("snake.stopped"));
                    cues.vibrate_ms = 20;
                }
                Event::Warped => {
                    self.effects.spray(Grain::Dot, middle(game.head()), 8, DOT, art::PORTAL);
                    cues.play(WARP);
                    cues.say(&narration::head(game));
                }
                Event::Unlocked => {
                    self.open_gates(game);
                    cues.play(UNLOCK);
                    cues.say(word("garden.unlocked"));
                }
                Event::Rotted => cues.play(ROT),
            }
        }
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, game: &Snake, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        self.advance(game, scene);
        paint.backdrop(&|paint| {
            art::ground(paint, game, scene.dark);
            game.plot.iter().for_each(|plot| garden_art::ground(paint, plot, scene.dark));
        });
        let Breed { coat, food } = LOOKS.of(paint);
        self.draw_snake(game, coat, food, paint, scene);
        if game.plot.is_none() {
            self.draw_food(game, food, paint);
        }
        self.draw_overlay(game, paint, scene)
    }

    fn facts(&self, game: &Snake) -> Facts {
        let mut facts = Facts::default();
        facts.number("length", game.length() as u32);
        facts.number("steps", game.turns());
        let tenths = game.speed() * 10 * TICKS_PER_SECOND / FULL_PHASE;
        facts.figures.push(("speed", format!("{}.{}", tenths / 10, tenths % 10)));
        let headline = if game.rushes { &["length", "speed"][..] } else { &["length"] };
        let mut facts = Facts { headline, mood: art::span(game.grid) as f32, ..facts };
        if let Some(plot) = &game.plot {
            facts.figures.insert(0, ("fruit", (plot.fruit & !game.taken).count_ones().to_string()));
            facts.number("par", plot.par);
            facts.headline = &["fruit", "steps", "par"];
        }
        facts
    }

    fn describe(&self, game: &Snake) -> Vec<String> {
        narration::describe(game)
    }
}
