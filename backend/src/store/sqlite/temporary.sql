-- Like `presence`, for tournaments. Every entrant renews their row every few seconds, so it is kept off the disk.
CREATE TEMP TABLE tournament_presence (
    topic TEXT NOT NULL,
    guest INTEGER NOT NULL,
    given_at INTEGER NOT NULL,
    until INTEGER NOT NULL,
    outages INTEGER NOT NULL,
    is_inferred INTEGER NOT NULL,
    -- The last absence from which the guest has come back.
    absent_from INTEGER NOT NULL DEFAULT 0,
    absent_until INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (topic, guest)
) WITHOUT ROWID;
