-- All that a person has done. `line` is the fact, and the other columns only find it. `place` counts up as facts
-- arrive on this computer.
CREATE TABLE facts (
    place INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    subject INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    line TEXT NOT NULL,
    -- The day of an answer or of a fact that amends one, and for an answer whether it was given in Anki.
    day INTEGER,
    is_anki INTEGER
);
CREATE INDEX facts_by_subject ON facts (subject, stamp);
CREATE INDEX answers_by_day ON facts (day, is_anki) WHERE day NOT NULL;

-- The rows of every other table end in a checksum. These tables follow from the facts.

-- Entries that are one word go by the greatest of their IDs, which is their root.
CREATE TABLE aliases (entry INTEGER PRIMARY KEY, root INTEGER NOT NULL, checksum INTEGER NOT NULL);
CREATE INDEX aliases_by_root ON aliases (root);

-- `fit` is the fit that scheduled it. A card that `is_replayed` follows from its answers alone.
CREATE TABLE cards (
    entry INTEGER NOT NULL,
    swapped INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    last_day INTEGER NOT NULL,
    due_day INTEGER NOT NULL,
    answers INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    days INTEGER NOT NULL,
    misdated INTEGER NOT NULL,
    survived INTEGER NOT NULL,
    lapses INTEGER NOT NULL,
    fit INTEGER,
    is_replayed INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (entry, swapped)
) WITHOUT ROWID;

-- How far each word has come on its last day of study.
CREATE TABLE steps (
    entry INTEGER NOT NULL,
    swapped INTEGER NOT NULL,
    day INTEGER NOT NULL,
    json TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (entry, swapped)
) WITHOUT ROWID;
CREATE INDEX steps_by_day ON steps (day);

-- How each list has had each entry. `folded` is a hash of the folded term.
CREATE TABLE listings (
    list INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    term TEXT NOT NULL,
    meaning TEXT NOT NULL,
    is_dropped INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    folded INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX listings_by_list ON listings (list);
CREATE INDEX listings_by_term ON listings (folded, list);

-- What earlier releases filed progress under, and how they knew a list's language.
CREATE TABLE old_terms (
    word TEXT NOT NULL,
    language INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (word, language)
) WITHOUT ROWID;
CREATE TABLE glosses (
    word TEXT NOT NULL,
    language INTEGER NOT NULL,
    meaning TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (word, language, meaning)
) WITHOUT ROWID;

-- The lists on the shelf, in the order that they were added.
CREATE TABLE shelf (place INTEGER PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER NOT NULL);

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
CREATE INDEX games_by_replay ON games (has_replay, stamp);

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

-- Unfinished games. The one saved last has the highest turn. Its postscript follows its records.
CREATE TABLE saves (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    postscript TEXT,
    checksum INTEGER NOT NULL
);
CREATE TABLE save_records (
    save INTEGER NOT NULL,
    place INTEGER NOT NULL,
    json TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (save, place)
);

-- The version 1 files that have been taken in, with their length at the time.
CREATE TABLE taken_in (name TEXT PRIMARY KEY, bytes INTEGER NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID;

-- SQLite notices that a table has lost a whole page only by comparing it with an index, so each table has one.
CREATE INDEX cards_by_fit ON cards (fit);
CREATE INDEX standings_by_played ON standings (played);
CREATE INDEX shelf_by_checksum ON shelf (checksum);
CREATE INDEX settings_by_checksum ON settings (checksum);
CREATE INDEX old_terms_by_language ON old_terms (language);
CREATE INDEX glosses_by_language ON glosses (language);
CREATE INDEX notes_by_checksum ON notes (checksum);
CREATE INDEX saves_by_turn ON saves (turn);
CREATE INDEX taken_in_by_bytes ON taken_in (bytes);
