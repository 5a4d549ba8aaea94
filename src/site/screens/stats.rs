//! Statistics: medals, bests and trends first, and each mode's lists beneath.

use crate::{
    engine::{
        game::{
            medal::Medal,
            mode::{Choice, Scoring},
            rules::ALL_STARS,
            setup::Setup,
        },
        log::clock::minutes_text,
    },
    games::GAMES,
    links::{challenge::Intent, route::mode_link},
    profile::{
        notebook::{Grade, Notebook},
        outcome::Outcome,
        records::Record,
        shelf::Replayable,
        stars::Stars,
        store::Store,
    },
    site::{
        achievements, browser, buttons,
        labels::{self, add_figure},
        player::Player,
    },
    stage::{
        dom::{El, el},
        locale::DateStyle,
        view::Game,
        words::{fill, named, word},
    },
    ui::{action::UiAction, names},
};

const LISTED: usize = 10;

pub(super) fn render(player: &mut Player) {
    player.downloads.want_topic(achievements::TOPIC);
    let store = &mut player.store;
    let records = played(Record::all(store));
    el("stats-empty").show(records.is_empty());
    render_cabinet(el("stats-medals").empty(), &records);
    let (list, invitations, feats) = (el("stats-games"), el("stats-unplayed"), el("stats-feats"));
    list.empty();
    invitations.empty();
    for game in GAMES {
        if !render_game(&list, game, &records, store) {
            let link = invitations.add_link("", game.spec.id);
            link.set("data-world", game.spec.id).add("span", "art");
            labels::add_names(&link, named("game", game.spec.id), word("stats.none"));
        }
    }
    achievements::render(feats.empty(), None, store);
}

/// The records of one game, on a screen of their own.
pub(super) fn render_one(body: &El, game: &Game, player: &mut Player) {
    player.downloads.want_topic(achievements::TOPIC);
    let store = &mut player.store;
    if !render_game(body, game, &played(Record::all_in(store, game.spec)), store) {
        let empty = body.add("div", "panel empty");
        labels::add_medal(&empty, Medal::Gold);
        empty.add("p", "").word("stats.empty");
    }
    achievements::render(body, Some(game.spec), store);
}

fn played(mut records: Vec<Record>) -> Vec<Record> {
    records.retain(|record| record.played > 0);
    records
}

/// Modes in the picker's order, and then by their options.
fn order(record: &Record) -> (Option<usize>, &[u8]) {
    let setup = &record.setup;
    (setup.spec.modes.iter().position(|mode| mode.id == setup.mode.id), &setup.options)
}

/// Only the medals that have been won stand in it.
fn render_cabinet(cabinet: &El, records: &[Record]) {
    let medals: Vec<Medal> = records.iter().filter_map(Record::medal).collect();
    for medal in Medal::ALL.into_iter().rev().filter(|medal| medals.contains(medal)) {
        let (won, shelf) =
            (medals.iter().filter(|&&it| it == medal).count(), cabinet.add("li", ""));
        labels::add_medal(&shelf, medal);
        shelf.add("b", "").text(&format!("× {won}"));
    }
    cabinet.show(!medals.is_empty());
}

/// Appends a panel, and returns true, if there is anything to show of the game.
fn render_game(parent: &El, game: &Game, records: &[Record], store: &mut Store) -> bool {
    let (id, grades) = (game.spec.id, Notebook::load(store, game.spec).grades);
    let mut played: Vec<&Record> = Vec::new();
    for record in records.iter().filter(|record| record.setup.spec.id == id) {
        played.insert(played.partition_point(|other| order(other) < order(record)), record);
    }
    if played.is_empty() && grades.is_empty() {
        return false;
    }
    let (panel, kept) = (parent.add("div", "panel records"), Replayable::list(store));
    let heading = panel.set("data-hue", id).set("data-world", id).add("h2", "");
    heading.add("span", "art");
    heading.add("span", "").text(named("game", id));
    let (figures, stars) = (render_totals(&panel, &played), Stars::of(store, game).count);
    if stars > 0 {
        add_figure(&figures, "stats.stars", &names::number(stars));
    }
    render_grades(&panel, &grades);
    for mode in played.chunk_by(|a, b| a.setup.mode.tag == b.setup.mode.tag) {
        let is_folded = mode[0].setup.mode.is_starred() && mode.len() > 1;
        let list = if is_folded { add_fold(&panel, mode) } else { panel.clone() };
        for record in mode {
            render_record(&list, record, played.len() == 1, &kept);
        }
    }
    true
}

/// One row for all the levels, lessons or rivals of a mode. Returns what it unfolds.
fn add_fold(panel: &El, records: &[&Record]) -> El {
    let (setup, details) = (&records[0].setup, panel.add("details", ""));
    let summary =
        details.set("id", &format!("{}-{}", setup.spec.id, setup.mode.id)).add("summary", "");
    summary.add("span", "names").text(named("mode", setup.mode.id));
    let stars = records.iter().map(|record| record.stars).sum();
    let all = setup.mode.options.iter().flat_map(Choice::all);
    let all = all.filter(|it| !Setup { options: vec![it.1], ..setup.clone() }.has_friend()).count();
    labels::add_tally(&summary, stars, u64::from(ALL_STARS) * all as u64);
    details.add("div", "fold")
}

