//! The coach of the journey. Its words say only what a swap does whatever falls in.

use super::{field::Thing, goals::Target, outlook, position::Position, rules::Journey};
use crate::{engine::game::rng::Rng, games::gems::casual};
use crate::{
    engine::{
        coaching::{
            advice::{Advice, Mark, PER_MILLE},
            coach::{
                Appraisal, Coach, Effort, Flaw, ReviewStyle, Verdict, at_full_effort, only_action,
                per_mille,
            },
        },
        game::rules::{Action, Rules},
        log::step::Step,
        phrase::Phrase,
    },
    games::gems::{
        board::{Gem, Power},
        cascade::Cause,
        coach::{
            REVIEW_STYLE,
            flaws::{self, BIGGER, CASCADE, PAIR, SET_UP},
            search::{self, Model},
        },
    },
};

/// The loss, in swaps, of a move that is as bad as moves get.
const WORST_LOSS: f32 = 6.0;
/// The chance of a win comes from a quick coach in this many trial games.
const TRIALS: u64 = 24;
const TRIAL_EFFORT: Effort = Effort(3);
const TRIES: f32 = 4.5;

/// Later waves depend on what the new gems do in this one.
const SURE_WAVES: u32 = 2;

#[derive(Default)]
pub struct JourneyCoach;

/// What a swap is sure to do.
struct Sure {
    is_pair: bool,
    /// The best special that it makes at once.
    made: Power,
    blasts: bool,
    /// The gems that it clears at once.
    gems: u64,
    lets_moss_spread: bool,
    /// Each goal, with the work done for it and that work's share of the goal.
    gains: Vec<(Target, u16, u32)>,
    after: Position,
}

impl Sure {
    fn of(before: &Position, swap: Action) -> Option<Sure> {
        let (mut struck, mut after) = (*before, *before);
        let (a, b) = struck.swap(swap)?;
        let wave = struck.strike(struck.next_wave(Cause::Swap(a, b)))?.wave;
        let lets_moss_spread = outlook::play(&mut after, swap, SURE_WAVES, &mut || Gem::BLANK);
        let gains = before.goals().zip(after.goals()).map(|(was, is)| {
            let work = was.work(&before.field).saturating_sub(is.work(&after.field));
            let share = was.share_left(&before.field).saturating_sub(is.share_left(&after.field));
            (was.target, work, share)
        });
        Some(Sure {
            is_pair: [a, b].iter().all(|&cell| before.field.board.gems[cell].is_special()),
            made: wave.made.iter().map(|made| made.1.power).max().unwrap_or_default(),
            blasts: !wave.blasts.is_empty(),
            gems: wave.cleared.count_ones().into(),
            lets_moss_spread,
            gains: gains.collect(),
            after,
        })
    }

    /// What the swaps that are sure to be there next can do.
    fn follow_ups(&self) -> Vec<Sure> {
        Journey::swaps(&self.after).filter_map(|swap| Sure::of(&self.after, swap)).collect()
    }
}

fn obstacles(position: &Position) -> u64 {
    position.field.things.iter().map(|thing| u64::from(thing.hits())).sum()
}

/// The key of a sentence about a goal. The kinds share theirs, and so do the specials.
fn about(group: &str, target: Target) -> String {
    match target {
        Target::Kind(_) => format!("journey.{group}.kind"),
        Target::Make(_) | Target::Fire(_) | Target::Pair => format!("journey.{group}.special"),
        _ => target.key(group),
    }
}

fn advice(now: &Position, swap: Action) -> Option<Advice> {
    let sure = Sure::of(now, swap)?;
    let saying = |key: &str| flaws::pointing(key, &now.field.board, swap);
    let gain = sure.gains.iter().filter(|gain| gain.1 > 0).max_by_key(|gain| gain.2);
    let reason = match (sure.made, gain) {
        _ if sure.after.is_won() => saying("journey.hint.wins")?,
        _ if sure.is_pair => saying("coach.gems.pair")?.with_number(sure.gems),
        (Power::Prism, _) => saying("coach.gems.prism")?,
        (Power::Cross, _) => saying("coach.gems.cross")?,
        (Power::Bomb, _) => saying("coach.gems.bomb")?,
        (_, Some(&(target, work, _))) => {
            saying(&about("hint", target))?.with_word(&target.key("goal")).with_number(work.into())
        }
        _ if now.field.things.contains(&Thing::Moss) && !sure.lets_moss_spread => {
            saying("journey.hint.holds")?
        }
        _ if obstacles(&sure.after) < obstacles(now) => saying("journey.hint.opens")?,
        _ => saying("journey.hint.prepares")?,
    };
    Some(Advice { steps: vec![Step::press(swap, 0)], mark: Mark::of(swap), reason })
}

