//! What there is to show round a board, as plain data.

use super::{
    gauges::Split,
    state::{Hint, Phase, Table},
};
use crate::{
    engine::{
        game::{
            ending::{Ending, Headline},
            medal::Medal,
            mode::{Kind, Scoring},
            rules::MatchRules,
            seat::Bout,
        },
        log::gauge::KeyStats,
        phrase::Phrase,
    },
    profile::attempt::{Help, Worth},
    stage::view::Facts,
};

/// The values of `data-state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Playing,
    Paused,
    Won,
    Over,
}

impl State {
    pub fn name(self) -> &'static str {
        ["ready", "playing", "paused", "won", "over"][self as usize]
    }
}

/// What the coach is up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Thinking,
    Advice(Phrase),
    /// It says why the game can no longer be won.
    Lost(Phrase),
    Autoplaying,
    /// The computer in a match has yet to answer at all.
    Loading,
    /// It has failed to, and the match waits.
    RivalMissing,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub ending: Ending,
    /// The score or time; 0 for none.
    pub value: u64,
    pub stars: Option<u8>,
    pub medal: Option<Medal>,
    /// In a race that is timed in stages.
    pub key_stats: Option<KeyStats>,
}

pub struct Hud {
    pub state: State,
    pub score: u64,
    pub best: u64,
    pub position: String,
    /// In a match: how it stands, and the second seat's board if it has its own.
    pub bout: Option<Bout>,
    pub rival_position: Option<String>,
    pub facts: Facts,
    /// Empty unless the mode is timed in stages.
    pub splits: Vec<Split>,
    /// If the player wants to see it.
    pub key_stats: Option<KeyStats>,
    /// The way to the mode's goal, or else to the next medal, from 0 to 1.
    pub track: Option<f32>,
    /// The medal to play for, and the score, time or turns that it takes.
    pub next_medal: Option<(Medal, u64)>,
    /// The beats that are left of a count-in.
    pub count: Option<u8>,
    /// Of a replay or autoplay.
    pub speed: u8,
    pub note: Option<Note>,
    pub report: Option<Report>,
}

impl Hud {
    pub fn of(table: &Table) -> Self {
        let (session, setup, phase) = (&table.session, table.setup(), table.phase());
        let (game, outcome) = (session.run.game(), session.outcome());
        let state = match phase {
            Phase::Ready => State::Ready,
            Phase::CountingIn { .. } | Phase::Playing => State::Playing,
            Phase::Paused => State::Paused,
            // Going on after a win ends in a loss like any other.
            Phase::Concluded(_) if outcome.won && !session.attempt.plays_on => State::Won,
            Phase::Concluded(_) => State::Over,
        };
        let medals = table.medals.filter(|_| session.worth() == Worth::Ranked);
        // Until a race against time is won it has no value, so it aims above the best.
        let has_value = setup.mode.scoring != Scoring::Fastest || outcome.won;
        let reached = if has_value { outcome.value } else { session.record.best };
        let note = match table.hint.as_ref().map(Hint::advice) {
            Some(None) => Some(Note::Thinking),
            Some(Some(advice)) if table.is_told_lost() => Some(Note::Lost(advice.reason.clone())),
            Some(Some(advice)) => Some(Note::Advice(advice.reason.clone())),
            None if table.misses_computer() => Some(Note::RivalMissing),
            None if table.is_computer_loading() => Some(Note::Loading),
            None => (table.is_autoplaying()).then_some(Note::Autoplaying),
        };
        let report = table.shows_result().then(|| Report {
            ending: match session.attempt.help {
                _ if session.is_recalled() => Ending::new(Headline::Recalled),
                Help::Autoplayed if game.won() && !session.attempt.plays_on => {
                    Ending::new(Headline::Autoplayed)
                }
                _ => game.ending(),
            },
            value: if setup.mode.kind == Kind::Lesson { 0 } else { outcome.value },
            // Where a mode has medals, its stars would say the same again.
            stars: session.stars_earned().filter(|_| {
                game.won()
                    && setup.mode.is_starred()
                    && !setup.has_friend()
                    && session.attempt.most_stars(setup) > 0
                    && session.is_saved()
            }),
            medal: medals.and_then(|medals| medals.earned(outcome.value)),
            key_stats: table.race_key_stats(),
        });
        let facts = table.facts();
        // A race against time can no longer earn a medal whose time has passed.
        let is_racing = setup.mode.scoring == Scoring::Fastest && !table.is_concluded();
        let is_missed = |needed| is_racing && u64::from(session.run.now().ticks) > needed;
        let next_medal = medals.and_then(|medals| match table.game.is_puzzle {
            true => facts.medal_in_reach,
            false => medals
                .next(reached)
                .map(|next| (next, medals.needed(next)))
                .filter(|it| !is_missed(it.1)),
        });
        let is_scoring = !table.game.is_puzzle && setup.mode.scoring != Scoring::Fastest;
        let to_medal = next_medal.filter(|_| is_scoring).map(|it| reached as f32 / it.1 as f32);
        Self {
            state,
            track: facts.track.or(to_medal),
            score: if setup.mode.is_timed() { game.score() } else { outcome.value },
            best: session.best(),
            position: game.position(),
            bout: game.bout(),
            rival_position: game.as_match().and_then(MatchRules::rival_position),
            facts,
            splits: table.splits(),
            key_stats: table.key_stats(),
            next_medal,
            count: table.beats_left(),
            speed: table.pace.speed(),
            note,
            report,
        }
    }
}
