//! `tictactoe backup`, `tictactoe copy` and `tictactoe health`.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, bail};

use crate::{
    cli::{BackupOptions, CopyOptions},
    printing::say,
    store::{self, Location},
    timeouts::Timeouts,
};

/// Longer than the server waits for its database.
const TIME_TO_BE_HEALTHY: Duration = Duration::from_secs(8);

pub fn back_up(options: BackupOptions) -> anyhow::Result<()> {
    let Location::File(from) = Location::new(options.database.as_ref())? else {
        bail!("backup copies a SQLite file; for PostgreSQL use pg_dump");
    };
    store::back_up(&from, &options.file)?;
    say(format_args!("Copied {from:?} to {:?}", options.file));
    Ok(())
}

pub fn copy(options: CopyOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    let (Location::File(from), Location::Postgres(url)) =
        (Location::new(Some(&options.from))?, Location::new(Some(&options.to))?)
    else {
        bail!("copy takes a SQLite file, then a postgres:// URL");
    };
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().context("cannot start")?;
    for (table, rows) in runtime.block_on(store::copy(&from, &url, timeouts))? {
        say(format_args!("{table}: {rows} copied"));
    }
    Ok(())
}

pub fn check_health(mut address: SocketAddr) -> anyhow::Result<()> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let request = ureq::get(format!("http://{address}/healthz")).config();
    match request.proxy(None).timeout_global(Some(TIME_TO_BE_HEALTHY)).build().call() {
        Ok(_) => say("ok"),
        Err(ureq::Error::StatusCode(503)) => bail!("the server at {address} cannot use its database"),
        Err(cause) => bail!("no healthy server answers at {address}: {cause}"),
    }
    Ok(())
}
