//! Pages can be pinched, and games cannot. So a game must not be stuck with a page's zoom.

use crate::stage::dom::{self, el};

const LIMIT: &str = ", maximum-scale=1";
/// Time for the browser to act on the limit.
const LIMIT_MS: u32 = 300;

pub fn install() {
    if let Some(viewport) = dom::window().visual_viewport() {
        // For browsers that ignore the limit, the style sheet lets a zoomed game be pinched back.
        dom::listen(&viewport, "resize", |_| _ = el("root").toggle("data-zoomed", is_zoomed()));
    }
}

fn is_zoomed() -> bool {
    dom::window().visual_viewport().is_some_and(|viewport| viewport.scale() > 1.01)
}

/// No call sets the zoom, but a browser keeps it within the page's stated limit.
pub fn reset() {
    let Some(meta) = dom::find("meta[name=viewport]").filter(|_| is_zoomed()) else { return };
    let usual = meta.get("content").replace(LIMIT, "");
    meta.set("content", &format!("{usual}{LIMIT}"));
    dom::after(LIMIT_MS, Box::new(move || _ = meta.set("content", &usual))).forget();
}
