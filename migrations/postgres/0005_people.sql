-- Both are null for a guest. The key is the username in lower case. Its order is that of bytes, so
-- that a search by its beginning is a range.
ALTER TABLE players ADD COLUMN username TEXT;
ALTER TABLE players ADD COLUMN username_key TEXT COLLATE "C";
CREATE UNIQUE INDEX players_by_username ON players (username_key) WHERE username_key IS NOT NULL;
CREATE INDEX players_by_bot ON players (bot, username_key) WHERE username_key IS NOT NULL;

CREATE TABLE credentials (
    player UUID PRIMARY KEY,
    password TEXT NOT NULL, -- Argon2id, as a PHC string
    recovery BYTEA NOT NULL -- the SHA-256 of the recovery code
);

-- Unix milliseconds. The first release kept neither time.
ALTER TABLE tokens ADD COLUMN label TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN created_at BIGINT;
ALTER TABLE tokens ADD COLUMN used_at BIGINT;

-- The SHA-256 of each link for another device. A link ends with the token that made it.
CREATE TABLE device_links (
    hash BYTEA PRIMARY KEY,
    token BYTEA NOT NULL REFERENCES tokens (hash) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX device_links_by_token ON device_links (token);
CREATE INDEX device_links_by_expiry ON device_links (expires_at);

CREATE TABLE relations (
    player UUID NOT NULL,
    kind TEXT NOT NULL, -- follow or block
    other UUID NOT NULL,
    PRIMARY KEY (player, kind, other)
);
CREATE INDEX relations_by_other ON relations (other);

-- While an invitation waits, its row has the invitee as its guest and is not public. So the lists
-- show it to those two alone.
DROP INDEX games_private_by_pair;
CREATE INDEX games_by_pair ON games (host, guest, status, is_public, variant, listed_at, number)
    WHERE guest IS NOT NULL;

-- The results of each player's public games, so that a profile need not count them.
CREATE TABLE scores (
    player UUID NOT NULL,
    variant TEXT NOT NULL,
    won BIGINT NOT NULL,
    drawn BIGINT NOT NULL,
    lost BIGINT NOT NULL,
    PRIMARY KEY (player, variant)
);

WITH ended AS MATERIALIZED (
    SELECT host, guest, variant, summary::JSON #>> '{end,0,winner}' AS winner,
        summary::JSON #>> '{end,0,reason}' AS reason,
        summary::JSON #>> '{seats,players,white}' = host::TEXT AS host_is_white
    FROM games WHERE is_public AND status = 'finished' AND guest IS NOT NULL
), results AS (
    SELECT *, (winner = 'white') = host_is_white AS host_won FROM ended
    WHERE winner IS NOT NULL
        OR reason NOT IN ('aborted', 'abandoned', 'no_first_move', 'opponent_away')
), seats AS (
    SELECT host AS player, variant, host_won AS has_won FROM results
    UNION ALL
    SELECT guest, variant, NOT host_won FROM results
)
INSERT INTO scores (player, variant, won, drawn, lost)
SELECT player, variant, count(*) FILTER (WHERE has_won), count(*) FILTER (WHERE has_won IS NULL),
    count(*) FILTER (WHERE NOT has_won)
FROM seats JOIN players ON id = player WHERE NOT deleted GROUP BY player, variant;

-- A browser's subscription to Web Push.
CREATE TABLE push_subscriptions (
    token BYTEA PRIMARY KEY REFERENCES tokens (hash) ON DELETE CASCADE,
    player UUID NOT NULL,
    endpoint TEXT NOT NULL UNIQUE,
    public_key BYTEA NOT NULL,
    auth BYTEA NOT NULL,
    language TEXT NOT NULL,
    origin TEXT -- of the page that subscribed
);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);

-- The private P-256 key that signs every push. It has one row, from its first use on.
CREATE TABLE push_key (
    id BIGINT PRIMARY KEY,
    secret BYTEA NOT NULL
);
