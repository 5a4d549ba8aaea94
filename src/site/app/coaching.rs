//! Puts the screen's questions to the coach, and takes its answers back.

use super::shell::Shell;
use crate::{
    engine::coaching::advice::Answer,
    site::{coach::Asked, toast::notify},
    table::Command,
};

/// Asks the coach whatever the screen is waiting to know.
pub fn consult(shell: &mut Shell) {
    let Some(play) = shell.screen.play().filter(|_| shell.coach.asked.is_none()) else { return };
    let (study, table) = (play.study.as_ref().filter(|it| it.has_question()), &mut play.table);
    if let Some(stamp) = table.computer_wonders() {
        shell.coach.summon();
        return shell.coach.ask(Asked::Move(stamp), table.computer_question());
    }
    if study.is_none() && !table.wants_advice() {
        return;
    }
    shell.coach.summon();
    match study {
        _ if !shell.player.lists.want_topic("coach") => {}
        Some(study) if study.progress.is_some() => {
            shell.coach.ask(Asked::Study, study.question(table))
        }
        Some(study) => shell.coach.ask(Asked::Verdict(table.revision()), study.question(table)),
        None => shell.coach.ask(Asked::Advice(table.revision()), table.question()),
    }
}

/// The coach cannot speak without its words, but a rival needs none, and plays on.
pub fn lacks_words(shell: &mut Shell) {
    if !matches!(shell.coach.asked, Some(Asked::Move(_))) {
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
    match (asked, answer) {
        (Some(Asked::Advice(about)), Some(Answer::Advice(advice))) => {
            shell.tell(Command::Advice(about, advice))
        }
        (Some(Asked::Move(stamp)), Some(Answer::Advice(advice))) => {
            shell.tell(Command::ComputerMove(stamp, Some(advice)))
        }
        (Some(Asked::Move(stamp)), _) => {
            shell.coach.dismiss();
            shell.tell(Command::ComputerMove(stamp, None));
            notify("error.rival");
        }
        // It was only being woken for a match, whose first question will start another.
        (None, None) if play.table.has_computer() && !play.table.wants_advice() => {
            shell.coach.dismiss()
        }
        (Some(Asked::Advice(it) | Asked::Verdict(it)), Some(_)) if it != play.table.revision() => {}
        (Some(Asked::Verdict(_)), Some(answer)) => play.hear_verdict(answer, &mut shell.player),
        (Some(Asked::Study), Some(answer)) => play.hear(answer, &mut shell.player),
        (_, answer) => {
            // The next question starts a new worker.
            shell.coach.dismiss();
            // Dropping the study stops it from asking again while the browser goes back.
            match play.study.take() {
                Some(_) => shell.go_back(),
                None => shell.tell(Command::NoAdvice),
            }
            notify(if answer.is_some() { "coach-silent" } else { "error.coach" });
        }
    }
}
