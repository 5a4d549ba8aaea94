//! Passing on a game, a day's medals a backup or one's progress. Every way works, or says what to do.

use super::clipboard;
use crate::ui::names;
use crate::{
    engine::{game::setup::Setup, phrase::Phrase},
    links::{challenge::MAX_NAME_CHARS, route::level_link},
    profile::{
        backup::{self, LeftOut},
        settings::Settings,
        store::Store,
    },
    site::{browser, hosting, labels},
    stage::{
        dom::{self, El, el},
        words::{fill, word},
    },
    table::{Parcel, Standing, Table},
};
use web_sys::ShareData;

/// Some chat apps cut a link that is longer than this.
const SAFE_LINK_CHARS: usize = 2_000;
/// Beyond this a game is offered only as a file.
const MAX_LINK_CHARS: usize = 32_000;

pub enum Share {
    Game(Box<GameShare>),
    Daily { card: String, route: String },
    Level { message: String, setup: Setup },
    Backup(String),
    Progress { route: String, left_out: LeftOut },
}

pub struct GameShare {
    setup: Setup,
    parcel: Parcel,
    /// The name of the friend that it answers.
    friend: String,
    /// The step that a replay stands at, between its ends.
    moment: Option<u32>,
    has_moves: bool,
}

impl GameShare {
    pub fn new(table: &Table) -> Result<Self, Phrase> {
        let run = &table.session().run;
        let friend = table.friend().filter(|_| !table.is_watching()).map(|it| it.name.clone());
        Ok(Self {
            setup: table.setup().clone(),
            parcel: table.parcel()?,
            friend: friend.unwrap_or_default(),
            has_moves: run.end().step() > 0,
            moment: Some(run.now().step()).filter(|&step| {
                table.is_watching() && !table.is_exhibit() && (1..run.end().step()).contains(&step)
            }),
        })
    }

    /// Whether it is a move in a match by links that is still to be answered.
    fn is_turn(&self) -> bool {
        self.setup.is_by_links() && self.parcel.bout.is_some_and(|bout| bout.moving != [false; 2])
    }

    fn message(&self) -> String {
        let (setup, Parcel { recording, mark, bout, is_helped, .. }) = (&self.setup, &self.parcel);
        let (game, mode, tally) =
            (names::game_name(setup), names::mode_name(setup), recording.challenge.tally);
        let message = match (recording.challenge.answers, bout) {
            (_, Some(bout)) if self.is_turn() => fill("share.turn", &[game, &names::tally(*bout)]),
            (Some(theirs), _) => {
                let friend = names::name_or(&self.friend, "share.you");
                let verdict =
                    names::verdict("share", setup, Standing::between(setup, *mark, theirs), friend);
                let tally = [tally.sender, tally.receiver].map(|wins| wins.to_string());
                fill("share.reply", &[game, &mode, &verdict, &tally[0], &tally[1]])
            }
            (None, Some(bout)) => fill("share.match", &[game, &mode, &names::tally(*bout)]),
            (None, None) if *mark == 0 => fill("share.unfinished", &[game, &mode]),
            (None, None) => fill("share.game", &[game, &mode, &names::mark(setup, *mark)]),
        };
        if *is_helped { fill("share.helped", &[&message]) } else { message }
    }
}

pub fn report(key: &str) {
    dom::find("#share-status").inspect(|status| _ = status.word(key));
}

impl Share {
    pub fn progress(store: &mut Store) -> Result<Self, Phrase> {
        let room = MAX_LINK_CHARS.saturating_sub(hosting::address(None, "").len());
        let (route, left_out) = backup::progress_route(store, room)
            .ok_or_else(|| Phrase::new("error.progress.long"))?;
        Ok(Share::Progress { route, left_out })
    }

    pub(super) fn render(&mut self, body: &El, settings: &Settings) -> &'static str {
        if let Share::Game(game) = self
            && let Parcel { is_own: true, recording, .. } = &mut game.parcel
        {
            recording.challenge.name = settings.name();
            let label = body.add("label", "field");
            label.add("span", "").word("share.name");
            let name = label.add("input", "");
            name.set("id", "share-name").set("maxlength", &MAX_NAME_CHARS.to_string());
            name.set("autocomplete", "nickname").set_value(&recording.challenge.name);
        }
        if let Share::Game(game) = self
            && game.moment.is_some()
        {
            let label = body.add("label", "check");
            let is_named = game.parcel.recording.moment.is_some();
            label
                .add("input", "")
                .set("id", "share-moment")
                .set("type", "checkbox")
                .toggle("checked", is_named);
            label.add("span", "").word("share.moment");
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
        if let Share::Progress { left_out, .. } = self {
            body.add("p", "aside").word(left_out.word());
        }
        let sends = fits && dom::supports("share") && !matches!(self, Share::Backup(_));
        let buttons = [
            (matches!(self, Share::Game(game) if !game.is_turn()), ("share.save", "save")),
            (sends, ("share.send", "send")),
            (fits, ("share.copy", "copy")),
        ];
        let buttons: Vec<_> =
            buttons.into_iter().filter_map(|(offered, button)| offered.then_some(button)).collect();
        labels::add_buttons(body, &buttons);
        if let Share::Game(game) = self
            && !game.is_turn()
        {
            let posts = body.add("div", "buttons");
            posts.add_button(word("post.picture"), "save-picture");
            posts.add_button(word("post.clip"), "save-clip").show(game.has_moves);
        }
        body.add("p", "aside").set("id", "share-status").set("role", "status");
        match self {
            Share::Backup(_) => "export",
            Share::Progress { .. } => "progress",
            _ => "share",
        }
    }

    /// Only the link is written again, so that typing is not disturbed.
    pub fn sign(&mut self, name: String) {
        if let Share::Game(game) = self {
            game.parcel.recording.challenge.name = name;
            el("share-link").set_value(&self.payload());
            report("");
        }
    }

    pub fn name_moment(&mut self, is_named: bool) {
        if let Share::Game(game) = self {
            game.parcel.recording.moment = game.moment.filter(|_| is_named);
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
        let done = |sent: Result<_, _>| report(if sent.is_ok() { "" } else { "share.unsent" });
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
            Share::Daily { card: message, .. } | Share::Level { message, .. } => message.clone(),
            Share::Backup(_) => word("export.by-hand").into(),
            Share::Progress { .. } => word("progress.message").into(),
        }
    }

    fn payload(&self) -> String {
        match self {
            Share::Game(game) => {
                hosting::address(Some(game.setup.spec.id), &game.parcel.recording.route())
            }
            Share::Daily { route, .. } | Share::Progress { route, .. } => {
                hosting::address(None, route)
            }
            Share::Level { setup, .. } => hosting::address(Some(setup.spec.id), &level_link(setup)),
            Share::Backup(text) => text.clone(),
        }
    }
}
