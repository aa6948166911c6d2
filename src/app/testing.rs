//! A headless app with a manually stepped clock and simulated input, for the plugins' tests.

use std::time::Duration;

use bevy::{
    ecs::{message::MessageCursor, system::RunSystemOnce},
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{
    board::{
        camera,
        entities::{BoardLayout, DisplayedFace, PlacedPieces},
    },
    common::{self, time::FrameTime},
    look::geometry::{BoardGeometry, above},
    model::{
        self,
        camera_view::CameraView,
        match_view::MatchView,
        requests::TurnRequest,
        session::{Session, SessionPurpose},
    },
    persistence::autosave::Autosave,
    platform::messages,
    profiles::{self, Profile, Profiles},
    settings::{self, Settings, seat_config::SeatConfig},
};
use crate::{
    ai::Player,
    rules::{Match, Point, Seat, View},
};

pub const FRAME: f32 = 1.0 / 60.0;

pub fn headless<M>(plugins: impl bevy::app::Plugins<M>) -> App {
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin::default(),
        (common::plugin, settings::plugin, model::plugin, profiles::plugin, messages::plugin),
        camera::plugin,
    ))
    .add_plugins(plugins);
    // Tests look at the files after any frame, so each frame waits for its saves.
    app.add_systems(PostUpdate, |autosave: Option<ResMut<Autosave>>| {
        if let Some(mut autosave) = autosave {
            autosave.wait();
        }
    });
    app.world_mut().spawn((Window::default(), PrimaryWindow));
    app.world_mut().resource_mut::<FrameTime>().delta = FRAME;
    app
}

pub fn geometry_of(game: &Match) -> BoardGeometry {
    BoardGeometry::of(game, false)
}

#[derive(Resource)]
struct Heard<M>(Vec<M>);

pub trait Driver {
    fn app(&mut self) -> &mut App;

    fn get<R: Resource>(&mut self) -> &R {
        self.app().world().resource()
    }

