CREATE INDEX guests_by_stands_for ON guests (stands_for) WHERE stands_for IS NOT NULL;

-- The rows of `guests` whose tokens have ended. Those rows stay, so that no number is used twice.
CREATE TABLE signed_out (
    token INTEGER PRIMARY KEY
);

-- The name that a guest gave with their latest transfer code.
CREATE TABLE names (
    guest INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);

-- Keeps a late delivery from bringing a save back.
CREATE TABLE deleted_saves (
    guest INTEGER NOT NULL,
    id TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (guest, id)
) WITHOUT ROWID;
CREATE INDEX deleted_saves_by_expiry ON deleted_saves (expires_at);

-- 'waiting', 'playing', 'played' or 'cancelled'. The server fills it in for earlier games as it starts.
ALTER TABLE games ADD COLUMN stage TEXT;
-- The guest who is to move. It is in no index, since every move changes it.
ALTER TABLE games ADD COLUMN mover INTEGER;
-- When the mover's clock runs out, in play time: the time of day less `uptime.downtime`.
ALTER TABLE games ADD COLUMN deadline INTEGER;
-- While a request for a rematch stands, when the asker was last seen. It is dated back when they disconnect.
ALTER TABLE games ADD COLUMN asker_seen_at INTEGER;
ALTER TABLE games ADD COLUMN tournament TEXT;
-- What a tournament's game needs from the server: the 'computer' to move, or the standings to 'count' it.
ALTER TABLE games ADD COLUMN awaits TEXT;

CREATE INDEX games_without_stage ON games (serial) WHERE stage IS NULL;
CREATE INDEX unfinished_games_by_guest_1 ON games (guest_1) WHERE stage IN ('waiting', 'playing');
CREATE INDEX unfinished_games_by_guest_2 ON games (guest_2) WHERE stage IN ('waiting', 'playing');
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_asker_seen_at ON games (asker_seen_at) WHERE asker_seen_at IS NOT NULL;
CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;
CREATE INDEX games_that_await ON games (awaits, tournament) WHERE awaits IS NOT NULL;

-- The record of outages. It has one row, once a server has started.
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY,
    alive_at INTEGER NOT NULL,
    alert_until INTEGER NOT NULL,
    downtime INTEGER NOT NULL,
    resumed_at INTEGER NOT NULL
) STRICT;

CREATE TABLE tournaments (
    serial INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    -- NULL once it is deleted. The row then stays for a while, so that every node learns of that.
    host INTEGER,
    -- When something happens although nobody acts, in play time.
    due_at INTEGER,
    expires_at INTEGER,
    document TEXT NOT NULL
);
CREATE INDEX tournaments_by_host ON tournaments (host) WHERE host IS NOT NULL;
CREATE INDEX tournaments_by_due_at ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_expiry ON tournaments (expires_at) WHERE expires_at IS NOT NULL;
