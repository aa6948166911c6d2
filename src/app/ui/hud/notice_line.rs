//! The status line under the board: errors, remarks, beginners' tips and the move being typed.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, vec2},
};

use super::{piece_guide, result::ResultCard, room_status, short};
use crate::{
    ai::Coaching,
    app::{
        common::{notice::Notice, schedule::GameSystems},
        model::{
            animation::AnimationStatus,
            clocks::Clocks,
            devices::Device,
            input::MoveDraft,
            match_view::{LinkStatus, MatchView, Par},
            session::SessionPurpose,
            updates::MatchUpdate,
        },
        ui::{
            focus::screen_reader::{self, Topic},
            nav::states::{Menu, Screen},
            schedule::UiSystems,
            text::{
                language::Localize,
                moves,
                wording::{self, subject},
            },
            theme::{self, BRASS, EMBER, JADE, MARGIN, MUTED, NOTICE_HEIGHT, PAPER},
            widgets::{panels::Panels, paragraph},
        },
    },
    i18n::Phrase,
    room::OfferKind,
    room::has_setup_phase,
    rules::{GameEvent, Move, PieceId, Reason, Seat, notation},
};

/// A person gets tips until they have made this many moves.
const MOVES_WITH_TIPS: usize = 3;

/// The most remarks shown at once. More would cover the board.
const MAX_REMARKS: usize = 2;
/// The line's minimum width when it is beside a card.
const MIN_WIDTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_notice.in_set(GameSystems::Animate))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus));
}

pub(super) fn layer() -> egui::LayerId {
    egui::LayerId::new(egui::Order::Middle, "notice".into())
}

fn update_notice(
    mut updates: MessageReader<MatchUpdate>,
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
    clocks: Res<Clocks>,
    mut notice: ResMut<Notice>,
) {
    // A notice set in this frame is not about the old board, so a board reset must not clear it.
    let is_fresh = notice.is_changed();
    let is_hinted = match_view.is_changed() && match_view.hints.hint.is_some();
    if (move_draft.held.is_some() || is_hinted) && matches!(*notice, Notice::Error(_) | Notice::Success(_)) {
        *notice = Notice::None;
    }
    for update in updates.read() {
        match update {
            MatchUpdate::BoardReset { .. } if !is_fresh && !matches!(*notice, Notice::StorageError(_)) => {
                *notice = Notice::None
            }
            MatchUpdate::Refused { cause, .. } => *notice = Notice::Error(cause.phrase().sentence()),
            MatchUpdate::Played { .. } if match_view.purpose.is_study() => *notice = Notice::None,
            // In a room, whoever declined needs no telling.
            MatchUpdate::Declined(seat, _) if match_view.room.is_some() && match_view.lone_person() == Some(*seat) => {}
            MatchUpdate::TakenBack if match_view.room.is_some() => *notice = Notice::Success(phrase!("taken-back")),
            MatchUpdate::Declined(seat, kind) if let Some(seat_config) = match_view.seats.get(seat.index()) => {
                *notice = Notice::Error(if *kind != OfferKind::Draw {
                    phrase!("take-back-declined-by", name = seat_config.display_name())
                } else if seat_config.is_person() || seat_config.player.character().is_some() {
                    phrase!("draw-declined-by", name = seat_config.display_name())
                } else {
                    phrase!("draw-declined")
                });
            }
            MatchUpdate::Played { seat, events, .. }
                if match_view.purpose == SessionPurpose::Play && seat.index() < match_view.seats.len() =>
            {
                if match_view.seat_config(*seat).is_person() {
                    *notice = Notice::None;
                }
                for event in events {
                    // The name of the computer's opening must not replace the name of a person's.
                    let is_minor = matches!(event, GameEvent::Opened(_)) && !matches!(*notice, Notice::None);
                    if let Some(text) = describe(&match_view, &clocks, *seat, event).filter(|_| !is_minor) {
                        *notice = Notice::Info(text);
                    }
                }
            }
            _ => {}
        }
    }
}

