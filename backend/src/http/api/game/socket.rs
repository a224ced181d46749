//! What a game's WebSocket does: snapshots out, commands in.

use std::{pin::pin, sync::Arc};

use axum::{
    Extension,
    extract::{
        State,
        ws::{WebSocketUpgrade, close_code, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use tictactoe_shared::{
    Player,
    protocol::{ClientMessage, Command, ErrorCode, Presence, ServerMessage, endpoints},
};

use crate::{
    error::{Error, Result},
    game::{HostedGame, no_such_game},
    http::{
        api::{
            extract::{PathId, Viewer, body},
            socket::{Login, SocketClosed, SocketEvent, Transport},
        },
        app::{App, AppState, Authenticated},
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
    live::Subscription,
    time::Time,
};

/// Holds the largest game several times over.
const MAX_SENT_BYTES: usize = 16 * 1024;

/// Follow and play a game over a WebSocket
///
/// The server sends `game` and `presence` messages. A client may send `auth`, `move`, `resign`,
/// `claim`, `rematch`, `offer`, `accept_offer`, `end_offer` and `ping`; `docs/api.md` has each one.
#[utoipa::path(get, path = endpoints::OPEN_SOCKET.path, tag = "Playing", params(PathId), responses((status = 101)))]
pub async fn open_socket(
    State(app): AppState,
    Extension(client): Extension<ClientInfo>,
    caller: Option<Extension<Authenticated>>,
    viewer: Viewer,
    PathId(id): PathId,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let channel = app.games.open(id).await?;
    Transport::accept(upgrade, app.clone(), client, MAX_SENT_BYTES, move |socket| {
        let player = viewer.guest.and_then(|guest| channel.latest().player_of(guest));
        let subscription = Subscription::begin(channel, player);
        let login = caller.map(|Extension(caller)| Login::new(&app, caller));
        let mut conversation =
            Conversation { app, client, login, viewer, socket, subscription, shown: Shown::default() };
        async move {
            let _ = conversation.run().await;
            Box::pin(conversation.app.presence.end_subscription(conversation.subscription)).await;
        }
    })
}

struct Conversation {
    app: Arc<App>,
    client: ClientInfo,
    login: Option<Login>,
    viewer: Viewer,
    socket: Transport,
    subscription: Subscription<HostedGame>,
    shown: Shown,
}

/// What the client has last been sent.
#[derive(Default)]
struct Shown {
    version: u32,
    turn_ends_at: Option<Time>,
    presence: Option<Presence>,
}

/// What the client is owed besides any news.
enum Answer {
    Nothing,
    Game,
    Pong,
    Refusal(Error),
    /// The news that its token has ended, and then the game as a watcher sees it.
    SignedOut,
}

impl Conversation {
    async fn run(&mut self) -> Result<(), SocketClosed> {
        self.app.presence.note_subscription(&self.subscription).await;
        let mut answer = Answer::Game;
        loop {
            self.send_news(answer).await?;
            answer = match self.next_event().await? {
                // The box spares an idle socket the room for a command's state.
                SocketEvent::Text(text) => {
                    Box::pin(self.apply_command(&text)).await.unwrap_or_else(Answer::Refusal)
                }
                SocketEvent::Refused(refusal) => Answer::Refusal(refusal),
                SocketEvent::News | SocketEvent::Heartbeat => self.stay().await,
            };
        }
    }

    /// Doubt about the token counts as news.
    async fn next_event(&mut self) -> Result<SocketEvent, SocketClosed> {
        let Self { socket, subscription, login, .. } = self;
        let news = async {
            let Some(login) = login else { return subscription.changed().await };
            tokio::select! {
                () = subscription.changed() => {}
                () = login.wait_for_doubt() => {}
            }
        };
        socket.next(pin!(news)).await
    }

    /// Counts the client as still there, unless their token has ended.
    async fn stay(&mut self) -> Answer {
        if let Some(login) = &mut self.login
            && login.has_ended(&self.app).await
        {
            return self.become_watcher();
        }
        self.app.presence.note_subscription(&self.subscription).await;
        Answer::Nothing
    }

    fn become_watcher(&mut self) -> Answer {
        (self.login, self.viewer.guest) = (None, None);
        Answer::SignedOut
    }

    async fn apply_command(&mut self, text: &str) -> Result<Answer> {
        let command = match body::parse(text)? {
            ClientMessage::Move { square, ply, takebacks } => Command::Move { square, ply, takebacks },
            ClientMessage::Offer { kind, takebacks } => Command::Offer { kind, takebacks },
            ClientMessage::Ping {} => return Ok(Answer::Pong),
            ClientMessage::Auth { token } => {
                let caller = self.app.authenticate(&token).await?;
                self.login = Some(Login::new(&self.app, caller));
                self.viewer.guest = Some(caller.device.guest);
                self.subscription.count_as(self.player());
                self.app.presence.note_subscription(&self.subscription).await;
                return Ok(Answer::Game);
            }
            ClientMessage::Resign {} => Command::Resign,
            ClientMessage::Claim {} => Command::Claim,
            ClientMessage::Rematch {} => {
                let size = Kilobytes::of_games(1, self.subscription.channel().latest().position().rules());
                self.app.admit_new(Rate::Games, size, self.client).map(|()| Command::Rematch)?
            }
            ClientMessage::AcceptOffer { kind } => Command::AcceptOffer(kind),
            ClientMessage::EndOffer { kind } => Command::EndOffer(kind),
        };
        let watching =
            || Error::new(ErrorCode::Unauthorized, "send `auth` first; until then you are watching");
        let device = self.login.as_ref().ok_or_else(watching)?.device;
        match self.app.game_service.apply(self.subscription.channel(), device, &command).await {
            Err(refusal) if refusal.code() == ErrorCode::SignedOut => Ok(self.become_watcher()),
            applied => applied.map(|_| Answer::Game),
        }
    }

    fn player(&self) -> Option<Player> {
        self.viewer.guest.and_then(|guest| self.subscription.channel().latest().player_of(guest))
    }

    /// Sends the answer and whatever has changed, in one write.
    async fn send_news(&mut self, answer: Answer) -> Result<(), SocketClosed> {
        if self.subscription.channel().is_deleted() {
            self.socket.send(vec![ServerMessage::Error(no_such_game().problem)]).await?;
            return Err(self.socket.close(close_code::NORMAL, "the game was deleted").await);
        }
        match self.gather_news(answer) {
            Some(messages) => self.socket.send(messages).await,
            None => Err(self.socket.close(close_code::RESTART, "the database was restored").await),
        }
    }

    /// Gives `None` if the game has gone back in time, since versions never fall on one socket.
    fn gather_news(&mut self, answer: Answer) -> Option<Vec<ServerMessage>> {
        // The guest may have joined since this socket opened.
        self.subscription.count_as(self.player());
        let (game, audience) = self.subscription.catch_up();
        if game.version() < self.shown.version {
            return None;
        }
        let turn_ends_at = game.turn_ends_at(self.app.games.policy(), self.app.games.now());
        let owes_game = match answer {
            Answer::Game | Answer::SignedOut => true,
            // A game in front of a refusal could pass for the answer.
            Answer::Refusal(_) => false,
            // An outage moves the deadline, but not the version.
            Answer::Nothing | Answer::Pong => turn_ends_at != self.shown.turn_ends_at,
        };
        let mut messages = Vec::new();
        if let Answer::SignedOut = answer {
            messages.push(ServerMessage::Error(Error::signed_out().problem));
        }
        if owes_game || game.version() > self.shown.version {
            (self.shown.version, self.shown.turn_ends_at) = (game.version(), turn_ends_at);
            messages.push(ServerMessage::Game { game: Box::new(self.viewer.see(&game)) });
        }
        match answer {
            Answer::Pong => messages.push(ServerMessage::Pong),
            Answer::Refusal(refusal) => messages.push(ServerMessage::Error(refusal.problem)),
            Answer::Nothing | Answer::Game | Answer::SignedOut => {}
        }
        let presence = audience.to_presence();
        if self.shown.presence.as_ref() != Some(&presence) {
            self.shown.presence = Some(presence.clone());
            messages.push(ServerMessage::Presence(presence));
        }
        Some(messages)
    }
}
