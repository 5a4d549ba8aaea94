//! Every test that needs no browser, laid out as `src` is. They are one binary, because each binary
//! takes longer to build than its tests take to run.

/// The text of a file, by its path from the top of the project.
macro_rules! include_file {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
    };
}

mod bench;
mod engine;
mod games;
mod links;
mod profile;
mod stage;
mod support;
mod table;
mod ui;
