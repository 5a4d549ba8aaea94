//! Choosing a mode, its options, or a level.

use super::{Dialog, add_buttons};
use crate::{
    engine::setup::{Choice, Setup},
    site::{
        App, Profile, browser,
        data::{
            history,
            records::{Record, value_text},
            save::{self, Slot},
            store::Store,
        },
        open,
        pages::{option_name, render_stars},
        play::Play,
        route::{self, mode_link},
    },
    stage::{
        dom::El,
        words::{named, word},
    },
};

pub(super) fn render(body: &El, profile: &mut Profile, draft: &Setup, play: &Play) {
    let (store, spec) = (&mut profile.store, draft.spec);
    for mode in spec.modes {
        let chosen = mode.id == draft.mode.id;
        let mut setup = draft.clone();
        if !chosen {
            setup = Setup::new(spec, mode);
            open::recall_options(store, play.game, &mut setup, browser::is_narrow());
        }
        // A mode without options needs no second tap.
        let command = if mode.options.is_empty() { "go " } else { "draft " };
        let row = body.add_button("", &[command, &mode_link(&setup)].concat());
        let names = row.set("class", "mode").set_state("aria-pressed", chosen).add("span", "names");
        names.add("b", "").text(named("mode", mode.id));
        names.add("small", "").word(&["about.", spec.id, ".", mode.id].concat());
        let best = Record::load(store, &setup).best;
        if best > 0 && !mode.fixed_deal {
            row.add("strong", "").text(&value_text(&setup, best));
        }
        if chosen && !mode.options.is_empty() {
            let options = body.add("div", "options");
            mode.options.iter().for_each(|choice| render_choice(&options, store, draft, choice));
            if !mode.fixed_deal {
                add_buttons(&options, &[("play", &["go ", &mode_link(draft)].concat())]);
            }
        }
    }
    let extras = body.add("div", "extras");
    let best = Record::load(store, draft).top.first().map(history::key);
    if let Some(key) = best.filter(|key| store.get(key).is_some()) {
        extras.add_button(word("race.best"), &["race ", &key].concat());
    }
    let playing = &play.session;
    if playing.slot == Slot::Mode && store.get(&save::previous(&playing.key())).is_some() {
        extras.add_button(word("restore.previous"), "restore");
    }
}

fn render_choice(parent: &El, store: &mut Store, draft: &Setup, choice: &Choice) {
    let (is_map, title) = (draft.mode.fixed_deal, named("option", choice.name));
    parent.add("h3", "").text(title);
    let group = parent.add("div", if is_map { "choices map" } else { "choices" });
    group.set("role", "group").set("aria-label", title);
    for (name, value) in choice.all() {
        let mut setup = draft.clone();
        setup.set_option(choice.name, &name);
        let label = if choice.name == "level" { name } else { option_name(choice.name, &name) };
        let command = [if is_map { "go " } else { "draft " }, &mode_link(&setup)].concat();
        let button = group.add_button(&label, &command);
        button.set_state("aria-pressed", draft.option(choice.name) == Some(value));
        if is_map {
            let record = Record::load(store, &setup);
            render_stars(
                &button.toggle("data-solved", record.wins > 0).add("span", "stars"),
                record.stars,
            );
        }
    }
}

impl App {
    pub(in crate::site) fn draft(&mut self, link: &str) {
        if let Some(setup) = route::mode_of(link) {
            self.open_dialog(Dialog::Picker(setup));
        }
    }
}
