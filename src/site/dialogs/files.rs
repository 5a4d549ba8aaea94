//! Export, import and erasure of the player's data, and opening a game that came as a file.

use super::{Dialog, add_buttons};
use crate::{
    engine::{phrase::Phrase, replay::Replay},
    games::SPECS,
    site::{
        App, browser,
        data::{
            backup::{self, Import, MAX_FILE_BYTES},
            settings::Settings,
        },
        route::{self, Route},
        with_app,
    },
    stage::{
        dom::{self, El, el},
        words::{count, say},
    },
};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlInputElement;

/// In the order of `Import::counts`.
const KINDS: [&str; 5] =
    ["import.records", "import.dailies", "import.replays", "import.saves", "import.settings"];

pub(super) fn render(body: &El, import: &Import) {
    body.add("p", "").word(if import.is_empty() { "import.nothing" } else { "import.plan" });
    let list = body.add("ul", "");
    let lines = KINDS.iter().zip(import.counts).chain([(&"import.skipped", import.skipped)]);
    for (key, number) in lines.filter(|line| line.1 > 0) {
        list.add("li", "").text(&count(key, number));
    }
    if !import.is_empty() {
        add_buttons(body, &[("cancel", "close"), ("import", "confirm")]);
    }
}

impl App {
    pub(in crate::site) fn export(&mut self) {
        let name = ["fivefold-backup-", &browser::today().text(), ".json"].concat();
        browser::download(&name, &backup::export(&mut self.profile.store));
    }

    pub(in crate::site) fn read_file(&mut self, input: &El) {
        let files = input.0.unchecked_ref::<HtmlInputElement>().files();
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        // Emptied, so that choosing the same file again is noticed.
        input.set_value("");
        el("settings-alert").empty();
        if file.size() > MAX_FILE_BYTES as f64 {
            return complain(&Phrase::new("error.file.long"));
        }
        let open = |buffer: Option<JsValue>| {
            let text =
                buffer.and_then(|buffer| backup::text_of(&Uint8Array::new(&buffer).to_vec()));
            with_app(|app| {
                app.open_text(&text.unwrap_or_default()).unwrap_or_else(|it| complain(&it))
            });
        };
        dom::settle(&file.array_buffer(), Box::new(open));
    }

    /// A file holds either a backup or one replay link.
    fn open_text(&mut self, text: &str) -> Result<(), Phrase> {
        let hash = text.trim_ascii().split_once('#').filter(|parts| !parts.0.starts_with('{'));
        if let Some(Ok(Route::Replay(code))) = hash.map(|parts| route::parse(parts.1)) {
            Replay::decode(&code, SPECS)?;
            browser::visit(&["replay/", &code].concat());
        } else {
            let import = Import::plan(&mut self.profile.store, text)?;
            self.open_dialog(Dialog::Import(import));
        }
        Ok(())
    }

    /// Does what the dialog has asked leave for.
    pub(in crate::site) fn confirm(&mut self) {
        let store = &mut self.profile.store;
        let done = match &self.dialog {
            Dialog::Import(import) => {
                import.apply(store);
                "import.done"
            }
            Dialog::Clear => {
                store.clear();
                "clear.done"
            }
            _ => return,
        };
        self.profile.settings = Settings::load(store);
        // If there was no room, the player needs to hear so again.
        self.told.clear();
        self.close_dialog();
        self.apply_settings();
        self.notify(done);
    }
}

fn complain(problem: &Phrase) {
    el("settings-alert").text(&say(problem));
}
