//! A Snake duel on screen: each snake is shown and steered as it is alone.

use super::{
    art::{self, LAST_TICKS},
    rules::{Duel, GRID, Mishap},
};
use crate::{
    engine::{
        game::{rules::Rules, seat::Side},
        log::clock::{TICKS_PER_SECOND, countdown_text},
        matches::rounds::RoundPhase,
    },
    games::snake::{
        art::{FRUIT, span},
        creature::Coat,
        game::{Event, Snake},
        narration,
        view::SnakeView,
    },
    stage::{
        cursor,
        input::{Handling, Input},
        paint::{Area, BLACK, Paint, WHITE},
        round_sign::RoundSign,
        seating::Seating,
        seats::{add_cues, seat_name, share_input},
        sound,
        view::{Cues, Facts, Scene, View},
        words::{fill, word},
    },
};

const MIDDLE: f32 = GRID.width as f32 / 2.0;
/// The steps of a round for which the snakes wear their names.
const TAGGED_STEPS: u32 = 3;
/// Two heads that went for one cell are drawn this part of a step short of it, nose to nose.
const NOSE_TO_NOSE: f32 = 0.625;

#[derive(Default)]
pub struct DuelView {
    snakes: [SnakeView; 2],
    sign: RoundSign,
    /// Whether a round was running after the last action or tick.
    is_playing: bool,
}

/// The key of the line that says how the round ended, and the seat that it is about.
fn cause(game: &Duel) -> Option<(&'static str, Side)> {
    let mishaps = Side::BOTH.map(|side| game.mishap(side));
    let side = Side::BOTH.into_iter().find(|&side| mishaps[side].is_some())?;
    let key = match mishaps[side]? {
        Mishap::HeadOn => "duel.snake.head-on",
        Mishap::Outgrown if mishaps[side.other()].is_some() => "duel.snake.level",
        Mishap::Outgrown => "duel.snake.longer",
        _ if mishaps[side.other()].is_some() => "duel.snake.both",
        Mishap::Wall => "duel.snake.wall",
        Mishap::OwnBody => "duel.snake.tail",
        Mishap::OtherBody => "duel.snake.cut-off",
    };
    Some((key, side))
}

/// The snake with its head in the free cell that both went for, if they did.
fn lunging(snake: &Snake, mishap: Option<Mishap>) -> Option<Snake> {
    let cell = GRID.neighbour(snake.head(), snake.heading)?;
    (mishap == Some(Mishap::HeadOn) && snake.ahead(snake.heading).is_some()).then(|| {
        let mut snake = snake.clone();
        snake.body.insert(0, cell as u16);
        snake
    })
}

fn whereabouts(game: &Duel, side: Side) -> String {
    let (snake, name) = (&game.snakes[side], seat_name(game.opponent, side));
    let (place, length) = (cursor::place(GRID, snake.head()), (snake.length() as u64).to_string());
    fill("duel.snake.head", &[name, &place, word(snake.heading.word()), &length])
}

impl DuelView {
    /// The round sign keeps off a crash, and each of two friends face to face gets their own.
    fn draw_signs(&self, game: &Duel, paint: &Paint, seating: Seating) {
        let cause = cause(game).filter(|_| !game.ended());
        let (x, y) = cause.map_or((0, 0), |(_, side)| GRID.xy(game.snakes[side].head()));
        let away =
            |from: i32| cause.map_or(0.0, |_| if (from as f32) < MIDDLE { 1.0 } else { -1.0 });
        let sign = |at, width: f32, side| {
            paint.placed(at, 1.0, seating.turns(side), &|| {
                let colours =
                    Side::BOTH.map(|side| Coat::of_seat(side, paint.skin.get().look).skin);
                self.sign.draw(&game.rounds, game.opponent, colours, paint, (0.0, 0.0), width);
                if let Some((key, _)) = cause {
                    paint.text(word(key), (0.0, 0.22 * width + 0.6), 0.72, WHITE, Some(BLACK));
                }
            });
        };
        if seating == Seating::FaceToFace {
            let (x, apart) = (MIDDLE + 3.5 * away(x), if cause.is_some() { 4.6 } else { 2.0 });
            sign((x, MIDDLE + apart), 8.6, Side::First);
            sign((x, MIDDLE - apart), 8.6, Side::Second);
        } else {
            sign((MIDDLE, MIDDLE + 3.6 * away(y)), 9.0, Side::First);
        }
    }
}

