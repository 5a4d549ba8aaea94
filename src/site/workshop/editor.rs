//! The maker's screen, which is the same for every game.

use super::{
    card::add_best,
    easel::{Easel, brush_name},
    form,
};
use crate::{
    games::draft::Draft,
    links::route,
    profile::workshop::{self, Kept},
    site::{board::Board, browser, buttons, labels, player::Player},
    stage::{
        dom::{El, el},
        locale::DateStyle,
        view::Game,
        words::{fill, named, word},
    },
    ui::{
        action::{Opening, Tool, UiAction},
        maker::{Check, Maker},
        names,
    },
};
use std::cell::Cell;

thread_local! {
    /// The draft that was last worked on in this visit.
    static LAST_OPEN: Cell<u64> = const { Cell::new(0) };
}

pub struct Editor {
    pub game: &'static Game,
    pub(super) maker: Maker,
    easel: Option<Easel>,
    swatches: Vec<Board>,
}

impl Editor {
    /// With the draft that was left, or else the latest, or else an empty one.
    pub(super) fn new(game: &'static Game, player: &mut Player) -> Self {
        let drafts =
            workshop::all(&mut player.store, game.spec).into_iter().filter(|it| it.is_draft);
        let latest = drafts.min_by_key(|it| it.id != LAST_OPEN.get());
        let maker = match latest {
            Some(kept) => Maker::new(kept.id, Draft::of(game.spec, kept.made())),
            None => new_maker(Draft::blank(game.spec), player),
        };
        Self { game, maker, easel: None, swatches: Vec::new() }
    }

    pub(super) fn render(&mut self, player: &mut Player) {
        let draft = self.maker.draft();
        el("maker-title").text(&fill("make.title", &[named("game", self.game.spec.id)]));
        // The old one lets go of the canvas before the new one takes it.
        self.easel = None;
        let (easel, palette) =
            (Easel::new(draft, &player.scene_in(self.game)), el("maker-brushes"));
        palette.empty();
        self.swatches.clear();
        for (place, &letter) in draft.kit.brushes.iter().enumerate() {
            let button = buttons::add(&palette, "", UiAction::Make(Tool::Brush(place)));
            self.swatches
                .extend(easel.add_swatch(button.set("id", &format!("brush-{place}")), letter));
            button.add("span", "").text(&brush_name(draft, letter));
        }
        self.easel = Some(easel);
        form::render(draft, &mut player.store);
        el("maker-source").show(self.game.spec.modes.iter().any(|mode| mode.fetches_levels()));
        self.render_kept(player);
        self.update(player);
    }

    /// Brings it up to date with the draft.
    pub(super) fn update(&mut self, player: &Player) {
        // First, as the board has the room that this leaves.
        self.update_status();
        let maker = &self.maker;
        self.easel.iter_mut().for_each(|it| it.render(maker, &player.scene_in(self.game)));
        form::update(maker.draft());
        for place in 0..maker.draft().kit.brushes.len() {
            el(&format!("brush-{place}")).set_state("aria-pressed", place == maker.brush);
        }
        el("maker-undo").toggle("data-idle", !maker.can_undo());
        el("maker-redo").toggle("data-idle", !maker.can_redo());
    }

    pub(super) fn update_status(&self) {
        let (maker, status) = (&self.maker, el("maker-status"));
        let done = if let Check::Running(done) = maker.check { Some(done) } else { None };
        let (text, is_faulty) = (maker.status(), maker.fault().is_some());
        // Setting it again would have it read out again.
        if status.0.text_content().as_ref() != Some(&text) {
            status.text(&text);
        }
        el("maker").toggle("data-faulty", is_faulty);
        el("maker-progress").show(done.is_some()).set_value(&done.unwrap_or(0).to_string());
        el("maker-check").word(if done.is_some() { "check.stop" } else { "check" });
        el("maker-limits").show(maker.proposal().is_some());
    }

    pub(super) fn save(&self, player: &mut Player) {
        let (spec, made) = (self.game.spec, self.maker.draft().made());
        workshop::save_draft(&mut player.store, spec, self.maker.id, &made, browser::now().unix_us);
        LAST_OPEN.set(self.maker.id);
        self.render_kept(player);
    }

    pub(super) fn render_kept(&self, player: &mut Player) {
        let (all, list) = (workshop::all(&mut player.store, self.game.spec), el("maker-kept"));
        el("maker-shelf").show(!all.is_empty());
        list.empty();
        all.iter().for_each(|kept| self.add_kept(&list.add("li", ""), kept));
    }

    /// A draft opens here, and a received level on its card.
    fn add_kept(&self, item: &El, kept: &Kept) {
        let setup = kept.made().setup(self.game.spec);
        let (name, link) =
            (names::mode_name(&setup), item.add_link("", &route::level_link(&setup)));
        if kept.is_draft {
            buttons::attach(
                link.set_state("aria-current", kept.id == self.maker.id),
                UiAction::Make(Tool::Open(kept.id)),
            );
        }
        let day = names::date(browser::date_at(kept.changed_at), DateStyle::Short);
        labels::add_names(
            &link,
            &name,
            &fill(if kept.is_draft { "made.draft" } else { "made.received" }, &[&day]),
        );
        add_best(&link, kept);
        let discard =
            buttons::add(item, "", UiAction::Open(Opening::DiscardLevel(self.game, kept.id)));
        discard
            .set("class", "icon-button")
            .set("aria-label", &fill("made.discard", &[&name]))
            .add_icon("bin");
        discard.add("span", "").text(word("shelf.discard"));
    }
}

pub(super) fn new_maker(mut draft: Draft, player: &Player) -> Maker {
    draft.maker = player.settings.name();
    Maker::new(browser::occasion(false).id, draft)
}
