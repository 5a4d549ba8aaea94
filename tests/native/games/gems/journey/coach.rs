//! The coach in levels.

use crate::games::gems::journey::{LEVELS, any_swap, begin, english, level};
use fivefold::{
    engine::{
        coaching::coach::{Coach, Effort},
        game::{rng::Rng, rules::Rules},
        log::step::Step,
        phrase::Phrase,
    },
    games::gems::journey::coach::JourneyCoach,
};
use std::collections::BTreeSet;

/// Checks that a phrase has words and a value for each gap, and returns its key.
fn sayable(phrase: Phrase) -> String {
    let text = english(&phrase.key);
    assert!(
        (phrase.values.len()..8).all(|gap| !text.contains(&format!("{{{gap}}}"))),
        "{phrase:?}"
    );
    phrase.values.iter().filter_map(|it| it.strip_prefix('@')).for_each(|key| _ = english(key));
    phrase.key
}

#[test]
fn even_a_quick_coach_wins_most_levels_and_speaks_of_every_goal() {
    let (mut coach, mut wins, mut said) = (JourneyCoach, 0, BTreeSet::new());
    for number in LEVELS {
        let mut game = begin(&level(number, 7));
        while !game.ended() {
            let advice = coach.advise(&game, Effort::QUICK).unwrap();
            assert!(game.act(advice.mark.action));
            assert!(advice.reason.key != "journey.hint.wins" || game.won(), "level {number}");
            said.insert(sayable(advice.reason));
        }
        wins += u32::from(game.won());
    }
    assert!(wins >= 85, "{wins}");
    for topic in ["wins", "kind", "special", "frost", "crates", "chains", "moss", "relics"] {
        assert!(said.contains(&format!("journey.hint.{topic}")), "{topic}");
    }
}

#[test]
fn a_review_names_the_goal_that_a_swap_neglected() {
    let (mut coach, mut rng, mut said) = (JourneyCoach, Rng::new(1), BTreeSet::new());
    for number in LEVELS {
        let mut game = begin(&level(number, 7));
        while game.turns() < 3 && !game.ended() {
            let swap = any_swap(&game, &mut rng);
            let verdict = coach.judge(&game, &[Step::press(swap, 0)], Effort(3)).unwrap();
            said.extend(verdict.flaw.map(|flaw| sayable(flaw.difference)));
            game.act(swap);
        }
    }
    for topic in ["kind", "frost", "crates", "chains", "moss", "relics"] {
        assert!(said.contains(&format!("journey.flaw.{topic}")), "{topic}");
    }
}
