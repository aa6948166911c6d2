//! The move list, in a collapsible card.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, CursorIcon, Frame, Margin, ScrollArea, Sense, Ui, vec2},
};

use super::piece_guide;
use crate::{
    app::{
        learn::{Activity, Replay},
        look::colour::Colour,
        model::{input::MoveDraft, match_view::MatchView},
        settings::Settings,
        ui::{
            nav::navigator::Navigator,
            schedule::UiSystems,
            text::moves,
            theme::{self, BRIGHT_VEIL, CONTROL_HEIGHT, MUTED, PAPER, VEIL},
            widgets::{self, ButtonStyle, card::card, marbles, panels::scroll_by_focus, paragraph},
        },
    },
    i18n::Phrase,
    record::round_numbers,
    rules::{GameEvent, MoveWriter, PieceId, Ply},
};

const ROW_HEIGHT: f32 = 26.0;
const MAX_ROWS: f32 = 12.0;

/// Asks for the replay, at the position after this many plies.
#[derive(Message)]
pub struct OpenReplay(pub usize);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenReplay>().add_systems(EguiPrimaryContextPass, open_replay.in_set(UiSystems::Typing));
}

fn open_replay(mut requests: MessageReader<OpenReplay>, match_view: Res<MatchView>, mut navigator: Navigator) {
    if let Some(&OpenReplay(plies)) = requests.read().last() {
        navigator.open(Replay::new(&match_view, plies).map(Activity::Replay));
    }
}

/// Shows the card. Returns a request if a move or the replay was chosen.
pub fn show(
    ui: &mut Ui,
    match_view: &MatchView,
    move_draft: &MoveDraft,
    (height, settings): (f32, &Settings),
    open: &mut bool,
) -> Option<OpenReplay> {
    let mut request = None;
    card(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let pointed =
            move_draft.pointed.map(|point| tr!("pointing-at", point = match_view.geometry.layout.name(point)));
        widgets::fold(ui, tr!("moves"), &pointed.unwrap_or_default(), open);
        if *open {
            let frame = Frame::NONE.inner_margin(Margin { top: 0, ..Margin::same(6) });
            request = frame.show(ui, |ui| with_replay_button(ui, match_view, height - 64.0, settings)).inner;
        }
    });
    request
}

/// The game's moves, above a button by which keys and pads reach the replay.
pub fn with_replay_button(ui: &mut Ui, match_view: &MatchView, height: f32, settings: &Settings) -> Option<OpenReplay> {
    let plies = &match_view.plies;
    if plies.is_empty() {
        widgets::muted_text(ui, tr!("no-moves-yet"));
        return None;
    }
    let chosen = MoveList { match_view, plies, shown: plies.len(), settings }.rows(ui, height - CONTROL_HEIGHT - 4.0);
    ui.add_space(4.0);
    let replays = widgets::button(ui, tr!("replay"), ButtonStyle::Plain, true);
    chosen.or(replays.then_some(plies.len())).map(OpenReplay)
}

pub struct MoveList<'a> {
    pub match_view: &'a MatchView,
    pub plies: &'a [Ply],
    /// The number of plies on the board. The last of them is highlighted, and kept in sight.
    pub shown: usize,
    pub settings: &'a Settings,
}

