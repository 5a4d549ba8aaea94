//! Everything in the store as one JSON file or one link, and back.

mod change;
mod file;
mod games;
mod import;
mod incoming;
mod progress;
mod results;

pub use change::Part;
pub use file::{MAX_FILE_BYTES, export};
pub use import::Import;
pub use incoming::Incoming;
pub use progress::{LeftOut, progress_route, unpack_progress};
