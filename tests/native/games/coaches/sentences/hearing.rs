//! Plays games, and has each thing that the coach says in them checked by its game's rules.

use super::*;
use crate::games::coaches::{service, words::assert_sayable};
use crate::support::casual;
use fivefold::{
    engine::{
        coaching::{
            advice::{Findings, MISTAKE},
            coach::AnyCoach,
            review::Reviewer,
        },
        game::{rng::Rng, seat::Side},
        log::run::Run,
    },
    games::{
        blocks::{drills::rules::Drill, rules::Blocks, versus::rules::Versus, well::remove_rows},
        gems::{duel::rules::Duel as GemsDuel, journey::rules::Journey, rules::Gems},
        snake::{duel::rules::Duel as SnakeDuel, game::Snake},
        twenty48::rules::Twenty48,
        windows::rules::BrokenWindows,
    },
};

const EFFORT: Effort = Effort(4);

#[derive(Clone, Copy)]
pub enum Player {
    Casual,
    /// The coach, with this percentage of random turns.
    Slips(usize),
    /// Presses this on every turn.
    Repeats(Action),
}

#[derive(Default)]
pub struct Hearing {
    pub said: BTreeSet<String>,
}

type Game = Box<dyn Rules>;

/// A position, to play any number of moves from.
struct Position {
    setup: Setup,
    snapshot: Vec<u8>,
}

impl Position {
    fn game(&self) -> Game {
        let mut game = self.setup.start().unwrap();
        assert!(game.restore(&self.snapshot));
        game
    }

    fn as_seen(&self) -> Game {
        let mut game = self.game();
        game.conceal(Side::First);
        game
    }

    /// Just as the first turn of these steps ends.
    fn after(&self, steps: &[Step]) -> Game {
        let mut game = self.game();
        let turn = game.turns();
        let inputs = steps
            .iter()
            .flat_map(|step| step.action.map(Some).into_iter().chain((0..step.wait).map(|_| None)));
        for input in inputs {
            match input {
                _ if game.turns() != turn || game.ended() => break,
                Some(action) => _ = game.act(action),
                None => game.tick(),
            }
        }
        game
    }

    fn is_garden(&self) -> bool {
        self.setup.spec.id == "snake" && self.setup.mode.id == "levels"
    }
}

fn all<const N: usize, G: Rules>(games: [&Game; N]) -> Option<[&G; N]> {
    games[0].downcast::<G>().map(|_| games.map(|game| game.downcast().unwrap()))
}

/// The player's well in each game, without the garbage that has risen since the first.
fn wells<const N: usize>(games: [&Game; N]) -> Option<[Blocks; N]> {
    let wells: [&Blocks; N] =
        all(games).or_else(|| Some(all::<N, Versus>(games)?.map(|game| &game.wells[0])))?;
    let blocks = |game: &Blocks| {
        (game.well.rows.iter().map(|row| row.count_ones()).sum::<u32>() + 10 * game.lines + 4000)
            - 4 * game.turns()
    };
    Some(wells.map(|well| {
        let (mut well, risen) = (well.clone(), blocks(well).saturating_sub(blocks(wells[0])) / 9);
        remove_rows(&mut well.well.rows, (1 << risen) - 1);
        well
    }))
}

/// Whether the other well has ended the round before the move was over.
fn is_cut_short(game: &Game) -> bool {
    game.downcast::<Versus>().is_some_and(|game| !game.rounds.is_playing())
}

fn claiming<T>(phrase: &Phrase, check: impl FnOnce(Claim) -> T) -> T {
    let numbers: Vec<u64> = phrase.values.iter().filter_map(|it| it.parse().ok()).collect();
    check((&last_part(&phrase.key), &numbers))
}

fn check_reason(advice: &Advice, position: &Position) {
    let games = [&position.game(), &position.after(&advice.steps)];
    if advice.reason.key == "coach.match.break" {
        assert_eq!(games[0].bout().unwrap().moving, [false; 2]);
    } else if is_cut_short(games[1]) {
        assert!(advice.reason.key.starts_with("coach.blocks"));
    } else if let Some([before, after]) = all::<2, Twenty48>(games) {
        twenty48::reason(advice, before, after);
    } else if let Some([before, after]) = wells(games) {
        blocks::reason(advice, &before, &after);
    } else if let Some([before, after]) = all::<2, Drill>(games) {
        blocks::drill_reason(advice, before, after);
    } else if let Some([before, after]) = all::<2, Gems>(games) {
        gems::reason(advice, before, after);
    } else if let Some([before, after]) = all::<2, GemsDuel>(games) {
        gems::duel_reason(advice, before, after);
    } else if let Some([before, after]) = all::<2, Journey>(games) {
        journey::reason(advice, before, after);
    } else if let Some([before, after]) = all::<2, BrokenWindows>(games) {
        windows::reason(advice, before, after);
    } else if let Some([before, after]) = all::<2, SnakeDuel>(games) {
        snake::duel_reason(advice, before, after);
    } else {
        let [before, after] = all::<2, Snake>(games).unwrap();
        let check = if position.is_garden() { snake::garden_reason } else { snake::reason };
        check(advice, before, after);
    }
}

