use crate::{
    games::coaches::{words::assert_sayable, *},
    support::runs::*,
};
use fivefold::engine::coaching::coach::Appraisal;
use fivefold::{
    engine::{
        coaching::{
            advice::{Findings, Mark, TurningPoint},
            coach::{Coach, Verdict},
            review::Reviewer,
        },
        game::{
            grid::Dir,
            mode::Kind,
            rules::{Action, Rules},
            seat::Side,
        },
        log::step::Step,
    },
    games::{
        blocks::action::{HARD_DROP, LEFT, LEFT_REPEAT, RIGHT, TURN_CCW, TURN_CW},
        gems::board::swap_action,
        snake::game::Snake,
        twenty48::rules::Twenty48,
    },
};

#[test]
fn any_game_of_any_mode_gets_a_well_formed_review() {
    let mut service = service(Effort::FULL);
    for setup in every_mode(2) {
        let mut run = coached(&mut service, setup.clone(), 1);
        let steps = if setup.spec.id == "blocks" { 60 } else { 8 };
        play_on(&mut run, steps, 1);
        let (mut progress, turns) = (Vec::new(), run.game().turns());
        let question = Question::Review { code: code_of(&run) };
        let answer = ask(&mut service, question, &mut |done| progress.push(done));
        let Answer::Review(review) = answer else { panic!("no review of {}", name(&setup)) };
        assert!(progress.is_sorted() && progress.iter().all(|&done| done <= 1000));
        assert!(turns < 2 || !progress.is_empty());
        // Where seats take turns, only the first's are reviewed.
        let takes_turns = setup.mode.kind == Kind::Match && !setup.mode.clocked;
        let is_skipped = |action| takes_turns && Side::of(action).0 == Side::Second;
        let skipped = run.log().iter().filter(|entry| is_skipped(entry.action)).count();
        assert_eq!(review.standings.len() + skipped, turns as usize + 1);
        assert!(review.standings.iter().all(|&n| n <= 1000));
        assert!(review.turning_points.is_sorted_by_key(|point| point.turn));
        review.notes.iter().for_each(assert_sayable);
        for point in &review.turning_points {
            assert_sayable(&point.title);
            assert_sayable(&point.reason);
            assert_ne!(point.played, point.better);
            run.seek(point.step);
            assert_eq!(run.game().turns(), point.turn);
        }
    }
}

#[test]
fn nothing_in_the_coachs_own_play_is_marked() {
    let mut service = service(Effort::FULL);
    for setup in every_mode(7) {
        let turns = match (setup.spec.id, setup.mode.id) {
            ("2048", "3x3") => 120,
            ("snake", _) => 600,
            _ => 20,
        };
        let run = coached(&mut service, setup.clone(), turns);
        let mut reviewer =
            Reviewer::new(service.coach(&setup).unwrap(), run.replay(false).unwrap()).unwrap();
        let Findings { review, grade, .. } = reviewer.study(&mut |_| {}).unwrap();
        assert_eq!(review.turning_points, [], "{}", name(&setup));
        assert!(grade >= Some(90), "{grade:?} in {}", name(&setup));
        assert!(review.standings.len() <= 200);
        assert!(
            review.notes.iter().all(|note| !note.key.contains("blocks")),
            "presses wasted in {}",
            name(&setup)
        );
    }
}

/// Plants `steps` in a game that the coach then plays on, and returns the mark that they get.
fn planted(mut run: Run, steps: &[Step]) -> TurningPoint {
    let (mut service, turn) = (service(Effort(30)), run.game().turns());
    assert!(steps.iter().all(|step| step.play(&mut run)));
    autoplay(&mut service, &mut run, 10);
    let points = review(&mut service, &run).turning_points;
    points.into_iter().find(|point| point.turn == turn).expect("the blunder was missed")
}

