//! A game's WebSocket: snapshots and presence go out, and commands come in.

use std::sync::Arc;

use axum::{
    extract::{State, ws::close_code},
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
            extract::{PathId, Viewer},
            socket::{Resend, SocketClosed, SocketHandler, SocketUpgrade, Transport},
        },
        app::{App, AppState},
        client::ClientInfo,
        daily_allowance::Kilobytes,
        rate_limits::Rate,
    },
    id::{Device, GuestId},
    live::Subscription,
    presence::{Connection, PresenceKey, Report},
    time::Time,
};

/// Follow and play a game over a WebSocket
///
/// The server sends `game` and `presence` messages. A client may send `auth`, `move`, `resign`,
/// `claim`, `rematch`, `offer`, `accept_offer`, `end_offer`, `react`, `presence` and `ping`; `docs/api.md` has each one.
#[utoipa::path(get, path = endpoints::OPEN_SOCKET.path, tag = "Playing", params(PathId), responses((status = 101)))]
pub async fn open_socket(
    State(app): AppState,
    viewer: Viewer,
    PathId(id): PathId,
    upgrade: SocketUpgrade,
) -> Result<Response> {
    let (channel, client) = (app.games.open(id).await?, upgrade.client);
    upgrade.accept(move || {
        let player = viewer.guest.and_then(|guest| channel.latest().player_of(guest));
        let subscription = Subscription::begin(channel, player);
        let connection = Connection::new(app.presence.clone(), viewer.report);
        GameSocket { app, client, viewer, subscription, connection, sent: SentGame::default() }
    })
}

struct GameSocket {
    app: Arc<App>,
    client: ClientInfo,
    viewer: Viewer,
    subscription: Subscription<HostedGame>,
    connection: Connection,
    sent: SentGame,
}

/// What the client has last been sent.
#[derive(Default)]
struct SentGame {
    version: u32,
    turn_ends_at: Option<Time>,
    presence: Option<Presence>,
}

impl SocketHandler for GameSocket {
    const MAX_SENT_BYTES: usize = 16 * 1024;

    async fn changed(&mut self) {
        self.subscription.changed().await;
    }

    async fn queue_updates(&mut self, transport: &mut Transport, resend: Resend) -> Result<(), SocketClosed> {
        if self.subscription.channel().is_deleted() {
            transport.queue_error(no_such_game());
            return Err(transport.close(close_code::NORMAL, "the game was deleted").await);
        }
        // The guest may have joined since this socket opened.
        self.subscription.count_as(self.player(), self.connection.is_present());
        let (game, audience) = self.subscription.catch_up();
        if game.version() < self.sent.version {
            return Err(transport.close_after_restore().await);
        }

        let turn_ends_at = game.turn_ends_at(self.app.games.policy(), self.app.games.now());
        let must_resend = match resend {
            Resend::Always => true,
            // An outage moves the deadline, but not the version.
            Resend::IfChanged => turn_ends_at != self.sent.turn_ends_at,
            Resend::IfNewVersion => false,
        };
        if must_resend || game.version() > self.sent.version {
            (self.sent.version, self.sent.turn_ends_at) = (game.version(), turn_ends_at);
            transport.queue(&ServerMessage::Game { game: Box::new(self.viewer.view_game(&game)) });
        }
        let presence = audience.to_presence();
        if self.sent.presence.as_ref() != Some(&presence) {
            self.sent.presence = Some(presence.clone());
            transport.queue(&ServerMessage::Presence(presence));
        }
        Ok(())
    }

    async fn set_guest(&mut self, guest: Option<GuestId>) -> Result<()> {
        self.viewer.guest = guest;
        Ok(())
    }

    async fn apply(&mut self, message: ClientMessage, device: Option<Device>) -> Result<()> {
        let command = self.command_in(message)?;
        let watching =
            || Error::new(ErrorCode::Unauthorized, "send `auth` first; until then you are watching");
        let device = device.ok_or_else(watching)?;
        if command == Command::Rematch {
            let game = self.subscription.channel().latest();
            self.app.prepare_rematch(&game, device.guest, self.connection.report).await?;
        }
        self.app.game_service.apply(self.subscription.channel(), device, &command).await.map(drop)
    }

    fn set_report(&mut self, report: Report) {
        self.connection.report = report;
        self.connection.renew_at(self.presence_key());
    }

    /// A report is used once, or a socket on a dead link would bring back a host who has left by request.
    fn renew_presence(&mut self) {
        if self.connection.report == Report::Missing {
            self.connection.renew_at(self.presence_key());
        } else {
            self.connection.count_at(self.presence_key());
        }
    }

    async fn on_close(mut self) {
        self.connection.hang_up().await;
    }
}

impl GameSocket {
    fn player(&self) -> Option<Player> {
        self.viewer.guest.and_then(|guest| self.subscription.channel().latest().player_of(guest))
    }

    fn presence_key(&self) -> Option<PresenceKey> {
        PresenceKey::in_game(&self.subscription.channel().latest(), self.viewer.guest)
    }

    fn command_in(&self, message: ClientMessage) -> Result<Command> {
        Ok(match message {
            ClientMessage::Move { square, ply, takebacks } => Command::Move { square, ply, takebacks },
            ClientMessage::Resign {} => Command::Resign,
            ClientMessage::Claim {} => Command::Claim,
            ClientMessage::Rematch {} => {
                let size = Kilobytes::of_games(1, self.subscription.channel().latest().position().rules());
                self.app.charge_new(Rate::Games, size, self.client)?;
                Command::Rematch
            }
            ClientMessage::Offer { kind, takebacks } => Command::Offer { kind, takebacks },
            ClientMessage::AcceptOffer { kind } => Command::AcceptOffer(kind),
            ClientMessage::EndOffer { kind } => Command::EndOffer(kind),
            ClientMessage::React { kind } => Command::React(kind),
            ClientMessage::Auth { .. } | ClientMessage::Ping {} | ClientMessage::Presence { .. } => {
                return Err(Error::bad_request("this is not a command"));
            }
        })
    }
}