fn describe(match_view: &MatchView, clocks: &Clocks, mover: Seat, event: &GameEvent) -> Option<Phrase> {
    let flag_owner = |flag: PieceId| match_view.view.pieces.iter().find(|piece| piece.id == flag)?.face.owner;
    let seat = match *event {
        GameEvent::Finished(seat) | GameEvent::WentOut { seat, .. } => seat,
        GameEvent::Turned { piece } => flag_owner(piece).unwrap_or(mover),
        _ => mover,
    };
    let (you, name) = subject(match_view, seat);
    match event {
        GameEvent::Opened(opening) => Some(phrase!("begins", you = you, name = name, opening = opening.name())),
        GameEvent::Claimed { hole, .. } if match_view.geometry.layout.contains(*hole) => {
            Some(phrase!("claims-hole", you = you, name = name, point = match_view.geometry.layout.name(*hole)))
        }
        // Where pieces start face up, only a flag is ever turned.
        GameEvent::Turned { .. } if has_setup_phase(match_view.game, &match_view.options) => {
            Some(phrase!("flag-is-shown", you = you, name = name))
        }
        GameEvent::WentOut { reason, .. } if match_view.is_under_way() => Some(match reason {
            Reason::Flag => phrase!("out-flag", you = you, name = name),
            Reason::NoMove => phrase!("out-no-move", you = you, name = name),
            Reason::Timeout => phrase!("out-timeout", you = you, name = name),
            _ if clocks.has_lost_on_time(seat) => phrase!("has-lost-on-time", you = you, name = name),
            _ => phrase!("has-resigned", you = you, name = name),
        }),
        GameEvent::Passed if match_view.game.allows_skips(&match_view.options) => {
            Some(phrase!("skips-turn", you = you, name = name))
        }
        GameEvent::Passed => Some(phrase!("passes", you = you, name = name)),
        GameEvent::Resigned(seat) if match_view.is_under_way() && clocks.has_lost_on_time(*seat) => {
            Some(phrase!("has-lost-on-time", you = you, name = name))
        }
        GameEvent::Resigned(_) if match_view.is_under_way() => Some(phrase!("has-resigned", you = you, name = name)),
        GameEvent::Finished(_) if match_view.is_under_way() => Some(phrase!("is-home", you = you, name = name)),
        _ => None,
    }
}

pub fn wants_tips(match_view: &MatchView) -> bool {
    match_view.is_under_way()
        && match_view.move_options.is_some()
        && match_view.moves_by(match_view.view.to_move) < MOVES_WITH_TIPS
}

