//! What each action does.

use super::shell::Shell;
use crate::{
    engine::{phrase::Phrase, replay::Replay},
    games::SPECS,
    links::{
        challenge::{Purpose, Recording},
        route::{self, Place},
    },
    profile::{
        backup::{self, Import},
        erase,
        save::Head,
        settings::{MUTED, Settings},
        shelf,
    },
    site::{
        action::{Action, Opening, SheetAction},
        browser,
        bus::{Message, send},
        screens::{Screen, play::focus_board},
        sheets::{
            Sheet,
            modes::Modes,
            position,
            question::Question,
            rebind::Rebind,
            share::{GameShare, Share},
        },
        toast::{self, notify},
    },
    stage::{
        dom::{el, find_all},
        words::say,
    },
    table::{Command, Driver, Onward, Sequel},
};

pub fn perform(shell: &mut Shell, action: Action) {
    if let Err(problem) = attempt(shell, action) {
        toast::show(&say(&problem));
    }
}

fn attempt(shell: &mut Shell, action: Action) -> Result<(), Phrase> {
    let player = &mut shell.player;
    match action {
        Action::Table(Command::Autoplay) => toggle_autoplay(shell),
        Action::Table(command) => shell.tell(command),
        Action::Sequel(sequel) => follow(shell, sequel)?,
        Action::Study(prompt) => shell.screen.play().map_or((), |play| play.prompt(prompt, player)),
        Action::Review => review(shell)?,
        Action::Toggle => {
            let runs = shell.table().is_some_and(|table| table.offers(&Command::Pause));
            shell.tell(if runs { Command::Pause } else { Command::Start });
        }
        Action::Onward => go_onward(shell)?,
        Action::Race => {
            if let Some(recording) =
                shell.table().and_then(|table| Some(table.rival()?.recording.clone()))
            {
                shell.visit(&Recording { purpose: Purpose::Race, ..recording }.route());
            }
        }
        Action::Recorded(outcome, purpose) => {
            let code = shelf::replay(&mut player.store, &outcome)
                .ok_or_else(|| Phrase::new("error.replay.gone"))?;
            shell.visit(&Recording { code, purpose, ..Recording::default() }.route());
        }
        Action::Back => shell.go_back(),
        Action::Go(route) => shell.go(&route),
        Action::Reopen => shell.navigate(),
        Action::Open(opening) => open(shell, opening)?,
        Action::InSheet(action) => act_in_sheet(shell, action),
        Action::Close => shell.close_sheet(),
        Action::Confirm => confirm(shell),
        Action::Mute => {
            let muted = !player.settings.muted;
            player.settings.set(&mut player.store, MUTED.name, muted.into());
            notify(if muted { "sound.off" } else { "sound.on" });
        }
        Action::Export => {
            let name = format!("fivefold-backup-{}.json", browser::today().text());
            browser::download(&name, &backup::export(&mut player.store));
            find_all(".exported").iter().for_each(|note| _ = note.show(true));
        }
        Action::ChooseFile => el("file").0.click(),
        Action::ResetKeys(game) => {
            player.settings.reset_keys(&mut player.store, game);
            shell.render();
        }
    }
    Ok(())
}

fn review(shell: &mut Shell) -> Result<(), Phrase> {
    let replay = shell.table().and_then(|table| table.session().replay());
    let code = replay.ok_or_else(|| Phrase::new("error.outgrown"))?.encode();
    shell.visit(&Recording { code, purpose: Purpose::Review, ..Recording::default() }.route());
    Ok(())
}

fn toggle_autoplay(shell: &mut Shell) {
    let table = shell.screen.play().map(|play| &play.table);
    let starts = table.filter(|it| it.driver() == Driver::Player && it.offers(&Command::Autoplay));
    if starts.is_some_and(|table| table.session().risks_attempt(&mut shell.player.store)) {
        shell.open_sheet(Sheet::Question(Question::Autoplay));
    } else {
        shell.tell(Command::Autoplay);
    }
}

fn follow(shell: &mut Shell, sequel: Sequel) -> Result<(), Phrase> {
    if !shell
        .screen
        .play()
        .is_some_and(|play| sequel.is_offered(&play.table, &mut shell.player.store))
    {
        return Ok(());
    }
    shell.leave();
    if let Some(play) = shell.screen.play() {
        let next = sequel.follow(&play.table, &mut shell.player.store, browser::occasion(false))?;
        shell.move_on(next);
    }
    Ok(())
}

