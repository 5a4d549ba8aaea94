//! The half turn, and the settings for hands and eyes.

use crate::{
    games::blocks::*,
    support::{browser::Browser, runs::*, seat::Seat},
};
use fivefold::{
    engine::game::rules::Rules,
    games::{
        blocks::{
            action::{HARD_DROP, TURN_CW, TURN_HALF},
            event::Event,
            piece::{Piece, Shape},
            well::Spin,
        },
        game,
    },
    profile::{keys::Control, settings::Settings},
    stage::{
        input::Input,
        skin::{FAMILIAR_PALETTE, OUR_PALETTE, Skin, readable},
    },
    table::Command,
};

fn placed(rows: &str, piece: Piece) -> Blocks {
    let mut game: Blocks = start(&with_board("blocks", "practice", rows));
    game.enter(piece);
    assert!(!game.topped_out, "the piece overlaps the stack");
    game
}

#[test]
fn in_the_open_a_half_turn_is_two_turns() {
    for (shape, facing) in Shape::ALL.into_iter().flat_map(|it| [0, 1, 2, 3].map(|n| (it, n))) {
        let mut once = placed("..........", Piece { shape, facing, x: 4, y: 10 });
        let mut twice = once.clone();
        assert!(once.act(TURN_HALF) && twice.act(TURN_CW) && twice.act(TURN_CW));
        assert_eq!(once.falling.piece, twice.falling.piece);
    }
    assert!(!start::<Blocks>(&setup("blocks", "classic")).act(TURN_HALF));
}

#[test]
fn a_half_turn_kicks_off_the_floor_and_the_walls_and_out_of_a_shaft() {
    let shaft = "XXX..XXXXX/XXX..XXXXX/XXX..XXXXX";
    for (rows, facing, from, to) in [
        ("..........", 0, (4, 0), (4, 1)),
        ("..........", 1, (0, 5), (1, 5)),
        ("..........", 3, (9, 5), (8, 5)),
        (shaft, 1, (3, 1), (4, 1)),
        ("XXX..XXXXX/XXX..XXXXX/XXX.XXXXXX", 1, (3, 1), (4, 3)),
    ] {
        let mut game = placed(rows, Piece { shape: Shape::T, facing, x: from.0, y: from.1 });
        assert!(game.act(TURN_HALF));
        let piece = game.falling.piece;
        assert_eq!((piece.facing, (piece.x, piece.y)), ((facing + 2) % 4, to), "{rows} {from:?}");
    }
}

#[test]
fn a_half_turn_spins_a_t_in() {
    let rows = "XXXX....../XXX...XXXX/XXXX.XXXXX";
    let mut game = placed(rows, Piece { shape: Shape::T, facing: 0, x: 4, y: 1 });
    assert!(game.act(TURN_HALF) && game.act(HARD_DROP));
    let is_double = |it: &Event| matches!(it, Event::Scored { clear, .. } if (clear.lines, clear.spin) == (2, Spin::Full));
    assert!(game.events.iter().any(is_double));
}

/// At a practice table of T pieces.
fn seat_with(settings: &[(&str, u64)]) -> Seat {
    let browser = Browser::default();
    let store = &mut browser.tab().store;
    settings.iter().for_each(|&(name, value)| Settings::load(store).set(store, name, value));
    let mut seat = Seat::in_tab_of(&browser, "blocks?board=..........:TTTT");
    seat.tell(Command::Start);
    seat
}

#[test]
fn a_cut_holds_a_repeating_key_back_after_a_turn_or_a_new_piece() {
    let column = |seat: &Seat| well(seat.run()).falling.piece.x;
    for (cut, at_once) in [(0, true), (100, false)] {
        for button in [DROP, HOLD, TURN] {
            let mut seat = seat_with(&[("repeat-rate", 0), ("repeat-cut", cut)]);
            seat.input(Input::Press(LEFT));
            assert_eq!(column(seat.wait(300)), 1);
            let (before, wall) = if button == TURN { (1, 0) } else { (4, 1) };
            assert_eq!(column(seat.press(button).wait(60)), if at_once { wall } else { before });
            assert_eq!(column(seat.wait(80)), wall, "the delay stays charged");
        }
    }
}

#[test]
fn the_guard_ignores_a_bounce_and_not_the_next_drop() {
    for (guard, step_mode, pieces) in [(0, 0, 3), (80, 0, 2), (80, 1, 3)] {
        let mut seat = seat_with(&[("drop-guard", guard), ("step-mode", step_mode)]);
        seat.press(DROP).wait(40).press(DROP).wait(60).press(DROP);
        assert_eq!(seat.run().game().turns(), pieces);
    }
}

#[test]
fn the_half_turns_default_keys_give_way_to_a_players_own() {
    let blocks = game("blocks").unwrap();
    for (stored, keys, owner) in [
        ("", "KeyV KeyE", HALF),
        (r#""blocks.hold":"KeyV","#, "KeyE", HOLD),
        (r#""blocks.hold":"KeyV","blocks.cw":"KeyE","#, "", HOLD),
    ] {
        let store = &mut Browser::default().tab().store;
        store.set("settings", &format!(r#"{{{stored}"version":1}}"#));
        let mut settings = Settings::load(store);
        let half = Control::all(blocks, false).into_iter().find(|it| it.name() == "half").unwrap();
        let button_of =
            |settings: &Settings, code| settings.control_of(blocks, false, code)?.number();
        assert_eq!(settings.keys_of(half), keys);
        assert_eq!(button_of(&settings, "KeyV"), Some(owner));
        settings.give_key(store, half, "KeyA");
        assert_eq!(
            ["KeyA", "ArrowLeft"].map(|it| button_of(&settings, it)),
            [Some(HALF), Some(LEFT)]
        );
    }
}

#[test]
fn one_colour_changes_the_palette_on_show_and_the_default_comes_back() {
    let store = &mut Browser::default().tab().store;
    let mut settings = Settings::load(store);
    assert_eq!(settings.skin(), Skin::default());
    settings.set(store, "palette", 1);
    settings.set_colour(store, "colour-T", 0xffffff);
    let mut own = FAMILIAR_PALETTE;
    own[Shape::T as usize] = 0xffffff;
    assert_eq!(Settings::load(store).skin().palette, own);
    settings.set(store, "palette", 0);
    settings.set(store, "ghost", 0);
    assert_eq!(settings.skin(), Skin { look: 0, ghost: false, grid: true, palette: OUR_PALETTE });
}

#[test]
fn only_a_colour_that_would_be_lost_is_lightened() {
    assert_eq!([0x000000, 0x0000ff].map(readable), [0x646464, 0x5151ff]);
    assert_eq!(OUR_PALETTE.map(readable), OUR_PALETTE);
    assert_eq!(FAMILIAR_PALETTE.map(readable), FAMILIAR_PALETTE);
}
