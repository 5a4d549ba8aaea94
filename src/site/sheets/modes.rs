//! Choosing a mode, its options, or a level.

use super::{ladder, map, position::PositionBox};
use crate::games;
use crate::{
    engine::{
        game::{
            mode::{Choice, Kind},
            setup::Setup,
        },
        log::run::Run,
    },
    links::{challenge::Intent, route},
    profile::{choice, history, records::Record, save::Head, shelf, store::Store},
    site::{board::Still, browser, buttons, labels, player::Player},
    stage::{
        dom::{El, find},
        view::Game,
        words::{named, word},
    },
    table::{NextGame, Table},
    ui::{
        action::{SheetAction, UiAction},
        names,
    },
};

const PICTURE_PIXELS: (f32, f32) = (64.0, 64.0);
/// The deal that a mode is pictured by, unless its game has a picture for it.
const PICTURE_SEED: u64 = 5;

pub struct Modes {
    game: &'static Game,
    /// The choice so far.
    draft: Setup,
    pictures: Vec<Still>,
    position: PositionBox,
    /// The mode that was last scrolled into view.
    in_view: Option<&'static str>,
}

impl Modes {
    pub fn new(table: &Table) -> Self {
        let Setup { spec, mode, options, .. } = table.setup().clone();
        Self {
            game: table.game,
            draft: Setup { options, ..Setup::new(spec, mode) },
            pictures: Vec::new(),
            position: PositionBox::new(),
            in_view: None,
        }
    }

    /// Returns the route to open, once the choice is made.
    pub fn choose(&mut self, action: SheetAction, store: &mut Store) -> Option<String> {
        let is_made = match action {
            SheetAction::Mode(place) => {
                self.draft = self.setup_of(place, store)?;
                self.draft.mode.first_options == 0
            }
            SheetAction::Choice(place, value) => {
                *self.draft.options.get_mut(place)? = value;
                self.draft.mode.is_starred()
            }
            SheetAction::OpenPosition => {
                let place =
                    self.game.spec.modes.iter().position(|mode| mode.kind == Kind::Sandbox)?;
                return self.position.route(self.game, self.setup_of(place, store)?);
            }
            _ => true,
        };
        is_made.then(|| route::mode_link(&self.draft))
    }

    /// A mode with the options that it was last played with.
    fn setup_of(&self, place: usize, store: &mut Store) -> Option<Setup> {
        let mode = self.game.spec.modes.get(place)?;
        if mode.id == self.draft.mode.id {
            return Some(self.draft.clone());
        }
        Some(choice::as_last_played(store, self.game, mode, browser::is_narrow()))
    }

    pub(super) fn render(&mut self, body: &El, table: &Table, player: &mut Player) -> &'static str {
        if let Some(topic) = self.draft.mode.words {
            player.downloads.want_topic(topic);
        }
        let (scene, store) = (player.scene(), &mut player.store);

