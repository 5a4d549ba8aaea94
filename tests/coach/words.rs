use fivefold::engine::phrase::Phrase;
use std::{collections::BTreeMap, fs, path::Path};

const LISTS: [&str; 2] =
    [include_str!("../../www/words/coach.en.txt"), include_str!("../../www/words/coach.zh.txt")];

/// Each key, with the numbers of its gaps.
fn gaps(list: &str) -> BTreeMap<&str, Vec<usize>> {
    let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let entries = lines.map(|line| line.split_once('=').expect(line));
    let used = |text: &str| (0..8).filter(|gap| text.contains(&format!("{{{gap}}}"))).collect();
    entries.map(|(key, text)| (key, used(text))).collect()
}

/// Checks that a phrase has words, and a value for each of their gaps.
pub fn assert_sayable(phrase: &Phrase) {
    let words = gaps(LISTS[0]);
    let used = words.get(phrase.key.as_str()).unwrap_or_else(|| panic!("no words for {phrase:?}"));
    assert!(used.iter().all(|&gap| gap < phrase.values.len()), "{phrase:?} leaves a gap");
    for key in phrase.values.iter().filter_map(|value| value.strip_prefix('@')) {
        assert!(key.starts_with("dir.") || words[key].is_empty(), "{phrase:?}");
    }
}

fn collect_keys(path: &Path, keys: &mut Vec<String>) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| collect_keys(&entry.unwrap().path(), keys));
    } else if path.iter().any(|part| ["coach", "coach.rs", "review.rs"].iter().any(|n| part == *n))
    {
        let source = fs::read_to_string(path).unwrap();
        keys.extend(source.split('"').filter(|text| text.starts_with("coach.")).map(String::from));
    }
}

#[test]
fn both_languages_have_the_same_keys_and_gaps() {
    assert_eq!(gaps(LISTS[0]), gaps(LISTS[1]));
}

#[test]
fn the_words_are_exactly_those_that_the_coach_uses() {
    let mut keys = Vec::new();
    for folder in ["src/engine", "src/games"] {
        collect_keys(Path::new(folder), &mut keys);
    }
    keys.sort();
    keys.dedup();
    assert_eq!(keys, gaps(LISTS[0]).into_keys().collect::<Vec<_>>());
}
