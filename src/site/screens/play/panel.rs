//! The text and buttons round the board, kept in step with the table.

use super::{cache::PageCache, gauges::Gauges, tally, visibility::Visibility};
use crate::{
    engine::game::{
        medal::Medal,
        mode::{Kind, Scoring},
        rules::LevelRules,
    },
    links::door::Door,
    profile::attempt::Worth,
    site::{hosting, labels, player::Player},
    stage::{
        dom::{self, el, find_all},
        view::is_shared,
        words::{count, fill, lookup, named, say, word},
    },
    table::{Command, Hud, Note, State, Table},
    ui::{names, situation::Situation},
};

const PAGE_STATE: [&str; 5] =
    ["data-game", "data-mode", "data-state", "data-board", "data-rival-board"];

pub struct Panel {
    page: PageCache,
    visibility: Visibility,
    gauges: Gauges,
    figures: Vec<&'static str>,
    headline: &'static [&'static str],
    speed: u8,
}

/// Takes the last game off the page.
pub fn clear() {
    PAGE_STATE.iter().for_each(|name| _ = el("main").toggle(name, false));
    ["cells", "lines-compared", "figures", "splits", "gauges", "spoken", "description"]
        .iter()
        .for_each(|id| _ = el(id).empty());
}

/// Two friends also find theirs on the card that waits for them.
pub fn render_keys(table: &Table, player: &Player) {
    labels::render_keys(&el("keys"), table.game, table.setup(), player);
    let pairs = el("pair-keys");
    if is_shared(table.setup()) {
        labels::render_keys(&pairs, table.game, table.setup(), player);
    }
    pairs.show(is_shared(table.setup()));
}

impl Panel {
    /// Writes what stays the same throughout a game.
    pub fn new(table: &Table, player: &Player) -> Self {
        let (session, setup, name) =
            (table.session(), table.setup(), names::game_name(table.setup()));
        clear();
        el("game-name").text(name);
        el("mode-name").text(&names::kind_name(setup, session.attempt.purpose));

        let level = session.run.game().as_level();
        let has_turn_limit = level.is_some_and(|it| it.turns_left().is_some());
        let is_campaign =
            setup.mode.kind == Kind::Level || (setup.mode.kind == Kind::Made && !has_turn_limit);
        el("play")
            .toggle("data-lesson", setup.mode.kind == Kind::Lesson)
            .toggle("data-campaign", is_campaign)
            .toggle("data-shared", is_shared(setup))
            .toggle("data-study", table.is_exhibit())
            .toggle("data-exploring", false);
        dom::find("#rules").inspect(|rules| _ = rules.show(hosting::is_own_page(setup.spec.id)));
        let (role, label) = if table.is_exhibit() { ("button", "close") } else { ("link", "exit") };
        el("exit").set("role", role);
        el("exit-name").word(label);
        for door in [Door::Map, Door::Versus] {
            el(&["door-", door.name()].concat()).show(door.is_in(setup.spec));
        }
        for link in find_all(".doors a") {
            link.set("href", &format!("#/{}/{}", link.get("data-do"), setup.spec.id));
        }
        if let Some(number) = setup.option("level").filter(|_| setup.mode.kind == Kind::Lesson) {
            el("lesson-title").text(names::lesson(table.game, number, "title"));
            el("lesson-idea").text(names::lesson(table.game, number, "idea"));
        }
        let aim = level.map(LevelRules::aim).filter(|aim| lookup(&aim.key).is_some());
        el("aim").show(aim.is_some()).text(&aim.as_ref().map(say).unwrap_or_default());
        el("main").set("data-game", setup.spec.id).set("data-mode", setup.mode.id);
        el("board").set("aria-label", name);
        el("compare-moves").show(false);
        el("scrubber").set("max", &session.run.end().step().to_string());
        tally::render(setup.opponent());
        // In a timed mode the clock is the score, a level has its goals and a match its tally, and a
        // puzzle has a score only when it is solved.
        let is_minor = setup.mode.is_timed() || setup.mode.is_starred() || table.game.is_puzzle;
        el("scoring").set("class", if is_minor { "unseen" } else { "" });
        el("target").text(&target_text(table).unwrap_or_default());
        render_keys(table, player);
        let pad = el("pad");
        pad.empty();
        for (number, button) in table.game.buttons_in(setup).filter(|_| player.settings.pad) {
            let key = pad.add("button", &format!("pad-{}", button.name));
            key.set("data-button", &number.to_string());
            key.set("aria-label", named("button", button.name)).add_icon(button.name);
            key.add("span", "").text(
                lookup(&["pad.", button.name].concat()).unwrap_or(named("button", button.name)),
            );
        }
        let (page, gauges, figures, headline, speed) = Default::default();
        Self { page, visibility: Visibility::new(), gauges, figures, headline, speed }
    }

    pub fn update(&mut self, situation: &Situation, player: &Player) {
        let Situation { table, hud, .. } = *situation;
        self.show_figures(table, hud);
        self.gauges.update(&mut self.page, hud);
        self.show_controls(situation);
        self.show_note(situation, player);
        self.visibility.update(situation);
    }

