//! Wrapped text, with the line-breaking rules for Chinese punctuation.

use std::sync::Arc;

use bevy_egui::egui::{Color32, FontId, Galley, Painter, Response, TextFormat, Ui, text::LayoutJob};

use super::interaction;
use crate::app::ui::{
    focus::{self, FocusRole, screen_reader},
    theme::{self, PAPER},
};

/// Punctuation that may not begin a line. egui knows only some of it.
pub const CLOSERS: &str = "，。、！？：；）》”’…";
/// Punctuation that may not end a line.
const OPENERS: &str = "（《“‘";

const LEADING: f32 = 1.33;

/// A last line of fewer Chinese characters than this, with its punctuation, looks left over.
const SHORTEST_LAST_LINE: usize = 3;

/// Text of at most `rows` lines, which ends in an ellipsis if it needs more.
pub fn truncated(painter: &Painter, text: &str, font: FontId, colour: Color32, width: f32, rows: usize) -> Arc<Galley> {
    let wrapped =
        if rows > 1 { wrap(painter, text, font.clone(), colour, width).text().to_owned() } else { text.to_owned() };
    let mut job = LayoutJob::simple(wrapped, font, colour, width);
    job.wrap.max_rows = rows.max(1);
    job.wrap.break_anywhere = rows <= 1;
    painter.layout_job(job)
}

pub fn wrap(painter: &Painter, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut text = text.to_owned();
    loop {
        let format =
            TextFormat { line_height: Some((font.size * LEADING).round()), ..TextFormat::simple(font.clone(), colour) };
        let mut job = LayoutJob::single_section(text.clone(), format);
        job.wrap.max_width = width;
        let galley = painter.layout_job(job);
        let Some((index, _)) = earlier_break(&galley).and_then(|index| text.char_indices().nth(index)) else {
            return galley;
        };
        text.insert(index, '\n');
    }
}

/// Finds the first row with a forbidden line break, and returns the index of the character to break before instead.
fn earlier_break(galley: &Galley) -> Option<usize> {
    let mut start = 0;
    for (number, pair) in galley.rows.windows(2).enumerate() {
        let row = &pair[0].glyphs;
        let is_chinese = pair[1].glyphs.first().is_some_and(|glyph| glyph.chr >= '\u{3000}');
        let is_last = number + 2 == galley.rows.len();
        let shortfall = if is_chinese && is_last { SHORTEST_LAST_LINE.saturating_sub(pair[1].glyphs.len()) } else { 0 };
        let next = pair[1].glyphs.first();
        let char_at = |index: usize| row.get(index).or(next).map_or(' ', |glyph| glyph.chr);
        let may_break = |&index: &usize| !CLOSERS.contains(char_at(index)) && !OPENERS.contains(char_at(index - 1));
        if let Some(index) = (1..=row.len().saturating_sub(shortfall))
            .rfind(may_break)
            .filter(|&index| index < row.len() && !pair[0].ends_with_newline)
        {
            return Some(start + index);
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

/// Makes a passage a tab stop, so that keyboards and gamepads can scroll to it and have it read out.
pub fn make_focusable(ui: &mut Ui, passage: &Response, text: &str) {
    if focus::register(ui, passage.id, passage.rect, FocusRole::Passage, text).is_focused {
        interaction::margin_mark(ui, passage.rect);
        screen_reader::say_focus(ui.ctx(), text);
        passage.request_focus();
    }
}
