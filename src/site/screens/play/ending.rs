//! Writes a game's result into its card.

use crate::{
    engine::game::setup::Setup,
    site::labels,
    stage::{dom::el, words::word},
    table::ResultAction,
    ui::result_card::{Figure, Mood, Prize, ResultCard},
};

pub fn render(card: &ResultCard, setup: &Setup, onward: &ResultAction) {
    let (heading, is_triumph) = (word(card.headline.word()), card.mood != Mood::Plain);
    el("result")
        .toggle("data-triumph", is_triumph)
        .toggle("data-honour", card.mood == Mood::Honoured)
        .toggle("data-occasion", card.is_occasion);
    let cheer = if card.mood == Mood::Honoured { &card.remark } else { heading };
    // Stars are cheer enough, and the card has the words.
    el("cheer")
        .set("data-text", cheer)
        .show(is_triumph && (card.stars.is_none() || card.is_occasion));
    el("verdict").text(heading);
    let figure = el("result-value");
    figure.show(card.figure != Figure::None).toggle("data-counts", false);
    match &card.figure {
        Figure::None => labels::render_value(&figure, setup, 0),
        Figure::Tally(tally) => _ = figure.text(tally),
        &Figure::Value(value) => {
            labels::render_value(&figure, setup, value);
            figure.toggle("data-counts", !setup.mode.is_timed()).style("--value", value as f32);
        }
    }
    el("remark").text(&card.remark).toggle("data-record", card.is_record);
    el("nearness").text(&card.nearness);
    el("onward").word(onward.word());
    labels::render_stars(
        el("stars").empty().show(card.stars.is_some()),
        card.stars.unwrap_or(0).into(),
    );
    let prize = el("prize");
    prize.empty().show(card.prize.is_some());
    match card.prize {
        Some(Prize::Medal(medal)) => _ = labels::add_medal(&prize, medal),
        Some(Prize::Cup) => {
            _ = prize.add("span", "medal").add_icon("cup").set("viewBox", "0 0 24 24")
        }
        Some(Prize::Rival(rival)) => labels::set_portrait(&prize.add("span", "portrait"), rival),
        None => {}
    }
}
