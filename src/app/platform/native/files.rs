//! Files and the clipboard, by way of the desktop.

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

use super::store::write_whole;
use crate::{
    app::{
        common::{notice::Notice, redraw::Waker},
        platform::messages::{FileReceived, PlatformRequest},
    },
    i18n::Phrase,
    record::{self, link},
};

/// A dialog that fails looks like one that was cancelled, but no person cancels one so soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// `opened` is a file or a link to begin with.
pub fn plugin(opened: Option<PathBuf>) -> impl Plugin {
    move |app: &mut App| {
        let (sender, receiver) = channel();
        let courier = FileTasks { sender, receiver, waker: Waker::of(app.world()) };
        opened.clone().into_iter().for_each(|path| courier.send(move || read(&path)));
        app.insert_non_send(courier).add_systems(PreUpdate, (do_favours, take_drops, deliver).chain());
    }
}

pub fn usual_site() -> String {
    link::USUAL_SITE.to_owned()
}

enum FileTaskResult {
    Nothing,
    Arrived(Vec<u8>),
    Told(Notice),
}

/// Does on other threads what may have to wait for a person or a disk.
struct FileTasks {
    sender: Sender<FileTaskResult>,
    receiver: Receiver<FileTaskResult>,
    waker: Waker,
}

impl FileTasks {
    fn send(&self, pending_input: impl FnOnce() -> FileTaskResult + Send + 'static) {
        let (sender, waker) = (self.sender.clone(), self.waker.clone());
        if let Err(cause) = thread::Builder::new().spawn(move || sender.send(pending_input()).is_ok() && waker.wake()) {
            let _ = self.sender.send(unusable(&cause));
        }
    }

    fn ask(
        &self,
        dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
        then: impl FnOnce(&Path) -> FileTaskResult + Send + 'static,
    ) {
        let asked = Instant::now();
        self.send(move || match block_on(dialog) {
            Some(file) => then(file.path()),
            None if asked.elapsed() < QUICKEST_CANCEL => FileTaskResult::Told(Notice::Error(phrase!("no-file-dialog"))),
            None => FileTaskResult::Nothing,
        });
    }
}

fn explain(cause: &io::Error) -> Phrase {
    Phrase::of_io(cause.kind(), cause.kind())
}

fn unusable(cause: &io::Error) -> FileTaskResult {
    FileTaskResult::Told(Notice::Error(phrase!("unopenable", cause = explain(cause).sentence())))
}

fn read(path: &Path) -> FileTaskResult {
    record::bytes_of(path).map_or_else(|cause| unusable(&cause), FileTaskResult::Arrived)
}

fn write(path: &Path, bytes: &[u8]) -> FileTaskResult {
    let name = path.file_name().unwrap_or_default().display().to_string();
    FileTaskResult::Told(match write_whole(path, bytes) {
        Ok(()) => Notice::Success(phrase!("file-saved", name = name)),
        Err(cause) => Notice::Error(phrase!("file-unwritten", name = name, cause = explain(&cause))),
    })
}

fn dialog_for(extension: &str) -> AsyncFileDialog {
    let filters = filters(extension, cfg!(target_os = "macos"));
    filters.into_iter().fold(AsyncFileDialog::new(), |dialog, (name, endings)| dialog.add_filter(name, &endings))
}

/// macOS joins all filters into one list, in which `*` is no wildcard. With no filter it allows any file.
fn filters(extension: &str, is_macos: bool) -> Vec<(String, Vec<&str>)> {
    if is_macos {
        return Vec::new();
    }
    vec![(format!("*.{extension}"), vec![extension, "txt"]), ("*".to_owned(), vec!["*"])]
}

/// On the main thread, where macOS wants its dialogs begun.
fn do_favours(
    mut platform_requests: MessageReader<PlatformRequest>,
    courier: NonSend<FileTasks>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for request in platform_requests.read().cloned() {
        let outcome = match request {
            PlatformRequest::Copy(text, receipt) => {
                clipboard.set_text(&text);
                let is_copied = clipboard.get_text().is_some_and(|held| held.lines().eq(text.lines()));
                FileTaskResult::Told(if is_copied {
                    Notice::Success(receipt)
                } else {
                    Notice::Error(phrase!("no-clipboard"))
                })
            }
            PlatformRequest::Paste => FileTaskResult::Arrived(clipboard.get_text().unwrap_or_default().into_bytes()),
            PlatformRequest::Open(extension) => {
                courier.ask(dialog_for(extension).pick_file(), read);
                continue;
            }
            PlatformRequest::Save { name, bytes } => {
                let dialog = dialog_for(name.rsplit('.').next().unwrap_or_default()).set_file_name(&name);
                courier.ask(dialog.save_file(), move |path| write(path, &bytes));
                continue;
            }
        };
        let _ = courier.sender.send(outcome);
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, courier: NonSend<FileTasks>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            courier.send(move || read(&path_buf));
        }
    }
}

fn deliver(courier: NonSend<FileTasks>, mut files: MessageWriter<FileReceived>, mut notice: ResMut<Notice>) {
    for outcome in courier.receiver.try_iter() {
        match outcome {
            FileTaskResult::Nothing => {}
            FileTaskResult::Arrived(bytes) => {
                files.write(FileReceived(bytes));
            }
            FileTaskResult::Told(told) => *notice = told,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_file_can_be_picked_on_every_system() {
        assert!(filters("folk", true).is_empty());
        assert_eq!(filters("folk", false)[0].1, ["folk", "txt"]);
    }
}