fn go_onward(shell: &mut Shell) -> Result<(), Phrase> {
    if let Some(study) = shell.screen.play().and_then(|play| play.study.as_ref()) {
        match study.main_prompt() {
            Some(prompt) => return attempt(shell, Action::Study(prompt)),
            None if study.is_puzzle() && study.progress.is_none() => shell.navigate(),
            None => {}
        }
        return Ok(());
    }
    let is_daily_set = |hash| matches!(Place::parse(hash), Ok(Place::Daily(_)));
    match shell.screen.play().and_then(|play| play.onward().cloned()) {
        Some(Onward::KeepGoing) => {
            shell.tell(Command::KeepGoing);
            focus_board();
        }
        Some(
            Onward::NextLevel(route)
            | Onward::NextLesson(route)
            | Onward::NextRival(route)
            | Onward::Graduate(route)
            | Onward::NextDaily(route),
        ) => shell.go(&route),
        Some(Onward::DailySet(_)) if shell.history.came_from().is_some_and(is_daily_set) => {
            shell.history.go_back()
        }
        Some(Onward::DailySet(date)) => shell.go(&route::daily_link("daily", date)),
        Some(Onward::NextPuzzle) => follow(shell, Sequel::NewGame)?,
        Some(Onward::Rematch) => follow(shell, Sequel::Rematch)?,
        Some(Onward::Again) => follow(shell, Sequel::Again)?,
        None => {}
    }
    Ok(())
}

fn open(shell: &mut Shell, opening: Opening) -> Result<(), Phrase> {
    // Pausing first, as it may log the release of a held key.
    shell.tell(Command::LookAway);
    let store = &mut shell.player.store;
    let sheet = match (opening, &shell.screen) {
        (Opening::Help, Screen::Play(_)) => Sheet::Help,
        (Opening::Modes, Screen::Play(play)) => {
            let spec = play.table.game.spec;
            if spec.modes.iter().any(|mode| mode.drawn) {
                shell.player.lists.want_levels(spec.id);
            }
            Sheet::Modes(Modes::new(&play.table))
        }
        (Opening::Share, Screen::Play(play)) => {
            Sheet::Share(Share::Game(GameShare::new(&play.table)?.into()))
        }
        (Opening::ShareDaily, Screen::Daily(daily)) => Sheet::Share(Share::Daily {
            card: daily.card(store),
            route: route::daily_link("daily", daily.date()),
        }),
        (Opening::Backup, _) => Sheet::Share(Share::Backup(backup::export(store))),
        (Opening::Clear, _) => Sheet::Question(Question::Clear),
        (Opening::Discard(id), _) => Sheet::Question(Question::Discard(id)),
        (Opening::Rebind(control), _) => Sheet::Rebind(Rebind(control)),
        _ => return Ok(()),
    };
    shell.open_sheet(sheet);
    Ok(())
}

fn act_in_sheet(shell: &mut Shell, action: SheetAction) {
    match (&mut shell.sheet, action) {
        (_, SheetAction::CopyPosition) => _ = shell.table().map(position::copy),
        (Some(Sheet::Share(share)), SheetAction::Copy) => share.copy(),
        (Some(Sheet::Share(share)), SheetAction::Send) => share.send(),
        (Some(Sheet::Share(share)), SheetAction::Save) => share.save(),
        (Some(Sheet::Modes(modes)), action) => {
            match modes.choose(action, &mut shell.player.store) {
                Some(route) => shell.go(&route),
                None => shell.render_sheet(),
            }
        }
        _ => {}
    }
}

fn confirm(shell: &mut Shell) {
    let (Some(Sheet::Question(question)), store) = (&shell.sheet, &mut shell.player.store) else {
        return;
    };
    match question {
        Question::Autoplay => {
            shell.close_sheet();
            return shell.tell(Command::Autoplay);
        }
        Question::Import(import) => {
            import.apply(store);
            notify("import.done");
        }
        Question::Clear => {
            erase::own_data(store);
            notify("clear.done");
        }
        Question::Discard(id) => {
            Head::find(store, *id).iter().for_each(|head| shelf::discard(store, head))
        }
    }
    shell.player.settings = Settings::load(store);
    shell.close_sheet();
    send(Message::Restyle);
}

/// A file holds either a backup or one replay link.
pub fn open_file(shell: &mut Shell, text: &str) -> Result<(), Phrase> {
    let hash = text.trim_ascii().split_once('#').filter(|parts| !parts.0.starts_with('{'));
    match hash.map(|parts| Place::parse(parts.1)) {
        Some(Ok(Place::Recording(recording))) => {
            Replay::decode(&recording.code, SPECS)?;
            shell.visit(&recording.route());
        }
        Some(Err(problem)) if problem.key == route::ABSENT => return Err(problem),
        _ => {
            let import = Import::plan(&mut shell.player.store, text)?;
            shell.open_sheet(Sheet::Question(Question::Import(import)));
        }
    }
    Ok(())
}
