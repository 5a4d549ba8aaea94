//! The looks that a game's pieces can wear. They are earned with stars, and change no rule.

use super::paint::{Area, Paint};

/// Each game has this many. The first is free. Their words are `look.<game>.<place>`.
pub const LOOKS_EACH: usize = 5;
/// A sample shows a few pieces in this area. The one in the middle can stand for the player.
pub const SAMPLE: Area = [0.0, 0.0, 3.0, 3.0];

/// A game's looks, each with the stars that it takes.
pub struct Looks<Style>(pub [(u64, Style); LOOKS_EACH]);

/// What the site needs to know of them.
pub struct Wardrobe {
    pub prices: [u64; LOOKS_EACH],
    pub draw_sample: fn(&Paint),
}

impl<Style> Looks<Style> {
    pub const fn wardrobe(&self, draw_sample: fn(&Paint)) -> Wardrobe {
        let (mut prices, mut place) = ([0; LOOKS_EACH], 0);
        while place < LOOKS_EACH {
            prices[place] = self.0[place].0;
            place += 1;
        }
        Wardrobe { prices, draw_sample }
    }

    pub fn at(&self, place: u8) -> &Style {
        &self.0.get(usize::from(place)).unwrap_or(&self.0[0]).1
    }

    /// The one that a picture is being drawn in.
    pub fn of(&self, paint: &Paint) -> &Style {
        self.at(paint.skin.get().look)
    }
}
