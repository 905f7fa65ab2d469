//! Reads one row by the chosen columns, and by its own evidence where it does not keep to them.

use super::Reason;
use super::boundary::split_at_script;
use super::cell::{self, Script, script};
use super::columns::Layout;
use super::table::Row;

pub(crate) const MAX_TERM_LETTERS: usize = 300;

type Reading = Result<(String, String), Reason>;

pub(super) struct Reader<'a> {
    pub layout: &'a Layout,
    pub glue: Option<&'static str>,
    pub trusts_columns: bool,
}

impl Reader<'_> {
    /// The header may come again on every page.
    pub fn is_header(&self, row: Row) -> bool {
        self.layout.header.is_some()
            && row.filled().eq(self.layout.names.iter().filter(|name| !name.is_empty()))
    }

    pub fn read(&self, row: Row, is_above_header: bool, is_first: bool) -> Vec<Reading> {
        let is_used = |&&(term, meaning): &&(usize, usize)| {
            !(row.cell(term).is_empty() && row.cell(meaning).is_empty())
        };
        let mut readings: Vec<Reading> = self
            .layout
            .blocks
            .iter()
            .filter(is_used)
            .map(|&block| self.block(row, block, is_first))
            .collect();
        if readings.is_empty() {
            readings.push(
                self.loose(row, is_first)
                    .ok_or(Reason::NoTerm)
                    .and_then(|(term, meaning)| self.tidy(&term, &meaning)),
            );
        }
        let is_lone = row.filled().nth(1).is_none();
        match readings[..] {
            [Err(Reason::NoMeaning | Reason::NoTerm)]
                if row.filled().next().is_some_and(cell::is_heading) && is_lone =>
            {
                vec![Err(Reason::Heading)]
            }
            [Err(Reason::NoMeaning | Reason::NoTerm)] if is_first && row.filled().any(cell::is_title) => {
                vec![Err(Reason::Title)]
            }
            _ if is_above_header => vec![Err(Reason::Title)],
            _ => readings,
        }
    }

    fn block(&self, row: Row, (term, meaning): (usize, usize), is_first: bool) -> Reading {
        if let Some(start) = self.meaning_after_cut_term(row, (term, meaning)) {
            let pieces: Vec<&str> = (term..start).map(|column| row.raw(column)).collect();
            return self.tidy(pieces.join(",").trim(), &self.meaning(row, start, term));
        }
        // Where the meaning comes first, its own commas push the term to the right.
        let is_pushed =
            self.glue.is_some() && self.layout.is_bilingual && meaning < term && !self.trusts_columns;
        let is_term = |text: &str| {
            script(text).is_foreign() && !cell::is_part_of_speech(text) && !cell::is_sentence(text)
        };
        let pushed = (meaning + 1..row.len).find(|&column| is_pushed && is_term(row.cell(column)));
        let term_column = pushed.filter(|_| !script(row.cell(term)).is_foreign()).unwrap_or(term);
        let (term, meaning) = (row.cell(term_column), self.meaning(row, meaning, term_column));
        let is_regular =
            !self.layout.is_bilingual || (script(term).is_foreign() && script(&meaning) == Script::Korean);
        if (is_regular || self.trusts_columns) && !term.is_empty() && !meaning.is_empty() {
            return self.tidy(term, &meaning);
        }
        self.irregular(row, term, &meaning, is_first)
    }

    /// In `Fine, thanks,잘 지내` the commas with a space are the term's own, and push the meaning to the right.
    fn meaning_after_cut_term(&self, row: Row, (term, meaning): (usize, usize)) -> Option<usize> {
        if self.glue != Some(",") || !self.layout.is_bilingual || self.trusts_columns || meaning != term + 1 {
            return None;
        }
        let start = (meaning..row.len).find(|&column| !row.raw(column).starts_with(' '))?;
        let is_cut = start > meaning && (meaning..start).all(|column| script(row.cell(column)).is_foreign());
        (is_cut && script(row.cell(start)) == Script::Korean).then_some(start)
    }

    fn irregular(&self, row: Row, term: &str, meaning: &str, is_first: bool) -> Reading {
        match (script(term), script(meaning)) {
            (Script::Korean, Script::Latin) if split_at_script(term).is_none() => {
                return self.tidy(meaning, term);
            }
            // In a table the cells are what they are: `be due to + 동사원형`, `DNA`, `10`.
            (Script::Korean, Script::Korean)
                if self.glue.is_none()
                    && !is_first
                    && term.contains(|letter: char| letter.is_ascii_alphabetic()) =>
            {
                return self.tidy(term, meaning);
            }
            _ => {}
        }
        if let Some((term, meaning)) = self.loose(row, is_first) {
            return self.tidy(&term, &meaning);
        }
        match (script(term), script(meaning)) {
            (Script::Korean, _) => Err(Reason::NoTerm),
            _ if term.is_empty() => Err(if row.len == 1 && script(meaning).is_foreign() {
                Reason::NoMeaning
            } else {
                Reason::NoTerm
            }),
            _ if !meaning.contains(char::is_alphanumeric) => Err(Reason::NoMeaning),
            (Script::Latin, Script::Latin) if is_first && !meaning.eq_ignore_ascii_case(term) => {
                Err(Reason::Title)
            }
            (Script::None, Script::None | Script::Latin) => Err(Reason::NoMeaning),
            _ => self.tidy(term, meaning),
        }
    }

    /// Reads a row that does not keep to the columns, such as one with a space where a tab belongs.
    fn loose(&self, row: Row, is_first: bool) -> Option<(String, String)> {
        let is_lone = row.filled().nth(1).is_none();
        let is_title = is_first
            && is_lone
            && (row.filled().any(cell::is_title)
                || row.filled().any(|line| !line.starts_with(char::is_lowercase)));
        if !self.layout.is_bilingual || is_title || (self.layout.blocks.len() > 1 && !is_lone) {
            return None;
        }
        let columns = (0..row.len)
            .filter(|&column| (is_lone || !self.layout.is_extra(column)) && !row.cell(column).is_empty());
        let line = columns.map(|column| row.raw(column)).collect::<Vec<_>>().join(self.glue.unwrap_or("\t"));
        let (left, right) = split_at_script(line.trim()).filter(|_| !cell::is_heading(&line))?;
        let (term, meaning) = if script(left) == Script::Korean { (right, left) } else { (left, right) };
        let is_note = cell::is_sentence(meaning) && term.len() < 3;
        (!is_note).then(|| (term.replace('\t', " "), meaning.replace('\t', ", ")))
    }

    /// The meaning in `column`, with the cells that its own separators cut off.
    fn meaning(&self, row: Row, column: usize, term: usize) -> String {
        let mut meaning = row.raw(column).to_owned();
        let is_block = |next: usize| {
            next == term || self.layout.blocks[1..].iter().any(|block| next == block.0 || next == block.1)
        };
        for next in
            (column + 1..row.len).take_while(|&next| !is_block(next) && self.continues(row, column, next))
        {
            match self.glue {
                _ if row.cell(next).is_empty() => {}
                _ if meaning.trim().is_empty() => meaning = row.raw(next).to_owned(),
                Some(glue) => meaning.extend([glue, row.raw(next)]),
                None => meaning = format!("{}, {}", meaning.trim_end(), row.cell(next)),
            }
        }
        meaning.trim().to_owned()
    }

    fn continues(&self, row: Row, column: usize, next: usize) -> bool {
        let text = row.cell(next);
        let is_korean = script(text) == Script::Korean;
        let is_free = !self.layout.is_extra(next);
        if self.glue.is_none() {
            return is_free
                && (text.is_empty()
                    || (is_korean && !cell::is_part_of_speech(text) && !cell::is_sentence(text)));
        }
        let fits = !self.layout.is_bilingual || is_korean || (script(text) == Script::None && is_free);
        // A separator that is spaced unlike the one before the meaning is punctuation: `a,b, c` and `a: 3:30`.
        let is_spaced = row.raw(next).starts_with(' ') && !row.raw(column).starts_with(' ');
        if column > 0
            && row.raw(column).starts_with(' ')
            && !row.raw(next).starts_with(' ')
            && !text.is_empty()
        {
            return true;
        }
        let is_surplus = next - column <= row.len.saturating_sub(self.layout.width);
        let is_last = column + 1 >= self.layout.width;
        let is_prose = !matches!(self.glue, Some("," | ";" | "|"));
        match self.layout.is_bilingual {
            true if is_spaced => fits || (is_last && is_free && !cell::is_sentence(text)),
            true if is_prose && is_free => true,
            true => fits && (is_free || (is_surplus && !is_last)),
            false => is_spaced || is_surplus,
        }
    }

    fn tidy(&self, term: &str, meaning: &str) -> Reading {
        let (term_column, meaning_column) = self.layout.blocks[0];
        let is_numbered = self.layout.is_numbered;
        let meaning =
            if meaning_column < term_column { cell::without_marker(meaning, is_numbered) } else { meaning };
        let term = cell::without_marker(term, is_numbered && term_column < meaning_column);
        let (term, tag) = cell::without_notes(term, self.layout.has_sounds);
        let (term, meaning) = (cell::without_emphasis(term).trim(), cell::without_emphasis(meaning).trim());
        if let Some(reason) = self.fault(term, meaning) {
            return Err(reason);
        }
        Ok((term.to_owned(), if tag.is_empty() { meaning.to_owned() } else { format!("{tag} {meaning}") }))
    }

    fn fault(&self, term: &str, meaning: &str) -> Option<Reason> {
        let is_heading = self.layout.has_headings && cell::is_heading(term) && script(term) != Script::Korean;
        let faults = [
            (term.contains('\u{fffd}') || meaning.contains('\u{fffd}'), Reason::Undecodable),
            (is_heading, Reason::Heading),
            (term.starts_with("# "), Reason::Comment),
            (!term.contains(char::is_alphanumeric), Reason::NoTerm),
            (meaning.is_empty(), Reason::NoMeaning),
            (term.chars().nth(MAX_TERM_LETTERS).is_some(), Reason::TooLong),
        ];
        faults.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
    }
}
