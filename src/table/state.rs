//! A table, and what can be asked of it.

use super::{
    autosave::{Autosave, Unsaved},
    command::{Command, Now},
    comparison::Comparison,
    computer::Computer,
    exhibit::{Exhibit, Role},
    gauges::Gauges,
    ghost::{Ghost, ghost_of},
    pace::Pace,
    summary::{EarlierTry, Summary},
};
use crate::{
    engine::{
        coaching::advice::{Advice, Question},
        game::{
            ending::Headline, feat::Feat, medal::Medals, mode::Kind, rules::ALL_STARS, seat::Bout,
            setup::Setup,
        },
        log::{
            clock::{Clock, TICKS_PER_SECOND},
            entry::Entry,
            step::Step,
        },
    },
    games,
    profile::{attempt::Purpose, session::Session, store::Store, turns},
    stage::{
        input::{Handling, Input},
        view::{AnyView, Cues, Game},
    },
};

/// For this long, a press is taken to have been meant for the game that has just ended.
const RESULT_GUARD_MS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    /// The board is in view, and the clock is about to run.
    CountingIn {
        left_ms: f64,
    },
    Playing,
    Paused,
    /// It has ended, or a win awaits the player's word.
    Concluded(Shown),
}

/// When the result came into view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    /// It waits for the picture to catch up. A replay or a study never shows one.
    NotYet,
    OnArrival,
    At(f64),
}

/// Who is moving the game along.
pub(super) enum Driver {
    Player,
    /// With what is left of its move. Time passes only as these steps say, so a slow answer never
    /// costs a life.
    Coach(Vec<Step>),
    /// With how the recording ends.
    Replay(Summary),
    Study(Exhibit),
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

pub struct Table {
    pub game: &'static Game,
    pub handling: Handling,
    pub(super) session: Session,
    pub(super) ghost: Option<Ghost>,
    pub(super) earlier_try: Option<EarlierTry>,
    pub(super) computer: Option<Computer>,
    /// In a match by links: the log of the friend's latest.
    pub(super) heard: Vec<Entry>,
    pub(super) view: Box<AnyView>,
    pub(super) medals: Option<Medals>,
    pub(super) gauges: Gauges,
    /// Read it by [`Table::phase`], as the run alone says whether it has concluded.
    pub(super) phase: Phase,
    pub(super) driver: Driver,
    pub(super) hint: Option<Hint>,
    pub(super) comparison: Option<Comparison>,
    /// The buttons that are down, whether or not the game is listening.
    pub(super) held: Vec<u8>,
    /// While it runs.
    pub(super) clock: Option<Clock>,
    /// Since the latest input.
    pub(super) quiet_ticks: u32,
    /// The time of the latest frame.
    pub(super) frame_ms: f64,
    pub(super) pace: Pace,
    pub(super) autosave: Autosave,
    /// Whether it has yet to be put on the shelf and compared with the best game.
    pub(super) is_new: bool,
    pub(super) revision: u32,
    pub(super) cues: Cues,
}

impl Table {
    /// A session that is only viewed stands at its end, and is rewound.
    pub fn new(mut session: Session, store: &mut Store, now: Now) -> Option<Self> {
        let game = games::game(session.run.setup.spec.id)?;
        let (driver, phase) = match session.run.setup.mode.clocked {
            _ if session.attempt.purpose == Purpose::Viewing => {
                let summary = Summary::of(&session.run, session.attempt.is_helped());
                session.run.seek(0);
                (Driver::Replay(summary), Phase::Ready)
            }
            _ if session.concluded() => (Driver::Player, Phase::Concluded(Shown::OnArrival)),
            true if session.begun() => (Driver::Player, Phase::Paused),
            true => (Driver::Player, Phase::Ready),
            false => (Driver::Player, Phase::Playing),
        };

        let view = (games::part_of(game.spec)?.new_view)(session.run.setup.mode);
        let mut table = Self {
            game,
            handling: Handling::default(),
            ghost: ghost_of(&session),
            heard: turns::heard(&session),
            earlier_try: EarlierTry::of(&session, store),

            computer: Computer::in_match(&session.run.setup),
            medals: Medals::of(&session.run.setup),
            gauges: Gauges::new(&*view, &session),
            view,
            autosave: Autosave::new(&session, now),
            session,
            phase,
            driver,
            hint: None,
            comparison: None,
            held: Vec::new(),
            clock: None,
            quiet_ticks: 0,
            frame_ms: now.frame_ms,
            pace: Pace::default(),
            is_new: true,
            revision: 0,
            cues: Cues::default(),
        };
        table.view.set_notes(&table.session.notes);
        table.move_ghost();
        if table.arriving().is_some() {
            table.pace.spend(super::turns::PAUSE_MS);
        }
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

    /// How a match stands.
    pub fn bout(&self) -> Option<Bout> {
        self.session.run.game().bout()
    }

    /// What the game has reached, or what a replay ends with.
    pub fn summary(&self) -> Summary {
        match self.driver {
            Driver::Replay(summary) => summary,
            _ => {
                let reached = Summary::of(&self.session.run, self.session.attempt.is_helped());
                Summary { value: self.session.outcome().value, ..reached }
            }
        }
    }

    /// Whether the player's input moves it.
    pub fn is_by_hand(&self) -> bool {
        matches!(
            self.driver,
            Driver::Player | Driver::Study(Exhibit { role: Role::Try | Role::Explore, .. })
        )
    }

    pub fn is_autoplaying(&self) -> bool {
        matches!(self.driver, Driver::Coach(_))
    }

    /// Whether only its log moves it.
    pub fn is_watching(&self) -> bool {
        !self.is_by_hand() && !self.is_autoplaying()
    }

    pub fn phase(&self) -> Phase {
        let run = &self.session.run;
        match (run.now() == run.end() && self.session.concluded(), self.phase) {
            (true, phase @ Phase::Concluded(_)) => phase,
            (true, _) => Phase::Concluded(Shown::NotYet),
            (false, Phase::Concluded(_)) => Phase::Playing,
            (false, phase) => phase,
        }
    }

    pub fn is_concluded(&self) -> bool {
        matches!(self.phase(), Phase::Concluded(_))
    }

    /// Counts changes of position, so that advice about an earlier one can be dropped.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether a command would do anything now. Buttons, keys, the pad and tips all ask this.
    pub fn offers(&self, command: &Command) -> bool {
        let (phase, run) = (self.phase(), &self.session.run);
        let (watching, open) = (self.is_watching(), !self.is_concluded());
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
            Command::Undo if !open && run.game().ending().headline == Headline::OutOfTime => false,
            Command::Undo => undoes && run.can_undo(),
            Command::Redo => undoes && open && !run.undone.is_empty(),
            Command::Rescue => undoes && self.is_told_lost(),
            Command::KeepGoing => !watching && !open && !self.session.ended(),
            Command::Hint if self.is_computers_turn() || self.is_friends_turn() => false,
            // The coach would play both seats.
            Command::Autoplay if self.own_seat().is_some() => false,
            Command::Hint | Command::Autoplay => !watching && open,
            Command::Compare => {
                matches!(self.hint, Some(Hint::Shown(_)))
                    && self.comparison().is_none()
                    && !self.is_told_lost()
            }
            Command::Advice(revision, _) => *revision == self.revision && self.wants_advice(),
            Command::NoAdvice => self.wants_advice() || self.wants_lines(),
            Command::ComputerMove(..) => self.has_computer(),
            Command::DoChores => self.has_chores(),
            Command::RetryRival => self.misses_computer(),
            Command::Speed => !self.is_by_hand(),
            Command::Seek(_) | Command::StepBack | Command::StepForward => watching,
        }
    }

