//! The snake itself: one body from its face to the tip of its tail.

use super::{
    art::{self, DOTS, Dot, Picture, along},
    game::{START_FOLDED, Snake, Tile},
    looks::{Breed, LOOKS},
};
use crate::{
    engine::game::{
        grid::{Dir, Grid},
        rules::Rules,
        seat::Side,
    },
    stage::paint::{Colour, Paint},
};

/// Half of a head that faces right. The other half is its mirror image.
const CALM: Picture = "...####/..#wwww##/.##wwwwss##/.sswwwwssss#/.ssswwsssbs#/.ssssssssss#";
const GAPING: Picture =
    "...####/..#wwww#####/.##wwwwsssss#/.sswwwws###ss#/.ssswws#wmm#s#/.ssssss#mrr#s#";
const GULPING: Picture =
    "...######/..#ssssss##/.##ss#sccss#/.sss#ssccss#/.ssss#sssbs#/.ssssssssss#";
const DAZED: Picture = "...######/..#wwwwws##/.##w#w#wss#/.ssww#wwsss#/.ssw#w#wsbs#/.ssssssssss#";
const TONGUE: Picture = "////..............r/............rr";
/// The side of a head, which overhangs its cell.
const HEAD: i32 = 12;

/// What tells one snake from another.
pub struct Coat {
    pub skin: Colour,
    pub belly: Colour,
    pub markings: Markings,
    /// Drawn over each half of the head.
    pub crest: Picture,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Markings {
    Spots,
    Bands,
    Stripe(Colour),
    Freckles(Colour),
}

impl Coat {
    /// The two snakes of a duel: the player's own, and one with bands and horns.
    pub fn of_seat(side: Side, look: u8) -> &'static Coat {
        const RIVAL: Coat = Coat {
            skin: 0x38b6ff,
            belly: 0x1c78d6,
            markings: Markings::Bands,
            crest: "cc#/#cc#/.##",
        };
        [&LOOKS.at(look).coat, &RIVAL][side]
    }

    fn draw_halves(&self, paint: &Paint, at: Dot, heading: Dir, halves: &[Picture]) {
        let turned = |dot| art::turned(at, heading, HEAD, dot);
        let colours = [(b's', self.skin), (b'b', self.belly)];
        for half in halves {
            art::recoloured(paint, half, colours, &turned);
            art::recoloured(paint, half, colours, &|(x, y)| turned((x, HEAD - 1 - y)));
        }
    }
}

/// A point of the body's middle line, as the corner of a cell there.
#[derive(Clone, Copy)]
struct Joint {
    at: Dot,
    /// How far the outline is drawn in from that cell's edges. A bulge is below 0.
    inset: i32,
}

impl Joint {
    fn meets(self, other: Self) -> bool {
        (self.at.0 - other.at.0).abs() + (self.at.1 - other.at.1).abs() <= 1
    }
}

/// The snake as one frame shows it.
pub struct Creature<'a> {
    pub game: &'a Snake,
    pub coat: &'a Coat,
    /// The dots of the last step that are yet to be shown.
    pub behind: i32,
    /// The cell that the tail left in that step.
    pub vacated: Option<usize>,
    /// Which segments bulge with food.
    pub bulges: &'a [usize],
}

