//! The coach with each shape.

use crate::{
    games::windows::{custom, practice, presses},
    support::runs::*,
};
use fivefold::engine::coaching::coach::Coach;
use fivefold::{
    engine::{
        coaching::coach::{Effort, Verdict},
        game::rules::{Action, Rules},
        log::step::Step,
    },
    games::windows::{coach::WindowsCoach, rules::BrokenWindows, shape::Shape},
    stage::words::entries,
};
use std::collections::BTreeSet;

fn judge(game: &BrokenWindows, cell: Action) -> Verdict {
    WindowsCoach.judge(game, &[Step::press(cell, 0)], Effort::FULL).unwrap()
}

#[test]
fn hints_win_at_par() {
    for shape in Shape::ALL {
        let mut seat = crate::support::seat::Seat::at(
            &format!("windows?mode=custom&columns=9&rows=7&locks=20&shape={shape:?}")
                .to_lowercase(),
        );
        let game = seat.finish().run().game().downcast::<BrokenWindows>().unwrap();
        assert_eq!((game.shape, game.won(), Some(game.turns())), (shape, true, game.par));
    }
}

#[test]
fn only_the_plus_is_told_of_chasing_rows() {
    let lists = [include_file!("www/words/coach.en.txt"), include_file!("www/words/custom.en.txt")];
    let words: Vec<_> = lists.into_iter().flat_map(entries).collect();
    for shape in Shape::ALL {
        let (mut told, mut excused) = (BTreeSet::new(), 0);
        for seed in 0..20 {
            let game: BrokenWindows = start(&custom(4, 5, 10, shape).seeded(seed));
            for cell in presses(game.house.unlocked()) {
                let Verdict { flaw, wasted_presses, .. } = judge(&game, cell);
                let mut after = game.clone();
                after.act(cell);
                let needed = after.solution().unwrap().count_ones();
                assert_eq!(Some(1 + needed - wasted_presses), game.par);
                excused += usize::from(wasted_presses > 0 && flaw.is_none());
                told.extend(flaw.map(|flaw| flaw.difference.key));
            }
        }
        let text = |key: &String| words.iter().find(|word| word.0 == key).unwrap().1;
        let chasing = told.iter().map(text).filter(|text| text.contains("chase")).count();
        assert_eq!([chasing > 0, excused > 0], [shape == Shape::Plus; 2], "{shape:?}: {told:?}");
    }
}

#[test]
fn a_lock_is_blamed_only_where_it_cuts_the_shape() {
    let blames_lock = |shape, cell| {
        let mut game: BrokenWindows = start(&practice(shape, "Lxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx"));
        assert!(game.act(26) && game.act(12));
        judge(&game, cell).flaw.is_some_and(|flaw| flaw.difference.key == "coach.windows.locked")
    };
    assert_eq!(Shape::ALL.map(|shape| blames_lock(shape, 1)), [true, false, true]);
    assert_eq!(Shape::ALL.map(|shape| blames_lock(shape, 8)), [false, true, true]);
}
