//! The ways from one game to the next.

use super::{Ghost, Phase, Play, focus_board};
use crate::{
    engine::{phrase::Phrase, setup::Setup},
    site::{
        App, browser,
        data::{
            save::{self, Head, Slot, Status},
            session::Session,
        },
        open, route,
    },
};

/// What the result's main button, and Enter, do.
pub enum Onward {
    KeepGoing,
    NextLevel(Setup),
    NextPuzzle,
    Again,
}

impl Onward {
    pub fn word(&self) -> &'static str {
        match self {
            Onward::KeepGoing => "keep-going",
            Onward::NextLevel(_) => "next-level",
            Onward::NextPuzzle => "next-puzzle",
            Onward::Again => "again",
        }
    }
}

impl Play {
    pub(super) fn onward(&self) -> Onward {
        let (game, mut next) = (self.session.run.game(), self.session.run.setup.clone());
        let solved = game.won() && self.game.is_puzzle && self.session.slot == Slot::Mode;
        let level = u64::from(next.option("level").unwrap_or(0)) + 1;
        if !game.ended() {
            Onward::KeepGoing
        } else if solved && !next.mode.fixed_deal {
            Onward::NextPuzzle
        } else if solved && next.set_option("level", &level.to_string()) {
            Onward::NextLevel(next)
        } else {
            Onward::Again
        }
    }
}

impl App {
    /// A fresh deal in the same mode.
    pub(in crate::site) fn new_game(&mut self) {
        let Some(play) = &self.play else { return };
        let occasion = browser::occasion(false);
        let setup = Setup { board: String::new(), ..play.session.run.setup.clone() };
        let status = Status { id: occasion.id, ..Status::default() };
        self.leave();
        let store = &mut self.profile.store;
        let session = open::start(store, setup.seeded(occasion.seed), Slot::Mode, status);
        self.switch_to(session, None);
    }

    /// The same deal, where the deal is the point; otherwise a fresh one.
    pub(in crate::site) fn again(&mut self) {
        let Some(Play { game, session, ghost, .. }) = &mut self.play else { return };
        let never_playable = !session.begun() && session.concluded();
        if never_playable || (session.slot == Slot::Mode && !game.is_puzzle) {
            return self.new_game();
        } else if !session.begun() {
            return;
        }
        let (setup, slot, day) = (session.run.setup.clone(), session.slot, session.status.day);
        let ghost = ghost.take();
        self.leave();
        let session =
            open::again(&mut self.profile.store, setup, slot, day, browser::occasion(false).id);
        self.switch_to(session, ghost);
    }

    pub(in crate::site) fn onward(&mut self) {
        let Some(play) = self.play.as_mut().filter(|play| play.hud.shows_result) else { return };
        match play.onward() {
            Onward::KeepGoing => {
                play.session.status.gone_on = true;
                play.phase = Phase::Paused;
                play.take_control();
                play.changed();
                play.save(&mut self.profile);
                focus_board();
            }
            Onward::NextLevel(setup) => self.go(&route::mode_link(&setup)),
            Onward::NextPuzzle => self.new_game(),
            Onward::Again => self.again(),
        }
    }

    /// Opens a route in place of the present one, so that Back still leaves the game.
    pub(in crate::site) fn go(&mut self, route: &str) {
        browser::readdress(route);
        self.navigate();
    }

    /// Brings back the game in progress that this one replaced.
    pub(in crate::site) fn restore(&mut self) {
        let Some(play) = &mut self.play else { return };
        let (store, slot) = (&mut self.profile.store, play.session.slot);
        let head = Head::load(store, &save::previous(&play.session.key()));
        if let Some(session) = head.and_then(|head| Session::resume(store, &head, slot)) {
            let ghost = play.ghost.take();
            self.switch_to(Ok(session), ghost);
        }
    }

    /// Starts an assisted game from a step of the one on show, or from where it stands.
    pub(in crate::site) fn play_on(&mut self, step: Option<u32>) {
        let Some(play) = &self.play else { return };
        let (old, id) = (&play.session, browser::occasion(false).id);
        let step = step.unwrap_or(old.run.now().step());
        let unranked = old.status.unranked && old.slot != Slot::None;
        let Some(run) = old.run.fork(step).filter(|run| !run.game().ended()) else {
            return self.notify("error.ended");
        };
        let (won, from_replay) = (run.game().won(), play.is_replay());
        let status = Status { id, assisted: true, unranked, ..Status::default() };
        let status = Status { gone_on: won, counted_win: won, ..status };
        let slot = if run.setup.board.is_empty() { Slot::Mode } else { Slot::Practice };
        if from_replay {
            browser::push(&route::resume_link(&run.setup));
        }
        self.leave();
        let session = Session::new(&mut self.profile.store, run, slot, status);
        self.switch_to(Ok(session), None);
    }

    pub(in crate::site) fn race_this(&mut self) {
        let session = self.play.as_ref().map(|play| &play.session);
        if let Some(replay) = session.and_then(|it| it.run.replay(it.status.assisted)) {
            browser::visit(&["race/", &replay.encode()].concat());
        }
    }

    /// Shows a session, and leaves an address that a reload will find it at.
    fn switch_to(&mut self, session: Result<Session, Phrase>, ghost: Option<Ghost>) {
        let Ok(session) = session else { return self.navigate() };
        let setup = &session.run.setup;
        let bare = session.slot == Slot::Mode && browser::hash() == ["#/", setup.spec.id].concat();
        if let Some(date) = session.date() {
            browser::readdress(&route::daily_link(setup.spec.id, date));
        } else if session.slot != Slot::Race && !bare {
            browser::readdress(&route::resume_link(setup));
        }
        self.present(session, ghost);
    }
}
