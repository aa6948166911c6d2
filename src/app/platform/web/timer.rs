//! Wakes the event loop when [`FrameTime::request_frame_in`] asks, by one of the page's timeouts.

use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use super::page;
use crate::app::common::{redraw::Waker, time::FrameTime};

pub fn plugin(app: &mut App) {
    let waker = Waker::of(app.world());
    page::on_timer(Closure::<dyn Fn() -> bool>::new(move || waker.wake_for_one_frame()).into_js_value());
    app.add_systems(Last, |mut frame_time: ResMut<FrameTime>, time: Res<Time<Real>>| {
        let frame_so_far = time.last_update().map_or(Duration::ZERO, |start| start.elapsed());
        let delay = frame_time.next_frame_in.take().map(|delay| delay.saturating_sub(frame_so_far));
        page::set_timer(delay.map(|delay| delay.as_secs_f64() * 1000.0));
    });
}
