//! A picture of a key or a gamepad button, with the glyphs of the pad's maker where that is known.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, vec2};

use crate::app::{
    model::devices::PadFamily,
    settings::bindings::Controller,
    ui::{
        text::wording,
        theme::{self, BRASS, BRIGHT_VEIL, INK, MUTED, PAPER},
    },
};

/// The order of the lists of glyphs below.
const FACE_BUTTONS: [&str; 4] = ["East", "South", "West", "North"];
const RED: Color32 = Color32::from_rgb(240, 104, 96);
const GREEN: Color32 = Color32::from_rgb(116, 208, 120);
const BLUE: Color32 = Color32::from_rgb(112, 168, 248);
const YELLOW: Color32 = Color32::from_rgb(244, 204, 88);
const PINK: Color32 = Color32::from_rgb(236, 144, 204);

#[derive(Clone, Copy)]
pub struct KeyCaps {
    pub controller: Controller,
    pub family: Option<PadFamily>,
}

impl KeyCaps {
    fn face_button(self, input: &str) -> Option<usize> {
        FACE_BUTTONS.iter().position(|&name| self.controller == Controller::Pad && name == input)
    }

    fn label(self, input: &str) -> String {
        let own = match (self.family.filter(|_| self.controller == Controller::Pad), input) {
            (Some(PadFamily::PlayStation), "LB") => "L1",
            (Some(PadFamily::PlayStation), "RB") => "R1",
            (Some(PadFamily::PlayStation), "LT") => "L2",
            (Some(PadFamily::PlayStation), "RT") => "R2",
            (Some(PadFamily::PlayStation), "Start") => "Options",
            (Some(PadFamily::PlayStation), "Select") => "Share",
            (Some(PadFamily::Nintendo), "LB") => "L",
            (Some(PadFamily::Nintendo), "RB") => "R",
            (Some(PadFamily::Nintendo), "LT") => "ZL",
            (Some(PadFamily::Nintendo), "RT") => "ZR",
            (Some(PadFamily::Nintendo), "Start") => "+",
            (Some(PadFamily::Nintendo), "Select") => "–",
            _ => return wording::input(input),
        };
        own.to_owned()
    }

    pub fn width(self, painter: &Painter, input: &str) -> f32 {
        let galley = painter.layout_no_wrap(self.label(input), theme::strong(16.0), PAPER);
        if self.face_button(input).is_some() { 24.0 } else { (galley.size().x + 12.0).max(24.0) }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, input: &str) {
        if let Some(index) = self.face_button(input) {
            return self.paint_face_button(painter, centre, index);
        }
        let cap = Rect::from_center_size(centre, vec2(self.width(painter, input), 23.0));
        let rounding = if self.controller == Controller::Pad { 11.0 } else { 5.0 };
        painter.rect_filled(cap.translate(vec2(0.0, 2.0)), rounding, Color32::BLACK);
        painter.rect(cap, rounding, INK.lerp_to_gamma(PAPER, 0.16), (1.0, BRIGHT_VEIL), egui::StrokeKind::Inside);
        painter.text(centre, Align2::CENTER_CENTER, self.label(input), theme::strong(16.0), BRASS);
    }

    fn paint_face_button(self, painter: &Painter, centre: Pos2, index: usize) {
        let Some(family) = self.family else { return paint_position(painter, centre, index) };
        painter.circle(centre, 11.5, Color32::from_gray(14), (1.0, BRIGHT_VEIL));
        let (letter, colour) = match family {
            PadFamily::Xbox => [("B", RED), ("A", GREEN), ("X", BLUE), ("Y", YELLOW)][index],
            PadFamily::Nintendo => (["A", "B", "Y", "X"][index], PAPER),
            PadFamily::PlayStation => return paint_shape(painter, centre, index),
        };
        painter.text(centre, Align2::CENTER_CENTER, letter, theme::strong(16.0), colour);
    }
}

/// An unknown pad's face button, shown by its position among the four.
fn paint_position(painter: &Painter, centre: Pos2, highlighted: usize) {
    for index in 0..FACE_BUTTONS.len() {
        let at = centre + egui::Vec2::angled(index as f32 * FRAC_PI_2) * 7.5;
        if index == highlighted {
            painter.circle_filled(at, 4.8, BRASS);
        } else {
            painter.circle_stroke(at, 3.4, (1.2, MUTED));
        }
    }
}

fn paint_shape(painter: &Painter, centre: Pos2, index: usize) {
    let at = |x: f32, y: f32| centre + vec2(x, y);
    painter.add(match index {
        0 => Shape::circle_stroke(centre, 5.0, (1.8, RED)),
        1 => Shape::Vec([-5.0, 5.0].map(|x| Shape::line_segment([at(x, -5.0), at(-x, 5.0)], (1.8, BLUE))).into()),
        2 => Shape::closed_line(vec![at(-5.0, -5.0), at(5.0, -5.0), at(5.0, 5.0), at(-5.0, 5.0)], (1.8, PINK)),
        _ => Shape::closed_line(vec![at(0.0, -6.0), at(6.0, 4.0), at(-6.0, 4.0)], (1.8, GREEN)),
    });
}
