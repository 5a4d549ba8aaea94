//! Splits, and the count of presses.

use crate::{
    games::blocks::*,
    support::{runs::*, seat::Seat},
};
use fivefold::{
    engine::log::gauge::{KeyStats, Logbook},
    links::challenge::Intent,
    profile::{history, outcome::Outcome, records::Remarks},
    stage::input::Input,
    table::{Command, Split},
};

#[test]
fn faults_are_the_shifts_and_turns_beyond_the_fewest() {
    for (buttons, presses, faults) in [
        (&[][..], 1, 0),
        (&[TURN, TURN], 3, 0),
        (&[HALF], 2, 0),
        (&[HALF, HALF], 3, 4),
        (&[TURN, TURN, TURN], 4, 2),
        (&[LEFT, LEFT, LEFT], 4, 2),
        (&[LEFT, RIGHT, SOFT], 4, 2),
        (&[HOLD, LEFT], 3, 0),
    ] {
        let mut seat = Seat::at("blocks?board=..........:TT");
        seat.table.show_key_stats(true);
        buttons.iter().for_each(|&button| _ = seat.press(button));
        let counted = seat.press(DROP).hud().key_stats;
        assert_eq!(counted, Some(KeyStats { moves: 1, presses, faults }), "{buttons:?}");
    }
}

#[test]
fn the_count_follows_a_reload_an_undo_and_a_replay() {
    let mut seat = Seat::at("blocks?board=..........:TTT");
    assert_eq!(seat.hud().key_stats, None);
    seat.input(Input::Press(RIGHT));
    seat.wait(500).input(Input::Release(RIGHT));
    seat.press(DROP).press(LEFT).press(RIGHT).press(DROP).reload().table.show_key_stats(true);
    let (first, both) = (
        KeyStats { moves: 1, presses: 2, faults: 0 },
        KeyStats { moves: 2, presses: 5, faults: 2 },
    );
    assert_eq!(seat.hud().key_stats, Some(both));
    let link = seat.link("", Intent::Watch);
    seat.tell(Command::Undo);
    assert_eq!(seat.hud().key_stats, Some(first));

    seat.go(&link).table.show_key_stats(true);
    for (command, counted) in [(Command::Seek(u32::MAX), both), (Command::StepBack, first)] {
        seat.tell(command);
        assert_eq!(seat.hud().key_stats, Some(counted));
    }
}

#[test]
fn in_a_match_only_the_players_own_presses_count() {
    let mut seat = Seat::at("blocks?mode=versus&rival=friend");
    seat.press(16 + HALF).press(16 + DROP).press(LEFT).press(RIGHT).press(DROP);
    let run = seat.run();
    let view = (fivefold::games::part_of(run.setup.spec).unwrap().new_view)(run.setup.mode);
    let counted = Logbook::new(run, &|game| view.gauge(game)).unwrap().key_stats(run.now());
    assert_eq!(counted, KeyStats { moves: 1, presses: 3, faults: 2 });
}

/// The coach's Sprint of 20 lines, and the tick at which it reached each quarter.
fn sprint(seed: u64) -> (Run, Vec<u32>) {
    let mut times = Vec::new();
    let run =
        coached(with_option(setup("blocks", "sprint"), "lines", "20").seeded(seed), 200, |game| {
            times.resize((game.lines as usize / 5).min(4), game.ticks);
        });
    (run, times)
}

#[test]
fn splits_are_told_against_the_best_game() {
    let ((best, best_times), (run, times)) = (sprint(1), sprint(2));
    let mut seat = Seat::at("blocks?mode=sprint&lines=20");
    let marks =
        |splits: Vec<Split>| splits.iter().map(|it| (it.mark, it.text())).collect::<Vec<_>>();
    assert_eq!(marks(seat.hud().splits), [5, 10, 15, 20].map(|mark| (mark, "–".into())));

    let outcome = Outcome { id: 7, value: best.now().ticks.into(), won: true, assisted: false };
    let mut record = seat.record();
    record.enter(outcome, Remarks::default());
    record.save(&mut seat.tab.store);
    history::keep(&mut seat.tab.store, &outcome, &code_of(&best));
    seat.go(&format!("replay/{}?watch", code_of(&run)));
    let mut spoken = String::new();
    for _ in run.log() {
        spoken += &seat.tell(Command::StepForward).speech;
    }
    let expected = (0..4).map(|n| Split {
        mark: 5 * n as u32 + 5,
        time: Some(times[n]),
        best: Some(best_times[n]),
    });
    assert_eq!(seat.hud().splits, expected.collect::<Vec<_>>());
    for split in seat.hud().splits {
        assert!(spoken.contains(&format!("{} lines: {}.", split.mark, split.text())), "{spoken}");
    }

    seat.tab.store.remove(&history::key(&outcome));
    let bests =
        seat.go("blocks?lines=20").hud().splits.iter().map(|it| it.best).collect::<Vec<_>>();
    assert_eq!(bests, [None, None, None, Some(best_times[3])]);
    assert!(seat.go("blocks?mode=ultra").hud().splits.is_empty());
}

#[test]
fn a_split_says_by_its_sign_whether_it_is_ahead() {
    let text = |time, best| Split { mark: 10, time, best }.text();
    assert_eq!([text(Some(600), Some(675)), text(Some(630), Some(600))], ["−1.25", "+0.50"]);
    assert_eq!([text(Some(615), None), text(None, Some(3600))], ["0:10.25", "1:00.00"]);
}
