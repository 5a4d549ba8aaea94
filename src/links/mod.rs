//! What follows `#/` in an address. Nothing here touches the browser.

pub mod challenge;
pub mod door;
pub mod route;
pub(crate) mod tidy;