#[test]
fn a_2048_slide_that_pulls_the_big_tiles_off_their_wall_is_a_blunder() {
    let mut service = service(Effort(2));
    let mut run = coached(&mut service, setup("2048", "standard").seeded(3), 900);
    let wrecks = |game: &Twenty48, dir| {
        let mut after = game.clone();
        let big_on_edge = |game: &Twenty48| {
            let big = |cell: usize| game.tiles[cell] == game.highest();
            [0, 3, 12, 15].into_iter().any(big)
        };
        // One gap opens where the largest tile was, so the new tile must take its corner.
        after.slide(dir)
            && big_on_edge(game)
            && !big_on_edge(&after)
            && after.tiles.iter().filter(|&&power| power == 0).count() <= 3
    };
    let dir = loop {
        match Dir::ALL.into_iter().find(|&dir| wrecks(&game(&run), dir)) {
            Some(dir) => break dir as Action,
            None => autoplay(&mut service, &mut run, 1),
        }
        assert!(!run.game().ended());
    };
    let point = planted(run, &[Step::press(dir, 0)]);
    assert_eq!((point.title.key.as_str(), point.played), ("coach.blunder", Mark::of(dir)));
}

#[test]
fn pieces_piled_in_the_middle_are_a_blunder() {
    let mut run = coached(&mut service(Effort(30)), setup("blocks", "sprint").seeded(1), 20);
    let first = run.game().turns();
    for action in [TURN_CW, HARD_DROP, HARD_DROP, HARD_DROP] {
        assert!(run.act(action));
    }
    let mut service = service(Effort(30));
    autoplay(&mut service, &mut run, 15);
    let mut blunders = review(&mut service, &run).turning_points;
    blunders.retain(|point| point.title.key == "coach.blunder");
    assert!(!blunders.is_empty());
    assert!(blunders.iter().all(|point| (first..first + 3).contains(&point.turn)));
}

#[test]
fn a_plain_swap_that_breaks_up_two_prisms_is_a_blunder() {
    let board = "abcdefga/cdefgabc/efgabcde/gab**efg/bcdggabc/defabgde/fgabcdef/abcdefga";
    let run = Run::new(with_board("gems", "moves", board)).unwrap();
    let point = planted(run, &[Step::press(swap_action(27, 19), 0)]);
    assert_eq!(point.title.key, "coach.blunder");
    assert_eq!(point.played, Mark::of(swap_action(27, 19)));
}

#[test]
fn every_press_that_leads_away_from_the_solution_is_marked_unless_it_chases_a_row() {
    let mut run = Run::new(with_board("windows", "classic", "xoxxx/oooxx/xoxxx/xxxxx")).unwrap();
    let presses = [0, 1, 2, 3, 4, 5, 7, 7, 5, 4, 3, 2, 1, 0, 6];
    assert!(presses.into_iter().all(|cell| run.act(cell)) && run.game().won());
    let review = review(&mut service(Effort::FULL), &run);
    let marked: Vec<_> = review.turning_points.iter().map(|p| (p.turn, p.played.action)).collect();
    assert_eq!(marked, Vec::from_iter((0..6).zip(presses)));
    assert_eq!(review.notes[0].values[0], "14");
    assert_eq!(review.standings.last(), Some(&1000));
}

#[test]
fn finesse_counts_presses_beyond_the_fewest_but_not_repeats() {
    let wasted = |actions: &[Action]| {
        let mut run = Run::new(setup("blocks", "sprint")).unwrap();
        assert!(actions.iter().all(|&action| run.act(action)) && run.act(HARD_DROP));
        review(&mut service(Effort::FULL), &run)
            .notes
            .first()
            .map(|note| note.values[0].parse().unwrap())
    };
    assert_eq!(wasted(&[LEFT]), None);
    assert_eq!(wasted(&[LEFT, RIGHT, TURN_CW, TURN_CCW]), Some(4));
    assert_eq!(wasted(&[LEFT, LEFT_REPEAT, LEFT_REPEAT]), None);
    assert_eq!(wasted(&[LEFT, LEFT, LEFT]), Some(2));
}

/// Whether any inputs keep the snake alive for this many steps.
pub fn can_last(snake: &Snake, steps: u32) -> bool {
    let lasts = |dir: Dir| {
        let mut moved = snake.clone();
        (dir == snake.heading || moved.act(dir as Action)) && {
            moved.step();
            moved.head() != snake.head() && can_last(&moved, steps - 1)
        }
    };
    steps == 0 || Dir::ALL.into_iter().any(lasts)
}

