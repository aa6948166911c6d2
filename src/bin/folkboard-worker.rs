//! The web page's computer player. It has no Bevy, so that it starts again quickly when cancelled.

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(question: &str) -> Result<String, String> {
    folkboard::answer(question)
}

fn main() {}
