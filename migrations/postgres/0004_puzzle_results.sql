-- How each player fared at each puzzle that they tried. The puzzles themselves are in the binary.
CREATE TABLE puzzle_results (
    player UUID NOT NULL,
    puzzle TEXT NOT NULL,
    number BIGINT NOT NULL, -- rises in the order in which the player first tried them
    result TEXT NOT NULL,
    PRIMARY KEY (player, puzzle)
);
