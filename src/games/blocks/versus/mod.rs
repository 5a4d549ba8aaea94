//! Versus: two wells with the same pieces, which trade garbage.

mod art;
pub mod coach;
mod layout;
pub mod rules;
pub(super) mod view;
