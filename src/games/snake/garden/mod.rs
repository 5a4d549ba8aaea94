//! Gardens: drawn levels, with gates, portals and more. The snake and its view are the usual ones.

pub(super) mod art;
pub mod coach;
pub mod rules;
