//! How the player gets from one place to the next.

use super::{
    arrivals,
    shell::{HUB, MENUS, Shell, WORKSHOP},
};
use crate::{
    engine::{
        game::{level_files, mode::Mode, setup::Spec},
        phrase::Phrase,
    },
    games::{self, SPECS, part},
    links::{
        door::Door,
        route::{self, Place},
    },
    profile::{
        attempt::Purpose, choice::Card, open, records, session::Session, settings::Tip, shelf,
        store::Store,
    },
    site::{
        browser,
        downloads::File,
        hosting,
        player::Player,
        screens::{
            Screen,
            play::{Play, focus_board},
        },
        scroll_focus,
        toast::notify,
        zoom,
    },
    stage::{dom, input::Input},
    table::{Command, Table},
    ui::action::{Opening, UiAction},
};

/// The menus' code and words.
pub fn menu_files() -> Vec<File> {
    vec![File::Menus, File::topic("menus")]
}

/// Those, and what it takes to read any game's saves.
pub fn all_files() -> Vec<File> {
    menu_files().into_iter().chain(SPECS.iter().map(|spec| File::game(spec))).collect()
}

/// What it takes to make or show a game's made levels.
pub fn workshop_files(spec: &Spec) -> Vec<File> {
    let own = [File::Workshop, File::topic("workshop"), File::game(spec)];
    let levels = spec.modes.iter().any(Mode::fetches_levels).then_some(File::Levels(spec.id));
    menu_files()
        .into_iter()
        .chain(own)
        .chain(spec.made.words.map(File::topic))
        .chain(levels)
        .collect()
}

impl Shell {
    /// Shows what the address names.
    pub fn navigate(&mut self) {
        self.open_address(matches!(self.screen, Screen::Blank));
    }

    pub fn open_address(&mut self, is_first: bool) {
        self.leave();
        self.follow_card_of_own_game();
        self.keep_to_embedded_game();
        let mut files = self.files_needed();
        let opened = self.player.downloads.want_all(&files).then(|| self.follow(is_first));
        let game = route::game_in(self.history.hash());
        match (opened, game) {
            (Some(Ok(())), _) => {}
            // Only opening it tells whether a link needs the levels, as a save has its own.
            (Some(Err(problem)), Some(game))
                if problem.key == level_files::MISSING
                    && !self.player.downloads.want(File::Levels(game.spec.id)) =>
            {
                files.push(File::Levels(game.spec.id));
                self.show(Screen::Fetching { files, is_first });
            }
            (Some(Err(problem)), _) => self.show(Screen::Problem(problem, game)),
            (None, _) => self.show(Screen::Fetching { files, is_first }),
        }
        if !is_first {
            dom::find("section.page:not([hidden]) h1").inspect(|heading| heading.focus());
        }
        match self.history.position() {
            Some(position) => position.restore(),
            None => scroll_focus::scroll_to_top(),
        }
        if !matches!(self.screen, Screen::Fetching { .. }) {
            arrivals::load_ahead_once_drawn();
            if is_first {
                self.ask_for_progress();
            }
        }
    }

    fn files_needed(&mut self) -> Vec<File> {
        let (hash, store) = (self.history.hash(), &mut self.player.store);
        let mut saved = |id| shelf::find(store, id).map(|head| File::game(head.setup.spec));
        let left = self.history.game().and_then(&mut saved);
        let named = match Place::parse(hash) {
            Ok(Place::Hub) => vec![File::Hub],
            Ok(Place::Saved(id)) => Vec::from_iter(saved(id)),
            // Even a link that seems wrong may hold a position that only its game can read.
            Ok(Place::Game(_)) | Err(_) => {
                Vec::from_iter(route::game_in(hash).map(|game| File::game(game.spec)))
            }
            Ok(place @ (Place::Recording(_) | Place::Door(..))) => {
                menu_files().into_iter().chain(place.game().map(File::Game)).collect()
            }
            Ok(Place::Make(game)) => workshop_files(game.spec),
            Ok(Place::Level(setup)) => workshop_files(setup.spec),
            Ok(Place::PlayLevel(setup)) => vec![File::game(setup.spec)],
            Ok(_) => all_files(),
        };
        named.into_iter().chain(left).collect()
    }

