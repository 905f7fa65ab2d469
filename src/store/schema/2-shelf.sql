-- The lists that a person has added. `words` is the last reading of the file, for when it has gone.
CREATE TABLE shelf (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL UNIQUE,
    json TEXT NOT NULL,
    digest INTEGER,
    words TEXT
);

-- A word's progress belongs to the language of its list. Language 0 is that of answers from before this step.
ALTER TABLE answers ADD COLUMN language INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cards RENAME TO old_cards;
CREATE TABLE cards (
    word TEXT NOT NULL,
    swapped INTEGER NOT NULL,
    language INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    last_day INTEGER NOT NULL,
    due_day INTEGER NOT NULL,
    answers INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    misdated INTEGER NOT NULL,
    PRIMARY KEY (word, swapped, language)
) WITHOUT ROWID;
INSERT INTO cards
    SELECT word, swapped, 0, stability, difficulty, last_day, due_day, answers, misses, misdated FROM old_cards;
DROP TABLE old_cards;

-- Some words of each language, by which another list of it is known.
CREATE TABLE glosses (word TEXT NOT NULL, language INTEGER NOT NULL, meaning TEXT NOT NULL, PRIMARY KEY (word, language));
