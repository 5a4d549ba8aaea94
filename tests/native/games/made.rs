//! Made levels: drafts, their faults, their checks, and what any text does to the rules.

use crate::support::{duels::service, runs::*};
use fivefold::engine::game::level::LevelFault;
use fivefold::{
    engine::{
        coaching::advice::{Answer, Assay, Question},
        game::{made::Made, mode::Kind, rng::Rng, setup::Setup},
        log::run::Run,
    },
    games::{SPECS, draft::Draft, spec},
    stage::words::entries,
};

fn draft(game: &str, text: &str) -> Draft {
    Draft::of_text(spec(game).unwrap(), text.replace('/', "\n"))
}

/// A garden of six by six, with these rows at the top.
fn garden(rows: &str) -> Draft {
    let rows: Vec<_> =
        rows.split('/').chain([""; 6]).take(6).map(|row| format!("{row:.<6}")).collect();
    draft("snake", &format!("par 9/{}", rows.join("/")))
}

fn checked(draft: &Draft) -> Assay {
    let (question, mut reports) = (Question::decode(&draft.question().encode()).unwrap(), 0);
    let answer =
        service().answer(&question, &mut |it| reports += u32::from(it.progress().is_some()));
    let Some(Answer::Assay(assay)) = Answer::decode(&answer.encode()) else { panic!("no answer") };
    assert!(assay.is_impossible || reports > 0);
    assay
}

#[test]
fn every_kit_has_a_blank_and_a_sample_that_start_and_words_for_all_of_it() {
    let words = entries(include_file!("www/words/workshop.en.txt"));
    let word =
        |key: String| words.iter().find(|it| it.0 == key).unwrap_or_else(|| panic!("{key}")).1;
    for spec in SPECS {
        let blank = Draft::blank(spec);
        assert_eq!(blank.fault(), None, "{}", spec.id);
        let samples =
            Vec::from_iter(blank.kit.samples.iter().map(|&it| Draft::of_text(spec, it.into())));
        samples.iter().for_each(|sample| assert_eq!(sample.fault(), None, "{}", spec.id));
        // In Broken Windows, `+` is a press and no cell.
        for &brush in blank.kit.brushes.iter().filter(|&&it| (spec.id, it) != ("windows", b'+')) {
            assert!(
                samples.iter().any(|it| it.sketch().has(&[brush])),
                "{} {}",
                spec.id,
                char::from(brush)
            );
        }
        assert_eq!(
            word(format!("brushes.{}", spec.id)).split(';').count(),
            blank.kit.brushes.len()
        );
        blank.kit.settings.iter().for_each(|setting| _ = word(format!("make.{}", setting.name)));
    }
}

#[test]
fn every_level_can_be_begun_from_and_a_gardens_text_comes_out_as_it_went_in() {
    for spec in SPECS {
        for level in spec
            .mode_of_kind(Kind::Level)
            .into_iter()
            .flat_map(|it| Setup::new(spec, it).levels_on())
        {
            let (text, place) = (level.level_text().unwrap(), name(&level));
            let draft = Draft::of_text(spec, text.clone());
            let picture = |text: &str| text.split_once('\n').unwrap().1.to_string();
            assert_eq!(
                (draft.fault(), picture(&draft.made().text)),
                (None, picture(&text)),
                "{place}"
            );
            assert!(spec.id != "snake" || draft.made().text == text, "{place}");
            // As an owner would paste it into the level file.
            assert!(
                spec.id == "windows"
                    || Setup { layout: draft.made().text, ..level }.start().is_ok(),
                "{place}"
            );
        }
    }
}

#[test]
fn a_position_on_the_table_becomes_a_level_that_starts_there() {
    for (game, mode) in
        [("2048", "5x5"), ("blocks", "sprint"), ("windows", "medium"), ("snake", "levels")]
    {
        let run = random_run(&setup(game, mode).seeded(3), if game == "blocks" { 300 } else { 3 });
        let stack =
            |position: String| if game == "blocks" { position.replace('o', ".") } else { position };
        let made = Run::new(Draft::of_game(&run).setup()).unwrap();
        assert_eq!(stack(made.game().position()), stack(run.game().position()), "{game}");
    }
    let level = with_option(setup("gems", "levels"), "level", "90");
    let from_table = Draft::of_game(&Run::new(level.clone()).unwrap());
    assert_eq!(from_table.made(), Draft::of_text(level.spec, level.level_text().unwrap()).made());
}

#[test]
fn a_level_that_cannot_start_says_why_and_points_at_the_cell() {
    let gems = |goal: &str, rows: &str| {
        draft("gems", &format!("kinds=abcde swaps=9 stars=1,2 {goal}/{rows}"))
    };
    let words = include_file!("www/words/workshop.en.txt");
    for (draft, name, cell) in [
        (draft("2048", "tile 8 in 9/0,0,0/0,0,0/0,0,0"), "tiles", None),
        (draft("2048", "tile 8 in 9/0,0,0/0,8,0/0,0,0"), "tile", Some(4)),
        (draft("blocks", "lines 1 in 9/XXXXXXXXXX"), "row", Some(190)),
        (draft("blocks", "clear 1 in 9/IIII......"), "grey", None),
        (draft("windows", "xx/xL"), "windows", None),
        (gems("tip=x", "..../..../...."), "goal", None),
        (gems("a=1 a=2", "..../..../...."), "twice", None),
        (gems("g=1", "..../..../...."), "kind", None),
        (gems("frost", "..../..../...."), "absent", None),
        (gems("relics", "..../.R../._.."), "relic", Some(5)),
        (gems("a=1", "._./_._/._."), "deal", None),
        (garden("*"), "head", None),
        (garden("oH*/...H"), "single", Some(9)),
        (garden("oH*.o"), "body", Some(4)),
        (garden("oH"), "fruit", None),
        (garden("oH/******/******/*"), "things", Some(18)),
        (garden("oH*P"), "portal", Some(3)),
        (garden("oH*A"), "gate", Some(3)),
        (garden("oH13"), "plum", Some(3)),
    ] {
        assert_eq!(draft.fault(), Some(LevelFault { name, cell }));
        assert!(words.contains(&format!("\nfault.{name}=")));
    }
}

