//! The server's paths.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use tracing::debug;

use super::{gateway::Gateway, peer, session, site, wire};
use crate::{online::protocol::SOCKET_PATH, server::live::now};

pub fn routes(gateway: Arc<Gateway>) -> Router {
    let site = site::routes(gateway.services().config.site.as_deref());
    Router::new()
        .route(SOCKET_PATH, get(socket))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(gateway)
        .merge(site)
}

async fn socket(
    State(gateway): State<Arc<Gateway>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let config = &gateway.services().config;
    if !peer::is_origin_allowed(&headers, config) {
        debug!(origin = ?headers.get(header::ORIGIN), "refused a page's origin");
        return (StatusCode::FORBIDDEN, "This origin may not open sockets; see --allow-origin.\n").into_response();
    }
    let address = peer::client_address(peer.ip(), &headers, &config.trusted_proxies);
    let tasks = gateway.services().tasks.clone();
    wire::with_limits(upgrade).on_upgrade(move |socket| async move {
        // A task of its own lets go of the memory that the upgrade used.
        tasks.spawn(session::serve(gateway, socket, address));
    })
}

async fn health(State(gateway): State<Arc<Gateway>>) -> (StatusCode, &'static str) {
    let services = gateway.services();
    if services.uptime.is_up(now()) && !services.stopping.is_cancelled() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "cannot store moves\n")
    }
}

async fn metrics(State(gateway): State<Arc<Gateway>>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], gateway.services().metrics.exporter().render())
}
