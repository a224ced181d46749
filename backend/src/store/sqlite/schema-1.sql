-- Times are milliseconds since the Unix epoch.

CREATE TABLE guests (
    id INTEGER PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    -- A token handed to a second device stands for the first device's guest.
    stands_for INTEGER
);

CREATE TABLE transfers (
    guest INTEGER PRIMARY KEY,
    code_hash BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
);

CREATE TABLE games (
    serial INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    guest_1 INTEGER,
    guest_2 INTEGER,
    expires_at INTEGER,
    document TEXT NOT NULL
);
CREATE INDEX games_by_guest_1 ON games (guest_1) WHERE guest_1 IS NOT NULL;
CREATE INDEX games_by_guest_2 ON games (guest_2) WHERE guest_2 IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires_at) WHERE expires_at IS NOT NULL;

-- The quick match games that are waiting for a second player.
CREATE TABLE queue (
    serial INTEGER PRIMARY KEY,
    game TEXT NOT NULL UNIQUE,
    guest INTEGER NOT NULL,
    rules TEXT NOT NULL,
    -- 0 once the host's socket has closed.
    present_until INTEGER NOT NULL,
    UNIQUE (guest, rules)
);
CREATE INDEX queue_by_rules ON queue (rules, present_until);

CREATE TABLE saves (
    serial INTEGER PRIMARY KEY,
    guest INTEGER NOT NULL,
    id TEXT NOT NULL,
    document TEXT NOT NULL,
    UNIQUE (guest, id)
);
CREATE INDEX saves_by_guest ON saves (guest);

-- The health check writes here, since a full disk still reads.
CREATE TABLE health (
    id INTEGER PRIMARY KEY,
    checks INTEGER NOT NULL
);
INSERT INTO health VALUES (1, 0);
