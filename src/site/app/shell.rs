//! What is on show, and how the player gets from one place to the next.

use crate::{
    engine::{game::level_files, phrase::Phrase},
    games::SPECS,
    links::{
        challenge::Intent,
        route::{self, Place},
    },
    profile::{
        attempt::Purpose,
        backup::{self, Import},
        notebook::{self, Puzzle},
        open,
        recording::Check,
        records,
        session::Session,
        settings::Tip,
    },
    site::{
        achievements, appearance, browser,
        coach::CoachWorker,
        hosting,
        player::Player,
        screens::{
            Screen,
            check::Checking,
            daily::Daily,
            hub::Hub,
            play::{Play, focus_board},
            shelf::Shelf,
        },
        sheets::{Sheet, confirmation::Confirmation},
        tab::BrowserTab,
        toast, zoom,
    },
    stage::{
        dom::{self, el},
        input::Input,
        words::{fill, word},
    },
    table::{Command, Study, Table},
    ui::history::History,
};

#[allow(clippy::large_enum_variant, reason = "there is only ever one, and briefly")]
enum Arrival {
    Page(Screen),
    Game(Session),
    Import(Import),
    Puzzle(Session, Puzzle),
}

pub struct Shell {
    pub player: Player,
    pub history: History<BrowserTab>,
    pub screen: Screen,
    pub sheet: Option<Sheet>,
    pub coach: CoachWorker,
    /// The one game that an embedded page shows.
    embedded: Option<&'static str>,
}

impl Shell {
    pub fn new() -> Self {
        let history = History::new(BrowserTab::new());
        Self {
            player: Player::new(),
            embedded: hosting::embedded_game(history.hash()),
            history,
            screen: Screen::Blank,
            sheet: None,
            coach: CoachWorker::new(),
        }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Screen::Play(play) = &self.screen { Some(&play.table) } else { None }
    }

    pub fn tell(&mut self, command: Command) {
        if let Some(play) = self.screen.play() {
            play.tell(command, &mut self.player);
        }
    }

    /// Shows what the address names.
    pub fn navigate(&mut self) {
        self.open_address(matches!(self.screen, Screen::Blank));
    }

    fn open_address(&mut self, is_first: bool) {
        self.leave();
        self.keep_to_embedded_game();
        let arrival =
            Place::parse(self.history.hash()).and_then(|place| self.follow(place, is_first));
        let lacks_levels =
            arrival.as_ref().is_err_and(|problem| problem.key == level_files::MISSING);
        match route::game_in(self.history.hash()) {
            Some(game) if lacks_levels && !self.player.lists.want_levels(game.spec.id) => {
                self.show(Screen::Fetching { game, is_first })
            }
            _ => self.arrive(arrival),
        }
        if !is_first {
            dom::find("section.page:not([hidden]) h1").inspect(|heading| heading.focus());
        }
        match self.history.position() {
            Some(position) => position.restore(),
            None => dom::window().scroll_to_with_x_and_y(0.0, 0.0),
        }
        if is_first {
            self.ask_for_progress();
        }
    }

    /// Once, in a newly installed app that could not bring the browser's storage with it.
    fn ask_for_progress(&mut self) {
        let Player { store, settings, .. } = &mut self.player;
        if browser::is_app_with_own_storage()
            && self.sheet.is_none()
            && !settings.has_seen(Tip::Moving)
            && store.keys(records::KEYS).is_empty()
        {
            settings.note_seen(store, Tip::Moving);
            self.open_sheet(Sheet::Welcome);
        }
    }

    /// Every other place leads to it. A link that is wrong is still explained.
    fn keep_to_embedded_game(&mut self) {
        let Some(game) = self.embedded else { return };
        let leads_out = Place::parse(self.history.hash()).is_ok_and(|place| match &place {
            Place::Recording(_) => place.game().is_some_and(|named| named != game),
            _ => place.game() != Some(game),
        });
        if leads_out {
            self.history.replace(game);
        }
    }

    pub fn receive_levels(&mut self, id: &'static str, file: Option<String>) {
        let arrived = self.player.lists.receive_levels(id, file);
        match self.screen {
            Screen::Fetching { game, is_first } if game.spec.id == id => match arrived {
                true => self.open_address(is_first),
                false => self.arrive(Err(Phrase::new(level_files::MISSING))),
            },
            _ if arrived => self.render_sheet(),
            _ => {}
        }
    }