fn render_record(list: &El, record: &Record, is_alone: bool, kept: &Replayable) {
    let (setup, details) = (&record.setup, list.add("details", ""));
    let summary = details.set("id", &mode_link(setup)).toggle("open", is_alone).add("summary", "");
    summary.add("span", "names").text(&names::mode_name(setup));
    if setup.mode.is_starred() {
        labels::render_stars(&summary.add("span", "stars"), record.stars);
    } else {
        render_trend(&summary, record);
        if record.best > 0 {
            summary.add("strong", "").text(&names::value(setup, record.best));
        } else if record.assisted_best > 0 {
            let best = names::value(setup, record.assisted_best);
            summary.add("small", "").text(&fill("daily.assisted", &[&best]));
        }
        record.medal().map(|medal| labels::add_medal(&summary, medal));
    }
    render_lists(&details.add("div", ""), record, !is_alone, kept);
}

/// The grades of reviewed games, the latest last.
fn render_grades(panel: &El, grades: &[Grade]) {
    let Some(latest) = grades.first() else { return };
    let row = panel.add("div", "grades");
    row.add("b", "names").word("stats.grades");
    let (chart, mut all) = (row.add("span", "chart"), Vec::new());
    for it in grades.iter().take(2 * LISTED).rev() {
        chart
            .add("i", "")
            .style("--size", f32::from(it.grade) / 100.0)
            .toggle("data-assisted", it.assisted);
        all.push(names::number(it.grade.into()));
    }
    chart.set("role", "img").set("aria-label", &fill("stats.grades-of", &[&all.join(", ")]));
    row.add("strong", "").text(&names::number(latest.grade.into()));
}

fn render_totals(parent: &El, records: &[&Record]) -> El {
    let total = |part: fn(&Record) -> u64| records.iter().map(|record| part(record)).sum::<u64>();
    let figures = parent.add("dl", "figures");
    add_figure(&figures, "stats.played", &names::number(total(|record| record.played)));
    let wins = total(|record| record.wins);
    if wins > 0 {
        add_figure(&figures, "stats.wins", &names::number(wins));
    }
    add_figure(&figures, "stats.time", &minutes_text(total(|record| record.played_ms) / 1000));
    figures
}

/// Recent results as bars, the better the taller.
fn render_trend(parent: &El, record: &Record) {
    let values = || record.recent.iter().map(|outcome| outcome.value).filter(|&value| value > 0);
    let by_time = record.setup.mode.scoring == Scoring::Fastest;
    let best = if by_time { values().min() } else { values().max() };
    let Some(best) = best.filter(|_| record.recent.len() > 1) else { return };
    let chart = parent.add("span", "chart");
    chart
        .set("role", "img")
        .set("aria-label", &fill("stats.chart", &[&names::value(&record.setup, best)]));
    for Outcome { value, assisted, .. } in record.recent.iter().take(LISTED).rev() {
        let size = *value.min(&best) as f32 / *value.max(&best) as f32;
        chart.add("i", "").style("--size", size).toggle("data-assisted", *assisted);
    }
}

fn render_lists(parent: &El, record: &Record, with_totals: bool, kept: &Replayable) {
    let figures =
        if with_totals { render_totals(parent, &[record]) } else { parent.add("dl", "figures") };
    if record.assisted_best > 0 {
        add_figure(&figures, "best.assisted", &names::value(&record.setup, record.assisted_best));
    }
    for (title, outcomes) in [("stats.top", &record.top), ("stats.recent", &record.recent)] {
        if !outcomes.is_empty() {
            parent.add("h3", "").word(title);
            let list = parent.add("ol", "results");
            outcomes
                .iter()
                .take(LISTED)
                .for_each(|it| render_outcome(&list.add("li", ""), record, it, kept));
        }
    }
}

fn render_outcome(row: &El, record: &Record, outcome: &Outcome, kept: &Replayable) {
    let remarks = record.remarks(outcome.id);
    let mut about = names::date(browser::date_at(outcome.id), DateStyle::Short);
    let helped = outcome.assisted && !remarks.race;
    for (key, holds) in [
        ("stats.unfinished", remarks.unfinished),
        ("stats.race", remarks.race),
        ("stats.assisted", helped),
    ] {
        if holds {
            about = format!("{about} · {}", word(key));
        }
    }
    labels::add_names(row, &names::value(&record.setup, outcome.value), &about);
    if kept.has(outcome) {
        buttons::add(row, word("watch"), UiAction::Recorded(*outcome, Intent::Watch));
        buttons::add(row, word("race"), UiAction::Recorded(*outcome, Intent::Race));
    }
}
