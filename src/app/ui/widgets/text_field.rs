//! Text fields, and the way of filling one that suits the device.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Align, Id, Key, Ui, WidgetInfo, WidgetType, vec2},
};

use super::{
    interaction,
    panels::Panels,
    text_draft::{TextDraft, TextInputMethod},
    virtual_keyboard,
};
use crate::app::{
    model::ui_input::{PendingUiInput, UiInput},
    settings::bindings::InputAction,
    ui::{focus::FocusRole, schedule::UiSystems, theme::CONTROL_HEIGHT},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        keep_keys_from_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Typing));
}

fn draft(context: &egui::Context) -> Option<TextDraft> {
    context.data(|data| data.get_temp::<Option<TextDraft>>(Id::NULL)).flatten()
}

fn keep(context: &egui::Context, draft: Option<TextDraft>) {
    context.data_mut(|data| data.insert_temp(Id::NULL, draft));
}

pub fn is_open(context: &egui::Context) -> bool {
    draft(context).is_some_and(|draft| !draft.is_done)
}

/// Whether `word` is for the open field alone. One that leads away from a field ends the typing on its way.
pub fn takes(context: &egui::Context, word: &UiInput) -> bool {
    let (Some(draft), &UiInput::Action(action)) = (draft(context).filter(|draft| !draft.is_done), word) else {
        return false;
    };
    if draft.way == Some(TextInputMethod::VirtualKeyboard) {
        return !action.repeats() && action != InputAction::Confirm;
    }
    let leads_away = matches!(action, InputAction::Up | InputAction::Down | InputAction::Next | InputAction::Previous);
    if action == InputAction::Back {
        keep(context, Some(TextDraft { is_done: true, text: draft.original.clone(), ..draft }));
    } else if leads_away || action == InputAction::Confirm {
        keep(context, Some(TextDraft { is_done: true, ..draft }));
    }
    !leads_away
}

/// A line of text of at most `limit` characters. `title` says what it is for.
pub fn field(ui: &mut Ui, text: &mut String, [title, hint]: [&str; 2], limit: usize, width: f32) {
    let id = ui.next_auto_id().with("field");
    let mut own = draft(ui.ctx()).filter(|draft| draft.field == id);
    let is_in_place = own.as_ref().is_some_and(|draft| draft.way == Some(TextInputMethod::InPlace) && !draft.is_done);
    if let Some(draft) = &own {
        text.clone_from(&draft.text);
    }
    let edit = egui::TextEdit::singleline(text).id(id.with("edit")).hint_text(hint).char_limit(limit);
    let edit = edit.interactive(is_in_place).margin(vec2(10.0, 0.0)).vertical_align(Align::Center);
    let edit = ui.add_sized([width, CONTROL_HEIGHT], edit);
    if is_in_place {
        crate::app::ui::focus::offer(ui, id, edit.rect, FocusRole::Plain, title);
        if !edit.has_focus() {
            edit.request_focus();
        }
    } else if interaction::control(
        ui,
        edit.rect,
        id,
        FocusRole::Plain,
        WidgetInfo::labeled(WidgetType::TextEdit, true, title),
    )
    .is_clicked
    {
        let (title, text) = (title.to_owned(), text.clone());
        own = Some(TextDraft {
            field: id,
            title,
            original: text.clone(),
            text,
            limit,
            is_shifted: false,
            is_done: false,
            way: None,
            is_wanted: true,
        });
    }
    if let Some(draft) = own {
        let is_done = draft.is_done || is_in_place && edit.clicked_elsewhere();
        keep(ui.ctx(), (!is_done).then(|| TextDraft { text: text.clone(), is_wanted: true, ..draft }));
    }
}

fn show(mut panels: Panels, pending_input: Res<PendingUiInput>) {
    let context = panels.context();
    let Some(mut draft) = draft(&context).filter(|draft| draft.is_wanted) else {
        // A pad can end the typing while the page's field is up.
        #[cfg(target_family = "wasm")]
        crate::app::platform::web::page::close_text();
        return keep(&context, None);
    };
    let is_new = draft.way.is_none();
    match *draft.way.get_or_insert(TextInputMethod::for_device(panels.device())) {
        _ if draft.is_done => {}
        TextInputMethod::InPlace => {}
        TextInputMethod::VirtualKeyboard => {
            virtual_keyboard::show(&mut panels, &mut draft, pending_input.0.as_ref().filter(|_| !is_new))
        }
        #[cfg(target_family = "wasm")]
        TextInputMethod::Page if is_new => {
            crate::app::platform::web::page::ask_for_text(&draft.title, &draft.text, draft.limit)
        }
        #[cfg(target_family = "wasm")]
        TextInputMethod::Page => {
            if let Some(text) = crate::app::platform::web::page::take_text() {
                draft.text = text.chars().filter(|character| !character.is_control()).take(draft.limit).collect();
                draft.is_done = true;
            }
        }
    }
    if is_new || draft.is_done {
        context.request_repaint();
    }
    keep(&context, Some(TextDraft { is_wanted: false, ..draft }));
}

/// Keys mean what they are bound to, so egui gets only those that edit a field.
fn keep_keys_from_egui(mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
    for (mut context, mut input) in &mut contexts {
        let is_in_place = draft(context.get_mut()).is_some_and(|draft| draft.way == Some(TextInputMethod::InPlace));
        input.events.retain(|event| match event {
            egui::Event::Key { key: Key::Tab | Key::Enter | Key::Escape | Key::ArrowUp | Key::ArrowDown, .. } => false,
            egui::Event::Key { .. } | egui::Event::Text(_) => is_in_place,
            _ => true,
        });
    }
}
