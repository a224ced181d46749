//! Merges this device's games with the server's. Only the rows that are shown are replayed.

use leptos::prelude::*;
use tictactoe_shared::protocol::Route;

use crate::{
    api,
    browser::storage::{self, DELETED_GAMES},
    games::{
        Entry,
        shelf::{self, Shelved, Stage},
    },
    lookout::{WatchedGames, entry_of, use_watched_games},
    screens::paged::Pager,
};

const ROWS_PER_PAGE: usize = 20;
const MOST_DELETED_ONLINE: usize = 5_000;

#[derive(Clone, Copy)]
pub struct List {
    /// The rows: the unfinished games, and then the finished ones, the latest first.
    pub entries: Memo<Vec<Entry>>,
    pub shelved: Memo<Vec<Shelved>>,
    pub pager: Pager,
    /// What has been deleted on this screen. Its row stays, to restore it.
    deleted: RwSignal<Vec<(Route, Option<Shelved>)>>,
    candidates: Memo<Vec<Candidate>>,
    limit: RwSignal<usize>,
}

#[derive(Clone, PartialEq)]
enum Candidate {
    Local(Shelved),
    Online(Entry),
}

impl List {
    pub fn new() -> Self {
        let (WatchedGames(watched), changes) = (use_watched_games(), storage::changes());
        let (played, limit) = (RwSignal::new(Vec::new()), RwSignal::new(ROWS_PER_PAGE));
        let deleted = RwSignal::new(Vec::<(Route, Option<Shelved>)>::new());
        let pager = Pager::start(move |cursor| async move {
            let page = api::played_games(cursor.as_deref()).await?;
            played.try_update(|played| played.extend(page.games.iter().filter_map(entry_of)));
            Ok(page.next)
        });
        let shelved = Memo::new(move |_| (changes.track(), shelf::all()).1);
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
            let gone = deleted.get().into_iter().filter(|(route, _)| !is_shelved(route));
            let restorable = gone.filter_map(|(_, shelved)| shelved);
            in_order(shelved.get().into_iter().chain(restorable), online.get())
        });
        // Another tab that plays on puts a deleted game back.
        let forget_returned =
            move |(): &(), _: Option<&()>, _| deleted.write().retain(|(route, _)| !is_shelved(route));
        Effect::watch(move || shelved.track(), forget_returned, false);
        // Word of the open games shows that the server is back.
        Effect::watch(move || watched.track(), move |(), _, _| pager.retry_if_failed(), false);
        // With that many of the server's at hand, none that is still to come belongs among the rows.
        Effect::new(move || {
            if pager.has_more()
                && online.read().iter().filter(|entry| entry.scene.result.is_some()).count() < limit.get()
            {
                pager.load_next();
            }
        });
        let entries = Memo::new(move |_| {
            candidates.read().iter().filter_map(Candidate::to_entry).take(limit.get()).collect()
        });
        Self { entries, shelved, pager, deleted, candidates, limit }
    }

    pub fn has_more(self) -> bool {
        self.pager.has_more() || self.candidates.read().len() > self.limit.get()
    }

    pub fn show_more(self) {
        *self.limit.write() += ROWS_PER_PAGE;
    }

    pub fn is_deleted(self, route: &Route) -> bool {
        self.deleted.read().iter().any(|(deleted, _)| deleted == route)
    }

    /// An online game is the opponent's too, so it only leaves this list.
    pub fn delete(self, route: Route) {
        let shelved =
            if let Route::LocalGame(series) = route { Shelved::at(&shelf::key_of(series)) } else { None };
        self.deleted.write().push((route.clone(), shelved));
        match route {
            Route::LocalGame(series) => shelf::key_of(series).remove(),
            Route::OnlineGame(id) => edit_deleted_ids(|ids| ids.insert(0, id)),
            _ => {}
        }
    }

    pub fn restore(self, route: &Route) {
        let shelved = self
            .deleted
            .get_untracked()
            .into_iter()
            .find(|(deleted, _)| deleted == route)
            .and_then(|(_, shelved)| shelved);
        match (route, shelved) {
            (Route::OnlineGame(id), _) => edit_deleted_ids(|ids| ids.retain(|other| other != id)),
            (_, Some(shelved)) if !is_shelved(route) => {
                shelved.game().inspect(|game| shelf::write(game, &shelved.stamp));
            }
            _ => {}
        }
        self.deleted.write().retain(|(deleted, _)| deleted != route);
    }
}

fn is_shelved(route: &Route) -> bool {
    matches!(route, &Route::LocalGame(series) if shelf::has(series))
}

fn edit_deleted_ids(edit: impl FnOnce(&mut Vec<String>)) {
    let mut ids = DELETED_GAMES.lines();
    edit(&mut ids);
    ids.truncate(MOST_DELETED_ONLINE);
    DELETED_GAMES.set_lines(&ids);
}

/// People who wait come first, in the server's order.
fn in_order(shelved: impl Iterator<Item = Shelved>, online: Vec<Entry>) -> Vec<Candidate> {
    let (open, ended): (Vec<Entry>, Vec<Entry>) =
        online.into_iter().partition(|entry| entry.scene.result.is_none());
    let local = shelved
        .filter(|shelved| matches!(shelved.stage, Stage::UnderWay | Stage::Over))
        .map(Candidate::Local);
    let mut rest = Vec::from_iter(local.chain(ended.into_iter().map(Candidate::Online)));
    rest.sort_by(|one, other| other.rank().cmp(&one.rank()));
    open.into_iter().map(Candidate::Online).chain(rest).collect()
}

impl Candidate {
    /// Whether it is under way, and then its time.
    fn rank(&self) -> (bool, &str) {
        match self {
            Self::Local(shelved) => (shelved.stage == Stage::UnderWay, &shelved.stamp),
            Self::Online(entry) => (false, entry.updated_at.as_deref().unwrap_or_default()),
        }
    }

    fn to_entry(&self) -> Option<Entry> {
        match self {
            Self::Local(shelved) => Entry::of_shelved(shelved),
            Self::Online(entry) => Some(entry.clone()),
        }
    }
}
