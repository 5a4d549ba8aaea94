//! What addresses mean.

pub mod challenges;
pub mod routes;
