//! The player's place on a page, which is written afresh on every visit and after every change.

use crate::stage::dom::{self, El, find_all};

pub struct ScrollFocus {
    scroll: i32,
    /// The ids of the open `<details>`.
    opened: Vec<String>,
    /// Which of the page's controls has the focus.
    focus: Option<usize>,
}

/// A game is no page: its focus belongs to the board.
fn controls() -> Vec<El> {
    let mut controls = find_all(".page:not([hidden]) :is(h1, a, button, input, select, summary)");
    controls.retain(|control| !control.is("[hidden], [hidden] *"));
    controls
}

fn scroller() -> El {
    dom::find("[data-framed] body").unwrap_or(dom::el("root"))
}

pub fn scroll_to_top() {
    scroller().0.set_scroll_top(0);
}

impl ScrollFocus {
    pub fn here() -> Self {
        let focused = dom::focused();
        Self {
            scroll: scroller().0.scroll_top(),
            opened: find_all("details[open]").iter().map(|it| it.get("id")).collect(),
            focus: controls().iter().position(|control| Some(control) == focused.as_ref()),
        }
    }

    pub fn restore(&self) {
        for details in find_all("details") {
            details.toggle("open", self.opened.contains(&details.get("id")));
        }
        if let Some(place) = self.focus {
            let controls = controls();
            controls.get(place).or(controls.last()).inspect(|control| control.focus_in_place());
        }
        scroller().0.set_scroll_top(self.scroll);
    }
}
