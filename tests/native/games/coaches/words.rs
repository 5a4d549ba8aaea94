use fivefold::{engine::phrase::Phrase, stage::words::entries};
use std::{collections::BTreeMap, fs, path::Path, sync::LazyLock};

const ENGLISH: &str = include_file!("www/words/coach.en.txt");

/// Each key, with the numbers of its gaps.
fn gaps(list: &str) -> BTreeMap<&str, Vec<usize>> {
    let used = |text: &str| (0..8).filter(|gap| text.contains(&format!("{{{gap}}}"))).collect();
    entries(list).into_iter().map(|(key, text)| (key, used(text))).collect()
}

pub fn assert_sayable(phrase: &Phrase) {
    static WORDS: LazyLock<BTreeMap<&str, Vec<usize>>> = LazyLock::new(|| {
        let others = [
            include_file!("www/words/en.txt"),
            include_file!("www/words/custom.en.txt"),
            include_file!("www/words/drills.en.txt"),
            include_file!("www/words/duels.en.txt"),
            include_file!("www/words/gardens.en.txt"),
            include_file!("www/words/journey.en.txt"),
        ];
        others.into_iter().chain([ENGLISH]).flat_map(gaps).collect()
    });
    let used = WORDS.get(phrase.key.as_str()).unwrap_or_else(|| panic!("no words for {phrase:?}"));
    assert!(used.iter().all(|&gap| gap < phrase.values.len()), "{phrase:?} leaves a gap");
    for key in
        phrase.values.iter().filter_map(|it| it.strip_prefix('@')).flat_map(|it| it.split(' '))
    {
        assert!(WORDS[key].is_empty(), "{phrase:?}");
    }
}

fn collect_keys(path: &Path, keys: &mut Vec<String>) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| collect_keys(&entry.unwrap().path(), keys));
    } else if path
        .iter()
        .any(|part| ["coach", "coach.rs", "review.rs", "comparison.rs"].iter().any(|n| part == *n))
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
