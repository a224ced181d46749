//! Repeats in a restored database the sign-outs and the forgetting that came after its backup.

use std::sync::Arc;

use anyhow::anyhow;

use super::{assemble::assemble, options::ServeOptions};
use crate::{
    guest::Revocations,
    metrics::Metrics,
    store::Store,
    time::{Clock, Timeouts},
};

/// Gives the number of guests whom it has forgotten again.
pub async fn carry_over(
    revocations: &Revocations,
    store: &Arc<Store>,
    timeouts: Timeouts,
) -> anyhow::Result<usize> {
    let revived = revocations.revived_guests(store).await?;
    if !revived.is_empty() {
        // Forgetting ends games and changes tournaments, which takes all of a server but its connections.
        let options = ServeOptions::defaults()?;
        let app = assemble(store.clone(), Metrics::new()?, &options, Clock::system(), timeouts).await?;
        let forget_guest = app.forget_guest();
        tokio::select! {
            outcome = forget_guest.run_again(&revived) => outcome.map_err(|error| anyhow!(error.problem))?,
            () = app.presence.run() => {}
            () = app.outages.run(|| {}) => {}
        }
    }
    revocations.update_tokens(store).await?;
    store.purge_wal().await;
    Ok(revived.len())
}