impl Creature<'_> {
    pub fn draw(&self, paint: &Paint, dark: bool) {
        let spine: Vec<Joint> = self.joints().collect();
        let limbs = limbs(&spine);
        // Where the body passes through a portal, both ends lie in one, or it would look cut.
        let cuts = spine.windows(2).filter(|pair| self.has_portals() && !pair[0].meets(pair[1]));
        for &Joint { at, .. } in cuts.flatten() {
            blob(paint, at, at, -2, art::PORTAL);
            blob(paint, at, at, -1, art::VOID);
        }
        // Each layer covers the whole body, so that no seam shows at a bend.
        for (inset, drop, lift, colour) in [
            (0, 1, 0, art::shadow(dark)),
            (0, 0, 0, art::INK),
            (1, 0, 0, self.coat.belly),
            (1, 0, 1, self.coat.skin),
        ] {
            for &(from, to) in &limbs {
                let ((left, top), (right, bottom)) = (from.min(to.at), from.max(to.at));
                blob(
                    paint,
                    (left, top + drop),
                    (right, bottom + drop - lift),
                    to.inset + inset,
                    colour,
                );
            }
        }
        for segment in spine.chunks(DOTS as usize) {
            let [Joint { at: (x, y), inset: ..=0 }, ref rest @ ..] = *segment else { continue };
            let is_upright = rest.first().is_some_and(|next| next.at.0 == x);
            match self.coat.markings {
                Markings::Spots => {
                    art::fill(paint, (x + 3, y + 2), 2, 4, art::CREAM);
                    art::fill(paint, (x + 2, y + 3), 4, 2, art::CREAM);
                }
                Markings::Stripe(colour) if is_upright => {
                    art::fill(paint, (x + 3, y + 1), 2, 6, colour)
                }
                Markings::Stripe(colour) => art::fill(paint, (x + 1, y + 3), 6, 2, colour),
                Markings::Freckles(colour) => {
                    [2, 4].iter().for_each(|by| art::fill(paint, (x + by, y + by), 2, 2, colour))
                }
                Markings::Bands if is_upright => art::fill(paint, (x + 1, y + 3), 6, 2, art::INK),
                Markings::Bands => art::fill(paint, (x + 3, y + 1), 2, 6, art::INK),
            }
        }
        if let Some(head) = spine.first() {
            self.draw_head(paint, head.at);
        }
    }

    pub fn head(&self) -> Dot {
        self.joints().next().map_or((0, 0), |joint| joint.at)
    }

    fn has_portals(&self) -> bool {
        self.game.portals || self.game.plot.is_some()
    }

    /// The cells that it is drawn on, and the one that its tail has just left. Segments that
    /// have yet to unfold trail behind the start, so that it looks whole from the first.
    fn cells(&self) -> (Vec<usize>, Option<usize>) {
        let game = self.game;
        let mut cells: Vec<usize> = game.body.iter().map(|&cell| cell.into()).collect();
        let before = |&cell: &usize| {
            game.next_cell(cell, Dir::Left).filter(|&cell| game.tiles[cell] != Tile::Wall)
        };
        let mut trail = std::iter::successors(cells.last().and_then(before), before);
        cells.extend(trail.by_ref().take(game.folded.into()));
        let is_unfolding = game.turns() <= START_FOLDED.into() && game.plot.is_none();
        (cells, self.vacated.or_else(|| trail.next().filter(|_| is_unfolding)))
    }

    /// A joint for every dot from the head to the tail.
    fn joints(&self) -> impl Iterator<Item = Joint> {
        let (game, (body, vacated)) = (self.game, self.cells());
        let slack = if vacated.is_some() { self.behind } else { 0 };
        let tail = ((body.len() as i32 - 1) * DOTS + slack).max(self.behind);
        let cell = move |index: usize| body.get(index).copied().or(vacated);
        let mut way = None;
        (self.behind..=tail).map(move |distance| {
            let (index, dots) = ((distance / DOTS) as usize, distance % DOTS);
            let to = cell(index).unwrap_or(game.head());
            let from = cell(index + 1).unwrap_or(to);
            let entry = game.plot.as_ref().map_or(to, |plot| plot.beyond(to));
            if dots == 0 || distance == self.behind {
                way = Dir::ALL.iter().find(|&&dir| game.next_cell(from, dir) == Some(entry));
            }
            // Each half of a step keeps to its own cell, as an edge or a portal may lie between.
            // A garden's portal is entered all the way.
            let arrived = if entry == to { DOTS / 2 } else { 0 };
            let (near, ahead) = if dots <= arrived { (to, -dots) } else { (from, DOTS - dots) };
            let corner = art::corner(game.grid, near);
            let at = way.map_or(corner, |&way| along(corner, way, ahead));
            let full = self.bulges.iter().any(|&bulge| (bulge as i32 * DOTS - distance).abs() < 2);
            let taper = match tail - distance {
                ..=4 => 2,
                5..=8 => 1,
                _ => 0,
            };
            Joint { at, inset: taper - i32::from(full) }
        })
    }

    fn draw_head(&self, paint: &Paint, at: Dot) {
        let game = self.game;
        let to_food = |&cell: &u16| {
            let (x, y) = art::corner(game.grid, cell.into());
            (x - at.0, y - at.1)
        };
        let meal = game.food.iter().map(to_food).min_by_key(|(x, y)| x.abs() + y.abs());
        // A turn shows in the eyes at once, though the body takes it only at the next cell.
        let (x, y) = game.queued.first().map(|turn| turn.offset()).or(meal).unwrap_or_default();
        // What it looks at, as it sees it: how far ahead, and how far to its right.
        let (dx, dy) = game.heading.offset();
        let (ahead, aside) = (x * dx + y * dy, y * dx - x * dy);
        let swallowing = self.bulges.contains(&0);
        let face = if game.crashed || game.has_rotted() {
            DAZED
        } else if game.won()
            || game.is_waiting()
            || (swallowing && self.behind < DOTS / 2)
            || self.bulges.contains(&1)
        {
            GULPING
        } else if swallowing || (aside == 0 && (0..3 * DOTS).contains(&ahead)) {
            GAPING
        } else {
            CALM
        };
        let turned = |dot| art::turned(at, game.heading, HEAD, dot);
        let tasting = game.crashed || (face == CALM && game.turns() % 12 < 2);
        let halves = [face, self.coat.crest, if tasting { TONGUE } else { "" }];
        self.coat.draw_halves(paint, at, game.heading, &halves);
        if face == CALM || face == GAPING {
            let glance =
                |way: i32, other: i32| if 2 * way.abs() > other.abs() { way.signum() } else { 0 };
            // A pupil that touched the outline would be lost in it.
            let (left, turn) = (4 + glance(ahead, aside), glance(aside, ahead));
            for top in [2 + turn.max(0), 8 + turn.min(0)] {
                art::plot(paint, "##/##", &|(x, y)| turned((left + x, top + y)));
            }
        }
    }
}

