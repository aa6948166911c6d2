//! The `folkboard-server` program: its flags, its log and its signals.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::Parser;
use tracing_subscriber::{EnvFilter, filter::LevelFilter};

use super::{config::Config, serve::Server, web::find_site};
use crate::args::BAD_INPUT;

/// The `folkboard-server` program.
pub fn main() -> ExitCode {
    let mut config = Config::parse();
    config.site = config.site.or_else(find_site);
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    // At their lowest level the WebSocket library logs whole messages, which hold tokens.
    let quiet = ["tungstenite=off", "sqlx::postgres::notice=warn"].into_iter().filter_map(|text| text.parse().ok());
    tracing_subscriber::fmt()
        .with_env_filter(quiet.fold(filter, EnvFilter::add_directive))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .log_internal_errors(false)
        .init();
    match tokio::runtime::Runtime::new().and_then(|runtime| runtime.block_on(run(config))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            // If standard error is closed too, the error cannot be reported.
            let _ = writeln!(io::stderr(), "error: {cause}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

async fn run(config: Config) -> io::Result<()> {
    let server = Server::start(config).await?;
    let stop = stop_signal()?;
    // A server goes on whether or not anyone reads its output.
    let _ = writeln!(io::stdout(), "Folkboard is listening on http://{}", server.address());
    server.run_until(stop).await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