fn flaw(mine: &Sure, best: &Sure) -> Option<Flaw> {
    let flaw = |lesson, key, numbers: &[u64]| Some(Flaw::new(lesson, Phrase::new(key), numbers));
    let naming = |lesson, key, power| {
        Some(Flaw::new(lesson, Phrase::new(key).with_word(flaws::name(power)), &[]))
    };
    let next = [mine, best].map(Sure::follow_ups);
    let pairs = next.each_ref().map(|next| next.iter().any(|sure| sure.is_pair));
    let made = next.each_ref().map(|next| next.iter().map(|it| it.made).max().unwrap_or_default());
    let reach = next.each_ref().map(|next| next.iter().map(|it| it.after.done()).max());
    let lags = mine.gains.iter().zip(&best.gains).filter(|(mine, best)| best.1 > mine.1);
    let lag = lags.max_by_key(|(mine, best)| best.2.saturating_sub(mine.2));
    let lagging = |(mine, best): (&(Target, u16, u32), &(Target, u16, u32))| {
        let phrase = Phrase::new(&about("flaw", best.0)).with_word(&best.0.key("goal"));
        Flaw::new(BIGGER, phrase, &[mine.1.into(), best.1.into()])
    };
    Flaw::gravest([
        flaw(BIGGER, "journey.flaw.wins", &[])
            .filter(|_| best.after.is_won() && !mine.after.is_won()),
        flaw(PAIR, "coach.gems.unpaired", &[mine.gems, best.gems])
            .filter(|_| best.is_pair && !mine.is_pair),
        naming(best.made as u8, "coach.gems.passed_over", best.made)
            .filter(|_| best.made > mine.made),
        lag.map(lagging),
        flaw(BIGGER, "journey.flaw.spreads", &[])
            .filter(|_| mine.lets_moss_spread && !best.lets_moss_spread),
        flaw(PAIR, "coach.gems.pair_next", &[]).filter(|_| pairs == [false, true] && !mine.is_pair),
        naming(SET_UP, "coach.gems.special_next", made[1]).filter(|_| made[1] > made[0]),
        flaw(PAIR, "coach.gems.spent", &[mine.gems]).filter(|_| mine.blasts && !best.blasts),
        flaw(CASCADE, "journey.flaw.opens", &[])
            .filter(|_| obstacles(&best.after) < obstacles(&mine.after)),
        flaw(SET_UP, "journey.flaw.prepares", &[]).filter(|_| reach[1] > reach[0]),
    ])
}

fn chance_after(game: &Journey, first: Action) -> f32 {
    let is_won = |&seed: &u64| {
        let (mut game, mut swap) = (game.with_luck(seed), Some(first));
        while swap.is_some_and(|swap| game.act(swap)) && !game.ended() {
            swap = search::choose(&game, TRIAL_EFFORT);
        }
        game.won()
    };
    at_full_effort((1..=TRIALS).filter(is_won).count() as f32 / TRIALS as f32, TRIES)
}

impl Coach<Journey> for JourneyCoach {
    fn advise(&mut self, game: &Journey, effort: Effort) -> Option<Advice> {
        advice(&game.now, search::choose(game, effort)?)
    }

    fn review_style(&self) -> ReviewStyle {
        REVIEW_STYLE
    }

    fn judge(&mut self, game: &Journey, played: &[Step], effort: Effort) -> Option<Verdict> {
        let played = only_action(played)?;
        let (better, lost) = search::compare(game, played, effort)?;
        let (mine, best) = (Sure::of(&game.now, played)?, Sure::of(&game.now, better)?);
        let loss = if mine.after.is_won() { 0 } else { per_mille(lost, WORST_LOSS) };
        let verdict = Verdict::new(loss, Mark::of(played), advice(&game.now, better)?);
        Some(Verdict { flaw: flaw(&mine, &best), ..verdict })
    }

    fn habit(&self, game: &Journey, _: &mut Rng) -> Option<Vec<Step>> {
        Some(vec![Step::press(casual::serve_goals(&game.now)?, 0)])
    }

    fn moves(&mut self, game: &Journey) -> Vec<Vec<Step>> {
        search::ranked(game)
    }

    fn appraise(&mut self, game: &Journey, steps: &[Step]) -> Option<Appraisal> {
        let swap = only_action(steps)?;
        let name = flaws::pointing("coach.gems.swap", &game.now.field.board, swap)?;
        let chance = (!Sure::of(&game.now, swap)?.after.is_won()).then(|| chance_after(game, swap));
        let figure = Phrase::new(if chance.is_some() { "journey.chance" } else { "coach.wins" });
        Some(Appraisal { mark: Mark::of(swap), name, figure, chance })
    }

    /// Half while the goals are met as fast as the swaps run out.
    fn standing(&mut self, game: &Journey) -> Option<u32> {
        let Journey { now, level, .. } = game;
        let time = f32::from(now.swaps) / f32::from(level.start.swaps);
        let work = outlook::swaps_needed(now) / outlook::swaps_needed(&level.start);
        Some(if now.is_won() { PER_MILLE } else { per_mille(time, time + work) })
    }
}
