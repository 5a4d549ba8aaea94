//! What is on show: a screen, and perhaps a sheet over it.

use super::navigation::workshop_files;
use crate::{
    engine::phrase::Phrase,
    links::route::Place,
    profile::settings::Tip,
    site::{
        appearance,
        bus::Message,
        coach::CoachWorker,
        downloads::{Downloads, File},
        hosting,
        player::Player,
        screens::{Screen, hub::Hub, play::focus_board, problem},
        sheets::Sheet,
        tab::BrowserTab,
        toast,
    },
    stage::{
        dom::{self, el},
        words::{fill, word},
    },
    table::{Command, Table},
    ui::{
        action::UiAction,
        history::History,
        inquiry::{Asked, Failure},
    },
};
use std::cell::Cell;

/// What the menus' part does for the core. To hold it is to know that the part has arrived.
pub struct Menus {
    /// Shows a place other than the front page or a game to play.
    pub open: fn(&mut Shell, Place, is_first: bool) -> Result<(), Phrase>,
    pub render_screen: fn(&mut Screen, &mut Player),
    pub render_sheet: fn(&mut Sheet, &mut Player, Option<&Table>),
    pub perform: fn(&mut Shell, UiAction) -> Result<(), Phrase>,
    pub receive: fn(&mut Shell, Message),
    /// Puts a question to the coach.
    pub ask: fn(&mut Shell, Asked),
    /// Its share of what follows every message.
    pub settle: fn(&mut Shell),
}

/// The same for the front page's part.
pub struct HubPart {
    pub new: fn(&mut Player) -> Hub,
    pub render: fn(&mut Hub, &mut Player),
}

/// And for the workshop's.
pub struct WorkshopPart {
    pub open: fn(&mut Shell, Place) -> Result<(), Phrase>,
    pub render: fn(&mut Screen, &mut Player),
    pub perform: fn(&mut Shell, UiAction),
    pub receive: fn(&mut Shell, Message),
}

thread_local! {
    pub static WORKSHOP: Cell<Option<&'static WorkshopPart>> = const { Cell::new(None) };
    pub static MENUS: Cell<Option<&'static Menus>> = const { Cell::new(None) };
    pub static HUB: Cell<Option<&'static HubPart>> = const { Cell::new(None) };
}

pub struct Shell {
    pub player: Player,
    pub history: History<BrowserTab>,
    pub screen: Screen,
    pub sheet: Option<Sheet>,
    pub coach: CoachWorker,
    /// The press that waits for its files.
    pub waiting: Option<UiAction>,
    /// The title that the page came with.
    page_title: String,
    /// The one game that an embedded page shows.
    pub embedded: Option<&'static str>,
}

impl Shell {
    pub fn new(downloads: Downloads) -> Self {
        let history = History::new(BrowserTab::new());
        Self {
            player: Player::new(downloads),
            embedded: hosting::embedded_game(history.hash()),
            history,
            screen: Screen::Blank,
            sheet: None,
            waiting: None,
            page_title: dom::document().title(),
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

    /// Saves the game on show, and stops everything that runs for it.
    pub fn leave(&mut self) {
        self.close_sheet();
        self.tell(Command::LookAway);
        self.coach.dismiss();
        self.waiting = None;
        self.player.downloads.forget_failures();
        self.player.store.flush();
    }

    /// Fills in the screen and the sheet on show, in the current language.
    pub fn render(&mut self) {
        let chapter = self.table().and_then(|table| table.setup().chapter());
        el("root").set("data-chapter", &u64::from(chapter.unwrap_or(0)).to_string());
        appearance::set_world(self.screen.game(), self.table().is_some());
        appearance::fill_in_words();
        self.render_screen();
        let heading =
            dom::find("section:not([hidden]):not(#hub) h1").and_then(|it| it.0.text_content());
        let title = match heading {
            // Search engines read it after the game has started.
            _ if self.table().is_some_and(|table| hosting::is_own_page(table.game.spec.id)) => {
                self.page_title.clone()
            }
            Some(heading) => fill("title.of", &[&heading]),
            None => word("title").into(),
        };
        dom::document().set_title(&title);
        self.render_sheet();
    }

    /// Writes everything afresh, as on arrival or after a change of settings.
    pub fn render_screen(&mut self) {
        match &mut self.screen {
            Screen::Play(play) => play.render(&mut self.player),
            Screen::Problem(problem, game) => problem::render(problem, *game),
            Screen::Hub(hub) => HUB.get().map_or((), |part| (part.render)(hub, &mut self.player)),
            screen @ (Screen::Maker(_) | Screen::Level(_)) => {
                WORKSHOP.get().map_or((), |part| (part.render)(screen, &mut self.player))
            }
            screen => {
                MENUS.get().map_or((), |menus| (menus.render_screen)(screen, &mut self.player))
            }
        }
    }

    /// Asks for the words that the screen needs, beyond the main list. They bring a new render.
    pub fn fetch_words(&mut self) {
        if let (Screen::Maker(_) | Screen::Level(_), Some(game)) =
            (&self.screen, self.screen.game())
        {
            self.player.downloads.want_all(&workshop_files(game.spec));
        }
        let Some(table) = self.table() else { return };
        for topic in
            table.setup().mode.words.into_iter().chain(table.is_exhibit().then_some("lessons"))
        {
            self.player.downloads.want_topic(topic);
        }
    }

    /// Tells whoever was waiting for an answer that none will come.
    pub fn give_up_on_coach(&mut self, failure: Failure) {
        self.coach.dismiss();
        match failure {
            Failure::Rival(stamp) => self.tell(Command::ComputerMove(stamp, None)),
            Failure::Unnoticed => {}
            // Dropping the study stops it from asking again while the browser goes back.
            _ if self.screen.play().is_some_and(|play| play.study.take().is_some()) => {
                self.go_back()
            }
            _ => self.tell(Command::NoAdvice),
        }
        failure.word().map(toast::notify);
    }

    pub fn open_sheet(&mut self, sheet: Sheet) {
        self.tell(Command::LookAway);
        self.history.add_twin();
        self.sheet = Some(sheet);
        self.render_sheet();
    }

    pub fn render_sheet(&mut self) {
        if let Some((sheet, menus)) = self.sheet.as_mut().zip(MENUS.get()) {
            (menus.render_sheet)(
                sheet,
                &mut self.player,
                self.screen.play().map(|play| &play.table),
            );
        }
    }

    pub fn close_sheet(&mut self) {
        let Some(sheet) = self.sheet.take() else { return };
        if matches!(sheet, Sheet::Welcome) {
            self.player.settings.note_seen(&mut self.player.store, Tip::Moving);
        }
        sheet.close();
        if self.table().is_some() {
            focus_board();
        }
    }

    pub fn show(&mut self, screen: Screen) {
        let id = screen.id();
        self.screen = screen;
        dom::find_all("main > section")
            .iter()
            .for_each(|section| _ = section.show(section.get("id") == id));
        el("root").set("data-screen", id);

        dom::find_all(".exported").iter().for_each(|note| _ = note.show(false));
        dom::find("#settings-alert").inspect(|alert| _ = alert.empty());
        self.fetch_words();
        // For the next try, and the next level.
        if let Some(setup) =
            self.table().map(Table::setup).filter(|setup| setup.mode.fetches_levels())
        {
            self.player.downloads.want(File::Levels(setup.spec.id));
        }
        self.render();
    }
}
