-- All that a person has done. `line` is the fact, and the other columns only find it. `place` counts up as facts
-- arrive on this computer.
CREATE TABLE facts (
    place INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    subject INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    line TEXT NOT NULL
);
CREATE INDEX facts_by_subject ON facts (subject, stamp);

-- The rows of every other table end in a checksum. These tables follow from the facts.

CREATE TABLE settings (id INTEGER PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER NOT NULL);

-- Every finished game of Minesweeper, under the ID of its fact.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    stamp INTEGER NOT NULL,
    board TEXT NOT NULL,
    won INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    has_replay INTEGER NOT NULL,
    json TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX wins_by_board ON games (board, stamp) WHERE won;
CREATE INDEX best_times ON games (board, millis, stamp) WHERE won AND ranked;
CREATE INDEX replayed_games ON games (stamp) WHERE has_replay;

CREATE TABLE standings (
    board TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    checksum INTEGER NOT NULL
) WITHOUT ROWID;

-- These hold only on this computer.

CREATE TABLE notes (name TEXT PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID;
