//! Reviews at the table, and the puzzles and grades that they leave.

use crate::support::{
    browser::Browser,
    seat::{SMALL, Seat, lay, now},
};
use fivefold::{
    engine::{
        coaching::{advice::Answer, service::CoachService},
        date::Date,
    },
    games::{COACHES, SPECS, spec},
    links::challenge::Intent,
    profile::{
        notebook::{self, Notebook, Puzzle},
        session::Session,
    },
    stage::view::Scene,
    table::{Command, NextGame, Page, Prompt, Study, TryState},
};

struct Pupil {
    seat: Seat,
    study: Study,
}

impl Pupil {
    fn reviewing(mut seat: Seat, link: &str) -> Self {
        let now = now(&seat.go(link).tab, 0.0);
        let study = Study::review(&mut seat.table, &mut seat.tab.store, now).unwrap();
        Self { seat, study }.advised()
    }

    fn of_own(link: &str) -> Self {
        let mut seat = Seat::at(link);
        let link = seat.finish().link("", Intent::Review);
        Self::reviewing(seat, &link)
    }

    fn puzzling(mut seat: Seat, puzzle: Puzzle) -> Self {
        let run = puzzle.clip.from.run(&[], SPECS).unwrap();
        let session = Session::viewing(&mut seat.tab.store, run);
        seat.table = lay(&mut seat.tab, session, 0.0);
        let study = Study::puzzle(puzzle, &mut seat.table, now(&seat.tab, 0.0)).unwrap();
        Self { seat, study }.advised()
    }

    /// Has the coach answer what it has been asked.
    fn advised(mut self) -> Self {
        let Self { seat, study } = &mut self;
        study.notice(&seat.table);
        assert!(study.has_question());
        let (question, now) = (study.question(&seat.table).unwrap(), now(&seat.tab, seat.frame_ms));
        let mut answers: Vec<Answer> = Vec::new();
        let last = CoachService::new(SPECS, COACHES).answer(&question, &mut |it| answers.push(it));
        for answer in answers.into_iter().chain([last]) {
            match study.progress {
                Some(_) => study.hear(answer, &mut seat.table, &mut seat.tab.store, now),
                None => study.hear_verdict(answer, &mut seat.tab.store, now),
            }
        }
        self
    }

    fn prompt(&mut self, prompt: Prompt) -> &mut Self {
        let Self { seat, study } = self;
        let now = now(&seat.tab, seat.frame_ms);
        study.obey(prompt, &mut seat.table, &mut seat.tab.store, now);
        self
    }

    fn first_mistake(mut self) -> Self {
        while self.study.try_state != TryState::Asking {
            assert_ne!(self.study.page, Page::Summary, "{}", self.seat.table.game.spec.id);
            self.prompt(Prompt::Next);
        }
        self
    }

    /// In 2048.
    fn trying(mut self, is_right: bool) -> Self {
        let mark = self.study.mark().unwrap();
        self.seat.press(if is_right { mark.better.action } else { mark.played.action });
        self.advised()
    }

    fn due(&mut self, days_on: u32) -> Vec<Puzzle> {
        notebook::due_puzzles(&mut self.seat.tab.store, Date(self.seat.tab.today.0 + days_on))
    }
}

#[test]
fn a_mark_is_tried_before_it_is_told_and_trying_stores_nothing() {
    let mut pupil = Pupil::of_own(SMALL).first_mistake();
    let (stored, position, mark) =
        (pupil.seat.tab.export(), pupil.seat.position(), pupil.study.mark().unwrap().clone());
    let scene = pupil.seat.table.picture(Scene::default()).2;
    assert_eq!((scene.mark, scene.mistaken), (Some(&mark.played), true));
    assert!(!pupil.seat.table.offers(&Command::Hint) && !pupil.seat.offers(NextGame::Again));

    let mut pupil = pupil.trying(false);
    assert_eq!(pupil.study.try_state, TryState::Missed);
    let tried = pupil.seat.position();
    assert_eq!(pupil.seat.press(mark.better.action).position(), tried, "one move is all");
    assert_eq!(pupil.prompt(Prompt::TryAgain).seat.position(), position);
    let mut pupil = pupil.trying(true);
    assert_eq!((pupil.study.try_state, pupil.seat.tab.export()), (TryState::Best, stored));
    assert_eq!(pupil.seat.follow(NextGame::RetryFrom(mark.step)).position(), position);
}

