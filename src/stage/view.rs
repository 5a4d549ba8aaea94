//! What a game provides so that the site can show it and let people play it.

use super::{
    input::{Binding, Handling, Input, unseated},
    paint::{Area, CORAL, Colour, MINT, Paint},
    seating::Seating,
    skin::Skin,
    sound::Sound,
};
use crate::engine::{
    coaching::advice::Mark,
    game::{
        grid::Grid,
        medal::Medal,
        mode::Kind,
        rules::{Action, Rules, Typed},
        seat::Side,
        setup::{Setup, Spec},
    },
    log::gauge::{AnyGauge, Gauge},
};

/// A game as the site knows it.
pub struct Game {
    pub spec: &'static Spec,

    pub buttons: &'static [Binding],
    /// The buttons, by number, that do nothing in a setup's mode.
    pub absent_buttons: fn(&Setup) -> &'static [u8],
    /// The buttons, by number, that go on acting for as long as they are down.
    pub holdable: &'static [u8],
    /// Whether a direction resumes it, so that its board stays in view while it is paused.
    pub is_steered: bool,
    /// Whether each finger makes a gesture of its own. Otherwise the newest takes over.
    pub is_two_handed: bool,
    /// Whether starting anew means the same board again.
    pub is_puzzle: bool,
    /// The time between untimed moves in a replay or in autoplay.
    pub pace_ms: f32,
    /// About how long such a move takes to show, with all that follows from it.
    pub turn_ms: f32,
    /// Chooses the options that suit a narrow, upright screen, or any other.
    pub suit_screen: fn(&mut Setup, narrow: bool),
    /// The settings that only some games have.
    pub settings: &'static [GameSetting],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameSetting {
    /// An on-screen pad, and time that waits for the player.
    Reflexes,
    /// Key repeat, and the display of falling pieces.
    Handling,
    /// A move that stirs when the player is idle.
    Nudge,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.spec.tag == other.spec.tag
    }
}

impl Game {
    pub const fn new(spec: &'static Spec, buttons: &'static [Binding]) -> Self {
        Self {
            spec,

            buttons,

            absent_buttons: |_| &[],
            holdable: &[],
            is_steered: false,
            is_two_handed: false,
            is_puzzle: false,
            pace_ms: 200.0,
            turn_ms: 200.0,
            suit_screen: |_, _| {},

            settings: &[],
        }
    }

    pub fn has(&self, setting: GameSetting) -> bool {
        self.settings.contains(&setting)
    }

    /// Whether its pieces are hidden while it is paused, so that a pause buys no time to think.
    pub fn veils(&self, setup: &Setup) -> bool {
        setup.mode.clocked && !self.is_steered && setup.mode.kind != Kind::Sandbox
    }

    /// The buttons that a setup's mode has, each with its number.
    pub fn buttons_in(
        &self,
        setup: &Setup,
    ) -> impl Iterator<Item = (u8, &'static Binding)> + use<> {
        let absent = (self.absent_buttons)(setup);
        (0..).zip(self.buttons).filter(|(number, _)| !absent.contains(number))
    }

    /// Whether a setup has this button, which may be a friend's.
    pub fn has_button(&self, setup: &Setup, button: u8) -> bool {
        let (side, own) = unseated(button);
        (side == Side::First || is_shared(setup)) && self.buttons_in(setup).any(|it| it.0 == own)
    }

    pub fn is_holdable(&self, button: u8) -> bool {
        self.holdable.contains(&unseated(button).1)
    }
}

/// Whether two people play at once, so that each has keys, a gamepad and half of the screen.
/// Friends who take turns share all of those.
pub fn is_shared(setup: &Setup) -> bool {
    setup.has_friend() && setup.mode.clocked
}

/// What a frame is drawn under.
#[derive(Clone, Copy, Default)]
pub struct Scene<'a> {
    /// Milliseconds of animation since the last frame.
    pub elapsed: f32,
    /// How far the clock is into the next tick, from 0 to 1; `None` while it stands still.
    pub between_ticks: Option<f32>,
    pub dark: bool,
    /// Whether the player asked for reduced motion.
    pub calm: bool,
    /// Whether it is only a picture, with nothing to press.
    pub is_picture: bool,
    pub skin: Skin,
    /// A move to point out.
    pub mark: Option<&'a Mark>,
    /// Whether that move is one that a review finds fault with.
    pub mistaken: bool,
    /// The most stars that a win earns this player, as help makes them fewer.
    pub most_stars: Option<u8>,
    pub seating: Seating,
    /// How long the game has lasted.
    pub ticks: u32,
    /// Whether the computer in a match could not be loaded.
    pub misses_rival: bool,
}

impl Scene<'_> {
    /// How many of the stars that the rules give are this player's.
    pub fn stars_of(&self, stars: u8) -> u8 {
        self.most_stars.map_or(stars, |most| stars.min(most))
    }

    pub fn mark_colour(&self) -> Colour {
        if self.mistaken { CORAL } else { MINT }
    }
}

/// What a view wants done.
#[derive(Default)]
pub struct Cues {
    /// To be played, in order.
    pub actions: Vec<Action>,
    /// Each with the semitones to raise it by.
    pub sounds: Vec<(Sound, u8)>,
    /// For screen readers.
    pub speech: String,
    pub vibrate_ms: u32,
    /// Whether the tick that it has just taken in changes the picture. Most do not.
    pub repaint: bool,
}

impl Cues {
    pub fn play(&mut self, sound: Sound) {
        self.sounds.push((sound, 0));
    }

