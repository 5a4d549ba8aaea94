/** The glue that wasm-bindgen writes for boot.js: starts the page's wasm. */
declare const wasm_bindgen: { initSync(options: { module: WebAssembly.Module }): unknown };
