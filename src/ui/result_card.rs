//! What the card says that tells how a game went.

use super::names;
use crate::{
    engine::{
        game::{ending::Headline, medal::Medal, mode::Kind, rules::ALL_STARS},
        log::{
            clock::TICKS_PER_SECOND,
            gauge::{KeyStats, ratio_text},
        },
        matches::opponent::Opponent,
        phrase::Phrase,
    },
    profile::{attempt::Worth, outcome::beats, records::value_text},
    stage::words::{fill, lookup, named, say, word},
    table::{Hud, Report, State, Table},
};
use std::cmp::Ordering;

pub struct ResultCard {
    pub headline: Headline,
    pub mood: Mood,
    pub figure: Figure,
    pub stars: Option<u8>,
    pub prize: Option<Prize>,
    /// What it has earned, or why it counts for less.
    pub remark: String,
    pub is_record: bool,
    /// Whether it ends a chapter, a campaign or a ladder.
    pub is_occasion: bool,
    /// What was missing.
    pub nearness: String,
    /// All of it, for screen readers.
    pub spoken: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Won,
    /// It ended well without being won, so it leads with its record or medal.
    Honoured,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    None,
    /// A score or a time.
    Value(u64),
    Tally(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Medal(Medal),
    /// For an occasion, and for a triumph that has neither a medal nor stars.
    Cup,
    /// The face of the rival who has been beaten.
    Rival(Opponent),
}

impl ResultCard {
    pub fn of(table: &Table, hud: &Hud, report: &Report) -> Self {
        let headline = match table.standing().map(|race| race.order) {
            Some(Ordering::Less) => Headline::Beaten,
            Some(Ordering::Equal) => Headline::Tied,
            Some(Ordering::Greater) => Headline::Beat,
            None => occasion(table, report).unwrap_or(report.ending.headline),
        };
        let is_won = table.standing().is_some() || hud.state == State::Won || hud.bout.is_some();
        let mood = match table.is_triumph() {
            true if is_won => Mood::Won,
            true => Mood::Honoured,
            false => Mood::Plain,
        };
        let (figure, value) = match (hud.bout.map(names::tally), report.value) {
            (Some(tally), _) => (Figure::Tally(tally.clone()), tally),
            (None, 0) => (Figure::None, String::new()),
            (None, value) => (Figure::Value(value), value_text(table.setup(), value)),
        };
        let is_occasion =
            matches!(headline, Headline::ChapterEnd | Headline::CampaignEnd | Headline::Champion);
        let cup =
            (is_occasion || (report.stars.is_none() && mood != Mood::Plain)).then_some(Prize::Cup);
        let cup = cup.or(report.stars.and(table.setup().opponent()).map(Prize::Rival));
        let (remark, nearness) = (remark(table, report), nearness(table, hud, report));
        let medal = report.medal.map(medal_name).filter(|&name| !remark.contains(name));
        let rivalry = names::rivalry(table).unwrap_or_default();
        let parts = [
            word(headline.word()),
            &value,
            medal.unwrap_or_default(),
            &remark,
            &nearness,
            &rivalry,
        ];
        let sentences: Vec<_> =
            parts.into_iter().filter(|part| !part.is_empty()).map(sentence).collect();
        let (prize, is_record) = (report.medal.map(Prize::Medal).or(cup), table.sets_record());
        Self {
            headline,
            mood,
            figure,
            stars: report.stars,
            prize,
            remark,
            is_record,
            is_occasion,
            nearness,
            spoken: sentences.join(" "),
        }
    }
}

fn occasion(table: &Table, report: &Report) -> Option<Headline> {
    let setup = report.stars.map(|_| table.setup())?;
    match (setup.mode.kind, setup.next_level()) {
        (Kind::Level, None) => Some(Headline::CampaignEnd),
        (Kind::Level, Some(next)) if next.chapter() != setup.chapter() => {
            Some(Headline::ChapterEnd)
        }
        (Kind::Match, _) if setup.next_rival().is_none() => Some(Headline::Champion),
        _ => None,
    }
}

/// With a full stop, unless it has an ending of its own.
fn sentence(text: &str) -> String {
    if text.ends_with(['.', '。', '!', '！']) {
        text.into()
    } else {
        fill("result.spoken", &[text])
    }
}

fn medal_name(medal: Medal) -> &'static str {
    named("medal", medal.name())
}

