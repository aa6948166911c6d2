//! Sockets to a server, on the desktop. `web::socket` has the same methods.

use std::{sync::Arc, time::Duration};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::online::{
    self, ServerAddress,
    protocol::{self, ClientMessage, SocketEvent},
};

/// Opens sockets. The default one has no way to wake the app, and its sockets never connect.
#[derive(Resource, Default)]
pub struct Network(Option<Arc<dyn Fn() + Send + Sync>>);

impl Network {
    pub fn waking(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(wake)))
    }

    /// `hello` is sent at the start of every connection.
    pub fn connect(&self, server: &ServerAddress, hello: &ClientMessage) -> Socket {
        let connected = self.0.clone().map(|wake| online::socket::Socket::connect(server, move || wake()));
        let inner = connected.and_then(|socket| socket.inspect_err(|cause| error!("no socket: {cause}")).ok());
        Socket { inner: inner.map(SyncCell::new), hello: protocol::encode(hello) }
    }
}

/// It reconnects until it is dropped.
pub struct Socket {
    inner: Option<SyncCell<online::socket::Socket>>,
    hello: String,
}

impl Socket {
    pub fn set_hello(&mut self, hello: &ClientMessage) {
        self.hello = protocol::encode(hello);
    }

    pub fn send(&mut self, text: String) {
        if let Some(inner) = &mut self.inner {
            inner.get().send(text);
        }
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        let event = self.inner.as_mut()?.get().next_event(Duration::ZERO)?;
        if event == SocketEvent::Opened {
            self.send(self.hello.clone());
        }
        Some(event)
    }
}
