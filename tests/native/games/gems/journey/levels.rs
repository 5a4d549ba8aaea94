//! The level file, and the reading of a level's text.

use crate::{
    games::gems::journey::{LEVELS, begin, drawn, english, level},
    support::runs::*,
};
use fivefold::{
    engine::{
        game::{level::Level, rules::LevelRules},
        log::run::Run,
    },
    games::gems::{
        board::each,
        journey::{field::Thing, level::Plan},
    },
};
use std::collections::BTreeSet;

const GOOD: &str = "kinds=abcd swaps=9 stars=2,4 frost a=5\n....\n.oR.\n....";

#[test]
fn a_level_that_makes_no_sense_is_refused() {
    assert!(Plan::read(&Level::read(1, GOOD)).is_ok());
    for (good, bad) in [
        ("abcd", "abc"),
        ("abcd", "abcc"),
        ("abcd", "abcdh"),
        ("swaps=9", "swaps=0"),
        ("swaps=9", "swaps=100"),
        ("2,4", "4,2"),
        ("2,4", "2,9"),
        (" frost a=5", ""),
        ("frost", "moss"),
        ("frost", "frost=1"),
        ("frost", "frost frost"),
        ("frost", "frost b=1 c=1"),
        ("a=5", "e=5"),
        ("a=5", "a"),
        (".oR.", ".oR"),
        (".oR.", ".oé"),
        (".oR.\n....", ".o..\n..R."),
        ("\n....\n.oR.", "\n.oR."),
        ("....\n.oR.\n....", "..........\n.oR.......\n.........."),
    ] {
        assert!(Plan::read(&Level::read(1, &GOOD.replace(good, bad))).is_err(), "{good} as {bad}");
    }
    let no_room = GOOD.replace("....", "____");
    assert!(refusal(&drawn(&no_room, 1)).starts_with("error."));
}

#[test]
fn every_level_has_its_words_and_a_shape_or_goals_unlike_the_last() {
    let mut last = None;
    for number in LEVELS {
        let game = begin(&level(number, 1));
        english(&game.aim().key);
        for goal in game.now.goals() {
            assert_ne!(english(&goal.target.key("aim")), english(&goal.target.key("goal")));
        }
        let targets: Vec<_> = game.now.goals().map(|goal| goal.target).collect();
        let looks = Some((game.now.field.select(|thing| thing == Thing::Hole), targets));
        assert_ne!(looks, last, "level {number}");
        last = looks;
    }
}

#[test]
fn each_obstacle_arrives_with_its_tip() {
    let mut met = BTreeSet::new();
    for number in LEVELS {
        let Plan { start, tip, .. } = begin(&level(number, 1)).level;
        let things = start.field.things.iter().filter_map(|thing| match thing {
            Thing::Crate(hits) => Some(["crates", "stout", "iron"][usize::from(hits - 1)]),
            Thing::Chained => Some("chains"),
            Thing::Relic => Some("relics"),
            Thing::Moss => Some("moss"),
            _ => None,
        });
        let layers = start.field.frost.iter().filter(|&&layers| layers > 0);
        for name in things.chain(layers.map(|&it| ["frost", "thick"][usize::from(it - 1)])) {
            assert!(!met.insert(name) || tip.as_deref() == Some(name), "{name} in level {number}");
        }
    }
    assert_eq!(met.len(), 8);
}

#[test]
fn a_line_can_pass_through_all_frost_and_chains() {
    for number in LEVELS {
        let field = begin(&level(number, 1)).now.field;
        let frosted = (0..field.grid().area()).filter(|&cell| field.frost[cell] > 0);
        for cell in frosted.chain(each(field.select(|thing| thing == Thing::Chained))) {
            let (x, y) = field.grid().xy(cell);
            let fits = |first: i32, (dx, dy): (i32, i32)| {
                (first..first + 3).all(|step| field.is_floor(x + step * dx, y + step * dy))
            };
            let has_room = (-2..=0).any(|first| fits(first, (1, 0)) || fits(first, (0, 1)));
            assert!(has_room, "cell {cell} of level {number}");
        }
    }
}

#[test]
fn a_save_and_a_replay_keep_the_level_that_they_began_with() {
    let mut run = Run::new(drawn(GOOD, 3)).unwrap();
    play_on(&mut run, 2, 3);
    for mut copy in [reloaded(&mut run), watch(&code_of(&run))] {
        assert_eq!(
            (state_of(&mut copy), copy.setup.level_text()),
            (state_of(&mut run), Ok(GOOD.into()))
        );
    }
    let todays = watch(&code_of(&random_run(&level(99, 1), 2)));
    assert_eq!(todays.setup.layout, level(99, 1).level_text().unwrap());
}
