//! Every game in progress, those that were given up, and the latest matches that were finished.

use crate::{
    links::route,
    profile::{attempt::Fate, label::Label, save::Head, shelf},
    site::{board::Still, browser, buttons, labels, player::Player},
    stage::{
        dom::{El, el},
        locale::DateStyle,
        view::Scene,
        words::fill,
    },
    ui::{
        action::{Opening, UiAction},
        names,
    },
};

const PICTURE_PIXELS: (f32, f32) = (72.0, 72.0);
/// Phones allow only so many canvases. Earlier games show their world instead of their board.
const MOST_PICTURES: usize = 120;

#[derive(Default)]
pub struct Shelf {
    pictures: Vec<Still>,
}

impl Shelf {
    pub fn render(&mut self, player: &mut Player) {
        let (heads, scene) =
            (shelf::every(&mut player.store, |it| it.fate.is_open()), player.scene());
        self.pictures.clear();
        let (in_progress, given_up) = (el("shelf-games"), el("shelf-given-up"));
        [&in_progress, &given_up].iter().for_each(|list| _ = list.empty());
        for head in &heads {
            let list = if head.attempt.fate == Fate::GivenUp { &given_up } else { &in_progress };
            self.add_game(&list.add("li", ""), head, &scene);
        }
        let (matches, list) =
            (shelf::every(&mut player.store, Label::is_finished_match), el("shelf-matches"));
        list.empty();
        matches.iter().for_each(|head| self.add_game(&list.add("li", ""), head, &scene));
        el("shelf-finished").show(!matches.is_empty());
        el("shelf-past").show(heads.iter().any(|head| head.attempt.fate == Fate::GivenUp));
        el("shelf-empty").show(heads.is_empty() && matches.is_empty());
        el("shelf-full").show(player.store.is_full());
        el("shelf-many").show(heads.len() > 1 && !player.store.is_full());
    }

    fn add_game(&mut self, item: &El, head: &Head, scene: &Scene) {
        let (setup, id) = (&head.setup, head.attempt.id);
        let link = item.set("data-world", setup.spec.id).add_link("", &route::saved_link(id));
        link.set("data-saved", &id.to_string());
        let run = (self.pictures.len() < MOST_PICTURES).then(|| head.position()).flatten();
        match &run {
            Some(run) => {
                let thumb = link.add("span", "thumb");
                self.pictures.extend(Still::add(&thumb, run, PICTURE_PIXELS, scene));
            }
            None => _ = link.add("span", "art"),
        }
        let (name, kind) = (names::game_name(setup), names::kind_name(setup, head.attempt.purpose));
        let played = names::date(browser::date_at(head.attempt.played_at), DateStyle::Short);
        labels::add_names(&link, name, &kind).add("small", "").text(&played);
        if let Some(score) = run.map(|run| run.game().score()).filter(|&score| score > 0) {
            link.add("strong", "").text(&names::number(score));
        }
        let discard = buttons::add(item, "", UiAction::Open(Opening::Discard(id)));
        discard
            .set("class", "icon-button")
            .set("aria-label", &fill("shelf.discard-this", &[name, &kind]));
        discard.add_icon("bin");
        discard.add("span", "").word("shelf.discard");
    }
}
