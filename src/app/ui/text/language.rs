//! The language that the screens are drawn in, and the fonts that it needs.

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

/// A message in the screens' language: a `&'static str`, or with values for its variables, a `String`.
macro_rules! tr {
    ($id:literal) => {
        $crate::i18n::fixed($crate::app::ui::text::language::current(), $id)
    };
    ($($phrase:tt)+) => {
        phrase!($($phrase)+).text($crate::app::ui::text::language::current())
    };
}

thread_local! {
    /// Every control has words, so this saves handing the language to each. It holds only within the screens' pass;
    /// other systems keep a [`Phrase`], which also lets the language change at once.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, choose.before(UiSystems::Prepare))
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

/// The Chinese to set beside a name, unless that is in Chinese already.
pub fn beside(chinese: &str) -> &str {
    if current() == Language::Chinese { "" } else { chinese }
}

fn choose(settings: Res<Settings>, locale: Res<Locale>) {
    CURRENT.set(locale.language(&settings));
    #[cfg(target_family = "wasm")]
    crate::app::platform::web::page::set_language(current().tag());
}
