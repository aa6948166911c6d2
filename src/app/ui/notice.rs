//! The line under the board: refusals, remarks, first tips, and the move being typed.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, vec2},
};

use super::{
    Pass, Screen,
    canvas::Canvas,
    hud::{NOTICE_HEIGHT, TRAY_HEIGHT},
    theme::{self, BRASS, EMBER, MARGIN, MUTED, PAPER},
    wording::{self, subject},
};
use crate::{
    app::{
        flow::{Hand, Happening, Notice, Step},
        seating::Purpose,
        table::Table,
    },
    rules::{Event as GameEvent, Move, Seat, notation},
};

/// A person gets tips until they have made this many moves.
const MOVES_WITH_TIPS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, remark.in_set(Step::Animate))
        .add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay));
}

fn remark(mut happenings: MessageReader<Happening>, table: Res<Table>, hand: Res<Hand>, mut notice: ResMut<Notice>) {
    if hand.held.is_some() && matches!(*notice, Notice::Refusal(_)) {
        *notice = Notice::None;
    }
    for happening in happenings.read() {
        match happening {
            Happening::Arranged { .. } if !matches!(*notice, Notice::Trouble(_)) => *notice = Notice::None,
            Happening::Refused { cause, .. } => *notice = Notice::Refusal(wording::sentence(cause)),
            Happening::DrawDeclined => {
                *notice = Notice::Refusal("The computer is ahead, and declines the draw.".to_owned())
            }
            Happening::Played { seat, events, .. }
                if table.purpose == Purpose::Play && seat.index() < table.seats.len() =>
            {
                if table.occupant(*seat).is_person() {
                    *notice = Notice::None;
                }
                for event in events {
                    // The computer's opening does not push a person's off the screen.
                    let is_minor = matches!(event, GameEvent::Opened(_)) && !matches!(*notice, Notice::None);
                    if let Some(words) = describe(&table, *seat, event).filter(|_| !is_minor) {
                        *notice = Notice::Remark(words);
                    }
                }
            }
            _ => {}
        }
    }
}

fn describe(table: &Table, mover: Seat, event: &GameEvent) -> Option<String> {
    match event {
        GameEvent::Opened(opening) => Some(format!("{} {}.", subject(table, mover, ["begin", "begins"]), opening.name)),
        GameEvent::Passed => {
            Some(format!("{}.", subject(table, mover, ["have no move, and pass", "has no move, and passes"])))
        }
        GameEvent::Finished(seat) if table.is_under_way() => {
            Some(format!("{} home.", subject(table, *seat, ["are", "is"])))
        }
        _ => None,
    }
}

pub(super) fn wants_tips(table: &Table) -> bool {
    table.prompt.is_some() && table.moves_by(table.view.to_move) < MOVES_WITH_TIPS
}

/// What matters most just now.
fn line(table: &Table, hand: &Hand, notice: &Notice) -> Option<(String, Color32)> {
    let view = &table.view;
    let warning = view.warning.filter(|_| table.is_under_way());
    let offered = || table.prompt.iter().flat_map(|prompt| &prompt.moves);
    Some(match (&hand.typed, notice, warning) {
        (Some(typed), ..) if typed.is_empty() => {
            let example =
                offered().next().map(|legal| format!(", such as {},", notation::write_move(table.floor.layout, legal)));
            (format!("Type a move{} and press Enter", example.unwrap_or_default()), BRASS)
        }
        (Some(typed), ..) => (format!("Move:  {typed}|"), BRASS),
        (_, Notice::Refusal(words) | Notice::Trouble(words), _) => (words.clone(), EMBER),
        _ if table.hint.len() == 1 => ("Look at the ring. Hint again shows the whole move.".to_owned(), PAPER),
        (.., Some(warning)) => (wording::warning(table, warning), EMBER),
        _ if hand.held.is_some() && wants_tips(table) => ("Now click one of the marked points.".to_owned(), MUTED),
        (_, Notice::Remark(words), _) => (words.clone(), PAPER),
        _ if table.prompt.is_some() && view.moves_for != view.to_move => {
            (format!("Your pieces are home, so you move {}’s.", wording::names(table, &[view.moves_for])), PAPER)
        }
        _ if offered().any(|legal| matches!(legal, Move::Place(_))) => {
            ("Click an empty point to place a piece.".to_owned(), PAPER)
        }
        _ if table.guessing.is_some() => ("Pick a rank in the list to mark your guess.".to_owned(), PAPER),
        _ if wants_tips(table) && offered().any(|legal| matches!(legal, Move::Turn(_))) => {
            ("Click a face-down piece to turn it. The first one turned is your colour.".to_owned(), MUTED)
        }
        _ if wants_tips(table)
            && table.moves_by(view.to_move) > 1
            && view.pieces.iter().any(|piece| !piece.face.is_known()) =>
        {
            ("Click an enemy piece to mark what you take it for.".to_owned(), MUTED)
        }
        _ if wants_tips(table) => (format!("Click or drag a piece. {}", table.game.about().aim), MUTED),
        _ => return None,
    })
}

fn show(mut canvas: Canvas, table: Res<Table>, hand: Res<Hand>, notice: Res<Notice>, screen: Res<State<Screen>>) {
    let (words, colour) = line(&table, &hand, &notice).unwrap_or_default();
    if words.is_empty() {
        return;
    }
    let area = canvas.screen();
    let above = if canvas.is_portrait() && **screen == Screen::Board { TRAY_HEIGHT } else { 0.0 };
    let painter = canvas.context().layer_painter(egui::LayerId::new(egui::Order::Middle, "notice".into()));
    let galley = painter.layout(words, theme::text(17.0), colour, area.width() - 4.0 * MARGIN);
    let rect = Align2::CENTER_BOTTOM
        .anchor_size(area.center_bottom() - vec2(0.0, above + (NOTICE_HEIGHT - 20.0) / 2.0), galley.size());
    let edge = if colour == EMBER || colour == BRASS { colour } else { theme::VEIL };
    painter.rect(rect.expand2(vec2(16.0, 7.0)), 17.0, theme::SOLID_INK, (1.0, edge), egui::StrokeKind::Inside);
    painter.galley(rect.min, galley, colour);
}
