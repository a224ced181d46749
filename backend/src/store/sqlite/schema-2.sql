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
