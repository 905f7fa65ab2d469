//! Old settings, sets of cards, and Minesweeper.

use std::collections::BTreeMap;

use rusqlite::{Connection, Result, Row};

use super::order::{FIRST_FILE_ROW, Order};
use crate::calendar::Day;
use crate::minesweeper::drill::Topic;
use crate::minesweeper::results::{BoardKind, DailyTry, Finish, Work};
use crate::store::facts::{Deed, DrillAnswer, Fact, PrintedSet, Settings, StoredReplay};
use crate::store::log::Merge;
use crate::store::tables::notes;
use crate::store::tables::reader::{Numbered, Reader};
use crate::store::tables::sql::{self, Json};

#[derive(Default)]
pub(super) struct OldPlay {
    settings: Option<Settings>,
    games: Numbered<Finish>,
    replays: Numbered<StoredReplay>,
    dailies: Numbered<DailyTry>,
    drill_answers: Numbered<DrillAnswer>,
    printed_sets: Numbered<PrintedSet>,
}

impl OldPlay {
    /// From the files of version 1.
    pub fn of_files(settings: Option<Settings>, games: Vec<Finish>) -> Self {
        Self { settings, games: (FIRST_FILE_ROW..).zip(games).collect(), ..Self::default() }
    }

    pub fn read(reader: &mut Reader) -> Self {
        Self {
            settings: reader.json("settings").into_values().next(),
            games: reader.rows("*", "games", read_finish),
            replays: reader.rows("json", "replays", read_replay),
            dailies: reader.json("dailies"),
            drill_answers: reader.rows("*", "drill_answers", read_drill_answer),
            printed_sets: reader.json("card_sets"),
        }
    }

    pub fn take_in(mut self, db: &Connection, merge: &mut Merge) -> Result<()> {
        if let Some(settings) = self.settings {
            take_settings(db, &settings, merge)?;
        }
        let mut game_ids = BTreeMap::new();
        let mut order = Order::default();
        for (number, finish) in self.games {
            let replay = self.replays.remove(&number).map(Box::new);
            let fact = order.fact(number, finish.day, Deed::Game { finish, replay });
            game_ids.insert(number, fact.id.0);
            merge.add(db, &fact)?;
        }
        let mut order = Order::default();
        for (number, mut answer) in self.drill_answers {
            if let Topic::Mistake { game, .. } = &mut answer.topic {
                *game = game_ids.get(game).copied().unwrap_or_default();
            }
            merge.add(db, &order.fact(number, answer.day, Deed::Drill(answer)))?;
        }
        let mut order = Order::default();
        for (number, set) in self.printed_sets {
            merge.add(db, &order.fact(number, set.day, Deed::Printed(Box::new(set))))?;
        }
        for (day, first_try) in self.dailies {
            merge.add(db, &Fact::timeless(Deed::Daily { day: Day(day as i32), first_try }))?;
        }
        Ok(())
    }
}

fn take_settings(db: &Connection, settings: &Settings, merge: &mut Merge) -> Result<()> {
    if let Some(choice) = &settings.list {
        notes::put(db, notes::CHOSEN_LIST, choice)?;
    }
    merge.add(db, &Fact::timeless(Deed::Settings(settings.changes_since(&Settings::default()))))
}

fn read_finish(row: &Row) -> Result<Finish> {
    // The first release counted no clicks.
    let has_work = row.get::<_, Option<u32>>("three_bv")?.is_some();
    Ok(Finish {
        ranked_in_lines: false,
        flagged_around: false,
        by_program: false,
        board: row.get::<_, Json<BoardKind>>("board")?.0,
        won: row.get("won")?,
        millis: row.get::<_, i64>("millis")?.unsigned_abs(),
        ranked: row.get("ranked")?,
        day: row.get("day")?,
        is_practice: row.get("practice")?,
        was_paused: row.get("paused")?,
        work: if has_work { Some(read_work(row)?) } else { None },
    })
}

fn read_work(row: &Row) -> Result<Work> {
    let count = |name: &str| row.get::<_, u32>(name).map(|count| count as usize);
    Ok(Work {
        three_bv: count("three_bv")?,
        cleared: count("cleared")?,
        opens: count("opens")?,
        chords: count("chords")?,
        flags: count("flags")?,
    })
}

fn read_replay(row: &Row) -> Result<StoredReplay> {
    let Json(replay) = row.get::<_, Json<StoredReplay>>("json")?;
    replay.unpack().ok_or_else(sql::damaged)?;
    Ok(replay)
}

fn read_drill_answer(row: &Row) -> Result<DrillAnswer> {
    Ok(DrillAnswer {
        topic: row.get::<_, Json<Topic>>("topic")?.0,
        is_right: row.get("is_right")?,
        millis: row.get("millis")?,
        day: row.get("day")?,
    })
}
