-- A practice game is in no standing. Games of release 0.1 have no 3BV and no clicks.
ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN three_bv INTEGER;
ALTER TABLE games ADD COLUMN cleared INTEGER;
ALTER TABLE games ADD COLUMN opens INTEGER;
ALTER TABLE games ADD COLUMN chords INTEGER;
ALTER TABLE games ADD COLUMN flags INTEGER;

-- A game's mines and its timed moves. Squares go by their place in reading order.
CREATE TABLE replays (game INTEGER PRIMARY KEY, json TEXT NOT NULL);

-- The first try at each daily board, from its first click on.
CREATE TABLE dailies (day INTEGER PRIMARY KEY, json TEXT NOT NULL);

CREATE TABLE drill_answers (
    id INTEGER PRIMARY KEY,
    topic TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    day INTEGER NOT NULL
);
