//! The lacquered card that every panel is made of.

use bevy_egui::egui::{
    self, Color32, ColorImage, CornerRadius, Frame, Id, InnerResponse, Margin, Pos2, Rect, Shadow, Shape, Stroke,
    TextureHandle, TextureId, TextureOptions, Ui, epaint::RectShape, pos2,
};

use crate::app::ui::theme::{EDGE, INK};

const GRAIN_SIZE: [usize; 2] = [48, 192];
/// The height in points that the whole grain covers. A shorter card shows its top.
const GRAIN_HEIGHT: f32 = 420.0;

pub struct Card(Frame);

pub fn card(padding: i8) -> Card {
    let shadow = Shadow { offset: [0, 7], blur: 20, spread: 1, color: Color32::from_black_alpha(120) };
    Card(Frame::NONE.fill(INK).stroke((1.0, EDGE)).corner_radius(14).inner_margin(padding).shadow(shadow))
}

impl Card {
    pub fn stroke(self, stroke: impl Into<Stroke>) -> Self {
        Self(self.0.stroke(stroke))
    }

    pub fn corner_radius(self, radius: u8) -> Self {
        Self(self.0.corner_radius(radius))
    }

    pub fn inner_margin(self, margin: impl Into<Margin>) -> Self {
        Self(self.0.inner_margin(margin))
    }

    /// For a card in a scrolling list, which would clip the shadow.
    pub fn without_shadow(self) -> Self {
        Self(self.0.shadow(Shadow::NONE))
    }

    pub fn show(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> Rect {
        let InnerResponse { inner: under_contents, response } = self.0.show(ui, |ui| {
            let placeholder = ui.painter().add(Shape::Noop);
            contents(ui);
            placeholder
        });
        ui.painter().set(under_contents, sheen(ui.ctx(), response.rect.shrink(1.0), self.0.corner_radius));
        response.rect
    }
}

/// Light from above and a faint grain, to lay over a card or a button.
pub fn sheen(context: &egui::Context, rect: Rect, rounding: impl Into<CornerRadius>) -> RectShape {
    let shown = Rect::from_min_max(Pos2::ZERO, pos2(1.0, (rect.height() / GRAIN_HEIGHT).clamp(0.45, 1.0)));
    RectShape::filled(rect, rounding, Color32::WHITE).with_texture(grain(context), shown)
}

fn grain(context: &egui::Context) -> TextureId {
    let key = Id::new("grain");
    if let Some(known) = context.data(|data| data.get_temp::<TextureHandle>(key)) {
        return known.id();
    }
    let [width, height] = GRAIN_SIZE;
    let pixel = |index: usize| {
        let (x, y) = ((index % width) as f32 / width as f32, (index / width) as f32 / height as f32);
        let drift = y + 0.012 * (5.0 * x + 9.0 * y).sin();
        let fibre = (310.0 * drift).sin() * (47.0 * drift + 2.0 * x).sin();
        let light = 0.15 * (-5.0 * y).exp() + 0.03 + 0.016 * fibre;
        Color32::from_rgb(214, 150, 100).gamma_multiply(light)
    };
    let image = ColorImage::new(GRAIN_SIZE, (0..width * height).map(pixel).collect());
    let texture = context.load_texture("grain", image, TextureOptions::LINEAR);
    let id = texture.id();
    context.data_mut(|data| data.insert_temp(key, texture));
    id
}
