//! The coach's review of a game.

use super::{Dialog, add_buttons};
use crate::{
    engine::advice::{PER_MILLE, Review, TurningPoint},
    site::{
        App,
        play::{Display, Play},
    },
    stage::{
        dom::{self, El, el},
        view::Scene,
        words::{count, fill, say, word},
    },
};

/// The widest and tallest that each of a turning point's two boards is drawn.
const BOARD_PIXELS: (f32, f32) = (250.0, 260.0);

pub(super) fn render(body: &El, review: Option<&Review>, play: &mut Play, scene: &Scene) {
    let Some(review) = review else {
        body.add("p", "").word("review.working");
        let bar = body.add("progress", "");
        bar.set("id", "review-progress").set("aria-label", word("review.working"));
        bar.set("max", &PER_MILLE.to_string()).set_value("0");
        add_buttons(body, &[("cancel", "close")]);
        return;
    };
    let (run, accuracy) = (&mut play.session.run, body.add("p", "accuracy"));
    let percent = format!("{}.{}%", review.accuracy / 10, review.accuracy % 10);
    accuracy.add("strong", "").set("id", "accuracy").text(&percent);
    accuracy.add("span", "").word("review.accuracy");
    let now = run.now().step();
    run.seek(u32::MAX);
    render_graph(body, review, run.game().turns());
    review.notes.iter().for_each(|note| _ = body.add("p", "").text(&say(note)));
    if review.turning_points.is_empty() {
        body.add("p", "").word("review.clean");
    }
    let room = (BOARD_PIXELS.0.min((body.area()[2] - 64.0) / 2.0), BOARD_PIXELS.1);
    for (number, point) in review.turning_points.iter().enumerate() {
        let TurningPoint { step, turn, title, played, better, reason } = point;
        let card = body.add("div", "turning-point");
        let turn = (u64::from(*turn) + 1).to_string();
        let heading = card.add("h3", "");
        heading.add("i", "").text(&(number as u64 + 1).to_string());
        heading.add("span", "").text(&fill("review.turn", &[&turn, &say(title)]));
        run.seek(*step);
        for (caption, mark) in [("review.played", played), ("review.better", better)] {
            let figure = card.add("figure", "");
            let scene = Scene { mark: Some(mark), mistaken: caption == "review.played", ..*scene };
            Display::new(play.game, figure.add("canvas", "")).draw_still(run.game(), room, &scene);
            figure.add("figcaption", "").word(caption);
        }
        card.add("p", "").text(&say(reason));
        card.add_button(word("review.retry"), &["retry ", &step.to_string()].concat());
    }
    run.seek(now);
}

fn render_graph(body: &El, review: &Review, turns: u32) {
    let graph = body.add("div", "graph");
    graph.set("role", "img").set("aria-label", &count("review.graph", turns.into()));
    let mut line = String::new();
    for (index, standing) in review.standings.iter().enumerate() {
        let x = index as u32 * PER_MILLE / (review.standings.len() as u32 - 1).max(1);
        line += &format!("{x},{} ", PER_MILLE.saturating_sub(*standing));
    }
    let svg = graph.add_svg("svg");
    svg.set("viewBox", "0 0 1000 1000").set("preserveAspectRatio", "none");
    svg.add_svg("polygon").set("points", &[&line, "1000,1000 0,1000"].concat());
    svg.add_svg("polyline").set("points", &line);
    for (number, point) in review.turning_points.iter().enumerate() {
        let marker = graph.add("i", "");
        marker.text(&(number as u64 + 1).to_string());
        marker.style("--at", point.turn as f32 / turns.max(1) as f32);
    }
    let axis = body.add("p", "axis");
    axis.add("span", "").word("review.standing");
    axis.add("span", "").text(&count("review.turns", turns.into()));
}

impl App {
    pub(in crate::site) fn start_review(&mut self) {
        if self.play.as_ref().is_some_and(|play| play.session.run.origin().is_some()) {
            return self.notify("error.outgrown");
        }
        self.open_dialog(Dialog::Review(None));
    }

    pub(in crate::site) fn show_review_progress(&mut self, done: u32) {
        if dom::find("#review-progress").is_some() {
            el("review-progress").set_value(&done.to_string());
        }
    }
}
