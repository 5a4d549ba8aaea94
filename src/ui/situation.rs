//! The parts of the play screen that come and go, and the note under the board. Each part names
//! its condition in `data-when`.

use super::names;
use crate::{
    engine::{game::mode::Kind, matches::opponent::Opponent},
    links::challenge::Intent,
    profile::{
        attempt::{Purpose, Worth},
        keys::Control,
        settings::{Settings, Tip},
    },
    stage::{
        seats::seat_name,
        view::{GameSetting, is_shared},
        words::{fill, lookup, say, word},
    },
    table::{Command, Hud, Note, Phase, ResultAction, State, Table},
};

/// The note about the game that was left goes after this many inputs. Its button stays.
const RESTORE_NOTE_INPUTS: usize = 12;

/// What decides which parts are shown, and what the note says.
pub struct Situation<'a> {
    pub table: &'a Table,
    pub hud: &'a Hud,
    pub settings: &'a Settings,
    /// Whether the latest input came from a finger.
    pub is_touched: bool,
    pub onward: Option<&'a ResultAction>,
    pub is_restorable: bool,
    /// Whether the board is too wide for the way the screen is held.
    pub is_cramped: bool,
}

pub type Condition = fn(&Situation) -> bool;

const CONDITIONS: &[(&str, Condition)] = &[
    ("live", |it| it.is_live()),
    ("autoplayable", |it| it.is_live() && it.table.own_seat().is_none()),
    ("replay", |it| it.is_replay()),
    ("game", |it| !it.table.is_exhibit()),
    ("study", |it| it.table.is_exhibit()),
    ("lesson", |it| it.table.setup().mode.kind == Kind::Lesson && !it.table.is_exhibit()),
    ("match", |it| it.hud.bout.is_some()),
    ("newcomer", |it| it.is_newcomer()),
    ("lost", |it| it.table.offers(&Command::Rescue)),
    ("hinted", |it| it.table.offers(&Command::Compare)),
    ("unsent", |it| it.table.has_turn_to_send() && !it.hud.facts.lagging),
    ("stuck", |it| it.table.misses_computer()),
    ("inviting", |it| it.is_inviting()),
    ("mapped", |it| {
        matches!(it.onward, Some(ResultAction::NextLevel(_) | ResultAction::NextChapter(_)))
            && it.table.setup().mode.kind == Kind::Level
    }),
    ("unfinished", |it| it.onward.is_none() && !it.table.is_exhibit()),
    ("result", |it| it.onward.is_some()),
    ("undoable", |it| it.is_live() && it.table.setup().has_undo()),
    ("restartable", |it| it.is_live() && (it.table.game.is_puzzle || it.has_given_deal())),
    ("pausable", |it| it.is_live() && it.table.setup().mode.clocked),
    ("waiting", |it| it.is_waiting() && it.covers_board()),
    ("startable", |it| it.is_waiting() && !it.covers_board()),
    ("counting", |it| it.hud.count.is_some()),
    ("autoplay", |it| it.table.is_autoplaying()),
    ("race", |it| it.table.standing().is_some()),
    ("friend", |it| it.is_live() && it.table.friend().is_some()),
    ("answered", |it| it.onward.is_some() && it.table.verdict().is_some()),
    ("pad", |it| {
        (it.is_open() || it.table.awaits_try())
            && it.table.game.has(GameSetting::Reflexes)
            && it.settings.pad
    }),
    ("restorable", |it| it.is_open() && it.is_restorable && it.hud.note.is_none()),
    ("tip", |it| it.needs_tip()),
    ("keys", |it| {
        let is_known = it.settings.has_seen(Tip::Keys(it.table.game));
        it.is_open() && (!is_known || is_shared(it.table.setup()))
    }),
    ("track", |it| it.hud.track.is_some()),
    ("medal", |it| it.hud.next_medal.is_some()),
    ("running", |it| it.table.moves_by_itself()),
    ("stopped", |it| !it.table.moves_by_itself()),
];

pub fn condition(name: &str) -> Option<Condition> {
    CONDITIONS.iter().find(|it| it.0 == name).map(|it| it.1)
}

