//! Making a level, sending it, and playing one that was sent.

use crate::support::{browser::Browser, seat::*};
use fivefold::{
    engine::{coaching::advice::Assay, game::made::Made},
    games::{SPECS, draft::Draft, spec},
    links::{
        challenge::Intent,
        route::{Place, level_link, resume_link},
    },
    profile::workshop,
    table::{NextGame, ResultAction},
    ui::{
        maker::{Check, Maker},
        names,
    },
};

/// One press in the middle wins it.
fn house(name: &str) -> Made {
    Made { name: name.into(), maker: "Ada".into(), text: "xox\nooo\nxox".into() }
}

fn link_to(made: &Made) -> String {
    resume_link(&made.setup(spec("windows").unwrap()))
}

fn kept(seat: &mut Seat) -> Vec<(String, u64, u8)> {
    let all = workshop::all(&mut seat.tab.store, spec("windows").unwrap());
    all.into_iter().map(|it| (it.made().name, it.best, it.stars)).collect()
}

#[test]
fn a_link_carries_any_name_and_survives_a_chat_and_names_what_is_wrong_with_it() {
    let setup = house("<b>&x=1?#/ 名").setup(spec("windows").unwrap());
    let link = level_link(&setup);
    for typed in [link.clone(), format!("{link})."), format!("{link}?utm_source=x")] {
        assert!(matches!(Place::parse(&typed), Ok(Place::Level(it)) if it.same_deal(&setup)));
    }
    assert_eq!(names::mode_name(&setup), "<b>&x=1?#/ 名");
    let complaint = |link: &str| Place::parse(link).err().unwrap().key;
    assert_eq!(complaint(&link[..link.len() - 5]), "error.level.cut");
    assert_eq!(complaint(&link.replacen('A', "B", 3)), "error.level.damaged");
    assert_eq!(complaint("make/chess"), "error.route");
}

#[test]
fn a_win_keeps_its_best_touches_no_record_and_goes_back_as_a_challenge() {
    let mut seat = Seat::at(&link_to(&house("Plus")));
    seat.tap(4);
    seat.wait(2000);
    assert_eq!(
        (seat.hud().report.unwrap().stars, seat.onward()),
        (Some(3), ResultAction::SendResult)
    );
    assert_eq!(
        (kept(&mut seat), seat.browser.keys_of("record").len()),
        (vec![("Plus".into(), 100, 3)], 0)
    );

    let mut maker = Seat::at(&seat.link("Bo", Intent::Race));
    [0, 0, 4].into_iter().for_each(|cell| maker.tap(cell));
    maker.wait(2000);
    assert_eq!(
        (maker.onward(), kept(&mut maker)),
        (ResultAction::Reply, vec![("Plus".into(), 50, 2)])
    );

    seat.follow(NextGame::New);
    [0, 0, 4].into_iter().for_each(|cell| seat.tap(cell));
    assert_eq!(kept(seat.wait(2000)), [("Plus".into(), 100, 3)], "a worse game lowers nothing");
}

#[test]
fn every_games_made_level_is_saved_coached_and_replayed() {
    for spec in SPECS {
        let link = resume_link(&Draft::blank(spec).setup().seeded(1));
        let mut seat = Seat::at(&link);
        seat.autoplay(60_000);
        assert!(seat.run().game().won(), "{}", spec.id);
        let position = seat.position();
        assert_eq!(seat.reload().position(), position);
        assert!(workshop::all(&mut seat.tab.store, spec).is_empty(), "autoplay sets no best");
        assert!(
            Seat::at(&seat.link("", Intent::Watch)).table.setup().same_deal(seat.table.setup())
        );
    }
}

#[test]
fn levels_are_exported_and_merged_in_either_order() {
    let (spec, mut first) = (spec("windows").unwrap(), Seat::at(&link_to(&house("Plus"))));
    workshop::save_draft(&mut first.tab.store, spec, 7, &house("Old"), 10);
    let before_the_win = first.tab.export();
    first.tap(4);
    first.wait(2000);
    let mut second = Seat::in_tab_of(&Browser::default(), "2048");
    second.tab.import(&before_the_win);
    workshop::save_draft(&mut second.tab.store, spec, 7, &house("New"), 20);
    workshop::receive(
        &mut second.tab.store,
        spec,
        &Made { text: "oo\noo".into(), ..house("Sent") },
        15,
    );

    workshop::save_draft(&mut first.tab.store, spec, 7, &house("Old"), 25);
    let files = [first.tab.export(), second.tab.export()];
    first.tab.import(&files[1]);
    second.tab.import(&files[0]);
    for seat in [&mut first, &mut second] {
        assert_eq!(kept(seat), [("New".into(), 100, 3), ("Sent".into(), 0, 0)]);
    }
    workshop::save_draft(
        &mut first.tab.store,
        spec,
        7,
        &Made { text: "ox\noo".into(), ..house("New") },
        30,
    );
    assert_eq!(kept(&mut first)[0], ("New".into(), 0, 0), "a best was for the old level");
}

#[test]
fn a_draft_that_two_devices_have_changed_is_kept_twice() {
    let spec = spec("windows").unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Seat::in_tab_of(&Browser::default(), "2048"));
    let save = |seat: &mut Seat, id, name, time| {
        workshop::save_draft(&mut seat.tab.store, spec, id, &house(name), time)
    };
    let names = |seat: &mut Seat| Vec::from_iter(kept(seat).into_iter().map(|it| it.0));
    save(&mut first, 7, "Begun", 10);
    second.tab.import(&first.tab.export());
    save(&mut first, 7, "Here", 20);
    save(&mut second, 7, "There", 30);
    let parted = [first.tab.export(), second.tab.export()];
    for _ in 0..2 {
        second.tab.import(&parted[0]);
        assert_eq!(names(&mut second), ["There", "Here"]);
    }
    save(&mut second, 8, "Here, and on", 40);
    first.tab.import(&second.tab.export());
    for seat in [&mut first, &mut second] {
        parted.iter().for_each(|file| _ = seat.tab.import(file));
        assert_eq!(names(seat), ["Here, and on", "There"]);
    }
}

#[test]
fn a_stroke_is_undone_at_once_and_a_change_outdates_a_check() {
    let mut maker = Maker::new(1, Draft::blank(spec("gems").unwrap()));
    let blank = maker.draft().made();
    assert!([0, 1, 1, 2].map(|cell| maker.paint(cell)) == [true, true, false, true]);
    maker.lift();
    let stroke = maker.draft().made();
    maker.paint(9);
    maker.check = Check::Done(Assay { limits: Some([30, 25, 20]), ..Assay::default() });
    maker.change(&|draft| draft.name = "Named".into());
    assert!(maker.proposal().unwrap().made().text.contains("swaps=30 stars=5,10"));
    assert!(
        maker.undo()
            && maker.undo()
            && maker.draft().made() == stroke
            && maker.check == Check::NotAsked
    );
    assert!(maker.undo() && maker.draft().made() == blank && !maker.undo());
    assert!(maker.redo() && maker.draft().made() == stroke);
}
