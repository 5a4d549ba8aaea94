//! A player at a table, with a stand-in for the page round it.

use crate::support::browser::{Browser, Tab};
use fivefold::{
    engine::{
        coaching::{
            advice::{Advice, Answer},
            coach::Effort,
            service::CoachService,
        },
        game::rng::Rng,
        log::run::Run,
    },
    games::{COACHES, SPECS},
    links::{
        challenge::{Challenge, Intent, Recording},
        route::{Place, saved_link},
    },
    profile::{
        attempt::{Attempt, Worth},
        open,
        recording::Check,
        records::Record,
        session::Session,
        settings::Settings,
    },
    stage::{
        input::{Input, Pointer, Touch},
        view::{Cues, Scene},
    },
    table::{Command, Hud, NextGame, Now, ResultAction, Table},
};
use std::cell::RefCell;

/// The buttons of the games that are played with arrows.
pub const UP: u8 = 0;
pub const DOWN: u8 = 2;
pub const LEFT: u8 = 3;
/// The buttons of Blocks.
pub const SHIFT_LEFT: u8 = 0;
pub const SOFT_DROP: u8 = 2;
pub const HARD_DROP: u8 = 3;

/// Random play ends this game within a hundred moves or so.
pub const SMALL: &str = "2048?mode=3x3";
/// A slide to the left wins it, and play can go on.
pub const NEARLY_WON: &str = "2048?mode=3x3&seed=1&board=128,128,0/0,0,0/0,0,0";
const FRAME_MS: f64 = 20.0;

thread_local! {
    static COACHES_AT_HAND: RefCell<CoachService> = RefCell::new(CoachService::new(SPECS, COACHES));
}

pub struct Seat {
    pub browser: Browser,
    pub tab: Tab,
    pub table: Table,
    pub frame_ms: f64,
}

pub fn now(tab: &Tab, frame_ms: f64) -> Now {
    Now { frame_ms, unix_us: tab.occasion(false).id, today: tab.today }
}

pub fn arrive(tab: &mut Tab, link: &str) -> Session {
    let (occasion, store) = (tab.occasion(false), &mut tab.store);
    match Place::parse(link).unwrap() {
        Place::Game(link) => {
            let settings = Settings::load(store);
            open::link(store, &settings, &link, occasion).unwrap()
        }
        Place::Saved(id) => open::saved(store, id, occasion.today).unwrap(),
        Place::PlayLevel(setup) => open::made(store, setup, occasion).unwrap(),
        Place::Recording(recording) => {
            let mut check = Check::new(recording).unwrap();
            while check.advance() {}
            check.open(store, occasion).unwrap()
        }
        _ => panic!("{link} is no game"),
    }
}

pub fn lay(tab: &mut Tab, session: Session, frame_ms: f64) -> Table {
    let now = now(tab, frame_ms);
    let mut table = Table::new(session, &mut tab.store, now).unwrap();
    table.handling = Settings::load(&mut tab.store).handling();
    table.handle(Command::DoChores, &mut tab.store, now);
    table
}

impl Seat {
    /// On a first visit.
    pub fn at(link: &str) -> Self {
        Self::in_tab_of(&Browser::default(), link)
    }

    pub fn in_tab_of(browser: &Browser, link: &str) -> Self {
        let mut tab = browser.tab();
        let next = arrive(&mut tab, link);
        Self { table: lay(&mut tab, next, 0.0), tab, browser: browser.clone(), frame_ms: 0.0 }
    }

    pub fn go(&mut self, link: &str) -> &mut Self {
        self.tell(Command::LookAway);
        let next = arrive(&mut self.tab, link);
        self.table = lay(&mut self.tab, next, self.frame_ms);
        self
    }

    /// Returns to a game as Back or the shelf does.
    pub fn reopen(&mut self, id: u64) -> &mut Self {
        self.go(&saved_link(id))
    }

    pub fn reload(&mut self) -> &mut Self {
        self.reopen(self.id())
    }

    pub fn offers(&mut self, next_game: NextGame) -> bool {
        next_game.is_offered(&self.table, &mut self.tab.store)
    }

    /// Returns the key of the complaint, if there is one.
    pub fn try_follow(&mut self, next_game: NextGame) -> Result<(), String> {
        assert!(self.offers(next_game), "{next_game:?} is not offered");
        self.tell(Command::LookAway);
        let occasion = self.tab.occasion(false);
        let next = next_game.follow(&mut self.table, &mut self.tab.store, occasion);
        self.table = lay(&mut self.tab, next.map_err(|phrase| phrase.key)?, self.frame_ms);
        Ok(())
    }

    pub fn follow(&mut self, next_game: NextGame) -> &mut Self {
        self.try_follow(next_game).unwrap();
        self
    }

    pub fn tell(&mut self, command: Command) -> Cues {
        let now = now(&self.tab, self.frame_ms);
        let cues = self.table.handle(command, &mut self.tab.store, now);
        self.table.handle(Command::DoChores, &mut self.tab.store, now);
        cues
    }

    pub fn input(&mut self, input: Input) {
        self.tell(Command::Input(input));
    }

    pub fn press(&mut self, button: u8) -> &mut Self {
        self.input(Input::Press(button));
        self.input(Input::Release(button));
        self
    }

