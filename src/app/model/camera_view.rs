//! The camera's projection maths, independent of the renderer.

use bevy::prelude::*;

/// The projection between world space and the window's logical pixels.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct CameraView {
    pub window: Vec2,
    pub rotation: Quat,
    /// The pixel that shows the board's centre. The projection is off-axis (a lens shift, not a rotation), which keeps
    /// a board beside a panel from leaning.
    pub centre: Vec2,
    /// World units per pixel, at the board's centre.
    pub scale: f32,
    /// The tangent of half the vertical field of view. 0 is orthographic.
    pub spread: f32,
}

impl CameraView {
    /// False until the first board has been framed. Nothing can be projected before that.
    pub fn is_ready(&self) -> bool {
        self.scale > 0.0
    }

    /// The view in which `outline` just fills `frame`, magnified by `zoom`.
    pub fn fitted(window: Vec2, frame: Rect, rotation: Quat, spread: f32, outline: &[Vec3], zoom: f32) -> Self {
        let radius = outline.iter().map(|position| position.length()).fold(1.0, f32::max);
        let mut camera_view =
            Self { window, rotation, centre: frame.center(), scale: 2.0 * radius / frame.size().min_element(), spread };
        // With perspective, the bounds depend on the scale, so the fit is iterated. It converges in a few rounds.
        for _ in 0..6 {
            let bounds = camera_view.bounds(outline);
            let excess = (bounds.size() / frame.size()).max_element() / zoom;
            camera_view.centre = frame.center() - (bounds.center() - camera_view.centre) / excess;
            camera_view.scale *= excess;
        }
        camera_view
    }

    /// The screen-space bounding box of `outline`.
    pub fn bounds(&self, outline: &[Vec3]) -> Rect {
        outline.iter().fold(Rect::EMPTY, |bounds, &position| bounds.union_point(self.pixel_of(position)))
    }

    /// Half the window's height in world units, at the board's centre.
    pub fn half_height(&self) -> f32 {
        self.scale * self.window.y / 2.0
    }

    pub fn pixel_of(&self, position: Vec3) -> Vec2 {
        let view_space = self.rotation.inverse() * position;
        let perspective_divisor = 1.0 - view_space.z * self.spread / self.half_height();
        self.centre + Vec2::new(view_space.x, -view_space.y) / (self.scale * perspective_divisor)
    }

    /// Converts the screen direction `toward`, where y is down, to a direction in the board's plane.
    pub fn on_board(&self, toward: Vec2) -> Vec2 {
        (self.rotation * Vec3::X).xz().rotate(toward)
    }

    /// The point where the ray through `pixel` meets the horizontal plane at `height`.
    pub fn spot_under(&self, pixel: Vec2, height: f32) -> Option<Vec2> {
        let offset = ((pixel - self.centre) * self.scale * Vec2::new(1.0, -1.0)).extend(0.0);
        let origin = self.rotation * offset;
        let direction = self.rotation * (offset * self.spread / self.half_height() - Vec3::Z);
        (direction.y < 0.0).then(|| (origin + direction * (height - origin.y) / direction.y).xz())
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::app::look::geometry::above;

    #[test]
    fn the_board_fills_its_frame_and_pixels_map_back_from_any_angle() {
        let rim: Vec<Vec3> = (0..200).map(|turn| above(Vec2::from_angle(turn as f32) * 8.0, 0.0)).collect();
        let frame = Rect::new(500.0, 60.0, 1250.0, 680.0);
        for (pitch, spread) in [(0.6, 0.25), (1.0, 0.25), (1.3, 0.1), (TAU / 4.0, 0.0)] {
            let rotation = Quat::from_euler(EulerRot::YXZ, 2.0 * pitch, -pitch, 0.0);
            let camera_view = CameraView::fitted(Vec2::new(1280.0, 720.0), frame, rotation, spread, &rim, 1.0);
            let mut seen = Rect::EMPTY;
            for spot in (0..60).map(|turn| Vec2::from_angle(turn as f32) * 8.0) {
                let pixel = camera_view.pixel_of(above(spot, 0.0));
                assert!(camera_view.spot_under(pixel, 0.0).unwrap().distance(spot) < 0.01);
                assert!(frame.inflate(2.0).contains(pixel));
                seen = seen.union_point(pixel);
            }
            assert!((seen.size() / frame.size()).max_element() > 0.96);
        }
    }
}
