//! A `folkboard-server` process, which a test can kill and start again.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpStream},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, RwLock},
    thread,
};

use tempfile::TempDir;

use super::{HANG_LIMIT, eventually};

/// The tests play far faster than people would.
const RAISED_LIMITS: [&str; 4] =
    ["--connections-per-address=10000", "--messages-per-second=10000", "--rooms-per-hour=100000", "--computer-pause=0"];

/// Where a server listens now. Each start takes a free port, since another program may have taken the last one.
#[derive(Clone, Default)]
pub struct Address(Arc<RwLock<Option<u16>>>);

impl Address {
    pub fn of_port(port: u16) -> Self {
        Self(Arc::new(RwLock::new(Some(port))))
    }

    /// `None` while the server is down.
    pub fn connect(&self) -> Option<TcpStream> {
        let port = self.0.read().unwrap();
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, (*port)?)).ok()?;
        stream.set_nodelay(true).and_then(|()| stream.set_read_timeout(Some(HANG_LIMIT))).ok()?;
        Some(stream)
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.0.read().unwrap().unwrap())
    }

    fn set(&self, port: Option<u16>) {
        *self.0.write().unwrap() = port;
    }
}

pub struct Server {
    pub address: Address,
    process: Child,
    flags: Vec<String>,
    /// It holds the log, and the database unless that is PostgreSQL.
    folder: TempDir,
}

impl Server {
    pub fn on_sqlite() -> Self {
        Self::with_flags(&["--database", "rooms.sqlite"])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        let flags: Vec<String> = flags.iter().chain(&RAISED_LIMITS).map(|flag| flag.to_string()).collect();
        let folder = tempfile::tempdir().unwrap();
        let mut server = Self { address: Address::default(), process: spawn(&flags, &folder), flags, folder };
        server.read_address();
        server
    }

    fn read_address(&mut self) {
        let mut line = String::new();
        BufReader::new(self.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim_end().rsplit_once("http://127.0.0.1:").and_then(|(_, port)| port.parse().ok());
        assert!(port.is_some(), "the first line, {line:?}, does not end with an address");
        self.address.set(port);
    }

    /// Stops it with SIGKILL, which gives it no chance to save anything.
    pub fn kill(&mut self) {
        self.address.set(None);
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Sends SIGTERM, and waits for it to stop.
    #[cfg(unix)]
    pub fn terminate(&mut self) -> ExitStatus {
        self.address.set(None);
        let signal = Command::new("sh").args(["-c", "kill -TERM $0", &self.process.id().to_string()]).status();
        assert!(signal.unwrap().success());
        eventually("the server to stop", || self.process.try_wait().unwrap())
    }

    pub fn start_again(&mut self) {
        self.process = spawn(&self.flags, &self.folder);
        self.read_address();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// The bytes of the log and of SQLite's files.
    #[cfg(unix)]
    pub fn all_it_wrote(&self) -> String {
        let files = fs::read_dir(self.folder.path()).unwrap().filter_map(|entry| fs::read(entry.ok()?.path()).ok());
        files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
    }

    /// The status code and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        let (mut stream, mut response) = (self.address.connect().unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }
}

fn spawn(flags: &[String], folder: &TempDir) -> Child {
    let log = File::options().create(true).append(true).open(folder.path().join("log")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_folkboard-server"));
    command.args(["--listen", "127.0.0.1:0"]).args(flags).current_dir(folder.path());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log).spawn().unwrap()
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if thread::panicking() {
            eprintln!("The server's log:\n{log}");
        } else {
            // A panic in one of its tasks does not stop the server, and would otherwise go unseen.
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}
