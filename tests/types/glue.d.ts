/** The glue that wasm-bindgen writes for boot.js: starts the page's wasm. */
declare const wasm_bindgen: { initSync(options: { module: WebAssembly.Module }): unknown };

/** The same, as loader.js imports it. */
declare module "glue" {
  export function initSync(): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
}

/** Defined by the build: whether this is a release, which alone has a service worker. */
declare const IS_RELEASE: boolean;

/** Defined by the build: the size of the wasm's core, and each part with the shared code that it carries. */
declare const CORE_BYTES: number;
declare const PARTS: Record<string, { file: string; bytes: number; chunks: string[] }>;

/** Defined by the build: the name of the stylesheet that can wait. */
declare const LATER_STYLES: string;

interface Window {
  /** What the wasm calls; see boot/downloads.js. */
  downloads: {
    link(part: string, core: WebAssembly.ModuleImports): Promise<boolean>;
    text(path: string): Promise<string>;
  };
}
