//! The loop of every socket. It handles `auth`, `ping`, `presence`, sign-outs and errors, and leaves the rest to a handler.

use std::{pin::pin, sync::Arc};

use tictactoe_shared::protocol::{ClientMessage, ErrorCode, ServerMessage};

use super::{
    handler::{Resend, SocketHandler},
    transport::{SocketClosed, Transport, TransportEvent},
};
use crate::{
    error::{Error, Result},
    http::{
        api::{extract::body, token_watch::TokenWatch},
        app::App,
    },
    presence::Report,
};

pub struct SocketDriver<H> {
    pub app: Arc<App>,
    pub transport: Transport,
    /// `None` before `auth`, and after a sign-out.
    pub token: Option<TokenWatch>,
    pub handler: H,
}

/// What an event is answered with, besides any updates.
enum SocketReply {
    Nothing,
    State,
    Pong,
    Error(Error),
}

impl<H: SocketHandler> SocketDriver<H> {
    pub async fn run(&mut self) -> Result<(), SocketClosed> {
        let (mut reply, mut clock_step_ms) = (SocketReply::State, self.app.clock.step_ms());
        loop {
            self.handler.renew_presence();
            let time = self.app.clock.now();
            if std::mem::replace(&mut clock_step_ms, self.app.clock.step_ms()) != clock_step_ms {
                self.transport.queue(&ServerMessage::Time { time: time.to_string() });
            }
            self.send(reply).await?;
            // The rare and large futures are boxed, to keep that of an idle socket small.
            let handled = match self.next_event().await? {
                TransportEvent::Text(text) => Box::pin(self.handle_message(&text)).await,
                TransportEvent::Refused(error) => Err(error),
                TransportEvent::Woken | TransportEvent::Pinged => self.check_token().await,
            };
            reply = handled.unwrap_or_else(SocketReply::Error);
        }
    }

    async fn next_event(&mut self) -> Result<TransportEvent, SocketClosed> {
        let Self { transport, token, handler, .. } = self;
        let wake_up = async {
            let Some(token) = token else { return handler.changed().await };
            tokio::select! {
                () = handler.changed() => {}
                () = token.notified() => {}
            }
        };
        transport.next(pin!(wake_up)).await
    }

    async fn handle_message(&mut self, text: &str) -> Result<SocketReply> {
        match body::parse(text)? {
            ClientMessage::Ping {} => Ok(SocketReply::Pong),
            ClientMessage::Presence { present } => {
                self.handler.set_report(Report::new(present, self.app.games.now()));
                Ok(SocketReply::Pong)
            }
            ClientMessage::Auth { token } => {
                let caller = self.app.authenticate(&token).await?;
                self.handler.set_guest(Some(caller.device.guest)).await?;
                self.token = Some(TokenWatch::new(&self.app, caller));
                Ok(SocketReply::State)
            }
            message => match self.handler.apply(message, self.token.as_ref().map(|token| token.device)).await
            {
                Err(error) if error.code() == ErrorCode::SignedOut => self.sign_out().await,
                applied => applied.map(|()| SocketReply::State),
            },
        }
    }

    async fn check_token(&mut self) -> Result<SocketReply> {
        if let Some(token) = &mut self.token
            && token.is_signed_out(&self.app).await
        {
            return Box::pin(self.sign_out()).await;
        }
        Ok(SocketReply::Nothing)
    }

    /// The client gets the error first, and then the state as anyone without a token sees it.
    async fn sign_out(&mut self) -> Result<SocketReply> {
        self.token = None;
        self.transport.queue_error(Error::signed_out());
        self.handler.set_guest(None).await.map(|()| SocketReply::State)
    }

    /// Sends the updates and then the reply, in one write.
    async fn send(&mut self, reply: SocketReply) -> Result<(), SocketClosed> {
        let resend = match reply {
            SocketReply::State => Resend::Always,
            SocketReply::Nothing | SocketReply::Pong => Resend::IfChanged,
            SocketReply::Error(_) => Resend::IfNewVersion,
        };
        self.handler.queue_updates(&mut self.transport, resend).await?;
        match reply {
            SocketReply::Nothing | SocketReply::State => {}
            SocketReply::Pong => self.transport.queue(&ServerMessage::Pong),
            SocketReply::Error(error) => self.transport.queue_error(error),
        }
        self.transport.flush().await
    }
}
