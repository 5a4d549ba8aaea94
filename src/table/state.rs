//! A table, and what can be asked of it.

use super::{
    command::{Command, Now},
    exhibit::{Exhibit, Role},
    gauges::Gauges,
    keeper::Keeper,
    opposition::Computer,
    pace::Pace,
    rival::{self, Rival},
};
use crate::{
    engine::{
        advice::{Advice, Question},
        clock::{Clock, TICKS_PER_SECOND},
        contest::Bout,
        feat::Feat,
        medal::Medals,
        rules::Rules,
        setup::Setup,
    },
    games,
    profile::{records::Outcome, save::Slot, session::Session, shelf, store::Store},
    stage::{
        input::{Handling, Input},
        view::{AnyView, Cues, Facts, Game, Scene},
    },
};

/// For this long, a press is taken to have been meant for the game that has just ended.
const RESULT_GUARD_MS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    /// The board is in view, and the clock is about to run.
    CountingIn,
    Playing,
    Paused,
    /// It has ended, or a win awaits the player's word.
    Concluded,
}

/// Who is moving the game along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Player,
    Replay,
    Coach,
}

/// A hint holds the clock from when it is asked for until play goes on.
pub(super) enum Hint {
    Wanted,
    Shown(Advice),
    /// Play has gone on, and the hint stays until this turn is over.
    Followed(Advice, u32),
}

impl Hint {
    pub(super) fn advice(&self) -> Option<&Advice> {
        match self {
            Hint::Wanted => None,
            Hint::Shown(advice) | Hint::Followed(advice, _) => Some(advice),
        }
    }
}

/// When the result came into view.
#[derive(Clone, Copy)]
pub(super) enum Shown {
    OnArrival,
    At(f64),
}

pub struct Table {
    pub game: &'static Game,
    pub handling: Handling,
    pub(super) session: Session,
    pub(super) rival: Option<Rival>,
    pub(super) computer: Option<Computer>,
    pub(super) view: Box<dyn AnyView>,
    pub(super) medals: Option<Medals>,
    pub(super) gauges: Gauges,
    /// The score or time that a replay ends with.
    pub(super) recorded: Outcome,
    recorded_bout: Option<Bout>,
    recorded_mark: u64,
    /// Never `Concluded`: that follows from the run.
    pub(super) phase: Phase,
    pub(super) driver: Driver,
    pub(super) hint: Option<Hint>,
    pub(super) exhibit: Option<Exhibit>,
    pub(super) result: Option<Shown>,
    /// The buttons that are down, whether or not the game is listening.
    pub(super) held: Vec<u8>,
    pub(super) clock: Clock,
    pub(super) clock_ran: bool,
    /// Since the latest input.
    pub(super) quiet_ticks: u32,
    /// The time of the latest frame, and what is left of the count-in.
    pub(super) frame_ms: f64,
    pub(super) count_ms: f64,
    pub(super) pace: Pace,
    pub(super) keeper: Keeper,
    pub(super) revision: u32,
    pub(super) cues: Cues,
}

impl Table {
    /// A session in [`Slot::None`] is a replay, and stands at its end.
    pub fn new(
        mut session: Session,
        rival: Option<Rival>,
        store: &mut Store,
        now: Now,
    ) -> Option<Self> {
        let (game, recorded) = (games::game(session.run.setup.spec.id)?, session.outcome());
        let recorded_bout = session.run.game().bout();
        let recorded_mark = rival::mark_to_beat(&session.run, recorded.value, recorded.won);
        let (driver, phase) = match (session.slot, session.run.setup.mode.clocked) {
            (Slot::None, _) => (Driver::Replay, Phase::Ready),
            (_, true) if session.begun() => (Driver::Player, Phase::Paused),
            (_, true) => (Driver::Player, Phase::Ready),
            (_, false) => (Driver::Player, Phase::Playing),
        };
        if driver == Driver::Replay {
            session.run.seek(0);
        } else if let Some(rival) = &rival {
            shelf::set_rival(store, session.status.id, &rival.recording);
        }
        session.shelve(store);
        let mut table = Self {
            game,
            handling: Handling::default(),
            view: (game.new_view)(),
            computer: Computer::in_match(&session.run.setup),
            medals: Medals::of(&session.run.setup),
            result: (driver == Driver::Player && session.concluded()).then_some(Shown::OnArrival),
            gauges: Gauges::new(game, &session, store),
            keeper: Keeper::new(&session, now),
            session,
            rival,
            recorded,
            recorded_bout,
            recorded_mark,
            phase,
            driver,
            hint: None,
            exhibit: None,
            held: Vec::new(),
            clock: Clock::default(),
            clock_ran: false,
            quiet_ticks: 0,
            frame_ms: now.frame_ms,
            count_ms: 0.0,
            pace: Pace::default(),
            revision: 0,
            cues: Cues::default(),
        };
        table.move_ghost();
        table.read_gauges();
        Some(table)
    }

