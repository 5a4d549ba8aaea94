use fivefold::{
    engine::{date::Date, encoding::envelope::checksum},
    games::{SPECS, spec},
};
use std::collections::HashSet;

#[test]
fn dates_count_days_from_1970() {
    for (text, days) in [
        ("1970-01-01", 0),
        ("2000-02-29", 11_016),
        ("2024-12-31", 20_088),
        ("2100-03-01", 47_541),
        ("9999-12-31", Date::LAST.0),
    ] {
        assert_eq!((Date::parse(text), Date(days).text().as_str()), (Some(Date(days)), text));
    }
    assert!((19_000..22_000).all(|days| Date::parse(&Date(days).text()) == Some(Date(days))));
}

#[test]
fn only_real_dates_in_the_one_form_are_read() {
    let impossible = "2025-02-29 2100-02-29 2025-04-31 2025-13-01 2025-00-10 2025-01-00 9999-12-32";
    let malformed = "1969-12-31 2025-1-1 2025/01/01 2025-01-01x +025-01-01 2025-+1-01 2025-01-0一 ";
    for text in impossible.split(' ').chain(malformed.split(' ')) {
        assert_eq!(Date::parse(text), None, "{text}");
    }
}

#[test]
fn dailies_are_pinned() {
    let date = Date::parse("2027-01-01").unwrap();
    let pinned: [(_, _, &[u8], _, _); 5] = [
        ("2048", "3x3", &[], 0x2d3e_5cb2_0000_5153, 0x935e_d81a),
        ("blocks", "ultra", &[], 0x3f8b_f35c_0000_5153, 0x25c1_a563),
        ("gems", "moves", &[8], 0x8737_9439_0000_5153, 0x2c62_d5f5),
        ("windows", "medium", &[], 0x1ae0_ac80_0000_5153, 0xf3e0_c3f1),
        ("snake", "rush", &[16, 150], 0xa25c_cbe5_0000_5153, 0xdb77_5c9c),
    ];
    for (game, mode, options, seed, board_sum) in pinned {
        let setup = date.challenge(spec(game).unwrap()).unwrap();
        let board = setup.start().unwrap().position();
        let stated = &setup.options[..setup.stated_options()];
        assert_eq!((setup.mode.id, stated, setup.seed), (mode, options, seed));
        assert_eq!(checksum(0, board.as_bytes()), board_sum, "{board}");
    }
}

#[test]
fn no_two_dailies_share_a_seed() {
    let days = (20_000..24_000).map(Date);
    let seeds =
        days.flat_map(|day| SPECS.iter().map(move |spec| day.challenge(spec).unwrap().seed));
    assert_eq!(seeds.collect::<HashSet<_>>().len(), 4000 * SPECS.len());
}

#[test]
fn from_2027_the_mode_follows_the_weekday() {
    let date = |text| Date::parse(text).unwrap();
    assert_eq!(date("2027-01-04").weekday(), 0);
    for spec in fivefold::games::SPECS {
        let week =
            |from: Date| (0..7).map(move |n| Date(from.0 + n).challenge(spec).unwrap().mode.id);
        assert!(week(date("2026-12-25")).all(|mode| mode == spec.daily_mode));
        assert!(week(date("2027-01-04")).eq(spec.daily_rotation));
        assert!(week(date("2027-01-01")).any(|mode| mode != spec.daily_mode));
    }
}

#[test]
fn a_month_runs_from_its_first_day_to_its_last() {
    for (day, first, days) in [("2024-02-29", "2024-02-01", 29), ("2026-12-01", "2026-12-01", 31)] {
        let month = Date::parse(day).unwrap().month();
        assert_eq!((Date(month.start).text().as_str(), month.len()), (first, days));
    }
}
