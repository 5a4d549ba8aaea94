//! The Gems journey.

pub mod coach;
pub mod levels;
pub mod obstacles;
pub mod properties;
pub mod table;

use crate::support::runs;
use fivefold::{
    engine::game::{
        rng::Rng,
        rules::{Action, Rules},
        setup::Setup,
    },
    games::gems::journey::rules::Journey,
    stage::words::entries,
};

const LEVELS: std::ops::RangeInclusive<u8> = 1..=100;

fn level(number: u8, seed: u64) -> Setup {
    runs::with_option(runs::setup("gems", "levels"), "level", &number.to_string()).seeded(seed)
}

fn drawn(text: &str, seed: u64) -> Setup {
    Setup { layout: text.into(), ..level(1, seed) }
}

fn begin(setup: &Setup) -> Journey {
    Journey::new(setup).unwrap()
}

fn any_swap(game: &Journey, rng: &mut Rng) -> Action {
    let swaps: Vec<Action> = game.now.field.legal_swaps().collect();
    assert!(!swaps.is_empty(), "no swap in {}", game.position());
    swaps[rng.below(swaps.len())]
}

/// The English for a key of the journey or the coach.
fn english(key: &str) -> &'static str {
    let lists =
        [include_file!("www/words/journey.en.txt"), include_file!("www/words/coach.en.txt")];
    let word = lists.into_iter().flat_map(entries).find(|word| word.0 == key);
    word.unwrap_or_else(|| panic!("no words for {key}")).1
}
