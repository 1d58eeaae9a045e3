ALTER TABLE players ADD COLUMN moderator BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN muted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN name_locked BOOLEAN NOT NULL DEFAULT FALSE;

-- The name in lower case, for a moderator's search.
ALTER TABLE players ADD COLUMN name_key TEXT COLLATE "C" NOT NULL DEFAULT '';
UPDATE players SET name_key = lower(name);
CREATE INDEX players_by_name ON players (name_key, id);

-- Times are Unix milliseconds.
CREATE TABLE invites (
    code TEXT PRIMARY KEY,
    uses_left BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE chat (
    game UUID NOT NULL,
    number BIGINT NOT NULL,
    player UUID NOT NULL,
    side TEXT NOT NULL,
    text TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE INDEX chat_by_player ON chat (player);

-- The players who have turned off the chat of a game.
CREATE TABLE chat_mutes (
    game UUID NOT NULL,
    player UUID NOT NULL,
    PRIMARY KEY (game, player)
);

CREATE TABLE reports (
    id UUID PRIMARY KEY,
    reporter UUID NOT NULL,
    player UUID NOT NULL,
    reported_as TEXT NOT NULL, -- the player's name at the time
    game UUID,
    shows_chat BOOLEAN NOT NULL, -- whether the reporter played in that game
    text TEXT NOT NULL,
    is_open BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX reports_by_status ON reports (is_open, id);
CREATE INDEX reports_by_reporter ON reports (reporter, is_open);
CREATE INDEX reports_by_player ON reports (player);

-- What moderators and the operator have done.
CREATE TABLE acts (
    id UUID PRIMARY KEY,
    moderator UUID, -- null for the operator
    player UUID,
    act TEXT NOT NULL,
    why TEXT NOT NULL,
    acted_at BIGINT NOT NULL
);
CREATE INDEX acts_by_player ON acts (player, id);
