-- Version 1 of a class's file.

-- What the class is called, its teacher's choices, its words and its homework.
CREATE TABLE notes (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;

-- `record` names the folder of the pupil's own record, which has their answers of every lesson up to `fed`.
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL,
    record INTEGER NOT NULL,
    fed INTEGER NOT NULL
);

-- `nonce` is random, and tells a lesson from every other, also once a backup has been put back.
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    nonce INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    day INTEGER NOT NULL,
    plan TEXT NOT NULL
);

-- `pupil` is null for an event of the whole class.
CREATE TABLE events (place INTEGER PRIMARY KEY, lesson INTEGER NOT NULL, pupil INTEGER, json TEXT NOT NULL);
CREATE INDEX events_by_lesson ON events (lesson, pupil);

PRAGMA user_version = 1;
