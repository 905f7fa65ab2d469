ALTER TABLE cards ADD COLUMN days INTEGER NOT NULL DEFAULT 1;

-- How far each word has come on a day of study, as JSON. Only the last days are kept.
CREATE TABLE steps (
    day INTEGER NOT NULL,
    word TEXT NOT NULL,
    swapped INTEGER NOT NULL,
    language INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (day, word, swapped, language)
) WITHOUT ROWID;

-- Answers that a person has declared right.
CREATE TABLE wordings (
    word TEXT NOT NULL,
    swapped INTEGER NOT NULL,
    language INTEGER NOT NULL,
    wording TEXT NOT NULL,
    PRIMARY KEY (word, swapped, language, wording)
) WITHOUT ROWID;

-- One row of JSON: the parameters of FSRS that fit this person.
CREATE TABLE fit (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);

-- Cards that were made for a class, with their words.
CREATE TABLE card_sets (code TEXT PRIMARY KEY, json TEXT NOT NULL);
