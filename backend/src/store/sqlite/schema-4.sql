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

ALTER TABLE games ADD COLUMN tournament TEXT;
-- What a tournament's game needs from the server: the 'computer' to move, or the standings to 'count' it.
ALTER TABLE games ADD COLUMN awaits TEXT;

CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL;
CREATE INDEX games_that_await ON games (awaits, tournament) WHERE awaits IS NOT NULL;
