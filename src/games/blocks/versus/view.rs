//! A Blocks match on screen: each well is shown and steered as it is alone.

use super::{art, layout::Layout, rules::Versus};
use crate::{
    engine::{
        game::{rules::Action, seat::Side},
        log::gauge::{Gauge, KeyStats},
        matches::rounds::RoundPhase,
    },
    games::blocks::{
        art as well_art,
        coach::finesse::Finesse,
        event::Event,
        position::Position,
        view::BlocksView,
        well::{VISIBLE_ROWS, WIDTH},
    },
    stage::{
        input::{Handling, Input},
        paint::{Area, Paint},
        round_sign::RoundSign,
        seating::Seating,
        seats::{SEAT_COLOURS, add_cues, is_computer, seat_name, share_input},
        sound::{Sound, Wave, tone},
        view::{Cues, Facts, Scene, View},
        words::{count, fill},
    },
};
use std::cell::{Cell, RefCell};

const BOLT_MS: f32 = 380.0;
const MIDDLE: (f32, f32) = (WIDTH as f32 / 2.0, 7.0);
/// The hue of the city's light, between the two seats' colours.
const MOOD: f32 = 275.0;

const SEND: Sound = &[tone(Wave::Soft, [64, 91], 60, 240, 45)];
const ALARM: Sound =
    &[tone(Wave::Chip, [57, 57], 0, 70, 14), tone(Wave::Chip, [52, 52], 90, 120, 14)];

struct Bolt {
    from: Side,
    /// The top of the stack that sent it.
    height: usize,
    rows: u32,
    age: f32,
}

#[derive(Default)]
pub struct VersusView {
    /// In cells, as a well is drawn inside a closure that cannot borrow it for change.
    wells: [RefCell<BlocksView>; 2],
    layout: Layout,
    bolts: Vec<Bolt>,
    sign: RoundSign,
}

impl VersusView {
    fn launch(&mut self, game: &Versus, from: Side, rows: u32, cues: &mut Cues) {
        self.bolts.push(Bolt { from, height: game.wells[from].well.height(), rows, age: 0.0 });
        if is_computer(game.opponent, from) {
            cues.play(ALARM);
        } else {
            cues.sounds.push((SEND, rows.min(12) as u8));
        }
        cues.say(&match from {
            Side::First => count("versus.sent", rows.into()),
            Side::Second => {
                count("versus.incoming", game.wells[Side::First].incoming.rows().into())
            }
        });
    }

    fn draw_furniture(&self, game: &Versus, paint: &Paint, dark: bool) {
        for side in Side::BOTH {
            self.layout.place(side, &game.wells[side]).draw(paint, &|| {
                well_art::empty_well(paint, SEAT_COLOURS[side], dark);
                art::empty_meter(paint);
                if self.layout.has_panels(side) {
                    well_art::empty_panels(
                        paint,
                        SEAT_COLOURS[side],
                        self.layout.is_narrow(),
                        dark,
                    );
                }
            });
        }
    }

    /// Returns whether anything is still moving.
    fn draw_seat(&self, game: &Versus, side: Side, paint: &Paint, scene: &Scene) -> bool {
        let (well, layout, moves) = (&game.wells[side], self.layout, Cell::new(false));
        let scene = Scene { mark: scene.mark.filter(|_| side == Side::First), ..*scene };
        layout.place(side, well).draw(paint, &|| {
            if layout.has_panels(side) {
                well_art::waiting_pieces(paint, well, layout.is_narrow());
            }
            if !layout.is_narrow() {
                art::plate(paint, game, side, scene.ticks);
            }
            moves.set(self.wells[side].borrow_mut().draw_well(
                well,
                !well.topped_out,
                paint,
                &scene,
                &|| {},
            ));
            art::meter(paint, &well.incoming);
            if !is_computer(game.opponent, side) {
                self.sign.draw(
                    &game.rounds,
                    game.opponent,
                    SEAT_COLOURS,
                    paint,
                    MIDDLE,
                    WIDTH as f32 - 1.0,
                );
            }
        });
        moves.get()
    }

