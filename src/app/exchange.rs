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

use super::{
    flow::{Arrival, Favour, Notice},
    frames::Bell,
    storage::write_whole,
};
use crate::{record, words::Phrase};

/// A dialog that fails looks like one that was cancelled, but no person cancels one so soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// `opened` is a file or a link to begin with.
pub(super) fn plugin(opened: Option<PathBuf>) -> impl Plugin {
    move |app: &mut App| {
        let (sender, receiver) = channel();
        let courier = Courier { sender, receiver, bell: Bell::of(app.world()) };
        opened.clone().into_iter().for_each(|path| courier.send(move || read(&path)));
        app.insert_non_send(courier).add_systems(PreUpdate, (do_favours, take_drops, deliver).chain());
    }
}

pub fn usual_site() -> String {
    record::link::USUAL_SITE.to_owned()
}

enum Outcome {
    Nothing,
    Arrived(Vec<u8>),
    Told(Notice),
}

/// Does on other threads what may have to wait for a person or a disk.
struct Courier {
    sender: Sender<Outcome>,
    receiver: Receiver<Outcome>,
    bell: Bell,
}

impl Courier {
    fn send(&self, errand: impl FnOnce() -> Outcome + Send + 'static) {
        let (sender, bell) = (self.sender.clone(), self.bell.clone());
        if let Err(cause) = thread::Builder::new().spawn(move || sender.send(errand()).is_ok() && bell.ring()) {
            let _ = self.sender.send(unusable(&cause));
        }
    }

    fn ask(
        &self,
        dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
        then: impl FnOnce(&Path) -> Outcome + Send + 'static,
    ) {
        let asked = Instant::now();
        self.send(move || match block_on(dialog) {
            Some(file) => then(file.path()),
            None if asked.elapsed() < QUICKEST_CANCEL => Outcome::Told(Notice::Refusal(phrase!("no-file-dialog"))),
            None => Outcome::Nothing,
        });
    }
}

fn explain(cause: &io::Error) -> Phrase {
    Phrase::of_io(cause.kind(), cause.kind())
}

fn unusable(cause: &io::Error) -> Outcome {
    Outcome::Told(Notice::Refusal(phrase!("unopenable", cause = explain(cause).sentence())))
}

fn read(path: &Path) -> Outcome {
    record::bytes_of(path).map_or_else(|cause| unusable(&cause), Outcome::Arrived)
}

fn write(path: &Path, bytes: &[u8]) -> Outcome {
    let name = path.file_name().unwrap_or_default().display().to_string();
    Outcome::Told(match write_whole(path, bytes) {
        Ok(()) => Notice::Receipt(phrase!("file-saved", name = name)),
        Err(cause) => Notice::Refusal(phrase!("file-unwritten", name = name, cause = explain(&cause))),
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
fn do_favours(mut favours: MessageReader<Favour>, courier: NonSend<Courier>, mut clipboard: ResMut<EguiClipboard>) {
    for favour in favours.read().cloned() {
        let outcome = match favour {
            Favour::Copy(text, receipt) => {
                clipboard.set_text(&text);
                let is_copied = clipboard.get_text().is_some_and(|held| held.lines().eq(text.lines()));
                Outcome::Told(if is_copied {
                    Notice::Receipt(receipt)
                } else {
                    Notice::Refusal(phrase!("no-clipboard"))
                })
            }
            Favour::Paste => Outcome::Arrived(clipboard.get_text().unwrap_or_default().into_bytes()),
            Favour::Open(extension) => {
                courier.ask(dialog_for(extension).pick_file(), read);
                continue;
            }
            Favour::Save { name, bytes } => {
                let dialog = dialog_for(name.rsplit('.').next().unwrap_or_default()).set_file_name(&name);
                courier.ask(dialog.save_file(), move |path| write(path, &bytes));
                continue;
            }
        };
        let _ = courier.sender.send(outcome);
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, courier: NonSend<Courier>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            courier.send(move || read(&path_buf));
        }
    }
}

fn deliver(courier: NonSend<Courier>, mut arrivals: MessageWriter<Arrival>, mut notice: ResMut<Notice>) {
    for outcome in courier.receiver.try_iter() {
        match outcome {
            Outcome::Nothing => {}
            Outcome::Arrived(bytes) => drop(arrivals.write(Arrival(bytes))),
            Outcome::Told(told) => *notice = told,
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
