//! Putting a server together, running it, and stopping it cleanly.

use std::{env, fmt::Display, io, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use axum::serve::ListenerExt;
use tokio::{
    net::{TcpListener, TcpSocket},
    task::JoinSet,
    time::timeout,
};
use tracing::info;

use super::{
    config::Config,
    live::{self, Hub, Services},
    store::{Database, Location},
    web::{self, Gateway},
};

const DEFAULT_DATABASE: &str = "folkboard-rooms.sqlite";

/// Connections that may wait to be accepted. After a restart, every client returns within seconds.
const BACKLOG: u32 = 4_096;

/// How long a stop waits for sockets to close, and then for the database.
const STOP_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    database: Database,
    gateway: Arc<Gateway>,
}

impl Server {
    /// Takes the port and opens the database.
    pub async fn start(config: Config) -> io::Result<Self> {
        if let Some(site) = config.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
            return Err(io::Error::new(
                io::ErrorKind::NotFound,
                format!("the site {} has no index.html", site.display()),
            ));
        }
        let listener = listen(config.listen)
            .map_err(|cause| io::Error::new(cause.kind(), format!("cannot listen on {}: {cause}", config.listen)))?;
        let address = listener.local_addr()?;
        let given = config.database.clone().unwrap_or_else(default_database);
        let location = Location::read(given.into()).map_err(io::Error::other)?;
        let unusable = |cause: &dyn Display| io::Error::other(format!("cannot use the database {location}: {cause}"));
        let database = Database::open(&location).await.map_err(|cause| unusable(&cause))?;
        let services = Services::start(config, database.clone()).await.map_err(|cause| unusable(&cause))?;
        let gateway = Arc::new(Gateway::new(Hub::new(services)));
        Ok(Self { listener, address, database, gateway })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop`. Then it tells every client, so that each reconnects when it can.
    pub async fn run_until(self, stop: impl Future<Output = ()>) {
        let Self { listener, address, database, gateway } = self;
        let services = gateway.hub.services.clone();
        info!(%address, site = ?services.config.site, "started");
        let listener = listener.tap_io(|stream| {
            // Without it the connection is only slower.
            let _ = stream.set_nodelay(true);
        });
        let routes = web::routes(gateway.clone()).into_make_service_with_connect_info::<SocketAddr>();
        let serving = axum::serve(listener, routes).with_graceful_shutdown(services.stopping.clone().cancelled_owned());
        services.tasks.spawn(serving.into_future());
        let mut background = JoinSet::new();
        background.spawn(live::keep_house(services.clone()));
        background.spawn(live::share_rooms(gateway.hub.clone()));
        background.spawn(async move { gateway.gate.forget_old_addresses().await });

        stop.await;
        services.stopping.cancel();
        services.tasks.close();
        // All that was acknowledged is stored, so whatever takes longer can be abandoned.
        let _ = timeout(STOP_TIMEOUT, services.tasks.wait()).await;
        background.shutdown().await;
        let _ = timeout(STOP_TIMEOUT, async {
            services.sign_off().await;
            database.close().await;
        })
        .await;
        info!("stopped");
    }
}

fn default_database() -> PathBuf {
    PathBuf::from(env::var_os("FOLKBOARD_HOME").unwrap_or_default()).join(DEFAULT_DATABASE)
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // It lets a restarted server take its port at once. On Windows it would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
