//! The browser's own history.

use super::{hosting, scroll_focus::ScrollFocus};
use crate::{stage::dom, ui::history::Tab};
use web_sys::ScrollRestoration;

pub struct BrowserTab;

impl BrowserTab {
    pub fn new() -> Self {
        // A page is filled in only after the browser would have scrolled it.
        let _ = dom::window()
            .history()
            .and_then(|it| it.set_scroll_restoration(ScrollRestoration::Manual));
        Self
    }
}

impl Tab for BrowserTab {
    type Position = ScrollFocus;

    /// On a game's own page, no route at all means that game.
    fn hash(&self) -> String {
        match hosting::game_without_route() {
            Some(game) => format!("#/{game}"),
            None => dom::window().location().hash().unwrap_or_default(),
        }
    }

    fn state(&self) -> Option<String> {
        dom::window().history().ok()?.state().ok()?.as_string()
    }

    fn write(&mut self, state: &str, hash: &str, as_new: bool) {
        let (state, url) = (state.into(), Some(hash).filter(|it| *it != self.hash()));
        let _ = dom::window().history().and_then(|history| match as_new {
            true => history.push_state_with_url(&state, "", url),
            false => history.replace_state_with_url(&state, "", url),
        });
    }

    fn step(&mut self, by: i32) {
        let _ = dom::window().history().and_then(|history| history.go_with_delta(by));
    }

    fn new_visit(&mut self) -> u64 {
        (js_sys::Math::random() * 1e15) as u64
    }

    fn position(&self) -> ScrollFocus {
        ScrollFocus::here()
    }
}
