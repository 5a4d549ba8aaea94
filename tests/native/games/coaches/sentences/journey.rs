//! What the coach says in a level of Gems. It counts only what is sure, so luck may add to it.

use super::*;
use fivefold::games::gems::{
    board::Power,
    event::Change,
    journey::{field::Thing, goals::Target, rules::Journey},
};

/// The work that a swap has done for the goal that a phrase names in a gap.
fn work(phrase: &Phrase, gap: usize, before: &Journey, after: &Journey) -> u64 {
    let left = |game: &Journey| {
        let is_named = |target: Target| phrase.values[gap][1..] == target.key("goal");
        game.now.goals().find(|goal| is_named(goal.target)).unwrap().work(&game.now.field)
    };
    // Moss that spreads puts back some of what was done.
    u64::from((left(before) + u16::from(has_spread(after))).saturating_sub(left(after)))
}

fn has_spread(game: &Journey) -> bool {
    game.events.iter().any(|event| matches!(event.change, Change::Spread { .. }))
}

fn obstacles(game: &Journey) -> u32 {
    game.now.field.things.iter().map(|thing| u32::from(thing.hits())).sum()
}

fn made(game: &Journey) -> Power {
    let Change::Cleared { wave, .. } = &game.events[1].change else { panic!() };
    wave.made.iter().map(|made| made.1.power).max().unwrap_or_default()
}

fn is_pair(before: &Journey, after: &Journey) -> bool {
    let Change::Swapped(a, b) = after.events[0].change else { panic!() };
    [a, b].iter().all(|&cell| before.now.field.board.gems[cell].is_special())
}

pub fn reason(Advice { reason, .. }: &Advice, before: &Journey, after: &Journey) {
    let holds = match last_part(&reason.key).as_str() {
        "wins" => after.won(),
        "pair" => is_pair(before, after),
        name @ ("prism" | "cross" | "bomb") => format!("{:?}", made(after)).to_lowercase() == name,
        "holds" => before.now.field.things.contains(&Thing::Moss) && !has_spread(after),
        "opens" => obstacles(after) < obstacles(before) + u32::from(has_spread(after)),
        "prepares" => made(after) == Power::Plain,
        _ => work(reason, 3, before, after) >= number(reason, 4).max(1) as u64,
    };
    assert!(holds, "{reason:?} at {}", before.position());
}

pub fn flaw(phrase: &Phrase, (name, numbers): Claim, [before, mine, best]: [&Journey; 3]) -> bool {
    let is_lucky = |game: &Journey| {
        game.events.iter().filter(|it| matches!(it.change, Change::Cleared { .. })).count() > 1
    };
    let next = || {
        best.now.field.legal_swaps().filter_map(|swap| {
            let mut next = best.clone();
            next.act(swap).then_some(next)
        })
    };
    match (name, numbers) {
        ("wins", _) => best.won(),
        ("unpaired", _) => is_pair(before, best) && !is_pair(before, mine),
        ("passed_over", _) => made(best) > made(mine),
        ("spreads", _) => !has_spread(best) && (has_spread(mine) || is_lucky(mine) || mine.ended()),
        ("opens", _) => obstacles(best) < obstacles(before) + u32::from(has_spread(best)),
        ("spent", _) => {
            matches!(&mine.events[1].change, Change::Cleared { wave, .. } if !wave.blasts.is_empty())
        }
        ("pair_next" | "special_next" | "prepares", _)
            if is_lucky(best) || has_spread(best) || best.ended() =>
        {
            true
        }
        ("pair_next", _) => next().any(|next| is_pair(best, &next)),
        ("special_next", _) => next().any(|next| made(&next) != Power::Plain),
        ("prepares", _) => next().any(|next| next.now.done() > before.now.done()),
        (_, &[ours, theirs]) => {
            ours < theirs
                && work(phrase, 0, before, mine) >= ours
                && work(phrase, 0, before, best) >= theirs
        }
        _ => false,
    }
}

pub fn figure((name, _): Claim, _: &Journey, after: &Journey) -> bool {
    name == "chance" || (name == "wins" && after.won())
}
