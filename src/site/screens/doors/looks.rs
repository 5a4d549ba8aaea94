//! A game's looks: the screen that offers them, the way to the next, and the news of one.

use crate::{
    links::door::Door,
    profile::stars::Stars,
    site::{
        board::{self, Board},
        buttons, labels,
        player::Player,
    },
    stage::{
        dom::{El, el},
        skin::Skin,
        view::Game,
        words::{count, fill, lookup, word},
    },
    ui::action::UiAction,
};

/// What a game's settings remember: the latest look that the player has been shown as earned.
const TOLD: &str = "told-look";

fn name(game: &Game, look: u8) -> &'static str {
    lookup(&format!("look.{}.{look}", game.spec.id)).unwrap_or_default()
}

fn add_sample(parent: &El, game: &Game, look: u8, side: f32, player: &Player) -> Option<Board> {
    board::add_sample(
        &parent.add("span", "sample"),
        game,
        Skin { look, ..player.settings.skin() },
        side,
    )
}

/// Returns whether it is news.
fn note_told(game: &Game, look: u8, player: &mut Player) -> bool {
    let is_news = look > player.settings.note(game, TOLD).parse().unwrap_or(0);
    if is_news {
        player.settings.set_note(&mut player.store, game, TOLD, &look.to_string());
    }
    is_news
}

pub(super) fn render(body: &El, game: &'static Game, player: &mut Player) -> Vec<Board> {
    let (stars, worn) = (Stars::of(&mut player.store, game), player.settings.look(game));
    note_told(game, stars.latest_look(), player);
    let lead = body.add("p", "lead");
    if stars.count > 0 {
        lead.add("b", "").text(&count("looks.stars", stars.count));
    }
    lead.add("span", "").word("looks.about");
    let (rack, mut pictures) = (body.add("div", "looks"), Vec::new());
    for (look, price) in stars.prices() {
        let (card, is_earned) = (rack.add("button", ""), price <= stars.count);
        card.set("id", &format!("look-{look}")).set_state("aria-pressed", look == worn);
        pictures.extend(add_sample(&card, game, look, 120.0, player));
        card.add("b", "").text(name(game, look));
        if is_earned {
            buttons::attach(&card, UiAction::Wear(game, look));
            card.add("span", "card-action").word(if look == worn {
                "looks.worn"
            } else {
                "looks.wear"
            });
        } else {
            card.set_state("aria-disabled", true);
            labels::add_tally(&card, stars.count, price);
        }
    }
    pictures
}

/// Appends a link that shows the next look, and how near it is.
pub(super) fn add_next(parent: &El, game: &Game, player: &mut Player) -> Option<Board> {
    let stars = Stars::of(&mut player.store, game);
    let (look, price) = stars.next_look()?;
    let link = parent.add_link("", &Door::Looks.route(game.spec));
    link.set("class", "button next-look").style("--done", stars.count as f32 / price as f32);
    let picture = add_sample(&link, game, look, 44.0, player);
    let to_go = count("looks.to-go", price - stars.count);
    labels::add_names(&link, &fill("looks.next", &[name(game, look)]), &to_go);
    picture
}

/// Adds to a result's card the look that the player has earned and not yet been shown.
pub fn offer_new(game: &'static Game, player: &mut Player) -> Option<Board> {
    let look = Stars::of(&mut player.store, game).latest_look();
    if !player.downloads.want_topic("menus") || !note_told(game, look, player) {
        return None;
    }
    let row = el("reward");
    let picture = add_sample(row.empty(), game, look, 44.0, player);
    labels::add_names(&row, name(game, look), word("looks.new"));
    buttons::add(&row, word("looks.wear"), UiAction::Wear(game, look));
    picture
}
