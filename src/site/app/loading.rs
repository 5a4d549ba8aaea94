//! Fetches the later files, and puts each to use. `www/boot/downloads.js` does the fetching.

use super::shell::{HUB, MENUS, WORKSHOP, WorkshopPart};
use super::{
    menus,
    shell::{HubPart, Menus},
};
use crate::{
    engine::game::level_files,
    games,
    site::{
        bus::{Message, send},
        downloads::{File, TUNES},
        screens::hub::Hub,
        workshop,
    },
    stage::{dom, words},
};
use js_sys::{
    Promise,
    futures::{JsFuture, spawn_local},
};
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::Node;

#[wasm_bindgen]
extern "C" {
    /// Fails unless the whole of this release's file arrives in time.
    #[wasm_bindgen(js_namespace = downloads)]
    fn text(path: &str) -> Promise;
}

#[wasm_split(hub, fallible)]
fn hub_part() -> Result<&'static HubPart, SplitLoaderError> {
    Ok(&HubPart { new: Hub::new, render: Hub::render })
}

#[wasm_split(menus, fallible)]
fn menus_part() -> Result<&'static Menus, SplitLoaderError> {
    Ok(menus::install())
}

#[wasm_split(workshop, fallible)]
fn workshop_part() -> Result<&'static WorkshopPart, SplitLoaderError> {
    Ok(workshop::install())
}

/// [`Message::Downloaded`] follows.
pub fn begin(file: File) {
    spawn_local(async move {
        let has_arrived = load(&file).await.is_some();
        send(Message::Downloaded(file, has_arrived));
    });
}

async fn load(file: &File) -> Option<()> {
    match file {
        File::Words(name) => words::add(name, fetch(&format!("words/{name}.txt")).await?.leak()),
        File::Levels(id) => level_files::add(id, &fetch(&format!("levels/{id}.txt")).await?),
        File::Tune(id) => {
            let text = fetch(&format!("music/{id}.txt")).await?;
            TUNES.with_borrow_mut(|tunes| tunes.push((id, text)));
        }
        File::Game(id) => games::load(games::spec(id)?).await.then_some(())?,
        File::Hub => HUB.set(Some(hub_part().await.ok()?)),
        File::Workshop => WORKSHOP.set(Some(workshop_part().await.ok()?)),
        File::Menus => MENUS.set(Some(menus_part().await.ok()?)),
    }
    Some(())
}

async fn fetch(path: &str) -> Option<String> {
    JsFuture::from(text(path)).await.ok()?.as_string()
}

/// The page's own language lies in the HTML, which arrives while the wasm is still on its way.
pub fn add_own_words() {
    let list = dom::el("words");
    let content = dom::property(&list.0, "content").map(Node::unchecked_from_js);
    words::add(
        &list.get("data-list"),
        content.and_then(|it| it.text_content()).unwrap_or_default().leak(),
    );
}