    fn set<R: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self, change: impl FnOnce(&mut R)) {
        change(&mut self.app().world_mut().resource_mut());
    }

    fn profile(&mut self) -> &Profile {
        self.get::<Profiles>().active()
    }

    fn set_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.set(|profiles: &mut Profiles| change(profiles.active_mut()));
    }

    fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app().update();
        }
    }

    /// Steps until `done`, giving other threads time. Returns the number of frames.
    fn until(&mut self, done: impl Fn(&World) -> bool) -> usize {
        for frames in 1..200_000 {
            self.frames(1);
            if done(self.app().world()) {
                return frames;
            }
            std::thread::sleep(Duration::from_micros(100));
        }
        panic!("the app never got there");
    }

    fn send<M: Message>(&mut self, message: M) {
        self.app().world_mut().write_message(message);
    }

    fn ask(&mut self, request: TurnRequest) {
        self.send(request);
        self.frames(1);
    }

    fn begin(&mut self, game: Match, players: &[Player]) {
        let seats: Vec<SeatConfig> =
            Seat::all(players.len()).map(|seat| SeatConfig::unnamed(seat, players[seat.index()])).collect();
        self.ask(TurnRequest::Begin(Box::new(Session::new(game, &seats, SessionPurpose::Play, 1))));
    }

    /// Starts recording the messages of one type, for [`Self::heard`].
    fn listen<M: Message + Clone>(&mut self) {
        let record = |messages: Res<Messages<M>>, mut cursor: Local<MessageCursor<M>>, mut heard: ResMut<Heard<M>>| {
            heard.0.extend(cursor.read(&messages).cloned());
        };
        self.app().insert_resource(Heard::<M>(Vec::new())).add_systems(Last, record);
    }

    fn heard<M: Message>(&mut self) -> Vec<M> {
        std::mem::take(&mut self.app().world_mut().resource_mut::<Heard<M>>().0)
    }

    fn resize(&mut self, size: Vec2) {
        let world = self.app().world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution.set(size.x, size.y);
    }

    fn move_mouse(&mut self, position: Vec2) {
        self.send(WindowEvent::CursorMoved(CursorMoved { window: Entity::PLACEHOLDER, position, delta: None }));
    }

    /// The pixel that a person would point at: the top of the piece if there is one, or else the hole.
    fn pixel_of(&mut self, point: Point) -> Vec2 {
        let game = self.get::<MatchView>().game;
        let piece_height = self.get::<Settings>().of(game).pieces.properties().height;
        let match_view = self.get::<MatchView>();
        let place =
            above(match_view.geometry.spot(point), match_view.view.piece_at(point).map_or(0.0, |_| piece_height));
        self.get::<CameraView>().pixel_of(place)
    }

    fn point_at(&mut self, point: Point) {
        let pixel = self.pixel_of(point);
        self.move_mouse(pixel);
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(WindowEvent::TouchInput(TouchInput {
            phase,
            position,
            window: Entity::PLACEHOLDER,
            force: None,
            id,
        }));
    }

    fn tap(&mut self, position: Vec2) {
        self.touch(0, TouchPhase::Started, position);
        self.touch(0, TouchPhase::Ended, position);
    }

    fn plug_in(&mut self) -> Entity {
        let pad = self.app().world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected { name: default(), vendor_id: None, product_id: None };
        self.send(RawGamepadEvent::from(GamepadConnectionEvent::new(pad, connection)));
        pad
    }

    fn unplug(&mut self, pad: Entity) {
        self.send(RawGamepadEvent::from(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected)));
    }

    fn pad_button(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.send(RawGamepadEvent::from(RawGamepadButtonChangedEvent::new(pad, button, value)));
    }

    /// Presses and releases each button in turn, all within one frame.
    fn press(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.pad_button(pad, button, 1.0);
            self.pad_button(pad, button, 0.0);
        }
    }

    fn tilt(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.send(RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(pad, axis, value)));
    }

    fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(WindowEvent::MouseButtonInput(MouseButtonInput { button, state, window: Entity::PLACEHOLDER }));
    }

    fn click(&mut self, point: Point) {
        self.point_at(point);
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.button(MouseButton::Left, ButtonState::Released);
    }

    fn drag(&mut self, path: &[Point]) {
        self.point_at(path[0]);
        self.button(MouseButton::Left, ButtonState::Pressed);
        for &point in &path[1..] {
            self.point_at(point);
        }
        self.button(MouseButton::Left, ButtonState::Released);
    }

    fn key(&mut self, logical_key: Key, state: ButtonState) {
        self.key_at(logical_key, KeyCode::Fn, state);
    }

    fn key_at(&mut self, logical_key: Key, key_code: KeyCode, state: ButtonState) {
        let window = Entity::PLACEHOLDER;
        self.send(WindowEvent::KeyboardInput(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        }));
    }

    fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let key = if character == '\n' { Key::Enter } else { Key::Character(character.to_string().into()) };
            self.key(key, ButtonState::Pressed);
        }
    }

    /// Checks that each piece of `view` has exactly one entity, at its rest pose and showing the right face.
    fn assert_entities_equal(&mut self, view: &View) {
        let list = |placed: PlacedPieces, drawn: Query<(&Transform, &DisplayedFace)>, board: Single<&BoardLayout>| {
            let pieces: Vec<_> = placed.iter().map(|(_, piece)| piece).collect();
            for (entity, piece) in placed.iter() {
                let (transform, displayed_face) = drawn.get(entity).unwrap();
                let rest_pose = board.geometry.rest_pose(piece.at, piece.layer);
                assert!(transform.translation.xz().distance(rest_pose.at.xz()) < 1e-3, "{piece:?} is at {transform:?}");
                assert_eq!(
                    (transform.scale, transform.rotation, displayed_face.0),
                    (Vec3::splat(rest_pose.scale), Quat::IDENTITY, piece.face)
                );
            }
            assert_eq!(drawn.count(), pieces.len());
            pieces
        };
        let mut shown = self.app().world_mut().run_system_once(list).unwrap();
        assert_eq!(self.get::<super::model::animation::AnimationStatus>().heaps, view.heaps);
        let mut expected = view.pieces.clone();
        shown.sort();
        expected.sort();
        assert_eq!(shown, expected);
    }
}

impl Driver for App {
    fn app(&mut self) -> &mut App {
        self
    }
}
