//! The tray of gems, in the modes that are played for points.

use super::{
    art,
    board::{Board, Cells, MAX_CELLS},
    hand::{self, Hand},
    rules::{Change, Event, Gems, Limit},
    story::{self, BOUNCE_MS, BURST_MS, Episode, Pose, SHUFFLE_MS, SWAP_MS, Story, fall_ms},
};
use crate::{
    engine::{clock::countdown_text, rules::Rules},
    stage::{
        cursor,
        effects::Effects,
        input::{Handling, Input},
        paint::{Area, BLACK, MINT, Paint, fade},
        sound,
        view::{Cues, Facts, Scene, View},
        words::{count, word},
    },
};

impl Episode for Event {
    type Picture = Board;

    fn before(&self) -> Option<Board> {
        let (Change::Swapped(a, b), mut board) = (&self.change, self.board) else { return None };
        board.gems.swap(*a, *b);
        Some(board)
    }

    fn after(&self) -> Board {
        self.board
    }

    fn length_ms(&self) -> f32 {
        match &self.change {
            Change::Swapped(..) => SWAP_MS,
            Change::Cleared { fallen, .. } => {
                BURST_MS + fall_ms(fallen.iter().copied().max().unwrap_or(0)) + BOUNCE_MS
            }
            Change::Reshuffled => SHUFFLE_MS,
        }
    }

    fn stirred(&self) -> Cells {
        match &self.change {
            Change::Swapped(a, b) => 1 << a | 1 << b,
            Change::Cleared { wave, fallen, .. } => (0..MAX_CELLS)
                .fold(wave.cleared, |cells, cell| cells | Cells::from(fallen[cell] > 0) << cell),
            Change::Reshuffled => Cells::MAX,
        }
    }

    fn begin(&self, board: &Board, effects: &mut Effects, cues: &mut Cues) {
        match &self.change {
            Change::Swapped(..) => cues.play(story::SWAP),
            Change::Cleared { wave, step, points, .. } => {
                story::announce_wave(wave, *step, *points, board, effects, cues);
            }
            Change::Reshuffled => story::announce_reshuffle(board.grid, effects, cues),
        }
    }
}

#[derive(Default)]
pub struct Tray {
    hand: Hand,
    story: Story<Event>,
    /// The level last shown; 0 before the first picture.
    level: u32,
    effects: Effects,
}

impl Tray {
    /// With a `ban`, any swap goes back, and that word says why.
    pub(super) fn handle(&mut self, game: &Gems, input: Input, ban: Option<&str>, cues: &mut Cues) {
        let name = |cell| hand::name(game.board.gems[cell]);
        let Some(swap) = self.hand.feed(game.board.grid, input, &name, cues) else { return };
        let fault = (!game.board.clone().allows(swap.action())).then_some("gems.no-line");
        self.story.head_start = swap.pulled;
        self.hand.attempt(&swap, self.story.unsettled(), ban.or(fault), cues);
    }

    /// Whether a swap is still being shown.
    pub(super) fn is_busy(&self) -> bool {
        self.story.is_running()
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
        let (mut pose, grid) = (self.hand.pose(board, cell, true), board.grid);
        let Some((event, age)) = self.story.showing() else { return pose };
        match &event.change {
            &Change::Swapped(a, b) => pose.trade(grid, a, b, age / SWAP_MS),
            Change::Cleared { wave, .. } if age < BURST_MS => pose.burst(wave, age),
            Change::Cleared { fallen, .. } => {
                let (rows, age) = (fallen[cell], age - BURST_MS);
                pose.gem = event.board.gems[cell];
                pose.at.1 -= (f32::from(rows) - story::rows_fallen(age)).max(0.0);
                pose.land(rows, age - fall_ms(rows));
            }
            Change::Reshuffled => pose.shuffle(&event.board, age),
        }
        pose
    }
}

impl View for Tray {
    type Rules = Gems;

    fn bounds(&mut self, game: &Gems, _upright: bool) -> Area {
        art::bounds(game.board.grid)
    }

    fn input(&mut self, game: &Gems, input: Input, _: &Handling, cues: &mut Cues) {
        self.handle(game, input, None, cues);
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
                    hand::say_made(wave, cues);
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
        let is_refusing = self.hand.advance(scene);
        let (grid, cells) = (board.grid, [0.0, 0.0, board.grid.width as f32, 8.0]);
        paint.backdrop(&|paint| art::velvet(paint, grid, scene.dark));
        paint.clipped(cells, 0.0, &|| {
            self.hand.draw_pick(paint, grid);
            let shake = self.effects.offset(scene);
            for cell in self.hand.drawing_order(grid) {
                let Pose { gem, at: (x, y), size, squash, .. } = self.pose(&board, cell);
                art::gem(paint, gem, (x + shake.0, y + shake.1), size, squash);
            }
            if let Some((Event { change: Change::Cleared { wave, .. }, .. }, _)) =
                self.story.showing().filter(|_| !scene.calm)
            {
                self.story.draw_blasts(wave, &board, paint);
            }
        });
        let marked = scene.mark.filter(|_| !self.story.is_running());
        if let Some((a, b)) = marked.and_then(|mark| board.swapped_cells(mark.action)) {
            // The rest of the board steps back, or the pair would be lost among so many colours.
            paint.round(cells, 0.22, fade(BLACK, 0.45));
            let draw = |cell, at| art::gem(paint, board.gems[cell], at, 1.0, 0.0);
            self.hand.draw_mark(paint, grid, (a, b), scene, &draw);
        }
        self.hand.draw_cursor(paint, grid);
        self.effects.draw(paint, scene) | self.story.is_running() | is_refusing
    }

    fn facts(&self, game: &Gems) -> Facts {
        let mut facts = Facts { lagging: self.story.is_running(), ..Facts::default() };
        facts.cells = Some((game.board.grid, self.hand.cursor()));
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
        let label = |cell| cursor::label(grid, cell, &hand::name(game.board.gems[cell]));
        (0..grid.area()).map(label).collect()
    }
}
