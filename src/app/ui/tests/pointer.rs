//! A mouse and a finger that the panels hear as well as the board.

use bevy::{
    input::{mouse::MouseButtonInput, touch::TouchPhase},
    window::WindowEvent,
};

use super::*;

impl Person {
    pub(super) fn window(&mut self) -> (Entity, Window) {
        let world = self.app.world_mut();
        let (entity, window) = world.query::<(Entity, &Window)>().single(world).unwrap();
        (entity, window.clone())
    }

    pub(super) fn resizes(&mut self, size: Vec2) {
        self.resize(size);
        let world = self.app.world_mut();
        let mut camera = world.query::<&mut Camera>().single_mut(world).unwrap();
        camera.computed.target_info = Some(RenderTargetInfo { physical_size: size.as_uvec2(), scale_factor: 1.0 });
    }

    /// Sends it both ways that Bevy does.
    fn report<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.send::<WindowEvent>(message.clone().into());
        self.send(message);
    }

    /// All within one frame.
    pub(super) fn clicks_at(&mut self, position: Vec2) {
        let window = self.window().0;
        self.report(CursorMoved { window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.report(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        self.frames(1);
    }

    pub(super) fn swipes(&mut self, from: Vec2, travel: Vec2) {
        let window = self.window().0;
        let moves = (1..=4).map(|step| (TouchPhase::Moved, step as f32 / 4.0));
        for (phase, share) in [(TouchPhase::Started, 0.0)].into_iter().chain(moves).chain([(TouchPhase::Ended, 1.0)]) {
            self.report(TouchInput { phase, position: from + travel * share, window, force: None, id: 0 });
            self.frames(1);
        }
    }

    pub(super) fn middle_of(&mut self, label: &str) -> Vec2 {
        let stop = self.stops().into_iter().find(|stop| stop.label == label);
        let middle = stop.unwrap_or_else(|| panic!("there is no {label:?}")).rect.center();
        Vec2::new(middle.x, middle.y) * self.context().zoom_factor()
    }
}
