//! Statistics: for each mode that has been played, its totals, best games and recent ones.

use super::{add_figure, mode_name};
use crate::{
    engine::clock::minutes_text,
    games::SPECS,
    site::{
        Profile, browser,
        data::{
            history,
            records::{Outcome, Record, value_text},
        },
    },
    stage::{
        dom::{El, el},
        words::{fill, named, word},
    },
};

pub(in crate::site) fn render(profile: &mut Profile) {
    let (records, replays) = (Record::all(&mut profile.store), profile.store.keys(history::KEYS));
    let list = el("stats-games");
    list.empty();
    for spec in SPECS {
        let section = list.add("div", "panel");
        let heading = section.set("data-hue", spec.id).add("h2", "");
        heading.add_icon(spec.id);
        heading.add("span", "").text(named("game", spec.id));
        let mut played: Vec<&Record> = Vec::new();
        for record in records.iter().filter(|it| it.setup.spec.id == spec.id && it.played > 0) {
            let place = played.iter().filter(|other| order(other) < order(record)).count();
            played.insert(place, record);
        }
        if played.is_empty() {
            section.add("p", "").word("stats.none");
            continue;
        }
        render_totals(&section, &played);
        for record in &played {
            let details = section.add("details", "");
            let summary = details.toggle("open", played.len() == 1).add("summary", "");
            summary.add("span", "").text(&mode_name(&record.setup));
            summary.add("strong", "").text(&value_text(&record.setup, record.best));
            render_record(&details.add("div", ""), record, played.len() > 1, &replays);
        }
    }
}

/// Modes in the picker's order, and then by their options.
fn order(record: &Record) -> (Option<usize>, &[u8]) {
    let setup = &record.setup;
    (setup.spec.modes.iter().position(|mode| mode.id == setup.mode.id), &setup.options)
}

fn render_totals(parent: &El, records: &[&Record]) -> El {
    let total = |part: fn(&Record) -> u64| records.iter().map(|record| part(record)).sum::<u64>();
    let figures = parent.add("dl", "figures");
    add_figure(&figures, "stats.played", &total(|record| record.played).to_string());
    add_figure(&figures, "stats.wins", &total(|record| record.wins).to_string());
    add_figure(&figures, "stats.time", &minutes_text(total(|record| record.played_ms) / 1000));
    figures
}

fn render_record(parent: &El, record: &Record, with_totals: bool, replays: &[String]) {
    let figures =
        if with_totals { render_totals(parent, &[record]) } else { parent.add("dl", "figures") };
    if record.assisted_best > 0 {
        add_figure(&figures, "best.assisted", &value_text(&record.setup, record.assisted_best));
    }
    for (title, outcomes) in [("stats.top", &record.top), ("stats.recent", &record.recent)] {
        if outcomes.is_empty() {
            continue;
        }
        parent.add("h3", "").word(title);
        if title == "stats.recent" {
            render_chart(parent, record);
        }
        let list = parent.add("ol", "results");
        for outcome in outcomes.iter().take(10) {
            render_outcome(&list.add("li", ""), record, outcome, replays);
        }
    }
}

fn render_chart(parent: &El, record: &Record) {
    let highest = record.recent.iter().map(|outcome| outcome.value).max().unwrap_or(0);
    let chart = parent.add("div", "chart");
    let label = fill("stats.chart", &[&value_text(&record.setup, highest)]);
    chart.set("role", "img").set("aria-label", &label);
    for outcome in record.recent.iter().rev() {
        let bar = chart.add("i", "");
        bar.style("--size", outcome.value as f32 / highest.max(1) as f32);
        bar.set("title", &value_text(&record.setup, outcome.value));
        bar.toggle("data-assisted", outcome.assisted);
    }
}

fn render_outcome(row: &El, record: &Record, outcome: &Outcome, replays: &[String]) {
    let (names, key) = (row.add("span", "names"), history::key(outcome));
    let date = browser::date_at((outcome.id / 1000) as f64).text();
    names.add("b", "").text(&value_text(&record.setup, outcome.value));
    names.add("small", "").text(&if outcome.assisted {
        fill("daily.assisted", &[&date])
    } else {
        date
    });
    if replays.contains(&key) {
        row.add_button(word("watch"), &["replay ", &key].concat());
        row.add_button(word("race"), &["race ", &key].concat());
    }
}
