//! Who is at the other end of a request: its address, and the origin of its page.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::{HeaderMap, header};
use ipnet::IpNet;

use crate::{online::ServerAddress, server::config::Config};

/// The address that limits apply to. An IPv6 subscriber has a whole /64, so that counts as one.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let mut address = peer.to_canonical();
    let forwarded =
        headers.get_all("x-forwarded-for").iter().flat_map(|list| list.to_str().unwrap_or_default().split(','));
    // Each proxy appends the address that it saw, so only the end of the list can be believed.
    for hop in forwarded.rev() {
        match hop.trim().parse::<IpAddr>() {
            Ok(hop) if trusted.iter().any(|proxy| proxy.contains(&address)) => address = hop.to_canonical(),
            _ => break,
        }
    }
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(full) => Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into(),
    }
}

/// Whether the page that asks for a socket is this server's own, or a listed one. Native clients send no `Origin`.
pub fn is_origin_allowed(headers: &HeaderMap, config: &Config) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default().to_ascii_lowercase();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_own = origin.split_once("://").zip(host).is_some_and(|((_, own), host)| own.eq_ignore_ascii_case(host));
    is_own || config.public_url.iter().chain(&config.allowed_origins).any(|listed| origin_of(listed) == origin)
}

/// The scheme, host and port, as a browser writes them.
fn origin_of(address: &ServerAddress) -> String {
    let origin = address.to_string().split('/').take(3).collect::<Vec<_>>().join("/");
    let usual_port = if origin.starts_with("https") { ":443" } else { ":80" };
    origin.strip_suffix(usual_port).unwrap_or(&origin).to_owned()
}