fn is_true_flaw(phrase: &Phrase, position: &Position, games: [&Game; 3]) -> bool {
    claiming(phrase, |claim| {
        (all(games).map(|games| twenty48::flaw(claim, games)))
            .or_else(|| Some(blocks::flaw(claim, wells(games)?.each_ref())))
            .or_else(|| Some(gems::flaw(claim, all(games)?)))
            .or_else(|| Some(gems::duel_flaw(claim, all(games)?)))
            .or_else(|| Some(journey::flaw(phrase, claim, all(games)?)))
            .or_else(|| Some(windows::flaw(claim, all(games)?)))
            .or_else(|| Some(snake::duel_flaw(phrase, games[0].downcast()?)))
            .unwrap_or_else(|| match all(games).unwrap() {
                games if position.is_garden() => snake::garden_flaw(claim, games),
                [_, _, best] if claim.0 == "escape" => snake::escape(best),
                games => snake::flaw(claim, games),
            })
    })
}

fn is_true_figure(line: &Appraisal, position: &Position, games: [&Game; 2]) -> bool {
    fn by<G: Rules>(
        check: fn(Claim, &G, &G) -> bool,
        claim: Claim,
        games: [&Game; 2],
    ) -> Option<bool> {
        all(games).map(|[before, after]| check(claim, before, after))
    }
    let of_snake = if position.is_garden() { snake::garden_figure } else { snake::figure };
    claiming(&line.figure, |claim| {
        by(twenty48::figure, claim, games)
            .or_else(|| wells(games).map(|[before, after]| blocks::figure(claim, &before, &after)))
            .or_else(|| by(blocks::drill_figure, claim, games))
            .or_else(|| by(gems::figure, claim, games))
            .or_else(|| {
                all::<2, GemsDuel>(games).map(|[a, b]| gems::figure(claim, &a.gems, &b.gems))
            })
            .or_else(|| by(journey::figure, claim, games))
            .or_else(|| by(windows::figure, claim, games))
            .or_else(|| by(of_snake, claim, games))
            .unwrap_or_else(|| snake::duel_figure(line, games[0].downcast().unwrap()))
    })
}

/// Makes one turn, in which a rival snake steers too.
fn take_turn(run: &mut Run, player: Player, advice: &Advice, rng: &mut Rng) {
    let turn = run.game().turns();
    let is_match = run.game().as_match().is_some();
    let habit = |run: &Run, side, rng: &mut Rng| casual::contend(run.game(), side, rng);
    if run.game().downcast::<SnakeDuel>().is_some() {
        habit(run, Side::Second, rng)
            .and_then(|it| it.steps[0].action)
            .inspect(|&it| _ = run.act(it));
    }
    match player {
        Player::Casual if is_match => {
            let side = run.game().downcast::<GemsDuel>().map_or(Side::First, GemsDuel::mover);
            habit(run, side, rng)
                .iter()
                .flat_map(|it| &it.steps)
                .for_each(|step| _ = step.play(run));
        }
        Player::Casual => _ = casual::play(run, rng, 30),
        Player::Slips(percent) if !rng.percent(percent) => {
            advice.steps.iter().for_each(|step| _ = step.play(run))
        }
        Player::Slips(_) => {}
        Player::Repeats(action) => _ = Step::press(action, run.game().step_ticks()).play(run),
    }
    while run.game().turns() == turn && random_step(run, rng) {}
}

impl Hearing {
    fn note(&mut self, phrase: &Phrase) {
        assert_sayable(phrase);
        let quoted =
            phrase.values.iter().filter_map(|it| it.strip_prefix('@')).flat_map(|it| it.split(' '));
        self.said.extend(quoted.chain([phrase.key.as_str()]).map(String::from));
    }

    /// Checks the hint before every turn, the verdict on it, and the figures of other moves.
    pub fn hear(&mut self, setup: &Setup, player: Player, turns: u32) {
        let mut service = service(EFFORT);
        let (mut run, mut rng) = (Run::new(setup.clone()).unwrap(), Rng::new(setup.seed));
        let coach = service.coach(setup).unwrap();
        while run.game().turns() < turns && !run.game().ended() {
            let position = Position { setup: setup.clone(), snapshot: state_of(&mut run) };
            let (step, seen) = (run.now().step(), position.as_seen());
            let advice = coach.advise(&*seen, EFFORT).unwrap();
            self.note(&advice.reason);
            // Shown only if a check fails.
            if run.game().turns() == 0 {
                println!("{}", name(setup));
            }
            check_reason(&advice, &position);
            self.hear_figures(coach, &position, &mut rng);
            take_turn(&mut run, player, &advice, &mut rng);
            run.seek(step);
            if let Some(played) = Step::of_turn(&mut run)
                && let Some(verdict) = coach.judge(&*seen, &played, EFFORT)
            {
                self.hear_verdict(&verdict, &played, &position);
            }
            run = run.fork(run.now().step()).unwrap();
        }
    }

