//! Keeps the play screen up to date with the table, and does no more than that takes.

use super::{
    ending, feedback, pager,
    panel::{self, Panel},
    reading::Reader,
};
use crate::{
    engine::game::{mode::Kind, seat::Side},
    links::route::Pages,
    profile::{attempt::Purpose, settings::Tip},
    site::{
        board::{Board, Still},
        browser,
        bus::{Message, send},
        hosting,
        player::Player,
        toast,
        wake::WakeLock,
    },
    stage::{
        dom::{self, el},
        input::{Input, Pointer},
        motion::Point,
        view::{Cues, GameSetting, Scene, is_shared},
    },
    table::{Command, Hud, NextGame, Now, ResultAction, Study, Table},
    ui::{result_card::ResultCard, situation::Situation},
};
use gloo_timers::callback::Timeout;

/// Chores wait this long, which is just past the next frame. They wait for no frame, as a page that
/// is out of sight gets none.
const CHORES_MS: u32 = 20;
/// A board that is left alone for this long stirs.
const IDLE_MS: u32 = 5000;
/// The tip goes after this many inputs, and the list of keys after this many by key, or
/// one by mouse.
const TIP_INPUTS: usize = 3;
const KEYS_INPUTS: usize = 20;

/// The word for what a hint costs a try at a level. A result says that for itself.
pub const HINT_COST: &str = "hint.stars";

/// The code for a game that is only viewed, which is in the menus' part.
pub struct Overlay {
    pub render: fn(&mut Play, &mut Player),
    pub after_try: fn(&mut Play, &mut Player),
}

pub struct Play {
    pub table: Table,
    /// The review or the puzzle that the table is set for.
    pub study: Option<Study>,
    pub overlay: Option<&'static Overlay>,
    /// If the game's position is one page of several.
    pub pages: Option<Pages>,
    /// Whether Back leads to the maker of levels.
    pub is_from_maker: bool,
    pub(super) board: Board,
    /// The rival's board, and the position that it shows.
    pub(super) ghost: Option<(Still, String)>,
    /// From the first time that it is rendered.
    panel: Option<Panel>,
    reader: Reader,
    /// While the result is shown.
    onward: Option<ResultAction>,
    is_restorable: bool,
    pub(super) is_cramped: bool,
    pub(super) has_pad: bool,
    wake_lock: Option<WakeLock>,
    /// Runs while the table has chores.
    chores: Option<Timeout>,
    /// Runs from the latest change, in a game that nudges an idle player.
    idle: Option<Timeout>,
    /// Whether the menus have yet to hear of the result.
    has_new_result: bool,
    /// What the list of compared moves was last written for: a revision, and the move chosen.
    pub(super) lines_shown: Option<(u32, Option<usize>)>,
    /// The picture of a look that the result offers.
    pub reward: Option<Board>,
    /// The theme, and motion, that frames are drawn in.
    pub(super) scene: Scene<'static>,
    pub(super) cues: Cues,
    /// The time of the last frame, if another is to follow it.
    pub(super) last_frame_ms: Option<f64>,
    pub(super) is_animating: bool,
    /// Whether the picture, and the text round it, are out of date.
    pub(super) stale_picture: bool,
    pub(super) stale_text: bool,
}

/// Gives the keys to the game.
pub fn focus_board() {
    el("board").focus_in_place();
}

impl Play {
    /// [`Play::render`] must follow.
    pub fn new(table: Table, player: &mut Player) -> Self {
        if table.session().attempt.purpose == Purpose::Own
            && table.setup().mode.kind != Kind::Lesson
        {
            player.settings.set_last_mode(&mut player.store, table.game, table.setup().mode);
        }
        Self {
            panel: None,
            table,
            study: None,
            overlay: None,
            pages: None,
            is_from_maker: false,
            board: Board::mount(el("canvas")),
            ghost: None,
            reader: Reader::default(),
            onward: None,
            is_restorable: false,
            is_cramped: false,
            has_pad: false,
            wake_lock: None,
            chores: None,
            idle: None,
            has_new_result: false,
            reward: None,
            lines_shown: None,
            scene: Scene::default(),
            cues: Cues::default(),
            last_frame_ms: None,
            is_animating: false,
            stale_picture: true,
            stale_text: true,
        }
    }

    pub fn render(&mut self, player: &mut Player) {
        (self.scene, self.table.handling) =
            (player.scene_in(self.table.game), player.settings.handling());
        self.table.show_key_stats(player.settings.shows_gauges());
        self.has_pad = self.table.game.has(GameSetting::Reflexes) && player.settings.pad;
        self.panel = Some(Panel::new(&self.table, player));
        if self.is_from_maker {
            el("exit-name").word("edit");
        }
        pager::render(self.pages.as_ref(), self.table.setup());
        self.reader = Reader::new(&self.table.facts());
        self.is_restorable = NextGame::Restore.is_offered(&self.table, &mut player.store);
        self.overlay.inspect(|overlay| (overlay.render)(self, player));
        (self.onward, self.lines_shown) = (None, None);
        self.update(player);
        self.repaint();
    }

    /// For when more is known of what is printed on the keys.
    pub fn rename_keys(&mut self, player: &Player) {
        panel::render_keys(&self.table, player);
        self.stale_text = true;
    }

    pub fn tell(&mut self, command: Command, player: &mut Player) {
        self.tell_at(command, player, browser::now());
    }

