//! The language that the screens are drawn in, and the fonts that it needs.

use std::cell::Cell;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::epaint::text::{FontData, FontInsert, FontPriority, InsertFontFamily},
};

use super::{UiSystems, prose, theme};
use crate::{
    app::{
        fonts,
        settings::{Locale, Settings},
    },
    words::{Language, Phrase},
};

/// A message in the screens' language: a `&'static str`, or with values for its variables, a `String`.
macro_rules! tr {
    ($id:literal) => {
        $crate::words::fixed($crate::app::ui::language::current(), $id)
    };
    ($($phrase:tt)+) => {
        phrase!($($phrase)+).text($crate::app::ui::language::current())
    };
}

thread_local! {
    /// Every control has words, so this saves handing the language to each. It holds only within the screens' pass;
    /// other systems keep a [`Phrase`], which also lets the language change at once.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (choose.before(UiSystems::Prepare), add_large_font.in_set(UiSystems::Finish)),
    )
    // The systems all need the one egui context, so threads would gain nothing.
    .edit_schedule(EguiPrimaryContextPass, |pass| {
        pass.set_executor(SingleThreadedExecutor::new());
    });
}

pub(super) fn current() -> Language {
    CURRENT.get()
}

pub(super) trait Localize {
    fn localized(&self) -> String;
}

impl Localize for Phrase {
    fn localized(&self) -> String {
        self.text(current())
    }
}

/// The Chinese to set beside a name, unless that is in Chinese already.
pub(super) fn beside(chinese: &str) -> &str {
    if current() == Language::Chinese { "" } else { chinese }
}

fn choose(settings: Res<Settings>, locale: Res<Locale>) {
    CURRENT.set(locale.language(&settings));
    #[cfg(target_family = "wasm")]
    crate::app::page::set_language(current().tag());
}

/// Only what a player has typed can need more Chinese than the usual font has.
fn add_large_font(mut context: Single<&mut EguiContext>, mut is_added: Local<bool>) {
    let context = context.get_mut();
    if !*is_added
        && prose::any_painted(context, fonts::needs_large_font)
        && let Some(bytes) = fonts::large_chinese()
    {
        let families = theme::families().map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        context.add_font(FontInsert::new(
            "large",
            FontData { font: bytes, ..FontData::from_static(&[]) },
            families.into(),
        ));
        context.request_repaint();
        *is_added = true;
    }
}
