-- The same additions as SQLite's, whose schema explains them.

ALTER TABLE games
    ADD COLUMN stage text,
    ADD COLUMN mover bigint,
    ADD COLUMN deadline bigint,
    ADD COLUMN asker_seen_at bigint;

CREATE INDEX games_without_stage ON games (serial) WHERE stage IS NULL;
CREATE INDEX unfinished_games_by_guest_1 ON games (guest_1, serial) WHERE stage IN ('waiting', 'playing');
CREATE INDEX unfinished_games_by_guest_2 ON games (guest_2, serial) WHERE stage IN ('waiting', 'playing');
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_asker_seen_at ON games (asker_seen_at) WHERE asker_seen_at IS NOT NULL;

CREATE TABLE uptime (
    id bigint PRIMARY KEY,
    alive_at bigint NOT NULL,
    alert_until bigint NOT NULL,
    downtime bigint NOT NULL,
    resumed_at bigint NOT NULL
);
