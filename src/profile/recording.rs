//! Turns a link to a recorded game into a replay, a race, or the player's answer to it.

use super::{
    answers::{self, FirstTry},
    attempt::{Attempt, Help, Purpose},
    daily::{self, DailyResult},
    history,
    open::{self, Occasion, Opened},
    session::Session,
    settings::Settings,
    shelf,
    store::Store,
    turns,
};
use crate::{
    engine::{
        date::Date,
        encoding::envelope::Fault,
        game::setup::Setup,
        log::{replay::Replay, run::Run},
        phrase::Phrase,
    },
    games::SPECS,
    links::challenge::{Challenge, Intent, Recording},
};

/// Plays a recording through, a step at a time, to see that every move in it is legal.
pub struct Check {
    link: Recording,
    run: Run,
    attempt: Attempt,
}

impl Check {
    pub fn new(link: Recording) -> Result<Self, Phrase> {
        let replay = Replay::decode(&link.code, SPECS)?;
        let attempt = Attempt::new(0, Purpose::Viewing, Help::stated_by(&replay));
        Ok(Self { link, run: Run::watching(replay)?, attempt })
    }

    /// Returns false once there is no step to take.
    pub fn advance(&mut self) -> bool {
        let (won, stepped) = (self.run.game().won(), self.run.forward());
        self.attempt.plays_on |= won && stepped;
        stepped
    }

    /// From 0 to 1.
    pub fn done(&self) -> f32 {
        self.run.now().step() as f32 / self.run.end().step() as f32
    }

    pub fn open(self, store: &mut Store, occasion: Occasion) -> Opened {
        if self.run.now() != self.run.end() {
            return Err(Fault::Altered.into());
        }
        if self.run.setup.is_by_links() && self.link.intent == Intent::Invite {
            return turns::receive(store, self.link, &self.run, occasion);
        }
        let shown = Session::new(store, self.run, self.attempt);
        follow(store, self.link, shown, occasion)
    }
}

/// `shown` views the recording, which has been played to its end.
fn follow(store: &mut Store, link: Recording, mut shown: Session, occasion: Occasion) -> Opened {
    let setup = shown.run.setup.clone();
    let is_sent_as_own =
        ["", &Settings::load(store).name()].contains(&link.challenge.name.as_str());
    let first = answers::first_try(store, &setup, &link);
    // An answer may repeat the friend's game move for move.
    let answered = first.as_ref().and_then(|first| shelf::challenger(store, first.id));
    let may_be_own = is_sent_as_own && answered.is_none_or(|it| it.code != link.code);
    shown.owner = shown.replay().filter(|_| may_be_own).and_then(|it| open::owner(store, &it));
    let is_own = shown.owner.is_some();
    // Between two friends at one device there is no one result to beat.
    let is_challenge = !is_own && link.challenge.answers.is_none() && !setup.has_friend();
    let first = first.filter(|_| is_challenge);
    let answer = match link.intent {
        Intent::Invite | Intent::Race => first.and_then(|it| first_try(store, it, occasion.today)),
        Intent::Watch | Intent::Review => None,
    };
    let session = match answer {
        Some(answer) if link.intent == Intent::Race || answer.concluded() => answer,
        _ if link.intent != Intent::Race => return Ok(shown.against(link)),
        _ if is_challenge => answer_anew(store, setup, &link, occasion)?,
        _ => open::deal(store, setup, Purpose::Race, occasion)?,
    };
    let challenge = if is_own { Challenge::default() } else { link.challenge };
    let session = session.against(Recording { intent: Intent::Race, challenge, ..link });
    // A game that is new has it saved with its head.
    if session.is_saved() && shelf::find(store, session.attempt.id).is_some() {
        session.save_challenger(store);
    }
    Ok(session)
}

/// A first try at a friend's challenge: to go on with it, or to see its result.
fn first_try(store: &mut Store, FirstTry { id, code }: FirstTry, today: Date) -> Option<Session> {
    let is_live =
        |it: &Attempt| matches!(it.purpose, Purpose::Answer(_)) && it.help != Help::Autoplayed;
    let head = shelf::find(store, id).filter(|head| is_live(&head.attempt));
    head.and_then(|head| open::resume(store, head, today)).or_else(|| {
        let help = Help::stated_by(&Replay::decode(&code, SPECS).ok()?);
        let attempt = Attempt::new(id, Purpose::Answer(None), help);
        let session = open::counted_session(store, history::played_out(&code)?, attempt);
        let outcome = session.outcome();
        Some(session.recalling(outcome))
    })
}

/// If the deal is a daily that the player has not met, the race is their attempt. If they have
/// played it, that attempt was their first try.
fn answer_anew(store: &mut Store, setup: Setup, link: &Recording, occasion: Occasion) -> Opened {
    let date = daily::date_of(&setup).filter(|date| date.check_open(occasion.today).is_ok());
    if let Some(DailyResult { outcome, .. }) =
        date.and_then(|it| daily::result(store, it, setup.spec))
        && let Some(code) = shelf::replay(store, &outcome)
    {
        answers::begin(store, &setup, link, FirstTry { id: outcome.id, code });
    }
    let date = date.filter(|&date| !open::has_met_daily(store, &setup, date));
    open::deal(store, setup, Purpose::Answer(date), occasion)
}
