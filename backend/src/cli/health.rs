//! `tictactoe health`: asks a server on this machine whether it is well.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::bail;

use crate::printing::print_line;

/// Longer than the server waits for its database.
const TIMEOUT: Duration = Duration::from_secs(8);

pub fn check(mut address: SocketAddr) -> anyhow::Result<()> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let request = ureq::get(format!("http://{address}/healthz")).config();
    match request.proxy(None).timeout_global(Some(TIMEOUT)).build().call() {
        Ok(_) => print_line("ok"),
        Err(ureq::Error::StatusCode(503)) => bail!("the server at {address} cannot use its database"),
        Err(cause) => bail!("no healthy server answers at {address}: {cause}"),
    }
    Ok(())
}
