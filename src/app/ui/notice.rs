//! The line under the board: refusals, remarks, first tips, and the move being typed.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, vec2},
};

use super::{
    Pass, Screen,
    announcer::{self, Topic},
    canvas::Canvas,
    guide,
    language::Say,
    prose,
    result::ResultCard,
    theme::{self, BRASS, EMBER, JADE, MARGIN, MUTED, NOTICE_HEIGHT, PAPER},
    upright,
    wording::{self, subject},
};
use crate::{
    ai::Coaching,
    app::{
        devices::Device,
        flow::{Hand, Happening, Notice, Step},
        seating::Purpose,
        table::{Post, Table},
    },
    rules::{Event as GameEvent, Move, Seat, notation},
    words::Phrase,
};

/// A person gets tips until they have made this many moves.
const MOVES_WITH_TIPS: usize = 3;

/// More would cover the board.
const MOST_REMARKS: usize = 2;
/// The least room for the line beside a card.
const NARROWEST: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, remark.in_set(Step::Animate))
        .add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay));
}

fn remark(mut happenings: MessageReader<Happening>, table: Res<Table>, hand: Res<Hand>, mut notice: ResMut<Notice>) {
    // What was said in this very frame is not about the board that is being replaced.
    let is_fresh = notice.is_changed();
    let is_hinted = table.is_changed() && table.help.hint.is_some();
    if (hand.held.is_some() || is_hinted) && matches!(*notice, Notice::Refusal(_) | Notice::Receipt(_)) {
        *notice = Notice::None;
    }
    for happening in happenings.read() {
        match happening {
            Happening::Arranged { .. } if !is_fresh && !matches!(*notice, Notice::Trouble(_)) => *notice = Notice::None,
            Happening::Refused { cause, .. } => *notice = Notice::Refusal(cause.phrase().sentence()),
            Happening::Played { .. } if table.purpose.is_study() => *notice = Notice::None,
            Happening::DrawDeclined(seat) => {
                let occupant = table.occupant(*seat);
                *notice = Notice::Refusal(match occupant.is_person() {
                    true => phrase!("draw-declined-by", name = occupant.called()),
                    false => phrase!("draw-declined"),
                });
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

fn describe(table: &Table, mover: Seat, event: &GameEvent) -> Option<Phrase> {
    let (you, name) = subject(table, if let GameEvent::Finished(seat) = event { *seat } else { mover });
    match event {
        GameEvent::Opened(opening) => Some(phrase!("begins", you = you, name = name, opening = opening.name())),
        GameEvent::Passed => Some(phrase!("passes", you = you, name = name)),
        GameEvent::Resigned(_) if table.is_under_way() => Some(phrase!("has-resigned", you = you, name = name)),
        GameEvent::Finished(_) if table.is_under_way() => Some(phrase!("is-home", you = you, name = name)),
        _ => None,
    }
}

pub(super) fn wants_tips(table: &Table) -> bool {
    table.is_under_way() && table.prompt.is_some() && table.moves_by(table.view.to_move) < MOVES_WITH_TIPS
}

/// What matters most just now.
fn line(table: &Table, hand: &Hand, notice: &Notice, device: Device, has_no_guide: bool) -> Option<(String, Color32)> {
    let (view, verb, layout) = (&table.view, wording::verb(device), table.floor.layout);
    let in_hand = guide::kind_in_hand(table, hand).filter(|_| has_no_guide);
    let warning = view.warning.filter(|_| table.is_under_way());
    let offered = || table.prompt.iter().flat_map(|prompt| &prompt.moves);
    let (words, colour) = match (&hand.typed, notice, &table.help.hint) {
        (Some(typed), ..) if typed.is_empty() => match offered().next() {
            Some(legal) => (phrase!("type-a-move-like", example = notation::write_move(layout, legal)), BRASS),
            None => (phrase!("type-a-move"), BRASS),
        },
        (Some(typed), ..) => (phrase!("typed-move", typed = typed), BRASS),
        (_, Notice::Refusal(words) | Notice::Trouble(words), _) => (words.clone(), EMBER),
        (_, Notice::Receipt(words), _) => (words.clone(), JADE),
        _ if hand.is_unconfirmed => (phrase!("tap-again"), BRASS),
        (.., Some((advice, false))) if advice.advised.ends().is_some() => {
            (phrase!("hint-piece", point = layout.name(*advice.advised.path().first()?)), PAPER)
        }
        (.., Some((advice, _))) => return Some((wording::advice(layout, advice), PAPER)),
        _ if !table.remarks.is_empty() && hand.held.is_none() => {
            return Some((wording::joined(table.remarks.iter().take(MOST_REMARKS).map(Say::said)), BRASS));
        }
        _ if let Some(warning) = warning => return Some((wording::warning(table, warning), EMBER)),
        _ if let Some(coaching) = table.help.coaching.as_ref().filter(|_| table.is_under_way()) => match coaching {
            Coaching { is_lost: true, .. } => (phrase!("coach-lost"), EMBER),
            Coaching { safe, .. } if safe.is_empty() => (phrase!("coach-unsure"), PAPER),
            _ => (phrase!("coach-safe"), MUTED),
        },
        _ if let Some((kind, written)) = in_hand => {
            (phrase!("kind-in-hand", name = kind.name(), written = written, how = kind.how()), PAPER)
        }
        _ if hand.held.is_some() && wants_tips(table) => (phrase!("tip-target", verb = verb), MUTED),
        _ if let Some(last) = table.plies.last().filter(|_| table.post == Some(Post::Received)) => {
            let [name, you] = [last.seat, view.to_move].map(|seat| table.occupant(seat).called());
            (phrase!("post-received", name = name, move = wording::short_move(layout, &last.played), you = you), PAPER)
        }
        (_, Notice::Remark(words), _) => (words.clone(), PAPER),
        _ if !table.is_under_way() => return None,
        _ if table.post == Some(Post::Due) => {
            (phrase!("post-waiting", name = table.occupant(view.to_move).called()), PAPER)
        }
        _ if table.prompt.is_some() && view.moves_for != view.to_move => {
            (phrase!("tip-partner", name = table.occupant(view.moves_for).called()), PAPER)
        }
        _ if offered().any(|legal| matches!(legal, Move::Place(_))) => (phrase!("tip-place", verb = verb), PAPER),
        _ if table.guessing.is_some() => (phrase!("tip-pick-rank"), PAPER),
        _ if !wants_tips(table) => return None,
        _ if offered().any(|legal| matches!(legal, Move::Turn(_))) => match table.plies.is_empty() {
            true => (phrase!("tip-turn-first", verb = verb), MUTED),
            false => (phrase!("tip-turn", verb = verb), MUTED),
        },
        _ if table.moves_by(view.to_move) > 1 && view.pieces.iter().any(|piece| !piece.face.is_known()) => {
            (phrase!("tip-guess", verb = verb), MUTED)
        }
        _ => (
            phrase!("tip-pick", verb = verb, drags = device.controller().is_none(), aim = table.game.about().aim()),
            MUTED,
        ),
    };
    Some((words.said(), colour))
}

fn show(
    mut canvas: Canvas,
    table: Res<Table>,
    hand: Res<Hand>,
    notice: Res<Notice>,
    screen: Res<State<Screen>>,
    result: Res<ResultCard>,
) {
    let (area, is_portrait) = (canvas.screen(), canvas.is_portrait());
    let needs_guide = is_portrait && !result.is_up || table.purpose.is_study();
    let Some((words, colour)) = line(&table, &hand, &notice, canvas.device(), needs_guide) else {
        return;
    };
    announcer::tell(&canvas.context(), Topic::Notice, &words);
    let painter = canvas.context().layer_painter(egui::LayerId::new(egui::Order::Middle, "notice".into()));
    let (size, padding) = if is_portrait { (16.0, vec2(12.0, 6.0)) } else { (17.0, vec2(16.0, 7.0)) };
    // Most screens have a card or a menu at the left, from top to bottom.
    let beside = match canvas.shield().free {
        Some(free) if !is_portrait && !matches!(**screen, Screen::Board | Screen::Games) => {
            (canvas.place_of(free.min).x - MARGIN).min(area.width() - NARROWEST)
        }
        _ => 0.0,
    };
    let galley =
        prose::wrap(&painter, &words, theme::text(size), colour, area.width() - beside - 2.0 * padding.x - MARGIN);
    let (pivot, at) = match **screen {
        _ if !is_portrait => {
            (Align2::CENTER_BOTTOM, area.center_bottom() + vec2(beside / 2.0, (20.0 - NOTICE_HEIGHT) / 2.0))
        }
        Screen::Board
            if result.is_up
                && let Some(free) = canvas.shield().free =>
        {
            (Align2::CENTER_BOTTOM, egui::pos2(area.center().x, canvas.place_of(free.max).y - padding.y))
        }
        Screen::Board => (Align2::CENTER_BOTTOM, area.center_bottom() - vec2(0.0, upright::BUTTONS_HEIGHT + 12.0)),
        // Over the card's title, since all of the board matters.
        Screen::Study if let Some(free) = canvas.shield().free => {
            (Align2::CENTER_TOP, egui::pos2(area.center().x, canvas.place_of(free.max).y + 18.0))
        }
        // The other screens have their buttons at the bottom.
        _ => (Align2::CENTER_TOP, area.center_top() + vec2(0.0, 12.0)),
    };
    let rect = pivot.anchor_size(at, galley.size());
    let edge = if [EMBER, BRASS, JADE].contains(&colour) { colour } else { theme::VEIL };
    painter.rect(rect.expand2(padding), 15.0, theme::SOLID_INK, (1.0, edge), egui::StrokeKind::Inside);
    painter.galley(rect.min, galley, colour);
}