    fn follow(&mut self, is_first: bool) -> Result<(), Phrase> {
        let (place, occasion) = (Place::parse(self.history.hash())?, browser::occasion(is_first));
        let (Player { store, settings, .. }, missing) =
            (&mut self.player, || Phrase::new(part::MISSING));
        let pages = if let Place::Game(link) = &place { link.pages.clone() } else { None };
        if pages.as_ref().is_some_and(|it| !it.extent.is_whole) {
            notify("page.lost");
        }
        // Back, Forward and a reload return to the very game that was left.
        let session = match (
            self.history.game().and_then(|id| open::saved(store, id, occasion.today)),
            place,
        ) {
            (Some(session), _) => session,
            (None, Place::Game(link)) => open::link(store, settings, &link, occasion)?,
            (None, Place::Saved(id)) => open::saved(store, id, occasion.today)
                .ok_or_else(|| Phrase::new("error.game.gone"))?,
            (None, Place::PlayLevel(setup)) => open::made(store, setup, occasion)
                .map_err(|_| Phrase::new("error.level.damaged"))?,
            (None, place @ (Place::Make(_) | Place::Level(_))) => {
                return (WORKSHOP.get().ok_or_else(missing)?.open)(self, place);
            }
            (None, Place::Hub) => {
                let hub = (HUB.get().ok_or_else(missing)?.new)(&mut self.player);
                self.show(Screen::Hub(hub));
                return Ok(());
            }
            (None, place) => return (MENUS.get().ok_or_else(missing)?.open)(self, place, is_first),
        };
        self.present(session, &mut |play, _| play.pages.clone_from(&pages));
        Ok(())
    }

    /// Until it is answered, in a newly installed app that could not bring the browser's storage with it.
    fn ask_for_progress(&mut self) {
        let Player { store, settings, .. } = &mut self.player;
        if browser::is_app_with_own_storage()
            && self.sheet.is_none()
            && !settings.has_seen(Tip::Moving)
            && store.keys(records::KEYS).is_empty()
        {
            self.waiting = Some(UiAction::Open(Opening::Welcome));
        }
    }

    /// A game's own page, with no route, leads where its card on the front page does.
    fn follow_card_of_own_game(&mut self) {
        let Some(game) = hosting::game_without_route().and_then(games::game) else { return };
        let Player { store, settings, .. } = &mut self.player;
        let route = Card::of(store, settings, game, browser::is_narrow()).route;
        if self.history.game().is_none() && route != game.spec.id {
            self.history.replace(&route);
        }
    }

    /// Every other place leads to it. A link that is wrong is still explained.
    fn keep_to_embedded_game(&mut self) {
        let Some(game) = self.embedded else { return };
        let leads_out = Place::parse(self.history.hash()).is_ok_and(|place| match &place {
            Place::Recording(_) => place.game().is_some_and(|named| named != game),
            &Place::Saved(id) => {
                shelf::find(&mut self.player.store, id).is_none_or(|it| it.setup.spec.id != game)
            }
            _ => place.game() != Some(game),
        });
        if leads_out {
            self.history.replace(game);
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

    /// Going to and fro between a game and one of its doors does not lengthen the history.
    pub fn enter(&mut self, door: Door) {
        let Some(route) = self.table().map(|table| door.route(table.game.spec)) else { return };
        match self.history.came_from().and_then(|hash| hash.strip_prefix("#/")) {
            Some(before) if before == route => self.go_back(),
            _ => self.visit(&route),
        }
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

    /// Puts a game on the table, at an address that leads to its kind.
    pub fn move_on(&mut self, session: Session) {
        let (purpose, setup) = (session.attempt.purpose, &session.run.setup);
        let race = session.challenger.as_ref().filter(|_| purpose.is_race());
        let is_bare =
            purpose == Purpose::Own && self.history.hash() == format!("#/{}", setup.spec.id);
        let same_board = self.screen.play().filter(|play| play.table.setup().board == setup.board);
        let pages = same_board.and_then(|play| play.pages.take());
        let route = match (race, session.date(), &pages) {
            (.., Some(pages)) => pages.route(setup, pages.number),
            (Some(challenger), ..) => challenger.route(),
            (_, Some(date), _) => route::daily_link(setup.spec.id, date),
            _ if is_bare => setup.spec.id.into(),
            _ => route::resume_link(setup),
        };
        match self.table().map(|table| table.session().attempt.purpose) {
            Some(Purpose::Viewing) => self.history.push(&route),
            _ => self.history.replace(&route),
        }
        self.present(session, &mut |play, _| play.pages.clone_from(&pages));
    }

    /// `prepare` has the screen before it is first rendered.
    pub fn present(&mut self, session: Session, prepare: &mut dyn FnMut(&mut Play, &mut Store)) {
        let held = self
            .table()
            .filter(|old| old.game.spec.id == session.run.setup.spec.id)
            .map(Table::holding);
        // The old game lets go of the canvas before the new one takes it.
        self.screen = Screen::Blank;
        let Some(table) = Table::new(session, &mut self.player.store, browser::now()) else {
            return;
        };
        let mut play = Play::new(table, &mut self.player);
        play.is_from_maker = self.history.came_from().is_some_and(|it| it.starts_with("#/make/"));
        prepare(&mut play, &mut self.player.store);
        // A rival that is still loading would miss the start.
        if play.table.has_computer() {
            self.coach.summon();
            self.player.downloads.want(File::Menus);
        }
        zoom::reset();
        self.show(Screen::Play(Box::new(play)));
        if hosting::may_take_focus() {
            focus_board();
        }
        held.into_iter()
            .flatten()
            .for_each(|button| self.tell(Command::Input(Input::Press(button))));
    }
}
