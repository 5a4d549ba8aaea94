//! What each action does that needs the menus' part.

use super::{actions::follow, shell::Shell};
use crate::site::toast;
use crate::{
    engine::phrase::Phrase,
    links::{
        challenge::{Intent, Recording},
        route,
    },
    profile::{
        backup::{self, Incoming},
        erase,
        settings::Settings,
        shelf, workshop,
    },
    site::{
        browser,
        bus::{Message, send},
        downloads::File,
        screens::{Screen, settings},
        sheets::{
            Sheet,
            clear_out::ClearOut,
            confirmation::Confirmation,
            modes::Modes,
            position,
            rebind::Rebind,
            share::{GameShare, Share},
        },
        toast::notify,
    },
    stage::dom::{self, el, find_all},
    table::Command,
    ui::action::{Opening, SheetAction, UiAction},
};

pub fn perform(shell: &mut Shell, action: UiAction) -> Result<(), Phrase> {
    let player = &mut shell.player;
    match action {
        UiAction::Study(prompt) => {
            shell.screen.play().map_or((), |play| play.prompt(prompt, player))
        }
        UiAction::ChooseLine(place) => {
            shell.screen.play().map_or((), |play| play.choose_line(place))
        }
        UiAction::Review => review(shell)?,
        UiAction::Challenger(intent) => {
            if let Some(recording) = shell.table().and_then(|table| table.challenger().cloned()) {
                shell.visit(&Recording { intent, moment: None, ..recording }.route());
            }
        }
        UiAction::Recorded(outcome, intent) => {
            let code = shelf::replay(&mut player.store, &outcome)
                .ok_or_else(|| Phrase::new("error.replay.gone"))?;
            shell.visit(&Recording { code, intent, ..Recording::default() }.route());
        }
        UiAction::Open(opening) => open(shell, opening)?,
        UiAction::InSheet(action) => act_in_sheet(shell, action),
        UiAction::Confirm => confirm(shell)?,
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
        UiAction::BindPadButton(button) => {
            if let Some(Sheet::Rebind(rebind)) = &shell.sheet {
                let news = rebind.press_on_pad(button, player);
                end_rebinding(shell, &news);
            }
        }
        UiAction::Wear(game, look) => {
            player.settings.set_look(&mut player.store, game, look);
            el("reward").empty();
            send(Message::Restyle);
        }
        UiAction::ResetKeys(game) => {
            player.settings.reset_keys(&mut player.store, game);
            shell.render();
        }
        _ => {}
    }
    Ok(())
}

pub fn end_rebinding(shell: &mut Shell, news: &str) {
    shell.close_sheet();
    shell.render();
    toast::show(news);
}

fn review(shell: &mut Shell) -> Result<(), Phrase> {
    let replay = shell.table().and_then(|table| table.session().replay());
    let code = replay.ok_or_else(|| Phrase::new("error.outgrown"))?.encode();
    shell.visit(&Recording { code, intent: Intent::Review, ..Recording::default() }.route());
    Ok(())
}

fn open(shell: &mut Shell, opening: Opening) -> Result<(), Phrase> {
    // Pausing first, as it may log the release of a held key.
    shell.tell(Command::LookAway);
    let store = &mut shell.player.store;
    let sheet = match (opening, &shell.screen) {
        (Opening::Help, Screen::Play(_)) => Sheet::Help,
        (Opening::Modes, Screen::Play(play)) => Sheet::Modes(Modes::new(&play.table)),
        (Opening::Share, Screen::Play(play)) => {
            // A share sheet opens only straight after a press, so a picture cannot wait for its code.
            shell.player.downloads.want(File::Workshop);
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
        (Opening::DiscardLevel(game, id), _) => {
            Sheet::Confirmation(Confirmation::DiscardLevel(game.spec, id))
        }
        (Opening::Rebind(control), _) => Sheet::Rebind(Rebind(control)),
        (Opening::Autoplay(stake), _) => Sheet::Confirmation(Confirmation::Autoplay(stake)),
        (Opening::Leave(next, stake), _) => Sheet::Confirmation(Confirmation::Leave(next, stake)),
        (Opening::Welcome, _) => Sheet::Welcome,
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
        &Confirmation::Leave(next, _) => return follow(shell, next),
        Confirmation::Import(import) => {
            import.apply(store);
            notify("import.done");
        }
        Confirmation::Clear => {
            erase::own_data(store);
            notify("clear.done");
        }
        &Confirmation::DiscardLevel(spec, id) => {
            workshop::discard(store, spec, id);
            shell.navigate();
            return Ok(());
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
