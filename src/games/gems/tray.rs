//! What the view needs of each set of rules, and that of the modes that are played for points.

use super::{
    art,
    event::{Change, Event, Picture},
    rules::{Gems, Limit},
};
use crate::{
    engine::{
        game::rules::{Action, Rules},
        log::clock::countdown_text,
    },
    stage::{
        paint::{Area, Paint},
        view::{Facts, Scene},
        words::count,
    },
};

pub trait Tray: Rules {
    fn picture(&self) -> Picture;

    fn events(&self) -> &[Event];

    fn allows(&self, swap: Action) -> bool;

    fn bounds(&self) -> Area;

    /// Draws what lies under the gems.
    fn draw_cloth(&self, paint: &Paint, scene: &Scene);

    /// Draws the goals, as far as the picture has come.
    fn draw_goals(&self, _shown: &Picture, _paint: &Paint, _scene: &Scene) {}

    /// The level that play has risen to, in a mode where it rises.
    fn level_reached(&self) -> Option<u32> {
        None
    }

    fn facts(&self) -> Facts;

    /// What the latest swap has come to, for screen readers.
    fn summary(&self) -> String;
}

impl Tray for Gems {
    fn picture(&self) -> Picture {
        Picture::of(self.board)
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn allows(&self, swap: Action) -> bool {
        self.board.clone().allows(swap)
    }

    fn bounds(&self) -> Area {
        art::bounds(self.board.grid)
    }

    fn draw_cloth(&self, paint: &Paint, scene: &Scene) {
        paint.backdrop(&|paint| art::velvet(paint, self.board.grid, scene.dark));
    }

    fn level_reached(&self) -> Option<u32> {
        self.with_levels.then(|| self.level().0)
    }

    fn facts(&self) -> Facts {
        let mut facts = Facts::default();
        match (self.limit, self.left()) {
            (Limit::Ticks(_), Some(ticks)) => {
                facts.figures.push(("time", countdown_text(ticks)));
                facts.headline = &["time"];
            }
            (_, Some(swaps)) => {
                facts.number("swaps-left", swaps);
                facts.headline = &["swaps-left"];
            }
            _ => {
                facts.number("swaps", self.turns());
                facts.headline = &["gems"];
            }
        }
        if self.with_levels {
            let (level, cleared, needed) = self.level();
            facts.number("level", level);
            facts.headline = &["level", "gems"];
            facts.track = Some(cleared as f32 / needed as f32);
            facts.figures.push(("gems", format!("{cleared}/{needed}")));
        } else {
            facts.number("gems", self.cleared);
        }
        facts.number("cascade", self.longest_cascade);
        facts
    }

    fn summary(&self) -> String {
        let points = self.events.iter().map(|event| match event.change {
            Change::Cleared { points, .. } => points,
            _ => 0,
        });
        count("gems.scored", points.sum())
    }
}
