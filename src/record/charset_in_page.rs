//! Text in the encodings that are not UTF-8, by the browser's tables, which the page so need not carry.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;
    #[wasm_bindgen(constructor, catch)]
    fn new(label: &str) -> Result<TextDecoder, JsValue>;
    #[wasm_bindgen(method)]
    fn decode(decoder: &TextDecoder, bytes: &[u8]) -> String;
}

pub fn decode_as(label: &str, bytes: &[u8]) -> String {
    TextDecoder::new(label)
        .map_or_else(|_| String::from_utf8_lossy(bytes).into_owned(), |decoder| decoder.decode(bytes))
}
