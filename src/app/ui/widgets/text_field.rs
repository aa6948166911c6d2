//! Text fields, edited by whichever input method suits the device.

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

fn store_draft(context: &egui::Context, draft: Option<TextDraft>) {
    context.data_mut(|data| data.insert_temp(Id::NULL, draft));
}

pub fn is_open(context: &egui::Context) -> bool {
    draft(context).is_some_and(|draft| !draft.is_done)
}

/// Whether the open field consumes `input`. An action that moves the focus away ends the editing but is not consumed.
pub fn consumes(context: &egui::Context, input: &UiInput) -> bool {
    let (Some(draft), &UiInput::Action(action)) = (draft(context).filter(|draft| !draft.is_done), input) else {
        return false;
    };
    if draft.method == Some(TextInputMethod::VirtualKeyboard) {
        return !action.repeats() && action != InputAction::Confirm;
    }
    let moves_focus = matches!(action, InputAction::Up | InputAction::Down | InputAction::Next | InputAction::Previous);
    if action == InputAction::Back {
        store_draft(context, Some(TextDraft { is_done: true, text: draft.original.clone(), ..draft }));
    } else if moves_focus || action == InputAction::Confirm {
        store_draft(context, Some(TextDraft { is_done: true, ..draft }));
    }
    !moves_focus
}

/// The id that a [`field`] will have if it is added to `ui` next.
pub fn next_id(ui: &Ui) -> Id {
    ui.next_auto_id().with("field")
}

/// A single-line text field of at most `limit` characters. `title` says what it is for.
pub fn field(ui: &mut Ui, text: &mut String, [title, hint]: [&str; 2], limit: usize, width: f32) {
    let id = next_id(ui);
    let mut own_draft = draft(ui.ctx()).filter(|draft| draft.field == id);
    let is_in_place =
        own_draft.as_ref().is_some_and(|draft| draft.method == Some(TextInputMethod::InPlace) && !draft.is_done);
    if let Some(draft) = &own_draft {
        text.clone_from(&draft.text);
    }
    let edit = egui::TextEdit::singleline(text).id(id.with("edit")).hint_text(hint).char_limit(limit);
    let edit = edit.interactive(is_in_place).margin(vec2(10.0, 0.0)).vertical_align(Align::Center);
    let edit = ui.add_sized([width, CONTROL_HEIGHT], edit);
    if is_in_place {
        crate::app::ui::focus::register(ui, id, edit.rect, FocusRole::Plain, title);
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
        own_draft = Some(TextDraft {
            field: id,
            title,
            original: text.clone(),
            text,
            limit,
            is_shifted: false,
            is_done: false,
            method: None,
            was_drawn: true,
        });
    }
    if let Some(draft) = own_draft {
        let is_done = draft.is_done || is_in_place && edit.clicked_elsewhere();
        store_draft(ui.ctx(), (!is_done).then(|| TextDraft { text: text.clone(), was_drawn: true, ..draft }));
    }
}

fn show(mut panels: Panels, pending_input: Res<PendingUiInput>) {
    let context = panels.context();
    let Some(mut draft) = draft(&context).filter(|draft| draft.was_drawn) else {
        // A gamepad can end the editing while the HTML input is open.
        #[cfg(target_family = "wasm")]
        crate::app::platform::web::page::close_text();
        store_draft(&context, None);
        return;
    };
    let is_new = draft.method.is_none();
    match *draft.method.get_or_insert(TextInputMethod::for_device(panels.device())) {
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
    store_draft(&context, Some(TextDraft { was_drawn: false, ..draft }));
}

/// Filters egui's key events down to those that edit a field, since all other keys go through the bindings.
fn keep_keys_from_egui(mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
    for (mut context, mut input) in &mut contexts {
        let is_in_place = draft(context.get_mut()).is_some_and(|draft| draft.method == Some(TextInputMethod::InPlace));
        input.events.retain(|event| match event {
            egui::Event::Key { key: Key::Tab | Key::Enter | Key::Escape | Key::ArrowUp | Key::ArrowDown, .. } => false,
            egui::Event::Key { .. } | egui::Event::Text(_) => is_in_place,
            _ => true,
        });
    }
}
