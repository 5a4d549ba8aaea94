//! Puts the screen's questions to the coach, and takes its answers back.

use super::shell::Shell;
use crate::{
    engine::advice::Answer,
    site::{
        coach::Asked,
        sheets::{Sheet, review::Reviewing},
        toast::notify,
    },
    table::Command,
};

/// Asks the coach whatever the screen is waiting to know.
pub fn consult(shell: &mut Shell) {
    let Some(play) = shell.screen.play().filter(|_| shell.coach.asked.is_none()) else { return };
    let review = match &shell.sheet {
        Some(Sheet::Review(sheet)) if sheet.review.is_none() => Some(sheet),
        _ => None,
    };
    if review.is_none() && !play.table.wants_advice() {
        return;
    }
    shell.coach.summon();
    match review {
        _ if !shell.player.lists.want_topic("coach") => {}
        Some(review) => shell.coach.ask(Asked::Review, Some(review.question())),
        None => shell.coach.ask(Asked::Advice(play.table.revision()), play.table.question()),
    }
}

pub fn answered(shell: &mut Shell, answer: Option<Answer>) {
    if let Some(Answer::Progress(done)) = answer {
        return Reviewing::show_progress(done);
    }
    let revision = shell.table().map(|table| table.revision());
    match (shell.coach.asked.take(), answer, &mut shell.sheet) {
        (Some(Asked::Advice(about)), Some(Answer::Advice(advice)), _) => {
            shell.tell(Command::Advice(about, advice))
        }
        (Some(Asked::Advice(about)), Some(_), _) if Some(about) != revision => {}
        (_, Some(Answer::Review(review)), Some(Sheet::Review(sheet))) => {
            sheet.review = Some(review);
            shell.render_sheet();
        }
        (_, answer, sheet) => {
            if matches!(sheet, Some(Sheet::Review(_))) {
                shell.close_sheet();
            }
            // The next question starts a new worker.
            shell.coach.dismiss();
            shell.tell(Command::NoAdvice);
            notify(if answer.is_some() { "coach-silent" } else { "error.coach" });
        }
    }
}
