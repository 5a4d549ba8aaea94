//! Gems on screen.

use super::{
    art,
    board::{Board, Gem, Power, swap_action},
    controls::Controls,
    rules::{Change, Gems, Limit, SPEC},
    story::{self, Pose, Story},
};
use crate::{
    engine::{clock::countdown_text, grid::Dir, rules::Rules},
    stage::{
        cursor,
        effects::{self, Effects},
        input::{ARROWS_AND_PICK, Handling, Input},
        motion::{arch, between, centre, point},
        paint::{Area, BLACK, GOLD, MINT, Paint, WHITE, fade, square},
        sound,
        view::{Cues, Facts, Game, Scene, View},
        words::{count, fill, named, word},
    },
};

pub static GAME: Game = Game {
    pace_ms: 700.0,
    suit_screen: |setup, narrow| _ = setup.set_option("size", if narrow { "8x8" } else { "16x8" }),
    ..Game::new::<Tray>(&SPEC, ARROWS_AND_PICK)
};

const REFUSAL_MS: f32 = 260.0;

#[derive(Default)]
pub struct Tray {
    controls: Controls,
    story: Story,
    /// Two gems that are swapping back, and for how long they have been.
    refusal: Option<(usize, usize, f32)>,
    /// The level last shown; 0 before the first picture.
    level: u32,
    effects: Effects,
}

impl Tray {
    fn refuse(&mut self, a: usize, b: usize, why: &str, cues: &mut Cues) {
        self.refusal = Some((a, b, self.story.head_start * REFUSAL_MS / 3.0));
        cues.play(sound::REFUSED);
        cues.say(word(why));
    }

    /// A new level is announced once the gems that earned it have been seen to go.
    fn show_level(&mut self, game: &Gems, cues: &mut Cues) {
        let level = game.level().0;
        if game.with_levels && (1..level).contains(&self.level) {
            let at = (game.board.grid.width as f32 / 2.0, 4.0);
            self.effects.drop_labels();
            self.effects.label(&count("gems.level", level.into()), at, 0.9, MINT);
            self.effects.ripple(at, 4.0, MINT);
            cues.play(sound::LEVEL_UP);
        }
        self.level = level;
    }

    /// The gem to draw for a cell, as the story and the player's hand have it.
    fn pose(&self, board: &Board, cell: usize) -> Pose {
        let mut pose = Pose {
            cell,
            gem: board.gems[cell],
            at: point(board.grid.xy(cell)),
            size: 1.0,
            squash: 0.0,
        };
        if let Some((a, b, age)) = self.refusal {
            pose.trade(board.grid, a, b, 0.6 * arch(age / REFUSAL_MS));
        }
        if let Some(picked) = self.controls.picked {
            let ((dir, reach), (dx, dy)) = (self.controls.pull, self.controls.offset);
            if cell == picked {
                (pose.at, pose.size) = ((pose.at.0 + dx, pose.at.1 + dy), 1.18);
            } else if board.grid.neighbour(picked, dir) == Some(cell) {
                pose.trade(board.grid, picked, cell, reach);
            }
        }
        self.story.pose(&mut pose);
        pose
    }
}

fn name(gem: Gem) -> String {
    let letter = char::from(b'a' + gem.kind).to_string();
    let kind = named("gems.kind", &letter);
    match gem.power {
        Power::Plain => kind.into(),
        Power::Bomb => fill("gems.bomb", &[kind]),
        Power::Cross => fill("gems.cross", &[kind]),
        Power::Prism => word("gems.prism").into(),
    }
}

impl View for Tray {
    type Rules = Gems;

    fn bounds(&mut self, game: &Gems, _upright: bool) -> Area {
        art::bounds(game.board.grid)
    }

    fn input(&mut self, game: &Gems, input: Input, _: &Handling, cues: &mut Cues) {
        let (was_picked, pulled) = (self.controls.picked, self.controls.pull.1);
        let Some((a, b)) = self.controls.feed(game.board.grid, input) else {
            if let Some(cell) = self.controls.picked.filter(|&cell| Some(cell) != was_picked) {
                cues.play(sound::TICK);
                cues.say(&fill("gems.picked", &[&name(game.board.gems[cell])]));
            }
            return;
        };
        self.story.head_start = pulled;
        if self.story.unsettled() & (1 << a | 1 << b) != 0 {
            self.refuse(a, b, "gems.moving", cues);
        } else if game.board.clone().allows(swap_action(a, b)) {
            cues.actions.push(swap_action(a, b));
        } else {
            self.refuse(a, b, "gems.no-line", cues);
        }
    }

