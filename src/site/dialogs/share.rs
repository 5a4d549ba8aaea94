//! Passing on a game or a day's results: as a link, through the share sheet, or as a file.

use super::{Dialog, add_buttons};
use crate::{
    site::{
        App, browser,
        data::records::value_text,
        pages::{daily, mode_name},
        route, with_app,
    },
    stage::{
        dom::{self, El, el},
        words::{fill, named, word},
    },
};
use web_sys::ShareData;

/// Some chat apps cut a link that is longer than this.
const SAFE_LINK_CHARS: usize = 2_000;
/// Beyond this a game is offered only as a file.
const MAX_LINK_CHARS: usize = 32_000;

pub struct Parcel {
    text: String,
    link: String,
    /// The name to save a game under. A day's results have none.
    file_name: Option<String>,
}

pub(super) fn render(body: &El, parcel: &Parcel) {
    let (fits, is_game) = (parcel.link.len() <= MAX_LINK_CHARS, parcel.file_name.is_some());
    body.add("p", "parcel").text(&parcel.text);
    let input = body.add("input", "");
    input.set("id", "share-link").set("aria-label", word("share.link")).set("readonly", "");
    input.set_value(if fits { &parcel.link } else { "" }).show(fits);
    if is_game {
        body.add("p", "aside").word(match parcel.link.len() {
            ..=SAFE_LINK_CHARS => "share.about",
            _ if fits => "share.long",
            _ => "share.too-long",
        });
    }
    let mut buttons = Vec::new();
    buttons.extend(is_game.then_some(("share.save", "save")));
    buttons.extend((fits && dom::supports("share")).then_some(("share.send", "send")));
    buttons.extend(fits.then_some(("share.copy", "copy")));
    add_buttons(body, &buttons);
    body.add("p", "aside").set("id", "share-status").set("role", "status");
}

impl App {
    pub(in crate::site) fn share_game(&mut self) {
        // Pausing first, as it may log the release of a held key.
        self.look_away();
        let Some(session) = self.play.as_ref().map(|play| &play.session) else { return };
        let Some(replay) = session.run.replay(session.status.assisted) else {
            return self.notify("error.outgrown");
        };
        let (setup, id) = (&replay.setup, replay.setup.spec.id);
        let value = value_text(setup, self.play.as_ref().map_or(0, |play| play.final_value()));
        let text = fill("share.game", &[named("game", id), &mode_name(setup), &value]);
        let link = browser::address(&["replay/", &replay.encode()].concat());
        let file_name = Some(["fivefold-", id, "-", &browser::today().text(), ".txt"].concat());
        self.open_dialog(Dialog::Share(Parcel { text, link, file_name }));
    }

    pub(in crate::site) fn share_daily(&mut self) {
        let date = daily::shown_date();
        let text = daily::summary(&mut self.profile.store, date);
        let link = browser::address(&route::daily_link("daily", date));
        self.open_dialog(Dialog::Share(Parcel { text, link, file_name: None }));
    }

    /// `how` is `copy`, `send` or `save`.
    pub(in crate::site) fn pass_on(&mut self, how: &str) {
        let Dialog::Share(Parcel { text, link, file_name }) = &self.dialog else { return };
        let navigator = dom::window().navigator();
        match (how, file_name) {
            ("save", Some(name)) => browser::download(name, &[link, "\n"].concat()),
            ("send", _) => {
                let data = ShareData::new();
                data.set_text(text);
                data.set_url(link);
                // Closing the sheet counts as a failure, and needs no answer.
                dom::settle(&navigator.share_with_data(&data), Box::new(drop));
            }
            // A page served over plain HTTP has no clipboard.
            _ if !dom::supports("clipboard") => self.report_copy(false),
            _ => {
                let whole =
                    if file_name.is_some() { link.clone() } else { [text, "\n", link].concat() };
                let report = |copied: Option<_>| with_app(|app| app.report_copy(copied.is_some()));
                dom::settle(&navigator.clipboard().write_text(&whole), Box::new(report));
            }
        }
    }

    fn report_copy(&mut self, copied: bool) {
        if let Dialog::Share(_) = self.dialog {
            el("share-status").word(if copied { "share.copied" } else { "share.uncopied" });
        }
    }
}
