//! The programs and the library, used as people use them. One binary, since each would link Bevy again.

mod cli;
#[cfg(feature = "gui")]
mod launch;
mod library;
#[cfg(feature = "server")]
mod online;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;

use std::process::Output;

fn stdout(output: &Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout.clone()).unwrap()
}

fn assert_refused(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(cause) && output.stdout.is_empty(), "{cause:?} is not in {message:?}");
}

/// Splits a command line at spaces, but not within single quotes.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').enumerate();
    parts
        .flat_map(|(place, part)| if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

#[cfg(all(feature = "gui", target_os = "linux"))]
fn assert_points_to_the_terminal(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    let last_line = message.lines().last().unwrap_or_default();
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(
        last_line.contains(cause) && last_line.contains("folkboard-cli play") && !message.contains("panic"),
        "{message}"
    );
}
