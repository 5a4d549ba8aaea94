//! The workshop's part: the maker of levels, a made level's card, and pictures and clips to post.
//! It loads only when one of them is opened.

mod card;
mod clip;
mod controls;
mod easel;
mod editor;
mod form;
mod poster;

pub use card::Card;
pub use editor::Editor;

use super::{
    app::{Shell, WorkshopPart},
    bus::Message,
    screens::Screen,
};
use crate::{
    engine::phrase::Phrase,
    links::route::Place,
    stage::dom::el,
    ui::action::{Post, UiAction},
};

static PART: WorkshopPart = WorkshopPart {
    open,
    render: |screen, player| match screen {
        Screen::Maker(editor) => editor.render(player),
        Screen::Level(card) => card.render(player),
        _ => {}
    },
    perform: |shell, action| match action {
        UiAction::Make(tool) => controls::use_tool(shell, tool),
        UiAction::Post(Post::Picture) => poster::save(shell),
        UiAction::Post(Post::Clip) => clip::begin(shell),
        _ => {}
    },
    receive: |shell, message| match message {
        Message::ClipFrame => clip::advance(shell),
        message => controls::receive(shell, message),
    },
};

/// Adds its sections to the page.
pub fn install() -> &'static WorkshopPart {
    let _ = el("toast")
        .0
        .insert_adjacent_html("beforebegin", include_str!("../../../www/workshop.html"));
    controls::listen();
    &PART
}

fn open(shell: &mut Shell, place: Place) -> Result<(), Phrase> {
    let screen = match place {
        Place::Make(game) => Screen::Maker(Box::new(Editor::new(game, &mut shell.player))),
        Place::Level(setup) => Screen::Level(Box::new(Card::new(setup, &mut shell.player)?)),
        _ => return Ok(()),
    };
    shell.show(screen);
    Ok(())
}
