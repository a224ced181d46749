//! Turns a request into a socket, and starts its driver.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{
        FromRequestParts,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};

use super::{driver::SocketDriver, handler::SocketHandler, transport::Transport};
use crate::{
    error::{Error, Result},
    http::{
        api::token_watch::TokenWatch,
        app::{App, Authenticated},
        client::ClientInfo,
    },
};

const MAX_MESSAGE_BYTES: usize = 4 * 1024;
/// Clients send little, and the default of 128 KiB would be most of a game's memory.
const READ_BUFFER_BYTES: usize = 256;
/// Queued messages are written together, unless they exceed this.
const WRITE_BUFFER_BYTES: usize = 16 * 1024;

/// A request for a socket. A bad handshake is refused only by [`Self::accept`], so a route's own errors come first.
pub struct SocketUpgrade {
    pub client: ClientInfo,
    app: Arc<App>,
    caller: Option<Authenticated>,
    handshake: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
}

impl FromRequestParts<Arc<App>> for SocketUpgrade {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        Ok(Self {
            client: Extension::from_request_parts(parts, app).await.map_err(Error::internal)?.0,
            app: app.clone(),
            caller: parts.extensions.get().copied(),
            handshake: WebSocketUpgrade::from_request_parts(parts, app).await,
        })
    }
}

impl SocketUpgrade {
    /// Answers the request. The handler is made only once the socket is open, since it counts as presence.
    pub fn accept<H: SocketHandler>(
        self,
        new_handler: impl FnOnce() -> H + Send + 'static,
    ) -> Result<Response> {
        let Self { client, app, caller, handshake } = self;
        let upgrade = match handshake {
            Ok(upgrade) => upgrade,
            Err(rejection) => return Ok(refuse(&rejection)),
        };
        let upgrade = upgrade
            .max_message_size(MAX_MESSAGE_BYTES)
            .max_frame_size(MAX_MESSAGE_BYTES)
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(WRITE_BUFFER_BYTES)
            .max_write_buffer_size(WRITE_BUFFER_BYTES + H::MAX_SENT_BYTES);
        let permits = (app.limits.begin_wait(client)?, app.tasks.token());
        Ok(upgrade.on_upgrade(move |stream| {
            let transport = Transport::new(stream, app.clone(), permits);
            let token = caller.map(|caller| TokenWatch::new(&app, caller));
            let mut driver = SocketDriver { app, transport, token, handler: new_handler() };
            async move {
                let _ = driver.run().await;
                Box::pin(driver.handler.on_close()).await;
            }
        }))
    }
}

fn refuse(rejection: &WebSocketUpgradeRejection) -> Response {
    let detail = match rejection {
        WebSocketUpgradeRejection::InvalidWebSocketVersionHeader(_) => "Sec-WebSocket-Version must be 13",
        WebSocketUpgradeRejection::WebSocketKeyHeaderMissing(_) => "Sec-WebSocket-Key is missing",
        _ => "this route is a WebSocket; a proxy must pass on the Upgrade and Connection headers",
    };
    ([(header::SEC_WEBSOCKET_VERSION, "13")], Error::bad_request(detail)).into_response()
}
