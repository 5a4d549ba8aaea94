//! A drill on screen.

use super::rules::{Drill, Kind, MOST_SLIPS, Outcome};
use crate::{
    engine::{
        game::rules::{Action, Rules},
        log::{
            clock::stopwatch_text,
            gauge::{Gauge, KeyStats},
        },
    },
    games::blocks::{
        action::{TURN_CCW, TURN_CW},
        art::{self, corner},
        coach::finesse::Finesse,
        figures,
        position::Position,
        view::BlocksView,
        well::WIDTH,
    },
    stage::{
        input::{Handling, Input},
        paint::{Area, BLACK, GOLD, MINT, Paint, WHITE, fade, square},
        sound,
        view::{Cues, Facts, Scene, View},
        words::{fill, word},
    },
};

const MIDDLE: f32 = WIDTH as f32 / 2.0;

#[derive(Default)]
pub struct DrillView {
    well: BlocksView,
    upright: bool,
}

/// The keys to the target, once it has been missed.
fn short_way(drill: &Drill) -> Vec<&'static str> {
    let keys = drill.short_way().filter(|_| drill.is_repeat);
    keys.map_or_else(Vec::new, |keys| {
        keys.iter().map(|key| word(key.word())).chain([word("blocks.key.drop")]).collect()
    })
}

fn draw_target(drill: &Drill, paint: &Paint) {
    for cell in drill.target().iter().flat_map(|piece| piece.cells()) {
        paint.round(square(corner(cell), 0.06), 0.12, fade(GOLD, 0.3));
        paint.outline(square(corner(cell), 0.06), 0.12, 0.1, GOLD);
    }
    for (line, key) in short_way(drill).into_iter().enumerate() {
        paint.text(key, (MIDDLE, 8.5 + 1.3 * line as f32), 0.95, WHITE, Some(BLACK));
    }
}

impl Gauge<Drill> for Finesse {
    fn note(&mut self, drill: &Drill, action: Option<Action>) -> Option<KeyStats> {
        self.note(&drill.game, action)
    }
}

impl View<Drill> for DrillView {
    fn bounds(&mut self, drill: &Drill, upright: bool) -> Area {
        self.upright = upright;
        art::bounds(drill.kind != Kind::Finesse, upright)
    }

    fn input(&mut self, drill: &Drill, input: Input, handling: &Handling, cues: &mut Cues) {
        self.well.input(&drill.game, input, handling, cues);
        // The fewest presses need both turns, and a tap has only one.
        if drill.kind == Kind::Finesse
            && matches!(input, Input::Pointer(_, finger) if finger.at.0 < MIDDLE)
        {
            cues.actions
                .iter_mut()
                .filter(|action| **action == TURN_CW)
                .for_each(|turn| *turn = TURN_CCW);
        }
    }

    fn react(&mut self, drill: &Drill, cues: &mut Cues) {
        self.well.react(&drill.game, cues);
        let (key, colour, sound) = match drill.outcome {
            None => return,
            Some(Outcome::Done) if drill.kind != Kind::Finesse => return,
            Some(Outcome::Done) => ("drill.done", MINT, sound::IDEA),
            Some(Outcome::Missed) => ("drill.missed", GOLD, sound::REFUSED),
            Some(Outcome::Fumbled) => ("drill.fumbled", GOLD, sound::REFUSED),
        };
        self.well.announce(word(key), colour, cues);
        cues.play(sound);
        self.describe(drill).iter().take(1).for_each(|task| cues.say(task));
    }

    fn jumped(&mut self) {
        self.well.jumped();
    }

    fn draw(&mut self, drill: &Drill, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        let (game, upright, light) = (&drill.game, self.upright, art::light(1));
        self.well.draw_well(game, !drill.ended(), paint, scene, &|| {
            if drill.kind == Kind::Finesse {
                paint.backdrop(&|paint| art::empty_well(paint, light, scene.dark));
                if !drill.ended() {
                    draw_target(drill, paint);
                }
            } else {
                paint.backdrop(&|paint| art::furniture(paint, game, upright, scene.dark));
                art::waiting_pieces(paint, game, upright);
            }
        })
    }

    fn facts(&self, drill: &Drill) -> Facts {
        let (done, tasks) = (drill.done, drill.kind.tasks());
        let figures = vec![
            ("done", format!("{done}/{tasks}")),
            ("slips", format!("{}/{MOST_SLIPS}", drill.slips)),
            ("time", stopwatch_text(drill.game.ticks.into())),
        ];
        let track = Some(done as f32 / tasks as f32);
        Facts { figures, headline: &["done", "time"], track, mood: art::hue(1), ..Facts::default() }
    }

    fn gauge(&self, drill: &Drill) -> Option<Box<dyn Gauge<Drill>>> {
        Some(Box::new(Finesse::starting_at(&drill.game)))
    }

    fn notation(&self, drill: &Drill) -> Option<String> {
        Some(Position::of(&drill.game).fumen())
    }

    fn describe(&self, drill: &Drill) -> Vec<String> {
        let task = match drill.target() {
            Some(target) => {
                let columns = target.cells().map(|cell| cell.0 + 1);
                let left = columns.into_iter().min().unwrap_or(1).to_string();
                let turn = word(
                    ["drill.facing.0", "drill.facing.1", "drill.facing.2", "drill.facing.3"]
                        [usize::from(target.facing)],
                );
                fill(
                    "drill.target",
                    &[target.shape.letter(), turn, &left, &short_way(drill).join(", ")],
                )
            }
            None => word("drill.clear").into(),
        };
        [vec![task], figures::describe(&drill.game)].concat()
    }
}
