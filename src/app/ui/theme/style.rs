//! Installs the fonts and egui's style, and scales the interface to the window.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Color32, CornerRadius, Stroke, TextStyle, vec2},
};

use super::{
    colours::{BRASS, BRIGHT_VEIL, CINNABAR, INK, MUTED, PAPER, VEIL},
    sizes::{GAP, ROUNDING},
    typography::{add_large_font, definitions, display, text},
};
use crate::app::{common::window, settings::Settings, ui::schedule::UiSystems};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, add_large_font.in_set(UiSystems::Finish));
    app.add_systems(
        PreUpdate,
        (install, scale).after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput),
    );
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

    // A blinking caret would force constant redraws.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, BRASS);
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [(&mut widgets.inactive, 0.22), (&mut widgets.hovered, 0.5), (&mut widgets.active, 0.7)] {
        widget.bg_fill = INK.lerp_to_gamma(PAPER, fill);
        widget.fg_stroke = Stroke::new(2.0, PAPER);
        widget.bg_stroke = Stroke::new(1.0, BRIGHT_VEIL);
        widget.corner_radius = CornerRadius::same(ROUNDING);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, VEIL);
    widgets.noninteractive.corner_radius = CornerRadius::same(ROUNDING);
}

/// Sets egui's zoom from the window size and the interface scale setting. A small window shrinks the panels only if
/// they would not fit, so that touch targets stay large enough.
fn scale(mut contexts: Query<&mut EguiContext>, window: Single<&Window, With<PrimaryWindow>>, settings: Res<Settings>) {
    let (reference_size, min_size) = if window::is_portrait(window.size()) {
        (Vec2::new(420.0, 740.0), Vec2::new(360.0, 540.0))
    } else {
        (Vec2::new(1040.0, 720.0), Vec2::new(850.0, 480.0))
    };
    let window_zoom = (window.size() / reference_size).min_element().max(1.0);
    let zoom = (window_zoom * settings.interface_scale).min((window.size() / min_size).min_element());
    for mut context in &mut contexts {
        context.get_mut().set_zoom_factor(zoom.max(0.25));
    }
}
