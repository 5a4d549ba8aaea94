//! The front page. Its cards are in `index.html`; this adds where the player is in each game.

use crate::{
    games::GAMES,
    profile::{
        attempt::Fate,
        choice::Card,
        daily,
        label::Label,
        notebook,
        records::{self, Record},
        settings::Tip,
        shelf,
    },
    site::{browser, hosting, labels, player::Player},
    stage::{
        dom::{El, el, find},
        view::Game,
        words::{count, fill, named},
    },
    ui::names,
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
        let warns = !settings.has_seen(Tip::Eviction)
            && browser::clears_unused_sites()
            && !store.keys(records::KEYS).is_empty();
        if warns {
            settings.note_seen(store, Tip::Eviction);
        }
        Self { warns, midnight: None }
    }

    pub fn render(&mut self, player: &mut Player) {
        for game in GAMES {
            if let Some(card) = find(&format!("[data-card='{}']", game.spec.id)) {
                render_card(&card, game, player);
            }
        }
        let labels = shelf::labels(&mut player.store);
        let [begun, given_up] = [Fate::InProgress, Fate::GivenUp]
            .map(|fate| labels.iter().filter(|it| it.fate == fate).count() as u64);
        el("hub-shelf").show(begun + given_up > 0 || labels.iter().any(Label::is_finished_match));
        el("hub-shelf-count").text(&if begun > 0 {
            count("shelf.count", begun)
        } else if given_up > 0 {
            count("shelf.given-up-count", given_up)
        } else {
            String::new()
        });
        el("hub-full").show(player.store.is_full());
        let due = notebook::due_puzzles(&mut player.store, browser::today()).len() as u64;
        el("hub-puzzles").show(due > 0);
        el("hub-puzzles-count").text(&count("puzzles.count", due));
        el("eviction").show(self.warns);

        let (store, today, dots) = (&mut player.store, browser::today(), el("daily-dots"));
        let results = daily::results(store, today);
        let done = results.iter().flatten().filter(|result| result.is_done()).count() as u64;
        dots.empty();
        let middle = (GAMES.len() - 1) as f32 / 2.0;
        for (place, (game, result)) in GAMES.iter().zip(results).enumerate() {
            let is_done = result.is_some_and(|result| result.is_done());
            let dot = dots.add("i", "");
            dot.set("data-world", game.spec.id).toggle("data-done", is_done);
            dot.style("--place", place as f32 - middle);
        }
        let streak = daily::streaks(store, today).0;
        let parts = [("daily.done", done), ("daily.streak-of", streak)];
        let parts: Vec<String> =
            parts.iter().filter(|it| it.1 > 0).map(|it| count(it.0, it.1)).collect();
        el("daily-status").text(&parts.join(" · "));
        let modes = GAMES.iter().filter_map(|game| today.challenge(game.spec));
        el("daily-modes")
            .text(&modes.map(|it| named("mode", it.mode.id)).collect::<Vec<_>>().join(" · "));
        self.midnight = Some(browser::at_midnight());
    }
}

fn render_card(card: &El, game: &'static Game, player: &mut Player) {
    let Card { route, setup, resumes, is_known } =
        Card::of(&mut player.store, &player.settings, game, browser::is_narrow());
    let resumes = resumes.is_some();
    let part = |class| find(&format!("[data-card='{}'] {class}", game.spec.id));
    let Some((standing, action)) = part(".card-best").zip(part(".card-action")) else { return };
    // A real link to the game's page, which `boot.js` follows without loading it.
    let address = hosting::address(Some(game.spec.id), &route);
    card.set("href", address.strip_suffix(&format!("#/{}", game.spec.id)).unwrap_or(&address));
    action.word(if resumes { "continue" } else { "play" }).toggle("data-resumes", resumes);
    let record = Record::load(&mut player.store, &setup);
    let is_on_level = setup.mode.is_starred() && is_known;
    standing.empty().show(is_on_level || record.best > 0);
    if let Some(medal) = record.medal() {
        labels::add_medal(&standing, medal);
    }
    standing.add("span", "").text(&match is_on_level {
        true => names::mode_name(&setup),
        false => fill("hub.best", &[&names::value(&setup, record.best)]),
    });
}
