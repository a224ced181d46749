//! What the page knows of an online game. `moves.rs` and `commands.rs` have what the player can do to it.

use gloo_events::EventListener;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{
    Player,
    protocol::{ErrorCode, Game, Route, Status},
};

use super::{
    connection::{ConnectionState, GameConnection, GameUpdate},
    game_info,
    presence::KnownPresence,
    seen,
    tournament_context::TournamentContext,
    unsent_move::UnsentMove,
};
use crate::{
    api::{ApiError, ServerClock},
    game::Scene,
    i18n::t,
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    platform::sound::{ATTENTION, GAME_STARTED, Speaker, use_speaker},
};

#[derive(Clone, Copy)]
pub struct LiveGame {
    pub id: StoredValue<String>,
    pub game: RwSignal<Option<Game>>,
    pub state: RwSignal<ConnectionState>,
    /// Why the server was last out of reach.
    pub error: RwSignal<Option<ApiError>>,
    pub presence: RwSignal<KnownPresence>,
    pub clock: ServerClock,
    /// The move that is shown, but that the server has not answered yet.
    pub unsent: RwSignal<Option<UnsentMove>>,
    /// Whether that answer is so late that the player should be told.
    pub is_move_overdue: RwSignal<bool>,
    /// Whether Resign waits to be confirmed.
    pub is_resigning: RwSignal<bool>,
    pub is_reviewing: StoredValue<bool>,
    pub connection: StoredValue<GameConnection, LocalStorage>,
    /// There is one while a tournament's screen shows the game.
    pub tournament: Option<TournamentContext>,
    pub navigator: Navigator,
    pub notices: Notices,
    speaker: Speaker,
}

/// Follows the game for as long as the calling component lives.
pub fn provide_live_game(id: String) {
    let connection = GameConnection::new(&id);
    let live = LiveGame {
        game: RwSignal::new(None),
        state: RwSignal::new(ConnectionState::Connecting),
        error: RwSignal::new(None),
        presence: RwSignal::default(),
        clock: ServerClock::start(),
        unsent: RwSignal::new(None),
        is_move_overdue: RwSignal::new(false),
        is_resigning: RwSignal::new(false),
        is_reviewing: StoredValue::new(false),
        id: StoredValue::new(id),
        connection: StoredValue::new_local(connection.clone()),
        tournament: use_context(),
        navigator: use_navigator(),
        notices: use_notices(),
        speaker: use_speaker(),
    };
    spawn_local_scoped_with_cancellation(async move { connection.run(&|update| live.apply(update)).await });
    // What arrives while the tab is hidden is seen once it is shown.
    StoredValue::new_local(EventListener::new(&document(), "visibilitychange", move |_| live.mark_seen()));
    if let Some(tournament) = live.tournament {
        Effect::new(move || {
            let named = live.game.get().map(|game| tournament.name_players.run(game));
            if live.game.read_untracked() != named {
                live.game.set(named);
            }
        });
    }
    provide_context(live);
}

pub fn use_live_game() -> LiveGame {
    expect_context()
}

impl LiveGame {
    pub fn scene(self) -> Option<Scene> {
        let game = self.game.read();
        let game = game.as_ref()?;
        let mut scene = game_info::scene_of(game)?;
        if let Some(unsent) = self.unsent.get().filter(|unsent| unsent.is_awaited_by(game)) {
            let _ =
                scene.position.rules().square(unsent.square.into()).map(|square| scene.position.play(square));
        }
        scene.online = Player::BOTH.map(|player| self.presence.read().is_online(player));
        Some(scene)
    }

    /// Whether the game is known, and passes `test`.
    pub fn game_is(self, test: impl Fn(&Game) -> bool) -> bool {
        self.game.read().as_ref().is_some_and(test)
    }

    /// Whether the game may have gone on without this page.
    pub fn is_disconnected(self) -> bool {
        self.state.get() == ConnectionState::Reconnecting
    }

    fn apply(self, update: GameUpdate) {
        match update {
            GameUpdate::State(state) => {
                // Resign's question would hide the lost connection. Later failed retries leave the question alone.
                if state == ConnectionState::Reconnecting && self.state.get_untracked() != state {
                    self.is_resigning.set(false);
                }
                self.state.set(state);
                self.presence.write().clear();
            }
            GameUpdate::Fetched(game) => self.show(*game),
            GameUpdate::ServerTime(now) => self.clock.set(&now),
            GameUpdate::Changed(game) => self.accept(*game),
            GameUpdate::Presence(presence) => self.presence.write().update(presence),
            GameUpdate::Failed(error) if error.is(ErrorCode::SignedOut) => self.notices.show_error(error),
            GameUpdate::Failed(error) => self.error.set(Some(error)),
        }
    }

    /// Takes a snapshot unless it has been overtaken, or the screen has been left.
    pub fn accept(self, mut game: Game) {
        let Some(known) =
            self.game.try_get_untracked().flatten().filter(|known| known.version <= game.version)
        else {
            return;
        };
        // A socket's first snapshot is a watcher's.
        game.you = game.you.or(known.you);
        if let Some(turn) = known.turn.filter(|_| game.moves.len() > known.moves.len()) {
            self.presence.write().record_move(turn.player);
        }
        self.show(game);
    }

    fn show(self, game: Game) {
        // Only on the tournament's own screen does its entrant count as there, and get their next game.
        if let Some(id) = &game.tournament
            && self.tournament.is_none()
            && game.you.is_some()
            && game.result.is_none()
        {
            return self.navigator.replace(Route::Tournament(id.clone()));
        }
        let known = self.game.get_untracked();
        // A notice would cover the question, but not the buttons that answer it.
        if known.as_ref().is_some_and(|known| new_asker(known, &game).is_some()) {
            self.notices.clear();
        }
        if game.status != Status::Playing || game.you.is_none() {
            self.is_resigning.set(false);
        }
        seen::claim_announcement(&game);
        self.error.set(None);
        self.game.set(Some(game.clone()));
        self.mark_seen();
        if let Some(known) = known {
            self.react_to_change(&known, game);
        }
    }

    fn mark_seen(self) {
        if !document().hidden() {
            self.game.read_untracked().as_ref().inspect(|game| seen::mark(game));
        }
    }

    fn react_to_change(self, before: &Game, now: Game) {
        if now.takebacks > before.takebacks && now.offer.is_none() {
            self.notices.show_info(t!(move_taken_back));
        }
        if new_asker(before, &now).is_some_and(|asker| now.you == Some(asker.other())) {
            self.speaker.play(ATTENTION);
        }
        // A player's clock has started. A watcher loses nothing by finishing their review first.
        let follows = now.you.is_some() || !self.is_reviewing.get_value();
        if let Some(next) = now.rematch.game.filter(|_| follows && before.rematch.game.is_none()) {
            self.begin(next);
        }
    }

    /// Goes to a game that has just begun.
    pub fn begin(self, id: String) {
        self.speaker.play(GAME_STARTED);
        self.navigator.replace(Route::OnlineGame(id));
    }
}

/// Who has just made an offer, or asked for a rematch.
fn new_asker(before: &Game, now: &Game) -> Option<Player> {
    let offerer = now.offer.filter(|_| now.offer != before.offer).map(|offer| offer.by);
    offerer.or(game_info::rematch_asker(now).filter(|&asker| Some(asker) != game_info::rematch_asker(before)))
}
