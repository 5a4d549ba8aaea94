//! A level on screen.

use super::{
    art::{self, FINISHES},
    banner,
    field::{Field, Thing},
    goals::Target,
    position::Position,
    rules::{Change, Event, Journey},
};
use crate::{
    engine::coach::hash,
    games::gems::{
        board::each,
        hand::{self, Hand},
        story::{BURST_MS, Pose, Story},
    },
    stage::{
        cursor,
        effects::Effects,
        input::{Handling, Input},
        motion::{point, unit},
        paint::{Area, Paint},
        sound,
        view::{Cues, Facts, Scene, View},
        words::{count, fill, lookup, word},
    },
};

#[derive(Default)]
pub struct Trail {
    hand: Hand,
    story: Story<Event>,
    effects: Effects,
}

/// What is in a cell, in words.
fn name(field: &Field, cell: usize) -> String {
    let gem = hand::name(field.board.gems[cell]);
    let thing = match field.things[cell] {
        Thing::Hole => word("journey.hole").into(),
        Thing::Gap => word("journey.gap").into(),
        Thing::Gem => gem,
        Thing::Chained => fill("journey.chained", &[&gem]),
        Thing::Relic => word("journey.relic").into(),
        Thing::Moss => word("journey.moss").into(),
        Thing::Crate(hits) => count("journey.crate", hits.into()),
    };
    match field.frost[cell] {
        0 => thing,
        1 => fill("journey.on-frost", &[&thing]),
        _ => fill("journey.on-thick-frost", &[&thing]),
    }
}

/// What is left of the goals, in words; nothing until those have arrived.
fn goals_left(position: &Position) -> String {
    let texts = position.goals().filter_map(|goal| {
        Some(fill("journey.left", &[lookup(&goal.target.key("goal"))?, &goal.left.to_string()]))
    });
    texts.collect::<Vec<_>>().join(" ")
}

impl Trail {
    fn draw_frost(&self, paint: &Paint, field: &Field) {
        let (after, age) =
            self.story.showing().map_or((field, 0.0), |it| (&it.0.after.field, it.1));
        for cell in 0..field.grid().area() {
            let (at, was, is) =
                (point(field.grid().xy(cell)), field.frost[cell], after.frost[cell]);
            if is > 0 {
                art::frost(paint, is, at, 1.0);
            }
            if was > is && age < BURST_MS {
                art::frost(paint, was, at, 1.0 - unit(age / BURST_MS));
            }
        }
    }

    fn draw_things(&self, paint: &Paint, field: &Field, scene: &Scene) {
        let shake = self.effects.offset(scene);
        for cell in self.hand.drawing_order(field.grid()) {
            let mut thing = field.things[cell];
            let mut pose = self.hand.pose(&field.board, cell, thing.is_loose());
            if let Some((event, age)) = self.story.showing() {
                event.pose(&mut thing, &mut pose, age);
            }
            let Pose { gem, at: (x, y), size, squash, .. } = pose;
            art::thing(paint, thing, gem, (x + shake.0, y + shake.1), size, squash);
        }
        if let Some((Event { change: Change::Cleared { strike, .. }, .. }, _)) =
            self.story.showing().filter(|_| !scene.calm)
        {
            let cells = [0.0, 0.0, field.grid().width as f32, field.grid().height as f32];
            paint
                .clipped(cells, 0.0, &|| self.story.draw_blasts(&strike.wave, &field.board, paint));
        }
    }
}

impl View for Trail {
    type Rules = Journey;

    fn bounds(&mut self, game: &Journey, _upright: bool) -> Area {
        banner::bounds(game.now.field.grid())
    }

    fn input(&mut self, game: &Journey, input: Input, _: &Handling, cues: &mut Cues) {
        let mut field = game.now.field;
        let is_fixed = |cell: &usize| !game.now.field.things[*cell].is_loose();
        if let Some(cell) = self.hand.would_pick(field.grid(), input).filter(is_fixed) {
            self.hand.rest_on(cell);
            cues.play(sound::REFUSED);
            return cues.say(word("journey.fixed"));
        }
        let name = |cell| name(&game.now.field, cell);
        let Some(swap) = self.hand.feed(field.grid(), input, &name, cues) else { return };
        let why = if swap.cells.iter().any(is_fixed) { "journey.fixed" } else { "gems.no-line" };
        self.story.head_start = swap.pulled;
        let fault = (!field.allows(swap.action())).then_some(why);
        self.hand.attempt(&swap, self.story.unsettled(), fault, cues);
    }

    fn react(&mut self, game: &Journey, cues: &mut Cues) {
        self.story.tell(&game.events);
        for event in &game.events {
            match &event.change {
                Change::Cleared { strike, .. } => hand::say_made(&strike.wave, cues),
                &Change::Spread(cell) => {
                    let place = cursor::place(game.now.field.grid(), cell);
                    cues.say(&fill("journey.spread", &[&place]));
                }
                Change::Reshuffled => cues.say(word("gems.reshuffled")),
                Change::Swapped(..) | Change::Charged(_) => {}
            }
        }
        cues.say(&goals_left(&game.now));
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn draw(&mut self, game: &Journey, paint: &Paint, scene: &Scene, cues: &mut Cues) -> bool {
        let shown = self.story.advance(&game.now, scene, &mut self.effects, cues);
        let (field, is_refusing) = (&shown.field, self.hand.advance(scene));
        let chapter = game.chapter.saturating_sub(1);
        let finish = FINISHES.get(usize::from(chapter)).unwrap_or(&FINISHES[0]);
        let shape = each(field.select(|thing| thing == Thing::Hole)).map(|cell| cell as u8);
        let id = hash(shape.chain([chapter])) as u32;
        paint.changing_backdrop(id, &|paint| art::tray(paint, field, finish));
        self.draw_frost(paint, field);
        self.hand.draw_pick(paint, field.grid());
        self.draw_things(paint, field, scene);
        if shown.goals().any(|goal| goal.target == Target::Relics) {
            art::exits(paint, field);
        }
        let marked = scene.mark.filter(|_| !self.story.is_running());
        if let Some(cells) = marked.and_then(|mark| field.board.swapped_cells(mark.action)) {
            paint.dim(0.45);
            let draw = |cell: usize, at| {
                art::thing(paint, field.things[cell], field.board.gems[cell], at, 1.0, 0.0);
            };
            self.hand.draw_mark(paint, field.grid(), cells, scene, &draw);
        }
        // Unless it is won, a win takes at least one more swap.
        let spare = game.now.swaps.checked_sub((!game.now.is_won()).into());
        let stars = spare.map_or(0, |spare| scene.stars_of(game.stars_for(spare)));
        banner::draw(paint, &shown, stars, finish);
        self.hand.draw_cursor(paint, field.grid());
        self.effects.draw(paint, scene) | self.story.is_running() | is_refusing
    }

    fn facts(&self, game: &Journey) -> Facts {
        let mut facts = Facts {
            headline: &["swaps-left"],
            track: Some(game.now.done() as f32 / 1000.0),
            cells: Some((game.now.field.grid(), self.hand.cursor())),
            lagging: self.story.is_running(),
            ..Facts::default()
        };
        facts.number("swaps-left", game.now.swaps.into());
        facts.figures.push(("goal", goals_left(&game.now)));
        facts
    }

    fn describe(&self, game: &Journey) -> Vec<String> {
        let field = &game.now.field;
        let label = |cell| cursor::label(field.grid(), cell, &name(field, cell));
        (0..field.grid().area()).map(label).collect()
    }
}
