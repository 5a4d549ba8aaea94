//! A table's game against a friend's: the verdict, the tally, and what a link to it says.

use super::{
    ghost::{Ghost, Standing, mark_to_beat},
    state::{Driver, Table},
    summary::Summary,
};
use crate::{
    engine::{game::seat::Bout, phrase::Phrase},
    links::challenge::{Challenge, Intent, Recording, Tally},
    profile::attempt::Purpose,
};
use std::cmp::Ordering;

/// A game as Share sends it.
pub struct Parcel {
    /// Unsigned, if it is the player's own.
    pub recording: Recording,
    /// Whether it is the player's to put their name to.
    pub is_own: bool,
    pub mark: u64,
    pub bout: Option<Bout>,
    pub is_helped: bool,
}

impl Table {
    /// The link that it came from, if it is a race, a rematch or a replay.
    pub fn challenger(&self) -> Option<&Recording> {
        self.session.challenger.as_ref()
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// How the player stands against the ghost. At the end, that is this game's verdict.
    pub fn standing(&self) -> Option<Standing> {
        let (ghost, run) = (self.ghost.as_ref()?, &self.session.run);
        Some(match self.is_concluded() {
            true => Standing::between(self.setup(), mark_to_beat(run), ghost.mark),
            false => ghost.lead_of(run),
        })
    }

    /// The verdict that the tally counts: that of the first try, once it is over or has been left.
    pub fn verdict(&self) -> Option<Standing> {
        match (&self.earlier_try, self.session.attempt.purpose) {
            (Some(first), _) => {
                Some(Standing::between(self.setup(), first.summary.mark, self.ghost.as_ref()?.mark))
            }
            (None, Purpose::Answer(_)) => self.standing().filter(|_| self.is_concluded()),
            (None, _) => None,
        }
    }

    /// Whether an earlier try counts in place of this one.
    pub fn is_later_try(&self) -> bool {
        self.earlier_try.is_some() && !self.session.is_recalled()
    }

    /// The friend that it is played against, as their last link had it. The player's own ghost is none.
    pub fn friend(&self) -> Option<&Challenge> {
        let challenge = &self.challenger().filter(|_| !self.setup().has_friend())?.challenge;
        let is_own_ghost =
            self.session.attempt.purpose == Purpose::Race && *challenge == Challenge::default();
        (!is_own_ghost).then_some(challenge)
    }

    /// With the player as its sender.
    pub fn tally(&self) -> Option<Tally> {
        Some(self.friend()?.tally.reply(self.verdict().map_or(Ordering::Equal, |it| it.order)))
    }

    /// The same, with a first try that is under way counted as it stands.
    pub(super) fn tally_on_leaving(&self) -> Option<Tally> {
        let is_answer = matches!(self.session.attempt.purpose, Purpose::Answer(_));
        let ghost = self.ghost.as_ref().filter(|_| is_answer && self.session.begun());
        let left = ghost
            .map(|it| Standing::between(self.setup(), mark_to_beat(&self.session.run), it.mark));
        Some(
            self.friend()?
                .tally
                .reply(self.verdict().or(left).map_or(Ordering::Equal, |it| it.order)),
        )
    }

    /// A race is sent as a reply once it has a verdict, and otherwise as a game like any other.
    pub fn parcel(&self) -> Result<Parcel, Phrase> {
        let parcel = |code: &str, challenge, is_own, Summary { mark, bout, is_helped, .. }| {
            let recording = Recording { code: code.into(), challenge, ..Recording::default() };
            Parcel { recording, is_own, mark, bout, is_helped }
        };
        if let (Driver::Replay(summary), Some(link)) = (&self.driver, self.challenger()) {
            let is_own = link.intent == Intent::Watch;
            return Ok(parcel(&link.code, link.challenge.clone(), is_own, *summary));
        }
        let answers = self.verdict().and(self.ghost.as_ref()).map(|ghost| ghost.mark);
        let is_counted = answers.is_some() || !self.session.attempt.purpose.is_race();
        let tally = self.tally().filter(|_| is_counted).unwrap_or_default();
        let challenge = Challenge { name: String::new(), tally, answers };
        if let Some(first) = &self.earlier_try {
            return Ok(parcel(&first.code, challenge, true, first.summary));
        }
        let replay = self.session.replay().filter(|_| !self.session.is_recalled());
        let code = replay.ok_or_else(|| Phrase::new("error.outgrown"))?.encode();
        Ok(parcel(&code, challenge, true, self.summary()))
    }

    pub(super) fn move_ghost(&mut self) {
        let concluded = self.is_concluded();
        self.ghost.iter_mut().for_each(|ghost| ghost.follow(&self.session.run, concluded));
    }
}
