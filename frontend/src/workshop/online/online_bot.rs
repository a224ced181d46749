//! The bot's time online, from Enter until it has left.

use std::pin::pin;

use futures::{
    channel::oneshot,
    future::{Either, select},
};
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{
    Name,
    bot::online::{BotSession, OpponentSource, SessionError, SessionPlan},
    protocol::{Route, is_well_formed_id},
};

use super::{
    runtime::{NextSandbox, PageRuntime},
    status::BotStatus,
    token_lease::TokenLease,
};
use crate::{
    i18n::{Message, t},
    notice::{Notices, use_notices},
    platform::{self, task::CancellableTask},
    workshop::{
        runner::BotRunner,
        sandbox::{Sandbox, SandboxError},
        wording,
    },
};

const LEAVE_TIMEOUT_MS: u32 = 5_000;

#[derive(Clone, Copy)]
pub struct OnlineBot {
    pub status: RwSignal<BotStatus>,
    pub error: RwSignal<Option<SandboxError>>,
    /// The code that is playing, until the bot has left.
    playing_code: RwSignal<Option<String>>,
    /// Dropping the sender stops the bot, so leaving the screen does too.
    stop_sender: StoredValue<Option<oneshot::Sender<()>>>,
    next_sandbox: StoredValue<NextSandbox, LocalStorage>,
    /// Starts the sandbox of the code that is to play next.
    loading: CancellableTask,
    runner: BotRunner,
    notices: Notices,
}

impl OnlineBot {
    pub fn new(runner: BotRunner) -> Self {
        let bot = Self {
            status: RwSignal::default(),
            error: RwSignal::new(None),
            playing_code: RwSignal::new(None),
            stop_sender: StoredValue::new(None),
            next_sandbox: StoredValue::new_local(NextSandbox::default()),
            loading: CancellableTask::new(),
            runner,
            notices: use_notices(),
        };
        StoredValue::new_local(platform::on_page_closing(move || {
            if bot.playing_code.read_untracked().is_some() {
                bot.status.read_untracked().leave_now();
            }
        }));
        bot
    }

    pub fn is_playing(self) -> bool {
        self.playing_code.read().is_some()
    }

    /// Whether the editor has other code than the bot that is playing.
    pub fn is_outdated(self) -> bool {
        self.playing_code.read().as_ref() != Some(&*self.runner.code_box.code.read())
    }

    pub fn begin(self, typed_code: &str, typed_name: &str) -> Result<(), Message> {
        self.status.set(BotStatus::default());
        self.error.set(None);
        let plan = plan_of(typed_code, typed_name)?;
        self.load(move |sandbox| self.start_session(sandbox, plan));
        Ok(())
    }

    pub fn use_changes(self) {
        self.load(move |sandbox| {
            self.next_sandbox.read_value().set(Some(sandbox));
            self.notices.show_info(t!(bot_changes_used));
        });
    }

    pub fn stop(self) {
        self.stop_sender.set_value(None);
    }

    /// Code that cannot even start changes nothing.
    fn load(self, then: impl FnOnce(Sandbox) + 'static) {
        self.error.set(None);
        let code = self.runner.code_box.code.get_untracked();
        self.loading.replace(async move {
            match self.runner.start().await {
                Ok(sandbox) => {
                    self.playing_code.set(Some(code));
                    then(sandbox);
                }
                Err(error) => self.error.set(Some(error)),
            }
        });
    }

    fn start_session(self, sandbox: Sandbox, plan: SessionPlan) {
        let (stop_sender, stopped) = oneshot::channel();
        self.stop_sender.set_value(Some(stop_sender));
        self.next_sandbox.set_value(NextSandbox::default());
        let token_lease = TokenLease::claim();
        let token = token_lease.as_ref().and_then(|token_lease| token_lease.token.clone());
        self.status.set(BotStatus::entering(token.clone()));
        let runtime = PageRuntime {
            sandbox,
            next_sandbox: self.next_sandbox.get_value(),
            token_lease,
            status: self.status,
            linked_token: None,
        };
        let mut session = BotSession::new(runtime, plan, token);
        spawn_local(async move {
            let outcome = match select(pin!(session.play()), stopped).await {
                Either::Left((outcome, _)) => Some(outcome),
                Either::Right(_) => None,
            };
            platform::with_timeout(LEAVE_TIMEOUT_MS, session.leave()).await;
            if !self.status.is_disposed() {
                self.finish(outcome);
            }
        });
    }

    /// `outcome` is `None` if the bot was stopped.
    fn finish(self, outcome: Option<Result<(), SessionError<SandboxError>>>) {
        self.loading.cancel();
        self.playing_code.set(None);
        match outcome {
            Some(Ok(())) => {}
            None => self.status.write().set_activity(t!(bot_has_left)),
            Some(Err(SessionError::Bot(error))) => {
                self.status.write().set_activity(t!(bot_has_left));
                self.error.set(Some(error));
            }
            Some(Err(error)) => self.status.write().set_activity(wording::session_error(error)),
        }
    }
}

fn plan_of(typed_code: &str, typed_name: &str) -> Result<SessionPlan, Message> {
    let Some(Route::OnlineGame(code)) = Route::from_typed_code(typed_code) else {
        return Err(t!(bot_code_missing));
    };
    if !is_well_formed_id(&code) {
        return Err(t!(error_malformed_code));
    }
    let name = match Name::parse(typed_name)? {
        Some(name) => name,
        None => Name::try_from(t!(bot_default_name).to_string())?,
    };
    // It plays on for as long as its opponents do.
    Ok(SessionPlan { source: OpponentSource::Code(code), name, rules: None, games: Some(u32::MAX) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_malformed_code_says_which() {
        assert_eq!(plan_of(" ", "").err(), Some(t!(bot_code_missing)));
        assert_eq!(plan_of("ABC", "").err(), Some(t!(error_malformed_code)));
    }

    #[test]
    fn a_bot_with_no_name_gets_the_default() {
        let name = |typed| plan_of("abcd-efgh", typed).unwrap().name.to_string();
        assert_eq!(["", "Marvin"].map(name), ["Bot", "Marvin"]);
    }
}