    pub fn onward(&self) -> Option<&ResultAction> {
        self.onward.as_ref()
    }

    pub fn take_new_result(&mut self) -> bool {
        std::mem::take(&mut self.has_new_result)
    }

    pub fn nudge(&mut self) {
        self.table.nudge();
        self.stale_picture = true;
    }

    pub fn has_cells(&self) -> bool {
        self.reader.has_cells()
    }

    pub fn pointer(&self, at: Point, time_ms: f64) -> Pointer {
        self.board.pointer(at, time_ms)
    }

    /// Whose half a point of the window is in.
    pub fn side_at(&self, at: Point) -> Side {
        match is_shared(self.table.setup()) {
            true => self.scene.seating.side_at(el("canvas").area(), at),
            false => Side::First,
        }
    }

    /// Does what the latest changes call for.
    pub fn settle(&mut self, player: &mut Player) {
        if std::mem::take(&mut self.stale_text) {
            self.update(player);
        }
        feedback::perform(std::mem::take(&mut self.cues), &self.table, player);
        if self.table.has_chores() != self.chores.is_some() {
            self.chores = self
                .table
                .has_chores()
                .then(|| dom::after(CHORES_MS, Box::new(|| send(Message::Chores))));
        }
        if self.table.moves_by_itself() != self.wake_lock.is_some() {
            self.wake_lock = self.table.moves_by_itself().then(WakeLock::new);
        }
    }

    pub(super) fn tell_at(&mut self, command: Command, player: &mut Player, now: Now) {
        let place = |table: &Table| {
            (table.revision(), table.shows_result(), table.session().run.game().turns())
        };
        let (before, is_press) = (
            place(&self.table),
            matches!(command, Command::Input(it) if !matches!(it, Input::Release(_) | Input::Tick | Input::LetGo)),
        );
        let by_pointer = matches!(command, Command::Input(Input::Pointer(..)));
        let Cues { sounds, speech, vibrate_ms, repaint, .. } =
            self.table.handle(command, &mut player.store, now);
        let after = place(&self.table);
        self.cues.sounds.extend(sounds);
        self.cues.speech += &speech;
        // Such as a pencil mark, which changes a cell and not the game.
        self.reader.outdated |= is_press && !speech.is_empty();
        self.cues.vibrate_ms = self.cues.vibrate_ms.max(vibrate_ms);
        self.stale_picture |= repaint;
        self.stale_text |= repaint || before != after || self.table.beats_left().is_some();
        if is_press && before.0 != after.0 {
            if !self.table.awaits_try() {
                self.overlay.inspect(|overlay| (overlay.after_try)(self, player));
            }
            if self.table.steps_on_input() {
                self.reader.read_aloud(before.2 != after.2);
            }
            self.note_tips(player, by_pointer);
        }
    }

    fn note_tips(&self, player: &mut Player, by_pointer: bool) {
        let (game, inputs) = (self.table.game, self.table.session().run.log().len());
        // A friend's match has keys of its own.
        if is_shared(self.table.setup()) {
            return;
        }
        if inputs >= TIP_INPUTS {
            player.settings.note_seen(&mut player.store, Tip::HowToPlay(game));
        }
        if (by_pointer || inputs >= KEYS_INPUTS) && !player.touching {
            player.settings.note_seen(&mut player.store, Tip::Keys(game));
        }
    }

    fn update(&mut self, player: &mut Player) {
        let (table, hud) = (&self.table, Hud::of(&self.table));
        match &hud.report {
            Some(report) if self.onward.is_none() => {
                let onward = self.onward.insert(match ResultAction::of(table, &mut player.store) {
                    // An embedded game has no way out to the rest of the day's set.
                    ResultAction::NextDaily(_) | ResultAction::DailySet(_)
                        if hosting::is_embedded() =>
                    {
                        ResultAction::Again
                    }
                    onward => onward,
                });
                let card = ResultCard::of(table, &hud, report);
                ending::render(&card, table.setup(), onward);
                self.has_new_result = true;
                toast::withdraw_word(HINT_COST);
                if table.revision() > 0 {
                    self.cues.say(&card.spoken);
                }
            }
            Some(_) => {}
            None => self.onward = None,
        }
        let (onward, is_restorable) = (self.onward.as_ref(), self.is_restorable);
        if let Some(panel) = &mut self.panel {
            panel.update(
                &Situation {
                    table,
                    hud: &hud,
                    settings: &player.settings,
                    is_touched: player.touching,
                    onward,
                    is_restorable,
                    is_cramped: self.is_cramped,
                },
                player,
            );
            self.reader.outdated |= panel.show_page_state(&hud);
        }
        // Nobody can read a board that is moving by itself, unless it is made of cells.
        let is_readable = self.reader.has_cells() || !(table.glides() || table.moves_by_itself());
        if self.reader.is_due() && is_readable {
            self.reader.describe(table.describe(), &mut self.cues);
        }
        self.reader.follow_cursor(&hud.facts);
        let nudges = player.settings.nudges_in(table.game) && table.may_nudge();
        self.idle = nudges.then(|| dom::after(IDLE_MS, Box::new(|| send(Message::Idle))));
        self.draw_ghost();
    }
}

impl Drop for Play {
    fn drop(&mut self) {
        panel::clear();
        el("reward").empty();
    }
}
