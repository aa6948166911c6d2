//! The rooms that are in memory. Each is a task, which stores a change and only then tells its sockets.

mod announcements;
mod cluster;
mod computer;
mod housekeeping;
mod hub;
mod inbox;
mod outbox;
mod room;
mod services;
#[cfg(test)]
mod tests;
mod watchers;

pub use self::{
    cluster::share_rooms,
    housekeeping::keep_house,
    hub::Hub,
    inbox::RoomHandle,
    outbox::{Outgoing, outbox},
    services::{Services, now},
};