fn remark(table: &Table, report: &Report) -> String {
    let (session, setup) = (table.session(), table.setup());
    if let Some((standing, challenger)) = table.standing().zip(table.challenger()) {
        return names::verdict(
            "race",
            setup,
            standing,
            names::name_or(&challenger.challenge.name, "race.ghost-name"),
        );
    }
    match session.worth() {
        Worth::MadeStars | Worth::MadeBest => String::new(),
        _ if setup.has_friend() => String::new(),
        _ if table.sets_record() && report.value > 0 => word("result.record").into(),
        Worth::Nothing => word("result.unranked").into(),
        Worth::Raced | Worth::Assisted => word("result.assisted").into(),
        Worth::Ranked => match setup.opponent() {
            Some(rival @ Opponent::Computer(_)) => {
                let key = if session.outcome().won { "result.beaten" } else { "result.against" };
                fill(key, &[names::opponent_name(rival)])
            }
            _ => report.medal.map_or(String::new(), |it| fill("result.medal", &[medal_name(it)])),
        },
    }
}

/// What was missing: for the goal, for the next medal, or for the best.
fn nearness(table: &Table, hud: &Hud, report: &Report) -> String {
    let (setup, reached) = (table.setup(), report.value);
    if let Some(ghost) = table.ghost() {
        return match table.is_later_try() {
            true => word("race.later-try").into(),
            false => fill("race.theirs", &[&names::mark(setup, ghost.mark)]),
        };
    }
    let missing = |needed: u64| names::value(setup, needed.abs_diff(reached));
    // A win that can be played on from has not missed anything yet.
    let tense = if table.session().ended() { "near" } else { "still" };
    let aim = match hud.next_medal {
        _ if reached == 0 || table.game.is_puzzle || setup.mode.is_starred() => None,
        Some((medal, needed)) => {
            Some(fill(&format!("{tense}.medal"), &[&missing(needed), medal_name(medal)]))
        }
        None if table.is_triumph() => None,
        None => beats(setup, hud.best, reached).then(|| fill("near.best", &[&missing(hud.best)])),
    };
    let pace = report.key_stats.map(|KeyStats { moves, presses, .. }| {
        let pieces =
            ratio_text(u64::from(moves * TICKS_PER_SECOND), table.session().run.now().ticks.into());
        fill("result.pace", &[&pieces, &ratio_text(presses.into(), moves.into())])
    });
    // A win can still fall short of a star, or in a puzzle of the medal that stands for one.
    let shortfall = match report.stars {
        Some(stars) if stars < ALL_STARS && stars == table.session().attempt.most_stars(setup) => {
            Some(Phrase::new("near.star.unhelped"))
        }
        None if table.session().outcome().won => next_medal_by_turns(table, report),
        _ if began_as_taught(table) => Some(Phrase::new("lesson.began-well")),
        _ => report.ending.shortfall.clone(),
    };
    let parts = report
        .ending
        .cause
        .iter()
        .chain(&shortfall)
        .filter(|it| lookup(&it.key).is_some())
        .map(say)
        .chain(aim)
        .chain(pace);
    parts.collect::<Vec<_>>().join(" ")
}

/// Such a player has no need of a lesson's answer.
fn began_as_taught(table: &Table) -> bool {
    let run = &table.session().run;
    let opening = run.game().as_level().zip(run.log().first()).filter(|_| !run.game().won());
    opening.is_some_and(|(level, &first)| level.is_taught(first))
}

/// In a puzzle that has medals, two stars are silver and three are gold.
fn next_medal_by_turns(table: &Table, report: &Report) -> Option<Phrase> {
    let mut phrase = report.ending.shortfall.clone().filter(|_| table.game.is_puzzle)?;
    let next = Medal::ALL.get(report.medal? as usize + 1)?;
    (phrase.key, *phrase.values.first_mut()?) =
        ("near.medal.presses".into(), medal_name(*next).into());
    Some(phrase)
}
