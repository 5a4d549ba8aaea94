//! The stars that a player has in a game, and the looks that they have earned. Both are worked out
//! from the records, so nothing else need be stored, exported or merged.

use super::{records::Record, store::Store};
use crate::{games, stage::view::Game};

pub struct Stars {
    pub count: u64,
    prices: &'static [u64],
}

impl Stars {
    /// Each level, lesson and rival counts its own. Any other mode counts its best medal, as one to
    /// three, whatever the options.
    pub fn of(store: &mut Store, game: &Game) -> Self {
        let records = Record::all_in(store, game.spec);
        let counts = game.spec.modes.iter().map(|mode| {
            let own = records.iter().filter(|record| record.setup.mode.tag == mode.tag);
            match mode.is_starred() {
                true => own.map(|record| record.stars).sum(),
                false => own.filter_map(Record::medal).max().map_or(0, |medal| medal as u64 + 1),
            }
        });
        let prices = games::part_of(game.spec).map_or(&[][..], |part| &part.wardrobe.prices);
        Self { count: counts.sum(), prices }
    }

    /// Each look's place, and the stars that it takes.
    pub fn prices(&self) -> impl Iterator<Item = (u8, u64)> + use<> {
        (0..).zip(self.prices.iter().copied())
    }

    pub fn latest_look(&self) -> u8 {
        self.prices().filter(|look| look.1 <= self.count).last().map_or(0, |look| look.0)
    }

    pub fn next_look(&self) -> Option<(u8, u64)> {
        self.prices().find(|look| look.1 > self.count)
    }
}
