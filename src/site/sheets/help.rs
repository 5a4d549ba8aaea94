//! How to play the game on show.

use crate::{
    links::door::Door,
    site::{labels, player::Player},
    stage::{
        dom::El,
        words::{lookup, word},
    },
    table::Table,
};

/// Returns the key of its title.
pub(super) fn render(body: &El, table: &Table, player: &mut Player) -> &'static str {
    if !player.downloads.want_topic("help") {
        return "help";
    }
    let (game, setup) = (table.game, table.setup());
    let paragraphs = |topic: &str| {
        (1..).map_while(|number: u64| lookup(&format!("help.{topic}.{number}"))).collect::<Vec<_>>()
    };
    // A mode that plays differently has paragraphs of its own.
    let own = Some(paragraphs(&format!("{}.{}", game.spec.id, setup.mode.id)))
        .filter(|it| !it.is_empty());
    body.add("h3", "").word("help.rules");
    own.unwrap_or_else(|| paragraphs(game.spec.id))
        .iter()
        .for_each(|text| _ = body.add("p", "").text(text));
    body.add("h3", "").word("help.keys");
    labels::render_keys(&body.add("dl", "keys"), game, setup, player);
    body.add("h3", "").word("help.more");
    paragraphs("all").iter().for_each(|text| _ = body.add("p", "").text(text));
    let links = body.add("div", "buttons");
    links.add_link(word("door.controls"), &Door::Controls.route(game.spec));
    links.add_link(word("settings"), "settings");
    "help"
}
