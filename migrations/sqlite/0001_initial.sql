-- A blanked or deleted player has an empty name.
CREATE TABLE players (
    id BLOB PRIMARY KEY,
    name TEXT NOT NULL,
    bot BOOLEAN NOT NULL,
    deleted BOOLEAN NOT NULL DEFAULT FALSE
) WITHOUT ROWID;

INSERT INTO players (id, name, bot) VALUES
    (x'00000000000040008000000000000001', 'Computer 1', TRUE),
    (x'00000000000040008000000000000002', 'Computer 2', TRUE),
    (x'00000000000040008000000000000003', 'Computer 3', TRUE),
    (x'00000000000040008000000000000004', 'Computer 4', TRUE),
    (x'00000000000040008000000000000005', 'Computer 5', TRUE);

-- The SHA-256 of each bearer token; the token itself is never stored.
CREATE TABLE tokens (
    hash BLOB PRIMARY KEY,
    player BLOB NOT NULL
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

-- One row. A "tick", here and below, is milliseconds of uptime, which is what clocks count.
CREATE TABLE uptime (
    tick BIGINT NOT NULL
);
INSERT INTO uptime (tick) VALUES (0);

-- The running servers, each with the tick at which it last renewed its lease. A lone server holds a
-- lock instead, and has none.
CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    tick BIGINT
);

-- A room and its game. The log is the truth; this row finds, lists and fences it, and is not
-- written at each move.
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id BLOB NOT NULL UNIQUE,
    code TEXT NOT NULL UNIQUE,
    variant TEXT NOT NULL,
    is_public BOOLEAN NOT NULL,
    host BLOB NOT NULL,
    guest BLOB,
    status TEXT NOT NULL, -- waiting, closed, playing or finished
    listed_at BIGINT NOT NULL, -- Unix milliseconds: when the game started, or else the room opened
    owner BIGINT REFERENCES nodes (id),
    epoch BIGINT NOT NULL, -- rises with each change of owner, and fences every append
    wake_at BIGINT, -- the tick at which a game with no owner needs one
    orphaned_at BIGINT, -- the tick at which its owner died, until that time is given back
    host_seen BIGINT, -- the ticks since which the players are away, kept while there is no owner
    guest_seen BIGINT,
    summary TEXT -- JSON, once finished
);
CREATE INDEX games_public ON games (status, variant, listed_at, number) WHERE is_public;
CREATE INDEX games_by_host ON games (host, status, is_public, variant, listed_at, number);
CREATE INDEX games_by_guest ON games (guest, status, is_public, variant, listed_at, number)
    WHERE guest IS NOT NULL;
CREATE INDEX games_private_by_pair
    ON games (host, guest, status, is_public, variant, listed_at, number) WHERE is_public = FALSE;
CREATE INDEX games_by_owner ON games (owner) WHERE owner IS NOT NULL;
CREATE INDEX games_by_wake_at ON games (wake_at) WHERE wake_at IS NOT NULL;

-- One row for each decision, with all its events as JSON.
CREATE TABLE log (
    game BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    wall BIGINT NOT NULL, -- Unix milliseconds
    tick BIGINT NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) WITHOUT ROWID;

-- New decisions land here, where a commit writes one page however many games it covers. The writer
-- files them into the log a few thousand at a time, so this table stays short and needs no index.
CREATE TABLE journal (
    game BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    wall BIGINT NOT NULL,
    tick BIGINT NOT NULL,
    events TEXT NOT NULL
);

CREATE VIEW decisions AS SELECT * FROM log UNION ALL SELECT * FROM journal;

-- The computer's review of a finished game, as JSON.
CREATE TABLE reviews (
    game BLOB PRIMARY KEY,
    items TEXT NOT NULL
);
