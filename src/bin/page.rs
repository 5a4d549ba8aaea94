//! The page's wasm.

// A fifth of the size of the default allocator, and it too works in constant time.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    fivefold::site::start();
}
