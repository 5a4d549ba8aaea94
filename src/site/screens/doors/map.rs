//! A campaign's map: a path that winds down through each chapter, with a stop for each level.

use super::{add_stop, looks};
use crate::{
    engine::game::{rules::ALL_STARS, setup::Setup},
    links::route,
    profile::records::Record,
    site::{
        board::{self, Board},
        labels,
        player::Player,
    },
    stage::{
        dom::{self, El},
        view::Game,
        words::{count, fill, word},
    },
    ui::names,
};

/// How far each stop lies from the middle, as a percentage of the farthest. Every chapter is a whole
/// number of these bends long, so the path runs on from one to the next.
const BEND: [i32; 10] = [31, 81, 100, 81, 31, -31, -81, -100, -81, -31];
/// The path is drawn in a box that is this high for each stop, and stretched to fit.
const STEP: i32 = 120;

fn swing(place: i32) -> i32 {
    BEND[place.rem_euclid(BEND.len() as i32) as usize]
}

/// A smooth curve from just before a chapter's first stop to its stop at `last`.
fn path_to(last: i32) -> String {
    let height = |place: i32| place * STEP + STEP / 2;
    let slope = |place: i32| (swing(place + 1) - swing(place - 1)) / 6;
    let curves = (0..=last).map(|to| {
        let (x, y) = (swing(to), height(to));
        let pull = [swing(to - 1) + slope(to - 1), y - 2 * STEP / 3, x - slope(to), y - STEP / 3];
        format!("C{} {} {} {} {x} {y}", pull[0], pull[1], pull[2], pull[3])
    });
    format!("M{} {}{}", swing(-1), height(-1), curves.collect::<String>())
}

pub(super) fn render(
    body: &El,
    foot: &El,
    game: &Game,
    next: &Setup,
    player: &mut Player,
) -> Vec<Board> {
    let levels = Setup::new(next.spec, next.mode).levels_on();
    let records: Vec<Record> =
        levels.map(|level| Record::load(&mut player.store, &level)).collect();
    for chapter in records.chunk_by(|a, b| a.setup.chapter() == b.setup.chapter()) {
        render_chapter(&body.add("div", "chapter"), chapter, next);
    }
    body.add("div", "map-end").add_link(word("make"), &route::maker_link(game.spec));
    let skin = player.scene_in(game).skin;
    let sample = board::add_sample(&dom::create("div"), game, skin, 120.0);
    let pawn = dom::find("#behind .pawn")
        .zip(sample)
        .map(|(pawn, sample)| sample.cut_out(&pawn, (1.0, 1.0), 34.0));
    let reward = looks::add_next(foot, game, player);
    let play =
        foot.add_link(&fill("map.play", &[&names::mode_name(next)]), &route::mode_link(next));
    play.set("class", "button primary");
    pawn.into_iter().chain(reward).collect()
}

fn render_chapter(land: &El, records: &[Record], next: &Setup) {
    let (first, length) = (&records[0].setup, records.len() as i32);
    let number = first.chapter().unwrap_or(1);
    land.set("data-land", &format!("{}-{number}", first.spec.id)).style("--stops", length as f32);
    let sign = land.add("h2", "signpost");
    let name = word(&format!("chapter.{}.{number}", first.spec.id)).to_string();
    labels::add_names(&sign, &name, &count("chapter", number.into()));
    let earned = records.iter().map(|record| record.stars).sum();
    if earned > 0 {
        labels::add_tally(&sign, earned, u64::from(ALL_STARS) * records.len() as u64);
    }

    let trail = land.add("div", "trail");
    for bend in 0..2 * length / BEND.len() as i32 {
        trail.add("i", "prop").style("--bend", bend as f32);
    }
    let path = trail.add_svg("svg");
    path.set("viewBox", &format!("-100 0 200 {}", length * STEP));
    path.set("preserveAspectRatio", "none").set("aria-hidden", "true");
    for class in ["verge", "road", "dashes"] {
        path.add_svg("path").set("class", class).set("d", &path_to(length));
    }
    for (place, record) in (0..).zip(records) {
        render_stop(&trail, record, place, record.setup.same_rules(next));
    }
}

fn render_stop(trail: &El, record: &Record, place: i32, is_next: bool) {
    let (setup, stop) = (&record.setup, add_stop(trail, &record.setup, is_next));
    let (level, name) = (setup.option("level").unwrap_or(1).to_string(), names::mode_name(setup));
    stop.set("class", "stop").set("data-level", &level).toggle("data-won", record.wins > 0);
    stop.style("--place", place as f32).style("--swing", swing(place) as f32 / 100.0);
    stop.add("b", "").text(&level);
    let mut label = name;
    if record.wins > 0 {
        labels::render_stars(&stop.add("span", "stars"), record.stars);
        label = fill("list.comma", &[&label, &count("stars", record.stars)]);
    }
    stop.set("aria-label", &label);
    if is_next {
        // It points at its stop from the middle of the map.
        stop.add("span", "pawn")
            .style("--side", -swing(place).signum() as f32)
            .style("--step", (swing(place - 1) - swing(place)) as f32 / 100.0);
    }
}

/// How far to scroll so that the player's place is in the middle; not at all without a map.
pub(super) fn scroll_to_player(body: &El) -> i32 {
    let middle = |element: &El| element.area()[1] + element.area()[3] / 2.0;
    let stop = dom::find("#behind .stop[aria-current=true]");
    stop.map_or(0, |stop| body.0.scroll_top() + (middle(&stop) - middle(body)) as i32)
}
