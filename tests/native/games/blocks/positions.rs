//! Positions as people paste them.

use crate::{
    games::blocks::*,
    support::{runs::*, seat::Seat},
};
use fivefold::{
    engine::game::{rules::Rules, setup::MAX_BOARD_CHARS},
    games::{
        blocks::{piece::Shape, position::Position},
        part::Extent,
    },
    links::route::{Place, resume_link},
};
use proptest::prelude::*;

/// Two rows with a slot, a held Z, and then O, J and T.
const ROWS: &str = "LLLL..XXXX/XXXX..XXX.:OJT:Z";

fn code() -> String {
    Position::read(ROWS).unwrap().fumen()
}

/// The board of a link, or its complaint.
fn board(link: &str) -> String {
    match Place::parse(link) {
        Ok(Place::Game(link)) => link.board,
        Ok(_) => panic!("{link} is no game"),
        Err(phrase) => [vec![phrase.key], phrase.values].concat().join(" "),
    }
}

#[test]
fn a_code_is_read_however_it_is_pasted() {
    let code = code();
    let data = code.strip_prefix("v115@").unwrap();
    let parted = |mark: &str| format!("v115@{}{mark}{}", &data[..9], &data[9..]);
    for pasted in [
        code.clone(),
        parted("?"),
        parted("%3F"),
        parted("%0A%3E%20"),
        code.replace('@', "%40"),
        code.replace('@', "%2540"),
        format!("m115@{data}"),
        format!("D115@{data}"),
        format!("https://fumen.zui.jp/?{}", parted("?")),
        format!("https%3A%2F%2Fexample.org%2Ffumen%2F%23%3Fd%3D{code}"),
        format!("{code})."),
        format!("{code} try this"),
        format!("{code}?utm_source=chat"),
        format!("{code}&amp;seed=4"),
    ] {
        assert_eq!(board(&format!("#/blocks?board={pasted}")), ROWS, "{pasted}");
    }
}

#[test]
fn no_digit_of_a_code_is_lost_to_tidying() {
    // A first run of 63 or 64 cells begins with `+` or `/`.
    for (row, digit) in [("...X......", '+'), ("....X.....", '/')] {
        let rows = format!("{row}{}", "/..........".repeat(16));
        let code = Position::read(&rows).unwrap().fumen();
        assert!(code.contains(digit), "{code}");
        for pasted in [code.clone(), code.replace('+', "%2B"), code.replace('+', "%20")] {
            assert_eq!(board(&format!("#/blocks?board={pasted}")), rows, "{pasted}");
        }
    }
}

#[test]
fn rows_are_read_however_they_are_pasted() {
    let rows = "X........./XXXXXXXX..";
    for pasted in ["#", "#.", "#).", "#/", "# looks fun", "#?utm_source=a", "#&mode=practice"] {
        assert_eq!(
            board(&format!("#/Blocks?Board={}", pasted.replace('#', rows))),
            rows,
            "{pasted}"
        );
    }
    for typed in [
        "x_________/xxxxxxxx__",
        "X.........\r\nXXXXXXXX..\r\n",
        "........../X........./XXXXXXXX..",
    ] {
        assert_eq!(Position::read(typed).unwrap().text(), rows);
    }
}

#[test]
fn a_bad_position_is_explained() {
    let (code, full) = (code(), "XXXXXXXXX./XXXXXXXXXX");
    for (pasted, complaint) in [
        ("", "error.board.empty"),
        ("XXXXXXXXX./XXX", "error.board.width 2 3"),
        ("XXXXXXXX<b", "error.board.cell “<”"),
        (&["X........."; 21].join("/"), "error.board.high 21 20"),
        (full, "error.board.full 1"),
        ("o.o.o.o...", "error.board.piece"),
        ("X.........:TQ", "error.board.shape “Q”"),
        (&format!("X.........:{}", "T".repeat(251)), "error.board.queue 250"),
        (&code[..code.len() - 1], "error.fumen.cut"),
        ("v115@", "error.fumen.cut"),
        ("v115@!!!!", "error.fumen.damaged"),
        ("v115@AAAAAAAA", "error.fumen.damaged"),
        ("v115@bhvhAgH", "error.fumen.damaged"),
        ("v115@vhCRQJTpBSyB&page=4", "error.fumen.page 3"),
        ("v115@vhARAA", "error.fumen.damaged"),
        ("v110@7eAA4G", "error.fumen.version 110"),
        ("https://example.org/short", "error.fumen.missing"),
        (&format!("{code}{}", "A".repeat(20_000)), "error.board.long 20000"),
    ] {
        assert_eq!(board(&format!("#/blocks?board={pasted}")), complaint);
    }
}

#[test]
fn a_link_opens_practice_with_its_queue_and_hold_and_then_the_bags() {
    let mut seat = Seat::at(&format!("blocks?board={}", code()));
    assert_eq!(seat.table.setup().mode.id, "practice");
    let game = well(seat.run());
    assert_eq!((game.falling.piece.shape, game.held), (Shape::O, Some(Shape::Z)));
    assert_eq!((&game.queue[..2], game.queue.len()), (&[Shape::J, Shape::T][..], 5));
    let (id, link) = (seat.press(DROP).id(), resume_link(seat.table.setup()));
    assert_eq!(well(seat.run()).lines, 1);
    assert_eq!(seat.go("snake").go(&link).id(), id);
    assert_eq!(
        seat.go(&format!("blocks?mode=sprint&board={ROWS}")).table.setup().mode.id,
        "sprint"
    );
}

