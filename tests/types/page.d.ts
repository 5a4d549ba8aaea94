/** The glue that wasm-bindgen writes beside boot.js: starts the page's wasm. */
export function initSync(options: { module: WebAssembly.Module }): unknown;
