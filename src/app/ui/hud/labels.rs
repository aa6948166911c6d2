//! Words on the board itself: the goal, stacks' heights, guesses, and the points' names.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Painter, Pos2, vec2},
};

use super::notice_line::wants_tips;
use crate::app::{
    look::geometry::{LAYER_HEIGHT, above},
    model::{
        animation::AnimationStatus, camera_view::CameraView, input::MoveDraft, match_view::MatchView,
        session::SessionPurpose,
    },
    ui::{
        schedule::UiSystems,
        text::language::Localize,
        theme::{self, INK, PAPER},
        widgets::panels::Panels,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiSystems::Screen).run_if(|camera_view: Res<CameraView>| camera_view.scale > 0.0),
    );
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
    animation: Res<AnimationStatus>,
    camera_view: Res<CameraView>,
) {
    let painter = panels.backdrop();
    for point in match_view.geometry.layout.points().filter(|_| match_view.purpose != SessionPurpose::Demo) {
        let Some(top) = match_view.view.piece_at(point) else { continue };
        let guess = match_view
            .guesses
            .get(&top.id)
            .filter(|_| !top.face.is_known())
            .and_then(|&letter| match_view.game.info().kind(letter));
        let head = above(match_view.geometry.spot(point), 0.25 + f32::from(top.layer) * LAYER_HEIGHT);
        if let Some(kind) = guess.filter(|_| animation.actor.is_none()) {
            let words = kind.rank.map_or(format!("{}?", kind.name().localized()), |rank| format!("{rank}?"));
            tag(&painter, panels.place_of(camera_view.pixel_of(head)), &words, 16.0, theme::BRASS, vec2(6.0, 1.0));
        } else if top.layer > 0 {
            let beside =
                above(match_view.geometry.spot(point), 0.0) + camera_view.rotation * Vec3::new(0.36, -0.3, 0.0);
            tag(
                &painter,
                panels.place_of(camera_view.pixel_of(beside)),
                &(top.layer + 1).to_string(),
                17.0,
                PAPER,
                vec2(7.0, 1.5),
            );
        }
    }
    let mut place = |spot: Vec2| panels.place_of(camera_view.pixel_of(above(spot, 0.1)));
    if move_draft.typed.is_some() {
        let size = (place(Vec2::ZERO).distance(place((camera_view.rotation * Vec3::X).xz())) * 0.34).min(16.0);
        for point in match_view.geometry.layout.points() {
            tag(
                &painter,
                place(match_view.geometry.spot(point)),
                match_view.geometry.layout.name(point),
                size,
                PAPER,
                vec2(3.0, 0.0),
            );
        }
    } else if wants_tips(&match_view)
        && let Some(zone) = match_view.view.zones.iter().find(|zone| zone.seat == match_view.view.moves_for)
    {
        let middle =
            zone.goal.iter().map(|&point| match_view.geometry.spot(point)).sum::<Vec2>() / zone.goal.len() as f32;
        // Between this corner and the next, where the wood is bare.
        let beside = Vec2::from_angle(0.5).rotate(middle.normalize_or_zero()) * 6.3;
        let (label, colour) = (place(beside), theme::legible(match_view.seat_config(zone.seat).colour));
        let corner = place(Vec2::from_angle(0.2).rotate(middle.normalize_or_zero()) * 6.1);
        // On a small board the label would cover what it points at.
        let label = corner + (label - corner).normalized() * label.distance(corner).max(56.0);
        painter.line_segment([label, corner], (1.5, colour));
        painter.circle_filled(corner, 3.0, colour);
        tag(&painter, label, tr!("your-goal"), 16.0, colour, vec2(10.0, 4.0));
    }
}

fn tag(painter: &Painter, centre: Pos2, words: &str, size: f32, colour: Color32, padding: egui::Vec2) {
    let galley = painter.layout_no_wrap(words.to_owned(), theme::strong(size), colour);
    let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
    painter.rect_filled(rect.expand2(padding), size * 0.6, INK);
    painter.galley(rect.min, galley, colour);
}
