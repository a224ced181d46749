//! What needs the player outside the open screen. Each kind has a row of the banner, so none can hide another.

use tictactoe_shared::protocol::Game;

use super::{news::unseen_change, open_screen::OpenScreen};
use crate::{
    i18n::{Message, t},
    online::{game_info, seen, unsent_move::UnsentMove},
    platform::storage::QUEUED_GAME,
};

#[derive(Clone, PartialEq)]
pub struct Alert {
    pub kind: AlertKind,
    /// A game's, or for `AlertKind::AwayFromTournament` a tournament's.
    pub id: String,
    pub message: Message,
    /// When the player's time runs out, in RFC 3339.
    pub time_limit: Option<String>,
    /// Whether the message is about something that the player has not seen.
    pub is_news: bool,
}

/// What can be lost comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AlertKind {
    UnsentMove,
    Queued,
    AwayFromTournament,
    Turn,
    News,
}

/// The nearest time limit first, and the rest by kind.
pub fn alerts(
    games: &[Game],
    overdue_moves: &[UnsentMove],
    screen: &OpenScreen,
    is_disconnected: bool,
) -> Vec<Alert> {
    let tournament = screen.tournament_elsewhere();
    let tournament_game = games
        .iter()
        .find(|game| game.result.is_none() && tournament.is_some() && game.tournament == tournament);

    let unsent = overdue_moves.iter().map(|unsent| Alert {
        time_limit: games.iter().find(|game| game.id == unsent.game_id).and_then(own_time_limit),
        ..Alert::new(AlertKind::UnsentMove, unsent.game_id.clone(), t!(move_not_sent_yet))
    });
    let queued = QUEUED_GAME.get().map(|id| {
        let message =
            if is_disconnected { t!(reconnecting_to_quick_match) } else { t!(looking_for_opponent) };
        Alert::new(AlertKind::Queued, id, message)
    });
    let away = tournament.map(|id| away_from_tournament(id, tournament_game));
    // A result or a request for a rematch matters more than other news.
    let (ended, open): (Vec<&Game>, Vec<&Game>) = games
        .iter()
        .filter(|game| !screen.handles(game) && Some(*game) != tournament_game)
        .partition(|game| game.result.is_some());
    let others = ended.into_iter().chain(open);

    let mut alerts = Vec::from_iter(unsent.chain(queued).chain(away).chain(others.filter_map(about_game)));
    alerts.sort_by_cached_key(|alert| (alert.time_limit.is_none(), alert.time_limit.clone(), alert.kind));
    alerts
}

fn away_from_tournament(id: String, game: Option<&Game>) -> Alert {
    let message = if game.is_some() { t!(away_from_tournament_game) } else { t!(away_from_tournament) };
    Alert {
        time_limit: game.and_then(own_time_limit),
        is_news: game.and_then(unseen_change).is_some(),
        ..Alert::new(AlertKind::AwayFromTournament, id, message)
    }
}

fn about_game(game: &Game) -> Option<Alert> {
    // Either way the player has moved since this snapshot.
    let has_unsent_move = UnsentMove::in_game(&game.id).is_some_and(|unsent| unsent.is_awaited_by(game));
    if has_unsent_move || seen::revision_of(&game.id) > Some(game_info::revision(game)) {
        return None;
    }
    let (news, time_limit) = (unseen_change(game), own_time_limit(game));
    let name = game_info::name_of(game, game.you?.other());
    Some(Alert {
        kind: if game.is_my_turn() { AlertKind::Turn } else { AlertKind::News },
        id: game.id.clone(),
        is_news: news.is_some(),
        message: news.or(time_limit.is_some().then(|| t!(your_turn_against, name)))?,
        time_limit,
    })
}

fn own_time_limit(game: &Game) -> Option<String> {
    game_info::time_limit(game).filter(|_| game.is_my_turn()).cloned()
}

impl Alert {
    /// Whether it is highlighted, and may be the tab's title.
    pub fn is_urgent(&self) -> bool {
        self.is_news || self.time_limit.is_some() || self.kind == AlertKind::UnsentMove
    }

    const fn new(kind: AlertKind, id: String, message: Message) -> Self {
        Self { kind, id, message, time_limit: None, is_news: false }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use tictactoe_shared::{Rules, protocol::Route};

    use super::*;
    use crate::{
        online::test_games::{ann_won, game},
        platform::storage::OWN_TOURNAMENT,
    };

    fn ids_on(route: Route, games: &[Value]) -> Vec<String> {
        let games = Vec::from_iter(games.iter().cloned().map(game));
        let screen = OpenScreen { route: Some(route), inner_game: None };
        alerts(&games, &UnsentMove::all(), &screen, false).into_iter().map(|alert| alert.id).collect()
    }

    #[test]
    fn the_nearest_time_limit_comes_first_and_news_comes_last() {
        let games = [
            json!({"id": "NEWS", "first": 2, "deadline": "1"}),
            json!({"id": "NO LIMIT"}),
            json!({"id": "LATER", "deadline": "3"}),
            json!({"id": "SOONER", "claim_at": "2"}),
            json!({"id": "MOVED"}),
            json!({"id": "REMATCH", "result": ann_won(), "rematch": {"asked": [2]}}),
        ];
        UnsentMove::new(&game(json!({"id": "MOVED"})), Rules::CLASSIC.square(5).unwrap()).keep();
        QUEUED_GAME.set("QUEUED");
        OWN_TOURNAMENT.set("T");
        assert_eq!(
            ids_on(Route::Home, &games),
            ["SOONER", "LATER", "MOVED", "QUEUED", "T", "NO LIMIT", "REMATCH", "NEWS"]
        );
    }

    #[test]
    fn a_game_that_has_been_seen_stays_only_while_the_players_time_runs() {
        let games = [
            json!({"id": "TIMED", "deadline": "1"}),
            json!({"id": "THEIRS", "deadline": "1", "first": 2}),
            json!({"id": "UNTIMED"}),
        ];
        games.iter().cloned().map(game).for_each(|game| seen::mark(&game));
        assert_eq!(ids_on(Route::Home, &games), ["TIMED"]);
        seen::mark(&game(json!({"id": "TIMED", "version": 6, "moves": [5]})));
        assert!(ids_on(Route::Home, &games).is_empty());
    }

    #[test]
    fn the_reminder_of_a_tournament_stands_for_its_game() {
        let games = [json!({"deadline": "2"}), json!({"id": "IN T", "tournament": "T", "deadline": "1"})];
        OWN_TOURNAMENT.set("T");
        assert_eq!(ids_on(Route::Home, &games), ["T", "GAME"]);
    }

    #[test]
    fn the_open_screens_own_games_need_no_alert() {
        for route in [Route::OnlineGame("GAME".to_owned()), Route::Tournament("T".to_owned())] {
            assert!(ids_on(route, &[json!({"tournament": "T", "deadline": "1"})]).is_empty());
        }
    }
}
