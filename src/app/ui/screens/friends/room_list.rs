//! The player's rooms. While the title or "Play with friends" is up, a socket to each of their servers keeps them current.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    app::{
        model::online::Hosting,
        persistence::rooms::{self, KnownRoom},
        platform::{Network, Socket, Store},
        settings::Settings,
        ui::{
            nav::states::Screen,
            text::language::Localize,
            widgets::{self, ButtonStyle},
        },
    },
    online::{
        Rejection, RoomLink, ServerAddress,
        protocol::{self, ClientMessage, MOST_LISTED_ROOMS, RoomSummary, ServerMessage, SocketEvent, Target},
    },
    record,
    rules::{GameRules, catalogue},
};

/// A room whose server cannot be reached is listed for this many seconds after it was last entered.
const UNREACHED_SECONDS: u64 = 14 * 86_400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoomList>().add_systems(Update, (connect, receive).chain());
}

/// Whether a server answers.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reach {
    #[default]
    Unknown,
    Reached,
    Unreachable,
    Refused(Rejection),
}

impl Reach {
    pub fn is_failing(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Refused(_))
    }
}

#[derive(Resource, Default)]
pub struct RoomList {
    known: Vec<KnownRoom>,
    servers: BTreeMap<ServerAddress, Watch>,
}

struct Watch {
    /// `None` once the server has refused for good.
    socket: Option<Socket>,
    reach: Reach,
    summaries: Vec<RoomSummary>,
}

pub struct ListedRoom<'a> {
    pub link: &'a RoomLink,
    game: &'static dyn GameRules,
    /// `None` if its server cannot be reached.
    summary: Option<&'a RoomSummary>,
}

impl RoomList {
    pub fn reach(&self, server: &ServerAddress) -> Reach {
        self.servers.get(server).map(|watch| watch.reach.clone()).unwrap_or_default()
    }

    /// Those that wait for the player come first, and then those last entered.
    pub fn all(&self) -> Vec<ListedRoom<'_>> {
        let mut listed: Vec<ListedRoom> = self.known.iter().filter_map(|room| self.listed(room)).collect();
        listed.sort_by_key(|room| !room.summary.is_some_and(|summary| summary.awaits_you));
        listed
    }

    pub fn unfinished(&self) -> impl Iterator<Item = ListedRoom<'_>> {
        self.all().into_iter().filter(|room| room.summary.is_some_and(|summary| !summary.is_over))
    }

    pub fn awaiting_count(&self) -> usize {
        self.servers.values().flat_map(|watch| &watch.summaries).filter(|summary| summary.awaits_you).count()
    }

    fn listed<'a>(&'a self, room: &'a KnownRoom) -> Option<ListedRoom<'a>> {
        let watch = self.servers.get(&room.link.server)?;
        let summary = watch.summaries.iter().find(|summary| summary.code == room.link.code);
        let is_recent = record::now().saturating_sub(room.entered_at) < UNREACHED_SECONDS;
        let game = catalogue::find(&room.game).ok()?;
        (summary.is_some() || watch.reach.is_failing() && is_recent).then_some(ListedRoom {
            link: &room.link,
            game,
            summary,
        })
    }
}

impl ListedRoom<'_> {
    /// Returns whether it was pressed.
    pub fn show(&self, ui: &mut Ui, style: ButtonStyle) -> bool {
        let others = self.summary.map(|summary| summary.others.as_slice()).unwrap_or_default();
        let names: Vec<&str> = others.iter().map(|name| name.trim()).filter(|name| !name.is_empty()).collect();
        let company = if names.is_empty() { self.link.code.to_string() } else { names.join(", ") };
        let note = match self.summary {
            None => tr!("room-offline"),
            Some(summary) if summary.awaits_you => tr!("room-your-move"),
            Some(summary) if summary.is_over => tr!("room-finished"),
            Some(summary) if summary.game_number == 0 => tr!("room-gathering"),
            Some(_) => "",
        };
        widgets::styled_entry(ui, &format!("{company} · {}", self.game.info().name().localized()), note, style)
    }
}

/// Watches the servers of the known rooms, and on "Play with friends" the chosen server too, to see whether it answers.
fn connect(
    mut list: ResMut<RoomList>,
    screen: Res<State<Screen>>,
    store: Res<Store>,
    network: Res<Network>,
    hosting: Res<Hosting>,
    settings: Res<Settings>,
    mut last_chosen: Local<Option<ServerAddress>>,
) {
    let chosen = (**screen == Screen::Friends).then(|| hosting.chosen_server(&settings)).flatten();
    if !screen.is_changed() && chosen == *last_chosen {
        return;
    }
    last_chosen.clone_from(&chosen);
    *list = default();
    if !matches!(**screen, Screen::Title | Screen::Friends) {
        return;
    }
    let known = rooms::known(&store);
    for server in known.iter().map(|room| room.link.server.clone()).chain(chosen) {
        list.servers.entry(server).or_insert_with_key(|server| {
            let here = known.iter().filter(|room| room.link.server == *server).take(MOST_LISTED_ROOMS);
            let target = Target::List(here.map(|room| (room.link.code.clone(), room.token.clone())).collect());
            let socket = network.connect(server, &ClientMessage::Hello { protocol: protocol::VERSION, target });
            Watch { socket: Some(socket), reach: Reach::Unknown, summaries: Vec::new() }
        });
    }
    list.known = known;
}

fn receive(mut list: ResMut<RoomList>) {
    for watch in list.servers.values_mut() {
        while let Some(event) = watch.socket.as_mut().and_then(Socket::next_event) {
            match event {
                SocketEvent::Opened => {}
                SocketEvent::Closed(_) => {
                    watch.reach = Reach::Unreachable;
                    watch.summaries.clear();
                }
                SocketEvent::Message(text) => match serde_json::from_str(&text) {
                    Ok(ServerMessage::Rooms(summaries)) => {
                        watch.reach = Reach::Reached;
                        watch.summaries = summaries;
                    }
                    Ok(ServerMessage::Closed(cause)) if !cause.is_temporary() => {
                        watch.reach = Reach::Refused(cause);
                        watch.socket = None;
                    }
                    _ => {}
                },
            }
        }
    }
}
