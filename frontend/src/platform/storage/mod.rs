//! Everything that the page keeps in the browser. A key holds the version of its value's format.

mod area;
mod key;
pub mod namespace;

pub use self::{
    area::{ask_to_persist, changes, notify_open_screen, on_full, until, watch},
    key::{KeyGroup, StorageKey, erase_tab, erase_unless_mentioning},
};

/// The guest's token.
pub const TOKEN: StorageKey = StorageKey::in_browser("token");
/// The tokens that this browser had before, oldest first and separated by spaces.
pub const EARLIER_TOKENS: StorageKey = StorageKey::in_browser("earlier-tokens");
/// By earlier token, the name that went with it, as JSON.
pub const EARLIER_NAMES: KeyGroup = KeyGroup::named("earlier-names");
/// By earlier token, the name that its bot had.
pub const EARLIER_BOT_NAMES: KeyGroup = KeyGroup::named("earlier-bot-names");
/// The token whose guest the server was asked to forget, until the browser knows whether it has.
pub const FORGETTING: StorageKey = StorageKey::in_browser("forgetting");
/// The tokens that this browser has given up, and that the server is still to end, one a line.
pub const SIGN_OUTS: StorageKey = StorageKey::in_browser("sign-outs");
/// The secret by which the server knows a repeated use of a transfer code, until one has worked.
pub const TRANSFER_ATTEMPT: StorageKey = StorageKey::in_browser("transfer-attempt");
/// The player's name, as typed.
pub const NAME: StorageKey = StorageKey::in_browser("name");
/// The last choices of game and start on the menu, as JSON.
pub const SETUP: StorageKey = StorageKey::in_browser("setup");
/// The computer that the player chose last: a level, or `match-me`.
pub const OPPONENT: StorageKey = StorageKey::in_browser("opponent");
/// How often Match me errs, as a JSON object whose keys are rules.
pub const RIVALS: StorageKey = StorageKey::in_browser("rivals");
/// Any text, while the sound is off.
pub const MUTED: StorageKey = StorageKey::of_device("muted");
/// Any text, while the opponents' reactions are not shown.
pub const REACTIONS_MUTED: StorageKey = StorageKey::in_browser("reactions-muted");
/// By a save's id, the change to it that has not reached the server, as JSON.
pub const OUTBOX: KeyGroup = KeyGroup::named("outbox");
/// By token, the saves that the server was last known to have, as JSON, one a line.
pub const KNOWN_SAVES: KeyGroup = KeyGroup::named("known-saves");
/// Saves with no id or owner that have not reached the server, as JSON, one a line. They move to [`OUTBOX`].
pub const LEGACY_SAVES: StorageKey = StorageKey::in_browser("unsent-saves");
/// By series, a game on this device: a line with its status and time, and a line of JSON.
pub const LOCAL_GAMES: KeyGroup = KeyGroup::named("shelf");
/// Games on this device, as JSON, one a line and the latest first. They move to [`LOCAL_GAMES`].
pub const LEGACY_GAMES: StorageKey = StorageKey::in_browser("games");
/// The results against the computer, the latest kind first. Each line has a count, and what it counts as JSON.
pub const RECORD: StorageKey = StorageKey::in_browser("record");
/// How many games on this device were deleted to make room.
pub const EVICTED_GAMES: StorageKey = StorageKey::in_browser("evicted-games");
/// The ids of the online games that were deleted from this browser's history, one a line.
pub const DELETED_GAMES: StorageKey = StorageKey::in_browser("deleted-games");
/// The token of the guest that this tab plays some games as, then those games' ids, separated by spaces.
pub const SECOND_GUEST: StorageKey = StorageKey::in_tab("second-guest");
/// By a game's id, the move that the server has not answered: that id, the square, the ply, the takebacks and the
/// mover's token, separated by spaces.
pub const UNSENT_MOVES: KeyGroup = KeyGroup::named("unsent-move");
/// Such moves with no token, one a line. They move to [`UNSENT_MOVES`].
pub const LEGACY_MOVES: StorageKey = StorageKey::in_tab("unsent-moves");
/// How much of each online game this tab has shown: its id and revision, one a line.
pub const SEEN_IN_TAB: StorageKey = StorageKey::in_tab("seen-games");
/// The same for what any tab has shown to the main guest.
pub const SEEN_IN_BROWSER: StorageKey = StorageKey::in_browser("games-seen");
/// The id of the quick match for which this tab waits while it shows something else.
pub const QUEUED_GAME: StorageKey = StorageKey::in_tab("place-in-line");
/// The ids of the latest online games in which two tabs of this browser play each other, one a line.
pub const SELF_PLAYED_GAMES: StorageKey = StorageKey::in_browser("self-played-games");
/// The id of the unfinished tournament in which this tab was last an entrant.
pub const OWN_TOURNAMENT: StorageKey = StorageKey::in_tab("own-tournament");
/// On each line, the id of a tournament that this tab has seen made by Run it again, and that of the one before.
pub const EARLIER_RUNS: StorageKey = StorageKey::in_tab("earlier-runs");
/// The id and revision of the online game that a tab has last shown or sounded, so that no other tab sounds it.
pub const LAST_ANNOUNCED: StorageKey = StorageKey::in_browser("last-announced");
/// The ids of the online games whose end no tab has shown yet, one a line.
pub const AWAITED_RESULTS: StorageKey = StorageKey::in_browser("awaited-results");
/// The workshop's bot, as JSON: its `code`, its `name`, and the `rules` under which it is tried.
pub const BOT: StorageKey = StorageKey::in_browser("bot");
/// The token of the workshop's bot, and which tab holds it until when, as JSON.
pub const BOT_GUEST: StorageKey = StorageKey::in_browser("bot-guest");
/// By a lesson's id, how many of its steps are done.
pub const LESSONS: KeyGroup = KeyGroup::named("lessons");
/// By date, such as `2026-12-28`, the tries at that day's puzzle: `x` for a miss, `h` for a hint, and `s` once solved.
/// Those at its second puzzle have `-2` after the date.
pub const DAILY_PUZZLES: KeyGroup = KeyGroup::named("daily-puzzles");
/// By a lesson's id and a step's number, such as `fork-2`, whether it took help, as JSON.
pub const LESSON_STEPS: KeyGroup = KeyGroup::named("lesson-steps");
/// By game and difficulty, such as `ultimate-hard`, how many of those puzzles have been solved, repeats included.
pub const PRACTICE: KeyGroup = KeyGroup::named("practice");
/// By token, the progress of a guest whom this browser has left, until the server has it, as JSON.
pub const UNSENT_PROGRESS: KeyGroup = KeyGroup::named("unsent-progress");
/// The progress that this browser had made with no guest, before it used a code or a card, as JSON.
pub const DEVICE_PROGRESS: StorageKey = StorageKey::in_browser("device-progress");
/// A random code that changes whenever Forget me has erased the rest, so that every other tab starts afresh.
pub const ERASURE: StorageKey = StorageKey::in_browser("erasure");
/// Tells this tab from the others, also after a reload.
pub const TAB_ID: StorageKey = StorageKey::in_tab("tab-id");

