//! Blocks on screen.

use super::{
    action::HOLD,
    art::{self, corner},
    coach::finesse::Finesse,
    controls::Controls,
    event::Event,
    figures,
    piece::Piece,
    position::Position,
    rules::{Blocks, GARBAGE, Goal},
    scoring::Clear,
    well::{Colours, ROWS, Spin, VISIBLE_ROWS, WIDTH},
};
use crate::{
    engine::{game::rules::Rules, log::gauge::Gauge},
    stage::{
        effects::{self, Effects},
        input::{Handling, Input},
        motion::{centre, ease_out, progress, unit, within},
        paint::{Area, BLACK, Colour, GOLD, MINT, Paint, WHITE, fade, shade, square},
        skin::Skin,
        sound::{self, Sound, Wave, note, tone},
        view::{Cues, Facts, Scene, View},
        words::{count, fill, named, word},
    },
};

const SPIN_COLOUR: Colour = 0xc5a9ff;
const FLASH_MS: f32 = 200.0;
const SWEEP_MS: f32 = 170.0;
const SINK_MS: f32 = 90.0;
/// After a top-out the lamps go out from the floor up, a row in this time.
const OUTAGE_MS: f32 = 25.0;

const SHIFT: Sound = &[tone(Wave::Soft, [76, 74], 0, 30, 28)];
const TURN: Sound = &[tone(Wave::Bell, [74, 81], 0, 55, 35)];
const FALL: Sound = &[tone(Wave::Soft, [57, 55], 0, 30, 16)];
const SWAP: Sound = &[tone(Wave::Soft, [64, 76], 0, 110, 40)];
const DROP: Sound = &[tone(Wave::Noise, [90, 55], 0, 110, 90)];
const LOCK: Sound = &[tone(Wave::Soft, [52, 38], 0, 120, 90)];
const RISE: Sound =
    &[tone(Wave::Noise, [45, 62], 0, 180, 90), tone(Wave::Soft, [36, 43], 0, 180, 90)];
/// A clear plays as much of this as it has lines, plus one.
const CLEAR: Sound = &[
    note(67, 0, 180),
    note(71, 50, 220),
    note(74, 100, 260),
    note(79, 150, 300),
    note(86, 200, 520),
];

#[derive(Default)]
pub struct BlocksView {
    controls: Controls,
    upright: bool,
    /// As last drawn.
    skin: Skin,
    /// The rows that have come up since the marked move was found.
    mark_lift: u32,
    /// What the last lock left to show, and the time since.
    locked: Option<Piece>,
    trail: Option<(Piece, u8, u8)>,
    cleared: Option<(u32, Box<Colours>)>,
    age: f32,
    effects: Effects,
}

impl BlocksView {
    /// For a new well under the same hands.
    pub(super) fn forget_motion(&mut self) {
        (self.locked, self.trail, self.cleared, self.effects) = Default::default();
    }

    /// Shows a word in the well, and says it.
    pub(super) fn announce(&mut self, text: &str, colour: Colour, cues: &mut Cues) {
        self.effects.drop_labels();
        self.effects.label(text, (WIDTH as f32 / 2.0, 5.0), 0.95, colour);
        cues.say(text);
    }

    fn celebrate(&mut self, clear: Clear, gain: u64, rows: u32, cues: &mut Cues) {
        let mut names = Vec::new();
        if clear.back_to_back {
            names.push((word("blocks.back-to-back").into(), 0.6, GOLD));
        }
        if clear.spin != Spin::None {
            let name = if clear.spin == Spin::Mini { "blocks.mini" } else { "blocks.spin" };
            names.push((word(name).into(), 0.95, SPIN_COLOUR));
        }
        if clear.lines > 0 {
            let name = named("blocks.lines", &u64::from(clear.lines).to_string()).into();
            let colour = if clear.lines == 4 { GOLD } else { WHITE };
            names.push((name, 0.6 + 0.25 * clear.lines as f32, colour));
        }
        if clear.combo > 0 {
            names.push((count("blocks.combo", clear.combo.into()), 0.7, MINT));
        }
        if clear.perfect {
            names.push((word("blocks.perfect").into(), 1.0, GOLD));
        }
        names.extend((gain > 0).then(|| (format!("+{gain}"), 0.7, GOLD)));
        let top = corner((0, (32 - rows.leading_zeros()) as i8)).1;
        let mut y = within(top - 1.2 * names.len() as f32 - 1.0, 4.0, 9.0);
        if clear.is_difficult() || clear.perfect {
            self.effects.ripple((WIDTH as f32 / 2.0, top + 2.0), 5.0, GOLD);
            self.effects.shake((0.0, 0.2));
        }
        // The names of the clear before would lie under these.
        self.effects.drop_labels();
        for (name, size, colour) in &names {
            self.effects.label(name, (WIDTH as f32 / 2.0, y + size / 2.0), *size, *colour);
            cues.say(name);
            y += size * 1.2 + 0.15;
        }
        cues.sounds.push((&CLEAR[..clear.lines.min(4) as usize + 1], clear.combo.min(12) as u8));
        cues.vibrate_ms = 12 * clear.lines;
    }

