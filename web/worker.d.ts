// What wasm-bindgen makes of `src/bin/folkboard-worker.rs`.
declare const wasm_bindgen: {
  initSync(source: { module: WebAssembly.Module }): unknown;
  answer(question: string): string;
};
