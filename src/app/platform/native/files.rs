//! File dialogs, dropped files and the clipboard on the desktop.

use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, tasks::block_on};
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use super::store::write_atomically;
use crate::{
    app::{
        common::{notice::Notice, redraw::Waker},
        platform::messages::{FileReceived, LARGEST_FILE, PlatformRequest},
    },
    i18n::Phrase,
    record::{self, link},
};

/// A dialog that closes sooner than this has failed. Failure looks like cancelling, but no person cancels so soon.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(400);

/// `opened` is a file or a link to open at start-up.
pub fn plugin(opened: Option<PathBuf>) -> impl Plugin {
    move |app: &mut App| {
        let (sender, receiver) = channel();
        let file_tasks = FileTasks { sender, receiver, waker: Waker::of(app.world()) };
        if let Some(path) = opened.clone() {
            file_tasks.spawn(move || read(&path));
        }
        app.insert_non_send(file_tasks)
            .add_systems(PreUpdate, (handle_requests, read_dropped_files, deliver_results).chain());
    }
}

pub fn usual_site() -> String {
    link::USUAL_SITE.to_owned()
}

enum FileTaskResult {
    Nothing,
    Received(Vec<u8>),
    Notice(Notice),
}

/// Runs file dialogs and disk I/O on background threads, since they block.
struct FileTasks {
    sender: Sender<FileTaskResult>,
    receiver: Receiver<FileTaskResult>,
    waker: Waker,
}

impl FileTasks {
    fn spawn(&self, job: impl FnOnce() -> FileTaskResult + Send + 'static) {
        let sender = self.sender.clone();
        let waker = self.waker.clone();
        if let Err(cause) = thread::Builder::new().spawn(move || sender.send(job()).is_ok() && waker.wake()) {
            let _ = self.sender.send(open_error(&cause));
        }
    }

    fn run_dialog(
        &self,
        dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
        on_picked: impl FnOnce(&Path) -> FileTaskResult + Send + 'static,
    ) {
        let opened_at = Instant::now();
        self.spawn(move || match block_on(dialog) {
            Some(file) => on_picked(file.path()),
            None if opened_at.elapsed() < MIN_CANCEL_TIME => {
                FileTaskResult::Notice(Notice::Error(phrase!("no-file-dialog")))
            }
            None => FileTaskResult::Nothing,
        });
    }
}

fn explain(cause: &io::Error) -> Phrase {
    Phrase::of_io(cause.kind(), cause.kind())
}

fn open_error(cause: &io::Error) -> FileTaskResult {
    FileTaskResult::Notice(Notice::Error(phrase!("unopenable", cause = explain(cause).sentence())))
}

fn read(path: &Path) -> FileTaskResult {
    record::bytes_up_to(path, LARGEST_FILE + 1).map_or_else(|cause| open_error(&cause), FileTaskResult::Received)
}

fn write(path: &Path, bytes: &[u8]) -> FileTaskResult {
    let name = path.file_name().unwrap_or_default().display().to_string();
    FileTaskResult::Notice(match write_atomically(path, bytes) {
        Ok(()) => Notice::Success(phrase!("file-saved", name = name)),
        Err(cause) => Notice::Error(phrase!("file-unwritten", name = name, cause = explain(&cause))),
    })
}

fn dialog_for(extension: &str) -> AsyncFileDialog {
    let filters = filters(extension, cfg!(target_os = "macos"));
    filters.into_iter().fold(AsyncFileDialog::new(), |dialog, (name, extensions)| dialog.add_filter(name, &extensions))
}

/// A dialog's file filters. macOS gets none, which allows any file, because it joins all filters into one list in which
/// `*` is not a wildcard.
fn filters(extension: &str, is_macos: bool) -> Vec<(String, Vec<&str>)> {
    if is_macos {
        return Vec::new();
    }
    let others: &[&str] = if extension == "folk" { &["txt", "pgn", "PGN", "fen", "jgs", "JGS"] } else { &["txt"] };
    vec![(format!("*.{extension}"), [&[extension], others].concat()), ("*".to_owned(), vec!["*"])]
}

/// Handles each [`PlatformRequest`]. It runs on the main thread, because macOS requires dialogs to be opened there.
fn handle_requests(
    mut platform_requests: MessageReader<PlatformRequest>,
    file_tasks: NonSend<FileTasks>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for request in platform_requests.read().cloned() {
        let outcome = match request {
            PlatformRequest::Copy(text, confirmation) => {
                clipboard.set_text(&text);
                let is_copied = clipboard.get_text().is_some_and(|copied| copied.lines().eq(text.lines()));
                FileTaskResult::Notice(if is_copied {
                    Notice::Success(confirmation)
                } else {
                    Notice::Error(phrase!("no-clipboard"))
                })
            }
            PlatformRequest::Paste => FileTaskResult::Received(clipboard.get_text().unwrap_or_default().into_bytes()),
            PlatformRequest::Open(extension) => {
                file_tasks.run_dialog(dialog_for(extension).pick_file(), read);
                continue;
            }
            PlatformRequest::Save { name, bytes } => {
                let dialog = dialog_for(name.rsplit('.').next().unwrap_or_default()).set_file_name(&name);
                file_tasks.run_dialog(dialog.save_file(), move |path| write(path, &bytes));
                continue;
            }
        };
        let _ = file_tasks.sender.send(outcome);
    }
}

fn read_dropped_files(mut drops: MessageReader<FileDragAndDrop>, file_tasks: NonSend<FileTasks>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            file_tasks.spawn(move || read(&path_buf));
        }
    }
}

fn deliver_results(file_tasks: NonSend<FileTasks>, mut files: MessageWriter<FileReceived>, mut notice: ResMut<Notice>) {
    for outcome in file_tasks.receiver.try_iter() {
        match outcome {
            FileTaskResult::Nothing => {}
            FileTaskResult::Received(bytes) => {
                files.write(FileReceived(bytes));
            }
            FileTaskResult::Notice(new_notice) => *notice = new_notice,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_file_can_be_picked_on_every_system() {
        assert!(filters("folk", true).is_empty());
        assert_eq!(filters("folk", false)[0].1, ["folk", "txt", "pgn", "PGN", "fen", "jgs", "JGS"]);
    }
}
