//! Sockets to a server, in a browser. `native::socket` has the same methods.

use bevy::prelude::*;

use super::page;
use crate::online::{
    ServerAddress,
    protocol::{self, ClientMessage, SocketEvent},
};

#[derive(Resource, Default)]
pub struct Network;

impl Network {
    /// The page sends `hello` at the start of every connection, even while its tab is hidden and draws no frames.
    pub fn connect(&self, server: &ServerAddress, hello: &ClientMessage) -> Socket {
        Socket(page::open_socket(&server.socket_url(), &protocol::encode(hello)))
    }
}

/// It reconnects until it is dropped.
pub struct Socket(u32);

impl Socket {
    pub fn set_hello(&mut self, hello: &ClientMessage) {
        page::set_hello(self.0, &protocol::encode(hello));
    }

    pub fn send(&mut self, text: String) {
        page::send_on_socket(self.0, &text);
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        // Neither word is JSON, so no message can be taken for one.
        page::take_socket_event(self.0).map(|text| match text.as_str() {
            "opened" => SocketEvent::Opened,
            "closed" => SocketEvent::Closed(String::new()),
            _ => SocketEvent::Message(text),
        })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        page::close_socket(self.0);
    }
}
