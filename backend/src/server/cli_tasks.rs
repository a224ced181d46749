//! Forgets guests for a command that has only the database: `restore` and `admin`.

use std::sync::Arc;

use tictactoe_shared::protocol::ErrorCode;

use super::{assemble::assemble, options::ServeOptions};
use crate::{
    class::{ClassCommand, ClassService},
    error::Result,
    guest::{ForgetGuest, Revocations},
    id::Id,
    metrics::Metrics,
    store::Store,
    time::{Clock, Timeouts},
};

/// Repeats in a restored database the sign-outs and the forgetting that came after its backup.
///
/// Gives the number of guests whom it has forgotten again.
pub async fn carry_over(
    revocations: &Revocations,
    store: &Arc<Store>,
    timeouts: Timeouts,
) -> anyhow::Result<usize> {
    let revived = revocations.revived_guests(store).await?;
    if !revived.is_empty() {
        with_server(store, timeouts, async |forget| forget.run_again(&revived).await).await?;
    }
    revocations.update_tokens(store).await?;
    // A teacher may have closed a class or hidden its names since, and can undo either in one press.
    let classes = ClassService::new(store.clone(), Clock::system());
    for class in store.all_classes().await? {
        match classes
            .change(class, &[ClassCommand::SetOpen(false), ClassCommand::ShowNames(false)], &[])
            .await
        {
            Err(error) if error.code() == ErrorCode::Unavailable => return Err(error.problem.into()),
            _ => {}
        }
    }
    store.purge_wal().await;
    Ok(revived.len())
}

pub async fn delete_classes(classes: &[Id], store: &Arc<Store>, timeouts: Timeouts) -> anyhow::Result<()> {
    if classes.is_empty() {
        return Ok(());
    }
    let delete_each = async |forget: ForgetGuest| {
        for &class in classes {
            forget.delete_class(class).await?;
        }
        Ok(())
    };
    with_server(store, timeouts, delete_each).await?;
    store.purge_wal().await;
    Ok(())
}

/// Forgetting ends games and changes tournaments, which takes all of a server but its connections.
async fn with_server(
    store: &Arc<Store>,
    timeouts: Timeouts,
    work: impl AsyncFnOnce(ForgetGuest) -> Result<()>,
) -> anyhow::Result<()> {
    let options = ServeOptions::defaults()?;
    let app = assemble(store.clone(), Metrics::new()?, &options, Clock::system(), timeouts).await?;
    tokio::select! {
        outcome = work(app.forget_guest()) => outcome.map_err(|error| error.problem)?,
        () = app.presence.run() => {}
        () = app.outages.run(|| {}) => {}
    }
    Ok(())
}
