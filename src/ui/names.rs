//! The names and numbers that several screens share, as text.

use crate::{
    engine::{
        date::Date,
        game::{lesson::lesson_phrase, mode::Kind, seat::Bout, setup::Setup},
        log::clock::stopwatch_text,
        matches::opponent::Opponent,
        phrase::Phrase,
    },
    links::challenge::clean_name,
    profile::{attempt::Purpose, keys::Control},
    stage::{
        input::UNKNOWN_LAYOUT,
        locale::{self, DateStyle},
        seats::{rival_name, seat_name},
        view::Game,
        words::{count, fill, language, lookup, named, say, word},
    },
    table::{Gap, Standing, Table},
};
use std::cmp::Ordering;

pub fn number(number: u64) -> String {
    locale::number(language(), number)
}

pub fn date(date: Date, style: DateStyle) -> String {
    locale::date(language(), date, style)
}

/// A score or a time, for reading.
pub fn value(setup: &Setup, value: u64) -> String {
    match (setup.mode.is_timed(), value) {
        (true, 0) => word("result.no-time").into(),
        (true, ticks) => stopwatch_text(ticks),
        (false, score) => number(score),
    }
}

/// What a game sets a friend to beat, for reading.
pub fn mark(setup: &Setup, mark: u64) -> String {
    if setup.mode.kind == Kind::Match { count("stars", mark) } else { value(setup, mark) }
}

pub fn game_name(setup: &Setup) -> &'static str {
    named("game", setup.spec.id)
}

/// An option's value in words: `fast`, `8×8`, or `Level 3`. A game may have its own for a number.
pub fn option_name(setup: &Setup, option: &str, value: &str) -> String {
    let own = Some(format!("value.{}.{option}", setup.spec.id)).filter(|key| lookup(key).is_some());
    let own = own.unwrap_or_else(|| format!("value.{option}"));
    match (option, value.parse::<u64>()) {
        ("level", Ok(level)) => count("level", level),
        (_, Ok(number)) if lookup(&own).is_some() => count(&own, number),
        (_, Ok(_)) => format!("{value}×{value}"),
        _ => named("value", value).into(),
    }
}

pub fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Friend => word("value.friend"),
        Opponent::Afar => word("value.link"),
        Opponent::Computer(rung) => rival_name(rung),
    }
}

/// Such as `Hold`, or `Player 2: Hold`.
pub fn control_name(control: Control) -> String {
    let button = named("button", control.button.name);
    let friends = |side| fill("seat.button", &[seat_name(Opponent::Friend, side), button]);
    control.friend.map_or_else(|| button.into(), friends)
}

/// How a match stands, such as `2 – 1`.
pub fn tally(bout: Bout) -> String {
    bout.tally.map(number).join(" – ")
}

/// A mode with the options that are not its defaults, such as `Classic · Fast`; or a level.
pub fn mode_name(setup: &Setup) -> String {
    let mut name = String::from(named("mode", setup.mode.id));
    if let Some(made) = setup.made() {
        return name_or(&clean_name(&made.name), "mode.made").into();
    }
    if let Some(opponent) = setup.opponent() {
        return format!("{name} · {}", opponent_name(opponent));
    }
    for (choice, (option, value)) in setup.mode.options.iter().zip(setup.named_options()) {
        let value = match (option, value.parse::<u64>()) {
            // A level that is no stage to beat is a pace to start at.
            ("level", Ok(level)) if !setup.mode.has_levels() => count("level.start", level),
            ("level", Ok(level)) if setup.mode.kind == Kind::Lesson => count("lesson", level),
            _ => option_name(setup, option, &value),
        };
        if setup.mode.has_levels() {
            name = value;
        } else if setup.option(option) != Some(choice.default) {
            name = format!("{name} · {value}");
        }
    }
    name
}

/// What kind of game this is: its mode, or a daily, a race and so on.
pub fn kind_name(setup: &Setup, purpose: Purpose) -> String {
    match purpose {
        Purpose::Own | Purpose::Guest => mode_name(setup),
        Purpose::Daily(day) => fill("slot.daily", &[&date(day, DateStyle::Short)]),
        Purpose::Answer(_) | Purpose::Race => fill("slot.race", &[&mode_name(setup)]),
        Purpose::Practice if setup.mode.kind == Kind::Made => mode_name(setup),
        Purpose::Practice => word("slot.practice").into(),
        Purpose::Viewing => fill("slot.replay", &[&mode_name(setup)]),
    }
}

/// The friend that a game is played against, and the tally between the two.
pub fn rivalry(table: &Table) -> Option<String> {
    let (name, tally) = (name_or(&table.friend()?.name, "race.friend"), table.tally()?);
    Some(fill("race.tally", &[name, &tally.sender.to_string(), &tally.receiver.to_string()]))
}

/// A part of a lesson's words; empty until they have arrived.
pub fn lesson(game: &Game, number: u8, part: &str) -> &'static str {
    lookup(&lesson_phrase(game.spec.id, number, part).key).unwrap_or_default()
}

pub fn lesson_link(game: &Game, number: u8) -> String {
    format!("{}?mode=lessons&level={}", game.spec.id, u64::from(number))
}

/// The size of a lead; empty if it cannot be measured.
pub fn gap(setup: &Setup, gap: Gap) -> String {
    match gap {
        Gap::Progress(amount) => number(amount),
        Gap::Value(amount) => value(setup, amount),
        Gap::Unmeasured => String::new(),
    }
}

/// Who won and by how much, from the keys `<group>.won`, `.lost` and `.tied`.
pub fn verdict(group: &str, setup: &Setup, standing: Standing, rival: &str) -> String {
    let (outcome, by) = match (standing.order, standing.gap) {
        (Ordering::Equal, _) => ("tied", ""),
        (order, Gap::Unmeasured) => (if order.is_gt() { "won" } else { "lost" }, ""),
        (order, _) => (if order.is_gt() { "won" } else { "lost" }, "-by"),
    };
    fill(&format!("{group}.{outcome}{by}"), &[rival, &gap(setup, standing.gap)])
}

/// A name from a link, or the word with this key if there is none.
pub fn name_or<'a>(name: &'a str, key: &'a str) -> &'a str {
    if name.is_empty() { word(key) } else { name }
}

/// The coach's reason for those who see its mark on the board, if that differs from what is
/// read aloud. Such a reason's first sentence names rows and columns.
pub fn pointing(game: &Game, reason: &Phrase) -> Option<String> {
    let (marked, text) = (lookup(&format!("marked.{}", game.spec.id))?, say(reason));
    let (_, why) = text.split_once(". ").or_else(|| text.split_once('。'))?;
    Some(fill("marked", &[marked, why]))
}

/// Such as `Gamepad B`, or `Gamepad 5` where its layout is not known.
pub fn pad_button(number: u8) -> String {
    const STANDARD: [&str; 16] = [
        "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "↑", "↓", "←",
        "→",
    ];
    let plain = (number % UNKNOWN_LAYOUT + 1).to_string();
    fill("gamepad.button", &[STANDARD.get(usize::from(number)).unwrap_or(&plain.as_str())])
}
