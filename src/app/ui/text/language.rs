//! The current UI language, and the `tr!` macro that translates into it.

use std::cell::Cell;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        settings::{Locale, Settings},
        ui::schedule::UiSystems,
    },
    i18n::{Language, Phrase},
};

/// Translates a message into the UI language. Returns a `&'static str`, or a `String` if it is given arguments.
macro_rules! tr {
    ($id:literal) => {
        $crate::i18n::fixed($crate::app::ui::text::language::current(), $id)
    };
    ($($phrase:tt)+) => {
        phrase!($($phrase)+).text($crate::app::ui::text::language::current())
    };
}

thread_local! {
    /// The UI language, as a thread-local so that it need not be passed to every control. It is valid only in
    /// egui's pass. Other systems keep a [`Phrase`], which also lets a change of language take effect at once.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, update_language.before(UiSystems::Prepare))
        // The systems all need the one egui context, so threads would gain nothing.
        .edit_schedule(EguiPrimaryContextPass, |pass| {
            pass.set_executor(SingleThreadedExecutor::new());
        });
}

pub fn current() -> Language {
    CURRENT.get()
}

pub trait Localize {
    fn localized(&self) -> String;
}

impl Localize for Phrase {
    fn localized(&self) -> String {
        self.text(current())
    }
}

/// The Chinese text to show beside a name: `chinese`, or nothing if the UI is in Chinese already.
pub fn chinese_subtitle(chinese: &str) -> &str {
    if current() == Language::Chinese { "" } else { chinese }
}

fn update_language(settings: Res<Settings>, locale: Res<Locale>) {
    CURRENT.set(locale.language(&settings));
    #[cfg(target_family = "wasm")]
    crate::app::platform::web::page::set_language(current().tag());
}
