//! A game's WebSocket: snapshots out, commands in.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State,
        ws::{
            CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code,
            rejection::WebSocketUpgradeRejection,
        },
    },
    response::Response,
};
use futures_util::SinkExt;
use tictactoe_shared::wire::{ClientMessage, ErrorCode, Presence, ServerMessage};
use tokio::{
    sync::watch,
    time::{Instant, MissedTickBehavior, interval_at, timeout},
};

use super::{body, caller::Viewer, params::PathId};
use crate::{
    error::{Error, Result},
    hall::{Snapshot, Visit},
    hosted::Command,
    http::{
        App, AppState,
        client::Client,
        limits::{MessageAllowance, Rate},
    },
    time::Time,
};

const MAX_MESSAGE_BYTES: usize = 4 * 1024;
/// Clients send little, and the default of 128 KiB would be most of a game's memory.
const READ_BUFFER_BYTES: usize = 256;
/// Bounds the pongs that pile up for a peer that pings but never reads.
const MAX_UNSENT_BYTES: usize = 32 * 1024;
/// Keeps proxies from closing an idle socket.
const HEARTBEAT: Duration = Duration::from_secs(10);
const SILENT_BEATS_ALLOWED: u8 = 2;
const SEND_TIMEOUT: Duration = Duration::from_secs(10);

/// Follow and play a game over a WebSocket
///
/// The server sends `game` and `presence` messages. A client may send `auth`, `move`, `resign`,
/// `claim`, `rematch` and `ping`; `docs/api.md` has each one.
#[utoipa::path(get, path = "/games/{id}/ws", tag = "Playing", params(PathId), responses((status = 101)))]
pub async fn open_socket(
    State(app): AppState,
    Extension(client): Extension<Client>,
    viewer: Viewer,
    PathId(id): PathId,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let room = app.hall.enter(id).await?;
    let upgrade = upgrade.map_err(|_| {
        Error::bad_request(
            "this route is a WebSocket; a proxy must pass on the Upgrade and Connection headers",
        )
    })?;
    let holds = (app.limits.begin_wait(client)?, app.tasks.token());
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(MAX_UNSENT_BYTES / 2)
        .max_write_buffer_size(MAX_UNSENT_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut session = Session {
            visit: room.visit(viewer.guest.and_then(|guest| room.game().player_of(guest))),
            news: room.subscribe(),
            allowance: app.limits.message_allowance(),
            shown_version: 0,
            shown_claim_at: None,
            shown_presence: None,
            silent_beats: 0,
            app,
            client,
            viewer,
            socket,
        };
        session.app.hall.metrics.sockets.inc();
        let _ = session.run().await;
        session.app.hall.metrics.sockets.dec();
        Box::pin(session.app.hall.end_visit(session.visit)).await;
        drop(holds);
    }))
}

struct Session {
    app: Arc<App>,
    client: Client,
    viewer: Viewer,
    socket: WebSocket,
    visit: Visit,
    news: watch::Receiver<Snapshot>,
    allowance: MessageAllowance,
    shown_version: u32,
    shown_claim_at: Option<Time>,
    shown_presence: Option<Presence>,
    silent_beats: u8,
}

/// The peer has gone, or has been told to. That is routine, so the cause is not kept.
struct Ended;

/// What the client is owed besides any news.
enum Answer {
    Nothing,
    Game,
    Message(ServerMessage),
}

impl Session {
    async fn run(&mut self) -> Result<(), Ended> {
        let mut stopping = pin!(self.app.stopping.clone().cancelled_owned());
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        self.renew_place_in_queue().await;
        let mut answer = Answer::Game;
        loop {
            self.send_news(answer).await?;
            answer = tokio::select! {
                received = self.socket.recv() => self.receive(received.ok_or(Ended)?).await?,
                _ = self.news.changed() => {
                    self.renew_place_in_queue().await;
                    Answer::Nothing
                }
                _ = heartbeat.tick() => self.beat().await?,
                () = &mut stopping => return Err(self.close(close_code::AWAY, "the server is stopping").await),
            };
        }
    }

