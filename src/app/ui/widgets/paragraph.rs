//! Text that runs over several lines.

use std::sync::Arc;

use bevy_egui::egui::{Color32, FontId, Galley, Painter, Response, TextFormat, Ui, text::LayoutJob};

use super::interaction;
use crate::app::ui::{
    focus::{self, FocusRole, screen_reader},
    theme::{self, PAPER},
};

/// Marks that may not begin a line, and those that may not end one. egui knows only some of them.
pub const CLOSERS: &str = "，。、！？：；）》”’…";
const OPENERS: &str = "（《“‘";

const LEADING: f32 = 1.33;

pub fn wrap(painter: &Painter, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut text = text.to_owned();
    loop {
        let format =
            TextFormat { line_height: Some((font.size * LEADING).round()), ..TextFormat::simple(font.clone(), colour) };
        let mut job = LayoutJob::single_section(text.clone(), format);
        job.wrap.max_width = width;
        let galley = painter.layout_job(job);
        let Some((place, _)) = earlier_break(&galley).and_then(|place| text.char_indices().nth(place)) else {
            return galley;
        };
        text.insert(place, '\n');
    }
}

/// The character before which the first row that ends in the wrong place should end instead.
fn earlier_break(galley: &Galley) -> Option<usize> {
    let mut start = 0;
    for pair in galley.rows.windows(2) {
        let (row, next) = (&pair[0].glyphs, pair[1].glyphs.first());
        let at = |place: usize| row.get(place).or(next).map_or(' ', |glyph| glyph.chr);
        let may_break = |&place: &usize| !CLOSERS.contains(at(place)) && !OPENERS.contains(at(place - 1));
        if let Some(place) =
            (1..=row.len()).rfind(may_break).filter(|&place| place < row.len() && !pair[0].ends_with_newline)
        {
            return Some(start + place);
        }
        start += row.len() + usize::from(pair[0].ends_with_newline);
    }
    None
}

pub fn styled(ui: &mut Ui, text: &str, font: FontId, colour: Color32) -> Response {
    ui.label(wrap(ui.painter(), text, font, colour, ui.available_width()))
}

pub fn plain(ui: &mut Ui, text: &str) {
    styled(ui, text, theme::text(17.0), PAPER);
}

/// Makes a passage a place for the focus, so that keys and pads can scroll to it and have it read out.
pub fn make_focusable(ui: &mut Ui, passage: &Response, text: &str) {
    if focus::offer(ui, passage.id, passage.rect, FocusRole::Passage, text).is_focused {
        interaction::margin_mark(ui, passage.rect);
        screen_reader::say_focus(ui.ctx(), text);
        passage.request_focus();
    }
}
