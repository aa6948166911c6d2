//! Runs `folkboard-cli` against a room.

use std::{
    fs,
    io::Write,
    process::{Child, Command, Output, Stdio},
};

use serde_json::Value;
use tempfile::NamedTempFile;

use super::{eventually, server::Address};
use crate::{stdout, words};

/// An empty token is none.
fn command(token: &str, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_folkboard-cli"));
    command.args(words(line)).env("FOLKBOARD_TOKEN", token);
    command
}

pub fn run(token: &str, line: &str) -> Output {
    command(token, line).output().unwrap()
}

pub fn run_json(token: &str, line: &str) -> Value {
    serde_json::from_str(&stdout(&run(token, &format!("{line} --json")))).unwrap()
}

/// Makes a room, and gives its link.
pub fn new_room(server: &Address, setup: &str) -> String {
    stdout(&run("", &format!("room new {setup} --server {}", server.url()))).trim().to_owned()
}

/// Takes the first free seat, and gives its token.
pub fn join(link: &str) -> String {
    run_json("", &format!("room join {link}"))["token"].as_str().unwrap().to_owned()
}

/// A running `room play`.
pub struct Player {
    process: Child,
    transcript: NamedTempFile,
}

impl Player {
    pub fn start(token: &str, link: &str, player: &str) -> Self {
        let transcript = NamedTempFile::new().unwrap();
        let file = || transcript.as_file().try_clone().unwrap();
        let mut command = command(token, &format!("room play {link} --player {player}"));
        Self { process: command.stdin(Stdio::piped()).stdout(file()).stderr(file()).spawn().unwrap(), transcript }
    }

    pub fn type_in(&mut self, lines: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    pub fn transcript(&self) -> String {
        fs::read_to_string(&self.transcript).unwrap()
    }

    pub fn wait_for(&self, text: &str) {
        eventually(text, || self.transcript().contains(text).then_some(()));
    }

    /// Ends its input, waits for it to succeed, and gives all that it printed.
    pub fn finish(mut self) -> String {
        self.process.stdin = None;
        let status = eventually("`room play` to end", || self.process.try_wait().unwrap());
        assert!(status.success(), "{}", self.transcript());
        self.transcript()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// The moves that a transcript reports, in order.
pub fn moves_in(transcript: &str) -> Vec<&str> {
    transcript.lines().filter_map(|line| line.split_once(" plays ")).map(|(_, played)| played).collect()
}
