//! The coach's review of a game.

use crate::{
    engine::{
        advice::{PER_MILLE, Question, Review, TurningPoint},
        phrase::Phrase,
        replay::Replay,
        run::Run,
    },
    site::{
        board::Still,
        labels::{self, add_buttons},
    },
    stage::{
        dom::{self, El},
        view::Scene,
        words::{count, fill, say, word},
    },
    table::Table,
};

/// The widest and tallest that each of a turning point's two boards is drawn.
const BOARD_PIXELS: (f32, f32) = (250.0, 260.0);

pub struct Reviewing {
    replay: Replay,
    /// Once the coach is done.
    pub review: Option<Review>,
    pictures: Vec<Still>,
}

impl Reviewing {
    pub fn new(table: &Table) -> Result<Self, Phrase> {
        let replay =
            table.session().run.replay(false).ok_or_else(|| Phrase::new("error.outgrown"))?;
        Ok(Self { replay, review: None, pictures: Vec::new() })
    }

    pub fn question(&self) -> Question {
        Question::Review { code: self.replay.encode() }
    }

    pub fn show_progress(done: u32) {
        dom::find("#review-progress").inspect(|bar| _ = bar.set_value(&done.to_string()));
    }

    pub(super) fn render(&mut self, body: &El, table: &Table, scene: &Scene) -> &'static str {
        let Some((review, mut run)) =
            self.review.as_ref().zip(Run::watching(self.replay.clone()).ok())
        else {
            body.add("p", "").word("review.working");
            let bar = body.add("progress", "");
            bar.set("id", "review-progress").set("aria-label", word("review.working"));
            bar.set("max", &PER_MILLE.to_string()).set_value("0");
            add_buttons(body, &[("cancel", "close")]);
            return "review";
        };
        let accuracy = body.add("p", "accuracy");
        let percent = format!("{}.{}%", review.accuracy / 10, review.accuracy % 10);
        accuracy.add("strong", "").set("id", "accuracy").text(&percent);
        accuracy.add("span", "").word("review.accuracy");
        run.seek(u32::MAX);
        render_graph(body, review, run.game().turns());
        review.notes.iter().for_each(|note| _ = body.add("p", "").text(&say(note)));
        if review.turning_points.is_empty() {
            body.add("p", "").word("review.clean");
        }
        let room = (BOARD_PIXELS.0.min((body.area()[2] - 64.0) / 2.0), BOARD_PIXELS.1);
        self.pictures.clear();
        for (number, point) in (1u64..).zip(&review.turning_points) {
            let TurningPoint { step, turn, title, played, better, reason } = point;
            let card = body.add("div", "turning-point");
            let heading = card.add("h3", "");
            heading.add("i", "").text(&number.to_string());
            heading
                .add("span", "")
                .text(&fill("review.turn", &[&labels::number(u64::from(*turn) + 1), &say(title)]));
            run.seek(*step);
            for (caption, mark, mistaken) in
                [("review.played", played, true), ("review.better", better, false)]
            {
                let (figure, scene) =
                    (card.add("figure", ""), Scene { mark: Some(mark), mistaken, ..*scene });
                self.pictures.push(Still::add(&figure, table.game, run.game(), room, &scene));
                figure.add("figcaption", "").word(caption);
            }
            let pointing = labels::pointing(table.game, reason);
            card.add("p", if pointing.is_some() { "unseen" } else { "" }).text(&say(reason));
            if let Some(text) = pointing {
                card.add("p", "").text(&text).set("aria-hidden", "true");
            }
            card.add_button(word("review.retry"), &format!("retry {step}"));
        }
        "review"
    }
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
