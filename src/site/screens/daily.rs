//! The daily set, its streaks and its calendar.

use crate::{
    engine::{
        date::Date,
        game::{
            medal::{Medal, Medals},
            mode::Scoring,
            setup::Setup,
        },
    },
    games::SPECS,
    links::route::daily_link,
    profile::{
        daily::{self, DailyResult, Month},
        store::Store,
    },
    site::{browser, buttons, labels},
    stage::{
        dom::{El, el},
        locale::DateStyle,
        words::{count, fill, word},
    },
    ui::{action::UiAction, names},
};
use gloo_timers::callback::Timeout;

pub struct Daily {
    /// The day that the address names. Without one it is today, whenever that is.
    date: Option<Date>,
    midnight: Option<Timeout>,
}

fn medal(setup: &Setup, result: &DailyResult) -> Option<Medal> {
    Medals::of(setup)?.earned(result.outcome.value).filter(|_| !result.outcome.assisted)
}

fn result_text(setup: &Setup, result: &DailyResult) -> String {
    let value = names::value(setup, result.outcome.value);
    if result.outcome.assisted { fill("daily.assisted", &[&value]) } else { value }
}

/// A line for each game of a day that has a result. It gives nothing away.
fn card_lines(store: &mut Store, date: Date) -> Vec<String> {
    let results = SPECS.iter().zip(daily::results(store, date));
    let results = results.filter_map(|(spec, result)| date.challenge(spec).zip(result));
    let results = results.filter(|(setup, it)| {
        it.is_done() && (it.outcome.won || setup.mode.scoring != Scoring::Fastest)
    });
    let line = |(setup, result): (Setup, DailyResult)| {
        let badge =
            medal(&setup, &result).map_or("▫️", |medal| ["🥉", "🥈", "🥇"][medal as usize]);
        let (game, mode) = (names::game_name(&setup), names::mode_name(&setup));
        format!("{badge} {game} · {mode}: {}", result_text(&setup, &result))
    };
    results.map(line).collect()
}

impl Daily {
    pub fn new(date: Option<Date>) -> Self {
        Self { date, midnight: None }
    }

    pub fn date(&self) -> Date {
        self.date.unwrap_or_else(browser::today)
    }

    /// The day's medals as a short message.
    pub fn card(&self, store: &mut Store) -> String {
        let (date, today) = (self.date(), browser::today());
        let mut lines = vec![fill("daily.summary", &[&names::date(date, DateStyle::Short)])];
        lines.extend(card_lines(store, date));
        let streak = Some(daily::streaks(store, today).0).filter(|&days| days > 1 && date == today);
        lines.extend(streak.map(|days| format!("🔥 {}", count("daily.days-in-a-row", days))));
        lines.join("\n")
    }

    pub fn render(&mut self, store: &mut Store) {
        let (date, today, figures, list) =
            (self.date(), browser::today(), el("daily-figures"), el("daily-games"));
        let (month, (streak, longest)) = (Month::load(store, date), daily::streaks(store, today));
        let shown = labels::add_figure(figures.empty(), "daily.date", "").add("time", "");
        shown.set("datetime", &date.text()).text(&names::date(date, DateStyle::Short));
        if longest > 0 || month != Month::default() {
            labels::add_figure(&figures, "daily.streak", &names::number(streak));
            labels::add_figure(&figures, "daily.longest", &names::number(longest));
        }
        list.empty();
        for setup in SPECS.iter().filter_map(|spec| date.challenge(spec)) {
            add_challenge(&list.add("li", ""), &setup, date, month.result(date, setup.spec));
        }
        el("daily-share").show(!card_lines(store, date).is_empty());
        render_calendar(&month, date, today);
        self.midnight = Some(browser::at_midnight());
    }
}

fn add_challenge(item: &El, setup: &Setup, date: Date, result: Option<DailyResult>) {
    let row = item.set("data-world", setup.spec.id).add_link("", &daily_link(setup.spec.id, date));
    row.add("span", "art");
    labels::add_names(&row, names::game_name(setup), &names::mode_name(setup));
    match result {
        Some(result) if result.is_done() => {
            row.add("strong", "").text(&result_text(setup, &result));
            medal(setup, &result)
                .map_or_else(|| row.add_icon("check"), |it| labels::add_medal(&row, it));
        }
        Some(_) => _ = row.add("span", "card-action").word("continue").toggle("data-resumes", true),
        None => _ = row.add("span", "card-action").word("play"),
    }
}

/// Picking a day adds no step to the history.
fn add_day_link(parent: &El, date: Date, label: &str) -> El {
    let route = daily_link("daily", date);
    let link = parent.add_link("", &route);
    buttons::attach(link.set("aria-label", label), UiAction::Go(route));
    link
}

fn render_calendar(month: &Month, shown: Date, today: Date) {
    let (days, pager, range) = (el("daily-days"), el("daily-pager"), shown.month());
    el("daily-month").text(&names::date(shown, DateStyle::Month));
    pager.empty();
    if let Some(earlier) = range.start.checked_sub(1) {
        add_day_link(&pager, Date(earlier), word("daily.earlier")).word("daily.earlier");
    }
    if range.end <= today.0 {
        let later = Date(Date(range.end).month().end - 1).min(today);
        add_day_link(&pager, later, word("daily.later")).word("daily.later");
    }
    days.empty();
    // 1970-01-05 was a Monday.
    for weekday in (4..11).map(|day| names::date(Date(day), DateStyle::Weekday)) {
        days.add("small", "").text(&weekday).set("aria-hidden", "true");
    }
    (0..Date(range.start).weekday()).for_each(|_| _ = days.add("span", ""));
    for (number, date) in (1u64..).zip(range.map(Date)) {
        if date > today {
            days.add("span", "").text(&number.to_string());
            continue;
        }
        let results = month.day(date);
        let done = results.iter().flatten().filter(|it| it.is_done()).count() as u64;
        let label = format!("{}, {}", names::date(date, DateStyle::Day), count("daily.done", done));
        let day = add_day_link(&days, date, &label);
        day.text(&number.to_string()).set_state("aria-current", date == shown);
        day.toggle("data-counts", results.iter().flatten().any(|it| it.on_time));
        day.style("--done", done as f32 / SPECS.len() as f32);
    }
}
