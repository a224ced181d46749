//! What the page knows of a tournament, and what it asks of it.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{
    Name, NameError,
    protocol::{
        ErrorCode, Route, Status,
        tournament::{Entrant, EntrantState, Format, LiveBoard, Names, Tournament},
    },
};

use super::{
    api::{self, TournamentRequest},
    connection::{TournamentUpdate, subscribe_to_tournament},
    earlier_runs,
    real_names::with_real_names,
    wording::{error_message, place, title},
};
use crate::{
    api::{ApiError, RequestRunner, ServerClock, tokens},
    game::my_name,
    i18n::{self, Message, t},
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    platform::storage::{self, OWN_TOURNAMENT},
};

#[derive(Clone, Copy)]
pub struct LiveTournament {
    pub id: StoredValue<String>,
    pub is_watching: bool,
    tournament: RwSignal<Option<Tournament>>,
    /// The same, with any real names that this screen may show.
    named: Memo<Option<Tournament>>,
    pub boards: RwSignal<Vec<LiveBoard>>,
    /// Why the server is out of reach, while it is.
    pub error: RwSignal<Option<ApiError>>,
    /// Whether the game on show is under review, which keeps it from closing by itself.
    pub is_reviewing: RwSignal<bool>,
    pub navigator: Navigator,
    has_joined: StoredValue<bool>,
    clock: ServerClock,
    requests: RequestRunner,
    notices: Notices,
}

/// Follows the tournament for as long as the calling component lives.
pub fn provide_live_tournament(id: String, is_watching: bool) -> LiveTournament {
    let tournament = RwSignal::new(None);
    let live = LiveTournament {
        id: StoredValue::new(id),
        is_watching,
        tournament,
        named: with_real_names(tournament),
        boards: RwSignal::new(Vec::new()),
        error: RwSignal::new(None),
        is_reviewing: RwSignal::new(false),
        navigator: use_navigator(),
        has_joined: StoredValue::new(false),
        clock: ServerClock::start(),
        requests: RequestRunner::new(),
        notices: use_notices(),
    };
    let changes = storage::changes();
    let token = Memo::new(move |_| {
        changes.track();
        tokens::current().filter(|_| !is_watching)
    });
    // Becoming a guest, as by joining, begins anew.
    Effect::new(move || {
        let (id, token) = (live.id.get_value(), token.get());
        spawn_local_scoped_with_cancellation(async move {
            subscribe_to_tournament(&id, token.as_deref(), is_watching, &|update| live.apply(update)).await;
        });
    });
    provide_context(live);
    live
}

pub fn use_live_tournament() -> LiveTournament {
    expect_context()
}

impl LiveTournament {
    /// `None` until the tournament is known.
    pub fn read<T>(self, select: impl FnOnce(&Tournament) -> T) -> Option<T> {
        self.named.read().as_ref().map(select)
    }

    pub fn is(self, test: impl FnOnce(&Tournament) -> bool) -> bool {
        self.read(test).unwrap_or_default()
    }

    pub fn has_status(self, status: Status) -> bool {
        self.is(|tournament| tournament.status == status)
    }

    /// `None` unless the viewer has entered.
    pub fn read_own<T>(self, select: impl FnOnce(&Tournament, &Entrant) -> T) -> Option<T> {
        self.read(|tournament| Some(select(tournament, tournament.own_entrant()?)))?
    }

    /// `None` unless that entrant is in the standings.
    pub fn read_entrant<T>(self, number: u32, select: impl FnOnce(&Entrant) -> T) -> Option<T> {
        self.read(|tournament| {
            tournament.entrants.iter().find(|entrant| entrant.number == number).map(select)
        })?
    }

    pub fn title(self) -> Message {
        title(self.read(|tournament| tournament.name.clone()).flatten())
    }

    pub fn entrant_count(self) -> Option<Message> {
        self.read(|tournament| t!(entrant_count, count = tournament.entrants.len()))
    }

    pub fn asks_name(self) -> bool {
        self.is(|tournament| tournament.names == Names::Typed)
    }

    /// The name under which the viewer would enter.
    pub fn chosen_name(self) -> Result<Option<Name>, NameError> {
        if self.asks_name() { my_name() } else { Ok(None) }
    }

