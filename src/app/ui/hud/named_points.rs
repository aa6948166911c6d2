//! Ties text to the board: coordinates appear whenever text names a point, and pointing at a move draws it.
//!
//! It reads the text that the panels have painted in this pass, so no panel has to take part.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Pos2, Shape, epaint::TextShape, text::CCursor, vec2},
};

use super::{board_arrows, labels::paint_label};
use crate::{
    app::{
        learn::{Study, annotations::Annotations},
        look::{geometry::above, styles::BoardStyle},
        model::{camera_view::CameraView, input::MoveDraft, match_view::MatchView},
        settings::Settings,
        ui::{
            focus,
            nav::states::{Menu, Screen},
            schedule::UiSystems,
            theme::{self, BRASS, INK, PAPER},
            widgets::panels::Panels,
        },
    },
    look::coordinates,
    rules::{GameEvent, Layout, Move, Point, notation},
};

/// The most points that are tagged with their names. More would hide the board.
const MAX_TAGS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let is_at_board = in_state(Screen::Board).or_else(in_state(Screen::Study));
    let has_board = |camera_view: Res<CameraView>| camera_view.is_ready();
    let is_in_sight = in_state(Menu::None).or_else(in_state(Menu::Settings));
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiSystems::Typing).run_if(is_at_board.and_then(is_in_sight).and_then(has_board)),
    );
}

/// A point or a move in a text, with the range of its characters.
#[derive(Debug, PartialEq)]
struct Mention {
    characters: Range<usize>,
    /// One point, or a move's path.
    points: Vec<Point>,
}

/// The points and moves that `text` names. A bare number is not taken for a point, though some boards number theirs.
fn mentions(text: &str, layout: &Layout) -> Vec<Mention> {
    let is_in_word = |character: char| character.is_ascii_alphanumeric() || "-@^".contains(character);
    let mut found = Vec::new();
    let mut start = 0;
    for word in text.split(|character| !is_in_word(character)) {
        let has_digit = word.contains(|character: char| character.is_ascii_digit());
        let points = if !has_digit {
            Vec::new()
        } else if let Some(point) = layout.find(word).filter(|_| word.starts_with(char::is_lowercase)) {
            vec![point]
        } else {
            notation::read_move(layout, word).map(|named| named.path()).unwrap_or_default()
        };
        if !points.is_empty() {
            found.push(Mention { characters: start..start + word.len(), points });
        }
        start += word.len() + 1;
    }
    found
}

/// The visible text of the panels, each piece with its clip rectangle.
fn painted_text(context: &egui::Context) -> Vec<(TextShape, egui::Rect)> {
    let mut layers: Vec<egui::LayerId> = context.memory(|memory| memory.layer_ids().collect());
    layers.push(super::notice_line::layer());
    layers.retain(|&layer| layer != egui::LayerId::background());
    context.graphics(|graphics| {
        let shapes = layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        let visible = shapes.filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.visual_bounding_rect().intersects(clipped.clip_rect) => {
                Some((text.clone(), clipped.clip_rect))
            }
            _ => None,
        });
        visible.collect()
    })
}

fn is_under(pointer: Pos2, text: &TextShape, characters: &Range<usize>) -> bool {
    let edge = |index: usize| text.galley.pos_from_cursor(CCursor::new(index)).translate(text.pos.to_vec2());
    characters.clone().map(edge).any(|edge| edge.expand2(vec2(8.0, 2.0)).contains(pointer))
}

#[derive(SystemParam)]
struct BoardSources<'w> {
    match_view: Res<'w, MatchView>,
    camera_view: Res<'w, CameraView>,
    move_draft: Res<'w, MoveDraft>,
    settings: Res<'w, Settings>,
}

