//! A workbook to its words.

use super::text::read_cells;
use crate::import::apply::unit_name;
use crate::import::error::Error;
use crate::import::formats::Book;
use crate::import::limits::MAX_BYTES;
use crate::import::list::{Doubt, List};
use crate::import::options::Options;
use crate::vocabulary::fold;

/// Fewer words than fill a board are more likely a cover sheet than the list.
const ENOUGH_WORDS: usize = 9;

/// Reads the sheet that `options` names, or all, or else the first with enough words, or else the fullest.
pub(super) fn read_book(mut book: Book, options: &Options) -> Result<List, Error> {
    let names: Vec<String> = book.sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let visible: Vec<usize> = (0..names.len()).filter(|&sheet| !book.sheets[sheet].is_hidden).collect();
    let wanted = options.sheet.as_deref();
    let by_number =
        |wanted: &str| wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    let named = wanted
        .and_then(|wanted| names.iter().position(|name| fold(name) == fold(wanted)).or(by_number(wanted)));
    let is_all = named.is_none() && wanted.is_some_and(|wanted| fold(wanted) == "all");
    if wanted.is_some() && named.is_none() && !is_all {
        return Err(Error::NoSuchSheet { sheets: names.join(", ") });
    }
    let mut lists: Vec<(usize, List)> = Vec::new();
    let mut failure = Error::Empty;
    let mut bytes = 0;
    let is_enough = |(_, list): &&(usize, List)| list.words.rows.len() >= ENOUGH_WORDS;
    for sheet in named.map_or(visible.clone(), |sheet| vec![sheet]) {
        let table = (book.table)(sheet)?;
        bytes += table.bytes();
        match read_cells(table, options) {
            _ if bytes > MAX_BYTES => return Err(Error::TooLarge),
            Ok(reading) => lists.push((sheet, reading.list)),
            Err(error) if matches!(failure, Error::Empty) => failure = error,
            Err(_) => {}
        }
        if !is_all && lists.iter().filter(is_enough).count() > 1 {
            break;
        }
    }
    let fullest = lists.iter().rev().max_by_key(|(_, list)| list.words.rows.len());
    let &(chosen, _) = lists.iter().find(is_enough).or(fullest).ok_or(failure)?;
    let has_others =
        lists.iter().any(|(sheet, list)| *sheet != chosen && (*sheet > chosen || list.words.rows.len() > 2));
    lists.retain(|(sheet, _)| is_all || *sheet == chosen);
    let mut list = if is_all { sheets_as_units(lists, &names) } else { lists.remove(0).1 };
    if has_others && !is_all {
        list.doubts.push(Doubt::OtherSheets);
    }
    list.account.sheet = Some(if is_all { "all".to_owned() } else { names[chosen].clone() });
    list.account.sheets = visible.into_iter().map(|sheet| names[sheet].clone()).collect();
    Ok(list)
}

fn sheets_as_units(lists: Vec<(usize, List)>, names: &[String]) -> List {
    let as_unit = |(sheet, mut list): (usize, List)| {
        let unit = unit_name(&names[sheet]);
        list.words.rows.iter_mut().for_each(|row| row.unit = Some(unit.clone()));
        list
    };
    lists.into_iter().map(as_unit).reduce(List::merge).unwrap_or_default()
}
