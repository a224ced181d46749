//! One run of a bot on a server.

use super::{
    client::{BotClient, Result},
    game::{abandon, play_to_end, rematch},
    runtime::{BotRuntime, SessionError},
    tournament::play_tournament,
};
use crate::{
    Level, Name, Player, Rules, Start,
    bot::{Tally, started_by},
    protocol::{
        ErrorCode, Game,
        endpoints::{
            CREATE_GAME, END_OFFER, GET_GAME, GET_TOURNAMENT, JOIN_GAME, LEAVE_TOURNAMENT, QUICK_MATCH,
        },
        requests::{Join, NewGame, Nothing, QuickMatch},
    },
};

/// Where a bot finds its opponents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpponentSource {
    Computer(Level),
    QuickMatch,
    /// A game's or a tournament's.
    Code(String),
}

/// What a session is to play.
pub struct SessionPlan {
    pub source: OpponentSource,
    pub name: Name,
    /// Unless given, the classic game, or whatever a code brings.
    pub rules: Option<Rules>,
    /// Unless given, one game, or a whole tournament.
    pub games: Option<u32>,
}

/// A bot playing on a server.
///
/// Drop the future of [`play`](Self::play) to stop it. However that ends, call [`leave`](Self::leave) next.
pub struct BotSession<H> {
    client: BotClient<H>,
    plan: SessionPlan,
    /// The id of the tournament that may still pair the bot.
    tournament: Option<String>,
    /// The id of the game in which the bot is asking for a rematch.
    rematch_asked: Option<String>,
}

impl<H: BotRuntime> BotSession<H> {
    /// With the `token` of an earlier session, the bot gets back its place in a tournament.
    pub const fn new(runtime: H, plan: SessionPlan, token: Option<String>) -> Self {
        Self { client: BotClient::new(runtime, token), plan, tournament: None, rematch_asked: None }
    }

    /// Plays the games of the plan.
    pub async fn play(&mut self) -> Result<(), H> {
        self.client.sign_in().await?;
        let level = match self.plan.source.clone() {
            OpponentSource::Code(code) => return self.join_by_code(&code).await,
            OpponentSource::Computer(level) => Some(level),
            OpponentSource::QuickMatch => None,
        };
        let mut tally = Tally::default();
        while tally.games() < self.plan.games.unwrap_or(1) {
            let game = self.start_game(level, tally).await?;
            play_to_end(&mut self.client, game, &mut tally).await?;
        }
        Ok(())
    }

    /// Leaves the bot's games and tournament, so that nobody waits for it.
    pub async fn leave(&mut self) -> Result<(), H> {
        if !self.client.is_known() {
            return Ok(());
        }
        if let Some(id) = self.tournament.take() {
            ignore_refusal::<_, H>(self.client.call(LEAVE_TOURNAMENT, &id, &Nothing {}).await)?;
        }
        if let Some(id) = self.rematch_asked.take() {
            ignore_refusal::<_, H>(self.client.call(END_OFFER, &id, &()).await)?;
        }
        for game in self.client.open_games().await? {
            abandon(&mut self.client, &game).await?;
        }
        Ok(())
    }

    /// Against the computer the bot starts every other game.
    async fn start_game(&mut self, computer: Option<Level>, tally: Tally) -> Result<Game, H> {
        let (name, rules) = (Some(self.plan.name.to_string()), self.plan.rules.map(Into::into));
        if computer.is_none() {
            return self.client.start_game(QUICK_MATCH, &QuickMatch { name, rules }).await;
        }
        let Start { first, mark } =
            started_by(if tally.games().is_multiple_of(2) { Player::One } else { Player::Two });
        let game =
            NewGame { name, rules, computer, first: Some(first), mark: Some(mark), ..NewGame::default() };
        self.client.start_game(CREATE_GAME, &game).await
    }

    async fn join_by_code(&mut self, code: &str) -> Result<(), H> {
        let join = Join { name: Some(self.plan.name.to_string()) };
        if let Some(game) = none_if_not_found::<_, H>(self.client.call(GET_GAME, code, &()).await)? {
            self.require_rules(game.rules)?;
            return self.play_series(&game.id, &join).await;
        }
        let tournament = none_if_not_found::<_, H>(self.client.call(GET_TOURNAMENT, code, &()).await)?;
        let tournament = tournament.ok_or(SessionError::UnknownCode)?;
        self.require_rules(tournament.rules)?;
        self.tournament = Some(tournament.id.clone());
        play_tournament(&mut self.client, &tournament.id, &join, self.plan.games.unwrap_or(u32::MAX)).await
    }

    async fn play_series(&mut self, id: &str, join: &Join) -> Result<(), H> {
        let (mut next, mut tally) = (Some(self.client.call(JOIN_GAME, id, join).await?), Tally::default());
        while let Some(game) = next {
            let ended = play_to_end(&mut self.client, game, &mut tally).await?;
            if tally.games() >= self.plan.games.unwrap_or(1) {
                break;
            }
            self.rematch_asked = Some(ended.id.clone());
            next = rematch(&mut self.client, &ended).await?;
            self.rematch_asked = None;
        }
        Ok(())
    }

    fn require_rules(&self, rules: Rules) -> Result<(), H> {
        if self.plan.rules.is_some_and(|wanted| wanted != rules) {
            Err(SessionError::OtherRules(rules))
        } else {
            Ok(())
        }
    }
}

/// Fails only if the server could not be reached.
fn ignore_refusal<T, H: BotRuntime>(answer: Result<T, H>) -> Result<(), H> {
    answer.err().filter(|error| error.code().is_none()).map_or(Ok(()), Err)
}

fn none_if_not_found<T, H: BotRuntime>(answer: Result<T, H>) -> Result<Option<T>, H> {
    match answer {
        Err(error) if error.code() == Some(ErrorCode::NotFound) => Ok(None),
        answer => answer.map(Some),
    }
}
