//! A garden's text, which a link can carry.

use crate::{games::snake::garden::*, support::runs::*};
use fivefold::engine::game::rng::Rng;

#[test]
fn a_replay_plays_the_garden_that_it_was_made_in() {
    let run = watch(&code_of(&played(&drawn("par 2", "oH.*"), "RR")));
    assert_eq!(run.setup.option("level"), Some(1));
    assert_eq!((snake(&run).grid.width, run.game().stars()), (6, Some(3)));
}

#[test]
fn a_malformed_garden_is_refused() {
    let headings =
        ["", "par", "par 0", "par 256", "par 4 e", "par 4 e 100", "par 4 z 1", "par 4 é"];
    let pictures = [
        "*",                 // no snake
        "H*",                // no body to give it a heading
        "oH",                // no fruit
        "oHo*",              // two bodies
        "oH.o*",             // a loose segment
        "oH.H*",             // two heads
        "oH*A",              // a gate without a key
        "oH*P",              // a portal without a twin
        "oH*PPP",            // or with two
        "oH13",              // a gap in the order
        "oH*e",              // a pear without a life
        "oH*UU",             // two burrows
        "oH*?",              // an unknown letter
        "oH*é",              // and one that is two bytes
        "oH*....",           // a long row
        "oH****/******/***", // too many things
    ];
    let setups = headings.map(|heading| drawn(heading, "oH*")).into_iter();
    for setup in setups.chain(pictures.map(|rows| drawn("par 4", rows))) {
        assert_eq!(refusal(&setup), "error.code.newer", "{}", setup.layout);
    }
}

#[test]
fn a_garden_altered_at_random_is_refused_or_can_be_played_and_coached() {
    const LETTERS: &[u8] = b".X~&*^>v<aAbBPQR129efUHo\n 0";
    let (mut rng, mut started) = (Rng::new(7), 0);
    for round in 0..1500 {
        let mut text = level(round % 40 + 1).level_text().unwrap().as_bytes().to_vec();
        for _ in 0..=rng.below(3) {
            let (at, other) = (rng.below(text.len()), rng.below(text.len()));
            match rng.below(8) {
                0 => text.truncate(at + 1),
                1..4 => text.swap(at, other),
                _ => text[at] = LETTERS[rng.below(LETTERS.len())],
            }
        }
        let setup = Setup { layout: String::from_utf8(text).unwrap(), ..level(1) };
        let Ok(mut run) = Run::new(setup) else { continue };
        started += 1;
        if started % 8 == 0 {
            assert!(!follow_hints(&mut run, 2).is_empty());
        }
        play_on(&mut run, 200, round as u64);
        assert_eq!(watch(&code_of(&run)).game().position(), run.game().position());
    }
    assert!((100..1400).contains(&started), "{started} started");
}