    /// `surroundings` draws what lies under and round the pieces, and shakes with them.
    pub(super) fn draw_well(
        &mut self,
        game: &Blocks,
        in_play: bool,
        paint: &Paint,
        scene: &Scene,
        surroundings: &dyn Fn(),
    ) -> bool {
        self.age += scene.elapsed;
        self.skin = scene.skin;
        if scene.mark.is_none() {
            self.mark_lift = 0;
        }
        let length = if game.topped_out { OUTAGE_MS * ROWS as f32 } else { SWEEP_MS + SINK_MS };
        let glowing = self.locked.is_some() && self.age < length;
        paint.shifted(self.effects.offset(scene), &|| {
            let headroom = VISIBLE_ROWS as f32 - game.well.height() as f32;
            surroundings();
            if headroom < 6.0 {
                art::warning(paint, unit((6.0 - headroom) / 4.0));
            }
            paint.clipped(art::WELL, 0.0, &|| {
                self.draw_stack(game, paint, scene.calm);
                if glowing && !scene.calm {
                    self.draw_afterglow(paint);
                }
                if in_play {
                    Self::draw_falling(game, paint);
                }
            });
        });
        if let Some(mark) = scene.mark {
            for &cell in &mark.cells {
                let (x, y) = corner(((cell % WIDTH as u16) as i8, (cell / WIDTH as u16) as i8));
                let at = (x, y - self.mark_lift as f32);
                paint.ring(square(at, 0.06), WHITE);
                effects::sign(paint, (at.0 + 0.5, at.1 + 0.5), 0.76, scene);
            }
            if mark.action == HOLD && !game.hold_used {
                paint.text(
                    word("blocks.hold"),
                    (WIDTH as f32 / 2.0, 3.2),
                    1.0,
                    scene.mark_colour(),
                    Some(BLACK),
                );
            }
        }
        self.effects.draw(paint, scene) | glowing
    }

    fn draw_stack(&self, game: &Blocks, paint: &Paint, calm: bool) {
        let sweep = progress(self.age, 0.0, SWEEP_MS);
        let sunk = progress(self.age, SWEEP_MS, SINK_MS);
        let (gone, rows) = match &self.cleared {
            Some((gone, before)) if sunk < 1.0 => (*gone, &**before),
            _ => (0, &game.colours),
        };
        for (y, row) in rows.iter().enumerate() {
            let out =
                game.topped_out && (self.locked.is_none() || self.age >= OUTAGE_MS * y as f32);
            let vanishing = gone >> y & 1 == 1;
            let drop = (gone & ((1 << y) - 1)).count_ones() as f32 * sunk * sunk;
            for (x, &number) in row.iter().enumerate().filter(|cell| *cell.1 > 0) {
                let (left, top) = corner((x as i8, y as i8));
                // The sweep runs outwards from the middle.
                let left_of_it = unit((left - 4.5).abs() / 4.5 + 1.0 - 2.0 * sweep);
                let number = if out { GARBAGE } else { number };
                art::block(
                    paint,
                    number,
                    (left, top + drop),
                    if vanishing { left_of_it } else { 1.0 },
                );
            }
            if vanishing && !calm {
                let (middle, reach) = (corner((0, y as i8)).1 + 0.5, 5.5 * sweep);
                let beam = fade(art::light(game.level()), 1.0 - sunk);
                paint.line((5.0 - reach, middle), (5.0 + reach, middle), 0.5 - 0.4 * sweep, beam);
                for x in [5.0 - reach, 5.0 + reach] {
                    paint.glow((x, middle), 1.1, WHITE, 1.0 - sunk);
                }
            }
        }
    }

    fn draw_afterglow(&self, paint: &Paint) {
        let glow = 1.0 - ease_out(progress(self.age, 0.0, FLASH_MS));
        if let Some((from, rows, number)) = self.trail {
            let columns = from.cells().map(|cell| f32::from(cell.0));
            let (left, right) = columns
                .iter()
                .fold((f32::MAX, 0.0), |(left, right), &x| (x.min(left), x.max(right)));
            let top = corner((0, from.bottom())).1;
            let colours = [0.0, 0.6 * glow].map(|it| fade(art::colour(self.skin, number), it));
            paint.blend([left, top, right + 1.0 - left, rows.into()], 0.0, &colours);
        }
        if let Some(piece) = self.locked.filter(|_| self.cleared.is_none()) {
            for cell in piece.cells() {
                paint.round(square(corner(cell), 0.02), 0.1, fade(WHITE, 0.8 * glow));
            }
        }
    }

