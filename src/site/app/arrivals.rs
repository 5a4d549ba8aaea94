//! What follows when a later file arrives, or fails to.

use super::shell::MENUS;
use super::{
    actions::{self, files_for},
    navigation::all_files,
    shell::Shell,
};
use crate::{
    engine::{game::level_files, phrase::Phrase},
    games::part,
    links::route,
    site::{
        appearance,
        bus::{Message, send},
        downloads::File,
        screens::{Screen, problem},
        scroll_focus::ScrollFocus,
        toast::{self, notify},
    },
    stage::{
        dom::{self, el},
        words::{self, word},
    },
    table::Command,
    ui::inquiry::Asked,
};

pub fn arrived(shell: &mut Shell, file: &File) {
    match (&shell.screen, file) {
        (Screen::Fetching { files, is_first }, _) if files.contains(file) => {
            return shell.open_address(*is_first);
        }
        (_, File::Words(_)) if !is_for_later(file) => restyle(shell),

        _ => {}
    }
    load_ahead(shell);
}

/// Whether nothing on show uses a list at the moment when it arrives.
fn is_for_later(file: &File) -> bool {
    ["coach", "menus"].map(File::topic).contains(file)
}

/// Tells whatever was waiting for it. A file that nothing was is left until something needs it.
pub fn failed(shell: &mut Shell, file: &File) {
    if let Some(asked) = question(shell).filter(|&asked| files_to_ask(asked).contains(file)) {
        shell.give_up_on_coach(asked.failure());
    }
    if shell.waiting.take_if(|action| files_for(action).contains(file)).is_some() {
        notify(part::MISSING);
    }
    match (&shell.screen, file) {
        (Screen::Fetching { files, .. }, _) if files.contains(file) => {
            let key =
                if matches!(file, File::Levels(_)) { level_files::MISSING } else { part::MISSING };
            shell.show(Screen::Problem(Phrase::new(key), route::game_in(shell.history.hash())));
        }
        (_, File::Words(_)) if !is_for_later(file) => {
            shell.close_sheet();
            render_or_begin(shell);
            notify("error.words");
        }
        _ => {}
    }
    if !all_parts().contains(file) {
        load_ahead(shell);
    }
}

/// Tries again all that the lack of a network has held up.
pub fn go_online(shell: &mut Shell) {
    shell.player.downloads.forget_failures();
    match &shell.screen {
        Screen::Problem(problem, _) if problem::is_passing(problem) => shell.navigate(),
        _ => restyle(shell),
    }
    shell.tell(Command::RetryRival);
    load_ahead(shell);
}

/// The other parts follow unasked, one at a time, so that any which is asked for can overtake them.
pub fn load_ahead(shell: &mut Shell) {
    let is_done = shell.player.downloads.want_next(all_parts());
    el("root").toggle("data-loaded", is_done);
}

pub(super) fn load_ahead_once_drawn() {
    dom::after(50, Box::new(|| send(Message::LoadAhead))).forget();
}

fn all_parts() -> Vec<File> {
    [vec![File::Hub], all_files()].concat()
}

/// Carries out the press and asks the question that were waiting, once their files are here.
pub fn resume(shell: &mut Shell) {
    let downloads = &mut shell.player.downloads;
    if let Some(action) = shell.waiting.take_if(|action| downloads.want_all(&files_for(action))) {
        toast::withdraw();
        actions::perform(shell, action);
    }
    let Some(asked) = question(shell) else { return };
    shell.coach.summon();
    if shell.player.downloads.want_all(&files_to_ask(asked))
        && let Some(menus) = MENUS.get()
    {
        (menus.ask)(shell, asked);
    }
}

/// What is still to be put to the coach.
fn question(shell: &mut Shell) -> Option<Asked> {
    let play = shell.screen.play().filter(|_| shell.coach.asked.is_none())?;
    Asked::next(&play.table, play.study.as_ref())
}

fn files_to_ask(asked: Asked) -> Vec<File> {
    [File::Menus].into_iter().chain(asked.needs_words().then(|| File::topic("coach"))).collect()
}

/// Takes in a change of theme, motion or language.
pub fn restyle(shell: &mut Shell) {
    let language = shell.player.language();
    appearance::set_theme(&shell.player.scene(), shell.player.settings.left_handed);
    // Until a language arrives the page stays as it is, rather than flash English.
    let shows_menus = shell.sheet.is_some()
        || !matches!(shell.screen, Screen::Blank | Screen::Hub(_) | Screen::Play(_));
    let menus = shows_menus.then(|| File::Words(format!("menus.{language}")));
    if shell
        .player
        .downloads
        .want_all(&Vec::from_iter(menus.into_iter().chain([File::Words(language.into())])))
    {
        words::set_language(language);
        shell.fetch_words();
        render_or_begin(shell);
    }
}

fn render_or_begin(shell: &mut Shell) {
    el("root").set("lang", word("language.tag"));
    if matches!(shell.screen, Screen::Blank) {
        return shell.navigate();
    }
    let scroll_focus = ScrollFocus::here();
    shell.render();
    scroll_focus.restore();
}