#[test]
fn whatever_is_painted_names_its_fault_or_plays() {
    for (spec, seed) in SPECS.iter().flat_map(|spec| (0..300).map(move |seed| (spec, seed))) {
        let (mut draft, mut rng) = (Draft::blank(spec), Rng::new(seed));
        if rng.percent(30) {
            draft.resize(rng.below(20), rng.below(24));
        }
        for _ in 0..1 << rng.below(8) {
            draft.paint(rng.below(draft.sketch().cells.len()), rng.below(draft.kit.brushes.len()));
        }
        for _ in 0..rng.below(4) {
            let value = ["0", "3", "99", "1000", "-1", "clear", "perfect", "frost", "tsz", "é"]
                [rng.below(10)];
            draft.set(rng.below(10), value);
        }
        let text = draft.made().text;
        assert_eq!(Draft::of(spec, draft.made()).made().text, text, "a draft is kept as it is");
        match draft.fault() {
            None => _ = reloaded(&mut random_run(&draft.setup(), 60)),
            Some(fault) => assert!(
                fault != LevelFault::UNREADABLE && (fault.name != "deal" || spec.id == "gems"),
                "{text}"
            ),
        }
    }
}

#[test]
fn a_damaged_level_is_refused_or_plays_and_always_makes_a_draft() {
    let letters: Vec<char> = "\n\n ,,:=0019.-XoHR*_é<".chars().collect();
    let (mut refused, mut played) = (0, 0);
    for (spec, seed) in SPECS.iter().flat_map(|spec| (0..400).map(move |seed| (spec, seed))) {
        let (mut rng, kit) = (Rng::new(seed), Draft::blank(spec).kit);
        let mut text: Vec<char> = [kit.blank, kit.samples[0]][rng.below(2)].chars().collect();
        for _ in 0..=rng.below(3) {
            let (at, letter) = (rng.below(text.len().max(1)), letters[rng.below(letters.len())]);
            let end = (at + [0, 1, 1, 9, 999][rng.below(5)]).min(text.len());
            text.splice(at..end, vec![letter; [0, 1, 1, 12][rng.below(4)]]);
        }
        let made = Made { text: String::from_iter(text), ..Made::default() };
        Draft::of(spec, made.clone()).fault();
        match made.setup(spec).start() {
            Ok(_) => played += usize::from(random_run(&made.setup(spec), 60).game().turns() < 999),
            Err(problem) => refused += usize::from(problem.key.starts_with("error.")),
        }
    }
    assert!(refused > 500 && played > 100 && refused + played == 2000, "{refused} {played}");
    let long = Made { text: "o".repeat(2000), ..Made::default() };
    assert_eq!(refusal(&long.setup(SPECS[0])), "error.board.long 1024");
}

#[test]
fn a_check_wins_each_blank_level_and_proposes_limits_that_hold() {
    for spec in SPECS {
        let blank = Draft::blank(spec);
        let assay = checked(&blank);
        let [limit, two, three] = assay.limits.unwrap();
        assert!(assay.wins > 0 && limit > two && two > three, "{}: {assay:?}", spec.id);
        let again = checked(&blank.with_limits([limit, two, three]));
        assert!(4 * again.wins >= 3 * again.games, "{}: {again:?}", spec.id);
    }
    assert_eq!(checked(&garden("oH..*")).limits.unwrap()[2], 3);
}

#[test]
fn a_check_tells_what_is_proved_impossible_from_what_it_could_not_win() {
    for hopeless in [
        draft("windows", "ox/LL"),
        garden("oH.X*X/...XXX"),
        draft("2048", "tile 64 in 9/2,4,2/4,2,4/2,4,2"),
    ] {
        assert!(checked(&hopeless).is_impossible, "{:?}", hopeless.made());
    }
    assert!(draft("2048", "tile 64 in 9/2,0,0/0,0,0/0,0,0").is_impossible());
    assert!(draft("blocks", "lines 2 in 3/XXXXX.....").is_impossible());
    assert!(draft("blocks", "perfect 1 in 99/XXXXX.....").is_impossible());
    assert!(!draft("blocks", "lines 1 in 1 I/XXXXXX....").is_impossible());

    let unlikely = draft(
        "gems",
        "kinds=abcdefg swaps=2 stars=1,1 a=60/......./......./......./......./.......",
    );
    let assay = checked(&unlikely);
    assert_eq!((assay.is_impossible, unlikely.is_impossible(), assay.wins), (false, false, 0));
    assert!(assay.limits.unwrap()[0] > 20);
}

#[test]
fn a_house_that_is_only_flipped_can_be_won() {
    let mut house = Draft::blank(spec("windows").unwrap());
    for cell in [0, 7, 8, 24, 13] {
        house.paint(cell, 1);
        assert!(!house.setup().start().unwrap().ended());
    }
    assert_eq!(checked(&house).limits.unwrap()[2], 6);
}
