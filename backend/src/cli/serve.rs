//! `tictactoe serve`: sets up the process, and runs a server in it until a signal comes.

use std::{
    io::{self, IsTerminal, Write},
    net::SocketAddr,
};

use anyhow::Context;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::{
    server::{ServeOptions, Server},
    time::{Clock, Timeouts},
    workers::Offload,
};

/// The app's own, and the two of `TournamentServices`.
const OFFLOADS: usize = 3;
/// The threads on which the PostgreSQL driver may look up host names.
const HOST_LOOKUP_THREADS: usize = 4;

pub fn run(options: ServeOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    start_logging(options.log_level);
    // Each socket is a file, and the usual limit of 1,024 would be about 500 games.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(OFFLOADS * Offload::THREADS + HOST_LOOKUP_THREADS)
        .build()?;
    let outcome = runtime.block_on(serve(options, timeouts));
    runtime.shutdown_background();
    outcome
}

/// JSON lines for whatever collects them, and plain text for a person at a terminal.
fn start_logging(level: LevelFilter) {
    let format = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let format =
        if io::stderr().is_terminal() { format.boxed() } else { format.json().flatten_event(true).boxed() };
    // Only our own: a library's debug output could quote a socket's messages, and so a token.
    tracing_subscriber::registry()
        .with(format.with_filter(Targets::new().with_target("tictactoe", level)))
        .init();
}

async fn serve(options: ServeOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    let stop = stop_signal().context("cannot listen for signals")?;
    let server = Server::open(&options, Clock::system(), timeouts).await?;
    let _ = print_addresses(server.address(), &options);
    tracing::info!(version = env!("CARGO_PKG_VERSION"), address = server.address().to_string(), "started");
    server.run_until(stop).await
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // Handled, a file size limit fails the one write, as a full disk does, and does not end the process.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

fn print_addresses(bound: SocketAddr, options: &ServeOptions) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if bound.ip().is_unspecified() {
        writeln!(out, "Tic-tac-toe is running at http://localhost:{}", bound.port())?;
        let addresses = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let reachable = addresses.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
        for ip in reachable.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() || bound.is_ipv6()) {
            writeln!(out, "Other devices can open http://{}", SocketAddr::new(ip, bound.port()))?;
        }
    } else {
        writeln!(out, "Tic-tac-toe is running at http://{bound}")?;
    }
    match &options.public_url {
        Some(url) => writeln!(out, "Players open {}/", url.as_str()),
        None if bound.ip().is_loopback() => {
            writeln!(
                out,
                "Only this computer can open it. To let others in, add --listen 0.0.0.0:{}",
                bound.port()
            )
        }
        None => Ok(()),
    }
}
