// Stands in for game.js, which wasm-bindgen writes when the site is built.

/** Links the compiled game and runs its `main`. */
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