    async fn receive(&mut self, received: Result<Message, axum::Error>) -> Result<Answer, Ended> {
        self.silent_beats = 0;
        let answer = match received {
            // Boxed, so that an idle socket does not hold room for a command's state.
            Ok(Message::Text(text)) => Box::pin(self.obey(&text)).await,
            Ok(Message::Binary(_)) => Err(Error::bad_request("messages are JSON text, not binary")),
            // The library answers these itself.
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => Ok(Answer::Nothing),
            Err(error) => {
                return Err(match error.into_inner().downcast_ref() {
                    Some(tungstenite::Error::Capacity(_)) => {
                        self.close(close_code::SIZE, "a message has at most 4 KiB").await
                    }
                    _ => Ended,
                });
            }
        };
        Ok(answer.unwrap_or_else(|refusal| Answer::Message(ServerMessage::Error(refusal.problem))))
    }

    async fn obey(&mut self, text: &str) -> Result<Answer> {
        self.allowance.spend()?;
        let command = match body::parse(text)? {
            ClientMessage::Ping {} => return Ok(Answer::Message(ServerMessage::Pong)),
            ClientMessage::Auth { token } => {
                let guest = self.app.hall.authenticate(&token).await?;
                self.viewer.guest = Some(guest);
                self.visit.become_player(self.visit.room().game().player_of(guest));
                self.renew_place_in_queue().await;
                return Ok(Answer::Game);
            }
            ClientMessage::Move { square, ply } => Command::Move { square, ply },
            ClientMessage::Resign {} => Command::Resign,
            ClientMessage::Claim {} => Command::Claim,
            ClientMessage::Rematch {} => {
                self.app.limits.spend(Rate::Games, self.client).map(|()| Command::Rematch)?
            }
            _ => return Err(Error::bad_request("this server does not take that message")),
        };
        let watching =
            || Error::new(ErrorCode::Unauthorized, "send `auth` first; until then you are watching");
        self.app.hall.apply(self.visit.room(), self.viewer.guest.ok_or_else(watching)?, &command).await?;
        Ok(Answer::Game)
    }

    /// Sends the answer and whatever has changed, in one write.
    async fn send_news(&mut self, answer: Answer) -> Result<(), Ended> {
        // The guest may have joined since this socket opened.
        let game = self.visit.room().game();
        self.visit.become_player(self.viewer.guest.and_then(|guest| game.player_of(guest)));
        let snapshot = self.news.borrow_and_update().clone();

        if snapshot.game.version() < self.shown_version {
            // Versions never fall on one socket, so the client must start afresh.
            return Err(self.close(close_code::RESTART, "the database was restored").await);
        }
        let claim_at = snapshot.game.claim_at(self.app.hall.claims());
        let owes_game = match answer {
            Answer::Game => true,
            // A game in front of a refusal could pass for the answer.
            Answer::Message(ServerMessage::Error(_)) => false,
            // An outage moves the deadline, but not the version.
            _ => claim_at != self.shown_claim_at,
        };
        let mut messages = Vec::new();
        if owes_game || snapshot.game.version() > self.shown_version {
            (self.shown_version, self.shown_claim_at) = (snapshot.game.version(), claim_at);
            messages.push(ServerMessage::Game { game: Box::new(self.viewer.see(&snapshot.game)) });
        }
        if let Answer::Message(message) = answer {
            messages.push(message);
        }
        let presence = snapshot.presence();
        if self.shown_presence.as_ref() != Some(&presence) {
            self.shown_presence = Some(presence.clone());
            messages.push(ServerMessage::Presence(presence));
        }
        if messages.is_empty() {
            return Ok(());
        }
        self.send(
            messages
                .iter()
                .filter_map(|message| serde_json::to_string(message).ok())
                .map(Message::text)
                .collect(),
        )
        .await
    }

    async fn beat(&mut self) -> Result<Answer, Ended> {
        if self.silent_beats >= SILENT_BEATS_ALLOWED {
            return Err(self.close(close_code::AWAY, "pings went unanswered").await);
        }
        self.silent_beats += 1;
        self.renew_place_in_queue().await;
        self.send(vec![Message::Ping(Default::default())]).await.map(|()| Answer::Nothing)
    }

    async fn send(&mut self, messages: Vec<Message>) -> Result<(), Ended> {
        let sending = async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        timeout(SEND_TIMEOUT, sending).await.ok().and_then(Result::ok).ok_or(Ended)
    }

    async fn close(&mut self, code: u16, reason: &'static str) -> Ended {
        let _ = self.send(vec![Message::Close(Some(CloseFrame { code, reason: reason.into() }))]).await;
        Ended
    }

    async fn renew_place_in_queue(&mut self) {
        let room = self.visit.room();
        if self.visit.player().is_some() && room.game().is_queued() {
            Box::pin(self.app.hall.set_host_present(room.id(), true)).await;
        }
    }
}
