//! The page's one `<dialog>`, and what it can show.

mod files;
mod picker;
mod review;
mod share;

use super::{
    App,
    data::{backup::Import, settings::Settings},
    play::{focus_board, render_keys},
};
use crate::{
    engine::{advice::Review, setup::Setup},
    stage::{
        dom::{self, El, el},
        input::Binding,
        view::Game,
        words::{fill, lookup, named, word},
    },
};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

#[derive(Default)]
pub enum Dialog {
    #[default]
    None,
    Help,
    /// With the choice so far.
    Picker(Setup),
    Share(share::Parcel),
    /// Without a review while the coach is at work.
    Review(Option<Review>),
    Import(Import),
    Clear,
    Rebind(&'static Game, &'static Binding),
}

impl Dialog {
    pub fn is_open(&self) -> bool {
        !matches!(self, Dialog::None)
    }
}

fn element() -> HtmlDialogElement {
    el("dialog").0.unchecked_into()
}

/// Adds the row of buttons that ends a dialog. Each is a word key and a command.
fn add_buttons(body: &El, buttons: &[(&str, &str)]) -> El {
    let row = body.add("div", "buttons");
    for (key, command) in buttons {
        row.add_button(word(key), command);
    }
    row
}

impl App {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.look_away();
        self.dialog = dialog;
        self.render_dialog();
        if !element().open() {
            let _ = element().show_modal();
        }
    }

    pub(super) fn close_dialog(&mut self) {
        if std::mem::take(&mut self.dialog).is_open() {
            self.coach.cancel_review();
            element().close();
            el("dialog-body").empty();
            if self.play.is_some() {
                focus_board();
            }
        }
    }

    pub(super) fn render_dialog(&mut self) {
        let helps = matches!(self.dialog, Dialog::Help) && self.want_words("help");
        let (body, profile) = (el("dialog-body"), &mut self.profile);
        let focused =
            dom::focused().filter(|it| it.is("#dialog-body *")).map(|it| it.get("data-do"));
        body.empty();
        let title = match (&self.dialog, &mut self.play) {
            (Dialog::Help, Some(play)) => {
                if helps {
                    render_help(&body, play.game, &profile.settings);
                }
                "help"
            }
            (Dialog::Picker(draft), Some(play)) => {
                picker::render(&body, profile, draft, play);
                "modes"
            }
            (Dialog::Share(parcel), _) => {
                share::render(&body, parcel);
                "share"
            }
            (Dialog::Review(review), Some(play)) => {
                review::render(&body, review.as_ref(), play, &profile.scene());
                "review"
            }
            (Dialog::Import(import), _) => {
                files::render(&body, import);
                "import"
            }
            (Dialog::Clear, _) => {
                body.add("p", "").word("clear.warning");
                add_buttons(&body, &[("cancel", "close"), ("clear.confirm", "confirm")])
                    .set("data-danger", "");
                "clear"
            }
            (Dialog::Rebind(_, button), _) => {
                body.add("p", "").text(&fill("rebind.press", &[named("button", button.name)]));
                "rebind"
            }
            _ => return,
        };
        el("dialog-title").word(title);
        el("dialog").set("data-shows", title);
        // The button that caused this has just been replaced.
        if let Some(command) = focused {
            let same = dom::find(&["dialog [data-do='", &command, "']"].concat());
            same.unwrap_or(el("dialog-close")).focus();
        }
    }
}

fn render_help(body: &El, game: &Game, settings: &Settings) {
    for (heading, topic) in [("help.rules", game.spec.id), ("help.more", "all")] {
        body.add("h3", "").word(heading);
        let paragraphs = (1..).map_while(|number: u64| lookup(&format!("help.{topic}.{number}")));
        paragraphs.for_each(|paragraph| _ = body.add("p", "").text(paragraph));
    }
    body.add("h3", "").word("help.keys");
    render_keys(&body.add("dl", "keys"), game, settings);
    body.add("div", "buttons").add_link(word("settings"), "settings");
}
