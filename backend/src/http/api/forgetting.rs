//! Runs what forgets guests: Forget me, removing a pupil, and deleting a class.

use std::sync::Arc;

use axum::http::StatusCode;

use crate::{
    error::{Error, Result},
    http::{app::App, client::ClientInfo, rate_limits::Rate},
};

/// In a task of its own, so that it is finished even if the caller hangs up.
pub async fn run_forgetting<Work>(
    app: Arc<App>,
    client: ClientInfo,
    forget: impl FnOnce(Arc<App>) -> Work,
) -> Result<StatusCode>
where
    Work: Future<Output = Result<()>> + Send + 'static,
{
    app.limits.spend(Rate::Forgettings, client)?;
    let work = forget(app.clone());
    let forgetting = app.tasks.clone().spawn(async move {
        let permit = app.limits.begin_forgetting().await?;
        work.await?;
        drop(permit);
        app.store.purge_wal().await;
        Ok(StatusCode::NO_CONTENT)
    });
    forgetting.await.map_err(Error::internal)?
}
