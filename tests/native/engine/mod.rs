//! The log, its codes and the other plain forms.

pub mod clock;
pub mod codes;
pub mod date;
pub mod decoders;
pub mod json;
pub mod log;
pub mod replays;
pub mod versions;
