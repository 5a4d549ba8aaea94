//! The notation of the music, and the tunes that are written in it.

use fivefold::{games::GAMES, stage::tune::Tune};

#[test]
fn every_world_has_a_tune_of_its_own_that_lasts_a_minute() {
    let mut texts = Vec::new();
    for game in GAMES {
        let text = std::fs::read_to_string(format!("www/music/{}.txt", game.spec.id)).unwrap();
        assert!(Tune::read(&text).unwrap().length_ms >= 60_000, "{}", game.spec.id);
        assert!(!texts.contains(&text));
        texts.push(text);
    }
}

#[test]
fn a_short_voice_repeats_to_the_end_of_the_longest() {
    let tune = Tune::read(
        "# Two voices.\nstep 100\nvoice bell 30 2\nc4 - . . | . . e4 .\nvoice soft 20 0\n. f#2 . .",
    );
    let tune = tune.unwrap();
    let starts: Vec<u32> = tune.notes.iter().map(|note| note.0).collect();
    assert_eq!((starts, tune.length_ms), (vec![0, 100, 500, 600], 800));
}

#[test]
fn a_tune_that_could_not_loop_is_refused() {
    for text in [
        "",
        "step 100",
        "step 0 voice bell 30 2 c4",
        "step 100 voice bell 30 2 . .",
        "step 100 voice bell 30 2 - c4",
        "step 100 voice bell 30 2 h4",
        "step 100 voice harp 30 2 c4",
        "step 100 voice bell 30 2 c4 . . voice soft 30 2 c4 .",
    ] {
        assert!(Tune::read(text).is_none(), "{text}");
    }
}
