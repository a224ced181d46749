-- The same additions as SQLite's, whose schema explains them.

CREATE INDEX guests_by_stands_for ON guests (stands_for) WHERE stands_for IS NOT NULL;

CREATE TABLE signed_out (
    token bigint PRIMARY KEY
);

CREATE TABLE names (
    guest bigint PRIMARY KEY,
    name text NOT NULL
);

CREATE TABLE deleted_saves (
    guest bigint NOT NULL,
    id text NOT NULL,
    expires_at bigint NOT NULL,
    PRIMARY KEY (guest, id)
);
CREATE INDEX deleted_saves_by_expiry ON deleted_saves (expires_at);
