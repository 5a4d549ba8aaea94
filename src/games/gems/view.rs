//! Gems on screen, under either set of rules.

use super::{
    animation::Animation,
    announce,
    event::{Change, Picture},
    journey::{art, field::Thing},
    pose::{BURST_MS, Pose, middle},
    selection::{self, Selection},
    tray::Tray,
};
use crate::{
    engine::{
        coaching::coach::hash,
        game::{grid::Grid, rules::Action},
    },
    stage::{
        cursor,
        effects::Effects,
        input::{Handling, Input},
        motion::{point, unit},
        paint::{Area, MINT, Paint},
        sound,
        view::{Cues, Facts, Scene, View},
        words::{count, fill, word},
    },
};

#[derive(Default)]
pub struct GemsView {
    selection: Selection,
    animation: Animation,
    /// The level last shown, or 0 where none rises; `None` before the first picture.
    level: Option<u32>,
    effects: Effects,
}

/// What is in a cell, in words.
fn name(picture: &Picture, cell: usize) -> String {
    let gem = selection::name(picture.board.gems[cell]);
    let thing = match picture.things[cell] {
        Thing::Hole => word("journey.hole").into(),
        Thing::Gap => word("journey.gap").into(),
        Thing::Gem => gem,
        Thing::Chained => fill("journey.chained", &[&gem]),
        Thing::Relic => word("journey.relic").into(),
        Thing::Moss => word("journey.moss").into(),
        Thing::Crate(hits) => count("journey.crate", hits.into()),
    };
    match picture.frost[cell] {
        0 => thing,
        1 => fill("journey.on-frost", &[&thing]),
        _ => fill("journey.on-thick-frost", &[&thing]),
    }
}

impl GemsView {
    /// With a `ban`, any swap goes back, and that word says why.
    pub(super) fn handle(
        &mut self,
        game: &dyn Tray,
        input: Input,
        ban: Option<&str>,
        cues: &mut Cues,
    ) {
        let now = game.picture();
        let is_fixed = |cell: &usize| !now.things[*cell].is_loose();
        if let Some(cell) = self.selection.would_pick(now.board.grid, input).filter(is_fixed) {
            self.selection.rest_on(cell);
            cues.play(sound::REFUSED);
            return cues.say(word("journey.fixed"));
        }
        let name = |cell| name(&now, cell);
        let Some(swap) = self.selection.feed(now.board.grid, input, &name, cues) else { return };
        let why = if swap.cells.iter().any(is_fixed) { "journey.fixed" } else { "gems.no-line" };
        let fault = (!game.allows(swap.action())).then_some(why);
        self.animation.head_start = swap.pulled;
        self.selection.attempt(&swap, self.animation.unsettled(), ban.or(fault), cues);
    }

    /// Whether a swap is still being shown.
    pub(super) fn is_busy(&self) -> bool {
        self.animation.is_running()
    }

    /// A new level is announced once the gems that earned it have been seen to go.
    fn announce_level(&mut self, game: &dyn Tray, grid: Grid, cues: &mut Cues) {
        let level = game.level_reached().unwrap_or(0);
        match self.level.replace(level) {
            Some(shown) if shown < level => {
                let at = middle(grid);
                self.effects.drop_labels();
                self.effects.label(&count("gems.level", level.into()), at, 0.9, MINT);
                self.effects.ripple(at, 4.0, MINT);
                cues.play(sound::LEVEL_UP);
            }
            // A practice position with no move is reshuffled before the first picture.
            None if game.turns() == 0
                && game.events().iter().any(|it| it.change == Change::Reshuffled) =>
            {
                announce::reshuffle(grid, &mut self.effects, cues);
            }
            _ => {}
        }
    }

    fn draw_frost(&self, paint: &Paint, shown: &Picture) {
        let (after, age) = self.animation.showing().map_or((shown, 0.0), |it| (&it.0.after, it.1));
        for cell in 0..shown.board.grid.area() {
            let (at, was, is) =
                (point(shown.board.grid.xy(cell)), shown.frost[cell], after.frost[cell]);
            if is > 0 {
                art::frost(paint, is, at, 1.0);
            }
            if was > is && age < BURST_MS {
                art::frost(paint, was, at, 1.0 - unit(age / BURST_MS));
            }
        }
    }

