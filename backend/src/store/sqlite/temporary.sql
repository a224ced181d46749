-- Like `presence`, for tournaments. Every entrant renews their row every few seconds, so it is kept off the disk.
CREATE TEMP TABLE tournament_presence (
    topic TEXT NOT NULL,
    guest INTEGER NOT NULL,
    -- From when the guest has been present without a break.
    since INTEGER NOT NULL,
    until INTEGER NOT NULL,
    outages INTEGER NOT NULL,
    is_inferred INTEGER NOT NULL,
    PRIMARY KEY (topic, guest)
) WITHOUT ROWID;