#[test]
fn the_longest_queue_fits_a_setup_and_is_played_in_order_across_saves() {
    let letters: String = "IOTSZJLLT".chars().cycle().take(250).collect();
    let text = format!("{}:{letters}:T", ["XXX.XXXXXX"; 20].join("/"));
    assert!(Position::read(&text).unwrap().text().len() <= MAX_BOARD_CHARS);
    let mut run =
        Run::new(with_board("blocks", "practice", &format!("..........:{letters}"))).unwrap();
    for letter in letters.chars().take(9) {
        assert_eq!(well(&run).falling.piece.shape.letter(), letter.to_string());
        run.act(fivefold::games::blocks::action::HARD_DROP);
        run = reloaded(&mut run);
    }
}

#[test]
fn a_stack_that_sticks_out_of_the_well_is_copied_without_its_top() {
    let mut seat = Seat::at("blocks?mode=practice&seed=1");
    (0..20).for_each(|_| _ = seat.press(DROP));
    let game = well(seat.run());
    assert!(game.well.height() > 20);
    let board = board(&format!("#/blocks?board={}", Position::of(game).fumen()));
    assert_eq!(board.split('/').count(), 20);
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn any_position_comes_back_from_its_rows_and_from_its_code(seed: u64, steps in 0..400usize) {
        let run = random_run(&setup("blocks", "dig").seeded(seed), steps);
        let game = well(&run);
        if !game.ended() && game.well.height() <= 20 {
            let opened = |text: &str| {
                let board = board(&format!("#/blocks?board={text}"));
                start::<Blocks>(&with_board("blocks", "practice", &board))
            };
            let (by_rows, by_code) = (opened(&game.position()), opened(&Position::of(game).fumen()));
            prop_assert_eq!(by_rows.well, game.well);
            prop_assert!(!game.position().contains('o') || by_rows.position() == game.position());
            let state = |it: &Blocks| (it.colours, it.falling.piece.shape, it.queue.clone(), it.held);
            prop_assert_eq!(state(&by_code), state(game));
        }
    }

    #[test]
    fn a_mangled_position_is_refused_or_can_be_played(at in 0..60usize, junk in "[A-Za-z0-9+/?@:.o é]{0,3}") {
        for mut text in [code(), format!(".oooo...../{ROWS}")] {
            let at = at.min(text.len() - 1);
            text.replace_range(at..=at, &junk);
            if let Ok(position) = Position::read(&text) {
                prop_assert_eq!(Position::read(&position.text()), Ok(position.clone()));
                random_run(&with_board("blocks", "practice", &position.text()), 100);
            }
        }
    }
}

#[test]
fn codes_open_as_they_are_really_posted() {
    let rows = |code: &str| board(&format!("#/blocks?board={code}"));
    let with_full_row = Position::read("v115@HhhlFeh0N8AeE8JeAgH").unwrap();
    assert!(
        with_full_row.colours.iter().all(|row| row.contains(&0))
            && with_full_row.colours[0] != [0; 10]
    );
    let remarked =
        Position::read("v115@bhC8DeC8JeAgWkAFLDmClcJSAVDEHBEooRBUoAVBJX?88AwDCUASIyQEFGNXE")
            .unwrap();
    assert!(
        remarked.text().starts_with("XXX....XXX:") && !remarked.queue.is_empty(),
        "{}",
        remarked.text()
    );
    assert_eq!(rows("v115@A8uhAgH"), "..........", "what is above the well is left off");
}

#[test]
fn each_page_shows_its_piece_on_what_the_pages_before_have_left() {
    let page = |number| Position::read_page("v115@vhCRQJTpBSyB and so on", number).unwrap();
    let pages = [1, 2, 3].map(page);
    assert!(pages.iter().all(|page| page.1.pages == 3));
    assert_eq!(pages[0].0.text(), "...oooo...:OL");
    for (number, (position, _)) in pages.iter().enumerate() {
        let filled = position.colours.as_flattened().iter().filter(|&&it| it > 0).count();
        assert_eq!(
            (filled, position.queue.len(), position.falling.is_some()),
            (4 * number, 2 - number, true)
        );
    }
    let Ok(Place::Game(link)) = Place::parse("blocks?board=v115@vhCRQJTpBSyB") else { panic!() };
    let last = link.pages.unwrap().route(Seat::at("blocks?mode=practice").table.setup(), 3);
    assert_eq!(board(&last), pages[2].0.text());
}

#[test]
fn a_code_that_is_cut_in_a_later_page_opens_and_is_known_not_to_be_whole() {
    for (code, pages, is_whole) in [
        ("RQJTpBSy", 2, false),
        ("RQJT", 1, false),
        ("RQJTpBSyB", 3, true),
        ("RQJTpBSyB/", 3, true),
        ("RQJTpBSyB and so on", 3, true),
        ("RQJTpBSyB?utm_source=chat", 3, true),
    ] {
        let extent = Position::read_page(&format!("v115@vhC{code}"), 1).unwrap().1;
        assert_eq!(extent, Extent { pages, is_whole }, "{code}");
    }
}
