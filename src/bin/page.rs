//! The page's wasm.

fn main() {
    fivefold::site::start();
}
