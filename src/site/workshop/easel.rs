//! The board that is painted on. It is the game's own picture, with an element over each cell.

use crate::{
    engine::log::run::Run,
    games::{draft::Draft, kit::Sketch},
    site::board::{Board, Still},
    stage::{
        cursor,
        dom::{self, El, el},
        motion::point,
        view::Scene,
        words::{fill, word},
    },
    ui::maker::Maker,
};

const SWATCH_PIXELS: f32 = 40.0;

pub(super) struct Easel {
    still: Option<Still>,
    /// The latest draft that could start, which is what the game has drawn.
    drawn: Draft,
    /// The kit's samples, from which each brush's picture is cut.
    samples: Vec<(Still, Sketch)>,
    swatches: Vec<Board>,
}

pub(super) fn brush_name(draft: &Draft, letter: u8) -> String {
    let place = draft.kit.brushes.iter().position(|&it| it == letter).unwrap_or(0);
    word(&format!("brushes.{}", draft.spec.id)).split(';').nth(place).unwrap_or_default().into()
}

impl Easel {
    pub fn new(draft: &Draft, scene: &Scene) -> Self {
        let sample = |&text: &&str| {
            let sample = Draft::of_text(draft.spec, text.into());
            let side = 2.0 * SWATCH_PIXELS * sample.sketch().grid.height as f32;
            let run = Run::new(sample.setup()).ok()?;
            Some((
                Still::add(&dom::create("div"), &run, (side, side), scene)?,
                sample.sketch().clone(),
            ))
        };
        Self {
            still: Still::mount(&draft.setup(), el("maker-canvas")),
            drawn: Draft::blank(draft.spec),
            samples: draft.kit.samples.iter().filter_map(sample).collect(),
            swatches: Vec::new(),
        }
    }

    /// Appends a brush's picture; or its letter, if it is in no sample.
    pub fn add_swatch(&self, parent: &El, letter: u8) -> Option<Board> {
        let shown = self.samples.iter().find_map(|(still, sketch)| {
            Some((still, sketch.grid.xy(sketch.cells_of(&[letter]).last()?)))
        });
        match shown {
            Some((still, place)) => Some(still.board.cut_out(parent, point(place), SWATCH_PIXELS)),
            None => {
                parent
                    .add("i", "")
                    .text(&String::from(char::from(letter)))
                    .set("aria-hidden", "true");
                None
            }
        }
    }

    /// A draft that cannot start has no picture, so its new cells are laid over the last that could.
    pub fn render(&mut self, maker: &Maker, scene: &Scene) {
        let (draft, cursor, fault) = (maker.draft(), maker.cursor(), maker.fault());
        let sketch = draft.sketch();
        if Run::new(draft.setup()).is_ok() {
            self.drawn = draft.clone();
        } else if self.drawn.sketch().grid != sketch.grid {
            self.drawn = Draft::blank(draft.spec);
            self.drawn.resize(sketch.grid.width, sketch.grid.height);
        }
        self.draw(scene);
        let cells = el("maker-cells");
        cells
            .empty()
            .style("--columns", sketch.grid.width as f32)
            .style("--rows", sketch.grid.height as f32);
        self.swatches.clear();
        for (y, letters) in sketch.cells.chunks(sketch.grid.width).enumerate() {
            let row = cells.add("div", "");
            row.set("role", "row");
            for (cell, &letter) in (y * sketch.grid.width..).zip(letters) {
                let label = fill(
                    "list.comma",
                    &[&brush_name(draft, letter), &cursor::place(sketch.grid, cell)],
                );
                let square = row.add("div", "");
                square
                    .set("role", "gridcell")
                    .set("id", &format!("maker-cell-{cell}"))
                    .set("aria-label", &label);
                square
                    .toggle("data-fault", fault.is_some_and(|it| it.cell == Some(cell)))
                    .toggle("data-cursor", cell == cursor);
                if self.drawn.sketch().cells.get(cell) != Some(&letter) {
                    self.swatches.extend(self.add_swatch(&square, letter));
                }
            }
        }
        cells.set("aria-activedescendant", &format!("maker-cell-{cursor}"));
    }

    fn draw(&mut self, scene: &Scene) -> Option<()> {
        let (still, run) = (self.still.as_mut()?, Run::new(self.drawn.setup()).ok()?);
        let [_, _, width, height] = el("maker-stage").area();
        still.draw_anew(run.game(), (width, height), scene);
        let [left, top, ..] = still.board.bounds();
        el("maker-stage")
            .style("--unit", still.board.unit())
            .style("--left", -left)
            .style("--top", -top);
        Some(())
    }
}

/// The cell under a point of the window.
pub(super) fn cell_at(sketch: &Sketch, (x, y): (f32, f32)) -> Option<usize> {
    let [left, top, width, height] = el("maker-cells").area();
    let along = |offset: f32, length: f32, count: usize| {
        (0.0..length).contains(&offset).then(|| (offset / length * count as f32) as usize)
    };
    Some(
        along(y - top, height, sketch.grid.height)? * sketch.grid.width
            + along(x - left, width, sketch.grid.width)?,
    )
}
