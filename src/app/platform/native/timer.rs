//! Wakes the event loop when [`FrameTime::request_frame_in`] asks, from a thread that sleeps until then.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::app::common::{redraw::Waker, time::FrameTime};

pub fn plugin(app: &mut App) {
    let (sender, delays) = mpsc::channel();
    let waker = Waker::of(app.world());
    if let Err(cause) = thread::Builder::new().name("timer".to_owned()).spawn(move || run(&delays, &waker)) {
        error!("clocks will not be redrawn at rest: {cause}");
    }
    app.add_systems(Last, move |mut frame_time: ResMut<FrameTime>, time: Res<Time<Real>>, mut was_set: Local<bool>| {
        let frame_so_far = time.last_update().map_or(Duration::ZERO, |start| start.elapsed());
        let delay = frame_time.next_frame_in.take().map(|delay| delay.saturating_sub(frame_so_far));
        if delay.is_some() || *was_set {
            let _ = sender.send(delay);
        }
        *was_set = delay.is_some();
    });
}

/// Each delay replaces the last, and `None` cancels it.
fn run(delays: &Receiver<Option<Duration>>, waker: &Waker) {
    let mut delay = None;
    loop {
        delay = match delays.recv_timeout(delay.unwrap_or(Duration::MAX)) {
            Ok(delay) => delay,
            Err(RecvTimeoutError::Timeout) if waker.wake_for_one_frame() => None,
            Err(_) => return,
        };
    }
}