    fn draw_falling(game: &Blocks, paint: &Paint) {
        let (piece, number) = (game.falling.piece, game.falling.colour);
        if game.modern && paint.skin.get().ghost {
            for cell in game.well.dropped(piece).cells() {
                art::ghost_block(paint, number, corner(cell));
            }
        }
        for cell in piece.cells() {
            art::halo(paint, number, corner(cell));
        }
        for at in piece.cells().map(corner) {
            art::block(paint, number, at, 1.0);
            if game.falling.resting > 0 {
                paint.round(square(at, 0.02), 0.1, fade(BLACK, 0.35 * game.lock_fraction()));
            }
        }
    }
}

impl View<Blocks> for BlocksView {
    fn bounds(&mut self, game: &Blocks, upright: bool) -> Area {
        self.upright = upright;
        art::bounds(game.modern, upright)
    }

    fn input(&mut self, game: &Blocks, input: Input, handling: &Handling, cues: &mut Cues) {
        self.controls.feed(game, input, handling, &mut cues.actions);
    }

    fn react(&mut self, game: &Blocks, cues: &mut Cues) {
        let mut dropped = None;
        cues.repaint |= !game.events.is_empty() || game.falling.resting > 0;
        for event in &game.events {
            match *event {
                Event::Shifted => cues.play(SHIFT),
                Event::Turned => cues.play(TURN),
                Event::Held => cues.play(SWAP),
                // At speed, a tick for every row would be a buzz.
                Event::Fell if game.level() < 6 && game.soft_drop == 0 => cues.play(FALL),
                Event::Fell => {}
                Event::Dropped { from, rows } => {
                    dropped = Some((from, rows, from.shape as u8 + 1));
                    self.effects.shake((0.0, 0.1));
                    cues.play(DROP);
                    cues.vibrate_ms = 8;
                }
                Event::Locked { piece } => {
                    (self.locked, self.trail, self.cleared) = (Some(piece), dropped, None);
                    self.age = 0.0;
                    cues.play(LOCK);
                    cues.say(&fill("blocks.piece", &[game.falling.piece.shape.letter()]));
                }
                Event::Scored { clear, points, rows, ref before } => {
                    for y in (0..ROWS).filter(|y| rows >> y & 1 == 1) {
                        for (x, &number) in before[y].iter().enumerate() {
                            let at = centre(corner((x as i8, y as i8)));
                            self.effects.burst(at, 2, 0.2, art::colour(self.skin, number));
                        }
                    }
                    self.cleared = Some((rows, before.clone()));
                    let gain = match game.goal {
                        Goal::Outlast => clear.attack().into(),
                        Goal::Practise { .. } => 0,
                        _ => points,
                    };
                    self.celebrate(clear, gain, rows, cues);
                }
                Event::LevelUp => {
                    let name = count("blocks.level", game.level().into());
                    let (at, light) = ((WIDTH as f32 / 2.0, 2.6), art::light(game.level()));
                    self.effects.label(&name, at, 1.2, shade(light, 0.5));
                    self.effects.ripple(at, 4.0, light);
                    cues.play(sound::LEVEL_UP);
                    cues.say(&name);
                }
                Event::Attacked { .. } => {}
                Event::Rose { rows } => {
                    (self.locked, self.cleared) = (None, None);
                    self.mark_lift += rows;
                    self.effects.shake((0.0, -0.1 * rows.min(4) as f32));
                    cues.play(RISE);
                    cues.say(&count("blocks.rose", rows.into()));
                    cues.vibrate_ms = 25;
                }
            }
        }
    }

    fn jumped(&mut self) {
        *self = Self { upright: self.upright, skin: self.skin, ..Self::default() };
    }

    fn draw(&mut self, game: &Blocks, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        let upright = self.upright;
        self.draw_well(game, !game.ended(), paint, scene, &|| {
            paint.changing_backdrop(game.level(), &|paint| {
                art::furniture(paint, game, upright, scene.dark)
            });
            art::waiting_pieces(paint, game, upright);
        })
    }

    fn facts(&self, game: &Blocks) -> Facts {
        figures::facts(game)
    }

    fn gauge(&self, game: &Blocks) -> Option<Box<dyn Gauge<Blocks>>> {
        Some(Box::new(Finesse::starting_at(game)))
    }

    fn notation(&self, game: &Blocks) -> Option<String> {
        Some(Position::of(game).fumen())
    }

    fn describe(&self, game: &Blocks) -> Vec<String> {
        figures::describe(game)
    }
}