    /// Whether it is early enough to join, although the host may have closed the entries.
    pub fn is_in_time_to_join(self) -> bool {
        self.has_status(Status::Waiting)
            || self.is(|it| {
                it.status == Status::Playing && it.format == Format::Arena && it.overtime_until.is_none()
            })
    }

    pub fn takes_entrants(self) -> bool {
        self.is_in_time_to_join() && self.is(|tournament| !tournament.entries_closed)
    }

    /// `None` where the viewer has nothing to pause.
    pub fn is_paused(self) -> Option<bool> {
        let may_pause = |tournament: &Tournament, own: &Entrant| {
            tournament.status == Status::Playing
                && tournament.overtime_until.is_none()
                && own.state != EntrantState::Done
        };
        self.read_own(|tournament, own| may_pause(tournament, own).then_some(own.paused))?
    }

    /// An arena's time left, or a round robin's games left, while it is under way.
    pub fn remaining(self) -> Option<Message> {
        self.read(|tournament| match (&tournament.overtime_until, &tournament.ends_at) {
            _ if tournament.status != Status::Playing => None,
            (Some(end), _) => Some(t!(overtime_remaining, time = self.time_until(end))),
            (None, Some(end)) => Some(t!(time_remaining, time = self.time_until(end))),
            (None, None) => tournament.games_left.map(|count| t!(games_remaining, count)),
        })?
    }

    pub fn place_and_remaining(self) -> Option<Message> {
        // Until someone scores, everyone would be told that they are first.
        let has_scores = self.is(|tournament| tournament.entrants.iter().any(|entrant| entrant.points > 0));
        i18n::facts(self.read_own(place).filter(|_| has_scores), self.remaining())
    }

    /// Whether the viewer is one of those who are about to forfeit.
    pub fn is_awaited(self) -> bool {
        self.read_own(|it, own| it.wait.as_ref().is_some_and(|wait| wait.entrants.contains(&own.number)))
            .unwrap_or_default()
    }

    pub fn forfeit_countdown(self) -> Option<Message> {
        let Some(until) = self.read(|tournament| tournament.wait.clone())??.until else {
            return Some(t!(nobody_forfeits_yet));
        };
        let time = self.time_until(&until);
        Some(if self.is_awaited() { t!(you_forfeit_in, time) } else { t!(they_forfeit_in, time) })
    }

    /// Whether the viewer may be entered automatically. Whoever had joined before has left, perhaps in another tab.
    pub fn has_never_joined(self) -> bool {
        !self.has_joined.get_value()
    }

    pub fn set_paused(self, is_paused: bool) {
        self.send(if is_paused { TournamentRequest::Leave } else { TournamentRequest::Join(None) });
    }

    pub fn send(self, request: TournamentRequest) {
        self.requests.run(async move { self.send_and_wait(request).await.map_err(error_message) });
    }

    pub async fn send_and_wait(self, request: TournamentRequest) -> Result<(), ApiError> {
        let Some(id) = self.id.try_get_value() else { return Ok(()) };
        let typed_name = if let TournamentRequest::Join(name) = &request { name.clone() } else { None };
        let answer = api::send(&id, request).await?;
        if let Some(own) =
            answer.own_entrant().filter(|own| typed_name.is_some_and(|typed| typed != own.name))
        {
            self.notices.show_info(t!(name_not_available, name = own.name.clone()));
        }
        match answer {
            _ if self.id.is_disposed() => {}
            tournament if tournament.id == id => self.apply(TournamentUpdate::Changed(tournament)),
            next => self.go_to(next.id),
        }
        Ok(())
    }

    /// Leaves before the start.
    pub fn withdraw(self) {
        self.leave_after(Route::Home, t!(you_have_left), async |id| {
            api::send(id, TournamentRequest::Leave).await.map(drop)
        });
    }

    pub fn delete(self) {
        let to = self.earlier_run().unwrap_or(Route::Home);
        self.leave_after(to, t!(tournament_deleted), async |id| match api::delete(id).await {
            // An earlier try may have worked, although its answer was lost.
            Err(error) if error.is(ErrorCode::NotFound) => Ok(()),
            answer => answer,
        });
    }

    /// Goes to the tournament with which this one is run again.
    pub fn go_to(self, next: String) {
        earlier_runs::remember(&next, &self.id.read_value());
        self.navigator.replace(self.route_to(next));
    }

