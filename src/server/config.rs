//! A server's settings and limits. The doc comments of the flags are their help.

use std::{
    net::{IpAddr, SocketAddr},
    num::{NonZeroU16, NonZeroU32},
    path::PathBuf,
    thread,
    time::Duration,
};

use clap::{Args, Parser};
use ipnet::IpNet;

use super::state::Millis;
use crate::online::ServerAddress;

/// Rooms for playing Folkboard live, and the site that joins them.
#[derive(Clone, Parser)]
#[command(name = "folkboard-server", version)]
pub struct Config {
    /// Where to listen; port 0 takes a free one
    #[arg(long, value_name = "IP:PORT", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// An SQLite file, or a postgres:// address [default: folkboard-rooms.sqlite in FOLKBOARD_HOME or else here]
    #[arg(long, value_name = "FILE|URL")]
    pub database: Option<PathBuf>,
    /// The built web page [default: dist here, or site beside this program]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// The address by which players reach the server, for rooms' links
    #[arg(long, value_name = "URL")]
    pub public_url: Option<ServerAddress>,
    /// Let a page from this other origin open sockets; may be repeated
    #[arg(long = "allow-origin", value_name = "URL")]
    pub allowed_origins: Vec<ServerAddress>,
    /// Believe X-Forwarded-For from this address or network; may be repeated
    #[arg(long = "trusted-proxy", value_name = "IP|CIDR", value_parser = read_network)]
    pub trusted_proxies: Vec<IpNet>,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

#[derive(Clone, Args)]
pub struct Limits {
    /// Open sockets
    #[arg(long, value_name = "N", default_value = "20000")]
    pub connections: NonZeroU32,
    /// Open sockets for each address, and new ones a second
    #[arg(long, value_name = "N", default_value = "256")]
    pub connections_per_address: NonZeroU32,
    /// Messages a second on each socket; more are slowed down
    #[arg(long, value_name = "N", default_value = "100")]
    pub messages_per_second: NonZeroU32,
    /// New rooms an hour for each address
    #[arg(long, value_name = "N", default_value = "1000")]
    pub rooms_per_hour: NonZeroU32,
    /// Wrong room codes an hour for each address
    #[arg(long, value_name = "N", default_value = "60")]
    pub guesses_per_hour: NonZeroU32,
    /// Rooms in memory
    #[arg(long, value_name = "N", default_value = "20000")]
    pub live_rooms: NonZeroU32,
    /// Spectators' sockets in each room
    #[arg(long, value_name = "N", default_value = "50")]
    pub spectators: u32,
    /// Computer players that think at once [default: half of the processor's cores]
    #[arg(long, value_name = "N")]
    computer_threads: Option<NonZeroU16>,
    /// The least time that a computer's move takes, so that moves can be told apart
    #[arg(long, value_name = "MILLISECONDS", default_value = "350")]
    computer_pause: u16,
    /// Days for which a room is kept after its last change
    #[arg(long, value_name = "N", default_value = "30")]
    keep_days: NonZeroU16,
}

impl Config {
    /// The default settings, but for where the server listens and what it stores and serves.
    pub fn new(listen: SocketAddr, database: PathBuf, site: Option<PathBuf>) -> Self {
        Self { listen, database: Some(database), site, ..Self::parse_from(["folkboard-server"]) }
    }
}

impl Limits {
    pub fn computer_threads(&self) -> usize {
        let half_the_cores = || thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        self.computer_threads.map_or_else(half_the_cores, |threads| threads.get().into())
    }

    pub fn computer_pause(&self) -> Duration {
        Duration::from_millis(self.computer_pause.into())
    }

    pub fn retention(&self) -> Millis {
        Millis::from(self.keep_days.get()) * 86_400_000
    }
}

fn read_network(text: &str) -> Result<IpNet, &'static str> {
    let one_address = |_| text.parse::<IpAddr>().map(IpNet::from);
    text.parse().or_else(one_address).map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}
