//! The menus' part: every screen but a game and the front page, the sheets, and the coach.

use super::{
    coaching, menu_actions,
    shell::{Menus, Shell},
};
use crate::{
    engine::{coaching::advice::Answer, phrase::Phrase},
    games::SPECS,
    links::{challenge::Intent, route::Place},
    profile::{
        backup::{self, Import},
        notebook,
        recording::Check,
        session::Session,
    },
    site::{
        browser,
        bus::{Message, send},
        music,
        screens::{
            Screen,
            check::Checking,
            daily::Daily,
            doors::{Behind, looks},
            play::overlay::OVERLAY,
            settings,
            shelf::Shelf,
        },
        sheets::{Sheet, confirmation::Confirmation},
        toast::notify,
    },
    stage::dom::{El, el},
    table::{Command, Prompt, Study},
};
use web_sys::KeyboardEvent;

static MENUS: Menus = Menus {
    open,
    render_screen: Screen::render_menu,
    render_sheet: Sheet::render,
    perform: menu_actions::perform,
    receive,
    ask: coaching::ask,
    settle,
};

/// Adds the menus' sections to the page.
pub fn install() -> &'static Menus {
    let _ =
        el("toast").0.insert_adjacent_html("beforebegin", include_str!("../../../www/menus.html"));
    &MENUS
}

fn open(shell: &mut Shell, place: Place, is_first: bool) -> Result<(), Phrase> {
    let (occasion, store) = (browser::occasion(is_first), &mut shell.player.store);
    match place {
        Place::Progress(code) => {
            let import = Import::plan(store, &backup::unpack_progress(&code)?)?;
            // The player's data has no business in the address, or in a link copied from it.
            shell.history.replace("settings");
            shell.show(Screen::Settings);
            shell.open_sheet(Sheet::Confirmation(Confirmation::Import(import)));
        }
        Place::Recording(recording) => {
            let mut check = Checking::new(Check::new(recording)?);
            // Most are checked at once, with no screen of their own.
            if check.advance() {
                let session = check.check.open(store, occasion)?;
                present_recording(shell, session);
            } else {
                shell.show(Screen::Check(Box::new(check)));
            }
        }
        Place::Daily(date) => {
            date.map(|date| date.check_open(occasion.today)).transpose()?;
            shell.show(Screen::Daily(Daily::new(date)));
        }
        Place::Puzzles => present_puzzle(shell),
        Place::Door(door, game) => shell.show(Screen::Door(Behind::new(door, game))),
        Place::Stats => shell.show(Screen::Stats),
        Place::Settings => shell.show(Screen::Settings),
        Place::Shelf => shell.show(Screen::Shelf(Shelf::default())),
        // The core and the workshop open the others.
        _ => {}
    }
    Ok(())
}

fn settle(shell: &mut Shell) {
    music::follow(shell.screen.game(), &mut shell.player);
    let Some(play) = shell.screen.play() else { return };
    play.show_lines();
    if play.take_new_result() {
        play.reward = looks::offer_new(play.table.game, &mut shell.player).or(play.reward.take());
    }
}

fn present_recording(shell: &mut Shell, session: Session) {
    let link = session.challenger.as_ref();
    let (reviews, moment) =
        (link.is_some_and(|it| it.intent == Intent::Review), link.and_then(|it| it.moment));
    if link.is_some_and(|it| it.has_lost_tally && it.intent == Intent::Race) {
        notify("invite.lost-tally");
    }
    shell.present(session, &mut |play, store| {
        play.overlay = Some(&OVERLAY);
        play.study =
            reviews.then(|| Study::review(&mut play.table, store, browser::now())).flatten();
    });
    moment.inspect(|&step| shell.tell(Command::Seek(step)));
}

fn present_puzzle(shell: &mut Shell) {
    let mut due = notebook::due_puzzles(&mut shell.player.store, browser::today()).into_iter();
    let Some((run, puzzle)) = due.find_map(|it| Some((it.clip.from.run(&[], SPECS)?, it))) else {
        return shell.show(Screen::NoPuzzles);
    };
    let session = Session::viewing(&mut shell.player.store, run);
    shell.present(session, &mut |play, _| {
        play.overlay = Some(&OVERLAY);
        play.study = Study::puzzle(puzzle.clone(), &mut play.table, browser::now());
    });
}

/// The messages that only this part's own code gives rise to.
fn receive(shell: &mut Shell, message: Message) {
    match message {
        Message::Key(event) => rebind(shell, &event),
        Message::Edited(control) => edited(shell, &control),
        Message::ContinueCheck => continue_check(shell),
        Message::Coach(bytes) => {
            coaching::answered(shell, bytes.and_then(|it| Answer::decode(&it)))
        }
        Message::File(text) => menu_actions::import(shell, &text),
        _ => {}
    }
}

fn rebind(shell: &mut Shell, event: &KeyboardEvent) {
    if let Some(Sheet::Rebind(rebind)) = &shell.sheet
        && let Some(news) = rebind.press(event, &mut shell.player)
    {
        menu_actions::end_rebinding(shell, &news);
    }
}

fn continue_check(shell: &mut Shell) {
    if let Screen::Check(check) = &mut shell.screen
        && check.advance()
        && let Screen::Check(check) = std::mem::replace(&mut shell.screen, Screen::Blank)
    {
        match check.check.open(&mut shell.player.store, browser::occasion(false)) {
            Ok(session) => present_recording(shell, session),
            Err(problem) => shell.show(Screen::Problem(problem, None)),
        }
    }
}

fn edited(shell: &mut Shell, control: &El) {
    let player = &mut shell.player;
    match (&mut shell.sheet, &shell.screen) {
        (Some(Sheet::Share(share)), _) if control.is("#share-moment") => {
            share.name_moment(control.is(":checked"))
        }
        (Some(Sheet::Share(share)), _) => {
            player.settings.set_name(&mut player.store, &control.value());
            share.sign(player.settings.name());
        }
        (_, Screen::Play(play)) if play.study.is_some() => {
            let prompt = Prompt::Move(control.value().parse().unwrap_or(0));
            if let Some(play) = shell.screen.play() {
                play.prompt(prompt, player);
            }
        }
        (_, Screen::Play(_)) => shell.tell(Command::Seek(control.value().parse().unwrap_or(0))),
        _ if *control == el("file") => settings::read_file(control),
        _ if settings::change(control, player) => send(Message::Restyle),
        _ => {}
    }
}
