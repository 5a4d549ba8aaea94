//! Asks leave for what cannot be undone.

use crate::engine::game::setup::Spec;
use crate::{
    profile::{
        backup::{Import, Part},
        session::Stake,
    },
    site::labels::add_buttons,
    stage::{dom::El, words::count},
    table::NextGame,
};

pub enum Confirmation {
    Import(Import),
    Clear,
    /// The game on the shelf with this id.
    Discard(u64),
    DiscardLevel(&'static Spec, u64),
    Autoplay(Stake),
    Leave(NextGame, Stake),
}

impl Confirmation {
    pub(super) fn render(&self, body: &El) -> &'static str {
        let (title, warning, yes) = match self {
            Confirmation::Import(import) => return render_import(body, import),
            Confirmation::Clear => ("clear", "clear.warning", "clear.confirm"),
            Confirmation::Discard(_) => ("shelf.discard-title", "shelf.warning", "shelf.discard"),
            Confirmation::DiscardLevel(..) => {
                ("made.discard-title", "made.warning", "shelf.discard")
            }
            Confirmation::Autoplay(Stake::Daily) => {
                ("stake.autoplay", "stake.autoplay.daily", "stake.end")
            }
            Confirmation::Autoplay(Stake::Answer) => {
                ("stake.autoplay", "stake.autoplay.answer", "stake.end")
            }
            Confirmation::Autoplay(Stake::Record) => {
                ("stake.autoplay", "stake.autoplay.record", "stake.hand-over")
            }
            Confirmation::Leave(NextGame::New, _) => ("stake.new", "stake.restart.answer", "new"),
            Confirmation::Leave(_, Stake::Answer) => {
                ("stake.restart", "stake.restart.answer", "restart")
            }
            Confirmation::Leave(..) => ("stake.restart", "stake.restart.daily", "restart"),
        };
        body.add("p", "").word(warning);
        add_buttons(body, &[("cancel", "close"), (yes, "confirm")]).set("data-danger", "");
        title
    }
}

fn part_word(part: Part) -> &'static str {
    match part {
        Part::Records => "import.records",
        Part::Dailies => "import.dailies",
        Part::Replays => "import.replays",
        Part::Games => "import.saves",
        Part::Settings => "import.settings",
    }
}

fn render_import(body: &El, import: &Import) -> &'static str {
    let list = |heading, amount: fn(&Import, Part) -> u64| {
        let mut parts = Part::ALL.into_iter().filter(|&part| amount(import, part) > 0).peekable();
        parts.peek()?;
        body.add("p", "").word(heading);
        let list = body.add("ul", "");
        parts.for_each(|part| {
            _ = list.add("li", "").text(&count(part_word(part), amount(import, part)))
        });
        Some(())
    };
    if list("import.plan", Import::taken).or(list("import.no-room", Import::left_out)).is_none() {
        body.add("p", "").word("import.nothing");
    }
    if import.skipped > 0 {
        body.add("p", "").text(&count("import.skipped", import.skipped));
    }
    if !import.is_empty() {
        add_buttons(body, &[("cancel", "close"), ("import", "confirm")]);
    }
    "import"
}
