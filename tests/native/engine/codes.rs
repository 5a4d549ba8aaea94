//! A code that was cut short, altered or made by a newer version says which.

use crate::support::runs::*;
use fivefold::{
    engine::{
        encoding::envelope::{
            FORMAT_VERSION, Fault, MAX_CODE_CHARS, checksum, open, seal, seal_as,
        },
        log::{
            entry::{Entry, MAX_ENTRIES, MAX_TICKS},
            replay::Replay,
            run::Run,
        },
    },
    games::SPECS,
};
use proptest::{collection::vec, prelude::*};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn fault(code: &str) -> Option<Fault> {
    Replay::decode(code, SPECS).err()
}

fn replay(game: &str, mode: &str) -> Replay {
    random_run(&setup(game, mode), 30).replay(false).unwrap()
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn any_bytes_come_back_and_any_cut_is_called_a_cut(payload in vec(any::<u8>(), 0..200)) {
        let code = seal(&payload);
        prop_assert!(code.chars().all(|letter| LETTERS.contains(letter)));
        prop_assert!(code.ends_with(char::is_alphanumeric), "a chat app would trim {}", code);
        prop_assert_eq!(open(&code), Ok(payload));
        for length in 0..code.len() {
            prop_assert_eq!(open(&code[..length]), Err(Fault::CutShort));
        }
    }
}

#[test]
fn any_one_changed_character_is_called_altered() {
    for setup in every_mode(1) {
        let code = code_of(&random_run(&setup, 60));
        for (at, old) in code.char_indices() {
            for new in LETTERS.chars().chain(['=', ' ', '五']).filter(|&new| new != old) {
                let changed = format!("{}{new}{}", &code[..at], &code[at + 1..]);
                assert_eq!(fault(&changed), Some(Fault::Altered), "{changed}");
            }
        }
        for extra in ["A", "AA", "AAAA", "x", "hello"] {
            assert_eq!(fault(&format!("{code}{extra}")), Some(Fault::Altered));
        }
    }
    assert_eq!(fault("not-a-replay-at-all"), Some(Fault::Altered));
}

#[test]
fn whatever_this_version_does_not_know_is_called_newer() {
    let payload = open(&replay("snake", "classic").encode()).unwrap();
    assert_eq!(fault(&seal(&payload)), None);
    assert_eq!(fault(&seal_as(FORMAT_VERSION + 1, &payload)), Some(Fault::Newer));
    // The game, its rules version, the mode and the two options.
    for (at, unknown) in [99, 2, 99, 12, 1].into_iter().enumerate() {
        let mut newer = payload.clone();
        newer[at] = unknown;
        assert_eq!(fault(&seal(&newer)), Some(Fault::Newer), "byte {at}");
    }
}

#[test]
fn what_is_past_a_limit_is_called_too_long() {
    assert_eq!(fault(&"A".repeat(MAX_CODE_CHARS + 1)), Some(Fault::TooLong));
    let log = vec![Entry::default(); MAX_ENTRIES + 1];
    assert_eq!(fault(&Replay { log, ..replay("2048", "3x3") }.encode()), Some(Fault::TooLong));
    let endless = Replay { ticks: MAX_TICKS + 1, ..replay("snake", "wrap") };
    assert_eq!(fault(&endless.encode()), Some(Fault::TooLong));
}

#[test]
fn an_input_after_the_end_of_the_recording_is_called_altered() {
    let early = Replay { ticks: 0, ..replay("blocks", "sprint") };
    assert_eq!(fault(&early.encode()), Some(Fault::Altered));
}

#[test]
fn playing_stops_at_an_illegal_move() {
    let mut forged =
        Run::new(with_board("windows", "classic", "ooL/ooo")).unwrap().replay(false).unwrap();
    forged.log = [0, 2, 1].map(|action| Entry { tick: 0, action }).to_vec();
    let mut run = Run::watching(Replay::decode(&forged.encode(), SPECS).unwrap()).unwrap();
    run.seek(u32::MAX);
    assert_eq!((run.now().entries, run.end().entries), (1, 3));
}

#[test]
fn the_checksum_is_crc_32() {
    assert_eq!(checksum(0, b"123456789"), 0xcbf4_3926);
    assert_eq!(checksum(checksum(0, b"1234"), b"56789"), 0xcbf4_3926);
}
