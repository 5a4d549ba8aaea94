//! The word lists: the same in both languages, and holding every key that the site asks for.

use fivefold::{
    engine::game::{mode::Values, setup::Setup},
    games::GAMES,
    links::door::Door,
    profile::settings::{GAME_SECTIONS, SECTIONS, SettingKind},
    stage::words::{count, entries},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn gaps(text: &str) -> BTreeSet<String> {
    text.split('{').skip(1).map(|it| it.chars().take(2).collect()).collect()
}

/// Each key of a list, with the gaps in its text.
fn gaps_by_key(path: &str) -> BTreeMap<String, BTreeSet<String>> {
    let list = fs::read_to_string(path).unwrap_or_else(|_| panic!("{path} is missing"));

    let mut keys = BTreeMap::new();
    for (key, text) in entries(&list) {
        assert!(!text.is_empty(), "{key} is empty in {path}");
        let gaps = gaps(text);
        assert!(gaps.iter().all(|gap| gap.ends_with('}')), "{key} in {path}");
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

/// Where the board shows the move, the page drops the first sentence and keeps the reason.
#[test]
fn a_hint_names_its_cell_in_a_sentence_of_its_own() {
    for topic in ["coach", "journey"] {
        let read = |language| fs::read_to_string(format!("www/words/{topic}.{language}.txt"));
        let (english, chinese) = (read("en").unwrap(), read("zh").unwrap());
        let chinese: BTreeMap<_, _> = entries(&chinese).into_iter().collect();
        let mut hints = entries(&english);
        hints.retain(|(_, text)| text.contains("row {0}, column {1}") && text.contains(". "));
        assert!(hints.len() > 5, "{topic}");
        for (key, _) in hints {
            assert!(chinese[key].split_once('。').is_some_and(|it| !it.1.is_empty()), "{key}");
        }
    }
}

#[test]
fn the_page_has_its_words() {
    let page =
        ["index", "menus"].map(|it| fs::read_to_string(format!("www/{it}.html")).unwrap()).concat();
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
    for (section, settings) in SECTIONS.iter().chain(GAME_SECTIONS) {
        keys.push(format!("settings.{section}"));
        for setting in *settings {
            keys.push(format!("setting.{}", setting.name));
            if let SettingKind::OneOf(choices) = setting.kind {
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
        keys.extend(Door::ALL.map(|door| format!("door.{}", door.name())));
        let levels = Door::Map
            .mode_in(game.spec)
            .into_iter()
            .flat_map(|it| Setup::new(game.spec, it).levels_on());
        keys.extend(levels.map(|level| format!("chapter.{id}.{}", level.chapter().unwrap())));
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

#[test]
fn plural_forms_are_named_by_category_and_have_the_same_gaps() {
    let mut plurals = 0;
    for path in lists() {
        let list = fs::read_to_string(&path).unwrap();
        for (key, text) in entries(&list) {
            let Some((special, usual)) = text.rsplit_once('|') else { continue };
            for form in special.split('|') {
                let (category, form) = form.split_once('=').unwrap_or_default();
                assert!(
                    ["zero", "one", "two", "few", "many"].contains(&category),
                    "{key} in {path}"
                );
                assert_eq!(gaps(form), gaps(usual), "{key} in {path}");
            }
            assert!(!usual.contains('='), "the last form of {key} in {path} needs no category");
            plurals += 1;
        }
    }
    assert!(plurals > 5);
}

#[test]
fn the_last_value_picks_the_plural_form() {
    let moves = [0, 1, 2, 21].map(|number| count("review.turns", number));
    assert_eq!(moves, ["0 moves", "1 move", "2 moves", "21 moves"]);
}

/// The page puts these keys together from their parts.
#[test]
fn every_verdict_names_the_rival_and_its_by_form_the_margin() {
    let mut words = gaps_by_key("www/words/en.txt");
    words.extend(gaps_by_key("www/words/menus.en.txt"));
    for group in ["race", "invite", "share"] {
        for (verdict, text) in [
            ("won", "{0}"),
            ("lost", "{0}"),
            ("tied", "{0}"),
            ("won-by", "{0}{1}"),
            ("lost-by", "{0}{1}"),
        ] {
            assert_eq!(
                words.get(&format!("{group}.{verdict}")),
                Some(&gaps(text)),
                "{group}.{verdict}"
            );
        }
    }
}
