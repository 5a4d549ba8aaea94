//! The daily set, its streaks and its archive.

use super::{add_figure, mode_name};
use crate::{
    engine::{date::Date, setup::Setup},
    games::SPECS,
    site::{
        Profile, browser,
        data::{
            daily::{self, Attempt},
            records::value_text,
            store::Store,
        },
        route::{self, Route},
    },
    stage::{
        dom::el,
        words::{count, fill, named, word},
    },
};

const ARCHIVE_DAYS: u32 = 28;

/// The day that the address names.
pub fn shown_date() -> Date {
    match route::parse(&browser::hash()) {
        Ok(Route::Daily(Some(date))) => date,
        _ => browser::today(),
    }
}

fn result_text(setup: &Setup, attempt: &Attempt) -> String {
    let value = value_text(setup, attempt.outcome.value);
    if attempt.outcome.assisted { fill("daily.assisted", &[&value]) } else { value }
}

/// A day's results in a few lines that give nothing away.
pub fn summary(store: &mut Store, date: Date) -> String {
    let mut text = fill("daily.summary", &[&date.text()]);
    for (spec, attempt) in SPECS.iter().zip(daily::attempts(store, date)) {
        let result = date.challenge(spec).zip(attempt).map(|(setup, it)| result_text(&setup, &it));
        text += &["\n", named("game", spec.id), ": ", result.as_deref().unwrap_or("–")].concat();
    }
    text
}

pub(in crate::site) fn render(profile: &mut Profile) {
    let (store, date, today) = (&mut profile.store, shown_date(), browser::today());
    let (figures, list) = (el("daily-figures"), el("daily-games"));
    let (streak, longest) = daily::streaks(store, today);
    add_figure(figures.empty(), "daily.date", &date.text());
    add_figure(&figures, "daily.streak", &streak.to_string());
    add_figure(&figures, "daily.longest", &longest.to_string());
    list.empty();
    let attempts = daily::attempts(store, date);
    for (spec, attempt) in SPECS.iter().zip(&attempts) {
        let Some(setup) = date.challenge(spec) else { continue };
        let row = list.add("li", "").add_link("", &route::daily_link(spec.id, date));
        row.set("data-hue", spec.id).add_icon(spec.id);
        let names = row.add("span", "names");
        names.add("b", "").text(named("game", spec.id));
        names.add("small", "").text(&mode_name(&setup));
        match attempt {
            Some(attempt) if attempt.is_done() => {
                row.add("strong", "").text(&result_text(&setup, attempt));
                row.add_icon("check");
            }
            Some(_) => _ = row.add("span", "card-action").word("continue"),
            None => _ = row.add("span", "card-action").word("play"),
        }
    }
    el("daily-share").show(attempts.iter().any(Option::is_some));
    render_archive(store, date, today);
}

fn render_archive(store: &mut Store, shown: Date, today: Date) {
    let (days, pager) = (el("daily-days"), el("daily-pager"));
    let link = |day: u32| route::daily_link("daily", Date(day));
    let last = today.0 - today.0.saturating_sub(shown.0) / ARCHIVE_DAYS * ARCHIVE_DAYS;
    let first = last.saturating_sub(ARCHIVE_DAYS - 1);
    days.empty();
    for date in (first..last + 1).rev().map(Date) {
        let done = daily::attempts(store, date).iter().flatten().filter(|it| it.is_done()).count();
        let (text, day) = (date.text(), days.add_link("", &link(date.0)));
        day.add("b", "").text(text.get(5..).unwrap_or_default());
        day.add("small", "").text(&count("daily.out-of", done as u64));
        day.set_state("aria-current", date == shown)
            .style("--done", done as f32 / SPECS.len() as f32);
    }
    pager.empty();
    if last < today.0 {
        pager.add_link(word("daily.later"), &link(last + 1));
    }
    if first > 0 {
        pager.add_link(word("daily.earlier"), &link(first - 1));
    }
}
