//! The transport of a WebSocket: frames, pings, limits and closing.

use std::{pin::Pin, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use serde::Serialize;
use tictactoe_shared::protocol::ServerMessage;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_util::{sync::WaitForCancellationFutureOwned, task::task_tracker::TaskTrackerToken};

use crate::{
    error::{Error, Result},
    http::{
        app::App,
        rate_limits::{MessageAllowance, WaitPermit},
    },
    json,
};

/// An open socket. It counts against its address, and a shutdown waits for it, until it is dropped.
pub struct Transport {
    stream: WebSocket,
    /// What the next [`Self::flush`] writes.
    queued: Vec<Message>,
    app: Arc<App>,
    allowance: MessageAllowance,
    ping_interval: Interval,
    /// How long pings have gone unanswered, in whole intervals.
    silence: Duration,
    stopping: Pin<Box<WaitForCancellationFutureOwned>>,
    _permits: (WaitPermit, TaskTrackerToken),
}

pub enum TransportEvent {
    /// The client sent this text.
    Text(Utf8Bytes),
    /// The client sent a message that was not let through.
    Refused(Error),
    /// The future that the caller passed in is ready.
    Woken,
    /// The client is still there, and has been pinged again.
    Pinged,
}

/// The socket has closed, from either end. That is routine, so the cause is not kept.
pub struct SocketClosed;

impl Transport {
    pub(super) fn new(stream: WebSocket, app: Arc<App>, permits: (WaitPermit, TaskTrackerToken)) -> Self {
        let mut ping_interval =
            interval_at(Instant::now() + app.timeouts.socket_ping, app.timeouts.socket_ping);
        ping_interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
        app.metrics.sockets.inc();
        Self {
            stream,
            queued: Vec::new(),
            allowance: app.limits.message_allowance(),
            ping_interval,
            silence: Duration::ZERO,
            stopping: Box::pin(app.stopping.clone().cancelled_owned()),
            _permits: permits,
            app,
        }
    }

    /// Waits for the client, the next ping or `wake_up`, whichever comes first.
    pub(super) async fn next(
        &mut self,
        mut wake_up: Pin<&mut impl Future<Output = ()>>,
    ) -> Result<TransportEvent, SocketClosed> {
        loop {
            let received = tokio::select! {
                received = self.stream.recv() => received.ok_or(SocketClosed)?,
                () = &mut wake_up => return Ok(TransportEvent::Woken),
                _ = self.ping_interval.tick() => return self.ping().await,
                () = &mut self.stopping => return Err(self.close(close_code::AWAY, "the server is stopping").await),
            };
            self.silence = Duration::ZERO;
            match received {
                Ok(Message::Text(text)) => {
                    return Ok(self
                        .allowance
                        .spend()
                        .map_or_else(TransportEvent::Refused, |()| TransportEvent::Text(text)));
                }
                Ok(Message::Binary(_)) => {
                    return Ok(TransportEvent::Refused(Error::bad_request(
                        "messages are JSON text, not binary",
                    )));
                }
                // The library answers these itself.
                Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
                Err(error) => return Err(self.close_for_error(error).await),
            }
        }
    }

    pub fn queue(&mut self, message: &impl Serialize) {
        self.queued.extend(json::to_text(message).ok().map(Message::text));
    }

    pub fn queue_json(&mut self, json: String) {
        self.queued.push(Message::text(json));
    }

    pub fn queue_error(&mut self, error: Error) {
        self.queue(&ServerMessage::Error(error.problem));
    }

    /// Sends what is queued, in one write.
    pub async fn flush(&mut self) -> Result<(), SocketClosed> {
        if self.queued.is_empty() {
            return Ok(());
        }
        let writing = async {
            for frame in std::mem::take(&mut self.queued) {
                self.stream.feed(frame).await?;
            }
            self.stream.flush().await
        };
        timeout(self.app.timeouts.socket_write, writing).await.ok().and_then(Result::ok).ok_or(SocketClosed)
    }

    pub async fn close(&mut self, code: u16, reason: &'static str) -> SocketClosed {
        self.queued.push(Message::Close(Some(CloseFrame { code, reason: reason.into() })));
        let _ = self.flush().await;
        SocketClosed
    }

    /// For when the state's version has fallen, which a client never sees on one socket.
    pub async fn close_after_restore(&mut self) -> SocketClosed {
        self.close(close_code::RESTART, "the database was restored").await
    }

    /// Ends a socket that cannot be read, and says why if the client can fix that.
    async fn close_for_error(&mut self, error: axum::Error) -> SocketClosed {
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

    async fn ping(&mut self) -> Result<TransportEvent, SocketClosed> {
        if self.silence >= self.app.timeouts.socket_silence {
            return Err(self.close(close_code::AWAY, "pings went unanswered").await);
        }
        self.silence += self.app.timeouts.socket_ping;
        self.queued.push(Message::Ping(Default::default()));
        self.flush().await.map(|()| TransportEvent::Pinged)
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        self.app.metrics.sockets.dec();
    }
}