    fn earlier_run(self) -> Option<Route> {
        earlier_runs::earlier_run(&self.id.read_value()).map(|earlier| self.route_to(earlier))
    }

    /// The report may be open on a projector, so it leads to that run's report and not to the host's screen.
    fn route_to(self, id: String) -> Route {
        match self.navigator.route() {
            Some(Route::Tournament(_)) => Route::Tournament(id),
            Some(Route::WatchTournament(_)) => Route::WatchTournament(id),
            _ => Route::TournamentReport(id),
        }
    }

    /// Whether the address is the tournament's own, rather than that of its report or of a game under review.
    pub fn is_on_main_page(self) -> bool {
        matches!(self.navigator.route(), Some(Route::Tournament(_) | Route::WatchTournament(_)))
    }

    /// Leaves the report or a game. By the history where it can, so that the view for the projector stays that.
    pub fn go_back(self) {
        let id = self.id.get_value();
        match self.navigator.route() {
            Some(Route::Tournament(_)) => self.navigator.inner_game.set(None),
            _ if self.navigator.steps_back_to_game() == Some(1) => self.navigator.go_back_by(1),
            Some(Route::TournamentEntrant(..)) => self.navigator.replace(Route::TournamentReport(id)),
            _ if self.is(|it| it.you.host || it.you.entrant.is_some()) => {
                self.navigator.replace(Route::Tournament(id))
            }
            _ => self.navigator.replace(Route::WatchTournament(id)),
        }
    }

    fn time_until(self, end: &str) -> Message {
        i18n::time_left(self.clock.seconds_until(end))
    }

    fn leave_after(
        self,
        to: Route,
        message: Message,
        work: impl AsyncFnOnce(&str) -> Result<(), ApiError> + 'static,
    ) {
        let (id, notices) = (self.id.get_value(), self.notices);
        self.requests.run(async move {
            work(&id).await.map_err(error_message)?;
            store_own_tournament(&id, false);
            if !self.id.is_disposed() {
                self.navigator.replace(to);
            }
            notices.show_info(message);
            Ok(())
        });
    }

    fn apply(self, update: TournamentUpdate) {
        match update {
            TournamentUpdate::Changed(stale)
                if untrack(|| self.is(|known| known.version > stale.version)) => {}
            TournamentUpdate::Fetched(tournament) | TournamentUpdate::Changed(tournament) => {
                self.show(tournament)
            }
            TournamentUpdate::ServerTime(now) => self.clock.set(&now),
            TournamentUpdate::Boards(boards) => self.boards.set(boards),
            TournamentUpdate::Failed(error) => {
                if error.is(ErrorCode::NotFound) {
                    store_own_tournament(&self.id.read_value(), false);
                    if let Some(earlier) = self.earlier_run() {
                        return self.navigator.replace(earlier);
                    }
                }
                self.error.set(Some(error));
            }
        }
    }

    fn show(self, tournament: Tournament) {
        let is_in = tournament.you.entrant.is_some();
        let is_over = tournament.status == Status::Finished;
        // The report may be open on a projector, so it makes no tab an entrant's.
        if !self.is_watching && (self.is_on_main_page() || !is_in || is_over) {
            store_own_tournament(&tournament.id, is_in && !is_over);
        }
        tournament.next.as_ref().inspect(|next| earlier_runs::remember(next, &tournament.id));
        let is_run_again = untrack(|| self.is(|known| known.next.is_none())) && !tournament.you.removed;
        match tournament.next.as_ref().filter(|_| is_run_again) {
            Some(next) if self.is_on_main_page() => return self.go_to(next.clone()),
            // A review goes on, under a banner that leads to the new tournament.
            Some(next) => store_own_tournament(next, is_in),
            None => {}
        }
        *self.has_joined.write_value() |= is_in;
        self.error.set(None);
        self.tournament.set(Some(tournament));
    }
}

/// With this, the background watcher links an entrant back from any other screen.
fn store_own_tournament(id: &str, is_in: bool) {
    if is_in != (OWN_TOURNAMENT.get().as_deref() == Some(id)) {
        OWN_TOURNAMENT.set(if is_in { id } else { "" });
    }
}
