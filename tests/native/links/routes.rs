//! Addresses, as they are typed and as chat apps pass them on.

use crate::support::runs::{code_of, every_mode, random_run, setup, with_board};
use fivefold::{
    engine::{encoding::envelope::MAX_CODE_CHARS, game::setup::Setup},
    links::{
        challenge::{Intent, Recording},
        route::{self, Place},
    },
};

/// What an address means, or the complaint about it.
fn meaning(hash: &str) -> String {
    match Place::parse(hash) {
        Ok(Place::Hub) => "hub".into(),
        Ok(Place::Stats) => "stats".into(),
        Ok(Place::Settings) => "settings".into(),
        Ok(Place::Daily(date)) => format!("daily {:?}", date.map(|date| date.text())),
        Ok(Place::Door(door, game)) => format!("{door:?} of {}", game.spec.id),
        Ok(Place::Make(game)) => format!("maker of {}", game.spec.id),
        Ok(Place::Level(setup) | Place::PlayLevel(setup)) => format!("level of {}", setup.spec.id),
        Ok(Place::Puzzles) => "puzzles".into(),
        Ok(Place::Progress(code)) => format!("progress {code}"),
        Ok(Place::Shelf) => "shelf".into(),
        Ok(Place::Saved(id)) => format!("saved {id}"),
        Ok(Place::Recording(it)) if it.intent == Intent::Race => format!("race {}", it.code),
        Ok(Place::Recording(it)) => format!("replay {}", it.code),
        Ok(Place::Game(link)) => {
            let spec = link.game.spec;
            let setup = link.apply(Setup::new(spec, link.mode.unwrap_or(&spec.modes[0])));
            format!("{} {}", route::resume_link(&setup), setup.seed)
        }
        Err(phrase) => [vec![phrase.key], phrase.values].concat().join(" "),
    }
}

#[test]
fn routes_mean_what_they_say() {
    for (hash, expected) in [
        ("", "hub"),
        ("#", "hub"),
        ("#/", "hub"),
        ("#/stats/", "stats"),
        ("#settings", "settings"),
        ("#/games", "shelf"),
        ("#/map/gems", "Map of gems"),
        ("#/Versus/Snake/", "Versus of snake"),
        ("#/looks/2048", "Looks of 2048"),
        ("#/map/2048", "error.route “map/2048”"),
        ("#/learn/chess", "error.route “learn/chess”"),
        ("#/games/17", "saved 17"),
        ("#/daily", "daily None"),
        ("#/daily?date=2024-02-29", "daily Some(\"2024-02-29\")"),
        ("#/race/abc", "race abc"),
        ("#/progress/ab.c", "progress abc"),
        ("#/2048", "2048?mode=standard 0"),
        ("#/gems?seed=42&size=8x8&mode=zen", "gems?mode=zen&size=8x8 42"),
        ("#/2048?seed=18446744073709551615", "2048?mode=standard 18446744073709551615"),
        ("#/windows?level=7&seed=9", "windows?mode=levels&level=7 0"),
        ("#/windows?board=ox%2Fxo", "windows?mode=classic&seed=0&board=ox/xo 0"),
    ] {
        assert_eq!(meaning(hash), expected, "{hash}");
    }
}

#[test]
fn a_bad_address_is_quoted_with_its_cause() {
    for (hash, expected) in [
        ("#/chess", "error.route “chess”"),
        ("#/2048/more", "error.route “2048/more”"),
        (
            "#/gems?mode=@title",
            "error.mode “@title” moves, timed, zen, classic, levels, duel, lessons",
        ),
        ("#/2048?seed=-1", "error.seed “-1”"),
        ("#/2048?seed=+1", "error.seed “+1”"),
        ("#/2048?seed=1.5", "error.seed “1.5”"),
        ("#/2048?seed=18446744073709551616", "error.seed “18446744073709551616”"),
        ("#/2048?size=4", "error.option “size”"),
        ("#/blocks?mode=sprint&level=2", "error.option “level”"),
        ("#/snake?size=11", "error.value “11” size 10, 16, 24"),
        ("#/windows?level=61", "error.value “61” level 1, …, 60"),
        ("#/gems?rival=9", "error.value “9” rival 1, 2, 3, 4, 5, 6, 7, 8, friend, link"),
        ("#/daily?date=2025-02-29", "error.date “2025-02-29”"),
        ("#/snake?date=tomorrow", "error.date “tomorrow”"),
        ("#/snake?date=2025-01-01&seed=1", "error.daily.mixed"),
        ("#/2048?board=", "error.board.empty"),
    ] {
        assert_eq!(meaning(hash), expected, "{hash}");
    }
    assert_eq!(meaning(&"é".repeat(500)), format!("error.route “{}…”", "é".repeat(40)));
    assert_eq!(meaning(&"A".repeat(3 * MAX_CODE_CHARS + 1)), "error.code.long");
}

