//! The news between the rounds of a match.

use super::{
    motion::{Point, overshoot, progress},
    paint::{BLACK, Colour, Paint, WHITE, fade, shade},
    seats::{is_computer, seat_name},
    sound,
    view::{Cues, Scene},
    words::{count, fill, word},
};
use crate::engine::{
    game::seat::Side,
    matches::{
        opponent::Opponent,
        rounds::{RoundPhase, Rounds},
    },
};

const POP_MS: f32 = 260.0;

/// Tells who took a round, and counts the next one in.
#[derive(Default)]
pub struct RoundSign {
    /// What it last told of, and the time since.
    told: Option<RoundPhase>,
    age: f32,
}

impl RoundSign {
    /// Call it after every action and tick. Returns whether a new round has been laid out.
    pub fn follow(&mut self, rounds: &Rounds, opponent: Opponent, cues: &mut Cues) -> bool {
        let (stage, before) = (rounds.phase(), self.told.replace(rounds.phase()));
        // After a jump there is nothing to tell, unless the very next input ends the round.
        if before == Some(stage) || (before.is_none() && stage == RoundPhase::Playing) {
            return false;
        }
        (self.age, cues.repaint) = (0.0, true);
        match stage {
            // The result tells of the last round.
            RoundPhase::Decided(_) if rounds.winner().is_some() => {}
            RoundPhase::Decided(winner) => {
                let is_loss = winner.is_some_and(|side| is_computer(opponent, side));
                cues.play(if is_loss || winner.is_none() { sound::OVER } else { sound::LEVEL_UP });
                cues.say(&verdict(winner, opponent));
            }
            RoundPhase::Counting(_) => cues.play(sound::TICK),
            RoundPhase::Playing => {
                cues.sounds.push((sound::TICK, 12));
                cues.say(&round_name(rounds));
            }
        }
        matches!((before, stage), (Some(RoundPhase::Decided(_)), RoundPhase::Counting(_)))
    }

    /// Call it once a frame. Returns whether its sign is still moving.
    pub fn advance(&mut self, scene: &Scene) -> bool {
        self.age = if scene.calm { POP_MS } else { self.age + scene.elapsed };
        self.told.is_some_and(|stage| stage != RoundPhase::Playing) && self.age < POP_MS
    }

    /// Its sign, centred on `at` and as wide as `width`.
    pub fn draw(
        &self,
        rounds: &Rounds,
        opponent: Opponent,
        colours: [Colour; 2],
        paint: &Paint,
        at: Point,
        width: f32,
    ) {
        let (above, news, size, colour) = match rounds.phase() {
            RoundPhase::Playing => return,
            RoundPhase::Decided(_) if rounds.winner().is_some() => return,
            RoundPhase::Decided(winner) => {
                let [first, second] = rounds.bout([0; 2]).tally;
                let colour = winner.map_or(WHITE, |side| colours[side]);
                (verdict(winner, opponent), format!("{first} – {second}"), 1.9, colour)
            }
            RoundPhase::Counting(beats) => {
                (round_name(rounds), u64::from(beats).to_string(), 2.2, WHITE)
            }
        };
        let grown = self.told.map_or(1.0, |_| overshoot(progress(self.age, 0.0, POP_MS)));
        paint.placed(at, width / 10.0, 0.0, &|| {
            paint.round([-5.0, -2.2, 10.0, 4.4], 0.7, fade(BLACK, 0.78));
            paint.outline([-5.0, -2.2, 10.0, 4.4], 0.7, 0.12, colour);
            paint.text(&above, (0.0, -1.2), 0.8, shade(colour, 0.5), None);
            paint.text(&news, (0.0, 0.65), size * grown, WHITE, None);
        });
    }
}

fn verdict(winner: Option<Side>, opponent: Opponent) -> String {
    match (winner, opponent) {
        (None, _) => word("round.drawn").into(),
        (Some(Side::First), Opponent::Computer(_)) => word("round.yours").into(),
        (Some(side), _) => fill("round.theirs", &[seat_name(opponent, side)]),
    }
}

fn round_name(rounds: &Rounds) -> String {
    count("round", u64::from(rounds.played()) + 1)
}
