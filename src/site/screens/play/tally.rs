//! The two seats of a match, and how they stand.

use super::cache::PageCache;
use crate::{
    engine::{
        game::seat::{Bout, Side},
        matches::opponent::Opponent,
    },
    site::labels,
    stage::{dom::el, seats::seat_name},
};

const SEATS: [&str; 2] = ["seat-first", "seat-second"];
const NAMES: [&str; 2] = ["name-first", "name-second"];
const TALLIES: [&str; 2] = ["tally-first", "tally-second"];

pub fn render(opponent: Option<Opponent>) {
    let play = el("play");
    play.toggle("data-match", opponent.is_some());
    play.toggle("data-friend", opponent == Some(Opponent::Friend));
    let Some(opponent) = opponent else { return };
    for side in Side::BOTH {
        el(NAMES[side]).text(seat_name(opponent, side));
    }
    labels::set_portrait(&el("portrait"), opponent);
}

pub fn update(page: &mut PageCache, bout: Bout) {
    for side in Side::BOTH {
        let tally = bout.tally[side];
        page.number(TALLIES[side], tally, |it| labels::render_number(it, tally));
        page.toggle(SEATS[side], "data-to-move", bout.moving[side] && !bout.moving[side.other()]);
    }
}
