//! The servers' processes, and what Linux says that they use.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
};

use crate::Result;

/// The unit of the times in `/proc`.
const TICKS_PER_SECOND: f64 = 100.0;

/// All the load comes from one address, and much faster than people play.
const RAISED_LIMITS: [&str; 3] =
    ["--connections-per-address=20000", "--messages-per-second=10000", "--rooms-per-hour=100000"];

/// It is killed when this is dropped.
pub struct ServerProcess {
    pub address: SocketAddr,
    child: Child,
}

impl ServerProcess {
    pub fn folkboard(program: &Path, database: &str, folder: &Path) -> Result<Self> {
        let mut command = Command::new(program.canonicalize()?);
        command.args(["--listen", "127.0.0.1:0", "--database", database]).args(RAISED_LIMITS);
        Self::start(command.current_dir(folder).env("RUST_LOG", "warn"))
    }

    pub fn boardgame_io(script: &Path) -> Result<Self> {
        // Outside production it also checks that each state can be serialised, which would slow it.
        Self::start(Command::new("node").arg(script).env("NODE_ENV", "production"))
    }

    /// Both servers end their first line with their address.
    fn start(command: &mut Command) -> Result<Self> {
        let mut server = Self { address: ([127, 0, 0, 1], 0).into(), child: command.stdout(Stdio::piped()).spawn()? };
        let mut line = String::new();
        BufReader::new(server.child.stdout.as_mut().ok_or("the server has no output")?).read_line(&mut line)?;
        server.address = line.trim_end().rsplit_once("http://").ok_or("the server did not start")?.1.parse()?;
        Ok(server)
    }

    pub fn resident_bytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let kibibytes = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
        Ok(kibibytes.ok_or("the server has stopped")?.parse::<f64>()? * 1024.0)
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        // It may have stopped already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The processor time so far of the servers, of this program, and of the whole machine.
pub fn processor_seconds(servers: &[ServerProcess]) -> Result<[f64; 3]> {
    let of_servers = servers.iter().map(|server| process_seconds(server.child.id())).sum::<Result<f64>>()?;
    // The fields for user, nice, system, irq and softirq time.
    let of_machine = sum_of_ticks(&fs::read_to_string("/proc/stat")?, &[1, 2, 3, 6, 7])?;
    Ok([of_servers, process_seconds(std::process::id())?, of_machine])
}

fn process_seconds(id: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
    // The fields for user and system time, counted from after the name, which may hold spaces.
    sum_of_ticks(stat.rsplit(')').next().unwrap_or_default(), &[11, 12])
}

fn sum_of_ticks(text: &str, fields: &[usize]) -> Result<f64> {
    let field = |&index: &usize| text.split_whitespace().nth(index)?.parse::<f64>().ok();
    Ok(fields.iter().map(field).sum::<Option<f64>>().ok_or("/proc has an unknown layout")? / TICKS_PER_SECOND)
}
