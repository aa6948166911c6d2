//! A download's progress, or its failure and a button to try again.

use bevy_egui::egui::Ui;

use super::{ButtonStyle, button, muted_text, paragraph, progress};
use crate::app::{
    platform::{DownloadStatus, downloads},
    ui::{
        focus::screen_reader::{self, Topic},
        theme::{self, EMBER},
    },
};

/// Shows nothing once the download is done. `failure` says what is missing if it has failed.
pub fn show(ui: &mut Ui, status: DownloadStatus, failure: &str) {
    match status {
        DownloadStatus::Done => {}
        DownloadStatus::Underway(share) => {
            muted_text(ui, &tr!("download-underway", percent = (100.0 * share) as usize));
            progress(ui, share);
        }
        DownloadStatus::Failed => {
            screen_reader::say(ui.ctx(), Topic::Verdict, failure);
            paragraph::styled(ui, failure, theme::text(17.0), EMBER);
            if button(ui, tr!("download-retry"), ButtonStyle::Plain, true) {
                downloads::retry();
                ui.ctx().request_repaint();
            }
        }
    }
}
