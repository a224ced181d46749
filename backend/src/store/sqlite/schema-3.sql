-- 'waiting', 'playing', 'played' or 'cancelled'. The server fills it in for earlier games as it starts.
ALTER TABLE games ADD COLUMN stage TEXT;
-- The guest who is to move. It is in no index, since every move changes it.
ALTER TABLE games ADD COLUMN mover INTEGER;
-- When the mover's clock runs out, in play time: the time of day less `uptime.downtime`.
ALTER TABLE games ADD COLUMN deadline INTEGER;
-- While a request for a rematch stands, the asker's last sign of life. It is dated back when they hang up.
ALTER TABLE games ADD COLUMN asker_seen_at INTEGER;

CREATE INDEX games_without_stage ON games (serial) WHERE stage IS NULL;
CREATE INDEX unfinished_games_by_guest_1 ON games (guest_1) WHERE stage IN ('waiting', 'playing');
CREATE INDEX unfinished_games_by_guest_2 ON games (guest_2) WHERE stage IN ('waiting', 'playing');
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_asker_seen_at ON games (asker_seen_at) WHERE asker_seen_at IS NOT NULL;

-- The record of outages. It has one row, once a server has started.
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY,
    alive_at INTEGER NOT NULL,
    alert_until INTEGER NOT NULL,
    downtime INTEGER NOT NULL,
    resumed_at INTEGER NOT NULL
) STRICT;
