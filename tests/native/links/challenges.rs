//! What a link says besides its game: a name, a tally, and the result that it answers.

use crate::support::browser::Browser;
use crate::support::runs::{code_of, random_run, seeded_cases, setup};
use fivefold::links::{
    challenge::{Challenge, Intent, MAX_NAME_CHARS, MAX_WINS, Recording, Tally, clean_name},
    route::Place,
};
use fivefold::profile::settings::Settings;
use fivefold::stage::words::fill;
use proptest::prelude::*;
use std::cmp::Ordering;

fn signed(name: &str) -> Recording {
    let code = code_of(&random_run(&setup("2048", "standard"), 20));
    let tally = Tally { sender: 3, receiver: 1 };
    let challenge = Challenge { name: name.into(), tally, answers: Some(0) };
    Recording { code, intent: Intent::Invite, challenge, ..Recording::default() }
}

fn opened(route: &str) -> Recording {
    let Ok(Place::Recording(recording)) = Place::parse(route) else { panic!("{route}") };
    recording
}

#[test]
fn a_name_stays_text_in_the_link_and_in_the_sentence() {
    for name in
        ["<b>Ada</b>", "a&watch?vs=1#/x", "100%25", "@title", "{0}{1}", "one=a|b", "小明。", "🐍"]
    {
        assert_eq!(opened(&signed(name).route()), signed(name));
        assert!(fill("race.won-by", &[name, "8"]).contains(name), "{name}");
    }
}

#[test]
fn a_name_is_one_short_line_whether_it_is_typed_or_arrives_in_a_link() {
    for (name, shown) in [
        ("  Ada  ", "Ada"),
        ("Ada\r\n\u{0}\u{2028}", "Ada"),
        ("\u{202e}Ada\u{2067}", "Ada"),
        (" \t ", ""),
        (&"龙".repeat(500), &"龙".repeat(MAX_NAME_CHARS)),
    ] {
        assert_eq!(opened(&signed(name).route()).challenge.name, shown);
        let mut store = Browser::default().tab().store;
        Settings::default().set_name(&mut store, name);
        assert_eq!(Settings::load(&mut store).name(), shown);
    }
}

#[test]
fn a_challenge_survives_what_chat_apps_add() {
    let recording = Recording { intent: Intent::Watch, ..signed("Ada") };
    for recording in [recording, signed("Ada")] {
        for ending in
            [".", ")!", "&utm_source=a", "?fbclid=1", " beat that", "%20%E5%8A%A0%E6%B2%B9"]
        {
            assert_eq!(opened(&(recording.route() + ending)), recording, "{ending}");
        }
    }
}

#[test]
fn a_damaged_challenge_is_said_to_be_missing_and_does_not_cost_the_game() {
    let (route, plain) =
        (signed("Ada").route(), Recording { challenge: Challenge::default(), ..signed("") });
    assert!(!plain.route().contains('?'));
    for cut in route.find('?').unwrap()..route.len() {
        let has_lost_tally = route[..cut].contains("?vs");
        assert_eq!(opened(&route[..cut]), Recording { has_lost_tally, ..plain.clone() });
    }
}

#[test]
fn a_reply_turns_the_tally_round_and_counts_the_race() {
    let tally = |sender, receiver| Tally { sender, receiver };
    let races = [Ordering::Greater, Ordering::Less, Ordering::Equal];
    assert_eq!(races.map(|race| tally(3, 1).reply(race)), [tally(2, 3), tally(1, 4), tally(1, 3)]);
    let highest = tally(MAX_WINS, MAX_WINS);
    assert_eq!(races.map(|race| highest.reply(race)), [highest; 3]);
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn any_challenge_comes_out_of_its_link_as_it_went_in(
        name: String,
        (sender, receiver) in (0..=MAX_WINS, 0..=MAX_WINS),
        answers in prop::option::of(0..1_000_000_000u64),
        intent in prop::sample::select(&[Intent::Invite, Intent::Watch, Intent::Race]),
    ) {
        let challenge = Challenge { name: clean_name(&name), tally: Tally { sender, receiver }, answers };
        let recording = Recording { intent, challenge, ..signed("") };
        prop_assert_eq!(opened(&recording.route()), recording);
    }
}

#[test]
fn a_replays_link_can_name_a_moment() {
    let link = Recording { code: "AAAA".into(), moment: Some(42), ..Recording::default() };
    let Ok(Place::Recording(read)) = Place::parse(&(link.route() + ".")) else { panic!() };
    assert_eq!((read.intent, read.moment), (Intent::Watch, Some(42)));
    assert_eq!(Place::parse("replay/AAAA?at=soon").err().unwrap().key, "error.moment");
}
