//! The Games screen: a card for each game of the catalogue.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        self, Align2, Color32, CornerRadius, Painter, Pos2, StrokeKind, TextureHandle, Ui, WidgetInfo, WidgetType, vec2,
    },
};
use zune_jpeg::{JpegDecoder, zune_core::bytestream::ZCursor};

use crate::{
    ai::has_puzzles,
    app::{
        learn::course,
        look,
        profiles::{Profile, Profiles},
        ui::{
            focus::FocusRole,
            nav::{
                selection::{PickerMode, SelectedGame},
                states::Screen,
            },
            schedule::UiSystems,
            text::language::{self, Localize},
            theme::{self, BRASS, EDGE, INK, JADE, MARGIN, MUTED, PAPER},
            widgets::{
                self, ButtonStyle, ControlResponse,
                card::sheen,
                icons::{self, Icon},
                panels::{Panels, scrolling},
                paragraph,
            },
        },
    },
    i18n::Language,
    rules::{GameRules, catalogue::GAMES},
};

const MIN_CARD_WIDTH: f32 = 300.0;
const MAX_PAGE_WIDTH: f32 = 1400.0;
const PICTURE_HEIGHT: f32 = 172.0;
const CARD_HEIGHT: f32 = 298.0;
const SPACING: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PickerMode>()
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Games)));
}

fn show(
    mut panels: Panels,
    mut selected: ResMut<SelectedGame>,
    picker_mode: Res<PickerMode>,
    profiles: Res<Profiles>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut pictures: Local<Vec<Option<TextureHandle>>>,
) {
    let context = panels.context();
    let screen = panels.screen();
    if pictures.is_empty() {
        *pictures = GAMES.iter().map(|&game| picture(&context, game)).collect();
    }
    let (title, destination) = match *picker_mode {
        PickerMode::Play | PickerMode::Friends => (tr!("choose-to-play"), Screen::Setup),
        PickerMode::Learn => (tr!("choose-to-learn"), Screen::Lessons),
        PickerMode::Puzzles => (tr!("choose-for-puzzles"), Screen::Puzzles),
    };
    let width = (screen.width() - 2.0 * MARGIN).min(MAX_PAGE_WIDTH);
    panels.panel("games", Align2::CENTER_TOP, screen.center_top() + vec2(0.0, MARGIN), width, |ui| {
        ui.horizontal(|ui| {
            ui.allocate_ui(vec2(84.0, 44.0), |ui| {
                if widgets::button(ui, tr!("back"), ButtonStyle::Floating, true) {
                    next_screen.set(Screen::Games.parent(*picker_mode).unwrap_or(Screen::Title));
                }
            });
            ui.add_space(6.0);
            ui.label(egui::RichText::new(title).font(theme::display(if width < 400.0 { 28.0 } else { 32.0 })));
        });
        scrolling(ui, screen.height() - 2.0 * MARGIN - 54.0, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
            let is_listed = |(game, _): &(&&dyn GameRules, _)| destination != Screen::Puzzles || has_puzzles(**game);
            let cards: Vec<_> = GAMES.iter().zip(pictures.iter()).filter(is_listed).collect();
            // Use as few rows as possible, and fill them evenly.
            let per_row = cards.len().div_ceil(cards.len().div_ceil(((width / MIN_CARD_WIDTH) as usize).max(1)));
            for row in cards.chunks(per_row) {
                ui.columns(per_row, |columns| {
                    for (&(&game, picture), ui) in row.iter().zip(columns) {
                        let role =
                            if game.info().id == selected.0.info().id { FocusRole::First } else { FocusRole::Plain };
                        if card(ui, game, picture.as_ref(), profiles.active(), role) {
                            selected.0 = game;
                            next_screen.set(destination);
                        }
                    }
                });
            }
        });
    });
}

