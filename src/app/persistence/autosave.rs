//! Saves the game in progress after every change, on a task, so that no frame waits for the disk.

use bevy::{
    prelude::{MessageWriter, *},
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{StorageErrors, library};
use crate::{
    app::{common::time::FrameTime, model::updates::SaveRequest, platform::Store},
    i18n::Phrase,
};

/// Reports that the current game was saved under this name in the library.
#[derive(Message)]
pub struct GameSaved(#[cfg_attr(not(target_family = "wasm"), allow(dead_code))] pub String);

#[derive(Resource, Default)]
pub struct Autosave {
    /// The latest save. It waits for the one before it, so that saves land in order.
    task: Option<Task<SaveLog>>,
    /// The log, while no task owns it.
    log: SaveLog,
}

/// The state that each save task passes to the next.
#[derive(Default)]
struct SaveLog {
    /// The library entry that was written last.
    last_name: Option<String>,
    /// For each save that has not been reported, the entry's name or why it failed.
    results: Vec<Result<String, Phrase>>,
    errors: StorageErrors,
}

impl Autosave {
    /// Blocks until every save has been written. Whatever reads the library during a game calls this first.
    pub fn wait(&mut self) {
        // On the web, tasks run between frames, so they have already finished.
        #[cfg(not(target_family = "wasm"))]
        if let Some(task) = self.task.take() {
            self.log = bevy::tasks::block_on(task);
        }
    }

    fn start(&mut self, store: Store, request: SaveRequest) {
        let previous = self.task.take();
        let idle_log = std::mem::take(&mut self.log);
        self.task = Some(IoTaskPool::get().spawn(async move {
            let mut log = match previous {
                Some(task) => task.await,
                None => idle_log,
            };
            let result = library::save(&store, &request, log.last_name.as_deref(), &mut log.errors);
            log.last_name = result.clone().ok();
            log.results.push(result);
            log
        }));
    }
}

/// Waits for pending saves. Dropping a task would cancel it, and lose the last move on quitting.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.wait();
    }
}

pub(super) fn start_saves(mut requests: MessageReader<SaveRequest>, store: Res<Store>, mut autosave: ResMut<Autosave>) {
    for request in requests.read() {
        autosave.start(store.clone(), request.clone());
    }
}

pub(super) fn report_saves(
    mut autosave: ResMut<Autosave>,
    mut storage_errors: ResMut<StorageErrors>,
    mut saved: MessageWriter<GameSaved>,
    mut frame_time: ResMut<FrameTime>,
) {
    if let Some(task) = &mut autosave.task {
        let Some(log) = check_ready(task) else {
            frame_time.request_redraw();
            return;
        };
        autosave.task = None;
        autosave.log = log;
    }
    storage_errors.merge(std::mem::take(&mut autosave.log.errors));
    for result in autosave.log.results.drain(..) {
        match result {
            Ok(name) => {
                storage_errors.saved_game();
                saved.write(GameSaved(name));
            }
            Err(cause) => storage_errors.failed_to_save_game(cause),
        }
    }
}