impl Situation<'_> {
    /// `first_key` says what is printed on a button's first key.
    pub fn note(&self, first_key: &dyn Fn(Control) -> String) -> String {
        let Situation { table, hud, is_restorable, .. } = *self;
        let session = table.session();
        let is_new = session.run.log().len() < RESTORE_NOTE_INPUTS;
        match &hud.note {
            Some(Note::Thinking) => word("thinking").into(),
            Some(Note::Advice(reason) | Note::Lost(reason)) => say(reason),
            Some(Note::Loading) => word("rival.loading").into(),
            Some(Note::RivalMissing) => word("rival.missing").into(),
            Some(Note::Autoplaying) => word("autoplaying").into(),
            None if self.is_replay() && hud.bout.is_some() => String::new(),
            None if self.is_replay() => {
                let key =
                    if session.attempt.is_helped() { "replay.assisted" } else { "replay.checked" };
                fill(key, &[&names::value(table.setup(), table.summary().value)])
            }
            None if table.own_seat().is_some() => self.turn_note(),
            None if self.is_cramped => word("tip.turn").into(),
            None if self.needs_tip() => self.tip(first_key),
            None if hud.state == State::Paused && table.game.is_steered => word("tip.steer").into(),
            None if is_restorable && is_new => word("replaced").into(),
            None => self.level_tip().unwrap_or_default(),
        }
    }

    pub fn input_name(&self) -> &'static str {
        if self.is_touched { "touch" } else { "keys" }
    }

    fn turn_note(&self) -> String {
        let Some((seat, bout)) = self.table.own_seat().zip(self.hud.bout) else {
            return String::new();
        };
        let key = match bout.moving[seat] {
            _ if self.table.arriving().is_some() => "turn.theirs",
            true if self.table.challenger().is_some() => "turn.answer",
            true => "turn.yours",
            false if self.table.has_turn_to_send() => "turn.waiting",
            false => "turn.unbegun",
        };
        let friend = self.table.challenger().map_or("", |link| &link.challenge.name);
        fill(key, &[seat_name(Opponent::Afar, seat), names::name_or(friend, "turn.friend")])
    }

    fn level_tip(&self) -> Option<String> {
        let game = self.table.session().run.game();
        let tip = game.as_level().filter(|_| game.turns() == 0)?.tip()?;
        lookup(&tip.key).map(|_| say(&tip))
    }

    /// A mode may have a tip of its own, and a game one for friends. Its gaps are the first keys of
    /// the game's buttons.
    fn tip(&self, first_key: &dyn Fn(Control) -> String) -> String {
        let (table, input) = (self.table, self.input_name());
        let (game, id) = (table.game, table.game.spec.id);
        let is_shared = is_shared(table.setup());
        let (own, usual) =
            if is_shared { ("friend", "friend") } else { (table.setup().mode.id, id) };
        let keys: Vec<String> = Control::all(game, is_shared).into_iter().map(first_key).collect();
        let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        let own = Some(format!("tip.{id}.{own}.{input}")).filter(|key| lookup(key).is_some());
        fill(&own.unwrap_or_else(|| format!("tip.{usual}.{input}")), &keys)
    }

    pub fn is_inviting(&self) -> bool {
        let invites = self.table.challenger().is_some_and(|it| it.intent == Intent::Invite);
        invites && self.is_replay() && self.table.revision() == 0 && !self.table.moves_by_itself()
    }

    fn needs_tip(&self) -> bool {
        // The friend may be new here, whatever the player has learnt.
        let is_wanted = match is_shared(self.table.setup()) {
            true => self.table.phase() == Phase::Ready,
            false => !self.settings.has_seen(Tip::HowToPlay(self.table.game)),
        };
        self.is_open() && self.hud.note.is_none() && is_wanted && self.table.own_seat().is_none()
    }

    /// Whether the deal is a day's or a friend's, which a new game would leave.
    fn has_given_deal(&self) -> bool {
        let purpose = self.table.session().attempt.purpose;
        purpose.is_race() || purpose.date().is_some()
    }

    fn is_live(&self) -> bool {
        self.table.session().attempt.purpose != Purpose::Viewing
    }

    pub fn is_replay(&self) -> bool {
        !self.is_live() && !self.table.is_exhibit()
    }

    /// Whether to offer the first lesson. A link to a deal or a daily came for something else.
    fn is_newcomer(&self) -> bool {
        let session = self.table.session();
        let is_usual =
            session.attempt.purpose == Purpose::Own && session.run.setup.mode.kind != Kind::Lesson;
        self.needs_tip() && is_usual && session.worth() == Worth::Ranked && !self.is_restorable
    }

    /// Whether it is the player's own game, and has no result yet.
    pub fn is_open(&self) -> bool {
        self.is_live() && self.onward.is_none()
    }

    fn is_waiting(&self) -> bool {
        self.is_live()
            && matches!(self.table.phase(), Phase::Ready | Phase::Paused)
            && self.hud.note.is_none()
    }

    /// A board that is played by touching it, steered from a standstill, or there to be studied,
    /// is left clear.
    fn covers_board(&self) -> bool {
        let is_left_clear =
            self.table.game.is_steered || self.table.setup().mode.kind == Kind::Sandbox;
        self.table.is_veiled() || (self.table.needs_reflexes() && !is_left_clear)
    }
}
