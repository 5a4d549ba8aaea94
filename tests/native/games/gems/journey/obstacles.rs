//! What lines and specials do to each obstacle, and how goals are counted.

use crate::games::gems::journey::{begin, drawn};
use fivefold::{
    engine::game::{grid::holds, rules::Rules, setup::Setup},
    games::gems::{
        board::{
            Gem,
            Power::{self, *},
            each, swap_action,
        },
        cascade::Wave,
        event::{Change, Picture},
        journey::{field::Thing, rules::Journey},
    },
};

type Place = (usize, usize);

const SIDE: usize = 7;
const MIDDLE: Place = (3, 3);
/// The only kind that a test's lines are made of.
const KIND: u8 = 5;

/// Gems to plant, and the swap that sets them off.
struct Attack {
    name: &'static str,
    gems: &'static [(Place, Power)],
    swap: [Place; 2],
}

const fn pair(name: &'static str, gems: &'static [(Place, Power)]) -> Attack {
    Attack { name, gems, swap: [gems[0].0, gems[1].0] }
}

const LINE_BESIDE: Attack = Attack {
    name: "a line beside it",
    gems: &[((2, 2), Plain), ((3, 2), Plain), ((4, 1), Plain)],
    swap: [(4, 1), (4, 2)],
};
const LINE_THROUGH: Attack = Attack {
    name: "a line through it",
    gems: &[(MIDDLE, Plain), ((2, 3), Plain), ((4, 2), Plain)],
    swap: [(4, 2), (4, 3)],
};
const LINE_ELSEWHERE: Attack = Attack {
    name: "a line in the corner",
    gems: &[((0, 0), Plain), ((1, 0), Plain), ((3, 0), Plain)],
    swap: [(2, 0), (3, 0)],
};

/// Each reaches the middle, with no line beside it.
const SPECIALS: [Attack; 9] = [
    Attack {
        name: "bomb",
        gems: &[((2, 2), Bomb), ((1, 2), Plain), ((0, 1), Plain)],
        swap: [(0, 1), (0, 2)],
    },
    Attack {
        name: "cross",
        gems: &[((3, 0), Cross), ((4, 0), Plain), ((5, 1), Plain)],
        swap: [(5, 0), (5, 1)],
    },
    pair("prism", &[((0, 0), Prism), ((1, 0), Plain), (MIDDLE, Plain), ((3, 4), Plain)]),
    pair("two bombs", &[((0, 1), Bomb), ((1, 1), Bomb)]),
    pair("bomb and cross", &[((0, 2), Bomb), ((0, 1), Cross)]),
    pair("two crosses", &[((0, 1), Cross), ((1, 1), Cross)]),
    pair("prism and bomb", &[((0, 0), Prism), ((1, 0), Bomb), ((4, 4), Plain)]),
    pair("prism and cross", &[((0, 0), Prism), ((1, 0), Cross), ((6, 3), Plain)]),
    pair("two prisms", &[((0, 0), Prism), ((1, 0), Prism)]),
];

fn cell((x, y): Place) -> usize {
    y * SIDE + x
}

/// A board with these letters on it, whose gems make no line and include none of `KIND`.
fn laid(letters: &[(Place, char)], goals: &str) -> Journey {
    let letter = |at| letters.iter().find(|it| cell(it.0) == at).map_or('.', |it| it.1);
    let row = |y| (0..SIDE).map(|x| letter(cell((x, y)))).collect::<String>();
    let picture = Vec::from_iter((0..SIDE).map(row)).join("\n");
    let mut game = begin(&drawn(&format!("kinds=abcdef swaps=9 stars=3,6 {goals}\n{picture}"), 1));
    for at in each(game.now.field.select(Thing::has_gem)) {
        game.now.field.board.gems[at] = Gem::plain(((at % SIDE + 2 * (at / SIDE)) % 5) as u8);
    }
    game
}

struct Hit {
    wave: Wave,
    struck: u128,
}

