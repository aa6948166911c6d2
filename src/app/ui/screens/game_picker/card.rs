//! A game's card, in three sizes.

use bevy_egui::egui::{
    self, Align2, Color32, CornerRadius, CursorIcon, Id, Painter, Pos2, Rect, Sense, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::{filter::Entry, pictures::Pictures};
use crate::{
    app::{
        learn::course,
        profiles::Profile,
        settings::bindings::InputAction,
        ui::{
            focus::{self, FocusRole},
            text::language::{self, Localize},
            theme::{self, BRASS, CONTROL_HEIGHT, EDGE, INK, JADE, MUTED, PAPER, VEIL},
            widgets::{
                self, ControlResponse,
                card::sheen,
                icons::{self, Icon},
                paragraph,
            },
        },
    },
    i18n::Language,
};

const ROUNDING: u8 = 12;
const AIM_ROWS: usize = 3;
const FADE_SECONDS: f32 = 0.15;

#[derive(Clone, Copy, PartialEq)]
pub enum CardSize {
    /// The picture is above the words.
    Large,
    /// The picture is beside the words, for a small screen.
    Row,
    /// Only a thumbnail and the name.
    Chip,
}

impl CardSize {
    pub fn min_width(self) -> f32 {
        match self {
            Self::Large => 290.0,
            Self::Row => 330.0,
            Self::Chip => 160.0,
        }
    }

    pub fn height(self) -> f32 {
        match self {
            Self::Large => 300.0,
            Self::Row => 128.0,
            Self::Chip => 52.0,
        }
    }

    pub fn spacing(self) -> f32 {
        if self == Self::Large { 16.0 } else { 8.0 }
    }

    /// The picture's part of a card, and the words' part.
    fn split(self, card: Rect) -> (Rect, Rect) {
        match self {
            Self::Large => card.split_top_bottom_at_y(card.top() + 162.0),
            Self::Row => card.split_left_right_at_x(card.left() + (card.width() - 236.0).clamp(64.0, 200.0)),
            Self::Chip => card.split_left_right_at_x(card.left() + card.height()),
        }
    }
}

pub enum CardAction {
    Open,
    ToggleFavourite,
}

pub struct Card<'a> {
    pub entry: &'a Entry,
    pub size: CardSize,
    pub role: FocusRole,
    pub is_favourite: bool,
    pub profile: &'a Profile,
}

