//! The text that players read, from the `key=text` lists in `www/words`.

use super::locale::plural_category;
use crate::engine::phrase::Phrase;
use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

struct Words {
    lists: Vec<&'static str>,
    /// Each key's text in each language that has arrived.
    texts: HashMap<&'static str, Vec<(&'static str, &'static str)>>,
}

thread_local! {
    static WORDS: RefCell<Words> = RefCell::new(Words::new());
    static LANGUAGE: Cell<&'static str> = Cell::new(own_language());
}

impl Words {
    /// A page [adds](add) its own language before anything else.
    fn new() -> Self {
        let mut words = Self { lists: Vec::new(), texts: HashMap::new() };
        if !cfg!(target_arch = "wasm32") {
            words.add("en", include_str!("../../www/words/en.txt"));
            words.add("menus.en", include_str!("../../www/words/menus.en.txt"));
        }
        words
    }

    fn add(&mut self, name: &'static str, list: &'static str) {
        let language = name.split_once('.').map_or(name, |parts| parts.1);
        self.lists.push(name);
        for (key, text) in entries(list) {
            self.texts.entry(key).or_default().push((language, text));
        }
    }
}

pub fn entries(list: &str) -> Vec<(&str, &str)> {
    let lines = list.split('\n').filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.trim_ascii_end().split_once('=')).collect()
}

/// Keeps a list, such as `zh` or `help.en`, for the life of the page.
pub fn add(name: &str, list: &'static str) {
    WORDS.with_borrow_mut(|words| words.add(String::from(name).leak(), list));
}

/// The language whose list came with the page.
pub fn own_language() -> &'static str {
    WORDS.with_borrow(|words| words.lists[0])
}

/// The code that the chosen language's lists are named by, such as `zh`.
pub fn language() -> &'static str {
    LANGUAGE.get()
}

pub fn set_language(language: &'static str) {
    LANGUAGE.set(language);
}

/// The text for a key, in the page's own language if the chosen language has not arrived.
pub fn lookup(key: &str) -> Option<&'static str> {
    WORDS.with_borrow(|words| {
        let texts = words.texts.get(key)?;
        let find = |language| texts.iter().find(|it| it.0 == language);
        find(language()).or_else(|| find(words.lists[0])).map(|found| found.1)
    })
}

pub fn word(key: &str) -> &str {
    lookup(key).unwrap_or(key)
}

/// The text for `group.name`; the name itself if it needs no translation, as `3x3` does not.
pub fn named<'a>(group: &str, name: &'a str) -> &'a str {
    lookup(&[group, ".", name].concat()).unwrap_or(name)
}

/// Of a text's forms, as in `one={0} move|{0} moves`, the one for a number.
fn form<'a>(text: &'a str, number: Option<&&str>) -> &'a str {
    let Some((special, usual)) = text.rsplit_once('|') else { return text };
    let category = number.and_then(|it| it.parse().ok()).map(|it| plural_category(language(), it));
    let mut forms = special.split('|').filter_map(|form| form.split_once('='));
    forms.find(|form| Some(form.0) == category.as_deref()).map_or(usual, |form| form.1)
}

/// The text for a key, with its gaps `{0}`, `{1}`… filled. The last value picks the plural form.
pub fn fill(key: &str, values: &[&str]) -> String {
    let mut parts = form(word(key), values.last()).split('{');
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

/// A value that starts with `@` is itself a key, or a list of keys with spaces between them.
pub fn say(phrase: &Phrase) -> String {
    let listed = |value: &String| {
        let words: Option<Vec<&str>> = value.strip_prefix('@')?.split(' ').map(lookup).collect();
        Some(words?.join(&fill("list.comma", &["", ""])))
    };
    let values = phrase.values.iter().map(|value| listed(value).unwrap_or_else(|| value.clone()));
    let values: Vec<String> = values.collect();
    fill(&phrase.key, &values.iter().map(String::as_str).collect::<Vec<_>>())
}
