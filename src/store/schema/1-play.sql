-- One row of JSON.
CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);

-- Every answer, in the order given. A day counts from 1 January 1970.
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    word TEXT NOT NULL,
    swapped INTEGER NOT NULL,
    grade TEXT NOT NULL,
    day INTEGER NOT NULL
);
CREATE INDEX answers_by_word ON answers (word, swapped);
CREATE INDEX answers_by_day ON answers (day);

-- What follows from a word's answers, so that a start need not read them.
CREATE TABLE cards (
    word TEXT NOT NULL,
    swapped INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    last_day INTEGER NOT NULL,
    due_day INTEGER NOT NULL,
    answers INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    misdated INTEGER NOT NULL,
    PRIMARY KEY (word, swapped)
) WITHOUT ROWID;

-- Every finished game of Minesweeper. The board is its kind, as JSON.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    board TEXT NOT NULL,
    won INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    day INTEGER NOT NULL
);
CREATE INDEX wins_by_board ON games (board) WHERE won;
CREATE INDEX best_times ON games (board, millis) WHERE won AND ranked;

-- What follows from the games.
CREATE TABLE standings (
    board TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL
);

-- Unfinished games. The one saved last has the highest turn. Its postscript follows its records.
CREATE TABLE saves (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, turn INTEGER NOT NULL, postscript TEXT);
CREATE TABLE save_records (
    save INTEGER NOT NULL,
    place INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (save, place)
);

-- The version 1 files that have been taken in, with their length at the time.
CREATE TABLE taken_in (name TEXT PRIMARY KEY, bytes INTEGER NOT NULL);
