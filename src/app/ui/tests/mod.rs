//! The whole game but for its pictures and sounds, worked by one device at a time.

mod blocks;
mod clocks;
mod endings;
mod fading;
mod family;
mod focus;
mod game_picker;
mod library;
mod monkey;
mod pointer;
mod profiles;
mod rooms;
mod screens;
mod stray_presses;
mod teaching;
mod whole_games;
mod xiangqi;

use std::time::Duration;

use bevy::{
    a11y::AccessibilityPlugin,
    camera::RenderTargetInfo,
    input::{ButtonState, InputPlugin, keyboard::Key},
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, egui};
use tempfile::TempDir;

use super::nav::states::{Menu, Screen};
use crate::{
    app::{
        animation,
        common::time::FrameTime,
        input, learn,
        model::{
            match_view::MatchView,
            ui_input::{InputTarget, UiInputCapture},
        },
        persistence,
        platform::Store,
        profiles::Profiles,
        settings::{Settings, bindings::InputAction},
        testing::{Driver, headless},
        turn,
    },
    rules::catalogue::GAMES,
};

const DESKTOP: Vec2 = Vec2::new(1280.0, 720.0);
const PHONE: Vec2 = Vec2::new(360.0, 740.0);
/// Long frames, so that nothing is waited for.
const FRAME: f32 = 0.25;

/// The text of the last frame.
#[derive(Resource, Default)]
struct Drawn(Vec<egui::epaint::TextShape>);

/// Every frame of every test: no line begins with a closing mark, and no label is wider than its control.
fn proofread(
    mut outputs: Query<(&EguiFullOutput, &mut EguiContext)>,
    mut drawn: ResMut<Drawn>,
    mut last_rect: Local<Option<egui::Rect>>,
) {
    drawn.0.clear();
    for (output, mut context) in &mut outputs {
        // The interface takes its new scale a frame after the window is resized.
        let screen = context.get_mut().content_rect();
        let was_resized = last_rect.replace(screen) != Some(screen) || !screen.is_positive();
        let stops = super::focus::with(context.get_mut(), |focus| focus.stops().to_vec());
        for clipped in output.0.iter().flat_map(|output| &output.shapes) {
            let egui::Shape::Text(text) = &clipped.shape else { continue };
            drawn.0.push(text.clone());
            let (words, rect) = (text.galley.text(), text.galley.rect.translate(text.pos.to_vec2()));
            let mut starts = text.galley.rows.iter().filter_map(|row| row.glyphs.first());
            // In a window that is far too narrow, a label is cut down to its ellipsis.
            let is_elided = text.galley.elided;
            assert!(
                is_elided || !starts.any(|glyph| super::widgets::paragraph::CLOSERS.contains(glyph.chr)),
                "{words}"
            );
            let own = stops.iter().find(|stop| stop.label == words && stop.rect.contains(rect.center()));
            let fits = own.is_none_or(|stop| rect.width() <= stop.rect.width() + 0.5);
            assert!(fits || was_resized, "{words:?} overflows on a screen of {screen}");
        }
    }
}

/// A person with a pad, or else a keyboard.
struct Person {
    app: App,
    pad: Option<Entity>,
    home: TempDir,
}

impl Driver for Person {
    fn app(&mut self) -> &mut App {
        &mut self.app
    }
}

impl Person {
    fn at_the_title(has_pad: bool, size: Vec2) -> Self {
        Self::starting_in(tempfile::tempdir().unwrap(), has_pad, size)
    }

    /// Quits the game, and starts it again.
    fn restarted(mut self) -> Self {
        let size = self.window().1.size();
        Self::starting_in(self.home, self.pad.is_some(), size)
    }

