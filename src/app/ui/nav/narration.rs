//! Describes the board and its moves for screen readers.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        model::{input::MoveDraft, match_view::MatchView, session::SessionPurpose, updates::MatchUpdate},
        settings::seat_config,
        ui::{
            focus::screen_reader::{self, Topic, say},
            schedule::UiSystems,
            text::wording,
        },
    },
    rules::{Face, GameEvent, Heaps, Piece, Point, Seat, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, narrate.in_set(UiSystems::Announce).before(screen_reader::announce));
}

fn piece_name(match_view: &MatchView, piece: &Piece) -> String {
    if piece.face.letter == Face::COMMON.letter && match_view.view.has_common_pieces() {
        return tr!("heard-common").to_owned();
    }
    let Some(owner) = piece.face.owner.and_then(|owner| match_view.seats.get(owner.index())) else {
        return tr!("heard-face-down").to_owned();
    };
    let kind = match match_view.game.info().kind(piece.face.letter) {
        Some(kind) => kind.name(),
        None if piece.face.is_known() => phrase!("heard-plain"),
        None => phrase!("heard-unknown"),
    };
    let name = tr!("heard-piece", owner = owner.display_name(), kind = kind);
    let name = match match_view.piece_colour(piece.face).filter(|_| match_view.has_several_sets()) {
        Some(colour) => tr!("heard-in-set", piece = name, colour = seat_config::translated(colour.name())),
        None => name,
    };
    let name = if piece.face.mark == Some(Face::PINNED) { tr!("heard-dead", piece = name) } else { name };
    if piece.layer > 0 { tr!("heard-stack", piece = name, count = piece.layer + 1) } else { name }
}

fn heap_name(match_view: &MatchView, heaps: &Heaps, hole: Point) -> String {
    match heaps.claimant(hole) {
        Some(seat) => tr!("heard-claimed-hole", name = match_view.seat_config(seat).display_name()),
        None => tr!("meter-seeds", count = heaps.seeds_in(hole)),
    }
}

fn point_names(match_view: &MatchView, points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| match_view.geometry.layout.name(point)).collect::<Vec<_>>().join(", ")
}

/// Announces every piece that the viewer can see, grouped by kind.
pub fn describe_board(context: &egui::Context, match_view: &MatchView) {
    if let Some(heaps) = &match_view.view.heaps {
        for hole in match_view.geometry.layout.points() {
            let (name, content) = (match_view.geometry.layout.name(hole), heap_name(match_view, heaps, hole));
            say(context, Topic::News, &tr!("heard-group", piece = name, points = content));
        }
        for (seat, seeds) in match_view.seats.iter().zip(heaps.stores) {
            let seeds = phrase!("meter-seeds", count = seeds);
            say(context, Topic::News, &tr!("heard-store", name = seat.display_name(), seeds = seeds));
        }
    }
    let mut groups: BTreeMap<String, Vec<Point>> = BTreeMap::new();
    for point in match_view.geometry.layout.points() {
        if let Some(piece) = match_view.view.piece_over(match_view.geometry.layout, point) {
            groups.entry(piece_name(match_view, piece)).or_default().push(point);
        }
    }
    for (piece, points) in groups {
        say(context, Topic::News, &tr!("heard-group", piece = piece, points = point_names(match_view, points)));
    }
}

