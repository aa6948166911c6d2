//! The server's outside: HTTP, the site, the WebSocket, and the limits on each address and socket.

mod gate;
mod gateway;
mod peer;
mod routes;
mod session;
mod site;
mod wire;

pub use self::{gateway::Gateway, routes::routes, site::find_site};
