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

    fn take_in(&mut self, record: Record) {
        // A reply to an old link would split the game in two.
        if let Some(later) = library::later_version(&self.store, &record).filter(|_| record.came_as_link) {
            let mut sitting = Sitting::resume(later.record, Purpose::Play, self.seeds.draw());
            sitting.remarks.push(phrase!("link-is-older"));
            return self.seat(sitting, Some(later.name));
        }
        let mut sitting = Sitting::resume(record, Purpose::Play, self.seeds.draw()).imported();
        sitting.local.write(&mut sitting.record);
        let name = library::add(&self.store, &mut sitting.record);
        if let Err(cause) = &name {
            sitting.remarks.push(phrase!("library-not-joined", cause = Store::explain(cause)));
        }
        // An entry that was there already does not know which seat is played here.
        let needs_saving = sitting.local.link_seat.is_some() && name.is_ok();
        self.seat(sitting, name.ok());
        self.requests.write_batch(needs_saving.then_some(Request::Save));
    }

    fn seat(&mut self, sitting: Sitting, name: Option<String>) {
        self.door.leave_all_for(Screen::Board);
        *self.notice = Notice::None;
        self.requests.write(Request::Begin(Box::new(sitting)));
        self.shelved.write_batch(name.map(Shelved));
    }
}

/// Whether it is a record or a link, even if a faulty one.
pub(super) fn holds_a_game(bytes: &[u8]) -> bool {
    matches!(record::read(bytes), Ok(_) | Err(RecordError::BadMove { .. } | RecordError::Setup(_)))
        || link::is_in(&String::from_utf8_lossy(bytes))
}

fn receive(mut arrivals: MessageReader<Arrival>, mut usher: Usher, mut salvage: ResMut<Salvage>) {
    for Arrival(bytes) in arrivals.read() {
        // There, whatever is no game is taken for an army.
        if usher.door.screen() == Screen::Army && !holds_a_game(bytes) {
            continue;
        }
        let refusal = match record::read(bytes) {
            Ok(record) => {
                usher.take_in(record);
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
        *usher.notice = Notice::Refusal(refusal);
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
        usher.take_in(before);
    }
}
