-- How many owners in a row have claimed the game and not got as far as running it. A game whose
-- opening brings down its owner is set aside by this count, before it reaches every node.
ALTER TABLE games ADD COLUMN open_attempts BIGINT NOT NULL DEFAULT 0;

-- The decisions that are not in the table log yet, under one name on both engines.
CREATE VIEW unfiled AS SELECT * FROM log WHERE FALSE;
