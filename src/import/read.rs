//! Takes a file through its format and its plan to its words.

use std::path::Path;

use encoding_rs::Encoding;
use rustc_hash::FxHashMap;

use super::apply::{self, Applied, unit_name};
use super::error::Error;
use super::formats::{self, Book, Deck, Directives, Document, Note};
use super::layout::Layout;
use super::limits::{MAX_BYTES, MAX_ROWS, read_limited};
use super::list::{Account, Doubt, Flag, List, Reason, Review, Skipped};
use super::options::Options;
use super::plan;
use super::split::{Split, Text};
use super::table::Table;
use crate::decode::{encoding_named, name_of};
use crate::vocabulary::{Direction, Entry, Script, fold};

const PREVIEW_ROWS: usize = 60;
/// Fewer words than fill a board are more likely a cover sheet than the list.
const ENOUGH_WORDS: usize = 9;

/// A list, with the line of each of its rows and the order of its columns.
struct Reading {
    list: List,
    lines: Vec<usize>,
    is_term_first: bool,
}

pub(crate) fn open(path: &Path, options: &Options) -> Result<List, Error> {
    if path == Path::new("-") {
        return read(&read_limited(std::io::stdin().lock())?, options);
    }
    let about = std::fs::metadata(path)?;
    if about.is_dir() {
        return Err(Error::Folder);
    }
    if about.len() > MAX_BYTES as u64 {
        return Err(Error::TooLarge);
    }
    read(&read_limited(std::fs::File::open(path)?)?, options)
}

pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<List, Error> {
    let is_binary = matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..]);
    let read = || read_document(bytes, options);
    let mut list =
        if is_binary { crate::panics::contain(read).unwrap_or(Err(Error::damaged("?")))? } else { read()? };
    let account = &list.account;
    let flags = [
        (Flag::Encoding, options.encoding.is_some() && account.encoding.is_none()),
        (Flag::Separator, options.separator.is_some() && account.separator.is_none()),
        (Flag::Sheet, options.sheet.is_some() && account.sheets.is_empty()),
        (Flag::NoHeader, options.has_header == Some(false) && !account.names.is_empty()),
    ];
    list.doubts.extend(
        flags.into_iter().filter(|(_, is_idle)| *is_idle).map(|(flag, _)| Doubt::NotForThisFile(flag)),
    );
    let kept = list.words.rows.len();
    let lost = list.skipped.iter().filter(|row| row.reason.is_loss()).count();
    if lost * 10 > kept + lost && lost > 1 {
        list.doubts.push(Doubt::RowsLeftOut { lost, kept });
    }
    Ok(list)
}

fn read_document(bytes: &[u8], options: &Options) -> Result<List, Error> {
    let chosen = options.encoding.as_deref().and_then(encoding_named);
    let file = formats::open(bytes, chosen)?;
    let is_undecodable = matches!(&file.document, Document::Text(text) if text.contains('\u{fffd}'));
    let list = match file.document {
        Document::Text(text) => read_text(&text, options).map(|reading| reading.list),
        Document::Table(table) => read_cells(table, options).map(|reading| reading.list),
        Document::Book(book) => read_book(book, options),
        Document::Deck(deck) => read_deck(deck, options),
    };
    let mut list = match (list, file.encoding) {
        (Err(Error::NoMeanings), Some(encoding)) if is_undecodable => {
            return Err(Error::WrongEncoding(name_of(encoding)));
        }
        (list, _) => list?,
    };
    let doubt = file.encoding.and_then(|used| encoding_doubt(&list, used, chosen.is_none()));
    list.doubts.splice(..0, doubt);
    list.account.format = file.format;
    list.account.encoding = file.encoding.map(name_of);
    Ok(list)
}

/// Any bytes at all are valid in a single-byte encoding, so a wrong guess at one shows nowhere else.
fn encoding_doubt(list: &List, encoding: &'static Encoding, is_guessed: bool) -> Option<Doubt> {
    let has_damage = list.skipped.iter().any(|row| row.reason == Reason::Undecodable);
    (has_damage || (is_guessed && encoding.is_single_byte())).then(|| Doubt::Encoding(name_of(encoding)))
}

fn read_text(text: &str, options: &Options) -> Result<Reading, Error> {
    let (directives, body) = Directives::read(text);
    if body.trim().is_empty() {
        return Err(Error::Empty);
    }
    let text = Text { body, first_line: directives.lines + 1, has_html: directives.has_html };
    let (splits, doubts) = match (&options.separator, &directives.separator) {
        (None, Some(fields)) => (vec![Split { fields: fields.clone(), cards: None }], Vec::new()),
        _ => plan::rank(text, options).map(|ranking| (ranking.splits, ranking.doubts))?,
    };
    let mut reading = read_table(directives.apply(text.table(&splits[0])?, &splits[0].fields)?, options)?;
    reading.list.doubts.splice(..0, doubts);
    let account = &mut reading.list.account;
    account.separator = Some(splits[0].fields.clone());
    account.card_mark.clone_from(&splits[0].cards);
    for Split { fields, .. } in splits {
        if !account.separators.contains(&fields) {
            account.separators.push(fields);
        }
    }
    Ok(reading)
}

