/** The glue that wasm-bindgen writes beside boot.js: starts the page's wasm. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
