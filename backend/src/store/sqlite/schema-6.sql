-- `uptime` is the last heartbeat that was stored. Play time was then `alive_at - downtime`, or `paused_at` if
-- that is later. `paused_at` is where the last outage stopped it. `downtime` includes any step of the clock.
ALTER TABLE uptime DROP COLUMN alert_until;
ALTER TABLE uptime DROP COLUMN resumed_at;
ALTER TABLE uptime ADD COLUMN heartbeats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE uptime ADD COLUMN outages INTEGER NOT NULL DEFAULT 0;
ALTER TABLE uptime ADD COLUMN paused_at INTEGER NOT NULL DEFAULT 0;

-- Who is present at a quick match or at a request for a rematch.
CREATE TABLE presence (
    topic TEXT NOT NULL,
    guest INTEGER NOT NULL,
    -- In play time.
    until INTEGER NOT NULL,
    -- `uptime.outages` when the guest was seen. The next outage ends their presence.
    outages INTEGER NOT NULL,
    -- 1 for a program that has not left, since then what it does elsewhere can make it present again.
    is_inferred INTEGER NOT NULL,
    PRIMARY KEY (topic, guest)
) WITHOUT ROWID;
CREATE INDEX presence_by_end ON presence (until);

DROP INDEX queue_by_rules;
ALTER TABLE queue DROP COLUMN present_until;

-- While a request for a rematch stands, the guest who is to answer. The server fills it in as it starts.
ALTER TABLE games ADD COLUMN rematch_asked_of INTEGER;
CREATE INDEX games_by_rematch_asked_of ON games (rematch_asked_of) WHERE rematch_asked_of IS NOT NULL;
UPDATE games SET stage = NULL WHERE asker_seen_at IS NOT NULL;
DROP INDEX games_by_asker_seen_at;
ALTER TABLE games DROP COLUMN asker_seen_at;

-- A tournament shares this with its other runs. The server fills it in as it starts, with the next two tables.
ALTER TABLE tournaments ADD COLUMN name_seed TEXT;
CREATE INDEX tournaments_by_name_seed ON tournaments (name_seed);

CREATE TABLE entrants (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- NULL for the computer, and for a guest who has been forgotten.
    guest INTEGER,
    document TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_guest ON entrants (guest) WHERE guest IS NOT NULL;

-- A tournament's game that has ended has a row for each side.
CREATE TABLE results (
    tournament TEXT NOT NULL,
    entrant INTEGER NOT NULL,
    -- The game's.
    serial INTEGER NOT NULL,
    game TEXT NOT NULL,
    opponent INTEGER NOT NULL,
    -- NULL if the game does not count.
    points INTEGER,
    reason TEXT NOT NULL,
    mistakes INTEGER NOT NULL,
    PRIMARY KEY (tournament, entrant, serial)
) WITHOUT ROWID;
