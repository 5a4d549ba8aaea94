//! Held keys, from the controls through the rules.

use crate::games::blocks::moves::{arrange, blocks};
use fivefold::{
    engine::game::rules::Rules,
    games::blocks::{
        action::{LEFT, RIGHT},
        controls::Controls,
        piece::Shape,
        rules::Blocks,
    },
    stage::input::{
        Handling,
        Input::{self, *},
    },
};

struct Player {
    game: Blocks,
    controls: Controls,
    handling: Handling,
}

impl Player {
    /// An O in the middle. Its column is 0 at the left wall and 8 at the right.
    fn new(repeat_every_ms: f32) -> Self {
        let mut game = blocks("sprint");
        arrange(&mut game, &[], Shape::O, 0, (4, 18));
        let handling = Handling { repeat_delay_ms: 167.0, repeat_every_ms, ..Handling::default() };
        Self { game, controls: Controls::default(), handling }
    }

    /// Returns the piece's column after some inputs and then some ticks.
    fn after(&mut self, inputs: &[Input], ticks: usize) -> i8 {
        for &input in inputs.iter().chain(&vec![Tick; ticks]) {
            let mut actions = Vec::new();
            self.controls.feed(&self.game, input, &self.handling, &mut actions);
            actions.into_iter().for_each(|action| _ = self.game.act(action));
        }
        self.game.falling.piece.x
    }
}

#[test]
fn a_held_key_repeats_after_its_delay_at_its_rate() {
    for (rate, columns) in [(33.0, [6, 6, 7, 7, 8]), (0.0, [8; 5])] {
        let mut player = Player::new(rate);
        assert_eq!(player.after(&[Press(RIGHT)], 9), 5);
        assert_eq!([(); 5].map(|_| player.after(&[], 1)), columns);
    }
}

#[test]
fn a_tap_against_a_held_key_steps_once_and_returns_to_the_wall() {
    for (held, tapped, wall, beside) in [(RIGHT, LEFT, 8, 7), (LEFT, RIGHT, 0, 1)] {
        for rate in [33.0, 0.0] {
            let mut player = Player::new(rate);
            assert_eq!(player.after(&[Press(held)], 30), wall);
            assert_eq!(player.after(&[Press(tapped)], 4), beside);
            assert_eq!(player.after(&[Release(tapped)], 10), wall);
        }
    }
}

#[test]
fn with_both_directions_held_the_newest_wins() {
    assert_eq!(Player::new(33.0).after(&[Press(RIGHT), Press(LEFT)], 60), 0);
}

#[test]
fn nothing_drifts_after_focus_is_lost_with_a_key_down() {
    assert_eq!(Player::new(33.0).after(&[Press(RIGHT), LetGo], 60), 5);
}
