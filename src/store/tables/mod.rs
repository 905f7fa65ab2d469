//! The SQL, one file for each group of tables.

pub(super) mod answers;
pub(super) mod card_sets;
pub(super) mod coach;
pub(super) mod games;
pub(super) mod saves;
pub(super) mod settings;
pub(super) mod shelf;
pub(super) mod sql;
pub(super) mod study;

use rusqlite::{Result, Row};

use crate::minesweeper::results::DailyTry;
use crate::study::fit::Fit;
use sql::Json;

/// Decodes a whole row of `table` as the queries would. The words that the shelf keeps are left out, so that
/// damage to them does not cost the list its place and its changes.
pub(super) fn check_row(table: &str, row: &Row) -> Result<()> {
    match table {
        "answers" => answers::read_keyed(row).map(drop),
        "cards" => sql::read_key(row).and(answers::read_card(row)).map(drop),
        "card_sets" => row.get::<_, Json<card_sets::PrintedSet>>("json").map(drop),
        "dailies" => row.get::<_, Json<DailyTry>>("json").map(drop),
        "drill_answers" => coach::read_drill_answer(row).map(drop),
        "fit" => row.get::<_, Json<Fit>>("json").map(drop),
        "games" => games::read_finish(row).map(drop),
        "glosses" => shelf::read_gloss(row).map(drop),
        "replays" => coach::read_replay(row).map(drop),
        "saves" => row.get::<_, Option<String>>("postscript").map(drop),
        "save_records" => saves::read_record(row).map(drop),
        "settings" => row.get::<_, Json<settings::Settings>>("json").map(drop),
        "shelf" => shelf::read_list(row).map(drop),
        "standings" => games::read_board(row).and(games::read_standing(row)).map(drop),
        "steps" => study::read_step(row).map(drop),
        "taken_in" => row.get::<_, i64>("bytes").map(drop),
        "wordings" => row.get::<_, String>("wording").map(drop),
        _ => Ok(()),
    }
}
