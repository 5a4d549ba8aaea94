//! The front page. Its cards are in `index.html`; this adds where the player is in each game.

use crate::{
    engine::setup::Setup,
    games::GAMES,
    links::route::{self, Link},
    profile::{
        daily, notebook, open,
        records::{self, Record},
        save::Head,
        settings::Lesson,
        shelf,
    },
    site::{browser, labels, player::Player},
    stage::{
        dom::{El, el, find},
        view::Game,
        words::{count, fill, word},
    },
};
use gloo_timers::callback::Timeout;

pub struct Hub {
    /// Whether this is the one visit that says how Safari treats stored data.
    warns: bool,
    midnight: Option<Timeout>,
}

impl Hub {
    pub fn new(player: &mut Player) -> Self {
        let Player { store, settings, .. } = player;
        let warns = !settings.has_learnt(Lesson::Eviction)
            && browser::clears_unused_sites()
            && !store.keys(records::KEYS).is_empty();
        if warns {
            settings.learn(store, Lesson::Eviction);
        }
        Self { warns, midnight: None }
    }

    pub fn render(&mut self, player: &mut Player) {
        let heads = shelf::all(&mut player.store);
        for game in GAMES {
            if let Some(card) = find(&format!("[data-card='{}']", game.spec.id)) {
                render_card(&card, game, &heads, player);
            }
        }
        let begun = heads.iter().filter(|head| head.status.in_progress).count() as u64;
        el("hub-shelf").show(begun > 0);
        el("hub-shelf-count").text(&count("shelf.count", begun));
        let due = notebook::due_puzzles(&mut player.store, browser::today()).len() as u64;
        el("hub-puzzles").show(due > 0);
        el("hub-puzzles-count").text(&count("puzzles.count", due));
        el("eviction").show(self.warns);

        let (store, today, dots) = (&mut player.store, browser::today(), el("daily-dots"));
        let attempts = daily::attempts(store, today);
        let done = attempts.iter().flatten().filter(|attempt| attempt.is_done()).count() as u64;
        dots.empty();
        let middle = (GAMES.len() - 1) as f32 / 2.0;
        for (place, (game, attempt)) in GAMES.iter().zip(attempts).enumerate() {
            let is_done = attempt.is_some_and(|attempt| attempt.is_done());
            let dot = dots.add("i", "");
            dot.set("data-world", game.spec.id).toggle("data-done", is_done);
            dot.style("--place", place as f32 - middle);
        }
        let streak = daily::streaks(store, today).0;
        let parts = [("daily.done", done), ("daily.streak-of", streak)];
        let parts: Vec<String> =
            parts.iter().filter(|it| it.1 > 0).map(|it| count(it.0, it.1)).collect();
        el("daily-status").text(&if parts.is_empty() {
            word("daily.pitch").into()
        } else {
            parts.join(" · ")
        });
        self.midnight = (!parts.is_empty()).then(browser::at_midnight);
    }
}

/// Where a card leads: its route, the setup that it opens, and whether that is a game in progress.
fn destination(game: &'static Game, heads: &[Head], player: &mut Player) -> (String, Setup, bool) {
    let (spec, mut link) = (game.spec, Link::bare(game));
    let is_play = |it: &&Head| !it.is_untouched() && !it.setup.mode.teaches && !it.slot.is_daily();
    let latest = heads.iter().filter(|it| it.setup.spec.id == spec.id).find(is_play);
    // A newcomer starts on something that they can win, at their own pace.
    if player.settings.last_mode(game).is_none() && latest.is_none() {
        link.mode = spec.modes.iter().find(|mode| mode.numbered && !mode.teaches && !mode.clocked);
    }
    let (setup, saved) =
        open::choose(&mut player.store, heads, &player.settings, &link, browser::occasion(false));
    let saved = saved.filter(|head| head.status.in_progress).map(|head| head.status.id);
    match latest.filter(|head| head.status.in_progress) {
        Some(latest) if saved != Some(latest.status.id) => {
            (route::saved_link(latest.status.id), latest.setup.clone(), true)
        }
        _ if link.mode.is_some() => (route::mode_link(&setup), setup, false),
        _ => (spec.id.into(), setup, saved.is_some()),
    }
}

fn render_card(card: &El, game: &'static Game, heads: &[Head], player: &mut Player) {
    let (route, setup, resumes) = destination(game, heads, player);
    let part = |class| find(&format!("[data-card='{}'] {class}", game.spec.id));
    let Some((standing, action)) = part(".card-best").zip(part(".card-action")) else { return };
    card.set("href", &format!("#/{route}"));
    action.word(if resumes { "continue" } else { "play" }).toggle("data-resumes", resumes);
    let record = Record::load(&mut player.store, &setup);
    let is_on_level = setup.mode.is_starred() && player.settings.last_mode(game).is_some();
    standing.empty().show(is_on_level || record.best > 0);
    if let Some(medal) = record.medal() {
        labels::add_medal(&standing, medal);
    }
    standing.add("span", "").text(&match is_on_level {
        true => labels::mode_name(&setup),
        false => fill("hub.best", &[&labels::value(&setup, record.best)]),
    });
}
