//! How the bot is doing online, going by its session's events.

use tictactoe_shared::{
    Position,
    bot::{Tally, online::SessionEvent},
    protocol::{Game, Route, Status, tournament::Tournament},
};

use super::api;
use crate::{
    i18n::{self, Message, t},
    navigation::href,
    online::name_of,
    tournament,
};

#[derive(Default)]
pub struct BotStatus {
    token: Option<String>,
    /// The latest game's.
    pub position: Option<Position>,
    /// The ids of the latest game, and of the tournament.
    game: Option<String>,
    tournament: Option<String>,
    activity: Option<Message>,
    place: Option<Message>,
    tally: Tally,
    is_disconnected: bool,
}

impl BotStatus {
    pub fn entering(token: Option<String>) -> Self {
        Self { token, activity: Some(t!(bot_is_entering)), ..Self::default() }
    }

    /// For a page that is closing.
    pub fn leave_now(&self) {
        let is_playing = self.position.as_ref().is_some_and(|position| !position.is_over());
        if let Some(token) = &self.token {
            api::leave_now(token, self.tournament.as_deref(), self.game.as_deref().filter(|_| is_playing));
        }
    }

    pub fn line(&self) -> Option<Message> {
        if self.is_disconnected { Some(t!(reconnecting)) } else { self.activity.clone() }
    }

    pub fn score(&self) -> Option<Message> {
        let Tally { wins, draws, losses } = self.tally;
        let first = (self.tally.games() > 0).then(|| t!(tally, wins, draws, losses))?;
        Some(i18n::add_facts(first, [self.place.clone()]))
    }

    pub fn watch_link(&self) -> Option<String> {
        let tournament = self.tournament.clone().map(Route::WatchTournament);
        tournament.or(self.game.clone().map(Route::OnlineGame)).as_ref().map(href)
    }

    pub fn set_activity(&mut self, activity: Message) {
        (self.activity, self.is_disconnected) = (Some(activity), false);
    }

    pub fn apply(&mut self, event: &SessionEvent) {
        match *event {
            SessionEvent::Token(token) => self.token = Some(token.to_owned()),
            SessionEvent::Retrying(_) => self.is_disconnected = true,
            SessionEvent::Recovered => self.is_disconnected = false,
            SessionEvent::Tournament(tournament) => self.on_tournament(tournament),
            SessionEvent::Game(game) => self.on_game(game),
            SessionEvent::Ended { tally, .. } => self.tally = tally,
            SessionEvent::AskedForRematch => self.set_activity(t!(bot_offers_rematch)),
            SessionEvent::NoRematch => self.set_activity(t!(bot_gets_no_rematch)),
        }
    }

    fn on_game(&mut self, game: &Game) {
        (self.game, self.position) = (Some(game.id.clone()), game.position());
        if let Some(bot) = game.you
            && let Some(opponent) = &game.players[bot.other().index()]
        {
            self.set_activity(t!(
                bot_plays_against,
                mark = opponent.mark.other(),
                name = name_of(game, bot.other())
            ));
        }
    }

    fn on_tournament(&mut self, tournament: &Tournament) {
        self.tournament = Some(tournament.id.clone());
        let bot = tournament.own_entrant();
        self.place = bot.map(|bot| tournament::place(tournament, bot));
        match (tournament.status, bot.map(|bot| bot.name.clone())) {
            (Status::Finished, _) => self.set_activity(t!(tournament_is_over)),
            (Status::Waiting, Some(name)) => self.set_activity(t!(bot_waits_for_start, name)),
            (_, Some(name)) => self.set_activity(t!(bot_waits_for_game, name)),
            (_, None) => {}
        }
    }
}
