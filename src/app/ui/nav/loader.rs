//! Loads a game onto the board: a saved game, an imported record or link, or a room.

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, *},
};

use super::{
    navigator::Navigator,
    selection::PickerMode,
    states::{Menu, Screen},
};
use crate::{
    app::{
        common::{notice::Notice, schedule::GameSystems, seeds::Seeds},
        learn::{Activity, Analysis},
        model::{
            online::RoomRequest,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        persistence::{
            autosave::{Autosave, GameSaved},
            backup, library, rooms,
        },
        platform::{Store, messages::FileReceived},
    },
    i18n::Phrase,
    online::RoomLink,
    record::{self, Record, RecordError, jql, link},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PartialRecord>()
        // Wait for any save in progress, because the other screens read the library.
        .add_systems(OnExit(Screen::Board), |mut autosave: ResMut<Autosave>| autosave.wait())
        .add_systems(Update, receive.in_set(GameSystems::Entry));
}

/// The part of a record that comes before an illegal move, and why that move is illegal.
#[derive(Resource, Default)]
pub struct PartialRecord(pub Option<(Record, Phrase)>);

#[derive(SystemParam)]
pub struct GameLoader<'w> {
    pub navigator: Navigator<'w>,
    pub store: Res<'w, Store>,
    pub notice: ResMut<'w, Notice>,
    pub requests: MessageWriter<'w, TurnRequest>,
    pub picker_mode: ResMut<'w, PickerMode>,
    room_requests: MessageWriter<'w, RoomRequest>,
    autosave: ResMut<'w, Autosave>,
    seeds: ResMut<'w, Seeds>,
    saved: MessageWriter<'w, GameSaved>,
}

impl GameLoader<'_> {
    /// Resumes a saved game. `name` is its name in the library.
    pub fn resume(&mut self, record: Record, name: Option<String>) {
        if record.is_analysis() {
            return self.open_analysis(&record, name);
        }
        let session = Session::resume(record, SessionPurpose::Play, self.seeds.draw());
        self.begin_session(session, name);
    }

    fn open_analysis(&mut self, record: &Record, name: Option<String>) {
        self.navigator.open(Some(Activity::Analysis(Analysis::reopen(record, name))));
        let (_, is_whole) = record.tree();
        *self.notice = if is_whole { Notice::None } else { Notice::Error(phrase!("side-line-cut")) };
    }

    pub fn import(&mut self, record: Record) {
        if record.is_analysis() {
            return self.open_analysis(&record, None);
        }
        self.autosave.wait();
        // Open the library's later version if there is one, since a reply to an old link would fork the game.
        if let Some(later) = library::later_version(&self.store, &record).filter(|_| record.came_as_link) {
            let mut session = Session::resume(later.record, SessionPurpose::Play, self.seeds.draw());
            session.remarks.push(phrase!("link-is-older"));
            self.begin_session(session, Some(later.name));
            return;
        }
        let mut session = Session::resume(record, SessionPurpose::Play, self.seeds.draw()).imported();
        session.local.write(&mut session.record);
        let name = library::add(&self.store, &mut session.record);
        if let Err(cause) = &name {
            session.remarks.push(phrase!("library-not-joined", cause = Store::explain(cause)));
        }
        // An existing library entry does not record which seat is played on this device.
        let needs_saving = session.local.link_seat.is_some() && name.is_ok();
        self.begin_session(session, name.ok());
        if needs_saving {
            self.requests.write(TurnRequest::Save);
        }
    }

    pub fn open_room(&mut self, link: RoomLink) {
        let token = rooms::token_for(&self.store, &link);
        self.room_requests.write(RoomRequest::Open(link, token));
        self.navigator.leave_all_for(Screen::Room);
        *self.picker_mode = PickerMode::Friends;
        *self.notice = Notice::None;
    }

    fn begin_session(&mut self, session: Session, name: Option<String>) {
        self.navigator.leave_all_for(Screen::Board);
        *self.picker_mode = PickerMode::Play;
        *self.notice = Notice::None;
        self.requests.write(TurnRequest::Begin(Box::new(session)));
        if let Some(name) = name {
            self.saved.write(GameSaved(name));
        }
    }
}

/// Whether `bytes` are a game record or a link to a game or a room, even a faulty one.
pub fn holds_a_game(bytes: &[u8]) -> bool {
    matches!(record::read(bytes), Ok(_) | Err(RecordError::BadMove { .. } | RecordError::Setup(_)))
        || link::is_link_in(&String::from_utf8_lossy(bytes))
        || RoomLink::is_in(&String::from_utf8_lossy(bytes))
}

fn receive(mut files: MessageReader<FileReceived>, mut loader: GameLoader, mut partial_record: ResMut<PartialRecord>) {
    for FileReceived(bytes) in files.read().filter(|FileReceived(bytes)| !backup::is_backup(bytes)) {
        // The army screen imports anything that is not a game as an army.
        if loader.navigator.screen() == Screen::Army && !holds_a_game(bytes) {
            continue;
        }
        let text = String::from_utf8_lossy(bytes);
        let message = match record::read(bytes) {
            Ok(record) => {
                loader.import(record);
                continue;
            }
            Err(error) => match (error.phrase().clipped(60).sentence(), error) {
                (cause, RecordError::BadMove { before, .. }) => {
                    partial_record.0 = Some((*before, cause));
                    loader.navigator.menu.open(Menu::PartialRecord);
                    continue;
                }
                _ if RoomLink::is_in(&text) => match text.parse::<RoomLink>() {
                    Ok(link) => {
                        loader.open_room(link);
                        continue;
                    }
                    Err(cause) => cause.phrase().clipped(60).sentence(),
                },
                _ if bytes.trim_ascii().is_empty() => phrase!("nothing-to-open"),
                _ if jql::read(bytes).is_ok() => phrase!("army-elsewhere"),
                (cause, _) => phrase!("unopenable", cause = cause),
            },
        };
        *loader.notice = Notice::Error(message);
    }
}
