// What wasm-bindgen makes of the game. It starts as soon as it is loaded.
export default function start(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
