//! A change of rules leaves old links as they were, shown with a game that has two versions.

use fivefold::engine::{
    date::Date,
    encoding::{envelope::Fault, tape::Tape},
    game::{
        mode::Mode,
        rules::{Action, Rules},
        seat::Side,
        setup::{Setup, Spec},
    },
    log::{replay::Replay, run::Run},
};

/// Each press scores 1 under the first rules, and 10 under the second.
struct Tally {
    points_a_press: u64,
    presses: u32,
}

impl Rules for Tally {
    fn act(&mut self, _: Action) -> bool {
        self.presses += 1;
        true
    }

    fn score(&self) -> u64 {
        u64::from(self.presses) * self.points_a_press
    }

    fn won(&self) -> bool {
        false
    }

    fn ended(&self) -> bool {
        false
    }

    fn turns(&self) -> u32 {
        self.presses
    }

    fn position(&self) -> String {
        self.presses.to_string()
    }

    fn sync(&mut self, tape: &mut Tape) {
        tape.count(&mut self.presses);
    }

    fn conceal(&mut self, _: Side) {}
}

const MODES: &[Mode] = &[Mode::new("plain", 1, &[])];

const fn release(rules_version: u8) -> Spec {
    Spec {
        id: "tally",
        tag: 99,
        rules_version,
        modes: MODES,
        made: &fivefold::engine::game::made::MADE,
        daily_mode: "plain",
        daily_rotation: ["plain"; 7],
        action_bits: 1,
        has_undo: false,
        takes_board: false,
        start: |setup| {
            let points_a_press = if setup.rules_version < 2 { 1 } else { 10 };
            Ok(Box::new(Tally { points_a_press, presses: 0 }))
        },
        medals: |_| None,
    }
}

static EARLIER: Spec = release(1);
static LATER: Spec = release(2);

fn three_presses(setup: Setup) -> String {
    let mut run = Run::new(setup).unwrap();
    (0..3).for_each(|_| assert!(run.act(0)));
    run.replay(false).unwrap().encode()
}

fn watched(code: &str, release: &'static Spec) -> Result<Run, Fault> {
    let mut run = Run::watching(Replay::decode(code, &[release])?).unwrap();
    run.seek(u32::MAX);
    Ok(run)
}

#[test]
fn a_link_plays_by_the_rules_that_it_was_made_under() {
    let [old, new] = [&EARLIER, &LATER].map(|spec| three_presses(spec.setup("plain").unwrap()));
    assert_eq!(watched(&old, &LATER).unwrap().game().score(), 3);
    assert_eq!(watched(&new, &LATER).unwrap().game().score(), 30);
    assert_eq!(watched(&new, &EARLIER).err(), Some(Fault::Newer));
}

#[test]
fn an_old_game_keeps_its_rules_when_it_is_played_on_and_shared_again() {
    let old = three_presses(EARLIER.setup("plain").unwrap());
    let mut fork = watched(&old, &LATER).unwrap().fork(2).unwrap();
    assert!(fork.act(0));
    assert_eq!(fork.replay(false).unwrap().encode(), old);
    assert!(!fork.setup.same_deal(&LATER.setup("plain").unwrap()));
}

#[test]
fn a_daily_keeps_its_rules() {
    let [old, new] = [&EARLIER, &LATER].map(|spec| Date(20_000).challenge(spec).unwrap());
    assert_eq!(three_presses(old), three_presses(new));
}
