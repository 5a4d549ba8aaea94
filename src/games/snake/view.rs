//! Snake on screen. The picture glides into the cell that the rules have already reached.

use super::{
    art,
    rules::{Event, FULL_PHASE, SPEC, Snake, Tile},
};
use crate::{
    engine::{
        clock::TICKS_PER_SECOND,
        grid::Dir,
        rules::{Action, Rules},
    },
    stage::{
        cursor,
        effects::{self, Effects},
        input::{ARROWS, Handling, Input, Swipes},
        motion::{Point, arch, centre, ease_out, point, progress, unit, within},
        paint::{Area, Colour, Paint, fade, square},
        sound::{Sound, Wave, tone},
        view::{Cues, Facts, Game, Scene, View},
        words::{count, fill, word},
    },
};

pub static GAME: Game = Game { has_pad: true, ..Game::new::<Garden>(&SPEC, ARROWS) };

const SPROUT_MS: f32 = 220.0;
/// How far the body is drawn in from its cells' edges.
const WAIST: f32 = 0.16;
/// One dot of the pixel art.
const DOT: f32 = 0.1;

const TURN: Sound = &[tone(Wave::Chip, [64, 64], 0, 30, 7)];
const EAT: Sound =
    &[tone(Wave::Chip, [72, 72], 0, 70, 16), tone(Wave::Chip, [79, 79], 60, 130, 16)];
const CRASH: Sound =
    &[tone(Wave::Noise, [72, 40], 0, 300, 130), tone(Wave::Chip, [48, 30], 0, 260, 20)];

#[derive(Default)]
pub struct Garden {
    swipes: Swipes,
    /// Whether the last step is still being shown, and the cell that the tail left in it.
    gliding: bool,
    vacated: Option<usize>,
    /// Which segments bulge with food.
    bulges: Vec<usize>,
    /// The time since the food appeared, while it is still growing.
    sprouting: Option<f32>,
    effects: Effects,
}

/// The way from one cell to the next, unless a portal lies between them.
fn way(game: &Snake, from: usize, to: usize) -> Option<Point> {
    let dir = Dir::ALL.iter().find(|&&dir| game.next_cell(from, dir) == Some(to))?;
    Some(point(dir.offset()))
}

fn along((x, y): Point, (dx, dy): Point, length: f32) -> Point {
    (x + dx * length, y + dy * length)
}

/// A length of body that covers the cells at both ends.
fn limb(paint: &Paint, a: Point, b: Point, inset: f32, colour: Colour) {
    let [x, y, side, _] = square((a.0.min(b.0), a.1.min(b.1)), inset);
    paint.rect([x, y, side + (a.0 - b.0).abs(), side + (a.1 - b.1).abs()], colour);
}

impl Garden {
    /// `behind` is how much of the last step is yet to be shown.
    fn draw_snake(&self, game: &Snake, paint: &Paint, behind: f32, dark: bool) {
        let corner = |cell| point(game.grid.xy(cell));
        // Each segment's number and place, and the two ends of each straight length of body.
        let (mut segments, mut limbs) = (Vec::new(), Vec::<(Point, Point)>::new());
        for (index, &cell) in game.body.iter().enumerate().rev() {
            let next = game.body.get(index + 1).map(|&next| usize::from(next));
            let (from, to) = (next.or(self.vacated).unwrap_or(cell.into()), usize::from(cell));
            let step = way(game, from, to).unwrap_or_default();
            // A step across the edge of a wrapping board shows on both sides.
            let (arrival, departure) = (corner(to), along(corner(from), step, 1.0));
            let crosses = step != (0.0, 0.0) && arrival != departure;
            for &end in &[arrival, departure][..1 + usize::from(crosses)] {
                let at = along(end, step, -behind);
                let back = if next.is_some() { along(end, step, -1.0) } else { at };
                let front = if index == 0 { at } else { end };
                segments.push((index, at));
                match limbs.last_mut() {
                    Some((from, to)) if *to == back && (from.0 == front.0 || from.1 == front.1) => {
                        *to = front
                    }
                    _ => limbs.push((back, front)),
                }
            }
        }
        let [skin, scale] = art::body_colours(dark);
        for (inset, colour) in [(WAIST - DOT, art::INK), (WAIST, skin)] {
            for &(back, front) in &limbs {
                limb(paint, back, front, inset, colour);
            }
            for &(_, at) in segments.iter().filter(|segment| self.bulges.contains(&segment.0)) {
                limb(paint, at, at, inset - 1.5 * DOT, colour);
            }
        }
        let looking = game.queued.first().copied().unwrap_or(game.heading);
        for &(index, at) in &segments {
            match index {
                0 => art::head(paint, at, looking),
                _ => paint.rect(square(at, if index % 2 == 0 { 0.32 } else { 0.4 }), scale),
            }
        }
    }
}

impl View for Garden {
    type Rules = Snake;

    fn bounds(&mut self, game: &Snake, _upright: bool) -> Area {
        let (rim, side) = (art::rim(game), game.grid.width as f32);
        [-rim, -rim, side + 2.0 * rim, side + 2.0 * rim]
    }

