//! A server inside another program, on a thread of its own.

use std::{
    io,
    net::SocketAddr,
    path::PathBuf,
    thread::{self, JoinHandle},
};

use tokio_util::sync::CancellationToken;

use super::{config::Config, serve::Server};

/// It stops cleanly when it is dropped. It installs no log and no signal handler.
pub struct Embedded {
    address: SocketAddr,
    stop: CancellationToken,
    thread: Option<JoinHandle<()>>,
}

impl Embedded {
    /// Returns once the server listens. If the port is taken, the error's kind is `AddrInUse`.
    pub fn start(listen: SocketAddr, database: PathBuf, site: Option<PathBuf>) -> io::Result<Self> {
        Self::with_config(Config::new(listen, database, site))
    }

    pub(super) fn with_config(config: Config) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let server = runtime.block_on(Server::start(config))?;
        let address = server.address();
        let stop = CancellationToken::new();
        let serving = server.run_until(stop.clone().cancelled_owned());
        let thread = thread::Builder::new().name("server".to_owned()).spawn(move || runtime.block_on(serving))?;
        Ok(Self { address, stop, thread: Some(thread) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.stop.cancel();
        if let Some(thread) = self.thread.take() {
            // A panic on that thread has been reported already.
            let _ = thread.join();
        }
    }
}
