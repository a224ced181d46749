//! Merges this device's games with the server's. Only the rows that are shown are replayed.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use crate::{
    api,
    game::GameListItem,
    local::stored_games::{self, LocalGameStatus, StoredLocalGame},
    navigation::use_navigator,
    online::{list_item_of, use_watched_games},
    platform::storage::{self, DELETED_GAMES},
    widgets::Pager,
};

const ROWS_PER_PAGE: usize = 20;
/// The number of rows is in the address, so that Back and a reload show as many.
const ROWS_PREFIX: &str = "rows=";

#[derive(Clone, Copy)]
pub struct HistoryList {
    /// The rows: the unfinished games, and then the finished ones, the latest first.
    pub entries: Memo<Vec<GameListItem>>,
    pub stored: Memo<Vec<StoredLocalGame>>,
    pub pager: Pager,
    /// What has been deleted on this screen. Its row stays, to restore it.
    deleted: RwSignal<Vec<(Route, Option<StoredLocalGame>)>>,
    candidates: Memo<Vec<HistorySource>>,
    limit: RwSignal<usize>,
    rows_in_address: usize,
}

#[derive(Clone, PartialEq)]
enum HistorySource {
    Local(StoredLocalGame),
    Online(Box<GameListItem>),
}

impl HistoryList {
    pub fn new() -> Self {
        let (watched, changes) = (use_watched_games().entries, storage::changes());
        let navigator = use_navigator();
        let rows_in_address =
            navigator.fragment().strip_prefix(ROWS_PREFIX).and_then(|rows| rows.parse().ok()).unwrap_or(0);
        let (played, limit) = (RwSignal::new(Vec::new()), RwSignal::new(ROWS_PER_PAGE.max(rows_in_address)));
        Effect::watch(
            move || limit.get(),
            move |rows, _, _| navigator.set_fragment(&format!("{ROWS_PREFIX}{rows}")),
            false,
        );
        let deleted = RwSignal::new(Vec::<(Route, Option<StoredLocalGame>)>::new());
        let pager = Pager::start(move |cursor| async move {
            let page = api::played_games(cursor.as_deref()).await?;
            played.try_update(|played| played.extend(page.games.iter().filter_map(list_item_of)));
            Ok(page.next)
        });
        let stored = Memo::new(move |_| (changes.track(), stored_games::all()).1);
        let online = Memo::new(move |_| {
            let (watched, played, deleted_ids) =
                (watched.read(), played.read(), (changes.track(), DELETED_GAMES.lines()).1);
            let earlier =
                played.iter().filter(|entry| !watched.iter().any(|newer| newer.route == entry.route));
            let is_gone = |route: &Route| {
                matches!(route, Route::OnlineGame(id) if deleted_ids.contains(id))
                    && !deleted.read().iter().any(|(here, _)| here == route)
            };
            Vec::from_iter(watched.iter().chain(earlier).filter(|entry| !is_gone(&entry.route)).cloned())
        });
        let candidates = Memo::new(move |_| {
            let gone = deleted.get().into_iter().filter(|(route, _)| !is_stored(route));
            let restorable = gone.filter_map(|(_, stored)| stored);
            in_order(stored.get().into_iter().chain(restorable), online.get())
        });
        // Another tab that plays on puts a deleted game back.
        let forget_returned =
            move |(): &(), _: Option<&()>, _| deleted.write().retain(|(route, _)| !is_stored(route));
        Effect::watch(move || stored.track(), forget_returned, false);
        // An update of the open games shows that the server is back.
        Effect::watch(move || watched.track(), move |(), _, _| pager.retry_if_failed(), false);
        // Loads online games until there are enough to fill the rows, since any on a later page are older.
        Effect::new(move || {
            if pager.has_more()
                && online.read().iter().filter(|entry| entry.scene.result.is_some()).count() < limit.get()
            {
                pager.load_next();
            }
        });
        let entries = Memo::new(move |_| {
            candidates.read().iter().filter_map(HistorySource::to_entry).take(limit.get()).collect()
        });
        Self { entries, stored, pager, deleted, candidates, limit, rows_in_address }
    }

    pub fn has_more(self) -> bool {
        self.pager.has_more() || self.candidates.read().len() > self.limit.get()
    }

    /// How many rows the address asked for, while they are still loading, and otherwise 0.
    pub fn awaited_rows(self) -> usize {
        let is_loading = self.pager.is_loading() || self.pager.has_more();
        if is_loading && self.entries.read().len() < self.rows_in_address { self.rows_in_address } else { 0 }
    }

