//! Everything in the store as one JSON file, and back.

mod change;
mod file;
mod games;
mod import;
mod results;

pub use change::Part;
pub use file::{MAX_FILE_BYTES, export};
pub use import::Import;
