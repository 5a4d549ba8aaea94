//! Choosing a mode and its options, or a door to levels, rivals or lessons.

use super::position::PositionBox;
use crate::{
    engine::{
        game::{
            mode::{Choice, Kind, Mode},
            setup::Setup,
        },
        log::run::Run,
    },
    games,
    links::{challenge::Intent, door::Door, route},
    profile::{choice, history, records::Record, save::Head, shelf, store::Store},
    site::{board::Still, browser, buttons, labels, player::Player},
    stage::{
        dom::{El, el, find},
        view::Game,
        words::{named, word},
    },
    table::{NextGame, Table},
    ui::{
        action::{SheetAction, UiAction},
        names,
    },
};

const PICTURE_PIXELS: (f32, f32) = (44.0, 44.0);
/// The deal that a mode is pictured by, unless its game has a picture for it.
const PICTURE_SEED: u64 = 5;

pub struct Modes {
    game: &'static Game,
    on_table: Setup,
    /// The mode whose options are open, with the choice so far.
    draft: Option<Setup>,
    pictures: Vec<Still>,
    position: PositionBox,
}

impl Modes {
    pub fn new(table: &Table) -> Self {
        let (game, mut on_table) = (table.game, table.setup().clone());
        // Only a sandbox keeps its position when an option is changed.
        if on_table.mode.kind != Kind::Sandbox {
            on_table.board.clear();
        }
        Self { game, on_table, draft: None, pictures: Vec::new(), position: PositionBox::new() }
    }

    /// Returns the route to open, once the choice is made.
    pub fn choose(&mut self, action: SheetAction, store: &mut Store) -> Option<String> {
        match action {
            SheetAction::Mode(place) => {
                let setup = self.setup_of(self.game.spec.modes.get(place)?, store);
                let route = setup.options.is_empty().then(|| route::mode_link(&setup));
                self.draft = Some(setup);
                route
            }
            SheetAction::Choice(place, value) => {
                *self.draft.as_mut()?.options.get_mut(place)? = value;
                None
            }
            SheetAction::OpenPosition => {
                let sandbox = self.game.spec.mode_of_kind(Kind::Sandbox)?;
                self.position.route(self.game, self.setup_of(sandbox, store))
            }
            _ => self.draft.as_ref().map(route::resume_link),
        }
    }

    /// A mode with the options that it was last played with.
    fn setup_of(&self, mode: &'static Mode, store: &mut Store) -> Setup {
        let known =
            self.draft.iter().chain([&self.on_table]).find(|it| it.mode.id == mode.id).cloned();
        known
            .unwrap_or_else(|| choice::as_last_played(store, self.game, mode, browser::is_narrow()))
    }

    pub(super) fn render(&mut self, body: &El, table: &Table, player: &mut Player) -> &'static str {
        self.pictures.clear();
        body.add("h3", "").word("play");
        let (cards, spec) = (body.add("div", "modes"), self.game.spec);
        for (place, mode) in spec.modes.iter().enumerate().filter(|it| !it.1.is_starred()) {
            self.render_mode(&cards, place, mode, player);
        }
        let (doors, store) = (body.add("div", "mode-doors"), &mut player.store);
        for door in Door::ALL {
            door.mode_in(spec).inspect(|mode| add_door(&doors, door, &self.setup_of(mode, store)));
        }
        self.render_extras(&body.add("div", "extras"), table, store);
        if spec.mode_of_kind(Kind::Sandbox).is_some() {
            self.position.render(body);
        }
        find(".options").inspect(reveal);
        "modes"
    }

    fn render_mode(&mut self, cards: &El, place: usize, mode: &'static Mode, player: &mut Player) {
        let (scene, store) = (player.scene_in(self.game), &mut player.store);
        let (setup, id) = (self.setup_of(mode, store), self.game.spec.id);
        let card = buttons::add(cards, "", UiAction::InSheet(SheetAction::Mode(place)));
        let is_chosen = mode.id == self.draft.as_ref().unwrap_or(&self.on_table).mode.id;
        let thumb =
            card.set("class", "mode").set_state("aria-pressed", is_chosen).add("span", "thumb");
        let latest = choice::in_progress(store, &setup);
        if let Some(run) =
            latest.as_ref().and_then(Head::position).or_else(|| sample(self.game, &setup))
        {
            self.pictures.extend(Still::add(&thumb, &run, PICTURE_PIXELS, &scene));
        }
        let about = format!("about.{id}.{}", mode.id);
        let names = labels::add_names(&card, named("mode", mode.id), word(&about));
        render_standing(
            &names.add("span", "standing"),
            &Record::load(store, &setup),
            latest.is_some(),
        );
        if is_chosen && self.draft.is_some() {
            let options = cards.add("div", "options");
            for (place, choice) in mode.options.iter().enumerate() {
                render_choice(&options, &setup, place, choice);
            }
            labels::add_buttons(
                &options,
                &[(if latest.is_some() { "continue" } else { "play" }, "play")],
            );
            mode.words.map(|topic| player.downloads.want_topic(topic));
        }
    }

    fn render_extras(&self, extras: &El, table: &Table, store: &mut Store) {
        for door in [Door::Looks, Door::Controls] {
            extras.add_link(named("door", door.name()), &door.route(self.game.spec));
        }
        extras.add_link(word("make"), &route::maker_link(self.game.spec));
        let best =
            Record::load(store, self.draft.as_ref().unwrap_or(&self.on_table)).top.first().copied();
        if let Some(best) = best.filter(|best| shelf::replay(store, best).is_some()) {
            buttons::add(extras, word("race.best"), UiAction::Recorded(best, Intent::Race));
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
    }
}

/// On a low screen, options would open out of sight.
fn reveal(options: &El) {
    let bottom = |element: &El| element.area()[1] + element.area()[3];
    if bottom(options) > bottom(&el("dialog")) {
        options.0.scroll_into_view_with_bool(false);
    }
}

fn add_door(parent: &El, door: Door, next: &Setup) {
    let link = parent.add_link("", &door.route(next.spec));
    link.add_icon(door.name());
    let standing = next
        .opponent()
        .map_or_else(|| names::mode_name(next), |it| names::opponent_name(it).into());
    labels::add_names(&link, named("door", door.name()), &standing);
}

fn render_choice(parent: &El, draft: &Setup, place: usize, choice: &Choice) {
    let is_level = choice.name == "level";
    let title = if is_level { word("option.start") } else { named("option", choice.name) };
    parent.add("h4", "").text(title);
    let group = parent.add("div", "choices");
    group.set("role", "group").set("aria-label", title);
    for (name, value) in choice.all() {
        let label = if is_level { name } else { names::option_name(draft, choice.name, &name) };
        let button =
            buttons::add(&group, &label, UiAction::InSheet(SheetAction::Choice(place, value)));
        button.set_state("aria-pressed", draft.option(choice.name) == Some(value));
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
    if record.best > 0 {
        let best = parent.add("strong", "");
        record.medal().map(|medal| labels::add_medal(&best, medal));
        best.add("span", "").text(&names::value(&record.setup, record.best));
    }
    if resumes {
        parent.add("span", "card-action").word("continue").toggle("data-resumes", true);
    }
}
