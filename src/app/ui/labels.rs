//! Words on the board itself: the goal, stacks' heights, guesses, and the points' names.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Painter, Pos2, vec2},
};

use super::{
    Pass,
    canvas::Canvas,
    language::Say,
    notice::wants_tips,
    theme::{self, INK, PAPER},
};
use crate::app::{
    camera::Lens,
    floor::{LAYER_HEIGHT, above},
    flow::{Hand, Stage},
    seating::Purpose,
    table::Table,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Screen).run_if(|lens: Res<Lens>| lens.scale > 0.0));
}

fn show(mut canvas: Canvas, table: Res<Table>, hand: Res<Hand>, stage: Res<Stage>, lens: Res<Lens>) {
    let painter = canvas.backdrop();
    for point in table.floor.layout.points().filter(|_| table.purpose != Purpose::Demo) {
        let Some(top) = table.view.piece_at(point) else { continue };
        let guess = table
            .guesses
            .get(&top.id)
            .filter(|_| !top.face.is_known())
            .and_then(|&letter| table.game.about().kind(letter));
        let head = above(table.floor.spot(point), 0.25 + f32::from(top.layer) * LAYER_HEIGHT);
        if let Some(kind) = guess.filter(|_| stage.actor.is_none()) {
            let words = kind.rank.map_or(format!("{}?", kind.name().said()), |rank| format!("{rank}?"));
            tag(&painter, canvas.place_of(lens.pixel_of(head)), &words, 16.0, theme::BRASS, vec2(6.0, 1.0));
        } else if top.layer > 0 {
            let beside = above(table.floor.spot(point), 0.0) + lens.rotation * Vec3::new(0.36, -0.3, 0.0);
            tag(
                &painter,
                canvas.place_of(lens.pixel_of(beside)),
                &(top.layer + 1).to_string(),
                17.0,
                PAPER,
                vec2(7.0, 1.5),
            );
        }
    }
    let mut place = |spot: Vec2| canvas.place_of(lens.pixel_of(above(spot, 0.1)));
    if hand.typed.is_some() {
        let size = (place(Vec2::ZERO).distance(place((lens.rotation * Vec3::X).xz())) * 0.34).min(16.0);
        for point in table.floor.layout.points() {
            tag(&painter, place(table.floor.spot(point)), table.floor.layout.name(point), size, PAPER, vec2(3.0, 0.0));
        }
    } else if wants_tips(&table)
        && let Some(zone) = table.view.zones.iter().find(|zone| zone.seat == table.view.moves_for)
    {
        let middle = zone.goal.iter().map(|&point| table.floor.spot(point)).sum::<Vec2>() / zone.goal.len() as f32;
        // Between this corner and the next, where the wood is bare.
        let beside = Vec2::from_angle(0.5).rotate(middle.normalize_or_zero()) * 6.3;
        let (label, colour) = (place(beside), theme::legible(table.occupant(zone.seat).colour));
        let corner = place(Vec2::from_angle(0.2).rotate(middle.normalize_or_zero()) * 6.1);
        // On a small board the label would cover what it points at.
        let label = corner + (label - corner).normalized() * label.distance(corner).max(56.0);
        painter.line_segment([label, corner], (1.5, colour));
        painter.circle_filled(corner, 3.0, colour);
        tag(&painter, label, say!("your-goal"), 16.0, colour, vec2(10.0, 4.0));
    }
}

fn tag(painter: &Painter, centre: Pos2, words: &str, size: f32, colour: Color32, padding: egui::Vec2) {
    let galley = painter.layout_no_wrap(words.to_owned(), theme::strong(size), colour);
    let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
    painter.rect_filled(rect.expand2(padding), size * 0.6, INK);
    painter.galley(rect.min, galley, colour);
}