/// Plays an attack, and returns its first wave with the picture that it left.
fn strike(game: &mut Journey, attack: &Attack) -> (Hit, Picture) {
    let field = &mut game.now.field;
    for &(at, power) in attack.gems.iter().filter(|it| field.things[cell(it.0)].has_gem()) {
        field.board.gems[cell(at)] =
            if power == Prism { Gem::PRISM } else { Gem { kind: KIND, power } };
    }
    assert!(game.act(swap_action(cell(attack.swap[0]), cell(attack.swap[1]))), "{}", attack.name);
    let Change::Cleared { wave, struck, .. } = game.events[1].change.clone() else {
        panic!("nothing went")
    };
    (Hit { wave, struck }, game.events[1].after)
}

/// The hits that the middle can still take, and its frost.
fn left_in_middle(letter: char, attack: &Attack) -> (u8, u8) {
    let field = strike(&mut laid(&[(MIDDLE, letter)], "a=999"), attack).1;
    (field.things[cell(MIDDLE)].hits(), field.frost[cell(MIDDLE)])
}

fn goals_left(picture: &Picture) -> Vec<u16> {
    picture.goals.iter().flatten().map(|goal| goal.left).collect()
}

#[test]
fn every_special_and_pair_takes_one_layer_off_every_obstacle() {
    let thinned = [('o', (0, 0)), ('O', (0, 1)), ('1', (0, 0)), ('2', (1, 0)), ('3', (2, 0))];
    let shielding = [('x', (0, 0)), ('m', (0, 0)), ('X', (0, 1)), ('M', (0, 1)), ('5', (1, 1))];
    for attack in &SPECIALS {
        for (letter, left) in thinned.into_iter().chain(shielding) {
            let name = attack.name;
            assert_eq!(left_in_middle(letter, attack), left, "{name} on {letter}");
        }
    }
}

#[test]
fn no_special_harms_a_relic() {
    for attack in &SPECIALS {
        let (strike, _) = strike(&mut laid(&[(MIDDLE, 'R')], "relics"), attack);
        assert!(!holds(strike.wave.cleared | strike.struck, cell(MIDDLE)), "{}", attack.name);
    }
}

#[test]
fn a_line_hits_crates_and_moss_beside_it_and_frost_and_chains_in_it() {
    let beside = ['O', 'x', '3', 'm'].map(|letter| left_in_middle(letter, &LINE_BESIDE));
    assert_eq!(beside, [(0, 2), (1, 0), (2, 0), (0, 0)]);
    assert_eq!(['O', 'x'].map(|letter| left_in_middle(letter, &LINE_THROUGH)), [(0, 1), (0, 0)]);
    assert_eq!(left_in_middle('3', &LINE_ELSEWHERE), (3, 0));
}

#[test]
fn a_freed_gem_stays_on_the_board_and_is_not_collected() {
    let (strike, after) = strike(&mut laid(&[(MIDDLE, 'x')], "f=10 chains"), &LINE_THROUGH);
    assert_eq!(after.board.gems[cell(MIDDLE)], Gem::plain(KIND));
    assert_eq!((strike.struck, goals_left(&after)), (1 << cell(MIDDLE), vec![8, 0]));
}

#[test]
fn only_gems_and_relics_can_be_swapped() {
    let swap = swap_action(cell(MIDDLE), cell((3, 2)));
    let allowed = ['.', 'R', 'x', '1', 'm', '_'].map(|letter| {
        let mut game = laid(&[(MIDDLE, letter)], "a=999");
        for at in [(3, 2), (2, 3), (4, 3)] {
            game.now.field.board.gems[cell(at)] = Gem::plain(KIND);
        }
        (game.act(swap), game.now.swaps)
    });
    assert_eq!(allowed, [(true, 8), (true, 8), (false, 9), (false, 9), (false, 9), (false, 9)]);
}

#[test]
fn a_prism_cannot_be_spent_on_a_relic() {
    let mut game = laid(&[(MIDDLE, 'R')], "relics");
    game.now.field.board.gems[cell((3, 2))] = Gem::PRISM;
    assert!(!game.act(swap_action(cell(MIDDLE), cell((3, 2)))));
}

