//! Fits the board into the screen, and draws it for as long as anything moves.

use super::screen::Play;
use crate::{
    site::{board::Still, browser, player::Player},
    stage::{
        dom::{self, el},
        seating::Seating,
        view::Scene,
    },
    table::{Command, Now},
};

/// What the first frame after a rest is taken to follow, and the most that any is.
const FRAME_MS: f32 = 16.0;
const LONGEST_FRAME_MS: f32 = 250.0;
/// A board this many times as wide as it is tall wants the whole of a screen on its side.
const WIDE: f32 = 1.5;

impl Play {
    pub fn wants_frame(&self) -> bool {
        self.stale_picture || self.is_animating || self.table.wants_frame()
    }

    pub fn frame(&mut self, player: &mut Player, frame_ms: f64) {
        let now = Now { frame_ms, ..browser::now() };
        // The first picture has been drawn by now, so the scenery holds nothing up.
        if self.last_frame_ms.is_none() {
            el("root").toggle("data-scenic", true);
        }
        self.tell_at(Command::Frame, player, now);
        if self.stale_picture || self.is_animating {
            self.draw(
                self.last_frame_ms
                    .map_or(FRAME_MS, |last| ((frame_ms - last) as f32).min(LONGEST_FRAME_MS)),
            );
        }
        // The result waits for the picture, which may just have caught up.
        if self.table.is_concluded() {
            self.tell_at(Command::Frame, player, now);
        }
        self.last_frame_ms = self.wants_frame().then_some(frame_ms);
    }

    /// For when the canvas may have been wiped.
    pub fn repaint(&mut self) {
        self.board.forget_pictures();
        self.fit();
    }

    /// Fits the board into the room that the screen leaves it.
    pub fn fit(&mut self) {
        let upright = browser::is_upright();
        self.scene.seating = match upright {
            true if dom::media("(any-pointer: coarse)") => Seating::FaceToFace,
            true => Seating::Stacked,
            false => Seating::SideBySide,
        };
        // On a phone on its side, the pad's corners leave the board only the middle.
        let is_flanked = self.has_pad && dom::media("(max-height: 540px)");
        let is_narrow = upright || (is_flanked && self.table.has_computer());
        let (view, rules, _) = self.table.picture(self.scene);
        let bounds @ [left, top, width, height] = view.bounds(rules, is_narrow);
        let is_wide = width >= WIDE * height && !is_flanked;
        el("play").style("--aspect", width / height).toggle("data-wide", is_wide);
        el("play")
            .toggle("data-tall", height > 1.2 * width)
            .toggle("data-beside", !upright && !is_wide);
        // A match's picture has its figures only where it has the room.
        self.stale_text |= self.table.bout().is_some();
        let is_cramped = is_wide && browser::is_narrow() && dom::media("(pointer: coarse)");
        self.stale_text |= std::mem::replace(&mut self.is_cramped, is_cramped) != is_cramped;
        let [_, _, room_width, room_height] = el("stage").area();
        if self.board.fit(bounds, (room_width, room_height)) {
            el("stage")
                .style("--unit", self.board.unit())
                .style("--left", -left)
                .style("--top", -top);
            // At once, or the wiped canvas would show for a frame.
            self.draw(0.0);
            (self.ghost, self.stale_picture) = (None, true);
            self.draw_ghost();
        }
        place_scenery();
    }

    fn draw(&mut self, elapsed: f32) {
        let is_veiled = self.table.is_veiled();
        let (view, rules, scene) = self.table.picture(Scene { elapsed, ..self.scene });
        self.is_animating = self.board.draw(view, rules, &scene, &mut self.cues);
        self.stale_picture = false;
        // The offer to send a turn waits for the picture.
        self.stale_text |= !self.is_animating && self.table.own_seat().is_some();
        if is_veiled {
            self.board.veil();
        }
    }

    pub(super) fn draw_ghost(&mut self) {
        let Some(ghost) = self.table.ghost() else { return };
        let (rules, is_veiled) = (ghost.run.game(), self.table.is_veiled());
        let position = if is_veiled { "veiled".into() } else { rules.position() };
        if self.ghost.is_none() {
            self.ghost =
                Still::mount(&ghost.run.setup, el("ghost-canvas")).zip(Some(String::new()));
        }
        let Some((still, drawn)) = &mut self.ghost else { return };
        if *drawn != position {
            let [_, _, width, height] = el("ghost-room").area();
            still.draw(rules, (width, height), &self.scene);
            if is_veiled {
                still.veil();
            }
            *drawn = position;
        }
    }
}

/// Tells the world behind the board where the board stands.
fn place_scenery() {
    let ([left, top, width, height], scenery) = (el("canvas").area(), el("scenery"));
    scenery.style("--board-left", left).style("--board-right", left + width);
    scenery.style("--board-top", top).style("--board-bottom", top + height);
}
