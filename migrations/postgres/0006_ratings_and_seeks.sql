-- The outbox and the timers: work that must be done once, by any node.
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject UUID NOT NULL,
    due_at BIGINT NOT NULL, -- Unix milliseconds
    failures BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
);
CREATE INDEX jobs_by_due_at ON jobs (kind, due_at);

ALTER TABLE games ADD COLUMN rated BOOLEAN NOT NULL DEFAULT FALSE;
-- Whether two people must stay at the board until it ends.
ALTER TABLE games ADD COLUMN is_live BOOLEAN NOT NULL DEFAULT FALSE;
-- A hash of the settings, while the room waits and a seek may take its seat.
ALTER TABLE games ADD COLUMN pool UUID;
CREATE INDEX games_rated ON games (status, variant, listed_at, number) WHERE is_public AND rated;
CREATE INDEX games_rated_by_host ON games (host, status, is_public, variant, listed_at, number) WHERE rated;
CREATE INDEX games_rated_by_guest ON games (guest, status, is_public, variant, listed_at, number) WHERE rated;
CREATE INDEX games_by_pool ON games (pool) WHERE pool IS NOT NULL;

-- How many results have been counted in each game. Its row is locked to count one more.
CREATE TABLE rating_counts (
    variant TEXT PRIMARY KEY,
    counted BIGINT NOT NULL
);

-- What it is worth, in rating points, to have white.
CREATE TABLE side_terms (
    variant TEXT NOT NULL,
    preset TEXT NOT NULL,
    advantage DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (variant, preset)
);

-- As of the player's last rated game.
CREATE TABLE ratings (
    player UUID NOT NULL,
    variant TEXT NOT NULL,
    bot BOOLEAN NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    ranked_until BIGINT, -- when idle time makes it provisional; null if it is already
    PRIMARY KEY (player, variant)
);
CREATE INDEX ratings_ranked ON ratings (variant, bot, rating, player) WHERE ranked_until IS NOT NULL;

-- Two rows for each result, numbered in the order of counting, which a recount follows.
CREATE TABLE rating_changes (
    variant TEXT NOT NULL,
    number BIGINT NOT NULL,
    player UUID NOT NULL,
    game UUID NOT NULL,
    is_public BOOLEAN NOT NULL,
    ended_at BIGINT NOT NULL,
    old_rating BIGINT NOT NULL,
    new_rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    PRIMARY KEY (variant, number, player)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player, variant, number);
CREATE UNIQUE INDEX rating_changes_by_game ON rating_changes (game, player);

-- A waiting seek with a game is about to take the seat of that room.
CREATE TABLE seeks (
    id UUID PRIMARY KEY,
    player UUID NOT NULL,
    status TEXT NOT NULL, -- waiting, paired or closed
    settings TEXT NOT NULL, -- JSON
    pool UUID NOT NULL, -- a hash of the settings
    is_live BOOLEAN NOT NULL,
    bot BOOLEAN NOT NULL,
    meets_bots BOOLEAN NOT NULL,
    rating BIGINT NOT NULL,
    last_opponent UUID,
    created_at BIGINT NOT NULL,
    read_at BIGINT NOT NULL,
    game UUID,
    opponent UUID
);
CREATE INDEX seeks_waiting ON seeks (id) WHERE status = 'waiting';
CREATE INDEX seeks_joining ON seeks (opponent) WHERE status = 'waiting' AND opponent IS NOT NULL;
CREATE INDEX seeks_by_player ON seeks (player, status, id);
