//! Back and Forward, in a tab that behaves as a browser's does.

use fivefold::{
    engine::date::Date,
    ui::history::{History, Move, Tab},
};

#[derive(Clone, Default)]
struct FakeTab {
    /// Each with its address and its state.
    entries: Vec<(String, Option<String>)>,
    at: usize,
    /// The steps that have been asked for, and not yet made.
    steps: Vec<i32>,
    visits: u64,
    scroll: u32,
}

impl Tab for FakeTab {
    type Position = u32;

    fn hash(&self) -> String {
        self.entries[self.at].0.clone()
    }

    fn state(&self) -> Option<String> {
        self.entries[self.at].1.clone()
    }

    fn write(&mut self, state: &str, hash: &str, as_new: bool) {
        if as_new {
            self.follow_link(hash);
        }
        self.entries[self.at] = (hash.into(), Some(state.into()));
    }

    fn step(&mut self, by: i32) {
        self.steps.push(by);
    }

    fn new_visit(&mut self) -> u64 {
        self.visits += 1;
        self.visits
    }

    fn position(&self) -> u32 {
        self.scroll
    }
}

impl FakeTab {
    fn follow_link(&mut self, hash: &str) {
        self.at += 1;
        self.entries.truncate(self.at);
        self.entries.push((hash.into(), None));
    }
}

fn arrive(hash: &str) -> History<FakeTab> {
    History::new(FakeTab { entries: vec![(hash.into(), None)], ..FakeTab::default() })
}

/// Presses Back or Forward, and makes any further step that the site then asks for.
fn press(history: &mut History<FakeTab>, by: i32, has_sheet: bool) -> Move {
    history.tab.at = history.tab.at.checked_add_signed(by as isize).unwrap();
    let outcome = history.follow(has_sheet);
    history.tab.steps.pop().map_or(outcome, |by| press(history, by, has_sheet))
}

#[test]
fn back_closes_a_sheet_and_then_leaves_the_game() {
    let mut history = arrive("#/");
    history.push("snake");
    history.add_twin();
    assert_eq!((press(&mut history, -1, true), history.hash()), (Move::CloseSheet, "#/snake"));
    assert_eq!((press(&mut history, -1, false), history.hash()), (Move::Elsewhere, "#/"));
}

#[test]
fn sheets_that_were_closed_by_hand_cost_no_press_in_either_direction() {
    let mut history = arrive("#/");
    history.push("snake");
    (0..3).for_each(|_| history.add_twin());
    history.push("stats");
    for (by, hash) in [(-1, "#/snake"), (-1, "#/"), (1, "#/snake"), (1, "#/stats")] {
        assert_eq!((press(&mut history, by, false), history.hash()), (Move::Elsewhere, hash));
    }
}

#[test]
fn a_move_that_is_reported_twice_is_made_once() {
    let mut history = arrive("#/");
    history.tab.follow_link("#/gems");
    assert_eq!([history.follow(false), history.follow(false)], [Move::Elsewhere, Move::None]);
    assert_eq!(history.came_from(), Some("#/"));
}

#[test]
fn someone_who_came_straight_here_goes_one_level_up() {
    let (mut history, day) = (arrive("#/gems"), Date::parse("2026-03-09").unwrap());
    assert_eq!(history.go_back(None).unwrap(), "");
    assert_eq!(history.go_back(Some(day)).unwrap(), "daily?date=2026-03-09");
    assert!(history.tab.steps.is_empty());
    history.push("stats");
    assert_eq!((history.go_back(None), history.tab.steps), (None, vec![-1]));
}

#[test]
fn an_entry_keeps_its_game_through_a_reload_until_its_address_is_replaced() {
    let mut history = arrive("#/gems");
    history.set_game(Some(7));
    let mut reloaded = History::new(history.tab);
    assert_eq!(reloaded.game(), Some(7));
    reloaded.replace("gems?mode=zen");
    assert_eq!(History::new(reloaded.tab).game(), None);
}

#[test]
fn back_finds_a_page_as_it_was_left_and_a_link_finds_its_top() {
    let mut history = arrive("#/stats");
    history.tab.scroll = 900;
    history.push("snake");
    press(&mut history, -1, false);
    assert_eq!(history.position(), Some(&900));
    history.push("stats");
    assert_eq!(history.position(), None);
}
