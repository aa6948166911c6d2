//! `folkboard-server`: rooms for live play, over WebSocket. `docs/protocol.md` and `docs/hosting.md` describe it.
//!
//! Each of these may use those after it: `program` and `embedded` start a server, `serve` puts it together, `web` has
//! HTTP and the sockets, `live` runs the rooms in memory, `state` is a room's logic, and `store` is the database.

mod config;
mod embedded;
mod live;
mod metrics;
mod program;
mod serve;
mod state;
mod store;
#[cfg(test)]
mod tests;
mod web;

pub use self::{embedded::Embedded, program::main, web::find_site};
