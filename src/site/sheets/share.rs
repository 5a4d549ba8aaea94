//! Passing on a game, a day's medals or a backup. Every way either works or says what to do.

use super::clipboard;
use crate::{
    engine::{contest::Bout, phrase::Phrase, setup::Setup},
    links::challenge::{MAX_NAME_CHARS, Purpose, Recording},
    profile::settings::Settings,
    site::{browser, hosting, labels},
    stage::{
        dom::{self, El, el},
        words::{fill, word},
    },
    table::{Driver, Standing, Table},
};
use web_sys::ShareData;

/// Some chat apps cut a link that is longer than this.
const SAFE_LINK_CHARS: usize = 2_000;
/// Beyond this a game is offered only as a file.
const MAX_LINK_CHARS: usize = 32_000;

pub enum Share {
    Game(Box<GameShare>),
    Daily { card: String, route: String },
    Backup(String),
}

pub struct GameShare {
    setup: Setup,
    value: u64,
    bout: Option<Bout>,
    recording: Recording,
    /// Whose game it raced.
    rival: String,
    /// Whether it is the player's own, to put their name to.
    is_own: bool,
}

impl GameShare {
    pub fn new(table: &Table) -> Result<Self, Phrase> {
        let watched =
            table.rival().filter(|_| table.driver() == Driver::Replay).map(|it| &it.recording);
        let recording = match watched {
            Some(recording) => Recording { purpose: Purpose::Invite, ..recording.clone() },
            None => {
                let replay = table.session().replay().filter(|_| !table.session().is_recalled());
                let code = replay.ok_or_else(|| Phrase::new("error.outgrown"))?.encode();
                Recording { code, purpose: Purpose::Invite, challenge: table.reply() }
            }
        };
        let rival =
            table.rival().filter(|_| watched.is_none()).map(|it| it.challenge().name.clone());
        let is_own = watched.is_none_or(|it| it.purpose == Purpose::Watch);
        Ok(Self {
            setup: table.setup().clone(),
            value: table.mark_to_beat(),
            bout: table.final_bout(),
            recording,
            rival: rival.unwrap_or_default(),
            is_own,
        })
    }

    fn message(&self) -> String {
        let (setup, challenge) = (&self.setup, &self.recording.challenge);
        let (game, mode, value) =
            (labels::game_name(setup), labels::mode_name(setup), labels::mark(setup, self.value));
        let Some(theirs) = challenge.answers else {
            return match self.bout {
                Some(bout) => fill("share.match", &[game, &mode, &labels::tally(bout)]),
                None if self.value == 0 => fill("share.unfinished", &[game, &mode]),
                None => fill("share.game", &[game, &mode, &value]),
            };
        };
        let rival = labels::name_or(&self.rival, "share.you");
        let verdict =
            labels::verdict("share", setup, Standing::between(setup, self.value, theirs), rival);
        let tally = [challenge.tally.sender, challenge.tally.receiver].map(|wins| wins.to_string());
        fill("share.reply", &[game, &mode, &verdict, &tally[0], &tally[1]])
    }
}

fn report(key: &str) {
    dom::find("#share-status").inspect(|status| _ = status.word(key));
}

impl Share {
    pub(super) fn render(&mut self, body: &El, settings: &Settings) -> &'static str {
        if let Share::Game(game) = self
            && let GameShare { is_own: true, recording, .. } = &mut **game
        {
            recording.challenge.name = settings.name();
            let label = body.add("label", "field");
            label.add("span", "").word("share.name");
            let name = label.add("input", "");
            name.set("id", "share-name").set("maxlength", &MAX_NAME_CHARS.to_string());
            name.set("autocomplete", "nickname").set_value(&recording.challenge.name);
        }
        let (payload, is_game) = (self.payload(), matches!(self, Share::Game(_)));
        let fits = !is_game || payload.len() <= MAX_LINK_CHARS;
        body.add("p", "parcel").text(&self.message());
        let input = body.add("input", "");
        input.set("id", "share-link").set("aria-label", word("share.link")).set("readonly", "");
        input.set_value(if fits { &payload } else { "" }).show(fits);
        if is_game && payload.len() > SAFE_LINK_CHARS {
            body.add("p", "aside").word(if fits { "share.long" } else { "share.too-long" });
        }
        let sends = fits && dom::supports("share") && !matches!(self, Share::Backup(_));
        let buttons = [
            (is_game, ("share.save", "save")),
            (sends, ("share.send", "send")),
            (fits, ("share.copy", "copy")),
        ];
        let buttons: Vec<_> =
            buttons.into_iter().filter_map(|(offered, button)| offered.then_some(button)).collect();
        labels::add_buttons(body, &buttons);
        body.add("p", "aside").set("id", "share-status").set("role", "status");
        if matches!(self, Share::Backup(_)) { "export" } else { "share" }
    }

    /// Only the link is written again, so that typing is not disturbed.
    pub fn sign(&mut self, name: String) {
        if let Share::Game(game) = self {
            game.recording.challenge.name = name;
            el("share-link").set_value(&self.payload());
            report("");
        }
    }

    pub fn copy(&self) {
        let text = match self {
            Share::Daily { card, .. } => format!("{card}\n{}", self.payload()),
            _ => self.payload(),
        };
        clipboard::copy(&text, el("share-link"), el("share-status"));
    }

    pub fn send(&self) {
        let data = ShareData::new();
        data.set_text(&self.message());
        data.set_url(&self.payload());
        let done = |sent: Option<_>| report(if sent.is_some() { "" } else { "share.unsent" });
        dom::settle(&dom::window().navigator().share_with_data(&data), Box::new(done));
    }

    /// A browser that ignores a download does not say so.
    pub fn save(&self) {
        if let Share::Game(game) = self {
            let name = format!("fivefold-{}-{}.txt", game.setup.spec.id, browser::today().text());
            browser::download(&name, &(self.payload() + "\n"));
            report("share.saved");
        }
    }

    fn message(&self) -> String {
        match self {
            Share::Game(game) => game.message(),
            Share::Daily { card, .. } => card.clone(),
            Share::Backup(_) => word("export.by-hand").into(),
        }
    }

    fn payload(&self) -> String {
        match self {
            Share::Game(game) => {
                hosting::address(Some(game.setup.spec.id), &game.recording.route())
            }
            Share::Daily { route, .. } => hosting::address(None, route),
            Share::Backup(text) => text.clone(),
        }
    }
}
