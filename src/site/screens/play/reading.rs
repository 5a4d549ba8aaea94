//! The board for screen readers: a grid of labelled cells, or else a few lines of text.

use crate::stage::{
    dom::{El, el},
    view::{Cues, Facts},
};

#[derive(Default)]
pub struct Reader {
    /// Each cell or line, with the text that it has.
    parts: Vec<(El, String)>,
    has_cells: bool,
    cursor: Option<usize>,
    /// How many lines of the next description to speak.
    aloud: usize,
    /// Whether the game has moved on since the last description.
    pub outdated: bool,
}

fn cell_id(cell: usize) -> String {
    format!("cell-{}", cell as u64)
}

impl Reader {
    pub fn new(facts: &Facts) -> Self {
        let (mut reader, rows) = (Self::default(), el("cells"));
        reader.has_cells = facts.cells.is_some();
        let role = if reader.has_cells { "grid" } else { "application" };
        el("board").set("role", role).toggle("aria-activedescendant", false);
        let grid = facts.cells.unwrap_or_default().0;
        rows.show(reader.has_cells);
        rows.style("--columns", grid.width as f32).style("--rows", grid.height as f32);
        for y in 0..grid.height {
            let row = rows.add("div", "");
            row.set("role", "row");
            for x in 0..grid.width {
                let cell = row.add("div", "");
                cell.set("role", "gridcell").set("id", &cell_id(y * grid.width + x));
                reader.parts.push((cell, String::new()));
            }
        }
        reader
    }

    pub fn has_cells(&self) -> bool {
        self.has_cells
    }

    /// Has the next description spoken: in full, or only its first line.
    pub fn read_aloud(&mut self, in_full: bool) {
        self.aloud = if in_full { usize::MAX } else { 1 };
    }

    pub fn is_due(&self) -> bool {
        self.outdated || self.aloud > 0
    }

    pub fn follow_cursor(&mut self, facts: &Facts) {
        if let Some((_, cell)) = facts.cells
            && self.cursor.replace(cell) != Some(cell)
        {
            el("board").set("aria-activedescendant", &cell_id(cell));
        }
    }

    pub fn describe(&mut self, lines: Vec<String>, cues: &mut Cues) {
        self.outdated = false;
        lines.iter().take(std::mem::take(&mut self.aloud)).for_each(|line| cues.say(line));
        if !self.has_cells && self.parts.len() != lines.len() {
            let list = el("description");
            list.empty();
            self.parts.clear();
            self.parts.resize_with(lines.len(), || (list.add("li", ""), String::new()));
        }
        for ((part, shown), line) in self.parts.iter_mut().zip(lines) {
            if *shown != line {
                if self.has_cells {
                    part.set("aria-label", &line)
                } else {
                    part.text(&line)
                };
                *shown = line;
            }
        }
    }
}