    pub fn say(&mut self, sentence: &str) {
        self.speech.push_str(sentence);
        self.speech.push(' ');
    }
}

/// Where a game stands, in words and numbers.
#[derive(Default)]
pub struct Facts {
    /// Each value with its element's id; its word is `figure.<id>`.
    pub figures: Vec<(&'static str, String)>,
    /// One more figure: an amount that is shown for each minute of play.
    pub rate: Option<(&'static str, u32)>,
    /// The one or two of those ids that matter most in this mode.
    pub headline: &'static [&'static str],
    /// Whether the picture shows all that matters, which leaves the page's figures to screen readers.
    pub are_pictured: bool,
    /// How far it has come towards the mode's goal, from 0 to 1.
    pub track: Option<f32>,
    /// How many steps that way has; 0 if it is smooth.
    pub track_steps: u8,
    /// In a puzzle, which scores only when solved: the best medal still to be had, and the
    /// turns that it allows.
    pub medal_in_reach: Option<(Medal, u64)>,
    /// A number that the world round the board follows, as `--mood` in the style sheet.
    pub mood: f32,
    /// The progress at which a race against time is timed. The last is its goal.
    pub split_marks: Vec<u32>,
    /// The key of the words for such a mark.
    pub split_word: &'static str,
    /// Whether ticks alone change nothing but its clock.
    pub stands_still: bool,
    /// In a game that is played on cells: the grid, and the cursor's cell. The cells are unit
    /// squares from the origin.
    pub cells: Option<(Grid, usize)>,
    /// Whether the picture has yet to catch up with the game.
    pub lagging: bool,
}

impl Facts {
    pub fn number(&mut self, id: &'static str, number: u32) {
        self.figures.push((id, number.to_string()));
    }
}

/// A game's picture and controls. The picture follows the rules and never holds them up.
pub trait View<R: ?Sized> {
    /// The part of the view's own plane that the canvas shows.
    fn bounds(&mut self, game: &R, upright: bool) -> Area;

    fn input(&mut self, game: &R, input: Input, handling: &Handling, cues: &mut Cues);

    /// Takes in the events of the action or tick that has just happened.
    fn react(&mut self, game: &R, cues: &mut Cues);

    /// The rules have refused an action.
    fn refused(&mut self, _action: Action, _cues: &mut Cues) {}

    /// Shows for a moment some move that can be made, chosen without regard to its worth.
    fn nudge(&mut self, _game: &R) {}

    /// The game has jumped to another position, so all motion is out of date.
    fn jumped(&mut self);

    /// The player's own marks on the board, to be saved with the game; empty if there are none.
    fn notes(&self) -> Vec<u8> {
        Vec::new()
    }

    fn set_notes(&mut self, _notes: &[u8]) {}

    /// Returns whether anything is still moving.
    fn draw(&mut self, game: &R, paint: &Paint, scene: &Scene, cues: &mut Cues) -> bool;

    fn facts(&self, game: &R) -> Facts;

    /// For screen readers: one text for each cell, or any number in a game without cells.
    fn describe(&self, game: &R) -> Vec<String>;

    /// What counts the player's presses from here on, in a game where they matter.
    fn gauge(&self, _game: &R) -> Option<Box<dyn Gauge<R>>> {
        None
    }

    /// Where it stands, in the notation that its players use elsewhere too.
    fn notation(&self, _game: &R) -> Option<String> {
        None
    }
}

pub type AnyView = dyn View<dyn Rules>;

impl<R: Rules, Part: View<R>> View<dyn Rules> for Typed<Part, R> {
    fn bounds(&mut self, game: &dyn Rules, upright: bool) -> Area {
        game.downcast().map_or([1.0; 4], |game| self.0.bounds(game, upright))
    }

    fn input(&mut self, game: &dyn Rules, input: Input, handling: &Handling, cues: &mut Cues) {
        game.downcast().inspect(|game| self.0.input(game, input, handling, cues));
    }

    fn react(&mut self, game: &dyn Rules, cues: &mut Cues) {
        game.downcast().inspect(|game| self.0.react(game, cues));
    }

    fn refused(&mut self, action: Action, cues: &mut Cues) {
        self.0.refused(action, cues);
    }

    fn nudge(&mut self, game: &dyn Rules) {
        game.downcast().inspect(|game| self.0.nudge(game));
    }

    fn jumped(&mut self) {
        self.0.jumped();
    }

    fn notes(&self) -> Vec<u8> {
        self.0.notes()
    }

    fn set_notes(&mut self, notes: &[u8]) {
        self.0.set_notes(notes);
    }

    fn draw(&mut self, game: &dyn Rules, paint: &Paint, scene: &Scene, cues: &mut Cues) -> bool {
        game.downcast().is_some_and(|game| self.0.draw(game, paint, scene, cues))
    }

    fn facts(&self, game: &dyn Rules) -> Facts {
        game.downcast().map_or_else(Facts::default, |game| self.0.facts(game))
    }

    fn describe(&self, game: &dyn Rules) -> Vec<String> {
        game.downcast().map_or_else(Vec::new, |game| self.0.describe(game))
    }

    fn gauge(&self, game: &dyn Rules) -> Option<Box<AnyGauge>> {
        Some(Box::new(Typed::new(self.0.gauge(game.downcast()?)?)))
    }

    fn notation(&self, game: &dyn Rules) -> Option<String> {
        self.0.notation(game.downcast()?)
    }
}
