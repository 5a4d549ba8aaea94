//! From an address to what is on the screen.

use super::{
    App, appearance, browser,
    data::{
        save::{Slot, Status},
        session::Session,
    },
    open, pages,
    play::{Ghost, Play, focus_board},
    route::{self, Route},
    with_app,
};
use crate::{
    engine::{envelope::Fault, phrase::Phrase, replay::Replay, run::Run},
    games::{self, SPECS},
    stage::{
        dom::{self, el},
        words::{say, word},
    },
};
use gloo_timers::callback::Timeout;

const SCREENS: [&str; 7] = ["hub", "play", "daily", "stats", "settings", "checking", "problem"];
/// Checking a replay gives the page a turn after this long.
const SLICE_MS: f64 = 25.0;

/// A replay that is being played through, to see that every move in it is legal.
pub struct Check {
    run: Run,
    status: Status,
    racing: bool,
    reloading: bool,
    /// Dropping it stops the check.
    next_slice: Option<Timeout>,
}

/// Takes a replay's next step, noting whether its player went on after a win.
fn step(run: &mut Run, status: &mut Status) -> bool {
    let (won, stepped) = (run.game().won(), run.forward());
    status.gone_on |= won && stepped;
    stepped
}

impl App {
    pub(super) fn navigate(&mut self) {
        self.leave();
        if let Err(problem) = route::parse(&browser::hash()).and_then(|route| self.follow(route)) {
            self.show_problem(&problem);
        }
    }

    /// Saves the game on show, and stops everything that runs for it.
    pub(super) fn leave(&mut self) {
        self.close_dialog();
        self.look_away();
        self.coach.dismiss();
        self.check = None;
        if let Some(mut play) = self.play.take() {
            play.close(&mut self.profile);
        }
    }

    pub(super) fn follow(&mut self, route: Route) -> Result<(), Phrase> {
        let (occasion, profile) = (browser::occasion(self.screen.is_empty()), &mut self.profile);
        match route {
            Route::Hub => self.show_screen("hub"),
            Route::Stats => self.show_screen("stats"),
            Route::Settings => self.show_screen("settings"),
            Route::Daily(date) => {
                if let Some(date) = date {
                    date.check_open(occasion.today)?;
                }
                self.show_screen("daily");
            }
            Route::Game(link) => {
                let session = open::link(&mut profile.store, &profile.settings, &link, occasion)?;
                self.present(session, None);
            }
            Route::Replay(ref code) | Route::Race(ref code) => {
                let replay = Replay::decode(code, SPECS)?;
                let status = Status { assisted: replay.assisted, ..Status::default() };
                let racing = matches!(route, Route::Race(_));
                let (run, reloading) = (Run::watching(replay)?, occasion.reloading);
                self.check = Some(Check { run, status, racing, reloading, next_slice: None });
                self.continue_check();
            }
        }
        Ok(())
    }

    /// Puts a game on the screen, in place of any other.
    pub(super) fn present(&mut self, session: Session, ghost: Option<Ghost>) {
        self.leave();
        if let Some(game) = games::game(session.run.setup.spec.id) {
            self.play = Some(Play::new(&mut self.profile, game, session, ghost));
            self.show_screen("play");
        }
    }

    fn continue_check(&mut self) {
        let Some(check) = &mut self.check else { return };
        let (run, deadline) = (&mut check.run, dom::now() + SLICE_MS);
        while (0..64).all(|_| step(run, &mut check.status)) {
            if dom::now() > deadline {
                let done = run.now().step() as f32 / run.end().step() as f32;
                el("checked").set_value(&dom::number_text(done.into()));
                check.next_slice = Some(dom::after(0, Box::new(|| with_app(App::continue_check))));
                return self.show_screen("checking");
            }
        }
        if let Some(Err(problem)) = self.check.take().map(|check| self.finish_check(check)) {
            self.show_problem(&problem);
        }
    }

    fn finish_check(&mut self, check: Check) -> Result<(), Phrase> {
        let Check { run, status, racing, reloading, .. } = check;
        if run.now() != run.end() {
            return Err(Fault::Altered.into());
        }
        let store = &mut self.profile.store;
        let recording = Session::new(store, run, Slot::None, status);
        if racing {
            let setup = recording.run.setup.clone();
            let session = open::deal(store, setup, Slot::Race, 0, browser::occasion(reloading))?;
            self.present(session, Some(Ghost::new(recording)));
        } else {
            self.present(recording, None);
        }
        Ok(())
    }

    fn show_problem(&mut self, problem: &Phrase) {
        let hash = browser::hash();
        let name = hash.trim_start_matches(['#', '/']).split(['?', '/']).next();
        let game = name.and_then(games::game).map(|game| game.spec.id);
        el("problem-game").show(game.is_some()).set("href", &["#/", game.unwrap_or("")].concat());
        self.show_screen("problem");
        el("problem-text").text(&say(problem));
    }

    fn show_screen(&mut self, screen: &'static str) {
        let before = std::mem::replace(&mut self.screen, screen);
        for id in SCREENS {
            el(id).show(id == screen);
        }
        el("root").set("data-screen", screen);
        el("settings-alert").empty();
        self.render_page();
        if before != screen {
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        // Keys and screen readers start from the new screen, not from a link that is now hidden.
        if screen == "play" {
            focus_board();
        } else if !before.is_empty() && before != screen {
            dom::find("section:not([hidden]) h1").inspect(|heading| heading.focus());
        }
    }

    /// Fills in the screen on show, in the current language.
    pub(super) fn render_page(&mut self) {
        appearance::fill_in_words();
        match &mut self.play {
            Some(play) => play.render(&mut self.profile),
            None => pages::render(self.screen, &mut self.profile),
        }
        let heading = dom::find("section:not([hidden]) h1").and_then(|it| it.0.text_content());
        dom::document().set_title(&match heading.filter(|_| self.screen != "hub") {
            Some(heading) => [&heading, " · Fivefold"].concat(),
            None => word("title").into(),
        });
    }
}