    fn starting_in(home: TempDir, has_pad: bool, size: Vec2) -> Self {
        let windows =
            WindowPlugin { primary_window: None, exit_condition: bevy::window::ExitCondition::DontExit, ..default() };
        let mut app =
            headless((TimePlugin, StatesPlugin, InputPlugin, AccessibilityPlugin, AssetPlugin::default(), windows));
        // Reduced motion keeps the title's own game still.
        let settings = Settings { reduced_motion: true, ..default() };
        app.init_asset::<Image>()
            .init_asset::<Shader>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(FRAME)))
            .add_plugins(persistence::plugin(Store::all_in(home.path()), settings))
            .add_plugins((input::plugin, turn::plugin, learn::plugin, animation::plugin, super::plugin))
            .insert_state(Screen::Title);
        // As someone who has been here before.
        app.set_profile(|profile| {
            profile.progress.offered = GAMES.iter().map(|game| game.info().id.to_owned()).collect()
        });
        app.init_resource::<Drawn>().add_systems(
            PostUpdate,
            proofread.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
        );
        // As in the game, and so that systems always run in the same order.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        let mut camera = Camera::default();
        camera.computed.target_info = Some(RenderTargetInfo { physical_size: size.as_uvec2(), scale_factor: 1.0 });
        app.world_mut().spawn(camera);
        app.resize(size);
        app.set(|frame_time: &mut FrameTime| frame_time.delta = FRAME);
        let pad = has_pad.then(|| app.plug_in());
        app.frames(5);
        Self { app, pad, home }
    }

    /// Presses the usual input for `action`, and waits for the screen to answer.
    fn act(&mut self, action: InputAction) {
        let (key, button) = match action {
            InputAction::Up => (Key::ArrowUp, GamepadButton::DPadUp),
            InputAction::Down => (Key::ArrowDown, GamepadButton::DPadDown),
            InputAction::Left => (Key::ArrowLeft, GamepadButton::DPadLeft),
            InputAction::Right => (Key::ArrowRight, GamepadButton::DPadRight),
            InputAction::Confirm => (Key::Enter, GamepadButton::South),
            InputAction::Back => (Key::Escape, GamepadButton::East),
            InputAction::Next => (Key::Tab, GamepadButton::RightTrigger),
            InputAction::Hint => (Key::Character("h".into()), GamepadButton::North),
            InputAction::Rules => (Key::Character("b".into()), GamepadButton::LeftTrigger2),
            InputAction::Describe => (Key::Character("d".into()), GamepadButton::Mode),
            InputAction::Panels => (Key::Character("p".into()), GamepadButton::RightTrigger2),
            _ => panic!("no test presses {action:?}"),
        };
        if action == InputAction::Confirm {
            self.wait_for_buttons();
        }
        match self.pad {
            Some(pad) => self.press(pad, &[button]),
            None => self.key(key, ButtonState::Pressed),
        }
        self.frames(1);
        while self.get::<UiInputCapture>().is_unsettled {
            self.frames(1);
        }
    }

    /// As long as a person would take to see what has just come up.
    fn wait_for_buttons(&mut self) {
        while super::focus::guard::is_waiting(&self.context()) {
            self.frames(1);
        }
    }

    fn stops(&mut self) -> Vec<super::focus::navigation::Focusable> {
        super::focus::with(&self.context(), |focus| focus.stops().to_vec())
    }

    /// Whether some text of the next frame holds `words`.
    fn sees(&mut self, words: &str) -> bool {
        self.frames(1);
        self.get::<Drawn>().0.iter().any(|text| text.galley.text().replace('\n', " ").contains(words))
    }

    fn resigns(&mut self) {
        self.opens_the_menu();
        self.choose(&["Resign"]);
        self.act(InputAction::Next);
        assert!(self.focused().label.starts_with("Resign as"));
        self.act(InputAction::Confirm);
        self.frames(10);
    }

    fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    fn focused(&mut self) -> super::focus::navigation::Focusable {
        assert_ne!(self.get::<UiInputCapture>().target, InputTarget::Board);
        super::focus::with(&self.context(), |focus| focus.current().cloned()).expect("the focus is lost")
    }

    fn go_to(&mut self, label: &str) {
        for _ in 0..100 {
            if self.focused().label == label {
                return;
            }
            self.act(InputAction::Next);
        }
        panic!("there is no {label:?} on {:?}", self.place());
    }

    fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.go_to(label);
            self.act(InputAction::Confirm);
        }
    }

    fn next_drawing_of(&mut self, words: &str) -> Option<egui::epaint::TextShape> {
        self.frames(1);
        self.get::<Drawn>().0.iter().find(|text| text.galley.text() == words).cloned()
    }

    fn place(&mut self) -> (Screen, Menu) {
        (**self.get::<State<Screen>>(), **self.get::<State<Menu>>())
    }
}
