//! How a table's game moves: by the player's input, by the clock, or by itself.

use super::{
    command::Now,
    comparison::Comparison,
    pace::Beat,
    state::{Driver, Hint, Phase, Table},
};
use crate::{
    engine::{
        game::{mode::Kind, rules::Action, seat::Side},
        log::clock::TICK_MS,
    },
    profile::{attempt::Help, store::Store},
    stage::{
        input::{Handling, Input, Touch, seated},
        sound,
    },
};

/// A count-in is three beats of this length.
const BEAT_MS: f64 = 500.0;
/// From this speed up, moves do not wait for the picture.
const HURRIED_SPEED: u8 = 16;

impl Table {
    pub(super) fn input(&mut self, input: Input, store: &mut Store, now: Now) {
        let is_heard = self.note_held(input);
        // A press that waited while the device slept was not made in sight of this position.
        let awake = self.clock.is_none() || self.pass_time(now.frame_ms);
        let listens = match self.phase() {
            Phase::Concluded(_) => false,
            Phase::Paused => !self.game.veils(self.setup()),
            _ => true,
        };
        if !(is_heard && awake && listens) {
            return;
        }
        self.quiet_ticks = 0;
        let actions = self.controls(input);
        let acts = matches!(input, Input::Press(_))
            || (!actions.is_empty() && !matches!(input, Input::Release(_) | Input::LetGo));
        let taps = input.touch() == Some(Touch::Up) && self.phase != Phase::Paused;
        if acts || taps {
            // Where time waits anyway, a hint stays up while the cursor makes its way there.
            let waits = !self.needs_reflexes();
            let hint = self.hint.take_if(|hint| waits && matches!(hint, Hint::Shown(_)));
            self.hand_to_player(if let Input::Press(button) = input { Some(button) } else { None });
            self.hint = hint.or(self.hint.take());
        }
        let steps = acts && self.steps_on_input();
        if steps {
            self.session.take_help(Help::Advised, store, now.today);
        }
        if self.is_by_hand() && self.phase == Phase::Playing {
            actions.into_iter().for_each(|action| self.act(action));
        }
        if steps {
            let game = self.session.run.game();
            let ticks = if self.is_exhibit() { game.trial_ticks() } else { game.step_ticks() };
            (0..ticks).for_each(|_| self.tick());
        }
    }

    /// Returns false for the repeat of a key whose press this game never had.
    fn note_held(&mut self, input: Input) -> bool {
        match input {
            Input::Press(button) if !self.held.contains(&button) => self.held.push(button),
            Input::Release(button) => self.held.retain(|&held| held != button),
            Input::Repeat(button) => return self.held.contains(&button),
            _ => {}
        }
        true
    }

    /// Lets the player play at once. `pressed` is a button whose press the view has just had.
    pub(super) fn hand_to_player(&mut self, pressed: Option<u8>) {
        let was_playing = self.is_by_hand() && self.phase == Phase::Playing;
        let was_held_up = self.waits_for_hint() || !was_playing;
        self.hint = match self.hint.take() {
            Some(Hint::Shown(advice)) => {
                Some(Hint::Followed(advice, self.session.run.game().turns()))
            }
            hint => hint.filter(|hint| hint.advice().is_some()),
        };
        self.phase = Phase::Playing;
        self.stop_autoplay();
        self.rouse_computer();
        if was_held_up {
            self.press_held_again(pressed);
        }
    }

    /// Brings the game in step with the buttons that are down, after a time in which it could not
    /// hear of them. `pressed` is one whose press the view has just had.
    pub(super) fn press_held_again(&mut self, pressed: Option<u8>) {
        for button in self.holdable().into_iter().filter(|&it| Some(it) != pressed) {
            // A save can hold a soft drop whose key is long since up.
            let is_down = self.held.contains(&button);
            self.feed(if is_down { Input::Press(button) } else { Input::Release(button) });
        }
    }

    /// The buttons, a friend's too, that go on acting for as long as they are down.
    fn holdable(&self) -> Vec<u8> {
        let of = |side| self.game.holdable.iter().map(move |&button| seated(side, button));
        Side::BOTH
            .into_iter()
            .flat_map(of)
            .filter(|&it| self.game.has_button(self.setup(), it))
            .collect()
    }

    /// Gives the player time to get ready, if the game needs it.
    pub(super) fn count_in(&mut self) {
        if !self.needs_reflexes()
            || self.steps_on_input()
            || self.setup().mode.kind == Kind::Sandbox
        {
            return self.hand_to_player(None);
        }
        (self.phase, self.hint) = (Phase::CountingIn { left_ms: 3.0 * BEAT_MS }, None);
        self.stop_autoplay();
        self.cues.play(sound::TICK);
    }

    pub(super) fn pause(&mut self) {
        self.let_go();
        let runs = matches!(self.phase(), Phase::Playing | Phase::CountingIn { .. });
        if runs && (self.is_watching() || self.setup().mode.clocked) {
            (self.phase, self.hint) = (Phase::Paused, None);
        }
        self.stop_autoplay();
    }

    fn stop_autoplay(&mut self) {
        if self.is_autoplaying() {
            self.driver = Driver::Player;
        }
        self.pace.stop();
    }