/// Joins the joints into straight lengths of one girth, which are far fewer to draw.
fn limbs(spine: &[Joint]) -> Vec<(Dot, Joint)> {
    let mut limbs: Vec<(Dot, Joint)> = Vec::new();
    for &joint @ Joint { at: (x, y), inset } in spine {
        match limbs.last_mut() {
            Some((from, to))
                if to.inset == inset && to.meets(joint) && (from.0 == x || from.1 == y) =>
            {
                *to = joint;
            }
            _ => limbs.push((joint.at, joint)),
        }
    }
    limbs
}

/// Covers the cells at two corners and all between, drawn in by `inset`, with its corners cut.
fn blob(paint: &Paint, (left, top): Dot, (right, bottom): Dot, inset: i32, colour: Colour) {
    let (x, y) = (left + inset, top + inset);
    let (width, height) = (right - left + DOTS - 2 * inset, bottom - top + DOTS - 2 * inset);
    let cut = if inset > 0 { 1 } else { 2 };
    for step in 0..=cut {
        let (across, down) = (step, cut - step);
        art::fill(paint, (x + across, y + down), width - 2 * across, height - 2 * down, colour);
    }
}

/// Stars round a dazed head, `step` eighths of a turn on.
pub fn draw_stars(paint: &Paint, (x, y): Dot, step: usize) {
    const ORBIT: [Dot; 8] =
        [(11, 1), (8, 8), (2, 11), (-5, 8), (-8, 1), (-5, -5), (2, -8), (8, -5)];
    for star in [0, 3, 5] {
        let (dx, dy) = ORBIT[(star + step) % ORBIT.len()];
        art::stamp(paint, art::STAR, (x + dx, y + dy));
    }
}

/// A snake on its way to a meal, on three cells by three.
pub fn sample(paint: &Paint) {
    let Breed { coat, food } = LOOKS.of(paint);
    let (start, body) = (Snake::new(Grid::new(3, 3), 4, 0), vec![4, 3, 6, 7, 8]);
    let game = Snake { body, food: Vec::new(), folded: 0, steps: 4, ..start };
    art::stamp(paint, food, (2 * DOTS, 0));
    Creature { game: &game, coat, behind: 0, vacated: None, bulges: &[] }.draw(paint, true);
}