    pub fn show_more(self) {
        self.limit.update(|limit| *limit = limit.saturating_add(ROWS_PER_PAGE));
    }

    pub fn is_deleted(self, route: &Route) -> bool {
        self.deleted.read().iter().any(|(deleted, _)| deleted == route)
    }

    /// An online game is the opponent's too, so it only leaves this list.
    pub fn delete(self, route: Route) {
        let stored = if let Route::LocalGame(series) = route { stored_games::delete(series) } else { None };
        self.deleted.write().push((route.clone(), stored));
        if let Route::OnlineGame(id) = route {
            edit_deleted_ids(|ids| ids.insert(0, id));
        }
    }

    pub fn restore(self, route: &Route) {
        let stored = self
            .deleted
            .get_untracked()
            .into_iter()
            .find(|(deleted, _)| deleted == route)
            .and_then(|(_, stored)| stored);
        match (route, stored) {
            (Route::OnlineGame(id), _) => edit_deleted_ids(|ids| ids.retain(|other| other != id)),
            (_, Some(stored)) if !is_stored(route) => {
                stored.game().inspect(|game| stored_games::write(game, &stored.timestamp));
            }
            _ => {}
        }
        self.deleted.write().retain(|(deleted, _)| deleted != route);
    }
}

fn is_stored(route: &Route) -> bool {
    matches!(route, &Route::LocalGame(series) if stored_games::has(series))
}

fn edit_deleted_ids(edit: impl FnOnce(&mut Vec<String>)) {
    let mut ids = DELETED_GAMES.lines();
    edit(&mut ids);
    DELETED_GAMES.set_lines(&ids);
}

/// Unfinished online games come first, in the order given.
fn in_order(stored: impl Iterator<Item = StoredLocalGame>, online: Vec<GameListItem>) -> Vec<HistorySource> {
    let (open, ended): (Vec<GameListItem>, Vec<GameListItem>) =
        online.into_iter().partition(|entry| entry.scene.result.is_none());
    let local = stored
        .filter(|stored| matches!(stored.status, LocalGameStatus::UnderWay | LocalGameStatus::Over))
        .map(HistorySource::Local);
    let mut rest = Vec::from_iter(local.chain(ended.into_iter().map(Box::new).map(HistorySource::Online)));
    rest.sort_by(|one, other| other.rank().cmp(&one.rank()));
    open.into_iter().map(Box::new).map(HistorySource::Online).chain(rest).collect()
}

impl HistorySource {
    /// Whether it is under way, and then its time.
    fn rank(&self) -> (bool, &str) {
        match self {
            Self::Local(stored) => (stored.status == LocalGameStatus::UnderWay, &stored.timestamp),
            Self::Online(entry) => (false, entry.updated_at.as_deref().unwrap_or_default()),
        }
    }

    fn to_entry(&self) -> Option<GameListItem> {
        match self {
            Self::Local(stored) => GameListItem::of_stored(stored),
            Self::Online(entry) => Some(GameListItem::clone(entry)),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tictactoe_shared::{Rules, Save};

    use super::*;
    use crate::{
        local::LocalGame,
        online::test_games::{ann_alone, ann_won, ended_by, game},
        test_support::position_after,
    };

    fn local(series: u32, moves: &str, timestamp: &str) {
        let mut game = LocalGame::resume(Save::new(position_after(Rules::CLASSIC, moves)));
        game.series = series;
        stored_games::write(&game, timestamp);
    }

    #[test]
    fn unfinished_games_come_first_and_then_all_others_by_time() {
        local(1, "5", "2001");
        local(2, "1 4 2 5 3", "2002");
        local(3, "1 4 2 5 3", "2004");
        local(4, "", "2005");
        let online = [
            json!({"id": "ENDED", "updated_at": "2003", "result": ann_won()}),
            json!({"id": "URGENT", "updated_at": "1999"}),
            json!({"id": "LATER", "updated_at": "2000"}),
            json!({"id": "CANCELLED", "result": ended_by("cancelled")}),
            json!({"id": "QUEUED", "quick_match": true, "players": ann_alone()}),
        ];
        let online = online.map(game).iter().filter_map(list_item_of).collect();
        let sources = in_order(stored_games::all().into_iter(), online);
        let paths = Vec::from_iter(sources.iter().map(|source| source.to_entry().unwrap().route.to_path()));
        assert_eq!(paths, ["g/URGENT", "g/LATER", "play/1", "play/3", "g/ENDED", "play/2"]);
    }
}
