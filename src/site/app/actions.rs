//! What each action does.

use super::shell::Shell;
use crate::{
    engine::phrase::Phrase,
    links::{
        challenge::{Intent, Recording},
        route::{self, Place},
    },
    profile::{
        backup::{self, Incoming},
        erase,
        settings::{MUTED, Settings},
        shelf,
    },
    site::{
        browser,
        bus::{Message, send},
        screens::{Screen, play::focus_board, settings},
        sheets::{
            Sheet,
            clear_out::ClearOut,
            confirmation::Confirmation,
            modes::Modes,
            position,
            rebind::Rebind,
            share::{GameShare, Share},
        },
        toast::{self, notify},
    },
    stage::{
        dom::{self, el, find_all},
        words::say,
    },
    table::{Command, NextGame, ResultAction},
    ui::{
        action::{Opening, SheetAction, UiAction},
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
        UiAction::Table(Command::Autoplay) => toggle_autoplay(shell),
        UiAction::Table(command) => shell.tell(command),
        UiAction::NextGame(next) => ask_or_follow(shell, next)?,
        UiAction::Study(prompt) => {
            shell.screen.play().map_or((), |play| play.prompt(prompt, player))
        }
        UiAction::Review => review(shell)?,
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
        UiAction::Challenger(intent) => {
            if let Some(recording) = shell.table().and_then(|table| table.challenger().cloned()) {
                shell.visit(&Recording { intent, ..recording }.route());
            }
        }
        UiAction::Recorded(outcome, intent) => {
            let code = shelf::replay(&mut player.store, &outcome)
                .ok_or_else(|| Phrase::new("error.replay.gone"))?;
            shell.visit(&Recording { code, intent, ..Recording::default() }.route());
        }
        UiAction::Back => shell.go_back(),
        UiAction::Go(route) => shell.go(&route),
        UiAction::Reopen => shell.navigate(),
        UiAction::Open(opening) => open(shell, opening)?,
        UiAction::InSheet(action) => act_in_sheet(shell, action),
        UiAction::Close => shell.close_sheet(),
        UiAction::Confirm => confirm(shell)?,
        UiAction::Mute => {
            let muted = !player.settings.muted;
            player.settings.set(&mut player.store, MUTED.name, muted.into());
            notify(if muted { "sound.off" } else { "sound.on" });
        }
        UiAction::Export => {
            let name = format!("fivefold-backup-{}.json", browser::today().text());
            browser::download(&name, &backup::export(&mut player.store));
            find_all(".exported").iter().for_each(|note| _ = note.show(true));
        }
        UiAction::ChooseFile => el("file").0.click(),
        UiAction::ImportPasted => {
            let pasted = dom::find("dialog .pasted").unwrap_or(el("pasted")).value();
            import(shell, &pasted);
        }
        UiAction::DiscardBatch(batch) => {
            batch.discard(&mut player.store, browser::now().unix_us);
            player.store.flush();
            shell.close_sheet();
            send(Message::Restyle);
        }
        UiAction::ResetKeys(game) => {
            player.settings.reset_keys(&mut player.store, game);
            shell.render();
        }
    }
    Ok(())
}

fn review(shell: &mut Shell) -> Result<(), Phrase> {
    let replay = shell.table().and_then(|table| table.session().replay());
    let code = replay.ok_or_else(|| Phrase::new("error.outgrown"))?.encode();
    shell.visit(&Recording { code, intent: Intent::Review, ..Recording::default() }.route());
    Ok(())
}

fn toggle_autoplay(shell: &mut Shell) {
    let table = shell.screen.play().map(|play| &play.table);
    let starts = table.filter(|it| it.is_by_hand() && it.offers(&Command::Autoplay));
    match starts.and_then(|table| table.session().stake(&mut shell.player.store)) {
        Some(stake) => shell.open_sheet(Sheet::Confirmation(Confirmation::Autoplay(stake))),
        None => shell.tell(Command::Autoplay),
    }
}

fn ask_or_follow(shell: &mut Shell, next: NextGame) -> Result<(), Phrase> {
    let (table, store) = (shell.screen.play().map(|play| &play.table), &mut shell.player.store);
    match table.filter(|it| next.is_offered(it, store)).map(|table| next.stake(table, store)) {
        Some(Some(stake)) => shell.open_sheet(Sheet::Confirmation(Confirmation::Restart(stake))),
        Some(None) => follow(shell, next)?,
        None => {}
    }
    Ok(())
}

fn follow(shell: &mut Shell, next: NextGame) -> Result<(), Phrase> {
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
            | ResultAction::NextLesson(route)
            | ResultAction::NextRival(route)
            | ResultAction::Graduate(route)
            | ResultAction::NextDaily(route),
        ) => shell.go(&route),
        Some(ResultAction::DailySet(_)) if shell.history.came_from().is_some_and(is_daily_set) => {
            shell.go_back()
        }
        Some(ResultAction::DailySet(date)) => shell.go(&route::daily_link("daily", date)),
        Some(ResultAction::NextPuzzle) => follow(shell, NextGame::New)?,
        Some(ResultAction::Reply) => open(shell, Opening::Share)?,
        Some(ResultAction::Rematch) => follow(shell, NextGame::Rematch)?,
        Some(ResultAction::Again) => follow(shell, NextGame::Again)?,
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
            if spec.modes.iter().any(|mode| mode.fetches_levels()) {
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
        (Opening::Progress, _) => Sheet::Share(Share::progress(store)?),
        (Opening::DiscardMany, _) => Sheet::ClearOut(ClearOut::new(store)),
        (Opening::Clear, _) => Sheet::Confirmation(Confirmation::Clear),
        (Opening::Discard(id), _) => Sheet::Confirmation(Confirmation::Discard(id)),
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

fn confirm(shell: &mut Shell) -> Result<(), Phrase> {
    let (Some(Sheet::Confirmation(confirmation)), store) = (&shell.sheet, &mut shell.player.store)
    else {
        return Ok(());
    };
    match confirmation {
        Confirmation::Autoplay(_) => {
            shell.close_sheet();
            shell.tell(Command::Autoplay);
            return Ok(());
        }
        Confirmation::Restart(_) => return follow(shell, NextGame::Again),
        Confirmation::Import(import) => {
            import.apply(store);
            notify("import.done");
        }
        Confirmation::Clear => {
            erase::own_data(store);
            notify("clear.done");
        }
        Confirmation::Discard(id) => {
            shelf::find(store, *id).iter().for_each(|head| shelf::discard(store, head));
            store.flush();
        }
    }
    shell.player.settings = Settings::load(store);
    shell.close_sheet();
    send(Message::Restyle);
    Ok(())
}

/// Opens the backup or the link in a file or a paste.
pub fn import(shell: &mut Shell, text: &str) {
    match Incoming::read(&mut shell.player.store, text) {
        Ok(Incoming::Backup(import)) => {
            shell.open_sheet(Sheet::Confirmation(Confirmation::Import(import)))
        }
        Ok(Incoming::Game(recording)) => shell.visit(&recording.route()),
        Err(problem) => settings::complain(&problem),
    }
}