/// The text and colour of the message with the highest priority, if there is one.
fn current_message(
    match_view: &MatchView,
    move_draft: &MoveDraft,
    notice: &Notice,
    clocks: &Clocks,
    device: Device,
    has_no_guide: bool,
) -> Option<(String, Color32)> {
    let view = &match_view.view;
    let verb = wording::verb(device);
    let layout = match_view.geometry.layout;
    let inspected =
        piece_guide::inspected_kind(match_view, move_draft).filter(|_| has_no_guide && !match_view.is_tray());
    let warning = view.warning.filter(|_| match_view.is_under_way());
    let coaching = match_view.hints.coaching.as_ref().filter(|_| match_view.is_under_way());
    let legal_moves = || match_view.move_options.iter().flat_map(|move_options| &move_options.moves);
    let (text, colour) = match (&move_draft.typed, notice, &match_view.hints.hint) {
        (Some(typed), ..) if typed.is_empty() => match legal_moves().next() {
            Some(legal) => (phrase!("type-a-move-like", example = notation::write_move(layout, legal)), BRASS),
            None => (phrase!("type-a-move"), BRASS),
        },
        (Some(typed), ..) => (phrase!("typed-move", typed = typed), BRASS),
        (_, Notice::Error(text) | Notice::StorageError(text), _) => (text.clone(), EMBER),
        _ if let Some(status) = room_status::message(match_view, clocks) => status,
        (_, Notice::Success(text), _) => (text.clone(), JADE),
        _ if move_draft.is_unconfirmed && match_view.game.shows_threats() => (phrase!("tap-to-place"), BRASS),
        _ if move_draft.is_unconfirmed => (phrase!("tap-again"), BRASS),
        _ if !move_draft.onward.is_empty() && move_draft.carried_to.is_none() => {
            (phrase!("tip-hop-on", verb = verb), BRASS)
        }
        (.., Some((advice, false))) if advice.advised.ends().is_some() => {
            (phrase!("hint-piece", point = layout.name(*advice.advised.path().first()?)), PAPER)
        }
        (.., Some((advice, _))) => (advice.phrase(match_view.game, &moves::on_board(match_view)), PAPER),
        _ if !match_view.remarks.is_empty() && move_draft.held.is_none() => {
            return Some((
                wording::joined(match_view.remarks.iter().take(MAX_REMARKS).map(Localize::localized)),
                BRASS,
            ));
        }
        _ if legal_moves().any(|legal| matches!(legal, Move::Remove(_))) => (phrase!("tip-remove", verb = verb), BRASS),
        _ if let Some(warning) = warning => return Some((wording::warning(match_view, warning), EMBER)),
        _ if let Some(threat) = super::coach::threat_message(match_view) => threat,
        _ if let Some(coaching) = coaching => match coaching {
            Coaching { dead_end: Some(dead_end), .. } => {
                (phrase!("coach-lost-because", why = dead_end.phrase(layout)), EMBER)
            }
            Coaching { is_lost: true, .. } => (phrase!("coach-lost"), EMBER),
            Coaching { safe, .. } if safe.is_empty() => (phrase!("coach-unsure"), PAPER),
            _ => (phrase!("coach-safe"), MUTED),
        },
        _ if let Some((kind, written)) = inspected => {
            (phrase!("kind-in-hand", name = kind.name(), written = written, how = kind.how()), PAPER)
        }
        _ if match_view.par == Some(Par::Unsolvable) && match_view.is_under_way() => {
            (phrase!("warning-unsolvable"), EMBER)
        }
        _ if move_draft.held.is_some() && view.heaps.is_some() && wants_tips(match_view) => {
            (phrase!("tip-sow-towards", verb = verb), MUTED)
        }
        _ if move_draft.held.is_some() && wants_tips(match_view) => (phrase!("tip-target", verb = verb), MUTED),
        _ if let Some((last, earlier)) =
            match_view.plies.split_last().filter(|_| match_view.link_status == Some(LinkStatus::Received)) =>
        {
            let [name, you] = [last.seat, view.to_move].map(|seat| match_view.seat_config(seat).display_name());
            let writer = moves::at_start(match_view).after(earlier.iter().map(|ply| &ply.played));
            (phrase!("post-received", name = name, move = moves::text(&writer, &last.played), you = you), PAPER)
        }
        (_, Notice::Info(text), _) => (text.clone(), PAPER),
        _ if !match_view.is_under_way() => return None,
        _ if match_view.room.as_ref().is_some_and(|room| room.info.you.is_none()) => {
            (phrase!("you-are-watching"), MUTED)
        }
        _ if match_view.link_status == Some(LinkStatus::Due) => {
            (phrase!("post-waiting", name = match_view.seat_config(view.to_move).display_name()), PAPER)
        }
        _ if match_view.move_options.is_some() && view.moves_for != view.to_move => {
            (phrase!("tip-partner", name = match_view.seat_config(view.moves_for).display_name()), PAPER)
        }
        _ if legal_moves().any(|legal| matches!(legal, Move::Place(_))) => (phrase!("tip-place", verb = verb), PAPER),
        // With no guide to pick from, a dialog asks for the guess.
        _ if match_view.guessing.is_some() && has_no_guide => return None,
        _ if match_view.guessing.is_some() => (phrase!("tip-pick-rank"), PAPER),
        _ if !wants_tips(match_view) => return None,
        _ if view.heaps.is_some() => (phrase!("tip-sow", verb = verb, aim = match_view.game.info().aim()), MUTED),
        _ if legal_moves().any(|legal| matches!(legal, Move::Turn(_))) => {
            if match_view.plies.is_empty() {
                (phrase!("tip-turn-first", verb = verb), MUTED)
            } else {
                (phrase!("tip-turn", verb = verb), MUTED)
            }
        }
        _ if match_view.moves_by(view.to_move) > 1 && view.pieces.iter().any(|piece| !piece.face.is_known()) => {
            (phrase!("tip-guess", verb = verb), MUTED)
        }
        _ if legal_moves().filter_map(Move::ends).any(|(from, _)| view.piece_at(from).is_none()) => {
            (phrase!("tip-pair", verb = verb), MUTED)
        }
        _ => (phrase!("tip-pick", verb = verb, drags = device.controller().is_none(), aim = match_view.aim()), MUTED),
    };
    Some((text.localized(), colour))
}