    pub fn loses_star_to_hint(&self) -> bool {
        let is_for_stars = matches!(self.setup().mode.kind, Kind::Level | Kind::Made);
        is_for_stars
            && self.offers(&Command::Hint)
            && self.session.attempt.most_stars(self.setup()) == ALL_STARS
    }

    /// Whether it shows a move for [study](super::Study), instead of a game.
    pub fn is_exhibit(&self) -> bool {
        self.exhibit().is_some()
    }

    fn exhibit(&self) -> Option<&Exhibit> {
        if let Driver::Study(exhibit) = &self.driver { Some(exhibit) } else { None }
    }

    /// Whether it waits for the player's try at such a move.
    pub fn awaits_try(&self) -> bool {
        let game = self.session.run.game();
        let is_open = |it: &Exhibit| it.role == Role::Try && it.turn == game.turns();
        (self.exhibit().is_some_and(is_open) || self.is_exploring()) && !game.ended()
    }

    pub fn is_exploring(&self) -> bool {
        self.exhibit().is_some_and(|it| it.role == Role::Explore)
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
        !self.is_by_hand() && self.phase() == Phase::Playing
    }

    pub fn wants_frame(&self) -> bool {
        self.clock_runs()
            || self.moves_by_itself()
            || self.beats_left().is_some()
            || self.computer_wants_frame()
            || self.arriving().is_some()
    }

    /// Whether there is work that waits for the picture, such as saving. Any command but play itself
    /// has it done first, so leaving a game or the page loses nothing.
    pub fn has_chores(&self) -> bool {
        self.is_new || self.autosave.unsaved == Unsaved::Soon
    }

    pub fn wants_advice(&self) -> bool {
        let out_of_steps = matches!(&self.driver, Driver::Coach(steps) if steps.is_empty());
        (out_of_steps || matches!(self.hint, Some(Hint::Wanted)))
            && !self.is_concluded()
            && !self.is_computers_turn()
    }

    pub fn question(&mut self) -> Option<Question> {
        Question::about(&mut self.session.run)
    }

    /// The result waits for the picture to catch up.
    pub fn shows_result(&self) -> bool {
        matches!(self.phase(), Phase::Concluded(shown) if shown != Shown::NotYet)
    }

    /// Whether the result is too new for a press to have been meant for it.
    pub fn guards_result(&self, now_ms: f64) -> bool {
        matches!(self.phase(), Phase::Concluded(Shown::At(time)) if now_ms < time + RESULT_GUARD_MS)
    }

    /// Whether it has ended, or could have, while the player was still pressing: by the clock, or by
    /// the other seat's move. None of its own buttons then leaves the result.
    pub fn ends_unawares(&self) -> bool {
        let mode = self.setup().mode;
        self.is_concluded()
            && self.is_by_hand()
            && !self.is_exhibit()
            && (mode.clocked || mode.kind == Kind::Match)
    }

    /// The buttons that are down and go on acting while they are.
    pub fn holding(&self) -> Vec<u8> {
        self.held.iter().copied().filter(|&button| self.game.is_holdable(button)).collect()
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
            && self.is_by_hand()
            && self.phase() == Phase::Playing
            && !self.waits_for_hint()
            && !self.is_exhibit()
            && !self.steps_on_input()
            && !self.awaits_computer()
            && !self.is_still()
    }

    /// Whether it has been left alone, in a game in which time moves nothing but held keys.
    fn is_still(&self) -> bool {
        self.quiet_ticks >= TICKS_PER_SECOND
            && self.setup().mode.kind == Kind::Sandbox
            && self.holding().is_empty()
            && self.facts().stands_still
    }
}
