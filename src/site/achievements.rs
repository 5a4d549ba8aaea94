//! Achievements on the page: their panel in Statistics, and the news of one.

use super::{labels, toast};
use crate::{
    engine::feat::Feat,
    profile::{
        achievements::{self, Progress, Search},
        store::Store,
    },
    stage::{
        dom::el,
        words::{fill, lookup, named},
    },
};

/// The word list.
pub const TOPIC: &str = "feats";

fn has_words() -> bool {
    lookup("feats.title").is_some()
}

/// Tells of those that are waiting, once their words are here.
pub fn announce(earned: &mut Vec<&Feat>) {
    if !earned.is_empty() && has_words() {
        let names: Vec<&str> = earned.drain(..).map(|feat| named("feat", feat.name)).collect();
        toast::show(&fill("feats.earned", &[&names.join(" · ")]));
    }
}

pub fn render(store: &mut Store) {
    let (panel, list) = (el("achievements"), el("feats"));
    panel.show(has_words());
    if !has_words() {
        return;
    }
    let progress = Progress::load(store, Search::Records);
    let out_of = |part, whole| fill("feats.of", &[&labels::number(part), &labels::number(whole)]);
    let earned = progress.each().filter(|&(feat, value)| value == feat.goal).count();
    el("feats-title").word("feats.title");
    el("feats-count").text(&out_of(earned as u64, progress.each().count() as u64));
    el("feats-rule").word("feats.rule");
    list.empty();
    for ((game, _), (feat, value)) in achievements::all().zip(progress.each()) {
        let (row, is_earned) = (list.add("li", ""), value == feat.goal);
        row.set("data-achievement", feat.name).toggle("data-earned", is_earned);
        game.map(|game| row.set("data-hue", game.id));
        let badge = row.add("span", "badge");
        badge.style("--size", value as f32 / feat.goal as f32);
        badge.add_icon("star").set("viewBox", "0 0 24 24");
        labels::add_names(&row, named("feat", feat.name), named("deed", feat.name));
        if is_earned {
            row.add("small", "").word("feats.done");
        } else if feat.goal > 1 {
            row.add("small", "").text(&out_of(value, feat.goal));
        }
    }
}