fn picture(context: &egui::Context, game: &dyn GameRules) -> Option<TextureHandle> {
    let mut decoder = JpegDecoder::new(ZCursor::new(look::games::card(game)));
    let rgb = decoder.decode().ok()?;
    let size = decoder.dimensions()?;
    let pixels = egui::ColorImage::from_rgb(size.into(), &rgb);
    Some(context.load_texture(game.info().id, pixels, egui::TextureOptions::LINEAR))
}

fn card(
    ui: &mut Ui,
    game: &dyn GameRules,
    picture: Option<&TextureHandle>,
    profile: &Profile,
    role: FocusRole,
) -> bool {
    let info = game.info();
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT));
    let ControlResponse { is_clicked, highlight, .. } =
        widgets::control(ui, rect, id, role, WidgetInfo::labeled(WidgetType::Button, true, info.name().localized()));
    let painter = ui.painter();
    let frame = rect.with_max_y(rect.top() + PICTURE_HEIGHT);
    painter.rect_filled(rect, 14.0, INK);
    if let Some(picture) = picture {
        // The picture is cropped to fill its frame, and zooms in a little on hover.
        let scale = frame.size() / picture.size_vec2();
        let uv =
            egui::Rect::from_center_size(egui::pos2(0.5, 0.5), scale / scale.max_elem() * (1.0 - 0.05 * highlight));
        let rounding = CornerRadius { nw: 14, ne: 14, sw: 0, se: 0 };
        painter.add(egui::epaint::RectShape::filled(frame, rounding, Color32::WHITE).with_texture(picture.id(), uv));
    }
    painter.add(sheen(painter.ctx(), rect.with_min_y(frame.bottom()), CornerRadius { nw: 0, ne: 0, sw: 14, se: 14 }));
    paint_progress(painter, frame.right_top() + vec2(-8.0, 8.0), game, profile);
    let text_rect = rect.with_min_y(frame.bottom()).shrink2(vec2(14.0, 11.0));
    painter.text(text_rect.left_top(), Align2::LEFT_TOP, info.name().localized(), theme::display(23.0), PAPER);
    painter.text(
        text_rect.right_top() + vec2(0.0, 4.0),
        Align2::RIGHT_TOP,
        language::chinese_subtitle(&info.name().text(Language::Chinese)),
        theme::text(21.0),
        BRASS,
    );
    painter.galley(
        text_rect.left_top() + vec2(0.0, 36.0),
        paragraph::wrap(painter, &info.aim().localized(), theme::text(16.0), PAPER, text_rect.width()),
        PAPER,
    );
    painter.text(text_rect.left_bottom(), Align2::LEFT_BOTTOM, info.scope().localized(), theme::text(16.0), MUTED);
    painter.rect_stroke(rect, 14.0, (1.0 + highlight, EDGE.lerp_to_gamma(BRASS, highlight)), StrokeKind::Inside);
    is_clicked
}

/// Paints the lessons done and the medals won, on a plate whose top right is at `corner`.
fn paint_progress(painter: &Painter, corner: Pos2, game: &dyn GameRules, profile: &Profile) {
    let (done, total) = (course::done(game, &profile.progress), course::of(game).len());
    let colour = if done == total { JADE } else { PAPER };
    let lessons = painter.layout_no_wrap(format!("{done}/{total}"), theme::strong(16.0), colour);
    let plate = Align2::RIGHT_TOP.anchor_size(corner, vec2(lessons.size().x + 104.0, 30.0));
    painter.rect(plate, 15.0, INK, (1.0, EDGE), StrokeKind::Inside);
    Icon::BOOK.paint(painter, plate.left_center() + vec2(19.0, 0.0), 18.0, colour);
    painter.galley(plate.left_center() + vec2(32.0, -lessons.size().y / 2.0), lessons, colour);
    icons::paint_medals(painter, plate.right_center() - vec2(10.0, 0.0), 22.0, profile.stats(game).medal);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_has_its_picture() {
        let context = egui::Context::default();
        assert!(GAMES.iter().all(|&game| picture(&context, game).is_some_and(|picture| picture.size()[0] == 720)));
    }
}
