//! The one look of all panels: ink-dark cards, paper-coloured text and a cinnabar accent.

use std::sync::Arc;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContext, EguiPreUpdateSet,
    egui::{self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2},
};

use crate::app::{camera, fonts, seating::Colour, settings::Settings};

pub const INK: Color32 = Color32::from_rgba_premultiplied(18, 15, 15, 228);
pub const SOLID_INK: Color32 = Color32::from_rgb(26, 21, 20);
pub const PAPER: Color32 = Color32::from_rgb(244, 234, 214);
pub const MUTED: Color32 = Color32::from_rgb(182, 168, 146);
pub const CINNABAR: Color32 = Color32::from_rgb(196, 62, 40);
pub const EMBER: Color32 = Color32::from_rgb(255, 160, 132);
pub const BRASS: Color32 = Color32::from_rgb(226, 184, 108);
pub const JADE: Color32 = Color32::from_rgb(96, 214, 186);
/// A faint film of paper colour, for controls and hairlines.
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(24, 22, 19, 22);
pub const BRIGHT_VEIL: Color32 = Color32::from_rgba_premultiplied(50, 46, 39, 48);

pub const ROUNDING: u8 = 10;
pub const CONTROL_HEIGHT: f32 = 44.0;
pub const GAP: f32 = 10.0;
pub const MARGIN: f32 = 18.0;
/// On an upright screen, where width is short.
pub const NARROW_MARGIN: f32 = 8.0;
/// The strip below the board, for the notice.
pub const NOTICE_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (install, scale).after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput),
    );
}

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("display".into()))
}

pub fn tint(colour: Colour) -> Color32 {
    let [red, green, blue] = colour.rgb();
    Color32::from_rgb(red, green, blue)
}

/// The seat's colour, light enough to read on ink.
pub fn legible(colour: Colour) -> Color32 {
    tint(colour).lerp_to_gamma(Color32::WHITE, 0.38)
}

fn install(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let context = context.get_mut();
        context.set_fonts(definitions());
        context.set_theme(egui::Theme::Dark);
        context.all_styles_mut(style);
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // On a slow machine a press and its release can be a whole long frame apart.
            options.input_options.max_click_duration = f64::INFINITY;
            // A second pass would run the screens' systems twice in one frame.
            options.max_passes = std::num::NonZero::<usize>::MIN;
        });
    }
}

pub(super) fn families() -> [FontFamily; 4] {
    [FontFamily::Proportional, FontFamily::Monospace, strong(1.0).family, display(1.0).family]
}

fn definitions() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 4] =
        [("text", fonts::TEXT), ("strong", fonts::STRONG), ("display", fonts::DISPLAY), ("chinese", fonts::CHINESE)];
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.extend(files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))));
    let families = families().into_iter().zip(["text", "text", "strong", "display"]);
    fonts
        .families
        .extend(families.map(|(family, first)| (family, [first, "text", "chinese"].map(str::to_owned).into())));
    fonts
}

fn style(style: &mut egui::Style) {
    let sizes = [
        (TextStyle::Small, text(16.0)),
        (TextStyle::Body, text(17.0)),
        (TextStyle::Monospace, text(17.0)),
        (TextStyle::Button, text(17.0)),
        (TextStyle::Heading, display(32.0)),
    ];
    style.text_styles = sizes.into();
    style.animation_time = 0.2;
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.interact_size = vec2(24.0, 24.0);

    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 6.0, foreground_color: false, ..egui::style::ScrollStyle::solid() };
    style.spacing.scroll.fade.strength = 0.9;
    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(PAPER);
    visuals.weak_text_color = Some(MUTED);
    visuals.extreme_bg_color = Color32::from_black_alpha(110);
    visuals.selection.bg_fill = CINNABAR;
    visuals.selection.stroke = Stroke::new(1.5, BRASS);

    // A blinking caret would keep the game awake.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, BRASS);
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [(&mut widgets.inactive, 0.22), (&mut widgets.hovered, 0.5), (&mut widgets.active, 0.7)] {
        widget.bg_fill = SOLID_INK.lerp_to_gamma(PAPER, fill);
        widget.fg_stroke = Stroke::new(2.0, PAPER);
        widget.bg_stroke = Stroke::new(1.0, BRIGHT_VEIL);
        widget.corner_radius = CornerRadius::same(ROUNDING);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, VEIL);
    widgets.noninteractive.corner_radius = CornerRadius::same(ROUNDING);
}

/// Panels grow with the window and the setting. They shrink only where they would not fit, since fingers do not.
fn scale(mut contexts: Query<&mut EguiContext>, window: Single<&Window, With<PrimaryWindow>>, settings: Res<Settings>) {
    let (usual, least) = if camera::is_portrait(window.size()) {
        (Vec2::new(420.0, 740.0), Vec2::new(360.0, 540.0))
    } else {
        (Vec2::new(1040.0, 720.0), Vec2::new(850.0, 480.0))
    };
    let natural = (window.size() / usual).min_element().max(1.0);
    let zoom = (natural * settings.interface_scale).min((window.size() / least).min_element());
    for mut context in &mut contexts {
        context.get_mut().set_zoom_factor(zoom.max(0.25));
    }
}
