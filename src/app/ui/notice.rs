//! The line under the board: refusals, remarks, first tips, and the move being typed.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, vec2},
};

use super::{
    Pass, Screen,
    canvas::Canvas,
    guide,
    theme::{self, BRASS, EMBER, MARGIN, MUTED, NOTICE_HEIGHT, PAPER},
    upright,
    wording::{self, subject},
};
use crate::{
    app::{
        devices::Device,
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
        GameEvent::Opened(opening) => {
            Some(format!("{} {}.", subject(table, mover, ["begin", "begins"]), opening.name()))
        }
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
fn line(table: &Table, hand: &Hand, notice: &Notice, device: Device, has_no_guide: bool) -> Option<(String, Color32)> {
    let (view, verb) = (&table.view, wording::verb(device));
    let in_hand = guide::kind_in_hand(table, hand).filter(|_| has_no_guide);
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
        _ if hand.is_unconfirmed => ("Tap there again to play the move.".to_owned(), BRASS),
        _ if table.hint.len() == 1 => ("Look at the ring. Hint again shows the whole move.".to_owned(), PAPER),
        (.., Some(warning)) => (wording::warning(table, warning), EMBER),
        _ if let Some((kind, chinese_name)) = in_hand => {
            (format!("{} {chinese_name}: {}.", kind.name, kind.how), PAPER)
        }
        _ if hand.held.is_some() && wants_tips(table) => {
            (format!("Now {} one of the marked points.", verb.to_lowercase()), MUTED)
        }
        (_, Notice::Remark(words), _) => (words.clone(), PAPER),
        _ if table.prompt.is_some() && view.moves_for != view.to_move => {
            (format!("Your pieces are home, so you move {}’s.", wording::names(table, &[view.moves_for])), PAPER)
        }
        _ if offered().any(|legal| matches!(legal, Move::Place(_))) => {
            (format!("{verb} an empty point to place a piece."), PAPER)
        }
        _ if table.guessing.is_some() => ("Pick a rank in the list to mark your guess.".to_owned(), PAPER),
        _ if wants_tips(table) && offered().any(|legal| matches!(legal, Move::Turn(_))) => {
            (format!("{verb} a face-down piece to turn it. The first one turned is your colour."), MUTED)
        }
        _ if wants_tips(table)
            && table.moves_by(view.to_move) > 1
            && view.pieces.iter().any(|piece| !piece.face.is_known()) =>
        {
            (format!("{verb} an enemy piece to mark what you take it for."), MUTED)
        }
        _ if wants_tips(table) => {
            let drag = if device.controller().is_none() { " or drag" } else { "" };
            (format!("{verb}{drag} a piece. {}", table.game.about().aim), MUTED)
        }
        _ => return None,
    })
}

fn show(mut canvas: Canvas, table: Res<Table>, hand: Res<Hand>, notice: Res<Notice>, screen: Res<State<Screen>>) {
    let (area, is_portrait) = (canvas.screen(), canvas.is_portrait());
    let Some((words, colour)) = line(&table, &hand, &notice, canvas.device(), is_portrait) else { return };
    let painter = canvas.context().layer_painter(egui::LayerId::new(egui::Order::Middle, "notice".into()));
    let (size, padding) = if is_portrait { (16.0, vec2(12.0, 6.0)) } else { (17.0, vec2(16.0, 7.0)) };
    let galley = painter.layout(words, theme::text(size), colour, area.width() - 2.0 * padding.x - MARGIN);
    let (pivot, at) = match **screen {
        _ if !is_portrait => (Align2::CENTER_BOTTOM, area.center_bottom() - vec2(0.0, (NOTICE_HEIGHT - 20.0) / 2.0)),
        Screen::Board => (Align2::CENTER_BOTTOM, area.center_bottom() - vec2(0.0, upright::BUTTONS_HEIGHT + 12.0)),
        // The other screens have their buttons at the bottom.
        _ => (Align2::CENTER_TOP, area.center_top() + vec2(0.0, 12.0)),
    };
    let rect = pivot.anchor_size(at, galley.size());
    let edge = if colour == EMBER || colour == BRASS { colour } else { theme::VEIL };
    painter.rect(rect.expand2(padding), 15.0, theme::SOLID_INK, (1.0, edge), egui::StrokeKind::Inside);
    painter.galley(rect.min, galley, colour);
}
