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

CREATE TABLE cards (
    guest INTEGER PRIMARY KEY,
    code_hash BLOB NOT NULL UNIQUE,
    -- Tells which of two databases has the later card.
    issued_at INTEGER NOT NULL,
    is_used INTEGER NOT NULL DEFAULT 0
);

-- Whoever holds `token` is forgotten together with `guest`, unless that token has been signed out.
CREATE TABLE dependents (
    guest INTEGER NOT NULL,
    token INTEGER NOT NULL,
    PRIMARY KEY (guest, token)
) WITHOUT ROWID;

CREATE TABLE progress (
    guest INTEGER PRIMARY KEY,
    version INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    document TEXT NOT NULL
);

-- Lets a restore forget them again. Earlier releases kept no such list, so it starts with whoever has nothing left.
CREATE TABLE forgotten (
    guest INTEGER PRIMARY KEY
);
INSERT INTO forgotten
SELECT token FROM signed_out JOIN guests ON id = token
WHERE stands_for IS NULL
    AND NOT EXISTS (SELECT 1 FROM guests AS other WHERE other.stands_for = signed_out.token
                    AND NOT EXISTS (SELECT 1 FROM signed_out AS ended WHERE ended.token = other.id))
    AND NOT EXISTS (SELECT 1 FROM games WHERE guest_1 = token)
    AND NOT EXISTS (SELECT 1 FROM games WHERE guest_2 = token)
    AND NOT EXISTS (SELECT 1 FROM saves WHERE guest = token)
    AND NOT EXISTS (SELECT 1 FROM names WHERE guest = token);

-- 1 once the next two columns are filled in. The server does that for earlier saves as it starts.
ALTER TABLE saves ADD COLUMN is_linked INTEGER;
-- The guests, other than the saver, whose names it has as players 1 and 2. 0 is one who has been forgotten.
ALTER TABLE saves ADD COLUMN named_1 INTEGER;
ALTER TABLE saves ADD COLUMN named_2 INTEGER;
CREATE INDEX saves_to_backfill ON saves (serial) WHERE is_linked IS NULL;
CREATE INDEX saves_by_named_1 ON saves (named_1) WHERE named_1 IS NOT NULL;
CREATE INDEX saves_by_named_2 ON saves (named_2) WHERE named_2 IS NOT NULL;

CREATE TABLE classes (
    serial INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    teacher INTEGER NOT NULL,
    -- When a member last opened it, to within an hour.
    active_at INTEGER NOT NULL,
    -- 1 while its pupils are being forgotten, so that nobody and nothing is added meanwhile.
    is_being_deleted INTEGER NOT NULL DEFAULT 0,
    document TEXT NOT NULL
);
CREATE INDEX classes_by_teacher ON classes (teacher);

-- The only place for a pupil's real name.
CREATE TABLE pupils (
    class TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    guest INTEGER NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- What their generated name follows from. `number` would give away their place in the teacher's list.
    name_number INTEGER NOT NULL,
    -- The state of each lesson, as JSON. It is written with `progress`, which can be too large to read for a class.
    lessons TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (class, number)
) WITHOUT ROWID;

ALTER TABLE tournaments ADD COLUMN class TEXT;
CREATE INDEX tournaments_by_class ON tournaments (class) WHERE class IS NOT NULL;

-- The figures in the `entrants` of a class's tournaments, as columns that can be summed.
CREATE TABLE pupil_scores (
    guest INTEGER NOT NULL,
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    missed_win INTEGER NOT NULL,
    did_not_block INTEGER NOT NULL,
    allowed_fork INTEGER NOT NULL,
    PRIMARY KEY (guest, tournament)
) WITHOUT ROWID;
CREATE INDEX pupil_scores_by_tournament ON pupil_scores (tournament);

-- What a pupil's page keeps for their other devices.
CREATE TABLE pupil_work (
    guest INTEGER NOT NULL REFERENCES pupils (guest) ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- Grows with each write, so that a device can ask for what it lacks. It follows the clock, and so survives a restore.
    revision INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    -- The value, as a JSON string.
    document TEXT NOT NULL,
    PRIMARY KEY (guest, name)
);
CREATE INDEX pupil_work_by_revision ON pupil_work (guest, revision);
