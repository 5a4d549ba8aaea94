//! The coach of a duel, and its computer rivals.

mod cells;
mod rivals;
mod search;

use super::rules::{Duel, GRID};
use crate::{
    engine::{
        coaching::{
            advice::{Advice, BLUNDER, MISTAKE, Mark, PER_MILLE, Review},
            coach::{Appraisal, Coach, Effort, Flaw, ReviewStyle, Verdict, per_mille},
        },
        game::{
            grid::Dir,
            rules::{Action, Rules},
            seat::Side,
        },
        log::step::Step,
        matches::rounds::RoundPhase,
        phrase::Phrase,
    },
    games::snake::{
        coach::{
            DETOUR,
            flaws::{BODY, POCKET, WALL},
            steering::{STEPS_SHOWN, choices, first_step, steered},
        },
        game::Tile,
    },
};
use search::{APPLE, CRASH, Pose, SHUT_IN, Search, Sight};

/// The coach sits in the player's seat.
const OWN: Side = Side::First;
/// A step within this much of the best is as good.
const LEEWAY: i32 = APPLE / 10;
/// The share of its grade that a game keeps for each crash that could have been avoided.
const KEPT_AFTER_CRASH: f32 = 0.85;
/// The lead that makes a round three parts in four likely to be won.
const CLEAR_LEAD: f32 = 4.0 * APPLE as f32;

fn search(game: &Duel, effort: Effort) -> Search<'_> {
    let depth = if effort.0 < Effort::FULL.0 { 2 } else { 4 };
    Search::new(game, OWN, Sight { depth, horizon: 20, is_wary: true })
}

/// Where `first` is likely to lead, as far as an apple.
fn route(search: &Search, first: &[Dir]) -> Vec<Pose> {
    let mut is_fed = false;
    let is_hungry = |pose: &Pose| !std::mem::replace(&mut is_fed, pose.eaten[OWN] > 0);
    search.line(first, STEPS_SHOWN).take_while(is_hungry).collect()
}

fn mark(dir: Dir, route: &[Pose]) -> Mark {
    Mark { action: dir as Action, cells: route.iter().map(|it| it.heads[OWN] as u16).collect() }
}

/// The best step, where it leads, and its worth.
fn plan(game: &Duel, search: &Search) -> (Advice, Vec<Pose>, i32) {
    let (snake, start) = (&game.snakes[OWN], search.start());
    let (dir, worth) = search.best(&snake.queued);
    let route = route(
        search,
        if snake.queued.is_empty() { std::slice::from_ref(&dir) } else { &snake.queued },
    );
    let is_risky = |dir| search.is_contested(&start, dir);
    let why = match route.last() {
        _ if !snake.queued.is_empty() => "coach.snake.queued",
        _ if Dir::ALL.iter().all(|&it| search.target(&start, OWN, it).is_none()) => {
            "coach.snake.trapped"
        }
        _ if worth > CRASH / 2 => "duel.snake.trap",
        _ if !is_risky(dir) && Dir::ALL.into_iter().any(is_risky) => "duel.snake.dodge",
        Some(end) if end.eaten[OWN] > 0 => "duel.snake.apple",
        _ => "duel.snake.best",
    };
    let reason = Phrase::new(why).with_word(dir.word()).with_number(route.len() as u64);
    let steps = OWN.steps(&[first_step(snake, dir)]);
    (Advice { steps, mark: mark(dir, &route), reason }, route, worth)
}

/// The inputs that show a route. They steer both snakes, as nobody else will.
fn steering(game: &Duel, route: &[Pose]) -> Vec<Step> {
    let (mut game, mut steps) = (game.clone(), Vec::new());
    for pose in route {
        for side in Side::BOTH {
            let turn = side.action(pose.headings[side] as Action);
            if game.snakes[side].queued.is_empty() && game.act(turn) {
                steps.push(Step::press(turn, 0));
            }
        }
        let wait = game.step_ticks();
        steps.push(Step::pause(wait));
        (0..wait).for_each(|_| game.tick());
        if !game.rounds.is_playing() {
            break;
        }
    }
    steps
}

/// The lesson and the key of the sentence for a step that loses the round.
fn fatal_flaw(game: &Duel, search: &Search, dir: Dir) -> (u8, &'static str) {
    let snake = &game.snakes[OWN];
    match GRID.neighbour(snake.head(), dir).map(|cell| snake.tiles[cell]) {
        _ if search.target(&search.start(), OWN, dir).is_some() => (POCKET, "duel.snake.cramped"),
        None => (WALL, "coach.snake.hit_wall"),
        Some(Tile::Body) => (BODY, "coach.snake.bit"),
        Some(_) => (BODY, "duel.snake.hit-other"),
    }
}

