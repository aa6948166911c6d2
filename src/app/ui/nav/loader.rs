//! Bringing a saved game to the board, or a record or a link from outside.

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, *},
};

use super::{
    navigator::Navigator,
    states::{Menu, Screen},
};
use crate::{
    app::{
        common::{notice::Notice, schedule::GameSystems, seeds::Seeds},
        model::{
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        persistence::{
            autosave::{Autosave, GameSaved},
            library,
        },
        platform::{Store, messages::FileReceived},
    },
    i18n::Phrase,
    record::{self, Record, RecordError, jql, link},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PartialRecord>()
        // The other screens read the library.
        .add_systems(OnExit(Screen::Board), |mut autosave: ResMut<Autosave>| autosave.wait())
        .add_systems(Update, receive.in_set(GameSystems::Entry));
}

/// The part of a record that comes before an illegal move, and what is wrong with that.
#[derive(Resource, Default)]
pub struct PartialRecord(pub Option<(Record, Phrase)>);

#[derive(SystemParam)]
pub struct GameLoader<'w> {
    pub navigator: Navigator<'w>,
    pub store: Res<'w, Store>,
    pub notice: ResMut<'w, Notice>,
    pub requests: MessageWriter<'w, TurnRequest>,
    autosave: ResMut<'w, Autosave>,
    seeds: ResMut<'w, Seeds>,
    saved: MessageWriter<'w, GameSaved>,
}

impl GameLoader<'_> {
    /// `name` is the one that it has in the library.
    pub fn resume(&mut self, record: Record, name: Option<String>) {
        let session = Session::resume(record, SessionPurpose::Play, self.seeds.draw());
        self.seat(session, name);
    }

    pub fn take_in(&mut self, record: Record) {
        self.autosave.wait();
        // A reply to an old link would split the game in two.
        if let Some(later) = library::later_version(&self.store, &record).filter(|_| record.came_as_link) {
            let mut session = Session::resume(later.record, SessionPurpose::Play, self.seeds.draw());
            session.remarks.push(phrase!("link-is-older"));
            return self.seat(session, Some(later.name));
        }
        let mut session = Session::resume(record, SessionPurpose::Play, self.seeds.draw()).imported();
        session.local.write(&mut session.record);
        let name = library::add(&self.store, &mut session.record);
        if let Err(cause) = &name {
            session.remarks.push(phrase!("library-not-joined", cause = Store::explain(cause)));
        }
        // An entry that was there already does not know which seat is played here.
        let needs_saving = session.local.link_seat.is_some() && name.is_ok();
        self.seat(session, name.ok());
        self.requests.write_batch(needs_saving.then_some(TurnRequest::Save));
    }

    fn seat(&mut self, session: Session, name: Option<String>) {
        self.navigator.leave_all_for(Screen::Board);
        *self.notice = Notice::None;
        self.requests.write(TurnRequest::Begin(Box::new(session)));
        self.saved.write_batch(name.map(GameSaved));
    }
}

/// Whether it is a record or a link, even if a faulty one.
pub fn holds_a_game(bytes: &[u8]) -> bool {
    matches!(record::read(bytes), Ok(_) | Err(RecordError::BadMove { .. } | RecordError::Setup(_)))
        || link::is_in(&String::from_utf8_lossy(bytes))
}

fn receive(mut files: MessageReader<FileReceived>, mut loader: GameLoader, mut salvage: ResMut<PartialRecord>) {
    for FileReceived(bytes) in files.read() {
        // There, whatever is no game is taken for an army.
        if loader.navigator.screen() == Screen::Army && !holds_a_game(bytes) {
            continue;
        }
        let refusal = match record::read(bytes) {
            Ok(record) => {
                loader.take_in(record);
                continue;
            }
            Err(error) => match (error.phrase().clipped(60).sentence(), error) {
                (cause, RecordError::BadMove { before, .. }) => {
                    salvage.0 = Some((*before, cause));
                    loader.navigator.menu.open(Menu::PartialRecord);
                    continue;
                }
                _ if bytes.trim_ascii().is_empty() => phrase!("nothing-to-open"),
                _ if jql::read(bytes).is_ok() => phrase!("army-elsewhere"),
                (cause, _) => phrase!("unopenable", cause = cause),
            },
        };
        *loader.notice = Notice::Error(refusal);
    }
}