    fn draw_bolts(&mut self, game: &Versus, paint: &Paint, scene: &Scene) {
        self.bolts.retain_mut(|bolt| {
            bolt.age += scene.elapsed;
            bolt.age < BOLT_MS && !scene.calm
        });
        for &Bolt { from, height, rows, age } in &self.bolts {
            let place = |side| self.layout.place(side, &game.wells[side]);
            let start = place(from).outward((MIDDLE.0, VISIBLE_ROWS as f32 - height as f32));
            let end = place(from.other()).outward(art::METER_FOOT);
            art::bolt(paint, start, end, age / BOLT_MS, rows, SEAT_COLOURS[from]);
        }
    }
}

/// It counts for the player's own well.
impl Gauge<Versus> for Finesse {
    fn note(&mut self, game: &Versus, action: Option<Action>) -> Option<KeyStats> {
        // A piece that the end of a round cut short is not held against the next.
        if !game.rounds.is_playing() {
            self.forget_steering();
        }
        let own = action.map(Side::of).filter(|it| it.0 == Side::First).map(|it| it.1);
        self.note(&game.wells[Side::First], own)
    }
}

impl View<Versus> for VersusView {
    fn bounds(&mut self, game: &Versus, upright: bool) -> Area {
        self.layout = Layout::new(game.opponent, upright);
        self.layout.bounds(&game.wells[Side::First])
    }

    fn input(&mut self, game: &Versus, input: Input, handling: &Handling, cues: &mut Cues) {
        share_input(input, cues, |side, mut input, own| {
            let well = &game.wells[side];
            if let Input::Pointer(_, pointer) = &mut input {
                pointer.at = self.layout.place(side, well).inward(pointer.at);
            }
            self.wells[side].get_mut().input(well, input, handling, own);
        });
    }

    fn react(&mut self, game: &Versus, cues: &mut Cues) {
        for side in Side::BOTH {
            let (well, mut own) = (&game.wells[side], Cues::default());
            self.wells[side].get_mut().react(well, &mut own);
            add_cues(cues, own, game.opponent, side);
            for event in &well.events {
                if let Event::Attacked { sent: rows @ 1.., .. } = *event {
                    self.launch(game, side, rows, cues);
                }
            }
        }
        if self.sign.follow(&game.rounds, game.opponent, cues) {
            self.wells.iter_mut().for_each(|stack| stack.get_mut().forget_motion());
        }
    }

    fn jumped(&mut self) {
        *self = Self { layout: self.layout, ..Self::default() };
    }

    fn draw(&mut self, game: &Versus, paint: &Paint, scene: &Scene, _: &mut Cues) -> bool {
        if let Layout::Equal(seating @ (Seating::Stacked | Seating::FaceToFace)) = &mut self.layout
        {
            *seating = scene.seating;
        }
        paint.changing_backdrop(scene.seating as u32, &|paint| {
            self.draw_furniture(game, paint, scene.dark)
        });
        let is_signing = self.sign.advance(scene);
        let moves = Side::BOTH.map(|side| self.draw_seat(game, side, paint, scene));
        self.draw_bolts(game, paint, scene);
        moves.contains(&true) || is_signing || !self.bolts.is_empty()
    }

    fn facts(&self, game: &Versus) -> Facts {
        let well = &game.wells[Side::First];
        let mut facts = self.wells[Side::First].borrow().facts(well);
        facts.number("attack", game.attack[Side::First]);
        facts.number("incoming", well.incoming.rows());
        // Only a narrow screen has no room for the plates.
        let are_pictured = !self.layout.is_narrow();
        let rate = Some(("apm", game.attack[Side::First]));
        Facts { rate, headline: &["apm"], are_pictured, track: None, mood: MOOD, ..facts }
    }

    fn gauge(&self, game: &Versus) -> Option<Box<dyn Gauge<Versus>>> {
        Some(Box::new(Finesse::starting_at(&game.wells[Side::First])))
    }

    fn notation(&self, game: &Versus) -> Option<String> {
        Some(Position::of(&game.wells[Side::First]).fumen())
    }

    fn describe(&self, game: &Versus) -> Vec<String> {
        let [own, other] = &game.wells;
        let mut lines = self.wells[Side::First].borrow().describe(own);
        if game.rounds.phase() == RoundPhase::Playing {
            lines.push(count("versus.incoming", own.incoming.rows().into()));
        }
        let height = (other.well.height() as u64).to_string();
        lines.push(fill("versus.height", &[seat_name(game.opponent, Side::Second), &height]));
        lines
    }
}
