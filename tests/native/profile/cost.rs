//! Ten years of daily play against one. Cost is the characters that pass to and from storage.

use crate::support::{
    browser::{Browser, DAY_US, NOON, TO_THE_END, TODAY, Tab},
    runs::setup,
    seat::{SMALL, Seat},
};
use fivefold::{
    engine::{
        date::Date,
        game::{mode::Kind, setup::Setup},
    },
    games::{GAMES, SPECS},
    links::route::{daily_link, mode_link},
    profile::{
        attempt::{Attempt, Help, Purpose},
        choice::Card,
        daily::{self, DailyResult},
        history, open,
        outcome::Outcome,
        records::{Record, Remarks},
        settings::Settings,
        shelf,
        store::Disk,
    },
    table::NextGame,
};

/// 5 MB, at two bytes a character.
const SMALLEST_QUOTA: usize = 2_500_000;
/// Enough to fill every list of recent games.
const PLAYED_DAYS: u32 = 25;

/// All five dailies on every day. The last days are played, and the others only entered.
fn after_years(years: u32) -> Browser {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for days_ago in (0..365 * years).rev() {
        tab.today = Date(TODAY.0 - days_ago);
        for spec in SPECS {
            if days_ago < PLAYED_DAYS {
                tab.played(&daily_link(spec.id, tab.today), 60);
            }
            let id = NOON - u64::from(days_ago) * DAY_US;
            let outcome = Outcome { id, value: 54_321, ..Outcome::default() };
            let attempt = DailyResult { outcome, finished: true, on_time: true };
            daily::enter(&mut tab.store, tab.today, spec, attempt);
        }
    }
    browser
}

fn start_up(tab: &mut Tab) {
    Settings::load(&mut tab.store);
    tab.open("2048");
}

fn front_page(tab: &mut Tab) {
    let settings = Settings::load(&mut tab.store);
    for game in GAMES {
        let card = Card::of(&mut tab.store, &settings, game, false);
        Record::load(&mut tab.store, &card.setup);
    }
    daily::results(&mut tab.store, TODAY);
    tab.streaks();
}

fn new_game(tab: &mut Tab) {
    let attempt = Attempt::new(tab.occasion(false).id, Purpose::Own, Help::None);
    let mut session = open::start(&mut tab.store, setup("2048", "3x3"), attempt).unwrap();
    tab.play(&mut session, 5);
    session.keep_replay(&mut tab.store);
}

fn cost(browser: &Browser, task: fn(&mut Tab)) -> usize {
    let copy = browser.copy();
    task(&mut copy.tab());
    copy.traffic.get()
}

#[test]
fn ten_years_cost_little_more_than_one_and_export_grows_no_faster_than_they_do() {
    let (one, ten) = (after_years(1), after_years(10));
    assert_eq!((one.tab().streaks().0, ten.tab().streaks().0), (365, 3650));
    let statistics = |tab: &mut Tab| _ = Record::all(&mut tab.store);
    for (place, task) in [start_up, front_page, new_game, statistics].into_iter().enumerate() {
        let (early, late) = (cost(&one, task), cost(&ten, task));
        assert!(2 * late <= 3 * early, "task {place} costs {late}, against {early}");
    }
    let export = |tab: &mut Tab| _ = tab.export();
    assert!(cost(&ten, export) <= 10 * cost(&one, export));

    let mut elsewhere = Browser::default().tab();
    assert_eq!(elsewhere.import(&ten.tab().export()).skipped, 0);
    assert_eq!(elsewhere.streaks().0, 3650);
}

/// The keys are listed once a visit, which is the only cost that grows with the shelf.
#[test]
fn a_thousand_games_on_the_shelf_cost_little_more_than_ten() {
    let [few, many] = [10, 1000].map(|games| {
        let browser = Browser::default();
        let mut tab = browser.tab();
        (0..25).for_each(|_| _ = tab.played(SMALL, TO_THE_END));
        (0..games).for_each(|seed| _ = tab.played(&format!("{SMALL}&seed={seed}"), 3));
        assert_eq!(tab.shelved().len(), games);
        browser.traffic.set(0);
        let listing = (Disk::keys(&browser), browser.traffic.take()).1;
        let mut seat = Seat::in_tab_of(&browser, SMALL);
        let start_up = browser.traffic.take() - listing;
        seat.follow(NextGame::New).play(1);
        [start_up, browser.traffic.take()]
    });
    for (few, many) in few.into_iter().zip(many) {
        assert!(2 * many <= 3 * few, "{many} characters, against {few}");
    }
}

fn every_setup() -> Vec<Setup> {
    let mut setups = Vec::new();
    for (spec, mode) in SPECS.iter().flat_map(|&spec| spec.modes.iter().map(move |it| (spec, it))) {
        let mut of_mode = vec![Setup::new(spec, mode)];
        for (place, choice) in mode.options.iter().enumerate() {
            let choose = |setup: &Setup, value| {
                let mut chosen = setup.clone();
                chosen.options[place] = value;
                chosen
            };
            let values = choice.all();
            of_mode = of_mode
                .iter()
                .flat_map(|it| values.iter().map(move |value| choose(it, value.1)))
                .collect();
        }
        // Friends set no record.
        setups.extend(of_mode.into_iter().filter(|setup| !setup.has_friend()));
    }
    setups
}

#[test]
fn ten_years_fit_in_half_the_smallest_quota_with_every_record_the_shelf_and_the_history_full() {
    // Levels, rivals and options with hundreds of combinations get short lists, and the other half.
    let is_usual = |it: &Setup| {
        it.mode.kind != Kind::Lesson
            && !it.mode.fetches_levels()
            && it.mode.kind != Kind::Match
            && it.stated_options() <= 2
    };
    let (usual, others) = every_setup().into_iter().partition(is_usual);
    let browser = after_years(10);
    let size = size_with_full_records(&browser, usual);
    assert!(size <= SMALLEST_QUOTA / 2, "{size} characters");
    let size = size_with_full_records(&browser, others);
    assert!(size <= SMALLEST_QUOTA, "{size} characters with every level and option");
}

fn size_with_full_records(browser: &Browser, setups: Vec<Setup>) -> usize {
    let mut tab = browser.tab();
    for setup in setups {
        tab.played(&mode_link(&setup), 5);
        let mut record = Record::load(&mut tab.store, &setup);
        for game in 0..30 {
            record.enter(
                Outcome { id: NOON + game, value: 54_321, won: true, assisted: false },
                Remarks::default(),
            );
        }
        record.save(&mut tab.store);
    }
    // The player clears out all but the latest hundred.
    let heads = shelf::every(&mut tab.store, |label| label.fate.is_open());
    heads[100..].iter().for_each(|head| shelf::discard(&mut tab.store, head));
    browser.size() - history::size(&tab.store) + history::BUDGET
}
