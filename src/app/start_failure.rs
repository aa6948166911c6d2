//! Says in a sentence why no window can be had. Bevy and winit report that only by panicking.

use std::{
    io::Write,
    panic::{self, PanicHookInfo},
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;

use super::{frames::Compiling, launch::LaunchError};

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

pub(super) fn watch() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match cause_of(panic).filter(|_| !HAS_DRAWN.load(Ordering::Relaxed)) {
        Some(cause) => {
            if std::env::var_os("RUST_BACKTRACE").is_some_and(|wanted| wanted == "full") {
                usual(panic);
            }
            let _ = writeln!(std::io::stderr(), "error: {cause}");
            std::process::exit(1);
        }
        None => usual(panic),
    }));
}

pub(super) fn stop_watching_once_drawn(compiling: Res<Compiling>) {
    HAS_DRAWN.fetch_or(compiling.is_done(), Ordering::Relaxed);
}

fn cause_of(panic: &PanicHookInfo) -> Option<LaunchError> {
    let file = panic.location()?.file();
    let is_in = |crates: &[&str]| crates.iter().any(|name| file.contains(name));
    match () {
        () if is_in(&["xkbcommon"]) => Some(LaunchError::NoKeyboardLibrary),
        () if is_in(&["winit-"]) => Some(LaunchError::NoDisplay),
        () if is_in(&["bevy_render-", "wgpu"]) => Some(LaunchError::NoGraphics),
        () => None,
    }
}