    fn hear_figures(&mut self, coach: &mut AnyCoach, position: &Position, rng: &mut Rng) {
        let (before, seen) = (position.game(), position.as_seen());
        // Some figures take trial games, or a rehearsal of every move.
        let one_in = match (position.setup.spec.id, position.setup.mode.id) {
            ("2048", _) | ("gems", "levels") => 100,
            ("blocks", mode) if mode != "drills" => 8,
            _ => 1,
        };
        if one_in > 1 && rng.below(one_in) > 0 {
            return;
        }
        let moves = coach.moves(&*seen);
        let Some(steps) = moves.get(rng.below(moves.len().clamp(1, 4))) else { return };
        let Some(line) = coach.appraise(&*seen, steps) else { return };
        [&line.name, &line.figure].into_iter().for_each(|phrase| {
            // A chance is filled in last.
            self.note(&line.chance.iter().fold(phrase.clone(), |it, _| it.with_number(50)));
        });
        let after = position.after(steps);
        let holds = is_cut_short(&after) || is_true_figure(&line, position, [&before, &after]);
        assert!(
            holds,
            "{:?} {:?} in {} at {}",
            line.name,
            line.figure,
            name(&position.setup),
            before.position()
        );
    }

    fn hear_verdict(&mut self, verdict: &Verdict, played: &[Step], position: &Position) {
        let games =
            [&position.game(), &position.after(played), &position.after(&verdict.better_steps)];
        if games.into_iter().any(is_cut_short) {
            return;
        }
        let place = format!("in {} at {}", name(&position.setup), games[0].position());
        if let Some((fumble, [before, mine, _])) = verdict.fumble.as_ref().zip(wells(games)) {
            self.note(&fumble.clone().with_number(1));
            let own = games[0]
                .as_match()
                .map_or_else(|| played.to_vec(), |_| Side::First.own_steps(played));
            assert!(blocks::fumble(verdict, &own, &before, &mine), "{fumble:?} {place}");
        }
        let is_own =
            ["escape", "sooner", "pear"].iter().any(|name| verdict.reason.key.ends_with(name));
        let own_reason = Some(&verdict.reason).filter(|_| is_own);
        for phrase in verdict
            .flaw
            .iter()
            .map(|it| &it.difference)
            .chain(own_reason)
            .filter(|_| verdict.loss > 0)
        {
            self.note(phrase);
            assert!(is_true_flaw(phrase, position, games), "{phrase:?} {place}");
        }
    }

    /// Checks what is said of a whole game: its titles, its praise and its notes.
    pub fn review(&mut self, setup: &Setup, player: Player, turns: u32) {
        let mut service = service(EFFORT);
        let (mut run, mut rng) = (Run::new(setup.clone()).unwrap(), Rng::new(setup.seed));
        while run.game().turns() < turns && !run.game().ended() {
            let advice = crate::games::coaches::advice(&mut service, &mut run);
            take_turn(&mut run, player, &advice, &mut rng);
        }
        let mut reviewer =
            Reviewer::new(service.coach(setup).unwrap(), run.replay(false).unwrap()).unwrap();
        let Findings { review, praise, .. } = reviewer.study(&mut |_| {}).unwrap();
        for point in &review.turning_points {
            assert!(
                point.loss >= MISTAKE && (point.title.key != "coach.blunder" || point.is_blunder())
            );
            self.note(&point.title);
        }
        for note in &review.notes {
            let end = run.game();
            let holds = claiming(note, |claim| match claim {
                ("finesse", &[wasted, pieces]) => wasted > 0 && pieces == u64::from(end.turns()),
                ("fumble", &[_, wasted]) => wasted > 0,
                ("sudden" | "sealed", _) => snake::note(claim, &review, end.downcast().unwrap()),
                _ => windows::note(claim, end.downcast().unwrap()),
            });
            assert!(holds, "{note:?} in {}", name(setup));
            self.note(note);
        }
        if let Some(point) = praise {
            run.seek(point.step);
            let seen = Position { setup: setup.clone(), snapshot: state_of(&mut run) }.as_seen();
            let coach = service.coach(setup).unwrap();
            let moves = coach.moves(&*seen);
            let losses: Vec<u32> = moves
                .iter()
                .filter_map(|it| Some(coach.judge(&*seen, it, Effort::QUICK)?.loss))
                .collect();
            let wrong = losses.iter().filter(|&&loss| loss >= MISTAKE).count();
            assert_eq!([number(&point.reason, 0), number(&point.reason, 1)], [wrong, losses.len()]);
            assert!(2 * wrong > losses.len() && point.loss == 0);
            assert!(
                point.played_steps.iter().any(|step| step.action.is_some()),
                "the player chose"
            );
            [&point.title, &point.reason].into_iter().for_each(|phrase| self.note(phrase));
        }
    }
}
