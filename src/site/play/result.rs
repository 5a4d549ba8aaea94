//! The card that tells how a game went.

use super::Play;
use crate::{
    site::{data::records::value_text, pages::render_stars},
    stage::{
        dom::el,
        sound,
        view::Facts,
        words::{fill, word},
    },
};

impl Play {
    /// `fresh` is whether the game has only just concluded.
    pub(super) fn show_result(&mut self, facts: &Facts, fresh: bool) {
        let (session, won) = (&self.session, self.state() == "won");
        let usual = if won { "verdict.won" } else { "verdict.over" };
        let verdict = word(facts.verdict.unwrap_or(usual));
        let value = value_text(&session.run.setup, session.outcome().value);
        let remark = match (&self.ghost, session.status) {
            (Some(ghost), _) => ghost.verdict(session),
            _ if session.is_record() => word("result.record").into(),
            (_, status) if status.unranked => word("result.unranked").into(),
            (_, status) if status.assisted => word("result.assisted").into(),
            _ => String::new(),
        };
        el("verdict").text(verdict);
        el("result-value").text(&value).show(session.outcome().value > 0);
        el("remark").text(&remark).toggle("data-record", session.is_record());
        el("onward").word(self.onward().word());
        let stars = el("stars");
        if fresh || stars.get("data-count") != facts.stars.unwrap_or(0).to_string() {
            render_stars(stars.empty(), facts.stars.unwrap_or(0).into());
        }
        stars.show(won && facts.stars.is_some());
        if fresh {
            self.cues.play(if won || session.is_record() { sound::WIN } else { sound::OVER });
            self.cues.say(&fill("result.spoken", &[verdict, &value, &remark]));
        }
    }
}
