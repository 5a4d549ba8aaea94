//! A level in the maker: a sketch that always fits its game's kit, and its names.

use super::{
    KITS, SPECS,
    kit::{Kit, Sketch},
    part_of,
};
use crate::engine::{
    coaching::advice::Question,
    game::{
        grid::Grid,
        level::{Level, LevelFault},
        made::Made,
        mode::Kind,
        setup::{Setup, Spec},
    },
    log::run::Run,
};

#[derive(Clone)]
pub struct Draft {
    pub spec: &'static Spec,
    pub kit: &'static Kit,
    pub name: String,
    pub maker: String,
    sketch: Sketch,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.maker, &self.sketch) == (&other.name, &other.maker, &other.sketch)
    }
}

impl Draft {
    pub fn blank(spec: &'static Spec) -> Self {
        let kit = KITS[SPECS.iter().position(|it| it.tag == spec.tag).unwrap_or(0)];
        let sketch = (kit.read)(&Level::read(0, kit.blank));
        Self { spec, kit, name: String::new(), maker: String::new(), sketch }.mended()
    }

    /// Any text gives a draft. What the game has no brush or no room for is left out.
    pub fn of(spec: &'static Spec, Made { name, maker, text }: Made) -> Self {
        let blank = Self::blank(spec);
        Self { name, maker, sketch: (blank.kit.read)(&Level::read(0, &text)), ..blank }.mended()
    }

    pub fn of_text(spec: &'static Spec, text: String) -> Self {
        Self::of(spec, Made { text, ..Made::default() })
    }

    /// From where a game stands. A level keeps its settings.
    pub fn of_game(run: &Run) -> Self {
        let (setup, game) = (&run.setup, run.game());
        let noted = part_of(setup.spec).and_then(|part| {
            let notation = (part.new_view)(setup.mode).notation(game)?;
            Some(part.read_notation?(&notation, 1).ok()?.0)
        });
        let adopt = Self::blank(setup.spec).kit.adopt;
        let mut draft = Self::of_text(setup.spec, adopt(&noted.unwrap_or_else(|| game.position())));
        if let (Kind::Level, Ok(text)) = (setup.mode.kind, setup.level_text()) {
            draft.sketch.values = Self::of_text(setup.spec, text).sketch.values;
        }
        draft
    }

    fn mended(mut self) -> Self {
        let Sketch { cells, values, grid } = &mut self.sketch;
        let brushes = self.kit.brushes;
        cells
            .iter_mut()
            .filter(|letter| !brushes.contains(letter))
            .for_each(|letter| *letter = brushes[0]);
        values.resize(self.kit.settings.len(), String::new());
        values
            .iter_mut()
            .zip(self.kit.settings)
            .for_each(|(value, setting)| *value = setting.range.mend(value));
        let (width, height) = (grid.width, grid.height);
        self.resize(width, height);
        self
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// The picture keeps to the bottom left corner.
    pub fn resize(&mut self, width: usize, height: usize) {
        let (Kit { widths, heights, brushes, .. }, old) = (self.kit, self.sketch.grid);
        let width = width.clamp(*widths.start(), *widths.end());
        let grid = Grid::new(
            width,
            heights.as_ref().map_or(width, |it| height.clamp(*it.start(), *it.end())),
        );
        let kept = |cell: usize| {
            let (x, y) = (cell % width, (cell / width + old.height).checked_sub(grid.height)?);
            self.sketch.cells.get(y * old.width + x).filter(|_| x < old.width).copied()
        };
        let cells = (0..grid.area()).map(|cell| kept(cell).unwrap_or(brushes[0])).collect();
        (self.sketch.grid, self.sketch.cells) = (grid, cells);
    }

    pub fn paint(&mut self, cell: usize, brush: usize) {
        if let Some(&letter) =
            self.kit.brushes.get(brush).filter(|_| cell < self.sketch.cells.len())
        {
            (self.kit.paint)(&mut self.sketch, cell, letter);
        }
    }

    pub fn set(&mut self, setting: usize, value: &str) {
        if let Some((old, setting)) =
            self.sketch.values.get_mut(setting).zip(self.kit.settings.get(setting))
        {
            *old = setting.range.mend(value);
        }
    }

    pub fn with_limits(mut self, limits: [u32; 3]) -> Self {
        (self.kit.set_limits)(&mut self.sketch, limits);
        self.mended()
    }

    pub fn made(&self) -> Made {
        Made {
            name: self.name.clone(),
            maker: self.maker.clone(),
            text: (self.kit.write)(&self.sketch),
        }
    }

    pub fn setup(&self) -> Setup {
        self.made().setup(self.spec)
    }

    /// Why it cannot be played, if it cannot.
    pub fn fault(&self) -> Option<LevelFault> {
        let setup = self.setup();
        let refused = || part_of(self.spec)?.check_level?(&setup.level().ok()?);
        // Only a deal can still fail, and a link may draw any.
        let is_undealt = || (0..5).any(|seed| setup.clone().seeded(seed).start().is_err());
        (self.kit.fault)(&self.sketch)
            .or_else(refused)
            .or_else(|| is_undealt().then_some(LevelFault::new("deal")))
    }

    pub fn is_impossible(&self) -> bool {
        (self.kit.is_impossible)(&self.sketch)
    }

    /// What to ask the coach about it.
    pub fn question(&self) -> Question {
        Question::assaying(&self.setup(), &self.clone().with_limits([999, 2, 1]).setup())
    }
}
