//! A review or a puzzle round the board: the grade, the graph, and the card for the mark on show.

use crate::{
    engine::coaching::advice::{PER_MILLE, TurningPoint},
    profile::notebook,
    site::{browser, buttons, player::Player},
    stage::{
        dom::{self, El, el},
        words::{count, fill, say, word},
    },
    table::{Page, Prompt, Study, Table, TryState},
    ui::{action::UiAction, names},
};

pub fn show_progress(done: u32) {
    el("review-progress").set_value(&done.to_string());
}

/// Returns what to read aloud.
pub fn render(study: &Study, table: &Table, player: &mut Player) -> String {
    let focused = dom::focused()
        .filter(|it| it.is("#study-buttons *, #study-retry, #marks *"))
        .map(|it| buttons::action_of(&it));
    let name = if study.is_puzzle() { "slot.puzzle" } else { "slot.review" };
    el("mode-name").text(&fill(name, &[&names::mode_name(table.setup())]));
    el("play").toggle("data-summary", study.page == Page::Summary);
    el("overview").show(!study.is_puzzle());
    el("grading").show(study.findings.grade.is_some());
    el("grade").text(&study.findings.grade.map(|it| names::number(it.into())).unwrap_or_default());
    el("review-progress").show(study.progress.is_some() && !study.is_puzzle());
    show_progress(study.progress.unwrap_or(0));
    render_graph(study);
    let place = if let Page::Move(place) = study.page { Some(place) } else { None };
    el("compare-moves").show(!study.is_puzzle() && study.move_count() > 0);
    el("play").toggle("data-exploring", place.is_some());
    el("move-stepper").show(place.is_some());
    el("move-place").set("max", &study.move_count().saturating_sub(1).to_string());
    el("move-place").set_value(&place.unwrap_or(0).to_string());
    let (text, row) = (el("study-text"), el("study-buttons"));
    text.empty();
    row.empty();
    let (title, paragraphs) = match study.mark() {
        Some(mark) => mark_card(study, mark, &row),
        None if place.is_some() => move_card(study, place.unwrap_or(0), &row),
        None if study.progress.is_some() => {
            row.add_button(word("cancel"), "exit");
            (word(if study.is_puzzle() { "thinking" } else { "review.working" }).into(), Vec::new())
        }
        None => summary_card(study, table, player, &row),
    };
    el("study-title").text(&title);
    el("study").set(
        "data-stage",
        ["asking", "judging", "missed", "found", "found", "told"][study.try_state as usize],
    );
    paragraphs.iter().for_each(|it| _ = text.add("p", "").text(it));
    el("study-retry").show(study.mark().is_some() && !study.is_puzzle());
    // The button that caused this has just been replaced. A try is made on the board.
    if let Some(action) = focused {
        let same = action.and_then(|action| buttons::find("#play", &action));
        let kept = same.or_else(|| dom::find("#study .primary")).filter(|_| !table.awaits_try());
        kept.unwrap_or(el("board")).focus();
    }
    [vec![fill("result.spoken", &[&title])], paragraphs].concat().join(" ")
}

fn heading(mark: &TurningPoint) -> String {
    fill("review.turn", &[&names::number(u64::from(mark.turn) + 1), &say(&mark.title)])
}

/// Adds its buttons, and returns its title and paragraphs.
fn mark_card(study: &Study, mark: &TurningPoint, row: &El) -> (String, Vec<String>) {
    let (is_puzzle, is_praise) = (study.is_puzzle(), study.is_praise(mark));
    let (text, offered): (String, &[(&str, &str)]) = match study.try_state {
        TryState::Asking => (word("review.ask").into(), &[("review.reveal", "reveal")]),
        TryState::Judging => (word("thinking").into(), &[("review.reveal", "reveal")]),
        TryState::Missed => (
            word("review.missed").into(),
            &[("review.try-again", "try-again"), ("review.reveal", "reveal")],
        ),
        TryState::Better | TryState::Best => {
            let key =
                if study.try_state == TryState::Best { "review.as-good" } else { "review.still" };
            (word(key).into(), &[("review.played", "play-mine"), ("review.better", "play-better")])
        }
        _ if is_praise => (say(&mark.reason), &[("review.played", "play-mine")]),
        _ => {
            (say(&mark.reason), &[("review.played", "play-mine"), ("review.better", "play-better")])
        }
    };
    let is_told = matches!(study.try_state, TryState::Better | TryState::Best | TryState::Told);
    for (place, (key, action)) in offered.iter().enumerate() {
        let button = row.add_button(word(key), action);
        if is_told {
            button.add_icon("play").set("viewBox", "0 0 24 24");
        } else if place == 0 {
            button.set("class", "primary");
        }
    }
    if is_told || !is_puzzle {
        let next =
            row.add_button(word("review.next"), if is_puzzle { "onward" } else { "next-mark" });
        next.set("class", if is_told { "primary" } else { "" });
    }
    let title = match study.try_state {
        TryState::Better => word("review.found").into(),
        TryState::Best => word("review.found-best").into(),
        _ if is_puzzle => word("puzzles.title").into(),
        _ => heading(mark),
    };
    // Those who cannot see the marks on the board need the moves in words.
    let advice = (is_told && mark.advice != mark.reason || is_praise).then(|| say(&mark.advice));
    el("study-advice").text(&advice.unwrap_or_default());
    (title, vec![text])
}