/// Tells a newcomer with a mouse or a finger that a sowing need not be watched to its end.
fn hurry_tip(match_view: &MatchView, animation: &AnimationStatus, device: Device) -> Option<(String, Color32)> {
    let is_sowing = animation.actor.is_some() && match_view.view.heaps.is_some();
    let is_early = match_view.purpose == SessionPurpose::Play && match_view.plies.len() <= 2 * MOVES_WITH_TIPS;
    let is_shown = is_sowing && is_early && device.controller().is_none();
    is_shown.then(|| (tr!("tip-hurry", verb = wording::verb(device)), MUTED))
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
    notice: Res<Notice>,
    clocks: Res<Clocks>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    (result, animation): (Res<ResultCard>, Res<AnimationStatus>),
) {
    let area = panels.screen();
    let is_portrait = panels.is_portrait();
    let needs_guide = is_portrait && !result.is_up || match_view.purpose.is_study();
    let Some((text, colour)) =
        current_message(&match_view, &move_draft, &notice, &clocks, panels.device(), needs_guide)
            .or_else(|| hurry_tip(&match_view, &animation, panels.device()))
    else {
        return;
    };
    // A tip is about the board, and a menu would cover half of it.
    if colour == MUTED && **menu != Menu::None {
        return;
    }
    screen_reader::say(&panels.context(), Topic::Notice, &text);
    let painter = panels.context().layer_painter(layer());
    let is_in_column = panels.is_short() && **screen == Screen::Board && !result.is_up;
    let (size, padding) = if is_portrait || is_in_column { (16.0, vec2(12.0, 6.0)) } else { (17.0, vec2(16.0, 7.0)) };
    // Most screens have a card or a menu at the left, from top to bottom.
    let left_inset = match panels.capture().free {
        Some(free) if !is_portrait && !matches!(**screen, Screen::Board | Screen::Games) => {
            (panels.ui_position(free.min).x - MARGIN).min(area.width() - MIN_WIDTH)
        }
        _ => 0.0,
    };
    let width = if is_in_column { short::COLUMN_WIDTH } else { area.width() - left_inset - MARGIN };
    let galley = paragraph::wrap(&painter, &text, theme::text(size), colour, width - 2.0 * padding.x);
    let (pivot, at) = match **screen {
        _ if is_in_column => {
            let prompts_height =
                if panels.device().controller().is_some() { theme::PROMPT_COLUMN_HEIGHT + 4.0 } else { 0.0 };
            let corner = area.right_bottom() - vec2(0.0, prompts_height);
            (Align2::RIGHT_BOTTOM, corner - padding - egui::Vec2::splat(theme::NARROW_MARGIN))
        }
        _ if !is_portrait => {
            (Align2::CENTER_BOTTOM, area.center_bottom() + vec2(left_inset / 2.0, (20.0 - NOTICE_HEIGHT) / 2.0))
        }
        Screen::Board
            if result.is_up
                && let Some(free) = panels.capture().free =>
        {
            (Align2::CENTER_BOTTOM, egui::pos2(area.center().x, panels.ui_position(free.max).y - padding.y))
        }
        Screen::Board => (Align2::CENTER_BOTTOM, area.center_bottom() - vec2(0.0, theme::BUTTONS_HEIGHT + 12.0)),
        // The line covers the card's title, since all of the board must stay visible.
        Screen::Study if let Some(free) = panels.capture().free => {
            (Align2::CENTER_TOP, egui::pos2(area.center().x, panels.ui_position(free.max).y + 18.0))
        }
        // The other screens have their buttons at the bottom.
        _ => (Align2::CENTER_TOP, area.center_top() + vec2(0.0, 12.0)),
    };
    let rect = pivot.anchor_size(at, galley.size());
    let border = if [EMBER, BRASS, JADE].contains(&colour) { colour } else { theme::EDGE };
    painter.rect(rect.expand2(padding), 15.0, theme::INK, (1.0, border), egui::StrokeKind::Inside);
    painter.galley(rect.min, galley, colour);
}
