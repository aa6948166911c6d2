//! Bringing a saved game to the board, or a record or a link from outside.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Overlay, Pass, Screen,
    announcer::{self, Topic},
    canvas::Canvas,
    language::Say,
    prose,
    study::Door,
    widgets::{Weight, button},
};
use crate::{
    app::{
        flow::{Arrival, Notice, Request, Step},
        seating::{Purpose, Sitting},
        seeds::Seeds,
        storage::{Shelved, Store, library},
    },
    record::{self, Record, RecordError, jql, link},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Salvage>()
        .add_systems(Update, receive.in_set(Step::Entry))
        .add_systems(EguiPrimaryContextPass, offer.in_set(Pass::Overlay).run_if(resource_equals(Overlay::Salvage)));
}

/// The part of a record that comes before an illegal move, and what is wrong with that.
#[derive(Resource, Default)]
struct Salvage(Option<(Record, Phrase)>);

#[derive(SystemParam)]
pub(super) struct Usher<'w> {
    pub door: Door<'w>,
    pub store: Res<'w, Store>,
    pub notice: ResMut<'w, Notice>,
    pub requests: MessageWriter<'w, Request>,
    seeds: ResMut<'w, Seeds>,
    shelved: MessageWriter<'w, Shelved>,
}

impl Usher<'_> {
    /// `name` is the one that it has in the library.
    pub fn resume(&mut self, record: Record, name: Option<String>) {
        let sitting = Sitting::resume(record, Purpose::Play, self.seeds.draw());
        self.seat(sitting, name);
    }

    fn take_in(&mut self, mut record: Record, is_link: bool) {
        // If the library cannot be written, the first move will say so.
        let name = library::add(&self.store, &mut record).ok();
        let sitting = Sitting::resume(record, Purpose::Play, self.seeds.draw());
        self.seat(if is_link { sitting.received() } else { sitting }, name);
    }

    fn seat(&mut self, sitting: Sitting, name: Option<String>) {
        self.door.leave_all_for(Screen::Board);
        *self.notice = Notice::None;
        self.requests.write(Request::Begin(Box::new(sitting)));
        self.shelved.write_batch(name.map(Shelved));
    }
}

fn receive(mut arrivals: MessageReader<Arrival>, mut usher: Usher, mut salvage: ResMut<Salvage>) {
    // There, whatever comes is taken for an army.
    if usher.door.screen() == Screen::Army {
        return arrivals.clear();
    }
    for Arrival(bytes) in arrivals.read() {
        let refusal = match record::read(bytes) {
            Ok(record) => {
                usher.take_in(record, link::is_in(&record::decode(bytes)));
                continue;
            }
            Err(error) => match (error.phrase().clipped(60).sentence(), error) {
                (cause, RecordError::BadMove { before, .. }) => {
                    (salvage.0, *usher.door.overlay) = (Some((*before, cause)), Overlay::Salvage);
                    continue;
                }
                _ if bytes.trim_ascii().is_empty() => phrase!("nothing-to-open"),
                _ if jql::read(bytes).is_ok() => phrase!("army-elsewhere"),
                (cause, _) => phrase!("unopenable", cause = cause),
            },
        };
        *usher.notice = Notice::Trouble(refusal);
    }
}

fn offer(mut canvas: Canvas, mut usher: Usher, mut salvage: ResMut<Salvage>) {
    let Some((before, cause)) = &salvage.0 else { return };
    let [mut opens, mut cancels] = [false; 2];
    canvas.dialog("salvage", 440.0, |ui| {
        announcer::tell(ui.ctx(), Topic::Task, &cause.said());
        ui.heading(say!("salvage-title"));
        prose::plain(ui, &cause.said());
        opens = button(ui, &say!("salvage-open", moves = before.game.plies().len()), Weight::Primary, true);
        cancels = button(ui, say!("cancel"), Weight::Plain, true);
    });
    if cancels {
        *usher.door.overlay = Overlay::None;
    } else if let Some((before, _)) = salvage.0.take_if(|_| opens) {
        usher.take_in(before, false);
    }
}