fn move_card(study: &Study, place: usize, row: &El) -> (String, Vec<String>) {
    buttons::add(row, word("review.play-line"), UiAction::Study(Prompt::PlayLine))
        .set("class", "primary");
    row.add_button(word("review.come-back"), "compare-moves");
    buttons::add(row, word("review.summary"), UiAction::Study(Prompt::Open(study.marks.len())));
    let numbers = [place + 1, study.move_count()].map(|it| names::number(it as u64));
    (fill("review.move", &[&numbers[0], &numbers[1]]), Vec::new())
}

fn summary_card(
    study: &Study,
    table: &Table,
    player: &mut Player,
    row: &El,
) -> (String, Vec<String>) {
    let (game, findings) = (table.game, &study.findings);
    let mut paragraphs: Vec<String> = findings.review.notes.iter().map(say).collect();
    el("study-advice").empty();
    if !notebook::due_puzzles(&mut player.store, browser::today()).is_empty() {
        buttons::add(row, word("puzzles"), UiAction::Go("puzzles".into()));
    }
    let Some(lesson) = findings.habit else {
        let has_marks = !findings.review.turning_points.is_empty();
        paragraphs
            .insert(0, word(if has_marks { "review.no-habit" } else { "review.clean" }).into());
        row.add_button(word("review.done"), "exit").set("class", "primary");
        return (word("review.summary").into(), paragraphs);
    };
    paragraphs.insert(0, names::lesson(game, lesson, "idea").into());
    paragraphs.insert(0, fill("result.spoken", &[names::lesson(game, lesson, "habit")]));
    let name = fill("review.lesson", &[names::lesson(game, lesson, "title")]);
    row.add_link(&name, &names::lesson_link(game, lesson)).set("class", "button primary");
    (word("review.habit").into(), paragraphs)
}

/// The markers stand evenly in a row above the graph, each with a line down to its move.
fn render_graph(study: &Study) {
    let (review, turns, marks) = (&study.findings.review, study.turns(), el("marks"));
    let last = review.standings.len().max(2) as u32 - 1;
    let mut line = String::new();
    for (index, standing) in (0..).zip(&review.standings) {
        line += &format!("{},{} ", index * PER_MILLE / last, PER_MILLE.saturating_sub(*standing));
    }
    el("graph").set("aria-label", &count("review.graph", turns.into()));
    el("graph-area").set("points", &["0,1000 ", &line, "1000,1000"].concat());
    el("graph-line").set("points", &line);
    el("graph-turns").text(&count("review.turns", turns.into()));
    let leaders = el("graph-leaders");
    marks.empty();
    leaders.empty();
    for (place, mark) in study.marks.iter().enumerate() {
        let (is_praise, is_shown) = (study.is_praise(mark), study.page == Page::Mark(place));
        let button = buttons::add(&marks, "", UiAction::Study(Prompt::Open(place)));
        button.set("aria-label", &heading(mark)).set_state("aria-pressed", is_shown);

        let sign = if is_praise {
            "!"
        } else if mark.is_blunder() {
            "??"
        } else {
            "?"
        };
        button.add("i", "").text(sign).set("data-sign", sign);
        let from = (2 * place as u32 + 1) * PER_MILLE / (2 * study.marks.len() as u32);
        let to = u64::from(mark.turn) * u64::from(PER_MILLE) / u64::from(turns.max(1));
        let leader = leaders.add_svg("path");
        leader.set("d", &format!("M{from} -330L{to} 0V1000")).toggle("data-shown", is_shown);
    }
}
