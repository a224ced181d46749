-- The same changes as SQLite's, whose schema explains them.

ALTER TABLE uptime
    DROP COLUMN alert_until,
    DROP COLUMN resumed_at,
    ADD COLUMN heartbeats bigint NOT NULL DEFAULT 0,
    ADD COLUMN outages bigint NOT NULL DEFAULT 0,
    ADD COLUMN paused_at bigint NOT NULL DEFAULT 0;

-- How many sockets and long polls follow a topic through each node.
DROP TABLE presence;
CREATE UNLOGGED TABLE audiences (
    topic text NOT NULL,
    node bigint NOT NULL,
    player_1 bigint NOT NULL,
    player_2 bigint NOT NULL,
    watchers bigint NOT NULL,
    PRIMARY KEY (topic, node)
);

CREATE TABLE presence (
    topic text NOT NULL,
    guest bigint NOT NULL,
    until bigint NOT NULL,
    outages bigint NOT NULL,
    is_inferred bigint NOT NULL,
    PRIMARY KEY (topic, guest)
);
CREATE INDEX presence_by_end ON presence (until);

ALTER TABLE queue DROP COLUMN present_until;

ALTER TABLE games ADD COLUMN rematch_asked_of bigint;
CREATE INDEX games_by_rematch_asked_of ON games (rematch_asked_of) WHERE rematch_asked_of IS NOT NULL;
UPDATE games SET stage = NULL WHERE asker_seen_at IS NOT NULL;
ALTER TABLE games DROP COLUMN asker_seen_at;

CREATE UNLOGGED TABLE tournament_presence (
    topic text NOT NULL,
    guest bigint NOT NULL,
    given_at bigint NOT NULL,
    until bigint NOT NULL,
    outages bigint NOT NULL,
    is_inferred bigint NOT NULL,
    absent_from bigint NOT NULL DEFAULT 0,
    absent_until bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (topic, guest)
);

ALTER TABLE tournaments ADD COLUMN name_seed text;
CREATE INDEX tournaments_by_name_seed ON tournaments (name_seed, serial);

CREATE TABLE entrants (
    tournament text NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number bigint NOT NULL,
    guest bigint,
    document text NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX entrants_by_guest ON entrants (guest) WHERE guest IS NOT NULL;

CREATE TABLE results (
    tournament text NOT NULL,
    entrant bigint NOT NULL,
    serial bigint NOT NULL,
    game text NOT NULL,
    opponent bigint NOT NULL,
    points bigint,
    reason text NOT NULL,
    mistakes bigint NOT NULL,
    PRIMARY KEY (tournament, entrant, serial)
);

CREATE TABLE cards (
    guest bigint PRIMARY KEY,
    code_hash bytea NOT NULL UNIQUE,
    issued_at bigint NOT NULL
);

CREATE TABLE dependents (
    guest bigint NOT NULL,
    token bigint NOT NULL,
    PRIMARY KEY (guest, token)
);

CREATE TABLE progress (
    guest bigint PRIMARY KEY,
    version bigint NOT NULL,
    updated_at bigint NOT NULL,
    document text NOT NULL
);

CREATE TABLE forgotten (
    guest bigint PRIMARY KEY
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

ALTER TABLE saves
    ADD COLUMN is_linked bigint,
    ADD COLUMN named_1 bigint,
    ADD COLUMN named_2 bigint;
CREATE INDEX saves_to_backfill ON saves (serial) WHERE is_linked IS NULL;
CREATE INDEX saves_by_named_1 ON saves (named_1) WHERE named_1 IS NOT NULL;
CREATE INDEX saves_by_named_2 ON saves (named_2) WHERE named_2 IS NOT NULL;