#[test]
fn the_last_way_out_is_the_last_turn_from_which_the_snake_could_live() {
    let (mut service, mut sealed_early) = (service(Effort::FULL), 0);
    for seed in 0..20 {
        let setup = with_option(setup("snake", "classic"), "size", "10").seeded(seed);
        let (mut run, mut rng) =
            (Run::new(setup).unwrap(), fivefold::engine::game::rng::Rng::new(seed));
        while !run.game().ended() {
            strength::greedy_step(&mut run, &mut rng);
        }
        let (end, review) = (run.game().turns(), review(&mut service, &run));
        let point = review.turning_points.last().unwrap();
        assert_eq!(
            (point.title.key.as_str(), review.standings.last()),
            ("coach.snake.last_way_out", Some(&0))
        );
        sealed_early += u32::from(end > point.turn + 2);
        run.seek(point.step);
        assert!(can_last(&game(&run), 40), "seed {seed}");
        while run.game().turns() == point.turn {
            run.forward();
        }
        assert!(run.game().ended() || !can_last(&game(&run), 40), "seed {seed}");
    }
    assert!(sealed_early >= 5);
}

/// Keeps the snapshot of every game of 2048 that it is shown.
struct Spy(Vec<Vec<u8>>);

impl Coach<dyn Rules> for Spy {
    fn advise(&mut self, _: &dyn Rules, _: Effort) -> Option<Advice> {
        None
    }

    fn judge(&mut self, game: &dyn Rules, _: &[Step], _: Effort) -> Option<Verdict> {
        self.standing(game).map(|_| Verdict { loss: 1000, ..Verdict::default() })
    }

    fn moves(&mut self, _: &dyn Rules) -> Vec<Vec<Step>> {
        Vec::new()
    }

    fn appraise(&mut self, _: &dyn Rules, _: &[Step]) -> Option<Appraisal> {
        None
    }

    fn standing(&mut self, game: &dyn Rules) -> Option<u32> {
        self.0.push(snapshot(game.downcast::<Twenty48>()?));
        Some(0)
    }
}

#[test]
fn a_review_shows_the_coach_no_random_state() {
    let (mut spy, run) = (Spy(Vec::new()), random_run(&setup("2048", "standard").seeded(99), 20));
    Reviewer::new(&mut spy, run.replay(false).unwrap()).unwrap().study(&mut |_| {}).unwrap();
    assert!(spy.0.len() > 60 && spy.0.iter().all(|snapshot| snapshot.ends_with(&[0, 0])));
}

#[test]
fn a_slide_is_not_faulted_for_a_tile_that_it_made_too() {
    let mut run = Run::new(setup("2048", "3x3").seeded(2)).unwrap();
    let mut circle = [Dir::Left, Dir::Down, Dir::Right, Dir::Up].into_iter().cycle();
    while !run.game().ended() {
        run.act(circle.next().unwrap() as u8);
    }
    let points = review(&mut service(Effort::FULL), &run).turning_points;
    assert!(!points.is_empty());
    assert!(points.iter().all(|point| point.lesson.is_some() && point.reason != point.advice));
}

#[test]
fn doing_nothing_is_not_praised() {
    let mut run =
        Run::new(with_option(setup("snake", "classic"), "speed", "fast").seeded(1)).unwrap();
    while run.tick() {}
    let mut service = service(Effort::FULL);
    let mut reviewer =
        Reviewer::new(service.coach(&run.setup).unwrap(), run.replay(false).unwrap()).unwrap();
    assert_eq!(reviewer.study(&mut |_| {}).unwrap().praise, None);
}

#[test]
fn the_graph_of_2048_is_low_for_random_play_and_high_for_good() {
    let mut service = service(Effort::QUICK);
    let setup = setup("2048", "standard").seeded(3);
    let runs = [random_run(&setup, 1000), coached(&mut service, setup, 150)];
    let [random, good] = runs.map(|run| {
        let standings = review(&mut service, &run).standings;
        let later = &standings[standings.len() / 2..];
        later.iter().sum::<u32>() / later.len() as u32
    });
    assert!(random < 500 && good > 700, "{random} {good}");
}