    /// Takes every button and finger as lifted, until the player has the game again.
    pub(super) fn let_go(&mut self) {
        self.held = self.holding();
        let released = self.controls(Input::LetGo);
        if self.phase == Phase::Playing && !self.is_watching() {
            released.into_iter().for_each(|action| self.act(action));
        }
    }

    pub(super) fn frame(&mut self, now_ms: f64) {
        let elapsed = (now_ms - self.frame_ms).max(0.0);
        self.frame_ms += elapsed;
        self.let_computer_think(elapsed);
        self.show_friends_move(elapsed as f32);
        if self.clock_runs() {
            self.pass_time(now_ms);
        } else if self.moves_by_itself() {
            self.pace.earn(elapsed as f32);
            self.play_due();
        } else if let Phase::CountingIn { left_ms } = self.phase() {
            let beat = self.beats_left();
            self.phase = Phase::CountingIn { left_ms: left_ms - elapsed };
            if left_ms <= elapsed {
                self.hand_to_player(None);
            } else if self.beats_left() != beat {
                self.cues.play(sound::TICK);
            }
        }
    }

    /// Of a count-in.
    pub fn beats_left(&self) -> Option<u8> {
        let Phase::CountingIn { left_ms } = self.phase() else { return None };
        Some((left_ms / BEAT_MS).ceil() as u8)
    }

    /// Returns false if it pauses instead, after a gap too long to catch up on.
    fn pass_time(&mut self, now_ms: f64) -> bool {
        let due = self.clock.as_mut().map_or(Some(0), |clock| clock.due(now_ms));
        for _ in 0..due.unwrap_or(0) {
            self.feed(Input::Tick);
            self.tick();
        }
        if due.is_none() {
            self.pause();
        }
        due.is_some()
    }

    /// Plays the replay's or the coach's moves, for as long as the pace allows.
    pub(super) fn play_due(&mut self) {
        let clocked = self.setup().mode.clocked;
        while self.pace.is_due() && self.moves_by_itself() {
            if !clocked && self.speed() < HURRIED_SPEED && self.facts().lagging {
                return self.pace.wait();
            }
            let before = self.session.run.now().ticks;
            if !if self.is_watching() { self.play_logged() } else { self.play_advised() } {
                return;
            }
            let ticks = self.session.run.now().ticks - before;
            self.pace.spend(if clocked {
                ticks as f32 * TICK_MS as f32
            } else {
                self.game.pace_ms
            });
        }
    }

    pub(super) fn play_logged(&mut self) -> bool {
        let played = self.session.run.forward();
        if played {
            self.react();
        } else {
            self.phase = Phase::Paused;
        }
        played
    }

    fn play_advised(&mut self) -> bool {
        // As time passes only by the coach's steps, it can wait for the rival's too.
        if self.computer_wonders().is_some() {
            return false;
        }
        let Driver::Coach(steps) = &mut self.driver else { return false };
        match Beat::take(steps) {
            Some(Beat::Act(action)) => self.act(action),
            Some(Beat::Tick) => self.tick(),
            None => return false,
        }
        // Nobody is there to say "keep going".
        let game = self.session.run.game();
        self.session.attempt.plays_on |= game.won() && !game.ended();
        true
    }

    fn controls(&mut self, input: Input) -> Vec<Action> {
        let handling = Handling { step_mode: self.steps_on_input(), ..self.handling };
        self.view.input(self.session.run.game(), input, &handling, &mut self.cues);
        let actions = std::mem::take(&mut self.cues.actions);
        actions.into_iter().filter(|&action| self.is_humans(action)).collect()
    }

    fn feed(&mut self, input: Input) {
        self.controls(input).into_iter().for_each(|action| self.act(action));
    }

    pub(super) fn act(&mut self, action: Action) {
        if self.session.concluded() {
        } else if self.session.run.act(action) {
            self.session.witness();
            self.react();
        } else {
            self.view.refused(action, &mut self.cues);
        }
    }

    /// The view says whether a tick shows.
    pub(super) fn tick(&mut self) {
        if self.awaits_computer() {
            return;
        }
        self.move_computer();
        self.quiet_ticks = self.quiet_ticks.saturating_add(1);
        let is_break = |table: &Table| table.bout().is_some_and(|bout| bout.moving == [false; 2]);
        let was_break = is_break(self);
        if !self.session.concluded() && self.session.run.tick() {
            self.session.witness();
            self.view.react(self.session.run.game(), &mut self.cues);
            self.changed();
            if was_break && !is_break(self) && self.is_by_hand() {
                self.press_held_again(None);
            }
        }
    }

    pub(super) fn react(&mut self) {
        self.view.react(self.session.run.game(), &mut self.cues);
        self.cues.repaint = true;
        self.changed();
    }

    pub(super) fn jumped(&mut self) {
        self.view.jumped();
        // A replay's log is the same wherever it stands.
        if !self.is_watching() {
            self.gauges.forget();
        }
        self.computer.iter_mut().for_each(|computer| computer.contender.forget());
        self.hint = None;
        self.changed();
    }

    pub(super) fn changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        if !self.is_watching() {
            self.autosave.note_change();
        }
        self.comparison = self.is_exploring().then(Comparison::default);
        let turns = self.session.run.game().turns();
        self.hint.take_if(|hint| !matches!(*hint, Hint::Followed(_, turn) if turn == turns));
    }
}
