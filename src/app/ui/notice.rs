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
    rules::{Event as GameEvent, Seat},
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
            Happening::Played { seat, events }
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
    table.prompt.is_some() && table.plies.iter().filter(|ply| ply.seat == table.view.to_move).count() < MOVES_WITH_TIPS
}

/// What matters most just now.
fn line(table: &Table, hand: &Hand, notice: &Notice) -> Option<(String, Color32)> {
    let view = &table.view;
    let ends_in = view.ends_in.filter(|_| table.is_under_way());
    Some(match (&hand.typed, notice, ends_in) {
        (Some(typed), ..) if typed.is_empty() => ("Type a move, such as n1-m6, and press Enter".to_owned(), BRASS),
        (Some(typed), ..) => (format!("Move:  {typed}|"), BRASS),
        (_, Notice::Refusal(words) | Notice::Trouble(words), _) => (words.clone(), EMBER),
        _ if table.hint.len() == 1 => ("Try the ringed piece. Hint again shows where to.".to_owned(), PAPER),
        (.., Some(moves)) => (
            format!("Nobody is advancing. Without progress the game ends in {}.", wording::counted(moves, "move")),
            EMBER,
        ),
        _ if hand.held.is_some() && wants_tips(table) => {
            ("Now click a marked hole. Hops can be chained.".to_owned(), MUTED)
        }
        (_, Notice::Remark(words), _) => (words.clone(), PAPER),
        _ if table.prompt.is_some() && view.moves_for != view.to_move => {
            (format!("Your pieces are home, so you move {}’s.", wording::names(table, &[view.moves_for])), PAPER)
        }
        _ if wants_tips(table) => {
            ("Click or drag one of your pieces. Race them all to the far corner.".to_owned(), MUTED)
        }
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
    painter.rect(rect.expand2(vec2(16.0, 7.0)), 17.0, theme::INK, (1.0, edge), egui::StrokeKind::Inside);
    painter.galley(rect.min, galley, colour);
}
