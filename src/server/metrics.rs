//! The figures at `/metrics`. Each server has its own recorder, since one process can run several.

use metrics::{Counter, Gauge, Histogram, counter, gauge, histogram, with_local_recorder};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle, PrometheusRecorder};

use crate::online::Rejection;

pub struct Metrics {
    recorder: PrometheusRecorder,
    pub sockets: Gauge,
    pub live_rooms: Gauge,
    pub rooms_created: Counter,
    pub entries: Counter,
    /// Appends that lost a race with another process.
    pub conflicts: Counter,
    pub store_errors: Counter,
    pub commit_seconds: Histogram,
    pub computer_seconds: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        let recorder = PrometheusBuilder::new().build_recorder();
        let counter = |name: &'static str| with_local_recorder(&recorder, || counter!(name));
        let gauge = |name: &'static str| with_local_recorder(&recorder, || gauge!(name));
        let histogram = |name: &'static str| with_local_recorder(&recorder, || histogram!(name));
        Self {
            sockets: gauge("folkboard_sockets"),
            live_rooms: gauge("folkboard_live_rooms"),
            rooms_created: counter("folkboard_rooms_created_total"),
            entries: counter("folkboard_log_entries_total"),
            conflicts: counter("folkboard_log_conflicts_total"),
            store_errors: counter("folkboard_store_errors_total"),
            commit_seconds: histogram("folkboard_commit_seconds"),
            computer_seconds: histogram("folkboard_computer_seconds"),
            recorder,
        }
    }

    /// Counts a socket that the server closed, by the name of its cause.
    pub fn count_closed(&self, cause: &Rejection) {
        let name: String = format!("{cause:?}").chars().take_while(char::is_ascii_alphabetic).collect();
        with_local_recorder(&self.recorder, || counter!("folkboard_sockets_closed_total", "cause" => name))
            .increment(1);
    }

    pub fn exporter(&self) -> PrometheusHandle {
        self.recorder.handle()
    }
}
