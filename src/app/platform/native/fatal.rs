//! Tells the player why the game cannot start or go on. Bevy and winit report a failed start only by panicking.

use std::{
    io::Write,
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;

use crate::{app::common::redraw::ShaderCompilation, args::IN_THE_TERMINAL};

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

/// Writes to standard error, and also shows a message box if there is no console.
pub fn report(message: &str) {
    // With standard error closed, there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "error: {message}");
    if has_no_console() {
        show_message_box(message);
    }
}

pub fn show_message_box(message: &str) {
    rfd::MessageDialog::new().set_title("Folkboard").set_description(message).show();
}

/// Whether standard error is missing, as it is for a Windows GUI program unless its parent process supplied one.
pub fn has_no_console() -> bool {
    #[cfg(windows)]
    return std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(not(windows))]
    false
}

/// Installs a panic hook that reports any panic before the first drawn frame as a failure to start.
pub fn install_startup_panic_hook() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if HAS_DRAWN.load(Ordering::Relaxed) {
            return default_hook(panic);
        }
        if std::env::var_os("RUST_BACKTRACE").is_some_and(|wanted| wanted == "full") {
            let _ = writeln!(std::io::stderr(), "{}", std::backtrace::Backtrace::capture());
        }
        report(&explain_failed_start(panic.payload_as_str().unwrap_or_default()));
        std::process::exit(1);
    }));
}

pub fn note_first_drawn_frame(compiling: Res<ShaderCompilation>) {
    HAS_DRAWN.fetch_or(compiling.is_done(), Ordering::Relaxed);
}

/// The library's panic `message`, followed by a line that explains it, if its meaning is known.
fn explain_failed_start(message: &str) -> String {
    let meanings = [
        ("libxkbcommon", "a window needs the libraries libxkbcommon and libxkbcommon-x11"),
        ("event loop", "there is no display to open a window on"),
        ("Unable to find a GPU", "there is no usable graphics driver (Vulkan, Metal or Direct3D 12)"),
    ];
    let known = meanings.into_iter().find(|(pattern, _)| message.contains(pattern));
    let meaning = known.map_or("the game cannot start", |(_, meaning)| meaning);
    format!("{}\n{meaning}; {IN_THE_TERMINAL}", message.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_start_keeps_its_real_message_and_blames_no_driver_unless_that_does() {
        let told = explain_failed_start("Out of memory");
        assert!(told.starts_with("Out of memory\nthe game cannot start") && !told.contains("driver"), "{told}");
        assert!(explain_failed_start("Unable to find a GPU!").contains("GPU!\nthere is no usable graphics driver"));
    }
}