/// A text list that was pasted into a sheet, or written as JSON strings, lands in one column.
fn read_cells(table: Table, options: &Options) -> Result<Reading, Error> {
    let table = table.cleaned()?;
    if table.rows().filter(|row| !row.is_lone()).count() * 5 > table.len() {
        return read_table(table, options);
    }
    let mut text = String::new();
    let mut line = 1;
    for row in table.rows() {
        // Blank lines keep each row at its own number.
        let breaks = row.line.saturating_sub(line).clamp(usize::from(!text.is_empty()), MAX_ROWS);
        text.extend(std::iter::repeat_n('\n', breaks));
        text += &row.filled().collect::<Vec<_>>().join("\t");
        line = line.max(row.line);
    }
    read_text(&text, options)
}

fn read_table(mut table: Table, options: &Options) -> Result<Reading, Error> {
    plan::turn_if_sideways(&mut table)?;
    let (layout, doubt) = plan::lay_out(&table, options)?;
    let applied = apply::words(&table, &layout);
    if applied.entries.is_empty() {
        return Err(Error::NoMeanings);
    }
    let doubts = doubt.into_iter().chain(row_doubts(&applied, &layout)).collect();
    let below_header = table.rows().skip(layout.header.map_or(0, |header| header + 1)).take(PREVIEW_ROWS);
    let start = |cell: &str| cell.chars().take(100).collect::<String>().replace('\n', " ");
    let account = Account {
        has_header: layout.header.is_some(),
        preview: below_header.map(|row| row.cells().map(start).collect()).collect(),
        names: layout.names,
        roles: layout.roles,
        ..Account::default()
    };
    let mut skipped = table.skipped;
    skipped.extend(applied.skipped);
    skipped.sort_by_key(|row| row.line);
    let list = List {
        words: crate::vocabulary::List::new(applied.entries),
        skipped,
        doubts,
        account,
        ..List::default()
    };
    Ok(Reading { list, lines: applied.lines, is_term_first: layout.term.column < layout.meaning.column })
}

fn row_doubts(applied: &Applied, layout: &Layout) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if let Some(&first) = applied.joined.first() {
        doubts.push(Doubt::Joined { lines: applied.joined.len(), first });
    }
    let is_turned = |entry: &Entry| {
        !layout.term.script.is_in(&entry.term)
            && Script::of(&entry.term) == layout.meaning.script
            && Script::of(&entry.meaning) == layout.term.script
    };
    let turned: Vec<usize> = applied
        .entries
        .iter()
        .zip(&applied.lines)
        .filter(|(entry, _)| is_turned(entry))
        .map(|(_, &line)| line)
        .collect();
    if let Some(&first) = turned.first() {
        doubts.push(Doubt::Turned { rows: turned.len(), first });
    }
    doubts
}

/// Reads the sheet that `options` names, or all, or else the first with enough words, or else the fullest.
fn read_book(mut book: Book, options: &Options) -> Result<List, Error> {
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
    lists.into_iter().map(as_unit).reduce(merge).unwrap_or_default()
}

/// The account stays that of the first.
fn merge(mut list: List, other: List) -> List {
    list.words.rows.extend(other.words.rows);
    list.skipped.extend(other.skipped);
    for doubt in other.doubts {
        if !list.doubts.contains(&doubt) {
            list.doubts.push(doubt);
        }
    }
    list
}

/// Each note type has a plan of its own. A row's line is the number of its note.
fn read_deck(deck: Deck, options: &Options) -> Result<List, Error> {
    let mut lists = Vec::new();
    let mut rows: Vec<(usize, Entry, bool)> = Vec::new();
    let mut failure = Error::Empty;
    for table in deck.tables {
        let table = table.cleaned()?;
        let unread = table.rows().map(|row| Skipped::new(row.line, Reason::NoMeaning, row.cell(0))).collect();
        match read_cells(table, options) {
            Ok(Reading { mut list, lines, is_term_first }) => {
                rows.extend(
                    lines
                        .into_iter()
                        .zip(list.words.rows.drain(..))
                        .map(|(line, entry)| (line, entry, is_term_first)),
                );
                lists.insert(
                    lists.iter().take_while(|list: &&List| !list.account.roles.is_empty()).count(),
                    list,
                );
            }
            Err(error) => {
                failure = error;
                lists.push(List { skipped: unread, ..List::default() });
            }
        }
    }
    if rows.is_empty() {
        return Err(failure);
    }
    let mut list = lists.into_iter().reduce(merge).ok_or(failure)?;
    add_notes(&mut list, rows, &deck.notes, &deck.subdecks);
    Ok(list)
}

/// Each row comes with the number of its note, and whether its term is the earlier field.
fn add_notes(
    list: &mut List,
    mut rows: Vec<(usize, Entry, bool)>,
    notes: &[Note],
    subdecks: &FxHashMap<i64, String>,
) {
    rows.sort_by_key(|&(line, ..)| line);
    let mut units = FxHashMap::default();
    for (line, mut entry, is_term_first) in rows {
        let Some(note) = notes.get(line - 1) else { continue };
        if let Some(name) = note.deck.and_then(|id| subdecks.get(&id)) {
            entry.unit = Some(units.entry(name).or_insert_with(|| unit_name(name)).clone());
        }
        for review in &note.reviews {
            // A note's first card shows its first field.
            let shows_term = !note.is_cloze && (review.is_first_card == is_term_first);
            let direction = Direction::swapped_if(shows_term);
            list.reviews.push(Review {
                id: review.id,
                term: entry.term.clone(),
                direction,
                ease: review.ease,
            });
        }
        if note.is_suspended {
            list.suspended.push(entry.term.clone());
        }
        list.words.rows.push(entry);
    }
    list.reviews.sort_by_key(|review| review.id);
}
