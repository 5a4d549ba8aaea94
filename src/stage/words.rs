//! The text that players read, from the `key=text` lists in `www/words`.

use crate::engine::phrase::Phrase;
use std::cell::{Cell, RefCell};

/// The only list that comes with the page. The others are fetched when they are needed.
const ENGLISH: &str = include_str!("../../www/words/en.txt");

struct List {
    name: String,
    entries: Vec<(&'static str, &'static str)>,
}

thread_local! {
    static LISTS: RefCell<Vec<List>> = const { RefCell::new(Vec::new()) };
    static LANGUAGE: Cell<&'static str> = const { Cell::new("en") };
}

pub fn entries(list: &str) -> Vec<(&str, &str)> {
    let lines = list.split('\n').filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.trim_ascii_end().split_once('=')).collect()
}

/// Keeps a list, such as `zh` or `help.en`, for the life of the page.
pub fn add(name: &str, list: &'static str) {
    LISTS.with_borrow_mut(|lists| lists.push(List { name: name.into(), entries: entries(list) }));
}

pub fn has(name: &str) -> bool {
    name == "en" || LISTS.with_borrow(|lists| lists.iter().any(|list| list.name == name))
}

/// `en` or `zh`.
pub fn language() -> &'static str {
    LANGUAGE.get()
}

pub fn set_language(language: &'static str) {
    LANGUAGE.set(language);
}

/// The text for a key, in English if the chosen language has not arrived.
pub fn lookup(key: &str) -> Option<&'static str> {
    if LISTS.with_borrow(|lists| lists.iter().all(|list| list.name != "en")) {
        add("en", ENGLISH);
    }
    let find = |language: &str| {
        LISTS.with_borrow(|lists| {
            let lists = lists.iter().filter(|list| list.name.ends_with(language));
            lists.flat_map(|list| &list.entries).find(|entry| entry.0 == key).map(|entry| entry.1)
        })
    };
    find(language()).or_else(|| find("en"))
}

pub fn word(key: &str) -> &str {
    lookup(key).unwrap_or(key)
}

/// The text for `group.name`; the name itself if it needs no translation, as `3x3` does not.
pub fn named<'a>(group: &str, name: &'a str) -> &'a str {
    lookup(&[group, ".", name].concat()).unwrap_or(name)
}

/// The text for a key, with its gaps `{0}`, `{1}`… filled.
pub fn fill(key: &str, values: &[&str]) -> String {
    let mut parts = word(key).split('{');
    let mut text = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let gap = part.bytes().next().map_or(0, |digit| digit.wrapping_sub(b'0'));
        text.push_str(values.get(usize::from(gap)).unwrap_or(&""));
        text.push_str(part.get(2..).unwrap_or_default());
    }
    text
}

pub fn count(key: &str, number: u64) -> String {
    fill(key, &[&number.to_string()])
}

/// A value that starts with `@` is itself a key.
pub fn say(phrase: &Phrase) -> String {
    let values = phrase.values.iter();
    let values = values.map(|value| value.strip_prefix('@').and_then(lookup).unwrap_or(value));
    fill(&phrase.key, &values.collect::<Vec<_>>())
}
