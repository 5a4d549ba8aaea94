//! The coach in a drawn garden, where nothing is hidden and the way to win can be worked out.

mod chart;
mod route;

use crate::{engine::game::rng::Rng, games::snake::casual};
use crate::{
    engine::{
        coaching::{
            advice::{Advice, BLUNDER, MISTAKE, Mark, PER_MILLE, Review},
            coach::{Appraisal, Coach, Effort, Flaw, ReviewStyle, Verdict, per_mille},
        },
        game::{
            grid::Dir,
            rules::{Action, Rules},
        },
        log::step::Step,
        phrase::Phrase,
    },
    games::snake::{
        coach::{
            escape::Escape,
            flaws::{BODY, POCKET, WALL},
            grade_kept, name_last_way_out,
            steering::{STEPS_SHOWN, choices, first_step, steered, steering},
        },
        game::Snake,
    },
};
use chart::Chart;
use route::{after, route};

/// The loss of each step that a move adds to the way. Only losing the garden is a blunder.
const STEP_LOSS: u32 = 65;

#[derive(Default)]
pub struct GardenCoach {
    /// That of the garden last asked about.
    chart: Option<Chart>,
}

impl GardenCoach {
    fn chart(&mut self, game: &Snake) -> Option<&mut Chart> {
        let plot = game.plot.as_ref()?;
        self.chart.take_if(|chart| chart.plot != *plot);
        Some(self.chart.get_or_insert_with(|| Chart::new(plot)))
    }
}

impl Coach<Snake> for GardenCoach {
    fn advise(&mut self, game: &Snake, _: Effort) -> Option<Advice> {
        let why = match route(self.chart(game)?, game, &game.queued) {
            Escape::Found(path) => return follow(game, &path),
            Escape::Doomed => "garden.coach.lost",
            Escape::Unknown => "garden.coach.unsure",
        };
        let lasts = |&dir: &Dir| after(game, &[dir]).open_ways().count();
        let dir = game.queued.first().copied().or_else(|| game.open_ways().max_by_key(lasts));
        let dir = dir.unwrap_or(game.heading);
        let reason = Phrase::new(why).with_word(dir.word());
        Some(Advice { steps: vec![first_step(game, dir)], mark: leg(game, &[dir])?.0, reason })
    }

    /// `None` if the garden was past winning already.
    fn judge(&mut self, game: &Snake, played: &[Step], _: Effort) -> Option<Verdict> {
        let played = &steered(game, played)[..];
        let chart = self.chart(game)?;
        let Escape::Found(best) = route(chart, game, &game.queued) else { return None };
        let mut advice = Advice { steps: steering(game, &best), ..follow(game, &best)? };
        let go = |key| Phrase::new(key).with_word(best[0].word());
        let outcome = match best.starts_with(played) {
            true => Escape::Found(best.clone()),
            false => route(chart, game, played),
        };
        let (mut flaw, end) = (None, after(game, played));
        let loss = match outcome {
            Escape::Found(path) => {
                let extra = path.len().saturating_sub(best.len()) as u32;
                if extra > 0 {
                    advice.reason = go("garden.coach.sooner").with_number(extra.into());
                }
                (extra * STEP_LOSS).min(BLUNDER - 1)
            }
            Escape::Unknown => MISTAKE,
            Escape::Doomed => {
                let mut in_reach =
                    |steps| chart.steps_to_go(end.taken, end.head(), end.heading, steps);
                if end.crashed {
                    let why = end.obstacle(end.heading);
                    let lesson = if why == "near.tail" { BODY } else { WALL };
                    flaw = Some(Flaw::new(lesson, go("garden.coach.crash").with_word(why), &[]));
                } else if in_reach(end.turns()).is_none() && in_reach(0).is_some() {
                    advice.reason = go("garden.coach.pear");
                } else {
                    let why = go("garden.coach.shut").with_word(played[0].word());
                    flaw = Some(Flaw::new(POCKET, why, &[]));
                }
                PER_MILLE
            }
        };
        Some(Verdict { flaw, ..Verdict::new(loss, leg(game, played)?.0, advice) })
    }

    fn habit(&self, game: &Snake, rng: &mut Rng) -> Option<Vec<Step>> {
        Some(vec![Step::press(casual::steer(game, rng), game.step_ticks())])
    }

    fn is_hopeless(&mut self, game: &Snake) -> bool {
        self.chart(game).is_some_and(|chart| matches!(route(chart, game, &[]), Escape::Doomed))
    }

    fn moves(&mut self, game: &Snake) -> Vec<Vec<Step>> {
        choices(game)
    }

    fn appraise(&mut self, game: &Snake, steps: &[Step]) -> Option<Appraisal> {
        let path = steered(game, steps);
        let figure = match route(self.chart(game)?, game, &path) {
            Escape::Found(way) => Phrase::new("garden.coach.wins_in").with_number(way.len() as u64),
            _ if after(game, &path).crashed => Phrase::new("coach.snake.crashes"),
            Escape::Doomed => Phrase::new("garden.coach.no_win"),
            Escape::Unknown => Phrase::new("garden.coach.none_found"),
        };
        Some(Appraisal::new(leg(game, &path)?.0, Phrase::new(path[0].word()), figure))
    }

    /// Half is for keeping to the par, and half for how much of the way lies behind.
    fn standing(&mut self, game: &Snake) -> Option<u32> {
        if game.won() {
            return Some(PER_MILLE);
        }
        let chart = self.chart(game)?;
        let Escape::Found(path) = route(chart, game, &[]) else { return Some(0) };
        let (steps, par) = (game.turns() as f32, chart.plot.par as f32);
        let whole = steps + path.len() as f32;
        Some((per_mille(par, whole) + per_mille(steps, whole)) / 2)
    }

    fn review_style(&self) -> ReviewStyle {
        ReviewStyle { turns_shown: STEPS_SHOWN, ..ReviewStyle::USUAL }
    }

    fn grade_kept(&self, review: &Review, end: &Snake) -> f32 {
        let goal = end.plot.as_ref().map_or(0, |plot| plot.goal.count_ones());
        grade_kept(review, end, (end.eaten + 1) as f32 / (goal + 1) as f32)
    }

    fn conclude(&self, review: &mut Review, end: &Snake, _: u32) {
        name_last_way_out(review, end);
    }
}

/// The advice to take a winning path.
fn follow(game: &Snake, path: &[Dir]) -> Option<Advice> {
    let (mark, end) = leg(game, path)?;
    let reason = Phrase::new("garden.coach.next")
        .with_word(path[0].word())
        .with_word(game.plot.as_ref()?.squares[end].feature.word())
        .with_number(mark.cells.len() as u64);
    Some(Advice { steps: vec![first_step(game, path[0])], mark, reason })
}

/// A path as far as the first thing that it takes, and the cell on which that leaves the head.
fn leg(game: &Snake, path: &[Dir]) -> Option<(Mark, usize)> {
    let (mut snake, mut mark) = (game.clone(), Mark::of(*path.first()? as Action));
    for &dir in path {
        mark.cells.extend(snake.next_cell(snake.head(), dir).map(|cell| cell as u16));
        snake = after(&snake, &[dir]);
        if snake.ended() || snake.taken != game.taken {
            break;
        }
    }
    Some((mark, snake.head()))
}