    /// Returns whether either is new.
    pub fn show_page_state(&mut self, hud: &Hud) -> bool {
        hud.rival_position.iter().for_each(|it| _ = self.page.set("main", "data-rival-board", it));
        self.page.set("main", "data-board", &hud.position)
            | self.page.set("main", "data-state", hud.state.name())
    }

    fn show_figures(&mut self, table: &Table, hud: &Hud) {
        let (facts, setup) = (&hud.facts, table.setup());
        let ids = facts.figures.iter().map(|figure| &figure.0);
        if !self.figures.iter().eq(ids) || self.headline != facts.headline {
            self.headline = facts.headline;
            let list = el("figures");
            list.empty();
            (self.figures, self.page) = Default::default();
            for (id, _) in &facts.figures {
                let item = list.add("div", if facts.headline.contains(id) { "" } else { "unseen" });
                item.add("dt", "").text(named("figure", id));
                item.add("dd", "").set("id", id);
                self.figures.push(id);
            }
        }
        let page = &mut self.page;
        facts.figures.iter().for_each(|(id, value)| page.text(id, value));
        hud.bout.iter().for_each(|&bout| tally::update(page, bout));
        page.number("score", hud.score, |it| labels::render_number(it, hud.score));
        page.number("best", hud.best, |it| labels::render_value(it, setup, hud.best));
        let assisted = table.session().worth() == Worth::Assisted;
        page.text("best-label", word(if assisted { "best.helped" } else { "best" }));
        page.toggle("bests", "data-none", hud.best == 0 && !assisted);
        page.toggle("best", "data-none", hud.best == 0);
        page.toggle("play", "data-pictured", facts.are_pictured);
        page.style("track", "--done", hud.track.unwrap_or(0.0));
        page.style("track", "--steps", facts.track_steps.into());
        page.style("scenery", "--mood", facts.mood);
        if let Some(aim) = hud.next_medal {
            let medal = aim.0.name();
            page.set("next-medal", "data-medal", medal);
            page.set("next-medal-icon", "href", &format!("#i-{medal}"));
            page.number("next-medal-text", aim.1, |it| _ = it.text(&aim_text(table, aim)));
        }
        names::rivalry(table).inspect(|rivalry| page.text("rivalry", rivalry));
        if let Some(standing) = table.standing() {
            let key =
                ["race.behind", "race.level", "race.ahead"][(standing.order as i8 + 1) as usize];
            page.text("lead", fill(key, &[&names::gap(setup, standing.gap)]).trim());
            page.set("lead", "data-lead", key);
        }
    }

    fn show_controls(&mut self, situation: &Situation) {
        let (table, hud, page) = (situation.table, situation.hud, &mut self.page);
        let (title, begin) =
            if hud.state == State::Paused { ("paused", "resume") } else { ("ready", "start") };
        page.text("waiting-title", word(title));
        ["begin", "carry-on"].into_iter().for_each(|id| page.text(id, word(begin)));
        if let Some(beats) = hud.count.map(|beats| beats.to_string()) {
            page.text("count", &beats);
            page.set("count", "data-beat", &beats);
        }
        page.set("autoplay", "aria-pressed", if table.is_autoplaying() { "true" } else { "false" });
        page.toggle("undo", "data-idle", !table.offers(&Command::Undo));
        page.toggle("redo", "data-idle", !table.offers(&Command::Redo));
        page.toggle("pause", "data-idle", !table.offers(&Command::Pause));
        page.toggle("play", "data-open", situation.is_open());
        page.toggle("play", "data-inviting", situation.is_inviting());
        page.toggle("play", "data-result", situation.onward.is_some());
        if std::mem::replace(&mut self.speed, hud.speed) != hud.speed {
            let speed = count("speed", hud.speed.into());
            find_all("[data-do=speed]").iter().for_each(|button| _ = button.text(&speed));
        }
        if situation.is_replay() {
            el("scrubber").set_value(&table.session().run.now().step().to_string());
        }
    }

    fn show_note(&mut self, situation: &Situation, player: &Player) {
        let Situation { table, hud, .. } = *situation;
        let note = situation
            .note(&|control| player.key_names(player.settings.keys_of(control)).swap_remove(0));
        let pointing = match &hud.note {
            Some(Note::Advice(reason)) => names::pointing(table.game, reason),
            _ => None,
        };
        self.page.set("gesture", "data-input", situation.input_name());
        self.page.text("note-text", &note);
        self.page.set("note-text", "class", if pointing.is_some() { "unseen" } else { "" });
        self.page.text("note-pointing", &pointing.unwrap_or_default());
    }
}

/// What a race has to beat, if the rival got a result.
fn target_text(table: &Table) -> Option<String> {
    let value = Some(table.ghost()?.mark).filter(|&mark| mark > 0)?;
    let (name, value) = (&table.challenger()?.challenge.name, names::mark(table.setup(), value));
    Some(fill(if name.is_empty() { "race.target" } else { "race.target-of" }, &[&value, name]))
}

fn aim_text(table: &Table, (medal, needed): (Medal, u64)) -> String {
    let (setup, medal) = (table.setup(), named("medal", medal.name()));
    if table.game.is_puzzle {
        return fill("medal.presses", &[medal, &needed.to_string()]);
    }
    let key = if setup.mode.scoring == Scoring::Fastest { "medal.within" } else { "medal.at" };
    fill(key, &[medal, &names::value(setup, needed)])
}
