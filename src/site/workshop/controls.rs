//! What the maker's buttons, keys and strokes do.

use super::{
    easel,
    editor::{Editor, new_maker},
    form,
};
use crate::{
    engine::{coaching::advice::Answer, game::grid::Dir},
    games::draft::Draft,
    links::route,
    profile::workshop,
    site::{
        app::Shell,
        browser,
        bus::{Message, send},
        player::Player,
        screens::Screen,
        sheets::{Sheet, clipboard, share::Share},
    },
    stage::{
        dom::{self, El, el},
        words::fill,
    },
    ui::{
        action::Tool,
        inquiry::Asked,
        maker::{Check, Maker},
        names,
    },
};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

pub(super) fn listen() {
    for name in ["pointerdown", "pointermove", "keydown"] {
        dom::listen(&el("maker-board").0, name, |event| send(Message::Easel(event)));
    }
    // A field that was left half typed shows what it was taken to mean.
    dom::listen(&el("maker-settings").0, "focusout", |event| send(Message::Easel(event)));
}

pub(super) fn receive(shell: &mut Shell, message: Message) {
    let Shell { screen: Screen::Maker(editor), player, coach, .. } = shell else { return };
    let has_changed = match message {
        Message::Coach(bytes) => {
            coach.note_answer();
            editor.maker.check = match bytes.and_then(|it| Answer::decode(&it)) {
                Some(Answer::Progress(done)) => Check::Running(done),
                Some(Answer::Assay(assay)) => Check::Done(assay),
                _ => Check::Failed,
            };
            if matches!(editor.maker.check, Check::Running(_)) {
                return editor.update_status();
            }
            false
        }
        Message::Edited(field) if field == el("make-begin") => {
            return begin(editor, &field, player);
        }
        Message::Edited(field) => editor.maker.change(&|draft| form::read(&field, draft)),
        Message::Easel(event) => match on_easel(&mut editor.maker, &event) {
            Some(has_changed) => has_changed,
            None => return,
        },
        _ => false,
    };
    settle(shell, has_changed);
}

/// Whether it has changed the draft; `None` if it means nothing.
fn on_easel(maker: &mut Maker, event: &Event) -> Option<bool> {
    match event.type_().as_str() {
        "keydown" => press(maker, event.unchecked_ref()).inspect(|_| event.prevent_default()),
        "focusout" => Some(false),
        kind => {
            let pointer: &PointerEvent = event.unchecked_ref();
            if kind == "pointerdown" {
                maker.lift();
                // The cells are replaced as they are painted, and a finger would go with its cell.
                let _ = el("maker-cells").0.set_pointer_capture(pointer.pointer_id());
            }
            let at = (pointer.client_x() as f32, pointer.client_y() as f32);
            let cell =
                easel::cell_at(maker.draft().sketch(), at).filter(|_| pointer.buttons() == 1)?;
            (kind == "pointerdown" || cell != maker.cursor()).then(|| maker.paint(cell))
        }
    }
}

fn press(maker: &mut Maker, event: &KeyboardEvent) -> Option<bool> {
    let (key, brushes) = (event.key().to_lowercase(), maker.draft().kit.brushes.len());
    let arrow =
        ["arrowup", "arrowright", "arrowdown", "arrowleft"].iter().position(|&it| it == key);
    maker.lift();
    match (key.as_str(), event.ctrl_key() || event.meta_key() || event.alt_key()) {
        ("z", true) if event.shift_key() => return Some(maker.redo()),
        ("z", true) | ("u", false) => return Some(maker.undo()),
        ("y", _) => return Some(maker.redo()),
        (_, true) => return None,
        (" " | "enter", _) => return Some(maker.paint(maker.cursor())),
        ("b", _) => {
            maker.brush = (maker.brush + if event.shift_key() { brushes - 1 } else { 1 }) % brushes
        }
        _ => maker.move_cursor(Dir::ALL[arrow?]),
    }
    Some(false)
}

/// It is not kept until it is changed, as arrow keys pass through every choice on their way.
fn begin(editor: &mut Editor, choice: &El, player: &mut Player) {
    if let Some(draft) = form::beginning(&choice.value(), editor.maker.draft(), &mut player.store) {
        editor.maker = new_maker(draft, player);
        editor.render_kept(player);
        editor.update(player);
    }
}

pub(super) fn use_tool(shell: &mut Shell, tool: Tool) {
    let Shell { screen: Screen::Maker(editor), player, coach, .. } = shell else { return };
    let (maker, mut has_changed) = (&mut editor.maker, false);
    let setup = maker.draft().setup();
    match tool {
        Tool::Brush(brush) => maker.brush = brush,
        Tool::Undo => has_changed = maker.undo(),
        Tool::Redo => has_changed = maker.redo(),
        Tool::UseLimits => {
            let proposal = maker.proposal();
            has_changed =
                maker.change(&|draft| proposal.iter().for_each(|it| draft.clone_from(it)));
        }
        Tool::Open(id) => {
            let kept =
                workshop::all(&mut player.store, setup.spec).into_iter().find(|it| it.id == id);
            kept.inspect(|kept| *maker = Maker::new(id, Draft::of(setup.spec, kept.made())));
            has_changed = true;
            el("make-begin").set_value("");
        }
        Tool::CopyText => {
            clipboard::copy(&maker.draft().made().text, el("make-text"), el("make-copied"))
        }
        Tool::Check if matches!(maker.check, Check::Running(_)) => maker.check = Check::NotAsked,
        // The status says why, and the cell is marked.
        Tool::Check | Tool::Play | Tool::Share if maker.fault().is_some() => {
            el("maker-status").focus()
        }
        Tool::Check => {
            maker.check = Check::Running(0);
            coach.dismiss();
            coach.summon();
            coach.ask(Asked::Assay, Some(maker.draft().question()));
        }
        Tool::Play => {
            editor.save(player);
            return shell.visit(&route::resume_link(&setup.seeded(browser::occasion(false).seed)));
        }
        Tool::Share => {
            editor.save(player);
            let message =
                fill("share.level", &[&names::mode_name(&setup), names::game_name(&setup)]);
            return shell.open_sheet(Sheet::Share(Share::Level { message, setup }));
        }
    }
    settle(shell, has_changed);
}

fn settle(shell: &mut Shell, has_changed: bool) {
    let Shell { screen: Screen::Maker(editor), player, coach, .. } = shell else { return };
    if !matches!(editor.maker.check, Check::Running(_)) {
        coach.dismiss();
    }
    if has_changed {
        editor.save(player);
    }
    editor.update(player);
}