#[derive(Default)]
pub struct DuelCoach;

impl Coach<Duel> for DuelCoach {
    fn advise(&mut self, game: &Duel, effort: Effort) -> Option<Advice> {
        Advice::for_break(&game.rounds).or_else(|| Some(plan(game, &search(game, effort)).0))
    }

    fn contend(&mut self, game: &Duel, side: Side, rung: u8) -> Option<Advice> {
        rivals::contend(game, side, rung)
    }

    fn review_style(&self) -> ReviewStyle {
        ReviewStyle { turns_shown: STEPS_SHOWN, ..ReviewStyle::USUAL }
    }

    fn judge(&mut self, game: &Duel, played: &[Step], effort: Effort) -> Option<Verdict> {
        game.rounds.is_playing().then_some(())?;
        let played = OWN.own_steps(played);
        let (path, search) = (steered(&game.snakes[OWN], &played), search(game, effort));
        let ((advice, best_route, best), (dir, worth)) = (plan(game, &search), search.best(&path));
        let better = Dir::from_number(advice.mark.action)?;
        let is_risky = |dir| search.is_contested(&search.start(), dir);
        let (loss, flaw) = if worth < -SHUT_IN / 2 && best >= -SHUT_IN / 2 {
            let loss = if worth < -CRASH / 2 { PER_MILLE } else { BLUNDER };
            (loss, Some(fatal_flaw(game, &search, dir)))
        } else if best - worth >= APPLE && is_risky(dir) && !is_risky(better) {
            (MISTAKE, Some((BODY, "duel.snake.risked")))
        } else {
            let share = (best - worth - LEEWAY).clamp(0, APPLE) as u32;
            (DETOUR * share / APPLE as u32, None)
        };
        // Two turns at once can go wrong at the second, and then the first is not to blame.
        let flaw = flaw.filter(|_| dir != better).map(|(lesson, key)| {
            Flaw::new(lesson, Phrase::new(key).with_word(dir.word()).with_word(better.word()), &[])
        });
        let mut shown = route(&search, &path);
        shown.truncate(path.len());
        let steps = if best_route.is_empty() { advice.steps } else { steering(game, &best_route) };
        Some(Verdict { flaw, ..Verdict::new(loss, mark(dir, &shown), Advice { steps, ..advice }) })
    }

    fn moves(&mut self, game: &Duel) -> Vec<Vec<Step>> {
        choices(&game.snakes[OWN]).iter().map(|steps| OWN.steps(steps)).collect()
    }

    fn appraise(&mut self, game: &Duel, steps: &[Step]) -> Option<Appraisal> {
        game.rounds.is_playing().then_some(())?;
        let (path, search) =
            (steered(&game.snakes[OWN], &OWN.own_steps(steps)), search(game, Effort::FULL));
        let (dir, start, route) = (path[0], search.start(), route(&search, &path));
        let figure = match route.last() {
            _ if search.target(&start, OWN, dir).is_none() => Phrase::new("coach.snake.crashes"),
            _ if search.is_contested(&start, dir) => Phrase::new("duel.snake.contested"),
            Some(end) if end.eaten[OWN] > 0 => {
                Phrase::new("duel.snake.apple_in").with_number(route.len() as u64)
            }
            _ => Phrase::new("duel.snake.no_apple"),
        };
        Some(Appraisal::new(mark(dir, &route), Phrase::new(dir.word()), figure))
    }

    /// The rounds that the player is ahead by, with the present one counted by its promise.
    fn standing(&mut self, game: &Duel) -> Option<u32> {
        let promise = match game.rounds.phase() {
            RoundPhase::Playing => {
                search(game, Effort::QUICK).best(&game.snakes[OWN].queued).1 as f32
            }
            RoundPhase::Decided(_) | RoundPhase::Counting(_) => 0.0,
        };
        let [own, other] = game.rounds.bout([0; 2]).tally.map(|wins| wins as f32);
        let (lead, needed) =
            (own - other + promise / (promise.abs() + CLEAR_LEAD), f32::from(game.rounds.needed()));
        Some(per_mille(needed + lead, 2.0 * needed))
    }

    /// A snake takes hundreds of good steps for each fatal one, so each of those costs apart.
    fn grade_kept(&self, review: &Review, _: &Duel) -> f32 {
        let crashes = review.turning_points.iter().filter(|point| point.loss == PER_MILLE);
        crashes.map(|_| KEPT_AFTER_CRASH).product()
    }
}