    fn draw_things(&self, paint: &Paint, shown: &Picture, scene: &Scene) {
        let shake = self.effects.offset(scene);
        for cell in self.selection.drawing_order(shown.board.grid) {
            let mut thing = shown.things[cell];
            let mut pose = self.selection.pose(&shown.board, cell, thing.is_loose(), scene);
            if let Some((event, age)) = self.animation.showing() {
                event.pose(&mut thing, &mut pose, age);
            }
            let Pose { gem, at: (x, y), size, squash, .. } = pose;
            art::thing(paint, thing, gem, (x + shake.0, y + shake.1), size, squash);
            if shown.frost[cell] > 0 && matches!(thing, Thing::Crate(_) | Thing::Moss) {
                art::rime(paint, point(shown.board.grid.xy(cell)));
            }
        }
        if !scene.calm {
            self.animation.draw_blasts(&shown.board, paint);
        }
    }

    fn draw_frame(
        &mut self,
        game: &dyn Tray,
        paint: &Paint,
        scene: &Scene,
        cues: &mut Cues,
    ) -> bool {
        let shown = self.animation.advance(&game.picture(), scene, &mut self.effects, cues);
        let (board, is_refusing) = (&shown.board, self.selection.advance(scene));
        if !self.is_busy() {
            self.announce_level(game, board.grid, cues);
        }
        game.draw_cloth(paint, scene);
        self.draw_frost(paint, &shown);
        self.selection.draw_pick(paint, board.grid, scene);
        self.draw_things(paint, &shown, scene);
        let marked = scene.mark.filter(|_| !self.is_busy());
        if let Some(cells) = marked.and_then(|mark| board.swapped_cells(mark.action)) {
            // The rest of the board steps back, or the pair would be lost among so many colours.
            paint.dim(0.45);
            let draw = |cell: usize, at| {
                art::thing(paint, shown.things[cell], board.gems[cell], at, 1.0, 0.0)
            };
            self.selection.draw_mark(paint, board.grid, cells, scene, &draw);
        }
        game.draw_goals(&shown, paint, scene);
        self.selection.draw_cursor(paint, board.grid);
        self.effects.draw(paint, scene) | self.is_busy() | is_refusing
    }
}

impl<Game: Tray> View<Game> for GemsView {
    fn bounds(&mut self, game: &Game, _upright: bool) -> Area {
        game.bounds()
    }

    fn input(&mut self, game: &Game, input: Input, _: &Handling, cues: &mut Cues) {
        self.handle(game, input, None, cues);
    }

    fn react(&mut self, game: &Game, cues: &mut Cues) {
        if game.events().is_empty() {
            return;
        }
        self.animation.tell(game.events());
        for event in game.events() {
            match &event.change {
                Change::Cleared { wave, .. } => selection::say_made(wave, cues),
                &Change::Spread(cell) => {
                    cues.say(&fill(
                        "journey.spread",
                        &[&cursor::place(event.after.board.grid, cell)],
                    ));
                }
                Change::Reshuffled => cues.say(word("gems.reshuffled")),
                Change::Swapped(..) | Change::Charged(_) => {}
            }
        }
        cues.say(&game.summary());
    }

    fn draw(&mut self, game: &Game, paint: &Paint, scene: &Scene, cues: &mut Cues) -> bool {
        self.draw_frame(game, paint, scene, cues)
    }

    fn nudge(&mut self, game: &Game) {
        let board = game.picture().board;
        let swaps: Vec<_> = (0..=Action::MAX).filter(|&swap| game.allows(swap)).collect();
        let chosen = swaps.get(hash(board.position().bytes()) as usize % swaps.len().max(1));
        self.selection.nudge(chosen.and_then(|&swap| board.swapped_cells(swap)));
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn facts(&self, game: &Game) -> Facts {
        let cells = Some((game.picture().board.grid, self.selection.cursor()));
        Facts { cells, lagging: self.is_busy(), ..game.facts() }
    }

    fn describe(&self, game: &Game) -> Vec<String> {
        let now = game.picture();
        let label = |cell| cursor::label(now.board.grid, cell, &name(&now, cell));
        (0..now.board.grid.area()).map(label).collect()
    }
}
