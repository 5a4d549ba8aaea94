/** The glue that wasm-bindgen writes for boot.js: starts the page's wasm. */
declare const wasm_bindgen: { initSync(options: { module: WebAssembly.Module }): unknown };

/** Defined by the build: the size of the page's wasm in a release, which alone has a service worker; or 0. */
declare const RELEASE_BYTES: number;
