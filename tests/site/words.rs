//! The word lists: the same in both languages, and holding every key that the site asks for.

use fivefold::engine::setup::Values;
use fivefold::games::GAMES;
use fivefold::profile::settings::{Kind, SECTIONS};
use fivefold::stage::words::entries;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each key of a list, with the gaps in its text.
fn gaps_by_key(path: &str) -> BTreeMap<String, BTreeSet<String>> {
    let list = fs::read_to_string(path).unwrap_or_else(|_| panic!("{path} is missing"));
    assert!(list.starts_with('#'), "the page refuses {path} without its opening comment");
    let mut keys = BTreeMap::new();
    for (key, text) in entries(&list) {
        assert!(!text.is_empty(), "{key} is empty in {path}");
        let gaps: BTreeSet<_> =
            text.split('{').skip(1).map(|it| it.chars().take(2).collect()).collect();
        assert!(gaps.iter().all(|gap: &String| gap.ends_with('}')), "{key} in {path}");
        assert!(keys.insert(key.to_string(), gaps).is_none(), "{key} is twice in {path}");
    }
    let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    assert_eq!(lines.count(), keys.len(), "a line of {path} has no key");
    keys
}

fn lists() -> Vec<String> {
    files_in(Path::new("www/words")).iter().map(|path| path.display().to_string()).collect()
}

fn english_keys() -> BTreeSet<String> {
    let english = lists().into_iter().filter(|path| path.ends_with("en.txt"));
    english.flat_map(|path| gaps_by_key(&path).into_keys()).collect()
}

#[track_caller]
fn assert_all_known(keys: Vec<String>) {
    assert!(keys.len() > 20, "only {} keys were found", keys.len());
    let known = english_keys();
    let missing: Vec<_> = keys.iter().filter(|key| !known.contains(*key)).collect();
    assert!(missing.is_empty(), "no text for {missing:?}");
}

/// What stands between each `opening` and the next quotation mark.
fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = String> + 'a {
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap().into())
}

#[test]
fn every_list_has_the_same_keys_and_gaps_in_both_languages() {
    assert!(lists().len() >= 6);
    for path in lists() {
        let topic = &path[..path.len() - "en.txt".len()];
        let [english, chinese] = ["en", "zh"].map(|it| gaps_by_key(&format!("{topic}{it}.txt")));
        for key in english.keys().chain(chinese.keys()) {
            assert_eq!(english.get(key), chinese.get(key), "{key} in {path}");
        }
    }
}

#[test]
fn the_page_has_its_words() {
    let page = fs::read_to_string("www/index.html").unwrap();
    let keys = quoted_after(&page, "data-word=\"").chain(quoted_after(&page, "data-label=\""));
    assert_all_known(keys.collect());
}

#[test]
fn english_comes_out_of_the_html_as_it_went_in() {
    let list = fs::read_to_string("www/words/en.txt").unwrap();
    assert_eq!(list.find(['<', '>', '&', '\u{a0}']), None, "HTML would escape this character");
}

#[test]
fn the_settings_have_their_words() {
    let mut keys = Vec::new();
    for (section, settings) in SECTIONS {
        keys.push(format!("settings.{section}"));
        for setting in *settings {
            keys.push(format!("setting.{}", setting.name));
            if let Kind::OneOf(choices) = setting.kind {
                keys.extend(
                    choices.iter().filter(|it| is_word(it)).map(|it| format!("choice.{it}")),
                );
            }
        }
    }
    assert_all_known(keys);
}

/// `20×` and `8x8` need no translation.
fn is_word(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
}

#[test]
fn the_catalog_has_its_words() {
    let mut keys = Vec::new();
    for game in GAMES {
        let id = game.spec.id;
        keys.extend(
            ["game.#", "help.#.1", "tip.#.keys", "tip.#.touch"].map(|it| it.replace('#', id)),
        );
        keys.extend(game.buttons.iter().map(|button| format!("button.{}", button.name)));
        for mode in game.spec.modes {
            keys.extend([format!("mode.{}", mode.id), format!("about.{id}.{}", mode.id)]);
            for choice in mode.options {
                keys.push(format!("option.{}", choice.name));
                if let Values::Named(values) = choice.values {
                    let words = values.iter().filter(|value| is_word(value.0));
                    keys.extend(words.map(|value| format!("value.{}", value.0)));
                }
            }
        }
    }
    assert_all_known(keys);
}

/// Finds the keys that are passed straight to a lookup, and those in groups that hold only words.
#[test]
fn the_source_has_its_words() {
    let mut keys = Vec::new();
    for path in files_in(Path::new("src")) {
        let source = fs::read_to_string(path).unwrap();
        for call in ["word(\"", "fill(\"", "count(\"", "notify(\"", "Phrase::new(\""] {
            keys.extend(quoted_after(&source, call));
        }
        for group in ["error.", "storage.", "verdict.", "result.", "coach.", "import.", "share."] {
            let opening = format!("\"{group}");
            keys.extend(quoted_after(&source, &opening).map(|name| format!("{group}{name}")));
        }
        keys.extend(quoted_after(&source, "facts.number(\"").map(|name| format!("figure.{name}")));
    }
    // These are the beginnings of keys, and the name of a file.
    keys.retain(|key| !key.ends_with('.') && !key.contains('{') && key != "coach.js");
    assert_all_known(keys);
}
