//! `folkboard-bench`, which measures the figures in `docs/cost.md`. It runs each trial as a child process, and measures
//! it from outside. Linux only.

mod card;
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
const TIMEOUT: Duration = Duration::from_secs(300);
const IDLE_SAMPLE: Duration = Duration::from_secs(5);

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

/// A trial's child process, which is killed when this is dropped.
struct Trial {
    child: Child,
    began: Instant,
    /// The time at which the child printed each line.
    line_times: Receiver<Instant>,
    _home: TempDir,
}

impl Drop for Trial {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Trial {
    /// Starts a trial with the arguments in `line`. If `quality` is `None`, the game chooses it.
    fn start(line: &str, quality: Option<&str>) -> BenchResult<Self> {
        let home = tempfile::tempdir()?;
        fs::write(home.path().join("settings.json"), serde_json::json!({ "quality": quality }).to_string())?;
        let mut command = Command::new(env::current_exe()?);
        command.args(line.split_whitespace()).env("FOLKBOARD_HOME", home.path());
        let began = Instant::now();
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        let (sender, line_times) = channel();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|_| sender.send(Instant::now())));
        Ok(Self { child, began, line_times, _home: home })
    }

    fn wait_for_lines(&self, count: usize) -> BenchResult<Vec<Instant>> {
        (0..count).map(|_| Ok(self.line_times.recv_timeout(TIMEOUT)?)).collect()
    }

    fn megabytes(&self, field: &str) -> BenchResult<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let value = status.lines().find_map(|line| line.strip_prefix(field)).ok_or("no memory figure")?;
        Ok(value.trim_matches([':', '\t', ' ', 'k', 'B']).parse::<f64>()? * 1024.0 / 1e6)
    }

    /// Returns the child's CPU time, which Linux counts in hundredths of a second.
    fn cpu_ticks(&self) -> BenchResult<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        stat.split_whitespace().skip(13).take(2).map(|field| Ok(field.parse::<f64>()?)).sum()
    }

    fn measure_idle(&self) -> BenchResult<String> {
        while self.line_times.recv_timeout(Duration::from_secs(3)).is_ok() && self.began.elapsed() < TIMEOUT {}
        let before = self.cpu_ticks()?;
        thread::sleep(IDLE_SAMPLE);
        let percent = (self.cpu_ticks()? - before) / IDLE_SAMPLE.as_secs_f64();
        Ok(format!("{} frames in {IDLE_SAMPLE:?}, {percent:.1}% of a core", self.line_times.try_iter().count()))
    }
}

/// Returns the seconds to the first complete frame, and the peak memory up to the third.
fn measure_start_up(line: &str, quality: Option<&str>) -> BenchResult<[f64; 2]> {
    let trial = Trial::start(line, quality)?;
    Ok([(trial.wait_for_lines(3)?[0] - trial.began).as_secs_f64(), trial.megabytes("VmHWM")?])
}

fn report() -> BenchResult<()> {
    let (ours, bare) = trials::headless_frames()?;
    println!("A headless frame with a chain in flight: {ours:.2} ms, of which Bevy alone takes {bare:.2} ms");

    let board = format!("busy {BOARD}");
    for quality in [None, Some("high")] {
        let mut runs = Vec::new();
        for _ in 0..5 {
            runs.push([measure_start_up(&board, quality)?, measure_start_up("sphere", None)?].concat());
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
        let line_times = Trial::start(&board, Some(quality))?.wait_for_lines(16)?;
        let frame = median(line_times.windows(2).skip(4).map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1e3).collect());
        println!(
            "A frame at {quality} quality: {frame:.1} ms, or {:.2} of high's",
            frame / *highest.get_or_insert(frame)
        );
    }

    for (name, flags) in [("A board", "--game two-eats-one"), ("The title, left alone,", "")] {
        let trial = Trial::start(&format!("idle {flags} --size 640x360"), Some("low"))?;
        trial.wait_for_lines(1)?;
        println!("{name} at rest: {}", trial.measure_idle()?);
    }

    let trial = Trial::start(&format!("games {BOARD} --size 480x320"), Some("low"))?;
    for games in (1..=5).map(|round| 21 * round) {
        trial.wait_for_lines(21)?;
        println!("Memory after {games} games: {:.0} MB", trial.megabytes("VmRSS")?);
    }
    Ok(())
}
