//! Statistics: medals, bests and trends first, and each mode's lists beneath.

use crate::{
    engine::{
        game::{medal::Medal, mode::Scoring, setup::Spec},
        log::clock::minutes_text,
    },
    games::SPECS,
    links::{challenge::Intent, route::mode_link},
    profile::{
        notebook::{Grade, Notebook},
        outcome::Outcome,
        records::Record,
        shelf::Replayable,
        store::Store,
    },
    site::{
        achievements, browser, buttons,
        labels::{self, add_figure},
    },
    stage::{
        dom::{El, el},
        locale::DateStyle,
        words::{fill, named, word},
    },
    ui::{action::UiAction, names},
};

const LISTED: usize = 10;

pub(super) fn render(store: &mut Store) {
    let mut records = Record::all(store);
    records.retain(|record| record.played > 0);
    let kept = Replayable::list(store);
    el("stats-empty").show(records.is_empty());
    render_cabinet(el("stats-medals").empty(), &records);
    achievements::render(store);
    let (list, invitations) = (el("stats-games"), el("stats-unplayed"));
    list.empty();
    invitations.empty();
    for spec in SPECS {
        let mut played: Vec<&Record> = Vec::new();
        for record in records.iter().filter(|record| record.setup.spec.id == spec.id) {
            played.insert(played.partition_point(|other| order(other) < order(record)), record);
        }
        let grades = Notebook::load(store, spec).grades;
        if played.is_empty() && grades.is_empty() {
            let link = invitations.add_link("", spec.id);
            link.set("data-world", spec.id).add("span", "art");
            labels::add_names(&link, named("game", spec.id), word("stats.none"));
        } else {
            render_game(&list.add("div", "panel"), spec, &played, &grades, &kept);
        }
    }
}

/// Modes in the picker's order, and then by their options.
fn order(record: &Record) -> (Option<usize>, &[u8]) {
    let setup = &record.setup;
    (setup.spec.modes.iter().position(|mode| mode.id == setup.mode.id), &setup.options)
}

fn render_cabinet(cabinet: &El, records: &[Record]) {
    let medals: Vec<Medal> = records.iter().filter_map(Record::medal).collect();
    for medal in Medal::ALL.into_iter().rev() {
        let (won, shelf) =
            (medals.iter().filter(|&&it| it == medal).count() as u64, cabinet.add("li", ""));
        labels::add_medal(shelf.toggle("data-none", won == 0), medal);
        shelf.add("b", "").text(&if won > 0 {
            format!("× {won}")
        } else {
            word("stats.to-win").into()
        });
    }
    cabinet.show(!records.is_empty());
}

fn render_game(panel: &El, spec: &Spec, played: &[&Record], grades: &[Grade], kept: &Replayable) {
    let heading = panel.set("data-hue", spec.id).set("data-world", spec.id).add("h2", "");
    heading.add("span", "art");
    heading.add("span", "").text(named("game", spec.id));
    let figures = render_totals(panel, played);
    let levels = played.iter().filter(|record| record.setup.mode.is_starred());
    let stars: u64 = levels.map(|record| record.stars).sum();
    if stars > 0 {
        add_figure(&figures, "stats.stars", &names::number(stars));
    }
    render_grades(panel, grades);
    for record in played {
        let (setup, details) = (&record.setup, panel.add("details", ""));
        let summary = details
            .set("id", &mode_link(setup))
            .toggle("open", played.len() == 1)
            .add("summary", "");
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
        render_lists(&details.add("div", ""), record, played.len() > 1, kept);
    }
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
