//! Where a result's main button leads.

use super::state::Table;
use crate::{
    engine::{
        date::Date,
        game::{mode::Kind, setup::Setup},
    },
    games::SPECS,
    links::route,
    profile::{
        attempt::{Help, Purpose},
        daily,
        store::Store,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultAction {
    KeepGoing,
    /// With its route.
    NextLevel(String),
    NextChapter(String),
    /// A campaign's last level is won.
    Map,
    NextLesson(String),
    /// The route of the match against the next computer up the ladder.
    NextRival(String),
    /// The route of the game itself, after its last lesson.
    Graduate(String),
    NextPuzzle,
    /// The route of the day's next challenge that is not done.
    NextDaily(String),
    /// Every challenge of this day is done.
    DailySet(Date),
    /// Sends a friend the answer to their challenge.
    Reply,
    /// Sends a win at a made level as a challenge.
    SendResult,
    Rematch,
    Again,
}

impl ResultAction {
    pub fn of(table: &Table, store: &mut Store) -> Self {
        let (session, setup) = (table.session(), table.setup());
        let is_own =
            session.attempt.purpose == Purpose::Own && session.attempt.help != Help::Autoplayed;
        let won = session.run.game().won() && is_own;
        let (solved, learnt) = (
            won && (table.game.is_puzzle || setup.mode.has_levels()),
            won && setup.mode.kind == Kind::Lesson,
        );
        match (session.date(), setup.next_level().or_else(|| setup.next_rival())) {
            _ if !session.ended() => Self::KeepGoing,
            _ if table.verdict().is_some() || table.has_turn_to_send() => Self::Reply,
            _ if table.ghost().is_some() && table.friend().is_some() => Self::Rematch,
            _ if setup.mode.kind == Kind::Made && table.is_triumph() => Self::SendResult,
            (Some(date), _) => next_daily(store, date, setup),
            (_, Some(next)) if learnt => Self::NextLesson(route::mode_link(&next)),
            _ if learnt => Self::Graduate(setup.spec.id.into()),
            (_, Some(next)) if solved && next.chapter() != setup.chapter() => {
                Self::NextChapter(route::mode_link(&next))
            }
            (_, None) if solved && setup.mode.kind == Kind::Level => Self::Map,
            (_, Some(next)) if solved => Self::NextLevel(route::mode_link(&next)),
            (_, Some(next)) if won && setup.mode.kind == Kind::Match => {
                Self::NextRival(route::mode_link(&next))
            }
            _ if solved && !setup.mode.has_levels() => Self::NextPuzzle,
            _ => Self::Again,
        }
    }

    /// The key of the button's text.
    pub fn word(&self) -> &'static str {
        match self {
            Self::KeepGoing => "keep-going",
            Self::NextLevel(_) => "next-level",
            Self::NextChapter(_) => "next-chapter",
            Self::Map => "see-map",
            Self::NextLesson(_) => "next-lesson",
            Self::NextRival(_) => "next-rival",
            Self::Graduate(_) => "play",
            Self::NextPuzzle => "next-puzzle",
            Self::NextDaily(_) => "next-daily",
            Self::DailySet(_) => "daily",
            Self::Reply => "reply",
            Self::SendResult => "send-result",
            Self::Rematch => "rematch",
            Self::Again => "again",
        }
    }
}

fn next_daily(store: &mut Store, date: Date, played: &Setup) -> ResultAction {
    let results = daily::results(store, date);
    let games = SPECS.iter().zip(&results).cycle().skip_while(|it| it.0.id != played.spec.id);
    let mut others = games.skip(1).take(SPECS.len() - 1);
    match others.find(|(_, result)| result.is_none_or(|it| !it.is_done())) {
        Some((spec, _)) => ResultAction::NextDaily(route::daily_link(spec.id, date)),
        None => ResultAction::DailySet(date),
    }
}
