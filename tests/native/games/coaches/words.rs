use fivefold::{engine::phrase::Phrase, stage::words::entries};
use std::{collections::BTreeMap, fs, path::Path};

const ENGLISH: &str = include_file!("www/words/coach.en.txt");
/// What the page also has in one of Snake's gardens.
const IN_GARDENS: [&str; 2] =
    [include_file!("www/words/gardens.en.txt"), include_file!("www/words/en.txt")];

/// Each key, with the numbers of its gaps.
fn gaps(list: &str) -> BTreeMap<&str, Vec<usize>> {
    let used = |text: &str| (0..8).filter(|gap| text.contains(&format!("{{{gap}}}"))).collect();
    entries(list).into_iter().map(|(key, text)| (key, used(text))).collect()
}

/// Checks that a phrase has words, and a value for each of their gaps.
pub fn assert_sayable(phrase: &Phrase) {
    let mut words = gaps(ENGLISH);
    words.extend(gaps(include_file!("www/words/journey.en.txt")));
    words.extend(gaps(include_file!("www/words/duels.en.txt")));
    if phrase.key.starts_with("garden.") {
        words.extend(IN_GARDENS.into_iter().flat_map(gaps));
    }
    let used = words.get(phrase.key.as_str()).unwrap_or_else(|| panic!("no words for {phrase:?}"));
    assert!(used.iter().all(|&gap| gap < phrase.values.len()), "{phrase:?} leaves a gap");
    for key in
        phrase.values.iter().filter_map(|it| it.strip_prefix('@')).flat_map(|it| it.split(' '))
    {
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
fn the_words_are_exactly_those_that_the_coach_uses() {
    let mut keys = Vec::new();
    for folder in ["src/engine", "src/games"] {
        collect_keys(Path::new(folder), &mut keys);
    }
    keys.sort();
    keys.dedup();
    assert_eq!(keys, gaps(ENGLISH).into_keys().collect::<Vec<_>>());
}