        self.pictures.clear();
        for place in 0..self.game.spec.modes.len() {
            let Some(setup) = self.setup_of(place, store) else { continue };
            let (mode, card) =
                (setup.mode, buttons::add(body, "", UiAction::InSheet(SheetAction::Mode(place))));
            let is_chosen = mode.id == self.draft.mode.id;
            let thumb =
                card.set("class", "mode").set_state("aria-pressed", is_chosen).add("span", "thumb");
            let latest = choice::in_progress(store, &setup);
            let rules = latest.as_ref().and_then(Head::position);
            if let Some(run) = rules.or_else(|| sample(self.game, &setup)) {
                self.pictures.extend(Still::add(&thumb, &run, PICTURE_PIXELS, &scene));
            }
            labels::add_names(
                &card,
                named("mode", mode.id),
                word(&format!("about.{}.{}", setup.spec.id, mode.id)),
            );
            render_standing(
                &card.add("span", "standing"),
                &Record::load(store, &setup),
                latest.is_some(),
            );
            if mode.first_options == 0 {
                let is_in_play = mode.id == table.setup().mode.id;
                render_shortcuts(body, if is_in_play { table.setup() } else { &setup }, table);
            } else if is_chosen {
                self.render_options(&body.add("div", "options"), store, latest.is_some());
            }
            if mode.kind == Kind::Sandbox {
                self.position.render(body);
            }
        }
        let extras = body.add("div", "extras");
        let best = Record::load(store, &self.draft).top.first().copied();
        if let Some(best) = best.filter(|best| shelf::replay(store, best).is_some()) {
            buttons::add(&extras, word("race.best"), UiAction::Recorded(best, Intent::Race));
        }
        if NextGame::Restore.is_offered(table, store) {
            extras.add_button(word("restore.previous"), "restore");
        }
        if shelf::labels(store)
            .iter()
            .any(|label| label.fate.is_open() || label.is_finished_match())
        {
            extras.add_link(word("shelf"), "games");
        }
        if self.in_view.replace(self.draft.mode.id) != Some(self.draft.mode.id) {
            find(".mode[aria-pressed=true]").inspect(|card| card.0.scroll_into_view());
            map::reveal_chapter();
        }
        "modes"
    }

    fn render_options(&self, options: &El, store: &mut Store, resumes: bool) {
        if self.draft.mode.has_levels() {
            return map::render(options, self.game, &self.draft, store);
        } else if self.draft.mode.kind == Kind::Match {
            return ladder::render(options, &self.draft, store);
        }
        for (place, choice) in self.draft.mode.options.iter().enumerate() {
            self.render_choice(options, place, choice);
        }
        labels::add_buttons(options, &[(if resumes { "continue" } else { "play" }, "play")]);
    }

    fn render_choice(&self, parent: &El, place: usize, choice: &Choice) {
        let is_level = choice.name == "level";
        let title = if is_level { word("option.start") } else { named("option", choice.name) };
        parent.add("h3", "").text(title);
        let group = parent.add("div", "choices");
        group.set("role", "group").set("aria-label", title);
        for (name, value) in choice.all() {
            let label =
                if is_level { name } else { names::option_name(&self.draft, choice.name, &name) };
            let button =
                buttons::add(&group, &label, UiAction::InSheet(SheetAction::Choice(place, value)));
            button.set_state("aria-pressed", self.draft.option(choice.name) == Some(value));
        }
    }
}

/// A mode whose card starts it at once has its options in view, and each of those starts it too.
/// A position that is being practised stays.
fn render_shortcuts(parent: &El, setup: &Setup, table: &Table) {
    for (place, choice) in setup.mode.options.iter().enumerate() {
        let group = parent.add("div", "choices shortcuts");
        group.set("role", "group").set("aria-label", named("mode", setup.mode.id));
        for (name, value) in choice.all() {
            let mut chosen = setup.clone();
            chosen.options[place] = value;
            let label = names::option_name(setup, choice.name, &name);
            let button = buttons::add(&group, &label, UiAction::Go(route::resume_link(&chosen)));
            button.set_state("aria-pressed", chosen.same_rules(table.setup()));
        }
    }
}

fn sample(game: &Game, setup: &Setup) -> Option<Run> {
    let label = format!("{} ", setup.mode.id);
    match games::part_of(game.spec)?.pictures.lines().find_map(|line| line.strip_prefix(&label)) {
        Some(code) => history::played_out(code),
        None => Run::new(setup.clone().seeded(PICTURE_SEED)).ok(),
    }
}

fn render_standing(parent: &El, record: &Record, resumes: bool) {
    if record.setup.mode.has_levels() {
        parent.add("strong", "").text(&names::mode_name(&record.setup));
    } else if let Some(opponent) = record.setup.opponent() {
        parent.add("strong", "").text(names::opponent_name(opponent));
    } else if record.best > 0 {
        let best = parent.add("strong", "");
        record.medal().map(|medal| labels::add_medal(&best, medal));
        best.add("span", "").text(&names::value(&record.setup, record.best));
    }
    if resumes {
        parent.add("span", "card-action").word("continue").toggle("data-resumes", true);
    }
}