    fn react(&mut self, game: &Gems, cues: &mut Cues) {
        if game.events.is_empty() {
            return;
        }
        self.story.tell(&game.events);
        let mut gained = 0;
        for event in &game.events {
            match &event.change {
                Change::Cleared { wave, points, .. } => {
                    gained += points;
                    wave.made
                        .iter()
                        .for_each(|made| cues.say(&fill("gems.made", &[&name(made.1)])));
                }
                Change::Reshuffled => cues.say(word("gems.reshuffled")),
                Change::Swapped(..) => {}
            }
        }
        cues.say(&count("gems.scored", gained));
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, game: &Gems, paint: &Paint, scene: &Scene, cues: &mut Cues) -> bool {
        let board = self.story.advance(&game.board, scene, &mut self.effects, cues);
        // A practice position with no move is reshuffled before the first picture.
        let reshuffled =
            matches!(game.events.first().map(|it| &it.change), Some(Change::Reshuffled));
        if self.level == 0 && game.turns() == 0 && reshuffled {
            story::announce_reshuffle(board.grid, &mut self.effects, cues);
        }
        if !self.story.is_running() {
            self.show_level(game, cues);
        }
        let aged = self.refusal.map(|(a, b, age)| (a, b, age + scene.elapsed));
        self.refusal = aged.filter(|refusal| refusal.2 < REFUSAL_MS);
        let (grid, corner) = (board.grid, |cell| point(board.grid.xy(cell)));
        let cells = [0.0, 0.0, grid.width as f32, 8.0];
        paint.backdrop(&|paint| art::velvet(paint, grid, scene.dark));
        paint.clipped(cells, 0.0, &|| {
            if let Some(cell) = self.controls.picked {
                paint.round(square(corner(cell), 0.03), 0.2, fade(GOLD, 0.25));
                paint.ring(square(corner(cell), 0.05), GOLD);
            }
            let shake = self.effects.offset(scene);
            // The gem in the hand comes last, to lie on top.
            let held = self.controls.picked;
            for cell in (0..grid.area()).filter(|&cell| Some(cell) != held).chain(held) {
                let Pose { gem, at: (x, y), size, squash, .. } = self.pose(&board, cell);
                art::gem(paint, gem, (x + shake.0, y + shake.1), size, squash);
            }
            if !scene.calm {
                self.story.draw_blasts(&board, paint);
            }
        });
        let marked = scene.mark.filter(|_| !self.story.is_running());
        if let Some((a, b)) = marked.and_then(|mark| board.swapped_cells(mark.action)) {
            let ((left, top), (right, bottom)) = (corner(a), corner(b));
            // The rest of the board steps back, or the pair would be lost among so many colours.
            paint.round(cells, 0.22, fade(BLACK, 0.45));
            [a, b]
                .iter()
                .for_each(|&cell| art::gem(paint, board.gems[cell], corner(cell), 1.0, 0.0));
            paint.ring(
                [left + 0.04, top + 0.04, right - left + 0.92, bottom - top + 0.92],
                scene.mark_colour(),
            );
            let dir = if b == a + 1 { Dir::Right } else { Dir::Down };
            for (t, dir) in [(0.62, dir), (0.38, dir.opposite())] {
                effects::arrow(
                    paint,
                    centre(between(corner(a), corner(b), t)),
                    dir,
                    0.32,
                    scene.mark_colour(),
                );
            }
            effects::sign(paint, (right + 0.84, top + 0.16), 0.42, scene);
            self.controls.picked.inspect(|&cell| paint.ring(square(corner(cell), 0.1), WHITE));
        }
        if self.controls.picked.is_none() {
            self.controls.cursor.draw(paint, grid);
        }
        self.effects.draw(paint, scene) | self.story.is_running() | self.refusal.is_some()
    }

    fn facts(&self, game: &Gems) -> Facts {
        let mut facts = Facts { lagging: self.story.is_running(), ..Facts::default() };
        facts.cells = Some((game.board.grid, self.controls.cursor.cell));
        match (game.limit, game.left()) {
            (Limit::Ticks(_), Some(ticks)) => {
                facts.figures.push(("time", countdown_text(ticks)));
                facts.headline = &["time"];
            }
            (_, Some(swaps)) => {
                facts.number("swaps-left", swaps);
                facts.headline = &["swaps-left"];
            }
            _ => {
                facts.number("swaps", game.turns());
                facts.headline = &["gems"];
            }
        }
        if game.with_levels {
            let (level, cleared, needed) = game.level();
            facts.number("level", level);
            facts.headline = &["level", "gems"];
            facts.track = Some(cleared as f32 / needed as f32);
            facts.figures.push(("gems", format!("{cleared}/{needed}")));
        } else {
            facts.number("gems", game.cleared);
        }
        facts.number("cascade", game.longest_cascade);
        facts
    }

    fn describe(&self, game: &Gems) -> Vec<String> {
        let grid = game.board.grid;
        let label =
            |cell| fill("cell", &[&name(game.board.gems[cell]), &cursor::place(grid, cell)]);
        (0..grid.area()).map(label).collect()
    }
}
