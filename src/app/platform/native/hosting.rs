//! "Host on this computer": the server inside the game, for a home network.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use bevy::prelude::*;

use super::store::Store;
use crate::{
    app::{
        common::notice::Notice,
        model::online::{HostedServer, Hosting},
    },
    i18n::Phrase,
    online::ServerAddress,
    server::{self, Embedded},
};

/// A fixed port keeps links working after the game is restarted.
const USUAL_PORT: u16 = 8642;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, start_or_stop.run_if(resource_changed::<Hosting>));
}

fn start_or_stop(
    mut hosting: ResMut<Hosting>,
    store: Res<Store>,
    mut notice: ResMut<Notice>,
    mut embedded: Local<Option<Embedded>>,
) {
    if hosting.is_wanted == embedded.is_some() {
        return;
    }
    if !hosting.is_wanted {
        *embedded = None;
        hosting.running = None;
        return;
    }
    match start(&store) {
        Ok((started, hosted)) => {
            *embedded = Some(started);
            hosting.running = Some(hosted);
        }
        Err(cause) => {
            hosting.is_wanted = false;
            *notice = Notice::Error(phrase!("hosting-failed", cause = Phrase::of_io(cause.kind(), &cause)));
        }
    }
}

fn start(store: &Store) -> io::Result<(Embedded, HostedServer)> {
    let site = server::find_site();
    let database = store.rooms_database()?;
    let listen = |port: u16| Embedded::start((Ipv4Addr::UNSPECIFIED, port).into(), database.clone(), site.clone());
    let embedded = listen(USUAL_PORT).or_else(|cause| match cause.kind() {
        io::ErrorKind::AddrInUse => listen(0),
        _ => Err(cause),
    })?;
    let address = |ip: Ipv4Addr| SocketAddr::from((ip, embedded.address().port())).to_string().parse::<ServerAddress>();
    let local = address(Ipv4Addr::LOCALHOST).map_err(io::Error::other)?;
    let own_ips = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let shared = home_network_ip(own_ips).and_then(|ip| address(ip).ok());
    Ok((embedded, HostedServer { local, shared, has_site: site.is_some() }))
}

/// The address that a phone most likely shares a network with. Containers and VPNs tend to use the other ranges.
fn home_network_ip(own_ips: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let usable = own_ips.filter_map(|ip| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    usable.min_by_key(|ip| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ => 2,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred_and_loopback_is_never_offered() {
        let chosen = |ips: &str| home_network_ip(ips.split(' ').map(|ip| ip.parse().unwrap())).map(|ip| ip.to_string());
        assert_eq!(chosen("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.5 ::1").unwrap(), "192.168.1.5");
        assert_eq!(chosen("127.0.0.1 169.254.3.4 ::1"), None);
    }
}