impl MoveList<'_> {
    /// Shows as many rows as fit in `height`. If one was clicked, returns the number of plies up to and with it.
    pub fn rows(&self, ui: &mut Ui, height: f32) -> Option<usize> {
        let rounds: Vec<usize> = round_numbers(self.plies).collect();
        let height = (height / ROW_HEIGHT).floor().clamp(1.0, MAX_ROWS) * ROW_HEIGHT;
        let mut list = ScrollArea::vertical().max_height(height).min_scrolled_height(0.0).auto_shrink([false, true]);
        let id = ui.id().with("shown");
        if !ui.is_sizing_pass() && ui.data(|data| data.get_temp(id)) != Some(self.shown) {
            ui.data_mut(|data| data.insert_temp(id, self.shown));
            let rows_above = (height / ROW_HEIGHT / 2.0).ceil();
            let last_offset = (self.plies.len() as f32 * ROW_HEIGHT - height).max(0.0);
            list = list.vertical_scroll_offset(((self.shown as f32 - rows_above) * ROW_HEIGHT).clamp(0.0, last_offset));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        scroll_by_focus(ui, |ui, scroll_delta| {
            list.show_rows(ui, ROW_HEIGHT, self.plies.len(), |ui, rows| {
                if scroll_delta.y != 0.0 {
                    ui.scroll_with_delta(scroll_delta);
                }
                let mut writer =
                    moves::at_start(self.match_view).after(self.plies.iter().take(rows.start).map(|ply| &ply.played));
                for index in rows {
                    let begins_round = index == 0 || rounds[index] != rounds[index - 1];
                    if self.row(ui, index, begins_round.then_some(rounds[index]), &writer) {
                        clicked = Some(index + 1);
                    }
                    writer = writer.after([&self.plies[index].played]);
                }
            })
        });
        clicked
    }

    fn row(&self, ui: &mut Ui, index: usize, round: Option<usize>, writer: &MoveWriter) -> bool {
        let (match_view, ply) = (self.match_view, &self.plies[index]);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let painter = ui.painter();
        let font = theme::text(16.0);
        let at = |x: f32| rect.left_center() + vec2(x, 0.0);
        if index + 1 == self.shown || response.hovered() {
            painter.rect_filled(rect, 6.0, if index + 1 == self.shown { BRIGHT_VEIL } else { VEIL });
        }
        if let Some(round) = round {
            painter.text(at(20.0), Align2::RIGHT_CENTER, round, font.clone(), MUTED);
        }
        marbles::paint(painter, at(32.0), 6.5, colour_moved(match_view, ply), self.settings.shapes);
        let text = moves::text(writer, &ply.played);
        let played = painter.text(at(44.0), Align2::LEFT_CENTER, &text, font.clone(), PAPER);
        let coordinates = moves::text(&MoveWriter::coordinates(writer.layout), &ply.played);
        if coordinates != text && response.hovered() {
            // `named_points` draws the move whose coordinates are under the pointer, visible or not.
            painter.text(at(44.0), Align2::LEFT_CENTER, coordinates, font.clone(), Color32::TRANSPARENT);
        }
        let note = if match_view.seats.len() > 1 || ply.hops() > 1 { note(match_view, ply) } else { String::new() };
        let note = paragraph::truncated(painter, &note, font, MUTED, rect.right() - played.right() - 10.0, 1);
        painter.galley(rect.right_center() - vec2(4.0 + note.size().x, note.size().y / 2.0), note, MUTED);
        response.clicked()
    }
}

/// The colour of the ply's seat or, if that has several sets, of the one that it moved.
fn colour_moved(match_view: &MatchView, ply: &Ply) -> Colour {
    let moved = match ply.events.first() {
        Some(GameEvent::Moved { piece, .. }) if match_view.has_several_sets() => {
            match_view.view.pieces.iter().find(|other| other.id == *piece)
        }
        _ => None,
    };
    moved.and_then(|piece| match_view.piece_colour(piece.face)).unwrap_or(match_view.seat_config(ply.seat).colour)
}

/// The name of the piece that the only person here lost in a battle of ranks.
fn own_loss(match_view: &MatchView, ply: &Ply) -> Option<Phrase> {
    let person = match_view.lone_person().filter(|_| piece_guide::has_ranks(match_view))?;
    let is_taken =
        |id: PieceId| ply.events.iter().any(|event| matches!(event, GameEvent::Taken { piece, .. } if *piece == id));
    let lost = match_view.view.pieces.iter().find(|piece| piece.face.owner == Some(person) && is_taken(piece.id))?;
    Some(match_view.game.info().kind(lost.face.letter)?.name())
}

/// A short note on a move: its captures and losses, or else its number of hops.
fn note(match_view: &MatchView, ply: &Ply) -> String {
    if let Some(name) = own_loss(match_view, ply) {
        let is_own_move = match_view.lone_person() == Some(ply.seat);
        return if is_own_move { tr!("note-lost", name = name) } else { tr!("note-takes-named", name = name) };
    }
    let seeds: usize = ply.events.iter().map(|event| event.seeds_for(ply.seat)).sum();
    match ply.losses() {
        _ if seeds > 0 => format!("+{seeds}"),
        _ if match_view.view.has_common_pieces() && ply.hops() > 0 => format!("+{}", ply.hops()),
        (true, true) => tr!("note-trades").to_owned(),
        (true, false) => tr!("note-falls").to_owned(),
        (false, true) => tr!("note-takes").to_owned(),
        _ if ply.hops() > 1 => format!("×{}", ply.hops()),
        _ => String::new(),
    }
}
