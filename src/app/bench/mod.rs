//! `folkboard-bench`: the figures of `docs/cost.md`. It starts itself for each trial, and watches from outside. Linux only.

mod film;
mod statistics;
mod trials;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitCode, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use self::statistics::{BenchResult, median};

const BOARD: &str = "--game chinese-checkers --option players=6 --seed 1";
const PATIENCE: Duration = Duration::from_secs(300);
const WATCHED_AT_REST: Duration = Duration::from_secs(5);

/// The `folkboard-bench` program.
pub fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.split_first().map_or_else(report, |(trial, flags)| trials::run(trial, flags)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

/// A trial under way, which ends when this is dropped.
struct Trial {
    child: Child,
    began: Instant,
    /// When it printed each line.
    beats: Receiver<Instant>,
    _home: TempDir,
}

impl Drop for Trial {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Trial {
    /// With no quality, the game chooses.
    fn start(line: &str, quality: Option<&str>) -> BenchResult<Self> {
        let home = tempfile::tempdir()?;
        fs::write(home.path().join("settings.json"), serde_json::json!({ "quality": quality }).to_string())?;
        let mut command = Command::new(env::current_exe()?);
        command.args(line.split_whitespace()).env("FOLKBOARD_HOME", home.path());
        let (began, mut child) = (Instant::now(), command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let (lines, (sender, beats)) = (BufReader::new(child.stdout.take().ok_or("no pipe")?).lines(), channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|_| sender.send(Instant::now())));
        Ok(Self { child, began, beats, _home: home })
    }

    fn beats(&self, count: usize) -> BenchResult<Vec<Instant>> {
        (0..count).map(|_| Ok(self.beats.recv_timeout(PATIENCE)?)).collect()
    }

    fn megabytes(&self, field: &str) -> BenchResult<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let value = status.lines().find_map(|line| line.strip_prefix(field)).ok_or("no memory figure")?;
        Ok(value.trim_matches([':', '\t', ' ', 'k', 'B']).parse::<f64>()? * 1024.0 / 1e6)
    }

    /// Linux counts processor time in hundredths of a second.
    fn ticks(&self) -> BenchResult<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        stat.split_whitespace().skip(13).take(2).map(|field| Ok(field.parse::<f64>()?)).sum()
    }

    fn at_rest(&self) -> BenchResult<String> {
        while self.beats.recv_timeout(Duration::from_secs(3)).is_ok() && self.began.elapsed() < PATIENCE {}
        let before = self.ticks()?;
        thread::sleep(WATCHED_AT_REST);
        let percent = (self.ticks()? - before) / WATCHED_AT_REST.as_secs_f64();
        Ok(format!("{} frames in {WATCHED_AT_REST:?}, {percent:.1}% of a core", self.beats.try_iter().count()))
    }
}

/// The seconds to the first complete frame, and the most memory up to the third.
fn start_up(line: &str, quality: Option<&str>) -> BenchResult<[f64; 2]> {
    let trial = Trial::start(line, quality)?;
    Ok([(trial.beats(3)?[0] - trial.began).as_secs_f64(), trial.megabytes("VmHWM")?])
}

fn report() -> BenchResult<()> {
    let (ours, bare) = trials::headless_frames()?;
    println!("A headless frame with a chain in flight: {ours:.2} ms, of which Bevy alone takes {bare:.2} ms");

    let board = format!("busy {BOARD}");
    for quality in [None, Some("high")] {
        let mut runs = Vec::new();
        for _ in 0..5 {
            runs.push([start_up(&board, quality)?, start_up("sphere", None)?].concat());
        }
        let [seconds, memory, bare_seconds, bare_memory] =
            [0, 1, 2, 3].map(|figure| median(runs.iter().map(|run| run[figure]).collect()));
        println!("At {} quality:", quality.unwrap_or("its own choice of"));
        println!(
            "  To the first frame: {seconds:.2} s against {bare_seconds:.2} s, or {:.2} times",
            seconds / bare_seconds
        );
        println!("  Memory: {memory:.0} MB against {bare_memory:.0} MB, or {:+.0} MB", memory - bare_memory);
    }

    let mut highest = None;
    for quality in ["high", "medium", "low"] {
        let beats = Trial::start(&board, Some(quality))?.beats(16)?;
        let frame = median(beats.windows(2).skip(4).map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1e3).collect());
        println!(
            "A frame at {quality} quality: {frame:.1} ms, or {:.2} of high's",
            frame / *highest.get_or_insert(frame)
        );
    }

    for (name, flags) in [("A board", "--game two-eats-one"), ("The title, left alone,", "")] {
        let trial = Trial::start(&format!("idle {flags} --size 640x360"), Some("low"))?;
        trial.beats(1)?;
        println!("{name} at rest: {}", trial.at_rest()?);
    }

    let trial = Trial::start(&format!("games {BOARD} --size 480x320"), Some("low"))?;
    for games in (1..=5).map(|round| 21 * round) {
        trial.beats(21)?;
        println!("Memory after {games} games: {:.0} MB", trial.megabytes("VmRSS")?);
    }
    Ok(())
}
