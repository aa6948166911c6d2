// The web worker that runs the AI. `scripts/web` puts wasm-bindgen's glue in front of this.

self.onmessage = (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  if (typeof data === "string") {
    self.postMessage(wasm_bindgen.answer(data));
  } else {
    wasm_bindgen.initSync({ module: data });
  }
};