#[test]
fn a_mangled_link_means_the_same() {
    let encoded = |text: &str| text.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
    let replay = format!("#/replay/{}", code_of(&random_run(&setup("2048", "standard"), 50)));
    for link in [&replay, "#/gems?mode=zen&size=8x8&seed=42", "#/daily?date=2025-01-01"] {
        let endings = [".", ")", ").", "],", ">", "\"", "/", "?", "%20", "。", "%EF%BC%89"];
        let mut forms = endings.map(|ending| format!("{link}{ending}")).to_vec();
        forms.extend([encoded(link), encoded(link).to_lowercase(), encoded(&encoded(link))]);
        for form in forms {
            assert_eq!(meaning(&form), meaning(link), "{form}");
        }
    }
    for ending in ["!", "*", "”", "》", "?utm_source=chat"] {
        assert_eq!(meaning(&format!("{replay}{ending}")), meaning(&replay));
    }
    let wrapped = format!("{}%0D%0A%20{}", &replay[..30], &replay[30..]);
    assert_eq!(meaning(&wrapped), meaning(&replay));
    assert_eq!(meaning("#/gems?mode=zen&amp;seed=4"), meaning("#/gems?mode=zen&seed=4"));
}

#[test]
fn the_links_that_the_site_writes_lead_back() {
    for setup in (0..5).flat_map(every_mode) {
        assert!(route::mode_of(&route::mode_link(&setup)).unwrap().same_rules(&setup));
    }
    // The last cell is a cross, whose `!` is no punctuation.
    let link = route::resume_link(&with_board("gems", "zen", "ab/cD!").seeded(5));
    assert_eq!(meaning(&link), format!("{link} 5"));
}

#[test]
fn a_link_as_people_type_it_means_the_same() {
    for (typed, clean) in [
        ("#/Snake", "#/snake"),
        ("#/snake!", "#/snake"),
        ("#!/snake/?size=10", "#/snake?size=10"),
        ("#/STATS", "#/stats"),
        ("#_=_", "#/"),
        ("#/snake#_=_", "#/snake"),
        ("#/gems?mode=Zen", "#/gems?mode=zen"),
        ("#/gems?SIZE=8X8", "#/gems?size=8x8"),
        ("#/gems?size=16%C3%978", "#/gems?size=16x8"),
        ("#/gems&mode=zen", "#/gems?mode=zen"),
        ("#/2048?&seed=42&", "#/2048?seed=42"),
        ("#/Daily?Date=2025-01-01", "#/daily?date=2025-01-01"),
    ] {
        assert_eq!(meaning(typed), meaning(clean), "{typed}");
        assert!(!meaning(clean).starts_with("error."));
    }
}

#[test]
fn trackers_and_words_after_any_link_are_ignored() {
    let code = code_of(&random_run(&setup("2048", "standard"), 50));
    let (replay, race) = (format!("#/replay/{code}"), format!("#/race/{code}"));
    let links = [
        "#/snake",
        "#/stats",
        "#/games/17",
        "#/2048?seed=42",
        "#/gems?size=8x8",
        "#/daily?date=2025-01-01",
        "#/windows?board=oox/oxx",
        "#/2048?board=2,2,0/0,0,0/0,0,4",
        &replay,
        &race,
    ];
    let trackers =
        ["&utm_source=a", "?utm_source=a&utm_medium=b", "&fbclid=IwAR_x-1", "&si=a&s=20&link=b"];
    let words =
        ["%20try%20this", ",%20it%20is%20fun!", ").%20Well?", "%0ASent%20from%20my%20phone"];
    for link in links {
        for ending in trackers.into_iter().chain(words).chain(["?from=singlemessage&scene=1"]) {
            assert_eq!(meaning(&format!("{link}{ending}")), meaning(link), "{link}{ending}");
        }
    }
}

#[test]
fn a_slip_in_a_parameter_of_ours_is_explained() {
    for (hash, expected) in [
        ("#/2048?sede=1", "error.parameter “sede” seed"),
        ("#/gems?mod=zen", "error.parameter “mod” mode"),
        ("#/gems?utm_source=a&sizes=8x8", "error.parameter “sizes” size"),
        ("#/windows?borad=ox/xo", "error.parameter “borad” board"),
        ("#/daily?dat=2025-01-01", "error.parameter “dat” date"),
        ("#/2048?seed=1%20000", "error.seed “1 000”"),
    ] {
        assert_eq!(meaning(hash), expected);
    }
}

#[test]
fn a_long_code_is_broken_up_and_survives_being_wrapped_and_quoted() {
    for setup in (0..8).flat_map(every_mode) {
        let code = code_of(&random_run(&setup, 2000));
        let route = Recording { code: code.clone(), ..Recording::default() }.route();
        assert!(route.split(['/', '.']).all(|run| run.len() <= 200));
        let lines: Vec<&str> =
            route.as_bytes().chunks(72).map(|it| str::from_utf8(it).unwrap()).collect();
        for joint in ["", "%0A%3E%20", "\r\n> > "] {
            let mailed = format!("{} - Sent from my phone", lines.join(joint));
            assert_eq!(meaning(&mailed), format!("replay {code}"));
        }
    }
}
