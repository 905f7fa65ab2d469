//! Anki's decks and text exports.

use std::borrow::Cow;

use rusqlite::{Connection, MAIN_DB};

use super::Choice;
use super::separator::{self, Separator};
use super::table::Table;
use super::{Error, archive};

const ZSTD_MARK: [u8; 4] = [0x28, 0xB5, 0x2F, 0xFD];
/// Where an SQLite header says that the file has a write-ahead log, which memory cannot have.
const JOURNAL_BYTES: std::ops::Range<usize> = 18..20;

/// The notes of a deck's collection, one row each.
pub(super) fn deck(mut database: Vec<u8>) -> Result<Table, Error> {
    if database.starts_with(&ZSTD_MARK) {
        database = archive::read_packed(
            ruzstd::decoding::StreamingDecoder::new(&database[..]).map_err(Error::damaged)?,
        )?;
    }
    database.get_mut(JOURNAL_BYTES).ok_or_else(|| Error::damaged("SQLite"))?.fill(1);
    let mut connection = Connection::open_in_memory().map_err(Error::damaged)?;
    connection
        .deserialize_read_exact(MAIN_DB, &database[..], database.len(), true)
        .map_err(Error::damaged)?;
    drop(database);
    // A view of that name could run any query, for any time.
    let is_table = "SELECT 1 FROM sqlite_schema WHERE name = 'notes' AND type = 'table' AND rootpage > 0";
    connection.query_row(is_table, [], |_| Ok(())).map_err(Error::damaged)?;
    let mut query = connection.prepare("SELECT flds FROM notes ORDER BY rowid").map_err(Error::damaged)?;
    let mut table = Table::default();
    table.choices.push(Choice::Format("Anki (.apkg)"));
    for (fields, note) in query.query_map([], |row| row.get::<_, String>(0)).map_err(Error::damaged)?.zip(1..)
    {
        table.push(note, fields.map_err(Error::damaged)?.split('\x1f').map(without_markup))?;
    }
    Ok(table)
}

/// The `#key:value` lines at the top of a text export.
#[derive(Default)]
pub(super) struct Directives {
    pub lines: usize,
    pub separator: Option<Separator>,
    pub names: Option<Vec<String>>,
    has_html: bool,
    /// The columns of tags, deck, note type and ID.
    bookkeeping: Vec<usize>,
}

impl Directives {
    pub fn read(text: &str) -> Self {
        let mut found = Self { has_html: shows_markup(text), ..Self::default() };
        for (key, value) in text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':')).take(20) {
            match key {
                "separator" => found.separator = separator::named(value),
                "html" => found.has_html = value.trim() == "true",
                "columns" => {
                    found.names = found
                        .separator
                        .map(|by| separator::split(value, by).0.into_iter().map(Cow::into_owned).collect());
                }
                "tags column" | "deck column" | "notetype column" | "guid column" => {
                    found.bookkeeping.extend(value.trim().parse::<usize>());
                }
                "tags" | "deck" | "notetype" => {}
                _ => break,
            }
            found.lines += 1;
        }
        found
    }

    pub fn apply<'a>(&self, column: usize, cell: Cow<'a, str>) -> Cow<'a, str> {
        match cell {
            _ if self.bookkeeping.contains(&(column + 1)) => "".into(),
            cell if self.has_html => without_markup(&cell).into(),
            cell if self.lines > 0 => without_sounds(&cell).into(),
            cell => cell,
        }
    }
}

/// Older exports have no directives, and Markdown tables break their lines with `<br>`. A tag that begins
/// a line is no evidence: it may be a term.
fn shows_markup(text: &str) -> bool {
    let marks = ["<br>", "<br/>", "<br />", "</div>", "&nbsp;", "[sound:"];
    text.lines().take(1000).any(|line| marks.iter().any(|mark| line.rfind(mark).is_some_and(|at| at > 0)))
}

fn without_sounds(field: &str) -> String {
    let mut parts = field.split("[sound:");
    let first = parts.next().unwrap_or("");
    [first].into_iter().chain(parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest))).collect()
}

/// The text of a field. Its lines are joined by commas.
fn without_markup(field: &str) -> String {
    let field = without_sounds(field);
    let mut parts = field.split('<');
    let mut text = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let is_tag = part.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first));
        let Some((tag, rest)) = part.split_once('>').filter(|_| is_tag) else {
            text.extend(["<", part]);
            continue;
        };
        match tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or("").to_ascii_lowercase().as_str()
        {
            "br" | "div" | "p" | "li" | "tr" => text.extend(["\n", rest]),
            "style" | "script" if !tag.starts_with('/') => {}
            _ => text.push_str(rest),
        }
    }
    let text = without_entities(&text);
    text.lines()
        .map(|line| line.trim().trim_end_matches(','))
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join(", ")
}

fn without_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let (letter, rest) =
            part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))).unwrap_or(('&', part));
        plain.push(letter);
        plain.push_str(rest);
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    let named = [
        ("nbsp", ' '),
        ("amp", '&'),
        ("lt", '<'),
        ("gt", '>'),
        ("quot", '"'),
        ("apos", '\''),
        ("rsquo", '’'),
        ("middot", '·'),
        ("hellip", '…'),
    ];
    let Some(number) = name.strip_prefix('#') else {
        return named.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
    };
    char::from_u32(
        number
            .strip_prefix(['x', 'X'])
            .map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16))
            .ok()?,
    )
}
