//! The ladders, and how the rivals behave.

use crate::support::{
    duels::{Mind::Rival, ask, duel, play, played, service},
    runs::state_of,
};
use fivefold::{
    engine::{
        coaching::advice::Question,
        game::seat::Side::{self, *},
        log::run::{Checkpoint, Run},
        matches::contender::Contender,
    },
    games::snake::duel::rules::{Duel, STEP_TICKS},
    table::{Gap, Ghost, Standing},
};
use std::cmp::Ordering;

/// How many matches the first rung wins, with the seats swapped for every other one.
fn wins(game: &str, rungs: [u8; 2], matches: u64) -> u64 {
    let is_won = |&seed: &u64| {
        let side = Side::BOTH[seed as usize % 2];
        let minds = Side::BOTH.map(|seat| Rival(rungs[usize::from(seat != side)]));
        played(game, seed, minds).game().bout().unwrap().leader() == Some(side)
    };
    (0..matches).filter(is_won).count() as u64
}

/// `bench match` measures each single step; that takes more matches than a test has time for.
#[test]
fn a_rival_beats_the_one_two_rungs_below() {
    for (game, rung, matches) in [
        ("gems", 3, 30),
        ("gems", 5, 30),
        ("gems", 7, 30),
        ("snake", 3, 8),
        ("snake", 5, 4),
        ("snake", 7, 2),
    ] {
        let won = wins(game, [rung, rung - 2], matches);
        assert!(10 * won >= 7 * matches, "{game} rival {rung} won {won} of {matches}");
    }
}

#[test]
fn a_rival_is_asked_the_same_whatever_is_to_fall_or_sprout() {
    for game in ["gems", "snake"] {
        let mut run = duel(game, 7);
        let mut snapshot = state_of(&mut run);
        // The generator's seed is the last 7 in the snapshot.
        let seed = snapshot.iter().rposition(|&byte| byte == 7).unwrap();
        snapshot[seed] = 8;
        let latest = Checkpoint { snapshot, ..Checkpoint::default() };
        let mut other = Run::resume(run.setup.clone(), None, Vec::new(), &latest).unwrap();
        assert_eq!(
            Question::for_seat(&mut run, First, 8),
            Question::for_seat(&mut other, First, 8)
        );
        [&mut run, &mut other].into_iter().for_each(|run| play(run, [Rival(5); 2], 30));
        assert_ne!(run.game().position(), other.game().position());
    }
}

#[test]
fn a_snake_whose_next_answers_are_late_still_turns_at_the_wall() {
    let mut run = duel("snake", 1);
    // Left alone, each snake is now two steps from a crash.
    (0..10 * STEP_TICKS).for_each(|_| _ = run.tick());
    let mut seats = Side::BOTH.map(|side| Contender::new(side, 8));
    for side in [First, Second] {
        let (stamp, advice) =
            (seats[side].wonders(&run), ask(&mut service(), &mut run, side, Rival(8)));
        seats[side].hear(&run, stamp.unwrap(), advice);
    }
    for _ in 0..4 * STEP_TICKS {
        for seat in &mut seats {
            while let Some(action) = seat.due(&run) {
                run.act(action);
            }
        }
        run.tick();
        let game = run.game().downcast::<Duel>().unwrap();
        assert!(game.rounds.is_playing());
        assert!(game.snakes.iter().all(|it| it.queued.is_empty()), "no turn binds a newer answer");
    }
}

#[test]
fn a_race_between_matches_goes_by_their_stars_whatever_they_score() {
    let mark = |seed, minds| Ghost::new(played("snake", seed, minds)).unwrap();
    for seed in 0..4 {
        let (won, lost) = (mark(seed, [Rival(8), Rival(1)]), mark(seed, [Rival(1), Rival(8)]));
        assert_eq!((Some(won.mark as u8), lost.mark), (won.run.game().stars(), 0));
        let standing = Standing::between(&won.run.setup, won.mark, lost.mark);
        assert_eq!(standing, Standing { order: Ordering::Greater, gap: Gap::Unmeasured });
        assert!(won.run.game().progress() > 0 && lost.run.game().progress() < 0);
    }
}
