//! Every game in progress.

use crate::{
    games,
    links::route,
    profile::{
        save::Head,
        shelf::{self, LIMIT},
    },
    site::{board::Still, browser, labels, player::Player},
    stage::{
        dom::{El, el},
        locale::DateStyle,
        view::Scene,
        words::{count, fill},
    },
};

const PICTURE_PIXELS: (f32, f32) = (72.0, 72.0);

#[derive(Default)]
pub struct Shelf {
    pictures: Vec<Still>,
}

impl Shelf {
    pub fn render(&mut self, player: &mut Player) {
        let (heads, list, scene) =
            (shelf::in_progress(&mut player.store), el("shelf-games"), player.scene());
        list.empty();
        self.pictures = heads.iter().filter_map(|head| add_game(&list, head, &scene)).collect();
        el("shelf-empty").show(heads.is_empty());
        el("shelf-limit").text(&count("shelf.limit", LIMIT as u64)).show(!heads.is_empty());
    }
}

fn add_game(list: &El, head: &Head, scene: &Scene) -> Option<Still> {
    let (setup, id) = (&head.setup, head.status.id);
    let (game, run, item) = (games::game(setup.spec.id)?, head.position()?, list.add("li", ""));
    let link = item.set("data-world", setup.spec.id).add_link("", &route::saved_link(id));
    link.set("data-saved", &id.to_string());
    let picture = Still::add(&link.add("span", "thumb"), game, run.game(), PICTURE_PIXELS, scene);
    let (name, kind) = (labels::game_name(setup), labels::kind_name(setup, head.slot, head.date()));
    let played = labels::date(browser::date_at(head.filing.played_at), DateStyle::Short);
    labels::add_names(&link, name, &kind).add("small", "").text(&played);
    if run.game().score() > 0 {
        link.add("strong", "").text(&labels::number(run.game().score()));
    }
    let discard = item.add_button("", &format!("discard {id}"));
    discard
        .set("class", "icon-button")
        .set("aria-label", &fill("shelf.discard-this", &[name, &kind]));
    discard.add_icon("bin");
    Some(picture)
}