fn show(mut panels: Panels, sources: BoardSources, mut study: ResMut<Study>) {
    let BoardSources { match_view, camera_view, move_draft, settings } = sources;
    // Every point has its name on it while a move is typed.
    if move_draft.typed.is_some() {
        return;
    }
    let (context, layout) = (panels.context(), match_view.geometry.layout);
    let pointer = context.input(|input| input.pointer.hover_pos().or(input.pointer.interact_pos()));
    let focused = focus::with(&context, |focus| focus.current().filter(|_| focus.is_shown).map(|stop| stop.rect));
    let mut names_a_point = false;
    let mut tagged: Vec<Point> = match_view.hints.hinted_path().into_iter().take(1).collect();
    let mut pointed_at: Option<Vec<Point>> = None;
    for (text, clip) in painted_text(&context) {
        let found = mentions(text.galley.text(), layout);
        names_a_point |= !found.is_empty();
        // Sentences have their points tagged. Lists of moves would name too many.
        if text.galley.text().trim_end().ends_with(['.', '。']) {
            tagged.extend(found.iter().flat_map(|mention| &mention.points));
        }
        let is_pointed_at = |mention: &Mention| match (focused, pointer) {
            (Some(stop), _) => stop.height() < 60.0 && stop.contains(text.visual_bounding_rect().center()),
            (None, Some(pointer)) => clip.contains(pointer) && is_under(pointer, &text, &mention.characters),
            (None, None) => false,
        };
        pointed_at = found.into_iter().find(is_pointed_at).map(|mention| mention.points).or(pointed_at);
    }
    if let Some(points) = &pointed_at {
        let annotations = Annotations { arrows: vec![route(points, &match_view, &mut study)], ..default() };
        board_arrows::paint_annotations(&mut panels, &annotations, &match_view, &camera_view, &settings);
        tagged.clone_from(points);
    }
    let (painter, screen) = (panels.backdrop(), context.content_rect().shrink(1.0));
    let mut to_screen = |spot: Vec2| panels.ui_position(camera_view.pixel_of(above(spot, 0.0)));
    let unit = to_screen(Vec2::ZERO).distance(to_screen((camera_view.rotation * Vec3::X).xz()));
    let size = (0.4 * unit).clamp(10.0, 15.0).round();
    let radius = settings.of(match_view.game).pieces.properties().radius;
    if names_a_point || settings.coordinates || !tagged.is_empty() {
        // The xiangqi board has its own file numbers printed where the letters would go.
        let printed = if match_view.geometry.style == BoardStyle::River { 0.38 } else { 0.0 };
        let reach = Vec2::new(match_view.geometry.elongation(), printed) + radius + 1.1 * size / unit;
        for label in coordinates::of(layout) {
            let spot = Vec2::from(label.place) + Vec2::from(label.outward) * reach;
            let galley = painter.layout_no_wrap(label.text.to_owned(), theme::strong(size), PAPER);
            let mut rect = Align2::CENTER_CENTER.anchor_size(to_screen(spot), galley.size());
            // A board that fills a phone's width leaves no room beside it, so the label moves onto its edge.
            if screen.contains(to_screen(Vec2::from(label.place))) {
                let overhang = (screen.left() - rect.left()).max(0.0) - (rect.right() - screen.right()).max(0.0);
                rect = rect.translate(vec2(overhang, 0.0));
            }
            painter.rect_filled(rect.expand2(vec2(3.0, 0.0)), 0.6 * size, INK.gamma_multiply(0.66));
            painter.galley(rect.min, galley, PAPER);
        }
    }
    tagged.retain(|&point| layout.contains(point));
    tagged.sort_unstable();
    tagged.dedup();
    for &point in tagged.iter().filter(|_| tagged.len() <= MAX_TAGS) {
        let centre = to_screen(match_view.geometry.spot(point));
        let below = centre + vec2(0.0, 0.8 * radius * unit + 0.6 * size);
        // The pin tells which of the points round it the tag belongs to.
        painter.line_segment([below, below.lerp(centre, 0.75)], (3.0, INK));
        paint_label(&painter, below, layout.name(point), size + 1.0, BRASS, vec2(3.0, 0.0));
    }
}

/// The whole path of a move that is named by its ends: as it could be played now, or else as it was last played.
fn route(points: &[Point], match_view: &MatchView, study: &mut Study) -> Vec<Point> {
    let Some(named) = Move::along(points).filter(|_| points.len() == 2) else { return points.to_vec() };
    let position = study.activities.last_mut().and_then(|activity| activity.position());
    let in_study = position.filter(|it| std::ptr::eq(it.layout(), match_view.geometry.layout));
    let legal =
        match_view.move_options.iter().flat_map(|options| &options.moves).find(|&legal| *legal == named).cloned();
    let as_played = || {
        let ply = match_view.plies.iter().rfind(|ply| ply.played == named)?;
        ply.events
            .iter()
            .find_map(|event| if let GameEvent::Moved { path, .. } = event { Some(path.clone()) } else { None })
    };
    let playable = legal.or_else(|| in_study?.state().check(&named).ok());
    playable.map(|playable| playable.path()).or_else(as_played).unwrap_or_else(|| points.to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::game;

    #[test]
    fn moves_and_points_are_found_in_either_language_and_bare_numbers_are_not() {
        let found = |id: &str, text: &str| {
            let layout = game(id, "", None).layout();
            let word =
                |mention: Mention| text.chars().take(mention.characters.end).skip(mention.characters.start).collect();
            mentions(text, layout).into_iter().map(word).collect::<Vec<String>>()
        };
        assert_eq!(found("chinese-checkers", "12. l1-k2?? leaves q1, z9 and a one-way pass."), ["l1-k2", "q1"]);
        assert_eq!(found("chinese-checkers", "更好的是 n1-m6：e5的棋子。"), ["n1-m6", "e5"]);
        assert_eq!(found("peg-solitaire", "At move 44, 44-42 lost it, 1-0."), ["44-42"]);
    }
}