    pub fn tap(&mut self, cell: usize) {
        let (x, y) = self.table.facts().cells.unwrap().0.xy(cell);
        let at = (x as f32 + 0.5, y as f32 + 0.5);
        for touch in [Touch::Down, Touch::Up] {
            self.input(Input::Pointer(
                touch,
                Pointer { at, pixels: 40.0, time_ms: self.frame_ms, finger: 0 },
            ));
        }
    }

    /// Lets frames go by. Nothing is drawn, so a picture that lags skips to its end.
    pub fn wait(&mut self, ms: u32) -> &mut Self {
        for _ in 0..(f64::from(ms) / FRAME_MS).ceil() as u32 {
            self.frame_ms += FRAME_MS;
            if self.table.facts().lagging {
                self.table.picture(Scene::default()).0.jumped();
            }
            self.tell(Command::Frame);
        }
        self
    }

    pub fn advice(&mut self) -> Option<Advice> {
        let question = self.table.question()?;
        COACHES_AT_HAND.with_borrow_mut(|service| {
            service.effort = Effort(3);
            let Answer::Advice(advice) = service.answer(&question, &mut |_| {}) else {
                return None;
            };
            Some(advice)
        })
    }

    /// The move that the computer in a match is waiting for, if it is.
    pub fn computers_move(&mut self) -> Option<Command> {
        let (stamp, question) = (self.table.computer_wonders()?, self.table.computer_question()?);
        let answer =
            COACHES_AT_HAND.with_borrow_mut(|service| service.answer(&question, &mut |_| {}));
        let Answer::Advice(advice) = answer else { panic!("the computer has no move") };
        Some(Command::ComputerMove(stamp, Some(advice)))
    }

    pub fn hear_computer(&mut self) {
        self.computers_move().map(|command| self.tell(command));
    }

    /// Has the coach answer, if it has been asked.
    pub fn hear_coach(&mut self) {
        self.hear_computer();
        if self.table.wants_advice() {
            let (revision, advice) = (self.table.revision(), self.advice());
            self.tell(advice.map_or(Command::NoAdvice, |it| Command::Advice(revision, it)));
        }
    }

    pub fn take_hint(&mut self) {
        self.tell(Command::Hint);
        self.hear_coach();
    }

    /// Starts autoplay, and lets it run.
    pub fn autoplay(&mut self, ms: u32) {
        self.tell(Command::Autoplay);
        for _ in 0..ms / FRAME_MS as u32 {
            self.hear_coach();
            self.wait(FRAME_MS as u32);
        }
    }

    /// Makes the move that the coach would, by hand, in a game without reflexes.
    pub fn move_well(&mut self) {
        let action = usize::from(self.advice().unwrap().mark.action);
        match self.table.facts().cells {
            None => _ = self.press(action as u8),
            Some(_) if self.table.game.is_puzzle => self.tap(action),
            Some((grid, _)) => {
                self.tap(action / 2);
                self.tap(action / 2 + [1, grid.width][action % 2]);
            }
        }
        self.wait(1);
    }

    /// Moves at random by keys, or well on cells, until there is a result.
    pub fn play(&mut self, moves: usize) -> &mut Self {
        let mut rng = Rng::new(self.tab.occasion(false).seed);
        for _ in 0..moves {
            let before = self.table.revision();
            while self.table.revision() == before && !self.table.is_concluded() {
                if self.table.offers(&Command::Start) {
                    self.tell(Command::Start);
                }
                self.hear_computer();
                if self.table.bout().is_some_and(|bout| bout.moving == [false, true])
                    && self.table.has_computer()
                {
                    self.wait(100);
                } else if self.table.facts().cells.is_some() {
                    self.move_well();
                } else {
                    self.press(rng.below(4) as u8).wait(100);
                }
            }
        }
        self
    }

    /// Plays until no move can follow.
    pub fn finish(&mut self) -> &mut Self {
        while !self.table.session().ended() {
            self.tell(Command::KeepGoing);
            self.play(50);
        }
        self
    }

    /// The link that Share makes, opened for a intent.
    pub fn link(&self, name: &str, intent: Intent) -> String {
        let recording = self.table.parcel().unwrap().recording;
        let challenge = Challenge { name: name.into(), ..recording.challenge };
        Recording { intent, challenge, ..recording }.route()
    }

    /// What that link says besides the game.
    pub fn reply(&self) -> Challenge {
        self.table.parcel().unwrap().recording.challenge
    }

    pub fn hud(&self) -> Hud {
        Hud::of(&self.table)
    }

    pub fn onward(&mut self) -> ResultAction {
        ResultAction::of(&self.table, &mut self.tab.store)
    }

    pub fn run(&self) -> &Run {
        &self.table.session().run
    }

    pub fn attempt(&self) -> Attempt {
        self.table.session().attempt
    }

    pub fn is_assisted(&self) -> bool {
        self.table.session().worth() != Worth::Ranked
    }

    pub fn is_unranked(&self) -> bool {
        self.table.session().worth() == Worth::Nothing
    }

    pub fn id(&self) -> u64 {
        self.attempt().id
    }

    pub fn ticks(&self) -> u32 {
        self.run().now().ticks
    }

    pub fn position(&self) -> String {
        self.run().game().position()
    }

    /// The record of the game's mode, as a new tab reads it.
    pub fn record(&self) -> Record {
        Record::load(&mut self.browser.tab().store, self.table.setup())
    }
}
