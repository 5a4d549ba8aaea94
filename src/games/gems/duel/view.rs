//! A Gems duel on screen: the usual tray, between the two seats' plates.

use super::{
    art::{self, Plates},
    rules::Duel,
};
use crate::stage::seats::is_computer;
use crate::{
    engine::{
        coaching::advice::Mark,
        game::{rules::Rules, seat::Side},
        matches::opponent::Opponent,
    },
    games::gems::{event::Change, pose::middle, view::GemsView},
    stage::{
        cursor,
        effects::Effects,
        input::{Handling, Input},
        motion::point,
        paint::{Area, Paint, fade, shade},
        seats::{SEAT_COLOURS, seat_name},
        sound::{self, Sound, note},
        view::{Cues, Facts, Scene, View},
        words::{fill, word},
    },
};

const YOUR_TURN: Sound = &[note(76, 0, 160)];

#[derive(Default)]
pub struct DuelView {
    gems: GemsView,
    /// As they stood when the gems were last at rest.
    plates: Option<Plates>,
    effects: Effects,
}

/// Whose turn it is, and with how many swaps, for screen readers.
fn turn_text(game: &Duel) -> String {
    let (mover, left) = (game.mover(), game.swaps_left(game.mover()).to_string());
    match (mover, game.opponent) {
        (Side::First, Opponent::Computer(_)) => fill("duel.gems.yours", &[&left]),
        _ => fill("duel.gems.theirs", &[seat_name(game.opponent, mover), &left]),
    }
}

/// The computer's fingers on the pair that it is about to swap.
fn draw_pointing(game: &Duel, mark: &Mark, paint: &Paint) {
    let Some((a, b)) = game.gems.board.swapped_cells(mark.action) else { return };
    let [(left, top), (right, bottom)] = [a, b].map(|cell| point(game.gems.board.grid.xy(cell)));
    let (pair, colour) =
        ([left, top, right - left + 1.0, bottom - top + 1.0], SEAT_COLOURS[Side::Second]);
    paint.round(pair, 0.2, fade(colour, 0.3));
    paint.ring(pair, shade(colour, 0.3));
}

impl DuelView {
    /// The turn is seen to pass once the gems have come to rest.
    fn show_turn(&mut self, game: &Duel, cues: &mut Cues) {
        let now = Plates::of(game);
        let is_new = self.plates.replace(now).is_some_and(|before| before != now);
        let Some(mover) = now.mover.filter(|_| is_new) else { return };
        if now.goes_again {
            let (at, colour) = (middle(game.gems.board.grid), SEAT_COLOURS[mover]);
            self.effects.label(word("duel.gems.extra"), at, 0.8, shade(colour, 0.45));
            self.effects.ripple(at, 3.6, colour);
            cues.play(sound::LEVEL_UP);
        } else if !is_computer(game.opponent, mover) {
            cues.sounds.push((YOUR_TURN, 5 * mover as u8));
        }
    }
}

impl View<Duel> for DuelView {
    fn bounds(&mut self, game: &Duel, _upright: bool) -> Area {
        art::bounds(game.gems.board.grid)
    }

    fn input(&mut self, game: &Duel, input: Input, _: &Handling, cues: &mut Cues) {
        let ban = is_computer(game.opponent, game.mover()).then_some("duel.gems.wait");
        self.gems.handle(&game.gems, input, ban, cues);
        cues.actions.iter_mut().for_each(|swap| *swap = game.mover().action(*swap));
    }

    fn react(&mut self, game: &Duel, cues: &mut Cues) {
        let swapper = if game.goes_again() { game.mover() } else { game.mover().other() };
        if is_computer(game.opponent, swapper)
            && let Some(&Change::Swapped(a, b)) = game.gems.events.first().map(|it| &it.change)
        {
            let [a, b] = [a, b].map(|cell| cursor::place(game.gems.board.grid, cell));
            cues.say(&fill("duel.gems.swapped", &[seat_name(game.opponent, swapper), &a, &b]));
        }
        self.gems.react(&game.gems, cues);
        if game.goes_again() {
            cues.say(word("duel.gems.extra"));
        }
        if !game.ended() {
            cues.say(&turn_text(game));
        }
    }

    fn nudge(&mut self, game: &Duel) {
        if !is_computer(game.opponent, game.mover()) {
            self.gems.nudge(&game.gems);
        }
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, game: &Duel, paint: &Paint, scene: &Scene, cues: &mut Cues) -> bool {
        let (pointing, hint) = match is_computer(game.opponent, game.mover()) {
            true => (scene.mark, None),
            false => (None, scene.mark),
        };
        let moves = self.gems.draw(&game.gems, paint, &Scene { mark: hint, ..*scene }, cues);
        if !self.gems.is_busy() {
            self.show_turn(game, cues);
            pointing.iter().for_each(|mark| draw_pointing(game, mark, paint));
        }
        let plates = self.plates.unwrap_or_else(|| Plates::of(game));
        plates.draw(paint, game.gems.board.grid, scene);
        self.effects.draw(paint, scene) | moves
    }

    fn facts(&self, game: &Duel) -> Facts {
        let mut facts = Facts {
            figures: Vec::new(),
            headline: &[],
            are_pictured: true,
            ..self.gems.facts(&game.gems)
        };
        facts.number("swaps-left", game.swaps_left(Side::First).into());
        facts.number("rival-swaps-left", game.swaps_left(Side::Second).into());
        facts
    }

    fn describe(&self, game: &Duel) -> Vec<String> {
        self.gems.describe(&game.gems)
    }
}
