use crate::support::runs::{name, setup, start, with_board};
use fivefold::games::windows::shape::Shape;
use fivefold::{
    engine::game::{
        grid::holds,
        medal::{
            Medal::{self, Bronze, Gold, Silver},
            Medals,
        },
        mode::{Kind, Scoring},
        rules::Rules,
        setup::Setup,
    },
    games::{
        SPECS,
        windows::{rules::BrokenWindows, solver},
    },
};

/// Every mode of every game, with every set of options.
fn every_setup() -> Vec<Setup> {
    let mut all = Vec::new();
    for (spec, mode) in SPECS.iter().flat_map(|&spec| spec.modes.iter().map(move |m| (spec, m))) {
        let mut sets = vec![Vec::new()];
        for choice in mode.options {
            let extend = |set: Vec<u8>| {
                choice.all().into_iter().map(move |(_, value)| [&set[..], &[value]].concat())
            };
            sets = sets.into_iter().flat_map(extend).collect();
        }
        all.extend(sets.into_iter().map(|options| Setup { options, ..Setup::new(spec, mode) }));
    }
    all
}

fn values(setup: &Setup) -> [u64; 3] {
    Medal::ALL.map(|medal| Medals::of(setup).unwrap().needed(medal))
}

#[test]
fn every_setup_has_ordered_medals_or_stars() {
    for setup in every_setup() {
        if setup.mode.is_starred() || setup.mode.kind == Kind::Sandbox {
            assert_eq!(Medals::of(&setup), None, "{}", name(&setup));
            continue;
        }
        let mut values = values(&setup);
        if setup.mode.scoring == Scoring::Fastest {
            values.reverse();
        }
        assert!(values[0] > 0 && values.is_sorted_by(|a, b| a < b), "{}", name(&setup));
    }
    assert_eq!(Medal::ALL.map(Medal::name), ["bronze", "silver", "gold"]);
}

#[test]
fn a_practice_position_has_none() {
    assert_eq!(Medals::of(&with_board("2048", "standard", "2,2,0/0,0,0/0,0,4")), None);
    assert_eq!(Medals::of(&with_board("windows", "classic", "oo/oo")), None);
}

#[test]
fn a_medal_is_earned_at_its_value_and_not_just_short_of_it() {
    for (setup, worse) in [(setup("2048", "standard"), -1), (setup("blocks", "sprint"), 1)] {
        let medals = Medals::of(&setup).unwrap();
        let standing = |value| (medals.earned(value), medals.next(value));
        assert_eq!(standing(0), (None, Some(Bronze)));
        for (below, medal, above) in [
            (None, Bronze, Some(Silver)),
            (Some(Bronze), Silver, Some(Gold)),
            (Some(Silver), Gold, None),
        ] {
            let needed = medals.needed(medal);
            assert_eq!(standing(needed.saturating_add_signed(worse)), (below, Some(medal)));
            assert_eq!(standing(needed), (Some(medal), above));
            assert_eq!(standing(needed.saturating_add_signed(-worse)), (Some(medal), above));
        }
    }
}

/// Wins with this many pairs of wasted presses.
fn win(setup: &Setup, wasted_pairs: usize) -> BrokenWindows {
    let mut game: BrokenWindows = start(setup);
    let solution = solver::shortest(Shape::Plus, &game.house).unwrap();
    let presses: Vec<u8> = (0..128).filter(|&cell| holds(solution, cell.into())).collect();
    for &cell in std::iter::repeat_n(&presses[0], 2 * wasted_pairs).chain(&presses) {
        assert!(!game.ended() && game.act(cell));
    }
    game
}

#[test]
fn in_broken_windows_silver_and_gold_are_two_stars_and_three() {
    for mode in ["classic", "easy", "medium", "hard"] {
        let bronze = values(&setup("windows", mode))[0];
        for seed in 0..300 {
            let setup = setup("windows", mode).seeded(seed);
            let [perfect, four_over] = [0, 2].map(|pairs| win(&setup, pairs));
            assert_eq!(values(&setup), [bronze, four_over.score(), perfect.score()]);
            assert_eq!([four_over.stars(), perfect.stars()], [2, 3]);
            assert!(bronze < four_over.score(), "{}", name(&setup));
        }
    }
}

#[test]
fn in_broken_windows_the_longest_win_is_bronze_unless_luck_could_find_it() {
    for (mode, wasted_pairs, medal) in
        [("classic", 100, Some(Bronze)), ("medium", 3, Some(Bronze)), ("easy", 100, None)]
    {
        for seed in 0..50 {
            let setup = setup("windows", mode).seeded(seed);
            let score = win(&setup, wasted_pairs).score();
            assert_eq!(Medals::of(&setup).unwrap().earned(score), medal, "{}", name(&setup));
        }
    }
}
