//! What a level adds to the view of Gems.

use super::{
    art::{self, FINISHES, Finish},
    banner,
    field::Thing,
    goals::Target,
    rules::Journey,
};
use crate::{
    engine::{coaching::coach::hash, game::rules::Action},
    games::gems::{
        board::each,
        event::{Event, Picture},
        tray::Tray,
    },
    stage::{
        paint::{Area, Paint},
        view::{Facts, Scene},
        words::{fill, lookup},
    },
};

fn finish(game: &Journey) -> &'static Finish {
    FINISHES.get(usize::from(game.chapter.saturating_sub(1))).unwrap_or(&FINISHES[0])
}

impl Tray for Journey {
    fn picture(&self) -> Picture {
        self.now.picture()
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn allows(&self, swap: Action) -> bool {
        self.now.field.clone().allows(swap)
    }

    fn bounds(&self) -> Area {
        banner::bounds(self.now.field.grid())
    }

    fn draw_cloth(&self, paint: &Paint, _: &Scene) {
        let field = &self.now.field;
        let shape = each(field.select(|thing| thing == Thing::Hole)).map(|cell| cell as u8);
        let id = hash(shape.chain([self.chapter])) as u32;
        paint.changing_backdrop(id, &|paint| art::tray(paint, field, finish(self)));
    }

    fn draw_goals(&self, shown: &Picture, paint: &Paint, scene: &Scene) {
        if self.now.goals().any(|goal| goal.target == Target::Relics) {
            art::exits(paint, &self.now.field);
        }
        // A win takes at least one more swap.
        let spare = self.now.swaps.checked_sub(1).filter(|_| !self.now.is_won());
        let stars = spare.map(|spare| scene.stars_of(self.stars_for(spare)));
        banner::draw(paint, shown, self.now.swaps, stars, finish(self));
    }

    fn facts(&self) -> Facts {
        let mut facts = Facts { are_pictured: true, ..Facts::default() };
        facts.number("swaps-left", self.now.swaps.into());
        facts.figures.push(("goal", self.summary()));
        facts
    }

    /// What is left of the goals; nothing until their words have arrived.
    fn summary(&self) -> String {
        let texts = self.now.goals().filter_map(|goal| {
            Some(fill("journey.left", &[lookup(&goal.target.key("goal"))?, &goal.left.to_string()]))
        });
        texts.collect::<Vec<_>>().join(" ")
    }
}
