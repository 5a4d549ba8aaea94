//! Where this page stands in the site, and how it is hosted. The build and `boot.js` say so in
//! attributes of `<html>`.

use crate::{
    games::{self, GAMES},
    links::route::{self, Place},
    stage::{
        dom::{self, el},
        words,
    },
};
use web_sys::Url;

const INDEX: &str = "index.html";

fn attribute(name: &str) -> String {
    el("root").get(name)
}

/// The address of one of this release's later files, from this page.
pub fn file(path: &str) -> String {
    attribute("data-files") + path
}

/// The game that this page opens in when its address has no route. The front page has none.
fn own_game() -> Option<&'static str> {
    games::spec(&attribute("data-page")).map(|spec| spec.id)
}

/// The same, only while the address has none.
pub fn game_without_route() -> Option<&'static str> {
    own_game().filter(|_| dom::window().location().hash().is_ok_and(|hash| hash.is_empty()))
}

/// Whether this is a game's own page, in the language on show.
pub fn is_own_page(game: &str) -> bool {
    own_game() == Some(game) && words::language() == words::own_language()
}

pub fn offers_language(code: &str) -> bool {
    attribute("data-languages").split(' ').any(|offered| offered == code)
}

/// The folder of a language's pages. The site's first language has none.
fn language_folder(code: &str) -> String {
    let is_first = attribute("data-languages").split(' ').next() == Some(code);
    if is_first { String::new() } else { format!("{code}/") }
}

/// The page's language, if its address asks for it by naming its folder.
pub fn asked_language() -> Option<&'static str> {
    Some(words::own_language()).filter(|code| !language_folder(code).is_empty())
}

pub fn is_embedded() -> bool {
    el("root").is("[data-embed]")
}

fn is_framed() -> bool {
    el("root").is("[data-framed]")
}

/// The game that an embedded page keeps to, given the route that it was loaded at.
pub fn embedded_game(hash: &str) -> Option<&'static str> {
    let named = || Place::parse(hash).ok()?.game();
    let misspelt = || route::game_in(hash).map(|game| game.spec.id);
    is_embedded().then(|| own_game().or_else(named).or_else(misspelt).unwrap_or(GAMES[0].spec.id))
}

/// A frame that took the focus unasked would take the keys from the page round it.
pub fn may_take_focus() -> bool {
    !is_framed() || dom::document().has_focus().unwrap_or(true)
}

/// A route's whole address, for sending to someone. It is on the page of the route's game, if it
/// has one, so that a chat's preview shows that game.
pub fn address(game: Option<&str>, route: &str) -> String {
    let folder = game.map(|game| format!("{game}/")).unwrap_or_default();
    let page = language_folder(words::language()) + &folder;
    let owners = attribute("data-address");
    if !owners.is_empty() && (is_embedded() || is_framed()) {
        let (top, file) = owners.strip_suffix(INDEX).map_or((&*owners, ""), |top| (top, INDEX));
        return format!("{top}{page}{file}#/{route}");
    }
    let location = dom::window().location();
    // Some hosts answer for no folder, only for the file in it.
    let names_file = location.pathname().is_ok_and(|path| path.ends_with(INDEX));
    let path = format!(
        "./{}{}#/{route}",
        attribute("data-top") + &page,
        if names_file { INDEX } else { "" }
    );
    let whole = Url::new_with_base(&path, &location.href().unwrap_or_default());
    whole.map_or(path, |url| url.href())
}
