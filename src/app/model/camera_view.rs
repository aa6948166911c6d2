//! The geometry of looking at the board, apart from any renderer.

use bevy::prelude::*;

/// Between the window's logical pixels and the world.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct CameraView {
    pub window: Vec2,
    pub rotation: Quat,
    /// The pixel that shows the board's centre. The lens is shifted to it, not turned, which
    /// keeps a board beside a panel from leaning.
    pub centre: Vec2,
    /// The world's length of a pixel, at the board's centre.
    pub scale: f32,
    /// The tangent of half the vertical field of view. 0 is orthographic.
    pub spread: f32,
}

impl CameraView {
    /// The lens that makes `outline` just fill `frame`, then magnifies it by `zoom`.
    pub fn fitted(window: Vec2, frame: Rect, rotation: Quat, spread: f32, outline: &[Vec3], zoom: f32) -> Self {
        let radius = outline.iter().map(|place| place.length()).fold(1.0, f32::max);
        let mut camera_view =
            Self { window, rotation, centre: frame.center(), scale: 2.0 * radius / frame.size().min_element(), spread };
        // Perspective makes the fit circular, but it converges in a few rounds.
        for _ in 0..6 {
            let seen = camera_view.bounds(outline);
            let excess = (seen.size() / frame.size()).max_element() / zoom;
            camera_view.centre = frame.center() - (seen.center() - camera_view.centre) / excess;
            camera_view.scale *= excess;
        }
        camera_view
    }

    /// The pixels that `outline` covers.
    pub fn bounds(&self, outline: &[Vec3]) -> Rect {
        outline.iter().fold(Rect::EMPTY, |seen, &place| seen.union_point(self.pixel_of(place)))
    }

    /// Half the world's height that the window shows at the board's centre.
    pub fn half_height(&self) -> f32 {
        self.scale * self.window.y / 2.0
    }

    pub fn pixel_of(&self, place: Vec3) -> Vec2 {
        let seen = self.rotation.inverse() * place;
        let shrink = 1.0 - seen.z * self.spread / self.half_height();
        self.centre + Vec2::new(seen.x, -seen.y) / (self.scale * shrink)
    }

    /// The direction along the board that looks like `toward` on the screen, where y is down.
    pub fn on_board(&self, toward: Vec2) -> Vec2 {
        (self.rotation * Vec3::X).xz().rotate(toward)
    }

    /// Where the line of sight through `pixel` crosses the level plane at `height`.
    pub fn spot_under(&self, pixel: Vec2, height: f32) -> Option<Vec2> {
        let offset = ((pixel - self.centre) * self.scale * Vec2::new(1.0, -1.0)).extend(0.0);
        let through = self.rotation * offset;
        let direction = self.rotation * (offset * self.spread / self.half_height() - Vec3::Z);
        (direction.y < 0.0).then(|| (through + direction * (height - through.y) / direction.y).xz())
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