    /// The achievements that play has earned since the last call.
    pub fn take_earned(&mut self) -> Vec<&'static Feat> {
        self.session.take_earned()
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn setup(&self) -> &Setup {
        &self.session.run.setup
    }

    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    /// How a match stands.
    pub fn bout(&self) -> Option<Bout> {
        self.session.run.game().bout()
    }

    /// The same, but for a replay as it ends.
    pub fn final_bout(&self) -> Option<Bout> {
        if self.driver == Driver::Replay { self.recorded_bout } else { self.bout() }
    }

    pub fn driver(&self) -> Driver {
        self.driver
    }

    pub fn phase(&self) -> Phase {
        let run = &self.session.run;
        if run.now() == run.end() && self.session.concluded() {
            Phase::Concluded
        } else {
            self.phase
        }
    }

    /// Counts changes of position, so that advice about an earlier one can be dropped.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether a command would do anything now. Buttons, keys, the pad and tips all ask this.
    pub fn offers(&self, command: &Command) -> bool {
        let (phase, run) = (self.phase(), &self.session.run);
        let (watching, open) = (self.driver == Driver::Replay, phase != Phase::Concluded);
        let undoes = !watching && run.setup.has_undo() && !self.session.is_recalled();
        match command {
            Command::Frame => true,
            Command::Input(_) if self.is_exhibit() && !self.awaits_try() => false,
            Command::Input(Input::Press(button)) => {
                !watching && self.game.has_button(&run.setup, *button)
            }
            Command::Input(_) => !watching,
            _ if self.is_exhibit() => false,
            Command::LookAway => true,
            Command::CatchUp => !watching,
            Command::Start if watching => !self.moves_by_itself(),
            Command::Start => {
                matches!(phase, Phase::Ready | Phase::Paused) || self.waits_for_hint()
            }
            Command::Pause if watching => self.moves_by_itself(),
            Command::Pause => open && run.setup.mode.clocked && phase != Phase::Paused,
            // The clock is not turned back, so a game that it has ended would only end again.
            Command::Undo if !open && run.game().ending().headline == "verdict.time" => false,
            Command::Undo => undoes && run.can_undo(),
            Command::Redo => undoes && open && !run.undone.is_empty(),
            Command::Rescue => undoes && self.is_told_lost(),
            Command::KeepGoing => !watching && !open && !self.session.ended(),
            Command::Hint if self.is_computers_turn() => false,
            Command::Hint | Command::Autoplay => !watching && open,
            Command::Advice(revision, _) => *revision == self.revision && self.wants_advice(),
            Command::NoAdvice => self.wants_advice(),
            Command::ComputerMove(..) => self.has_computer(),
            Command::Speed => self.driver != Driver::Player,
            Command::Seek(_) | Command::StepBack | Command::StepForward => watching,
        }
    }

    /// Whether it shows a move for [study](super::Study), instead of a game.
    pub fn is_exhibit(&self) -> bool {
        self.exhibit.is_some()
    }

    /// Whether it waits for the player's try at such a move.
    pub fn awaits_try(&self) -> bool {
        let game = self.session.run.game();
        let is_open = |it: &Exhibit| it.role == Role::Try && it.turn == game.turns();
        self.exhibit.as_ref().is_some_and(is_open) && !game.ended()
    }

    /// Whether a hint has said that the game can no longer be won.
    pub(super) fn is_told_lost(&self) -> bool {
        self.hint.as_ref().and_then(Hint::advice).is_some() && self.session.run.game().is_lost()
    }

    pub(super) fn waits_for_hint(&self) -> bool {
        matches!(self.hint, Some(Hint::Wanted | Hint::Shown(_)))
    }

    /// Whether a replay or autoplay is running.
    pub fn moves_by_itself(&self) -> bool {
        self.driver != Driver::Player && self.phase() == Phase::Playing
    }

    pub fn wants_frame(&self) -> bool {
        self.clock_runs()
            || self.moves_by_itself()
            || self.phase() == Phase::CountingIn
            || self.computer_wants_frame()
    }

