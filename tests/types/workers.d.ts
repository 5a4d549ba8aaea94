/** The glue that wasm-bindgen writes for coach.js: starts the coach's wasm. */
declare module "glue" {
  export default function start(options: { module_or_path: string }): Promise<unknown>;
}

/** Written into sw.js by the build: the HTML's stamp, and each kept file's digest. */
declare const RELEASE: { version: string; stamp: string; digests: Record<string, string> };
