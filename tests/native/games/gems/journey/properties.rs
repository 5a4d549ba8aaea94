//! What holds on any board: the drawn levels, and shapes made at random.

use crate::{
    games::gems::journey::{LEVELS, any_swap, begin, drawn, level},
    support::runs::*,
};
use fivefold::{
    engine::{
        coaching::coach::{Coach, Effort},
        game::{rng::Rng, rules::Rules},
        log::run::Run,
    },
    games::gems::{
        board::{Gem, each},
        cascade::Wave,
        event::Change,
        journey::{
            coach::JourneyCoach,
            field::{Field, Thing},
            rules::Journey,
        },
    },
};
use proptest::prelude::*;

/// A level of any shape and filling, which may be one that the rules refuse.
fn any_level() -> impl Strategy<Value = String> {
    let letter =
        prop::sample::select("..............____oO1235xXmMRB+*".chars().collect::<Vec<_>>());
    (3..=9usize, 3..=9usize, 4..=7usize, prop::collection::vec(letter, 81)).prop_map(
        |(width, height, kinds, letters)| {
            let rows: Vec<String> =
                letters.chunks(width).take(height).map(String::from_iter).collect();
            format!("kinds={} swaps=25 stars=1,2 a=999\n{}", &"abcdefg"[..kinds], rows.join("\n"))
        },
    )
}

fn count(field: &Field, test: fn(Thing) -> bool) -> u32 {
    field.select(test).count_ones()
}

/// Makes a random swap, after which the board must be at rest and ready for another.
fn swap_and_check(game: &mut Journey, rng: &mut Rng) {
    let before = game.now.field;
    assert!(game.act(any_swap(game, rng)));
    let (field, position) = (game.now.field, game.position());
    assert!(game.ended() || field.is_playable(), "{position}");
    assert_eq!(field.select(|it| it == Thing::Hole), before.select(|it| it == Thing::Hole));
    let mut settled = game.now;
    settled.fill(&mut || Gem::BLANK, &mut |fall| panic!("{fall:?} is still to come in {position}"));
    let mut relics = before.select(|thing| thing == Thing::Relic);
    for event in &game.events {
        let now = event
            .after
            .things
            .iter()
            .rfold(0, |cells, &it| cells << 1 | u128::from(it == Thing::Relic));
        assert!(relics.count_ones() - now.count_ones() <= (relics & field.exits).count_ones());
        relics = now;
    }
}

/// Clears every gem and hits every obstacle, again and again. Nothing else may then be left.
fn assert_nothing_is_stuck(game: &Journey) {
    let mut now = game.now;
    for _ in 0..30 {
        let mut wave = Wave::default();
        wave.cleared = now.field.select(|thing| thing != Thing::Hole);
        now.strike(wave);
        now.fill(&mut || Gem::plain(0), &mut |_| {});
    }
    let stuck = count(&now.field, |thing| !matches!(thing, Thing::Gem | Thing::Hole));
    assert_eq!((stuck, now.field.frost), (0, [0; 81]), "from {}", game.position());
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn any_shape_settles_and_traps_nothing(text in any_level(), seed: u64) {
        let game = Journey::new(&drawn(&text, seed));
        prop_assume!(game.is_ok());
        let (mut game, mut rng) = (game.unwrap(), Rng::new(seed));
        while !game.ended() {
            swap_and_check(&mut game, &mut rng);
        }
        assert_nothing_is_stuck(&game);
    }

    #[test]
    fn a_damaged_level_is_refused_or_plays(
        number in LEVELS,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[-0-9a-z_.=,*R é\n]{0,2}"), 1..3),
    ) {
        let mut letters: Vec<char> = level(number, 0).level_text().unwrap().chars().collect();
        for (index, text) in edits {
            let at = index.index(letters.len());
            letters.splice(at..=at, text.chars());
        }
        match Run::new(drawn(&String::from_iter(letters), 1)) {
            Ok(mut run) => {
                play_on(&mut run, 3, 1);
                prop_assert_eq!(watch(&code_of(&run)).game().position(), run.game().position());
            }
            Err(fault) => prop_assert!(fault.key.starts_with("error.")),
        }
    }
}

/// After forty swaps at random, the coach can still win if it is given the swaps.
#[test]
fn no_level_can_be_played_into_a_corner() {
    for (number, seed) in LEVELS.flat_map(|number| (0..3).map(move |seed| (number, seed))) {
        let (mut game, mut rng) = (begin(&level(number, seed)), Rng::new(seed));
        while !game.won() {
            assert!(game.turns() < 200, "level {number}, seed {seed}: {}", game.position());
            game.now.swaps = 10;
            if game.turns() < 40 {
                swap_and_check(&mut game, &mut rng);
            } else {
                game.act(JourneyCoach.advise(&game, Effort(3)).unwrap().mark.action);
            }
            assert_eq!(game.now.swaps, 9, "level {number} ran out of room with seed {seed}");
        }
    }
}

#[test]
fn a_cramped_board_is_reshuffled_and_a_choked_one_is_shaken_free() {
    let (mut reshuffles, mut tremors) = (0, 0);
    for seed in 0..20 {
        for picture in ["....\n....\n3333", "....m\n_____\n_____"] {
            let text = &format!("kinds=abcdefg swaps=40 stars=1,2 a=999\n{picture}");
            let (mut game, mut rng) = (begin(&drawn(text, seed)), Rng::new(seed));
            while !game.ended() {
                swap_and_check(&mut game, &mut rng);
                for event in &game.events {
                    reshuffles += usize::from(event.change == Change::Reshuffled);
                    if let Change::Cleared { wave, struck, .. } = &event.change {
                        let is_unprovoked = wave.lined == 0 && wave.blasts.is_empty();
                        tremors += each(*struck).filter(|_| is_unprovoked).count();
                    }
                }
            }
            assert_eq!(game.turns(), 40, "{}", game.position());
        }
    }
    assert!(reshuffles > 0 && tremors > 0, "{reshuffles} reshuffles, {tremors} hits by tremors");
}
