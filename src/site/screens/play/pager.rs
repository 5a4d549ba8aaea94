//! Stepping through a position that has several pages.

use crate::{
    engine::game::setup::Setup,
    links::route::Pages,
    site::buttons,
    stage::{dom::el, words::fill},
    ui::action::UiAction,
};

pub fn render(pages: Option<&Pages>, setup: &Setup) {
    let pages = pages.filter(|it| it.extent.pages > 1);
    el("pager").show(pages.is_some());
    let Some(pages) = pages else { return };
    let (number, count) = (pages.number, pages.extent.pages);
    el("page-number").text(&fill("page", &[&number.to_string(), &count.to_string()]));
    // Each end leads round to the other, so that neither button is ever dead.
    for (id, step) in [("page-back", count - 1), ("page-on", 1)] {
        buttons::attach(&el(id), UiAction::Go(pages.route(setup, (number - 1 + step) % count + 1)));
    }
}
