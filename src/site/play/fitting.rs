//! Fitting the board into the room that the screen leaves it.

use super::{Play, legend};
use crate::{
    site::{Profile, browser},
    stage::{
        dom::{self, el},
        input::Pointer,
        motion::Point,
    },
};

impl Play {
    pub(in crate::site) fn repaint(&mut self, profile: &Profile) {
        self.display.forget_pictures();
        self.refresh();
        self.fit(profile);
    }

    pub(in crate::site) fn fit(&mut self, profile: &Profile) {
        let (game, upright) = (self.session.run.game(), browser::is_upright());
        let [left, top, width, height] = self.display.view.bounds(game, upright);
        // A wide board gains more from the screen's full width than from panels beside it.
        let beside = !upright && (width < 1.5 * height || dom::media("(max-height: 540px)"));
        el("play").style("--aspect", width / height).toggle("data-beside", beside);
        if beside && !std::mem::replace(&mut self.hud.lists_keys, true) {
            legend::render_keys(&el("keys"), self.game, &profile.settings);
        }
        let [_, _, room_width, room_height] = el("stage").area();
        if self.display.fit(game, (room_width, room_height), upright) {
            el("stage")
                .style("--unit", self.display.unit)
                .style("--left", -left)
                .style("--top", -top);
            // At once, or the wiped canvas would show for a frame.
            self.draw(0.0, self.last_frame_ms.unwrap_or_default());
            if let Some(ghost) = &mut self.ghost {
                ghost.invalidate();
                ghost.follow(self.game, &self.session.run, &profile.scene());
            }
        }
    }

    pub fn pointer(&self, at: Point, time_ms: f64) -> Pointer {
        self.display.pointer(at, time_ms)
    }
}
