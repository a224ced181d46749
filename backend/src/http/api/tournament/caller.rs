//! Who sends a command, and to which tournament.

use std::sync::Arc;

use axum::{extract::FromRequestParts, http::request::Parts, response::Response};

use super::response::respond;
use crate::{
    error::{Error, Result},
    http::{
        api::extract::{PathId, Viewer},
        app::App,
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
    id::GuestId,
    tournament::{TournamentCommand, TournamentHandle},
};

/// A guest, and the tournament that their request names.
pub struct GuestAtTournament {
    pub app: Arc<App>,
    pub guest: GuestId,
    pub viewer: Viewer,
    pub handle: TournamentHandle,
}

impl FromRequestParts<Arc<App>> for GuestAtTournament {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        Ok(Self {
            app: app.clone(),
            guest: GuestId::from_request_parts(parts, app).await?,
            viewer: Viewer::from_request_parts(parts, app).await?,
            handle: app.tournaments.handle(PathId::from_request_parts(parts, app).await?.0).await?,
        })
    }
}

impl GuestAtTournament {
    /// Anyone but the host is about to be refused, and must not use up the limits of a host at their address.
    pub fn charge_host(&self, size: Kilobytes, client: ClientInfo) -> Result<()> {
        let is_host = self.handle.latest()?.tournament.host() == Some(self.guest);
        if is_host { self.app.charge_new(Rate::Tournaments, size, client) } else { Ok(()) }
    }

    pub async fn send(&self, command: TournamentCommand) -> Result<Response> {
        self.handle.send(self.guest, command).await?;
        self.respond()
    }

    /// Answers with the tournament as it now stands.
    pub fn respond(&self) -> Result<Response> {
        respond(&self.viewer, &*self.handle.latest()?)
    }
}