fn describe_move(match_view: &MatchView, seat: Seat, events: &[GameEvent], view: &View) -> Option<String> {
    let layout = match_view.geometry.layout;
    let mover = match_view.seats.get(seat.index())?.display_name();
    let sentence = |event: &GameEvent| match event {
        GameEvent::Moved { path, .. } => {
            let written = format!("{}-{}", layout.name(*path.first()?), layout.name(*path.last()?));
            Some(tr!("heard-move", name = &mover, move = written))
        }
        GameEvent::Placed { on, .. } => Some(tr!("heard-move", name = &mover, move = format!("@{}", layout.name(*on)))),
        GameEvent::Turned { piece } => {
            let turned = view.pieces.iter().find(|other| other.id == *piece)?;
            let played = tr!("heard-move", name = &mover, move = format!("^{}", layout.name(turned.point()?)));
            Some(wording::joined([played, tr!("heard-turned", piece = piece_name(match_view, turned))]))
        }
        GameEvent::Taken { piece, from, .. } => {
            let taken = view.pieces.iter().find(|other| other.id == *piece)?;
            Some(tr!(
                "heard-taken",
                piece = piece_name(match_view, &Piece { layer: 0, ..*taken }),
                point = layout.name(*from)
            ))
        }
        GameEvent::Completed(points) => Some(tr!("heard-shape", points = point_names(match_view, points.clone()))),
        GameEvent::Pinned { on, .. } => Some(tr!("heard-pinned", point = layout.name(*on))),
        GameEvent::Converted { on, .. } => Some(tr!("heard-converted", point = layout.name(*on))),
        GameEvent::Sown(sowing) => Some(
            tr!("heard-move", name = &mover, move = format!("{}-{}", layout.name(sowing.from), layout.name(sowing.towards))),
        ),
        GameEvent::Reaped { hole, seeds, .. } => {
            let seeds = phrase!("meter-seeds", count = seeds);
            Some(tr!("heard-reaped", name = &mover, seeds = seeds, point = layout.name(*hole)))
        }
        GameEvent::Checked => Some(tr!("heard-check").to_owned()),
        // The notice line under the board reports the other events.
        _ => None,
    };
    Some(wording::joined(events.iter().filter_map(sentence)))
}

fn describe(match_view: &MatchView, update: &MatchUpdate) -> Option<String> {
    match update {
        MatchUpdate::Played { seat, events, view, .. } => describe_move(match_view, *seat, events, view),
        MatchUpdate::TakenBack => Some(tr!("heard-taken-back", moves = match_view.plies.len())),
        MatchUpdate::Guessed(point, letter) => {
            let point = match_view.geometry.layout.name(*point);
            Some(match letter.and_then(|letter| match_view.game.info().kind(letter)) {
                Some(kind) => tr!("heard-guess", point = point, kind = kind.name()),
                None => tr!("heard-no-guess", point = point),
            })
        }
        _ => None,
    }
}

fn narrate(
    mut context: Single<&mut EguiContext>,
    mut updates: MessageReader<MatchUpdate>,
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
) {
    let context = context.get_mut();
    let mut news = Vec::new();
    let updates: Vec<&MatchUpdate> = updates.read().collect();
    // Skip the updates before the last reset, which may refer to a different board.
    for update in updates.rsplit(|update| matches!(update, MatchUpdate::BoardReset { .. })).next().into_iter().flatten()
    {
        if match_view.purpose.takes_moves() {
            news.extend(describe(&match_view, update));
        }
    }
    say(context, Topic::News, &wording::joined(news));
    match &match_view.view.outcome {
        _ if match_view.purpose != SessionPurpose::Play => {}
        Some(outcome) => say(
            context,
            Topic::Turn,
            &format!("{}\n{}", wording::headline(&match_view, outcome), wording::reason(&match_view, outcome)),
        ),
        None if match_view.move_options.is_some() || match_view.is_curtained => {
            say(context, Topic::Turn, &wording::turn(&match_view, match_view.view.to_move))
        }
        None => {}
    }
    if let Some((held, move_options)) = move_draft.held.zip(match_view.move_options.as_ref()) {
        let words = tr!(
            "heard-held",
            point = match_view.geometry.layout.name(held),
            targets = point_names(&match_view, move_options.targets(held))
        );
        say(context, Topic::Notice, &words);
    }
    if let Some(point) = move_draft.cursor {
        let content = match_view
            .view
            .piece_over(match_view.geometry.layout, point)
            .map_or(tr!("heard-empty").to_owned(), |piece| piece_name(&match_view, piece));
        let content = match_view.view.heaps.as_ref().map_or(content, |heaps| heap_name(&match_view, heaps, point));
        let guess = match_view.view.piece_at(point).filter(|piece| !piece.face.is_known());
        let guess = guess.and_then(|piece| match_view.game.info().kind(*match_view.guesses.get(&piece.id)?));
        let content = match guess {
            Some(kind) => tr!("heard-guessed-piece", piece = content, kind = kind.name()),
            None => content,
        };
        say(
            context,
            Topic::Focus,
            &tr!("heard-point", point = match_view.geometry.layout.name(point), content = content),
        );
    }
}
