//! What the coach of Gems says.

use super::*;
use fivefold::games::gems::{board::Power, duel::rules::Duel, event::Change, rules::Gems};

pub fn reason(advice: &Advice, before: &Gems, after: &Gems) {
    let (reason, width) = (&advice.reason, before.board.grid.width);
    let cell = (number(reason, 0) - 1) * width + number(reason, 1) - 1;
    let partner = cell + if reason.values[2] == "@coach.gems.right" { 1 } else { width };
    assert_eq!(after.events[0].change, Change::Swapped(cell, partner));
    let Change::Cleared { wave, .. } = &after.events[1].change else { panic!() };
    assert_eq!(wave.cleared.count_ones() as usize, number(reason, 3));
    let made = |power| wave.made.iter().any(|made| made.1.power == power);
    assert!(
        match last_part(&reason.key).as_str() {
            "pair" => [cell, partner].iter().all(|&cell| before.board.gems[cell].is_special()),
            "prism" => made(Power::Prism),
            "cross" => made(Power::Cross),
            "bomb" => made(Power::Bomb),
            "blast" => !wave.blasts.is_empty(),
            "cascade" => matches!(after.events[2].change, Change::Cleared { step: 2, .. }),
            other => other == "line",
        },
        "{reason:?} at {}",
        before.position()
    );
}

/// The gems that each step of the latest swap cleared, and the best special that the first made.
fn waves(game: &Gems) -> (Vec<u64>, Power) {
    let waves = game.events.iter().filter_map(|event| match &event.change {
        Change::Cleared { wave, .. } => Some(wave),
        _ => None,
    });
    let made = waves.clone().next().unwrap().made.iter().map(|it| it.1.power).max();
    (waves.map(|wave| wave.cleared.count_ones().into()).collect(), made.unwrap_or_default())
}

/// New gems fall in at random, so what is said to be sure must hold as a least amount.
pub fn flaw(claim: Claim, [before, mine, best]: [&Gems; 3]) -> bool {
    let ((ours, our_special), (theirs, their_special)) = (waves(mine), waves(best));
    let next = || {
        best.board.legal_swaps().map(|swap| {
            let mut next = best.clone();
            assert!(next.act(swap));
            waves(&next)
        })
    };
    // A lucky line among the new gems may stir up what was sure.
    let is_lucky = theirs.len() > 1;
    let fallen = |game: &Gems| match &game.events[1].change {
        Change::Cleared { falls, .. } => {
            falls.iter().map(|fall| fall.to).collect::<std::collections::BTreeSet<_>>().len() as u64
        }
        other => panic!("{other:?}"),
    };
    let specials =
        |game: &Gems| game.events[1].after.board.select(&|gem| gem.is_special()).count_ones();
    match claim {
        ("unpaired", &[a, b]) => {
            [ours[0], theirs[0]] == [a, b]
                && specials(best) + 2
                    <= before.board.select(&|gem| gem.is_special()).count_ones()
                        + u32::from(their_special != Power::Plain)
        }
        ("passed_over", _) => their_special > our_special,
        ("fewer", &[a, b]) => ours[0] <= a && a < b && theirs[0] == b,
        ("no_cascade", &[a, b]) => ours[0] <= a && a < b && theirs[0] < b && theirs.len() > 1,
        ("spent", &[gems]) => ours[0] == gems && specials(mine) <= specials(best),
        ("high", &[a, b]) => a < b && [fallen(mine), fallen(best)] == [a, b],
        ("special_next", _) => is_lucky || next().any(|it| it.1 != Power::Plain),
        ("more_next", &[a, b]) => {
            a < b && (is_lucky || next().any(|it| it.0.iter().sum::<u64>() >= b))
        }
        ("fewer_ways", &[a, b]) => a < b && (is_lucky || next().count() as u64 >= b),
        ("pair_next", _) => {
            is_lucky
                || best
                    .board
                    .legal_swaps()
                    .filter_map(|it| best.board.swapped_cells(it))
                    .any(|(a, b)| best.board.pairs_up(a, b))
        }
        _ => false,
    }
}

/// It is a mean, so it is no less than what goes at once, and near what follows if nothing else does.
pub fn figure(claim: Claim, _: &Gems, after: &Gems) -> bool {
    matches!(claim, ("points", &[points]) if points + 5 >= 10 * waves(after).0[0])
}

pub fn duel_reason(advice: &Advice, before: &Duel, after: &Duel) {
    let (gems, made) = waves(&after.gems);
    match advice.reason.key.as_str() {
        "duel.gems.special" => {
            let name = format!("{made:?}").to_lowercase();
            assert!(advice.reason.values[3].ends_with(&name) && after.goes_again());
        }
        "duel.gems.quiet" => assert_eq!(gems[0] as usize, number(&advice.reason, 3)),
        _ => reason(advice, &before.gems, &after.gems),
    }
}

pub fn duel_flaw(claim: Claim, games: [&Duel; 3]) -> bool {
    let mine = &games[1].gems;
    let mut replies = mine.board.legal_swaps().map(|swap| {
        let mut next = mine.clone();
        assert!(next.act(swap));
        waves(&next)
    });
    let is_lucky = waves(mine).0.len() > 1;
    match claim {
        ("gift", _) => is_lucky || replies.any(|it| it.1 != Power::Plain),
        ("opening", &[a, b]) => {
            a > b && (is_lucky || replies.any(|it| it.0.iter().sum::<u64>() >= a))
        }
        _ => flaw(claim, games.map(|it| &it.gems)),
    }
}
