//! Decides when an audio device is open, and which. The output follows the system's default device, and closes when it
//! is not needed, since an open stream keeps a computer from sleeping.

use std::time::{Duration, Instant};

/// How long the device stays open after the last activity.
const IDLE_WITH_MUSIC: Duration = Duration::from_secs(5 * 60);
const IDLE_WITHOUT_MUSIC: Duration = Duration::from_secs(30);
/// How often the system is asked for its default device.
pub const CHECK_INTERVAL: Duration = Duration::from_secs(2);
/// The limit of the exponential backoff while there is no device. ALSA prints errors on each attempt.
const MAX_RETRY_INTERVAL: Duration = Duration::from_secs(60);

pub trait AudioHost {
    type Stream;

    /// An id of the default device, for noticing when that changes.
    fn default_device(&self) -> Option<String>;

    fn open_default(&self) -> Option<Self::Stream>;

    fn has_failed(stream: &Self::Stream) -> bool;
}

pub struct AudioOutput<H: AudioHost> {
    host: H,
    /// The open stream, and the id of the default device when it was opened.
    open: Option<(H::Stream, Option<String>)>,
    last_activity: Option<Instant>,
    next_check: Instant,
    retry_interval: Duration,
}

impl<H: AudioHost> AudioOutput<H> {
    pub fn new(host: H, now: Instant) -> Self {
        Self { host, open: None, last_activity: None, next_check: now, retry_interval: CHECK_INTERVAL }
    }

    pub fn stream(&mut self) -> Option<&mut H::Stream> {
        self.open.as_mut().map(|(stream, _)| stream)
    }

    /// Records activity, which keeps the device open.
    pub fn wake(&mut self, now: Instant) {
        self.last_activity = Some(now);
    }

    /// Whether nothing will change until the next [`Self::wake`].
    pub fn is_asleep(&self) -> bool {
        self.last_activity.is_none()
    }

    pub fn update(&mut self, now: Instant, has_music: bool) {
        let idle_timeout = if has_music { IDLE_WITH_MUSIC } else { IDLE_WITHOUT_MUSIC };
        self.last_activity.take_if(|last| now - *last > idle_timeout);
        if self.is_asleep() {
            self.open = None;
            return;
        }
        if now < self.next_check {
            return;
        }
        let device = self.host.default_device();
        self.open.take_if(|(stream, opened_on)| H::has_failed(stream) || *opened_on != device);
        if self.open.is_none() {
            self.open = self.host.open_default().map(|stream| (stream, device));
        }
        self.retry_interval =
            if self.open.is_some() { CHECK_INTERVAL } else { (2 * self.retry_interval).min(MAX_RETRY_INTERVAL) };
        self.next_check = now + self.retry_interval;
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, rc::Rc};

    use super::*;

    /// A fake audio host whose default device can be changed.
    #[derive(Default)]
    struct FakeHost {
        device: Cell<Option<&'static str>>,
        tries: Cell<usize>,
    }

    impl AudioHost for Rc<FakeHost> {
        /// The device's name, and whether it has failed.
        type Stream = (&'static str, bool);

        fn default_device(&self) -> Option<String> {
            self.device.get().map(str::to_owned)
        }

        fn open_default(&self) -> Option<Self::Stream> {
            self.tries.set(self.tries.get() + 1);
            Some((self.device.get()?, false))
        }

        fn has_failed(stream: &Self::Stream) -> bool {
            stream.1
        }
    }

    struct TestSystem {
        system: Rc<FakeHost>,
        output: AudioOutput<Rc<FakeHost>>,
        now: Instant,
    }

    impl TestSystem {
        fn with(device: Option<&'static str>) -> Self {
            let (system, now) = (Rc::new(FakeHost { device: device.into(), ..Default::default() }), Instant::now());
            Self { output: AudioOutput::new(system.clone(), now), system, now }
        }

        /// Advances by `seconds`, and returns the stream that is then open.
        fn after(&mut self, seconds: u32, is_playing: bool, has_music: bool) -> Option<(&'static str, bool)> {
            for _ in 0..seconds {
                self.now += Duration::from_secs(1);
                if is_playing {
                    self.output.wake(self.now);
                }
                self.output.update(self.now, has_music);
            }
            self.output.stream().copied()
        }
    }

    #[test]
    fn sound_follows_the_default_device_and_outlives_a_failed_stream() {
        let mut bench = TestSystem::with(None);
        assert_eq!(bench.after(600, true, true), None);
        assert!(bench.system.tries.get() < 15);
        bench.system.device.set(Some("speakers"));
        assert_eq!(bench.after(60, true, true), Some(("speakers", false)));
        bench.system.device.set(Some("headphones"));
        assert_eq!(bench.after(2, true, true), Some(("headphones", false)));
        bench.output.stream().unwrap().1 = true;
        assert_eq!(bench.after(2, true, true), Some(("headphones", false)));
    }

    #[test]
    fn the_device_closes_when_nobody_plays_and_opens_with_the_next_sound() {
        for (has_music, patience) in [(false, 30), (true, 300)] {
            let mut bench = TestSystem::with(Some("speakers"));
            bench.after(1, true, has_music);
            assert!(bench.after(patience, false, has_music).is_some());
            assert!(bench.after(1, false, has_music).is_none() && bench.output.is_asleep());
            assert!(bench.after(1, true, has_music).is_some());
        }
    }
}
