//! The text and buttons round the board, kept in step with the game.

use super::{Hint, Phase, Play, legend, reading::Reader, written::Written};
use crate::{
    site::{
        Profile,
        data::{
            records::value_text,
            save::{self, Head, Slot},
            session::Session,
        },
        pages::mode_name,
    },
    stage::{
        dom::{el, find_all},
        view::Facts,
        words::{count, fill, named, say, word},
    },
};

/// `Restore` is offered until the new game has had this many inputs.
const RESTORE_INPUTS: usize = 12;
const PAGE_STATE: [&str; 4] = ["data-game", "data-mode", "data-state", "data-board"];

/// What is on the page now, so that only what changes is written.
#[derive(Default)]
pub struct Hud {
    pub shows_result: bool,
    /// The score or time that a replay ends with.
    final_value: u64,
    written: Written,
    flags: Vec<&'static str>,
    figures: Vec<&'static str>,
    pub reader: Reader,
    /// Only the wide layout shows the keys, so they are listed when it is first used.
    pub lists_keys: bool,
    restorable: bool,
    speed: u8,
}

impl Hud {
    pub fn new(session: &Session) -> Self {
        Self { final_value: session.outcome().value, ..Self::default() }
    }

    fn show_figures(&mut self, figures: &[(&'static str, String)]) {
        if !self.figures.iter().eq(figures.iter().map(|figure| &figure.0)) {
            let list = el("figures");
            list.empty();
            (self.figures, self.written) = Default::default();
            for (id, _) in figures {
                let item = list.add("div", "");
                item.add("dt", "").text(named("figure", id));
                item.add("dd", "").set("id", id);
                self.figures.push(id);
            }
        }
        figures.iter().for_each(|(id, value)| self.written.text(id, value));
    }
}

/// Takes the last game off the page.
pub fn clear() {
    PAGE_STATE.iter().for_each(|name| _ = el("main").toggle(name, false));
    ["cells", "figures", "spoken", "description"].iter().for_each(|id| _ = el(id).empty());
}

impl Play {
    /// Writes everything afresh, as on arrival or after a change of settings.
    pub(in crate::site) fn render(&mut self, profile: &mut Profile) {
        let (setup, slot) = (&self.session.run.setup, self.session.slot);
        (self.scene, self.handling) = (profile.scene(), profile.settings.handling());
        let Hud { shows_result, final_value, .. } = self.hud;
        self.hud = Hud { shows_result, final_value, ..Hud::default() };
        let previous = Head::load(&mut profile.store, &save::previous(&self.session.key()));
        let fits = |head: Head| slot != Slot::Race || head.setup.same_deal(setup);
        self.hud.restorable = previous.is_some_and(fits);
        clear();
        let name = named("game", setup.spec.id);
        el("game-name").text(name);
        el("mode-name").text(&match (slot, self.session.date()) {
            (_, Some(date)) => fill("slot.daily", &[&date.text()]),
            (Slot::Practice, _) => word("slot.practice").into(),
            (Slot::Race, _) => fill("slot.race", &[&mode_name(setup)]),
            (Slot::None, _) => fill("slot.replay", &[&mode_name(setup)]),
            _ => mode_name(setup),
        });
        el("exit").set("href", if slot.is_daily() { "#/daily" } else { "#/" });
        el("main").set("data-game", setup.spec.id).set("data-mode", setup.mode.id);
        el("board").set("aria-label", name);
        self.hud.reader = Reader::new(&self.display.view.facts(self.session.run.game()));
        el("scrubber").set("max", &self.session.run.end().step().to_string());
        if profile.settings.is_on("pad") {
            legend::render_pad(self.game);
        }
        self.update(profile);
        self.repaint(profile);
    }

    /// The score or time that the game has reached, or that a replay ends with.
    pub fn final_value(&self) -> u64 {
        if self.is_replay() { self.hud.final_value } else { self.session.outcome().value }
    }

    pub(super) fn update(&mut self, profile: &mut Profile) {
        let facts = self.display.view.facts(self.session.run.game());
        let had_result = self.hud.shows_result;
        self.hud.shows_result = self.concluded() && !facts.lagging && !self.is_replay();
        self.show_flags(profile);
        self.show_position(&facts);
        self.show_note(profile);
        if self.hud.shows_result {
            self.show_result(&facts, !had_result && self.revision > 0);
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(self.game, &self.session.run, &self.scene);
        }
    }

    pub(super) fn state(&self) -> &'static str {
        let (game, status) = (self.session.run.game(), self.session.status);
        match self.phase {
            // Going on after a win ends in a loss like any other.
            _ if self.concluded() && game.won() && !status.gone_on => "won",
            _ if self.concluded() => "over",
            Phase::Ready => "ready",
            Phase::Playing => "playing",
            Phase::Paused => "paused",
        }
    }

    /// Shows each element whose `data-when` holds, and hides the others.
    fn show_flags(&mut self, profile: &Profile) {
        let (live, result) = (!self.is_replay(), self.hud.shows_result);
        let (run, autoplaying) = (&self.session.run, live && self.is_piloted());
        let (open, hinting) = (live && !result, !matches!(self.hint, Hint::None));
        let waiting = live && self.is_waiting() && !hinting;
        // A board that is played by touching it is left clear for the first move.
        let covers_board = self.phase == Phase::Paused || run.game().step_ticks() > 0;
        let conditions = [
            ("live", live),
            ("replay", !live),
            ("open", open),
            ("unfinished", !result),
            ("result", result),
            ("undoable", live && run.setup.spec.has_undo),
            ("puzzle", live && self.game.is_puzzle),
            ("pausable", open && run.setup.mode.clocked),
            ("waiting", waiting && covers_board),
            ("startable", waiting && !covers_board),
            ("autoplay", autoplaying),
            ("race", self.ghost.is_some()),
            ("daily-result", result && self.session.slot.is_daily()),
            ("pad", open && self.game.has_pad && profile.settings.is_on("pad")),
            ("restorable", live && self.hud.restorable && run.log().len() < RESTORE_INPUTS),
            ("tip", open && !hinting && !autoplaying && self.needs_tip(profile)),
            ("running", self.is_piloted()),
            ("stopped", !self.is_piloted()),
        ];
        let flags: Vec<&str> = conditions.iter().filter(|flag| flag.1).map(|flag| flag.0).collect();
        if flags != self.hud.flags {
            for element in find_all("[data-when]") {
                element.show(flags.contains(&element.get("data-when").as_str()));
            }
            el("autoplay").set_state("aria-pressed", autoplaying);
            el("stage").toggle("data-veiled", flags.contains(&"waiting"));
            self.hud.flags = flags;
        }
        if run.setup.spec.has_undo {
            self.hud.written.toggle("undo", "data-idle", run.log().is_empty());
            self.hud.written.toggle("redo", "data-idle", run.undone.is_empty());
        }
    }

    fn needs_tip(&self, profile: &Profile) -> bool {
        profile.settings.note(self.game, "seen").is_empty()
    }

    fn show_position(&mut self, facts: &Facts) {
        let (session, state) = (&self.session, self.state());
        let (game, setup) = (session.run.game(), &session.run.setup);
        // Nobody can read a board that is moving by itself, unless it is made of cells.
        let readable = facts.cells.is_some() || !(self.glides() || self.is_piloted());
        self.hud.show_figures(&facts.figures);
        let Hud { written, reader, .. } = &mut self.hud;
        written.text("score", &game.score().to_string());
        written.text("best", &value_text(setup, session.best()));
        let assisted = session.status.assisted && !session.status.unranked;
        written.text("best-label", word(if assisted { "best.helped" } else { "best" }));
        let moved = written.set("main", "data-board", &game.position());
        let restated = written.set("main", "data-state", state);
        reader.outdated |= moved || restated;
        if reader.is_due() && readable {
            reader.describe(self.display.view.describe(game), &mut self.cues);
        }
        reader.follow_cursor(facts);
        if restated {
            el("waiting-title").word(if state == "paused" { "paused" } else { "ready" });
            el("begin").word(if state == "paused" { "resume" } else { "start" });
        }
    }

    fn show_note(&mut self, profile: &mut Profile) {
        let (run, id) = (&self.session.run, self.game.spec.id);
        if !self.is_replay() && self.revision > 0 && run.log().len() >= 3 {
            profile.settings.set_note(&mut profile.store, self.game, "seen", "yes");
        }
        let input = if profile.touching { "touch" } else { "keys" };
        self.hud.written.set("gesture", "data-input", input);
        let note = match &self.hint {
            Hint::Wanted => word("thinking").into(),
            Hint::Shown(advice) => say(&advice.reason),
            _ if self.is_replay() => {
                let helped = self.session.status.assisted;
                let key = if helped { "replay.assisted" } else { "replay.checked" };
                fill(key, &[&value_text(&run.setup, self.hud.final_value)])
            }
            _ if self.is_piloted() => word("autoplaying").into(),
            _ if self.hud.flags.contains(&"tip") => word(&["tip.", id, ".", input].concat()).into(),
            _ if self.hud.flags.contains(&"restorable") => word("replaced").into(),
            _ => String::new(),
        };
        self.hud.written.text("note-text", &note);
        if std::mem::replace(&mut self.hud.speed, self.pilot.speed()) != self.hud.speed {
            let speed = count("speed", self.hud.speed.into());
            find_all("[data-do=speed]").iter().for_each(|button| _ = button.text(&speed));
        }
        if self.is_replay() {
            el("scrubber").set_value(&run.now().step().to_string());
        }
    }
}