impl Card<'_> {
    /// `pressed` is the action of this pass's key or button, if any.
    pub fn show(
        &self,
        ui: &mut Ui,
        (id, rect): (Id, Rect),
        pressed: Option<InputAction>,
        pictures: &mut Pictures,
    ) -> Option<CardAction> {
        let info = WidgetInfo::labeled(WidgetType::Button, true, self.name());
        let ControlResponse { is_clicked, highlight, .. } = widgets::control(ui, rect, id, self.role, info);
        let has_focus = |focus: &mut focus::Focus| focus.is_shown && focus.current().is_some_and(|stop| stop.id == id);
        let mut is_starred =
            pressed == Some(InputAction::Hint) && self.size != CardSize::Chip && focus::with(ui.ctx(), has_focus);
        // A card that is out of view is only a tab stop.
        if ui.is_rect_visible(rect) {
            self.paint(ui.painter(), rect, highlight, pictures);
            is_starred |= self.size != CardSize::Chip && self.star(ui, id.with("star"), rect.left_top());
        }
        if is_starred { Some(CardAction::ToggleFavourite) } else { is_clicked.then_some(CardAction::Open) }
    }

    fn name(&self) -> &str {
        &self.entry.names[language::current() as usize]
    }

    /// The button that makes a favourite. Keys and pads have a shortcut, as a second tab stop would double their way.
    fn star(&self, ui: &Ui, id: Id, corner: Pos2) -> bool {
        let rect = Rect::from_min_size(corner, egui::Vec2::splat(CONTROL_HEIGHT));
        let response = ui.interact(rect, id, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
        let label = || tr!("favourite-game", game = self.name());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, self.is_favourite, label()));
        let icon = if self.is_favourite { Icon::STAR } else { Icon::HOLLOW_STAR };
        let colour = if self.is_favourite || response.hovered() { BRASS } else { MUTED };
        ui.painter().circle(rect.center(), 15.0, INK, (1.0, EDGE));
        icon.paint(ui.painter(), rect.center() - vec2(0.0, 0.5), 19.0, colour);
        response.clicked() && focus::guard::accepts_press(ui, id)
    }

    fn paint(&self, painter: &Painter, rect: Rect, highlight: f32, pictures: &mut Pictures) {
        let (frame, words) = self.size.split(rect);
        let round = CornerRadius::same(ROUNDING);
        let (frame_corners, words_corners) = match self.size {
            CardSize::Large => (CornerRadius { sw: 0, se: 0, ..round }, CornerRadius { nw: 0, ne: 0, ..round }),
            _ => (CornerRadius { ne: 0, se: 0, ..round }, CornerRadius { nw: 0, sw: 0, ..round }),
        };
        painter.rect_filled(rect, round, INK);
        painter.rect_filled(frame, frame_corners, VEIL);
        // This shows until the picture covers it, which on the web takes a download.
        Icon::GRID.paint(painter, frame.center(), 0.4 * frame.size().min_elem(), VEIL);
        let picture = pictures.get(painter.ctx(), self.entry.game);
        let fade = Id::new(("card picture", self.entry.label.id));
        let opacity = painter.ctx().animate_bool_with_time(fade, picture.is_some(), FADE_SECONDS);
        if let Some(picture) = picture {
            // The picture is cropped to fill its frame, and zooms in a little on hover.
            let scale = frame.size() / picture.size_vec2();
            let uv = Rect::from_center_size(egui::pos2(0.5, 0.5), scale / scale.max_elem() * (1.0 - 0.05 * highlight));
            let tint = Color32::WHITE.gamma_multiply(opacity);
            painter.add(egui::epaint::RectShape::filled(frame, frame_corners, tint).with_texture(picture.id(), uv));
        }
        painter.add(sheen(painter.ctx(), words, words_corners));
        match self.size {
            CardSize::Large => {
                self.paint_progress(painter, Align2::RIGHT_TOP, frame.right_top() + vec2(-8.0, 7.0));
                self.paint_words(painter, words.shrink2(vec2(14.0, 10.0)), 23.0);
            }
            CardSize::Row => {
                self.paint_progress(painter, Align2::LEFT_BOTTOM, frame.left_bottom() + vec2(6.0, -6.0));
                self.paint_words(painter, words.shrink2(vec2(10.0, 7.0)), 20.0);
            }
            CardSize::Chip => {
                let name =
                    paragraph::truncated(painter, self.name(), theme::text(16.0), PAPER, words.width() - 14.0, 2);
                painter.galley(words.left_center() + vec2(9.0, -name.size().y / 2.0), name, PAPER);
            }
        }
        painter.rect_stroke(rect, round, (1.0 + highlight, EDGE.lerp_to_gamma(BRASS, highlight)), StrokeKind::Inside);
    }

    /// Paints the name, the aim and the scope. The Chinese name joins the English one where there is room.
    fn paint_words(&self, painter: &Painter, rect: Rect, name_size: f32) {
        let info = self.entry.game.info();
        let natural = painter.layout_no_wrap(self.name().to_owned(), theme::display(name_size), PAPER).size().x;
        let font = theme::display((name_size * (rect.width() - 2.0) / natural).floor().clamp(16.0, name_size));
        let name = paragraph::truncated(painter, self.name(), font, PAPER, rect.width(), 1);
        let chinese = language::chinese_subtitle(&self.entry.names[Language::Chinese as usize]);
        let chinese = painter.layout_no_wrap(chinese.to_owned(), theme::text(name_size - 3.0), BRASS);
        if name.size().x + 8.0 + chinese.size().x <= rect.width() {
            painter.galley(rect.right_top() + vec2(-chinese.size().x, 4.0), chinese, BRASS);
        }
        painter.galley(rect.left_top(), name, PAPER);
        let aim = info.aim().localized();
        let aim = paragraph::truncated(painter, &aim, theme::text(16.0), PAPER, rect.width(), AIM_ROWS);
        let scope = paragraph::truncated(painter, &info.scope().localized(), theme::text(16.0), MUTED, rect.width(), 1);
        let scope_top = rect.bottom() - scope.size().y;
        let middle = (rect.top() + 1.35 * name_size).midpoint(scope_top);
        painter.galley(egui::pos2(rect.left(), middle - aim.size().y / 2.0), aim, PAPER);
        painter.galley(egui::pos2(rect.left(), scope_top), scope, MUTED);
    }

    /// Paints a plate with the lessons done and the medals won. A row has room only for the best medal.
    fn paint_progress(&self, painter: &Painter, anchor: Align2, at: Pos2) {
        let (done, total) = (course::done(self.entry.game, &self.profile.progress), self.entry.label.lessons.len());
        let medal = self.profile.stats(self.entry.game).medal;
        let is_large = self.size == CardSize::Large;
        if !is_large && done == 0 && medal.is_none() {
            return;
        }
        let colour = if done == total { JADE } else { PAPER };
        let lessons = painter.layout_no_wrap(format!("{done}/{total}"), theme::strong(16.0), colour);
        let medals_width = if is_large { 62.0 } else { medal.map_or(0.0, |_| 18.0) };
        let plate = anchor.anchor_size(at, vec2(lessons.size().x + 42.0 + medals_width, 30.0));
        painter.rect(plate, 15.0, INK, (1.0, EDGE), StrokeKind::Inside);
        Icon::BOOK.paint(painter, plate.left_center() + vec2(19.0, 0.0), 18.0, colour);
        painter.galley(plate.left_center() + vec2(32.0, -lessons.size().y / 2.0), lessons, colour);
        if is_large {
            icons::paint_medals(painter, plate.right_center() - vec2(10.0, 0.0), 22.0, medal);
        } else if let Some(medal) = medal {
            Icon::MEDAL.paint(painter, plate.right_center() - vec2(16.0, 0.0), 20.0, icons::medal_colour(medal));
        }
    }
}
