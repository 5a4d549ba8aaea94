//! Carries the screen's questions to the coach, and its answers back.

use super::shell::Shell;
use crate::{
    engine::coaching::advice::Answer,
    ui::inquiry::{Asked, Reply},
};

pub fn ask(shell: &mut Shell, asked: Asked) {
    if let Some(play) = shell.screen.play() {
        shell.coach.ask(asked, asked.question(&mut play.table, play.study.as_ref()));
    }
}

/// `None` if the coach has failed.
pub fn answered(shell: &mut Shell, answer: Option<Answer>) {
    let asked = shell.coach.asked;
    shell.coach.note_answer();
    if !matches!(answer, Some(Answer::Progress(_) | Answer::Findings(_))) {
        shell.coach.asked = None;
    }
    let Some(play) = shell.screen.play() else { return };
    match Reply::to(asked, answer, &play.table) {
        Reply::Tell(command) => shell.tell(command),
        Reply::Findings(answer) => play.hear(answer, &mut shell.player),
        Reply::Verdict(answer) => play.hear_verdict(answer, &mut shell.player),
        Reply::Lines(lines) => play.hear_lines(lines),
        Reply::Outdated => {}
        Reply::Failed(failure) => shell.give_up_on_coach(failure),
    }
}