    fn input(&mut self, _: &Snake, input: Input, _: &Handling, cues: &mut Cues) {
        if let Some(dir) = input.arrow().or_else(|| self.swipes.feed(input, true)) {
            cues.actions.push(dir as Action);
        }
    }

    fn react(&mut self, game: &Snake, cues: &mut Cues) {
        cues.repaint |= !game.events.is_empty();
        for event in &game.events {
            match *event {
                Event::Turned => cues.play(TURN),
                Event::Moved { vacated } => {
                    (self.gliding, self.vacated) = (true, vacated);
                    self.bulges.iter_mut().for_each(|index| *index += 1);
                    self.bulges.retain(|&index| index + 1 < game.body.len());
                }
                Event::Ate { cell } => {
                    let colour = if game.portals { art::PORTAL } else { art::APPLE };
                    self.effects.burst(centre(point(game.grid.xy(cell))), 8, 0.17, colour);
                    self.bulges.push(1);
                    self.sprouting = Some(0.0);
                    cues.sounds.push((EAT, (game.score() % 5 * 2) as u8));
                    cues.say(&count("snake.ate", game.length() as u64));
                    cues.vibrate_ms = 10;
                }
                Event::Crashed => {
                    let (x, y) = point(game.heading.offset());
                    self.effects.shake((x * 0.2, y * 0.2));
                    self.effects.burst(
                        centre(point(game.grid.xy(game.head()))),
                        14,
                        0.2,
                        art::HEAD,
                    );
                    cues.play(CRASH);
                    cues.vibrate_ms = 60;
                }
            }
        }
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, game: &Snake, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        let (side, corner) = (game.grid.width as f32, |cell| point(game.grid.xy(cell)));
        let behind = match scene.between_ticks.filter(|_| self.gliding && !game.ended()) {
            Some(part) => {
                1.0 - unit((game.phase as f32 + part * game.speed() as f32) / FULL_PHASE as f32)
            }
            None => 0.0,
        };
        self.sprouting =
            self.sprouting.map(|age| age + scene.elapsed).filter(|&age| age < SPROUT_MS);
        let grown = progress(self.sprouting.unwrap_or(SPROUT_MS), 0.0, SPROUT_MS);
        paint.backdrop(&|paint| art::ground(paint, game, scene.dark));
        paint.clipped([0.0, 0.0, side, side], 0.0, &|| {
            paint.shifted(self.effects.offset(scene), &|| {
                for &cell in &game.food {
                    art::food(
                        paint,
                        game,
                        corner(cell.into()),
                        ease_out(grown) + 0.4 * arch(grown),
                    );
                }
                self.draw_snake(game, paint, behind, scene.dark);
            });
        });
        let (head, heading) = (corner(game.head()), point(game.heading.offset()));
        if game.crashed {
            let ahead = game.next_cell(game.head(), game.heading).map(corner);
            art::crash(paint, ahead.unwrap_or(along(head, heading, 0.45)));
        }
        if let Some(mark) = scene.mark {
            for &cell in mark.cells.iter().skip(1) {
                paint.rect(square(corner(cell.into()), 0.28), fade(0x0b3d2e, 0.7));
                paint.rect(square(corner(cell.into()), 0.35), scene.mark_colour());
            }
            let dir = Dir::from_number(mark.action).unwrap_or_default();
            // On a big board a cell is too small for an arrow, and at an edge it would be cut off.
            let length = (side / 11.0).max(1.1);
            let (x, y) = centre(along(head, point(dir.offset()), 0.4 + length / 2.0));
            let inside = |at| within(at, length / 3.0, side - length / 3.0);
            effects::arrow(paint, (inside(x), inside(y)), dir, length, scene.mark_colour());
        }
        self.effects.draw(paint, scene) | self.sprouting.is_some() | (behind > 0.0)
    }

    fn facts(&self, game: &Snake) -> Facts {
        let mut facts = Facts::default();
        facts.number("length", game.length() as u32);
        facts.number("steps", game.turns());
        let tenths = game.speed() * 10 * TICKS_PER_SECOND / FULL_PHASE;
        facts.figures.push(("speed", format!("{}.{}", tenths / 10, tenths % 10)));
        Facts { headline: &["length"], ..facts }
    }

    fn describe(&self, game: &Snake) -> Vec<String> {
        let place = |cell| cursor::place(game.grid, cell);
        let mut lines = vec![fill("snake.head", &[&place(game.head()), word(game.heading.word())])];
        lines.extend(game.food.iter().map(|&cell| fill("snake.food", &[&place(cell.into())])));
        for dir in Dir::ALL {
            let next = |&cell: &usize| game.next_cell(cell, dir);
            let ray = std::iter::successors(next(&game.head()), next).take(game.grid.width);
            let free = ray.take_while(|&cell| game.tiles[cell] == Tile::Free).count();
            lines.push(fill("snake.room", &[word(dir.word()), &(free as u64).to_string()]));
        }
        lines
    }
}
