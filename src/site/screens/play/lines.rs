//! The moves that the coach compares, each as a button that marks it on the board.

use super::screen::Play;
use crate::{
    engine::coaching::advice::Line,
    site::buttons,
    stage::{
        dom::{self, El, el},
        words::{lookup, say, word},
    },
    ui::action::UiAction,
};

impl Play {
    pub fn hear_lines(&mut self, lines: Vec<Line>) {
        for line in &lines {
            self.cues.say(&[&line.name, &line.rating, &line.figure].map(say).join(" "));
        }
        self.table.hear_lines(lines);
        self.stale_picture = true;
    }

    pub fn choose_line(&mut self, place: usize) {
        self.table.choose_line(place);
        self.stale_picture = true;
    }

    /// Brings the list up to date, if it is not.
    pub fn show_lines(&mut self) {
        let comparison = self.table.comparison();
        let now =
            comparison.map(|it| (self.table.revision(), it.lines.as_ref().map(|_| it.chosen)));
        if std::mem::replace(&mut self.lines_shown, now) == now {
            return;
        }
        let had_focus = dom::focused().is_some_and(|it| it.is("#lines-compared *"));
        let list = el("lines-compared");
        list.empty();
        let Some(comparison) = comparison else { return };
        match comparison.lines.as_deref() {
            None => _ = list.add("p", "").word("thinking"),
            Some([]) => _ = list.add("p", "").word("coach-silent"),
            Some(lines) => {
                for (place, line) in lines.iter().enumerate() {
                    let button = self.add_line(&list, place, line);
                    button.set_state("aria-pressed", place == comparison.chosen);
                    if had_focus && place == comparison.chosen {
                        button.focus();
                    }
                }
            }
        }
    }

    fn add_line(&self, list: &El, place: usize, line: &Line) -> El {
        let button = buttons::add(list, "", UiAction::ChooseLine(place));
        // Where a move's name is its row and column, the board shows it better.
        let is_marked = lookup(&format!("marked.{}", self.table.game.spec.id)).is_some();
        button.add("b", if is_marked { "unseen" } else { "way" }).text(&say(&line.name));
        button.set("data-rating", &line.rating.key).add("b", "rating").text(&say(&line.rating));
        button.add("small", "").text(&say(&line.figure));
        if self.study.as_ref().is_some_and(|study| study.was_played(line, &self.table)) {
            button.add("i", "").text(word("review.yours"));
        }
        button
    }
}