#[test]
fn both_moves_play_out_in_every_game_and_time_waits_for_a_try() {
    for link in [SMALL, "blocks?mode=sprint", "gems?mode=timed", "snake?size=10"] {
        let mut seat = Seat::at(link);
        if link.starts_with("gems") {
            (0..400).for_each(|cell| seat.wait(20).tap(cell * 3 / 2 % 64));
        } else {
            seat.finish();
        }
        seat.tell(Command::LookAway);
        let own = seat.link("", Intent::Review);
        let mut pupil = Pupil::reviewing(seat, &own).first_mistake();
        let (turn, position) = (pupil.study.mark().unwrap().turn, pupil.seat.position());
        assert_eq!(pupil.seat.wait(3000).position(), position, "{link}");
        let ends = [Prompt::PlayMine, Prompt::PlayBetter].map(|prompt| {
            assert_eq!(pupil.prompt(prompt).seat.wait(200).position(), position, "{link}");
            assert!(pupil.seat.wait(8000).run().game().turns() > turn, "{link}");
            assert!(!pupil.seat.table.wants_frame() && !pupil.seat.table.shows_result());
            pupil.seat.position()
        });
        assert_ne!(ends[0], ends[1], "{link}");
        (0..7).for_each(|_| _ = pupil.prompt(Prompt::Next));
        assert!(pupil.study.page == Page::Summary && pupil.study.marks.len() <= 6);
    }
}

#[test]
fn a_puzzle_comes_back_ever_later_until_it_is_got_right_on_another_day() {
    let mut pupil = Pupil::of_own(SMALL);
    let clip = pupil.due(0)[0].clip.clone();
    let find = |pupil: &mut Pupil, days| pupil.due(days).into_iter().find(|it| it.clip == clip);
    for (is_right, wait) in [(true, 1), (false, 3), (false, 7), (false, 14), (false, 30)] {
        let puzzle = find(&mut pupil, 0).unwrap();
        pupil = Pupil::puzzling(pupil.seat, puzzle).trying(is_right);
        if !is_right {
            pupil.prompt(Prompt::TryAgain);
            pupil = pupil.trying(true);
        }
        assert_eq!(find(&mut pupil, wait - 1), None);
        pupil.seat.tab.today.0 += wait;
    }
    let puzzle = find(&mut pupil, 0).unwrap();
    assert_eq!(find(&mut Pupil::puzzling(pupil.seat, puzzle).trying(true), 1000), None);
}

fn notebook_of(browser: &Browser) -> Notebook {
    Notebook::load(&mut browser.tab().store, spec("2048").unwrap())
}

#[test]
fn only_the_players_own_games_are_noted_and_each_once() {
    let mut seat = Seat::at(SMALL);
    let link = seat.finish().link("", Intent::Review);
    let friend = Pupil::reviewing(Seat::at("gems"), &link);
    assert_eq!(notebook_of(&friend.seat.browser), Notebook::default());
    let Pupil { seat, study } = Pupil::reviewing(seat, &link);
    let noted = notebook_of(&seat.browser);
    assert_eq!(
        Vec::from_iter(noted.grades.iter().map(|it| it.grade)),
        [study.findings.grade.unwrap()]
    );
    assert_eq!(notebook_of(&Pupil::reviewing(seat, &link).seat.browser), noted);
}

#[test]
fn notebooks_are_exported_and_merge_in_either_order_without_reviving_a_puzzle() {
    let mut pupil = Pupil::of_own(SMALL);
    let mut other = Pupil::of_own("2048?mode=3x3&seed=2").seat;
    other.tab.import(&pupil.seat.tab.export());
    let (puzzle, open) = (pupil.due(0).remove(0), pupil.due(0).len());
    pupil.seat.tab.today.0 += 1;
    let mut seat = Pupil::puzzling(pupil.seat, puzzle).trying(true).seat;
    let theirs = notebook::open_puzzles(&mut other.tab.store).len() - open;
    let (our_file, their_file) = (seat.tab.export(), other.tab.export());
    seat.tab.import(&their_file);
    other.tab.import(&our_file);
    assert_eq!(notebook_of(&seat.browser), notebook_of(&other.browser));
    assert_eq!(notebook_of(&seat.browser).grades.len(), 2);
    assert_eq!(notebook::open_puzzles(&mut seat.tab.store).len(), open - 1 + theirs);
    assert_eq!(seat.tab.import(&their_file).counts, [0; 5]);
}

#[test]
fn a_game_that_the_coach_had_a_hand_in_enters_no_trend() {
    let mut seat = Seat::at(SMALL);
    seat.autoplay(1000);
    let link = seat.finish().link("", Intent::Review);
    let pupil = Pupil::reviewing(seat, &link);
    assert!(pupil.study.findings.grade.is_some());
    assert_eq!(notebook_of(&pupil.seat.browser), Notebook::default());
}

#[test]
fn a_retry_from_the_review_of_an_own_game_is_no_second_game() {
    let mut seat = Pupil::of_own(SMALL).seat;
    assert_eq!(seat.follow(NextGame::RetryFrom(3)).finish().record().played, 1);
}
