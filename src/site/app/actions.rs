//! What each action does that play itself needs. The others are the menus'.

use super::{
    navigation::{all_files, menu_files},
    shell::{MENUS, Shell, WORKSHOP},
};
use crate::{
    engine::phrase::Phrase,
    links::{
        door::Door,
        route::{self, Place},
    },
    profile::settings::MUTED,
    site::{
        browser,
        downloads::File,
        screens::play::{HINT_COST, focus_board},
        toast::{self, notify},
    },
    stage::words::say,
    table::{Command, NextGame, ResultAction, Table},
    ui::{
        action::{Opening, UiAction},
        names,
    },
};

pub fn perform(shell: &mut Shell, action: UiAction) {
    if let Err(problem) = attempt(shell, action) {
        toast::show(&say(&problem));
    }
}

fn attempt(shell: &mut Shell, action: UiAction) -> Result<(), Phrase> {
    let player = &mut shell.player;
    match action {
        UiAction::Table(Command::Autoplay) => toggle_autoplay(shell)?,
        UiAction::Table(command) => {
            if command == Command::Hint && shell.table().is_some_and(Table::loses_star_to_hint) {
                notify(HINT_COST);
            }
            shell.tell(command);
        }
        UiAction::NextGame(next) => ask_or_follow(shell, next)?,
        UiAction::RetryMark => {
            let step = shell.screen.play().and_then(|play| Some(play.study.as_ref()?.mark()?.step));
            step.map_or(Ok(()), |step| ask_or_follow(shell, NextGame::RetryFrom(step)))?
        }
        UiAction::FirstLesson => {
            if let Some(game) = shell.table().map(|table| table.game) {
                shell.go(&names::lesson_link(game, 1));
            }
        }
        UiAction::Toggle => {
            let runs = shell.table().is_some_and(|table| table.offers(&Command::Pause));
            shell.tell(if runs { Command::Pause } else { Command::Start });
        }
        UiAction::Proceed => go_onward(shell)?,
        UiAction::Back => shell.go_back(),
        UiAction::Go(route) => shell.go(&route),
        UiAction::Enter(door) => shell.enter(door),
        UiAction::Reopen => shell.navigate(),
        UiAction::Close => shell.close_sheet(),
        UiAction::Mute => {
            let muted = !player.settings.muted;
            player.settings.set(&mut player.store, MUTED.name, muted.into());
            notify(if muted { "sound.off" } else { "sound.on" });
        }
        action => return pass_on(shell, action),
    }
    Ok(())
}

/// The files that the menus need for an action.
pub fn files_for(action: &UiAction) -> Vec<File> {
    match action {
        UiAction::Make(_) | UiAction::Post(_) => vec![File::Workshop, File::topic("workshop")],
        _ if action.touches_every_game() => all_files(),
        _ => menu_files(),
    }
}

/// Hands an action to the menus, or keeps it until they have arrived. The game waits meanwhile.
fn pass_on(shell: &mut Shell, action: UiAction) -> Result<(), Phrase> {
    let is_ready = shell.player.downloads.want_all(&files_for(&action));
    match (&action, MENUS.get().filter(|_| is_ready), WORKSHOP.get()) {
        (UiAction::Make(_) | UiAction::Post(_), Some(_), Some(workshop)) => {
            (workshop.perform)(shell, action);
            return Ok(());
        }
        (_, Some(menus), _) => return (menus.perform)(shell, action),
        _ => {}
    }
    shell.tell(Command::LookAway);
    // Only one sheet can be open, so a second press on the same or another takes the place of the first.
    shell.waiting = Some(action);
    notify("fetching");
    Ok(())
}

fn toggle_autoplay(shell: &mut Shell) -> Result<(), Phrase> {
    let table = shell.screen.play().map(|play| &play.table);
    let starts = table.filter(|it| it.is_by_hand() && it.offers(&Command::Autoplay));
    match starts.and_then(|table| table.session().stake(&mut shell.player.store)) {
        Some(stake) => pass_on(shell, UiAction::Open(Opening::Autoplay(stake)))?,
        None => shell.tell(Command::Autoplay),
    }
    Ok(())
}

fn ask_or_follow(shell: &mut Shell, next: NextGame) -> Result<(), Phrase> {
    let (table, store) = (shell.screen.play().map(|play| &play.table), &mut shell.player.store);
    match table.filter(|it| next.is_offered(it, store)).map(|table| next.stake(table, store)) {
        Some(Some(stake)) => pass_on(shell, UiAction::Open(Opening::Leave(next, stake)))?,
        Some(None) => follow(shell, next)?,
        None => {}
    }
    Ok(())
}

pub fn follow(shell: &mut Shell, next: NextGame) -> Result<(), Phrase> {
    shell.leave();
    if let Some(play) = shell.screen.play() {
        let session =
            next.follow(&mut play.table, &mut shell.player.store, browser::occasion(false))?;
        shell.move_on(session);
    }
    Ok(())
}

fn go_onward(shell: &mut Shell) -> Result<(), Phrase> {
    if let Some(study) = shell.screen.play().and_then(|play| play.study.as_ref()) {
        match study.main_prompt() {
            Some(prompt) => return attempt(shell, UiAction::Study(prompt)),
            None if study.is_puzzle() && study.progress.is_none() => shell.navigate(),
            None => {}
        }
        return Ok(());
    }
    let is_daily_set = |hash| matches!(Place::parse(hash), Ok(Place::Daily(_)));
    match shell.screen.play().and_then(|play| play.onward().cloned()) {
        Some(ResultAction::KeepGoing) => {
            shell.tell(Command::KeepGoing);
            focus_board();
        }
        Some(
            ResultAction::NextLevel(route)
            | ResultAction::NextChapter(route)
            | ResultAction::NextLesson(route)
            | ResultAction::NextRival(route)
            | ResultAction::Graduate(route)
            | ResultAction::NextDaily(route),
        ) => shell.go(&route),
        Some(ResultAction::DailySet(_)) if shell.history.came_from().is_some_and(is_daily_set) => {
            shell.go_back()
        }
        Some(ResultAction::DailySet(date)) => shell.go(&route::daily_link("daily", date)),
        Some(ResultAction::Map) => shell.enter(Door::Map),
        Some(ResultAction::NextPuzzle) => follow(shell, NextGame::New)?,
        Some(ResultAction::Reply | ResultAction::SendResult) => {
            pass_on(shell, UiAction::Open(Opening::Share))?
        }
        Some(ResultAction::Rematch) => follow(shell, NextGame::Rematch)?,
        Some(ResultAction::Again) => follow(shell, NextGame::Again)?,
        None => {}
    }
    Ok(())
}
