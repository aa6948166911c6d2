//! Bindings to the page's JavaScript. The functions are defined and documented in `web/page`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./shell.js")]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    pub fn on_wake(wake: JsValue);
    #[wasm_bindgen(js_name = onTimer)]
    pub fn on_timer(wake: JsValue);
    #[wasm_bindgen(js_name = setTimer)]
    pub fn set_timer(milliseconds: Option<f64>);
    #[wasm_bindgen(js_name = reloadPage)]
    pub fn reload();
    pub fn query() -> String;
    #[wasm_bindgen(js_name = windowSize)]
    pub fn window_size() -> Vec<f32>;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();
    pub fn site() -> String;
    pub fn fail(message: &str);
    #[wasm_bindgen(js_name = canGoFullScreen)]
    pub fn can_go_full_screen() -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_full: bool);
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = largeFont)]
    pub fn large_font() -> Option<Vec<u8>>;
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = resumedGame)]
    pub fn resumed_game() -> Option<String>;
    #[wasm_bindgen(js_name = setResumedGame)]
    pub fn set_resumed_game(name: Option<&str>);
    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_history_depth(depth: usize);
    #[wasm_bindgen(js_name = takeBackPress)]
    pub fn take_back_press() -> bool;
}

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    pub fn warn(text: &str);
}

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = preferredLanguages)]
    pub fn preferred_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = isBlocked)]
    pub fn is_storage_blocked() -> bool;
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = mayBeDeleted)]
    pub fn may_storage_be_deleted() -> bool;
    #[wasm_bindgen(js_name = readItem)]
    pub fn read_item(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = writeItem)]
    pub fn write_item(key: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = removeItem)]
    pub fn remove_item(key: &str);
    #[wasm_bindgen(js_name = itemKeys)]
    pub fn item_keys() -> Vec<String>;
}

#[wasm_bindgen(raw_module = "./ai-worker.js")]
extern "C" {
    pub fn ask(request: &str) -> u32;
    #[wasm_bindgen(js_name = answerTo)]
    pub fn answer_to(id: u32) -> Option<String>;
    pub fn cancel(id: u32);
}

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    #[wasm_bindgen(js_name = downloadFiles)]
    pub fn download_files(names: &str, must_be_kept: bool) -> Option<f32>;
    #[wasm_bindgen(js_name = readDownload)]
    pub fn read_download(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = retryDownloads)]
    pub fn retry_downloads();
    #[wasm_bindgen(js_name = canKeepDownloads)]
    pub fn can_keep_downloads() -> bool;
}

#[wasm_bindgen(raw_module = "./pads.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_pad_changes() -> Vec<f32>;
    pub fn rumble(pad: u32, strength: f32, milliseconds: f32);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = load)]
    pub fn load_sound(samples: &[f32], rate: f32) -> u32;
    #[wasm_bindgen(js_name = play)]
    pub fn play_sound(id: u32, pitch: f32, loudness: f32);
    #[wasm_bindgen(js_name = playMusic)]
    pub fn play_music(id: u32, loudness: f32);
}

#[wasm_bindgen(raw_module = "./dialogs.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(title: &str, text: &str, limit: usize);
    #[wasm_bindgen(js_name = takeText)]
    pub fn take_text() -> Option<String>;
    #[wasm_bindgen(js_name = closeText)]
    pub fn close_text();
}

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchFiles)]
    pub fn watch_files(limit: usize);
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = askForFile)]
    pub fn ask_for_file(extension: &str);
    pub fn paste();
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = hasCopied)]
    pub fn has_copied() -> bool;
    pub fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./sockets.js")]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(url: &str, hello: &str) -> u32;
    #[wasm_bindgen(js_name = setHello)]
    pub fn set_hello(id: u32, hello: &str);
    #[wasm_bindgen(js_name = send)]
    pub fn send_on_socket(id: u32, text: &str);
    #[wasm_bindgen(js_name = takeEvent)]
    pub fn take_socket_event(id: u32) -> Option<String>;
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(id: u32);
}
