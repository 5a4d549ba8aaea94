//! Carries the screen's questions to the coach, and its answers back.

use super::shell::Shell;
use crate::{
    engine::coaching::advice::Answer,
    site::toast::notify,
    table::Command,
    ui::inquiry::{Asked, Failure, Reply},
};

/// Asks the coach whatever the screen is waiting to know.
pub fn consult(shell: &mut Shell) {
    let Some(play) = shell.screen.play().filter(|_| shell.coach.asked.is_none()) else { return };
    let Some(asked) = Asked::next(&play.table, play.study.as_ref()) else { return };
    shell.coach.summon();
    if !asked.needs_words() || shell.player.lists.want_topic("coach") {
        shell.coach.ask(asked, asked.question(&mut play.table, play.study.as_ref()));
    }
}

pub fn lacks_words(shell: &mut Shell) {
    if shell.coach.asked.is_none_or(Asked::needs_words) {
        return answered(shell, None);
    }
    shell.tell(Command::NoAdvice);
    notify("error.coach");
}

/// `None` if the coach has failed.
pub fn answered(shell: &mut Shell, answer: Option<Answer>) {
    let asked = shell.coach.asked;
    if !matches!(answer, Some(Answer::Progress(_) | Answer::Findings(_))) {
        shell.coach.asked = None;
    }
    let Some(play) = shell.screen.play() else { return };
    match Reply::to(asked, answer, &play.table) {
        Reply::Tell(command) => shell.tell(command),
        Reply::Findings(answer) => play.hear(answer, &mut shell.player),
        Reply::Verdict(answer) => play.hear_verdict(answer, &mut shell.player),
        Reply::Outdated => {}
        Reply::Failed(failure) => {
            shell.coach.dismiss();
            match failure {
                Failure::Rival(stamp) => shell.tell(Command::ComputerMove(stamp, None)),
                Failure::Unnoticed => {}
                // Dropping the study stops it from asking again while the browser goes back.
                _ if play.study.take().is_some() => shell.go_back(),
                _ => shell.tell(Command::NoAdvice),
            }
            failure.word().map(notify);
        }
    }
}
