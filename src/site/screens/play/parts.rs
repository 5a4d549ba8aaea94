//! The parts of the play screen that come and go. Each names its condition in `data-when`.

use crate::{
    engine::game::mode::Kind,
    links::challenge::Intent,
    profile::{
        attempt::{Purpose, Worth},
        settings::Tip,
    },
    site::player::Player,
    stage::{
        dom::{El, find_all},
        view::{GameSetting, is_shared},
    },
    table::{Command, Hud, Phase, ResultAction, Table},
};

/// What decides which parts are shown.
pub struct Situation<'a> {
    pub table: &'a Table,
    pub hud: &'a Hud,
    pub player: &'a Player,
    pub onward: Option<&'a ResultAction>,
    pub is_restorable: bool,
    /// Whether the board is too wide for the way the screen is held.
    pub is_cramped: bool,
}

type Condition = fn(&Situation) -> bool;

const CONDITIONS: &[(&str, Condition)] = &[
    ("live", |it| it.is_live()),
    ("replay", |it| it.is_replay()),
    ("game", |it| !it.table.is_exhibit()),
    ("study", |it| it.table.is_exhibit()),
    ("lesson", |it| it.table.setup().mode.kind == Kind::Lesson && !it.table.is_exhibit()),
    ("match", |it| it.hud.bout.is_some()),
    ("newcomer", |it| it.is_newcomer()),
    ("lost", |it| it.table.offers(&Command::Rescue)),
    ("inviting", |it| it.is_inviting()),
    ("open", |it| it.is_open()),
    ("unfinished", |it| it.onward.is_none() && !it.table.is_exhibit()),
    ("result", |it| it.onward.is_some()),
    ("undoable", |it| it.is_live() && it.table.setup().has_undo()),
    ("redoable", |it| it.table.offers(&Command::Redo)),
    ("restartable", |it| it.is_live() && (it.table.game.is_puzzle || it.leads_elsewhere())),
    ("pausable", |it| it.is_open() && it.table.setup().mode.clocked),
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
            && it.player.settings.pad
    }),
    ("restorable", |it| it.is_open() && it.is_restorable && it.hud.note.is_none()),
    ("tip", |it| it.needs_tip()),
    ("keys", |it| {
        let is_known = it.player.settings.has_seen(Tip::Keys(it.table.game));
        it.is_open() && (!is_known || is_shared(it.table.setup()))
    }),
    ("track", |it| it.hud.track.is_some()),
    ("medal", |it| it.hud.next_medal.is_some()),
    ("running", |it| it.table.moves_by_itself()),
    ("stopped", |it| !it.table.moves_by_itself()),
];

impl Situation<'_> {
    pub fn is_inviting(&self) -> bool {
        let invites = self.table.challenger().is_some_and(|it| it.intent == Intent::Invite);
        invites && self.is_replay() && self.table.revision() == 0 && !self.table.moves_by_itself()
    }

    pub fn needs_tip(&self) -> bool {
        // The friend may be new here, whatever the player has learnt.
        let is_wanted = match is_shared(self.table.setup()) {
            true => self.table.phase() == Phase::Ready,
            false => !self.player.settings.has_seen(Tip::HowToPlay(self.table.game)),
        };
        self.is_open() && self.hud.note.is_none() && is_wanted
    }

    /// Whether the result's main button leaves a deal that can be tried again.
    fn leads_elsewhere(&self) -> bool {
        matches!(
            self.onward,
            Some(
                ResultAction::NextDaily(_)
                    | ResultAction::DailySet(_)
                    | ResultAction::Reply
                    | ResultAction::Rematch
            )
        )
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

/// Each element, its condition, and whether it is shown.
pub struct Parts(Vec<(El, Condition, Option<bool>)>);

impl Parts {
    pub fn new() -> Self {
        let part = |element: El| {
            let when = element.get("data-when");
            CONDITIONS.iter().find(|it| it.0 == when).map(|it| (element, it.1, None))
        };
        Self(find_all("[data-when]").into_iter().filter_map(part).collect())
    }

    pub fn update(&mut self, situation: &Situation) {
        for (element, condition, shown) in &mut self.0 {
            let holds = condition(situation);
            if shown.replace(holds) != Some(holds) {
                element.show(holds);
            }
        }
    }
}