    pub fn wants_advice(&self) -> bool {
        let out_of_steps = self.driver == Driver::Coach && self.pace.steps.is_empty();
        (out_of_steps || matches!(self.hint, Some(Hint::Wanted)))
            && self.phase() != Phase::Concluded
            && !self.is_computers_turn()
    }

    pub fn question(&mut self) -> Option<Question> {
        Question::about(&mut self.session.run)
    }

    /// The result waits for the picture to catch up.
    pub fn shows_result(&self) -> bool {
        self.result.is_some()
    }

    /// Whether the result is too new for a press to have been meant for it.
    pub fn guards_result(&self, now_ms: f64) -> bool {
        matches!(self.result, Some(Shown::At(time)) if now_ms < time + RESULT_GUARD_MS)
    }

    pub fn is_veiled(&self) -> bool {
        self.phase() == Phase::Paused
            && self.driver == Driver::Player
            && self.game.veils(self.setup())
    }

    /// The buttons that are down and go on acting while they are.
    pub fn holding(&self) -> Vec<u8> {
        self.held.iter().copied().filter(|&button| self.game.is_holdable(button)).collect()
    }

    /// The score or time that the game has reached, or that a replay ends with.
    pub fn value(&self) -> u64 {
        self.outcome().value
    }

    /// What counts in a race: the same, but none for a level that is not won, and a match's stars.
    pub fn mark_to_beat(&self) -> u64 {
        let Outcome { value, won, .. } = self.outcome();
        match self.driver {
            Driver::Replay => self.recorded_mark,
            _ => rival::mark_to_beat(&self.session.run, value, won),
        }
    }

    fn outcome(&self) -> Outcome {
        if self.driver == Driver::Replay { self.recorded } else { self.session.outcome() }
    }

    pub fn facts(&self) -> Facts {
        self.view.facts(self.session.run.game())
    }

    /// For screen readers.
    pub fn describe(&self) -> Vec<String> {
        self.view.describe(self.session.run.game())
    }

    /// How many times faster than life the picture moves.
    pub fn speed(&self) -> u8 {
        if self.moves_by_itself() { self.pace.speed() } else { 1 }
    }

    /// Whether time alone moves the picture.
    pub fn glides(&self) -> bool {
        (self.clock_runs() || self.moves_by_itself()) && self.needs_reflexes()
    }

    /// What there is to draw, in `scene` as this table has it at the latest frame.
    pub fn picture<'a>(
        &'a mut self,
        mut scene: Scene<'a>,
    ) -> (&'a mut dyn AnyView, &'a dyn Rules, Scene<'a>) {
        scene.elapsed *= f32::from(self.speed());
        scene.between_ticks = self.glides().then(|| match self.driver {
            Driver::Player => self.clock.fraction(self.frame_ms),
            _ => self.pace.fraction(),
        });
        scene.most_stars = Some(self.session.most_stars());
        let advice = self.hint.as_ref().and_then(Hint::advice).filter(|_| !self.is_told_lost());
        let pointing = self.computer.as_ref().filter(|_| self.is_computers_turn());
        scene.mark = advice.map(|advice| &advice.mark).or(pointing.and_then(Computer::pointing));
        scene.face_to_face &= self.driver != Driver::Replay && self.setup().has_friend();
        if let Some(it) =
            self.exhibit.as_ref().filter(|it| it.turn == self.session.run.game().turns())
        {
            (scene.mark, scene.mistaken) = (it.mark.as_ref(), it.is_mistake);
        }
        (&mut *self.view, self.session.run.game(), scene)
    }

    /// Whether its pieces move whether or not the player does.
    pub fn needs_reflexes(&self) -> bool {
        self.session.run.game().step_ticks() > 0
    }

    /// Whether time moves only when the player does.
    pub fn steps_on_input(&self) -> bool {
        (self.handling.step_mode || self.is_exhibit()) && self.needs_reflexes()
    }

    pub(super) fn clock_runs(&self) -> bool {
        self.setup().mode.clocked
            && (self.driver, self.phase()) == (Driver::Player, Phase::Playing)
            && !self.waits_for_hint()
            && !self.is_exhibit()
            && !self.steps_on_input()
            && !self.awaits_computer()
            && !self.is_still()
    }

    /// Whether it has been left alone, in a game in which time moves nothing but held keys.
    fn is_still(&self) -> bool {
        self.quiet_ticks >= TICKS_PER_SECOND
            && self.session.run.game().stands_still()
            && self.holding().is_empty()
    }
}
