-- `state` is JSON, and the other columns find it. Whoever changes a tournament, its entrants or its
-- pairings locks this row first.
CREATE TABLE tournaments (
    id UUID PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    organiser UUID NOT NULL,
    is_public BOOLEAN NOT NULL,
    status TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tournaments_public ON tournaments (status, id) WHERE is_public;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser, status);

CREATE TABLE entrants (
    tournament UUID NOT NULL,
    player UUID NOT NULL,
    lot BIGINT NOT NULL, -- random; it orders players who are otherwise equal
    status TEXT NOT NULL,
    missed BIGINT NOT NULL, -- rounds in a row
    PRIMARY KEY (tournament, player)
);
CREATE INDEX entrants_by_player ON entrants (player);

CREATE TABLE pairings (
    tournament UUID NOT NULL,
    id UUID NOT NULL,
    is_open BOOLEAN NOT NULL,
    board_to_start BIGINT, -- its board, while it is open and has no game
    state TEXT NOT NULL, -- JSON
    PRIMARY KEY (tournament, id)
);
CREATE INDEX pairings_open ON pairings (tournament) WHERE is_open;
CREATE INDEX pairings_to_start ON pairings (tournament, board_to_start) WHERE board_to_start IS NOT NULL;

ALTER TABLE games ADD COLUMN tournament UUID;
CREATE INDEX games_by_tournament ON games (tournament, status, listed_at, number)
    WHERE tournament IS NOT NULL;