    /// Opens a route in place of the present one, so that Back still leads where it did.
    pub fn go(&mut self, route: &str) {
        self.history.replace(route);
        self.navigate();
    }

    /// Opens a route as a link would.
    pub fn visit(&mut self, route: &str) {
        self.history.push(route);
        self.navigate();
    }

    /// Going one level up adds no entry, so the browser's Back still leaves the site.
    pub fn go_back(&mut self) {
        let day = self.table().and_then(|table| table.session().date());
        if !matches!(self.screen, Screen::Hub(_))
            && let Some(route) = self.history.go_back(day)
        {
            self.go(&route);
        }
    }

    /// Saves the game on show, and stops everything that runs for it.
    pub fn leave(&mut self) {
        self.close_sheet();
        self.tell(Command::LookAway);
        self.coach.dismiss();
        self.player.store.flush();
    }

    /// Puts a game on the table, at an address that leads to its kind.
    pub fn move_on(&mut self, session: Session) {
        let (purpose, setup) = (session.attempt.purpose, &session.run.setup);
        let race = session.challenger.as_ref().filter(|_| purpose.is_race());
        let is_bare =
            purpose == Purpose::Own && self.history.hash() == format!("#/{}", setup.spec.id);
        let route = match (race, session.date()) {
            (Some(challenger), _) => challenger.route(),
            (_, Some(date)) => route::daily_link(setup.spec.id, date),
            _ if is_bare => setup.spec.id.into(),
            _ => route::resume_link(setup),
        };
        match self.table().map(|table| table.session().attempt.purpose) {
            Some(Purpose::Viewing) => self.history.push(&route),
            _ => self.history.replace(&route),
        }
        self.present(session, None);
    }

    pub fn continue_check(&mut self) {
        if let Screen::Check(check) = &mut self.screen
            && check.advance()
            && let Screen::Check(check) = std::mem::replace(&mut self.screen, Screen::Blank)
        {
            let next = check.check.open(&mut self.player.store, browser::occasion(false));
            self.arrive(next.map(Arrival::Game));
        }
    }

    /// Fills in the screen and the sheet on show, in the current language.
    pub fn render(&mut self) {
        let chapter = self.table().and_then(|table| table.setup().chapter());
        el("root").set("data-chapter", &u64::from(chapter.unwrap_or(0)).to_string());
        appearance::set_world(self.table().map(|table| table.game));
        appearance::fill_in_words();
        self.screen.render(&mut self.player);
        let heading =
            dom::find("section:not([hidden]):not(#hub) h1").and_then(|it| it.0.text_content());
        dom::document().set_title(
            &heading.map_or_else(|| word("title").into(), |it| fill("title.of", &[&it])),
        );
        self.render_sheet();
    }

    /// Asks for the words that the screen needs, beyond the main list. They bring a new render.
    pub fn fetch_words(&mut self) {
        if matches!(self.screen, Screen::Stats) {
            self.player.lists.want_topic(achievements::TOPIC);
        }
        let Some(table) = self.table() else { return };
        for topic in
            table.setup().mode.words.into_iter().chain(table.is_exhibit().then_some("lessons"))
        {
            self.player.lists.want_topic(topic);
        }
    }

    pub fn open_sheet(&mut self, sheet: Sheet) {
        self.tell(Command::LookAway);
        self.history.add_twin();
        self.sheet = Some(sheet);
        self.render_sheet();
    }

    pub fn render_sheet(&mut self) {
        let table = self.screen.play().map(|play| &play.table);
        self.sheet.iter_mut().for_each(|sheet| sheet.render(&mut self.player, table));
    }

    pub fn close_sheet(&mut self) {
        let Some(sheet) = self.sheet.take() else { return };
        sheet.close();
        if self.table().is_some() {
            focus_board();
        }
    }

