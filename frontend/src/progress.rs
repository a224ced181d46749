//! All the progress in lessons and puzzles that this browser holds. It is the current guest's, if there is one.

use std::collections::BTreeMap;

use tictactoe_shared::protocol::Progress;

use crate::platform::{
    self, json,
    storage::{DAILY_PUZZLES, DEVICE_PROGRESS, KeyGroup, LESSON_STEPS, LESSONS, PRACTICE, UNSENT_PROGRESS},
};

pub const SYNC_EVENT: &str = "sync-progress";

/// For when there is new progress, or a screen is about to show it.
pub fn request_sync() {
    platform::fire(SYNC_EVENT);
}

pub fn load() -> Progress {
    let count = |text: &str| text.parse().ok();
    Progress {
        lessons: items(LESSONS, count),
        steps: items(LESSON_STEPS, json::read),
        practice: items(PRACTICE, count),
        daily: items(DAILY_PUZZLES, |tries| Some(tries.to_owned())),
    }
}

fn items<T>(group: KeyGroup, read: fn(&str) -> Option<T>) -> BTreeMap<String, T> {
    let mut items = BTreeMap::new();
    // One by one, since collecting would bring a sort into the first load.
    items
        .extend(group.keys().iter().filter_map(|key| Some((key.item_name().to_owned(), read(&key.get()?)?))));
    items
}

/// Stores whatever is further than what this browser has.
pub fn merge(other: &Progress) {
    let Progress { lessons, steps, practice, daily } = other.ahead_of(&load());
    for (group, counts) in [(LESSONS, lessons), (PRACTICE, practice)] {
        counts.iter().for_each(|(id, count)| group.item(id).set(&count.to_string()));
    }
    steps.iter().for_each(|(id, result)| LESSON_STEPS.item(id).set(&json::write(result)));
    daily.iter().for_each(|(date, tries)| DAILY_PUZZLES.item(date).set(tries));
}

pub fn clear() {
    [LESSONS, LESSON_STEPS, PRACTICE, DAILY_PUZZLES]
        .into_iter()
        .flat_map(KeyGroup::keys)
        .for_each(|key| key.remove());
}

/// Keeps it for the guest whom the browser is leaving, so that whoever comes next starts without it.
pub fn set_aside(token: &str) {
    let progress = load();
    clear();
    if progress.count() > 0 {
        UNSENT_PROGRESS.item(token).set(&json::write(&progress));
    }
}

/// Takes back what was set aside, if the server has not had it yet.
pub fn take_back(token: &str) {
    let key = UNSENT_PROGRESS.item(token);
    if let Some(progress) = key.get().and_then(|text| json::read(&text)) {
        key.remove();
        merge(&progress);
    }
}

/// For a browser with no guest that is about to become one by a code. It may be a visitor's.
pub fn remember_without_guest() {
    restore_without_guest();
    let progress = load();
    DEVICE_PROGRESS.set(&if progress.count() > 0 { json::write(&progress) } else { String::new() });
}

/// Once it is signed out, the browser has again what it had before it had a guest.
pub fn restore_without_guest() {
    if let Some(progress) = DEVICE_PROGRESS.get().and_then(|text| json::read(&text)) {
        merge(&progress);
    }
    DEVICE_PROGRESS.remove();
}