#[test]
fn moss_takes_one_neighbour_after_a_swap_that_clears_none() {
    let moss = [((0, 6), 'm'), (MIDDLE, 'm')];
    let spreads = |attack| {
        let mut game = laid(&moss, "moss");
        strike(&mut game, attack);
        let taken = game.events.iter().filter_map(|event| match event.change {
            Change::Spread(cell) => Some(cell),
            _ => None,
        });
        (taken.collect::<Vec<_>>(), game.now)
    };
    let (taken, now) = spreads(&LINE_ELSEWHERE);
    assert_eq!((taken.len(), goals_left(&now.picture())), (1, vec![3]));
    assert!(now.field.neighbours(taken[0]).any(|at| moss.iter().any(|it| cell(it.0) == at)));
    assert!(spreads(&LINE_BESIDE).0.is_empty());
}

#[test]
fn gems_slide_in_under_an_obstacle() {
    for letter in ['_', '3', 'x'] {
        let (_, after) = strike(&mut laid(&[((3, 1), letter)], "a=999"), &LINE_THROUGH);
        assert!(!after.things.contains(&Thing::Gap), "under {letter}");
    }
}

#[test]
fn goals_count_the_specials_that_are_made_fired_and_paired() {
    let four = Attack {
        name: "four in a line",
        gems: &[((0, 0), Plain), ((1, 0), Plain), ((3, 0), Plain), ((2, 1), Plain)],
        swap: [(2, 0), (2, 1)],
    };
    let left =
        |attack| goals_left(&strike(&mut laid(&[], "make-bomb=5 fire-bomb=5 pair=5"), attack).1);
    assert_eq!([&four, &SPECIALS[0], &SPECIALS[3]].map(left), [[4, 5, 5], [5, 4, 5], [5, 3, 4]]);
}

#[test]
fn a_relic_leaves_at_the_bottom_and_the_spare_swaps_go_off() {
    let under = Attack {
        name: "a line under it",
        gems: &[((2, 6), Plain), ((3, 6), Plain), ((5, 6), Plain)],
        swap: [(4, 6), (5, 6)],
    };
    let mut game = laid(&[((3, 5), 'R')], "relics");
    strike(&mut game, &under);
    assert_eq!((game.won(), game.ended(), game.stars()), (true, true, Some(3)));
    let mut waves = 0;
    game.witness(&mut |feat, _| waves += usize::from(feat.name == "gems.cascade"));
    assert!(waves > 0 && waves + 2 < game.events.len(), "the finale is not the player's");
    let charged = game.events.iter().find_map(|event| match event.change {
        Change::Charged(cells) => Some(cells.count_ones()),
        _ => None,
    });
    assert_eq!((charged, game.now.field.board.select(&Gem::is_special)), (Some(8), 0));
}

#[test]
fn stars_go_by_the_swaps_to_spare_and_the_last_swap_can_win() {
    let stars = [(1, "f=3"), (3, "f=3"), (4, "f=3"), (6, "f=3"), (7, "f=3"), (1, "f=99")].map(
        |(swaps, goal)| {
            let mut game = laid(&[], goal);
            game.now.swaps = swaps;
            strike(&mut game, &LINE_ELSEWHERE);
            game.stars().filter(|_| game.ended())
        },
    );
    assert_eq!(stars, [1, 1, 2, 2, 3, 0].map(Some));
}

#[test]
fn every_bomb_that_a_prism_makes_counts_as_set_off_from_the_second_rules() {
    let counted = [1, 2].map(|rules_version| {
        let text = "kinds=abcd swaps=9 stars=1,2 fire-bomb=90\n".to_string()
            + &["......."; SIDE].join("\n");
        let mut game = begin(&Setup { rules_version, ..drawn(&text, 1) });
        let gems = &mut game.now.field.board.gems;
        (gems[0], gems[1]) = (Gem::PRISM, Gem { kind: 0, power: Bomb });
        let plain = game.now.field.board.select(&|gem| gem == Gem::plain(0)).count_ones();
        game.act(swap_action(0, 1));
        let first_wave = game.events[1].after.goals[0].unwrap();
        (u32::from(90 - first_wave.left), plain)
    });
    let plain = counted[0].1;
    assert!(plain > 5);
    assert_eq!(counted.map(|it| it.0), [1, 1 + plain]);
}