impl View<Duel> for DuelView {
    fn bounds(&mut self, _: &Duel, _upright: bool) -> Area {
        art::bounds()
    }

    fn input(&mut self, game: &Duel, input: Input, handling: &Handling, cues: &mut Cues) {
        share_input(input, cues, |side, input, own| {
            self.snakes[side].input(&game.snakes[side], input, handling, own)
        });
    }

    fn react(&mut self, game: &Duel, cues: &mut Cues) {
        for side in Side::BOTH {
            let (snake, mut own) = (&game.snakes[side], Cues::default());
            self.snakes[side].react(snake, &mut own);
            // Even the computer is heard when it crashes.
            if snake.events.contains(&Event::Crashed) {
                cues.sounds.append(&mut own.sounds);
            }
            add_cues(cues, own, game.opponent, side);
        }
        let (ticks, events) = (game.ticks_left(), &game.snakes[Side::First].events);
        let has_stepped = matches!(events.first(), Some(Event::Moved { .. }));
        if has_stepped && ticks <= LAST_TICKS && ticks.is_multiple_of(TICKS_PER_SECOND) {
            cues.play(sound::TICK);
            cues.say(&u64::from(ticks / TICKS_PER_SECOND).to_string());
        }
        let was_playing = std::mem::replace(&mut self.is_playing, game.rounds.is_playing());
        if let Some((key, _)) = cause(game).filter(|_| was_playing) {
            cues.say(word(key));
        }
        if self.sign.follow(&game.rounds, game.opponent, cues) {
            self.snakes = Default::default();
        }
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, game: &Duel, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        let between_ticks = scene.between_ticks.filter(|_| game.rounds.is_playing());
        let scene = Scene { between_ticks, ..*scene };
        paint.backdrop(&|paint| art::ground(paint, scene.dark));
        art::time(paint, game);
        for side in Side::BOTH {
            let (snake, view) = (&game.snakes[side], &mut self.snakes[side]);
            view.advance(snake, &scene);
            let lunging = lunging(snake, game.mishap(side));
            lunging.iter().for_each(|_| view.hold_back(NOSE_TO_NOSE));
            let coat = Coat::of_seat(side, scene.skin.look);
            let head =
                view.draw_snake(lunging.as_ref().unwrap_or(snake), coat, FRUIT, paint, &scene);
            if snake.eaten > game.snakes[side.other()].eaten {
                art::crown(paint, head);
            }
        }
        let eater = Side::BOTH[usize::from(self.snakes[Side::Second].is_sprouting())];
        self.snakes[eater].draw_food(&game.snakes[eater], FRUIT, paint);
        let mut moves = self.sign.advance(&scene);
        for side in Side::BOTH {
            let snake = &game.snakes[side];
            if snake.turns() < TAGGED_STEPS
                && !matches!(game.rounds.phase(), RoundPhase::Decided(_))
            {
                art::tag(paint, game, side, scene.seating);
            }
            let mark = scene.mark.filter(|_| side == Side::First && game.rounds.is_playing());
            moves |= self.snakes[side].draw_overlay(snake, paint, &Scene { mark, ..scene });
        }
        self.draw_signs(game, paint, scene.seating);
        moves
    }

    fn facts(&self, game: &Duel) -> Facts {
        let mut facts = Facts { mood: span(GRID) as f32, ..Facts::default() };
        facts.number("length", game.snakes[Side::First].length() as u32);
        facts.number("rival-length", game.snakes[Side::Second].length() as u32);
        facts.figures.push(("time", countdown_text(game.ticks_left())));
        facts
    }

    fn describe(&self, game: &Duel) -> Vec<String> {
        let mut lines = narration::describe(&game.snakes[Side::First]);
        lines.push(whereabouts(game, Side::Second));
        lines
    }
}