    fn follow(&mut self, place: Place, is_first: bool) -> Result<Arrival, Phrase> {
        let (occasion, Player { store, settings, .. }) =
            (browser::occasion(is_first), &mut self.player);

        // Back, Forward and a reload return to the very game that was left.
        if let Some(session) =
            self.history.game().and_then(|id| open::saved(store, id, occasion.today))
        {
            return Ok(Arrival::Game(session));
        }
        Ok(match place {
            Place::Game(link) => Arrival::Game(open::link(store, settings, &link, occasion)?),
            Place::Progress(code) => {
                Arrival::Import(Import::plan(store, &backup::unpack_progress(&code)?)?)
            }
            Place::Saved(id) => Arrival::Game(
                open::saved(store, id, occasion.today)
                    .ok_or_else(|| Phrase::new("error.game.gone"))?,
            ),
            Place::Recording(recording) => {
                let mut check = Checking::new(Check::new(recording)?);
                // Most are checked at once, with no screen of their own.
                if check.advance() {
                    Arrival::Game(check.check.open(store, occasion)?)
                } else {
                    Arrival::Page(Screen::Check(Box::new(check)))
                }
            }
            Place::Daily(date) => {
                date.map(|date| date.check_open(occasion.today)).transpose()?;
                Arrival::Page(Screen::Daily(Daily::new(date)))
            }
            Place::Hub => Arrival::Page(Screen::Hub(Hub::new(&mut self.player))),
            Place::Puzzles => {
                let mut due = notebook::due_puzzles(store, occasion.today).into_iter();
                match due.find_map(|it| Some((it.clip.from.run(&[], SPECS)?, it))) {
                    Some((run, puzzle)) => Arrival::Puzzle(Session::viewing(store, run), puzzle),
                    None => Arrival::Page(Screen::NoPuzzles),
                }
            }
            Place::Stats => Arrival::Page(Screen::Stats),
            Place::Settings => Arrival::Page(Screen::Settings),
            Place::Shelf => Arrival::Page(Screen::Shelf(Shelf::default())),
        })
    }

    fn arrive(&mut self, arrival: Result<Arrival, Phrase>) {
        match arrival {
            Ok(Arrival::Game(next)) => self.present(next, None),
            Ok(Arrival::Puzzle(next, puzzle)) => self.present(next, Some(puzzle)),
            Ok(Arrival::Import(import)) => {
                // The player's data has no business in the address, or in a link copied from it.
                self.history.replace("settings");
                self.show(Screen::Settings);
                self.open_sheet(Sheet::Confirmation(Confirmation::Import(import)));
            }
            Ok(Arrival::Page(screen)) => self.show(screen),
            Err(problem) => {
                self.show(Screen::Problem(problem, route::game_in(self.history.hash())))
            }
        }
    }

    fn present(&mut self, session: Session, puzzle: Option<Puzzle>) {
        let held = self
            .table()
            .filter(|old| old.game.spec.id == session.run.setup.spec.id)
            .map(Table::holding);
        // The old game lets go of the canvas before the new one takes it.
        self.screen = Screen::Blank;
        let (store, now) = (&mut self.player.store, browser::now());
        let reviews = session.challenger.as_ref().is_some_and(|it| it.intent == Intent::Review);
        if session
            .challenger
            .as_ref()
            .is_some_and(|it| it.has_lost_tally && it.intent == Intent::Race)
        {
            toast::notify("invite.lost-tally");
        }
        let Some(mut table) = Table::new(session, store, now) else { return };
        let study = match puzzle {
            Some(puzzle) => Study::puzzle(puzzle, &mut table, now),
            None => reviews.then(|| Study::review(&mut table, store, now)).flatten(),
        };
        // A rival that is still loading would miss the start.
        if table.has_computer() {
            self.coach.summon();
        }
        let play = Play::new(table, study, &mut self.player);
        zoom::reset();
        self.show(Screen::Play(Box::new(play)));
        if hosting::may_take_focus() {
            focus_board();
        }
        held.into_iter()
            .flatten()
            .for_each(|button| self.tell(Command::Input(Input::Press(button))));
    }

    fn show(&mut self, screen: Screen) {
        let id = screen.id();
        self.screen = screen;
        dom::find_all("main > section")
            .iter()
            .for_each(|section| _ = section.show(section.get("id") == id));
        el("root").set("data-screen", id);
        el("settings-alert").empty();
        dom::find_all(".exported").iter().for_each(|note| _ = note.show(false));
        self.fetch_words();
        // For the next try, and the next level.
        if let Some(setup) =
            self.table().map(Table::setup).filter(|setup| setup.mode.fetches_levels())
        {
            self.player.lists.want_levels(setup.spec.id);
        }
        self.render();
    }
}
