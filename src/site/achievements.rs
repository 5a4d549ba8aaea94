//! Achievements on the page: their panel in Statistics, and the news of one.

use super::{labels, toast};
use crate::ui::names;
use crate::{
    engine::game::{feat::Feat, setup::Spec},
    profile::{
        achievements::{self, Progress, Search},
        store::Store,
    },
    stage::{
        dom::El,
        words::{fill, lookup, named, word},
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

/// Appends those of one game; or else all, with each game's folded away.
pub fn render(parent: &El, only: Option<&Spec>, store: &mut Store) {
    if !has_words() {
        return;
    }
    let progress = Progress::load(store, Search::Records);
    let games = achievements::all().map(|it| it.0.map(|game| game.id));
    let mut feats: Vec<_> = games.zip(progress.each()).collect();
    feats.retain(|(game, _)| only.is_none_or(|only| *game == Some(only.id)));
    let add_heading = |heading: El, title: &str, feats: &[(_, (&Feat, u64))]| {
        let earned = feats.iter().filter(|(_, (feat, value))| *value == feat.goal).count();
        heading.add("span", "names").text(title);
        heading.add("small", "").text(&out_of(earned as u64, feats.len() as u64));
    };
    let panel = parent.add("div", "panel feats");
    add_heading(panel.add("h2", ""), word("feats.title"), &feats);
    for group in feats.chunk_by(|a, b| a.0 == b.0) {
        let (game, mut holder) = (group[0].0, panel.clone());
        if only.is_none() {
            holder = panel.add("details", "");
            holder.set("id", &format!("feats-{}", game.unwrap_or_default()));
            let title = game.map_or(word("feats.all"), |game| named("game", game));
            add_heading(holder.add("summary", ""), title, group);
        }
        let list = holder.add("ul", "");
        game.map(|game| list.set("data-world", game));
        group.iter().for_each(|&(_, (feat, value))| render_feat(&list.add("li", ""), feat, value));
    }
    panel.add("p", "aside").word("feats.rule");
}

fn render_feat(row: &El, feat: &Feat, value: u64) {
    row.set("data-achievement", feat.name).toggle("data-earned", value == feat.goal);
    let badge = row.add("span", "badge");
    badge.style("--size", value as f32 / feat.goal as f32);
    badge.add_icon("star").set("viewBox", "0 0 24 24");
    let names = labels::add_names(row, named("feat", feat.name), named("deed", feat.name));
    if value == feat.goal {
        names.add("small", "reached").word("feats.done");
    } else if value > 0 {
        names.add("small", "reached").text(&out_of(value, feat.goal));
    }
}

fn out_of(part: u64, whole: u64) -> String {
    fill("feats.of", &[&names::number(part), &names::number(whole)])
}
