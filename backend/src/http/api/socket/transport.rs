//! The transport of a WebSocket: frames, pings, limits and closing. It does not know what the messages mean.

use std::{pin::Pin, sync::Arc, time::Duration};

use axum::{
    extract::ws::{
        CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code,
        rejection::WebSocketUpgradeRejection,
    },
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::SinkExt;
use serde::Serialize;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_util::{sync::WaitForCancellationFutureOwned, task::task_tracker::TaskTrackerToken};

use crate::{
    error::{Error, Result},
    http::{
        app::App,
        client::ClientInfo,
        rate_limits::{MessageAllowance, WaitPermit},
    },
    json,
};

const MAX_MESSAGE_BYTES: usize = 4 * 1024;
/// Clients send little, and the default of 128 KiB would be most of a game's memory.
const READ_BUFFER_BYTES: usize = 256;
/// Messages are written once this many bytes of them have gathered, or else together.
const WRITE_BUFFER_BYTES: usize = 16 * 1024;

/// An open socket. It counts against its address, and a shutdown waits for it, until it is dropped.
pub struct Transport {
    stream: WebSocket,
    app: Arc<App>,
    allowance: MessageAllowance,
    heartbeat: Interval,
    /// How long pings have gone unanswered, in whole heartbeats.
    silence: Duration,
    stopping: Pin<Box<WaitForCancellationFutureOwned>>,
    _holds: (WaitPermit, TaskTrackerToken),
}

pub enum SocketEvent {
    /// The client sent this text.
    Text(Utf8Bytes),
    /// The client sent a message that was not let through.
    Refused(Error),
    /// The news that the caller was waiting for has come.
    News,
    /// The client is still there, and has been pinged again.
    Heartbeat,
}

/// The peer has gone, or has been told to. That is routine, so the cause is not kept.
pub struct SocketClosed;

impl Transport {
    /// Answers a request for a socket, and hands the socket to `converse` once it is open.
    ///
    /// `max_sent_bytes` must hold the largest message. It also bounds the pongs that pile up for a peer that
    /// pings but never reads.
    pub fn accept<F: Future<Output = ()> + Send + 'static>(
        upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
        app: Arc<App>,
        client: ClientInfo,
        max_sent_bytes: usize,
        converse: impl FnOnce(Self) -> F + Send + 'static,
    ) -> Result<Response> {
        let upgrade = match upgrade {
            Ok(upgrade) => upgrade,
            Err(rejection) => return Ok(refuse(&rejection)),
        };
        let upgrade = upgrade
            .max_message_size(MAX_MESSAGE_BYTES)
            .max_frame_size(MAX_MESSAGE_BYTES)
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(WRITE_BUFFER_BYTES)
            .max_write_buffer_size(WRITE_BUFFER_BYTES + max_sent_bytes);
        let holds = (app.limits.begin_wait(client)?, app.tasks.token());
        Ok(upgrade.on_upgrade(move |stream| converse(Self::new(stream, app, holds))))
    }

    fn new(stream: WebSocket, app: Arc<App>, holds: (WaitPermit, TaskTrackerToken)) -> Self {
        let mut heartbeat = interval_at(Instant::now() + app.timeouts.heartbeat, app.timeouts.heartbeat);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        app.metrics.sockets.inc();
        Self {
            stream,
            allowance: app.limits.message_allowance(),
            heartbeat,
            silence: Duration::ZERO,
            stopping: Box::pin(app.stopping.clone().cancelled_owned()),
            _holds: holds,
            app,
        }
    }

    /// Waits for the client, the heartbeat or `news`, whichever comes first.
    pub async fn next(
        &mut self,
        mut news: Pin<&mut impl Future<Output = ()>>,
    ) -> Result<SocketEvent, SocketClosed> {
        loop {
            let received = tokio::select! {
                received = self.stream.recv() => received.ok_or(SocketClosed)?,
                () = &mut news => return Ok(SocketEvent::News),
                _ = self.heartbeat.tick() => return self.beat().await,
                () = &mut self.stopping => return Err(self.close(close_code::AWAY, "the server is stopping").await),
            };
            self.silence = Duration::ZERO;
            match received {
                Ok(Message::Text(text)) => {
                    return Ok(self
                        .allowance
                        .spend()
                        .map_or_else(SocketEvent::Refused, |()| SocketEvent::Text(text)));
                }
                Ok(Message::Binary(_)) => {
                    return Ok(SocketEvent::Refused(Error::bad_request(
                        "messages are JSON text, not binary",
                    )));
                }
                // The library answers these itself.
                Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
                Err(error) => return Err(self.give_up(error).await),
            }
        }
    }

    /// Sends the messages as JSON, in one write.
    pub async fn send(&mut self, messages: Vec<impl Serialize>) -> Result<(), SocketClosed> {
        if messages.is_empty() {
            return Ok(());
        }
        let texts = messages.into_iter().filter_map(|message| json::to_text(&message).ok());
        self.write(texts.map(Message::text).collect()).await
    }

    /// Sends a message that is JSON already.
    pub async fn send_json(&mut self, text: String) -> Result<(), SocketClosed> {
        self.write(vec![Message::text(text)]).await
    }

    pub async fn close(&mut self, code: u16, reason: &'static str) -> SocketClosed {
        let _ = self.write(vec![Message::Close(Some(CloseFrame { code, reason: reason.into() }))]).await;
        SocketClosed
    }

    /// Ends a socket that cannot be read, and says why if the client can mend that.
    async fn give_up(&mut self, error: axum::Error) -> SocketClosed {
        match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                self.close(close_code::SIZE, "a message has at most 4 KiB").await
            }
            Some(tungstenite::Error::Utf8(_)) => self.close(close_code::INVALID, "text must be UTF-8").await,
            Some(tungstenite::Error::Protocol(_)) => {
                self.close(close_code::PROTOCOL, "a frame broke the WebSocket protocol").await
            }
            _ => SocketClosed,
        }
    }

    async fn beat(&mut self) -> Result<SocketEvent, SocketClosed> {
        if self.silence >= self.app.timeouts.socket_silence {
            return Err(self.close(close_code::AWAY, "pings went unanswered").await);
        }
        self.silence += self.app.timeouts.heartbeat;
        self.write(vec![Message::Ping(Default::default())]).await.map(|()| SocketEvent::Heartbeat)
    }

    async fn write(&mut self, frames: Vec<Message>) -> Result<(), SocketClosed> {
        let writing = async {
            for frame in frames {
                self.stream.feed(frame).await?;
            }
            self.stream.flush().await
        };
        timeout(self.app.timeouts.socket_write, writing).await.ok().and_then(Result::ok).ok_or(SocketClosed)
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

impl Drop for Transport {
    fn drop(&mut self) {
        self.app.metrics.sockets.dec();
    }
}