/// The keys and groups that go to a pupil's other devices as they are. Saves and progress have their own ways there.
const WORK: [&str; 5] = ["shelf", "record", "rivals", "deleted-games", "bot"];
/// By the name of some [`WORK`] that the server lacks, when it changed, in RFC 3339.
pub const UNSENT_WORK: KeyGroup = KeyGroup::named("unsent-work");
/// By the name of some [`WORK`], the `changed_at_ms` with which it was last sent, until the server has listed it. It
/// tells this browser's version from another device's.
pub const WORK_SENT_AT: KeyGroup = KeyGroup::named("work-sent-at");
/// How much of the pupil's work on the server this browser has had.
pub const WORK_REVISION: StorageKey = StorageKey::in_browser("work-revision");
/// Which pupil's namespace this is: their `class` and `number`, as JSON.
pub const MEMBERSHIP: StorageKey = StorageKey::in_browser("membership");
/// The real name of whoever is signed in by card. Unlike [`NAME`], it is never sent or put into a game.
pub const HOLDER_NAME: StorageKey = StorageKey::in_browser("holder-name");
/// When this namespace's holder left the device, in RFC 3339.
pub const LEFT_AT: StorageKey = StorageKey::in_browser("left-at");
/// When a card's holder last signed in or, if a pupil, pressed anything, in RFC 3339.
pub const LAST_PRESS: StorageKey = StorageKey::of_device("last-press");
/// The new cards of each class, until they have been printed, as JSON, one class a line.
pub const CARD_SHEETS: StorageKey = StorageKey::in_tab("card-sheets");
