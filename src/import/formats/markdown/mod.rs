//! Markdown. Its tables are a table, and its other lines are a text with no markup left.

mod lines;
mod tables;

use crate::import::error::Error;
use crate::import::looks::lines::is_decoration;
use crate::import::table::Table;
use crate::import::text::Text;
use lines::Line;

/// The parser may keep a hundred bytes for each mark. A text with more is left to the splitter.
const MAX_PUNCTUATION: usize = 5_000_000;
/// Between a term and its meaning, any of these says more than the end of the bold does.
const MARKS: [&str; 7] = [":", " - ", " – ", " — ", " = ", "|", "\t"];

pub(in crate::import) enum Content {
    Table(Table),
    /// Each line is where it was. A heading keeps its `#`, a nested line is set in, and a term that only its
    /// bold sets off is followed by a tab.
    Lines(String),
}

/// `None` for a text with no sign of Markdown. Any text is valid as that.
pub(in crate::import) fn read(text: Text) -> Result<Option<Content>, Error> {
    let mut punctuation = text.body.bytes().filter(u8::is_ascii_punctuation);
    if !text.body.lines().any(is_marked_up) || punctuation.nth(MAX_PUNCTUATION).is_some() {
        return Ok(None);
    }
    let start = front_matter(text.body);
    let mut lines = lines::parse(&text.body[start..]);
    let lines_above = text.body[..start].lines().count();
    lines.iter_mut().for_each(|line| line.place += lines_above);
    if tables::hold_the_words(&lines) {
        return Ok(Some(Content::Table(tables::table(&lines, text.first_line)?)));
    }
    Ok(Some(Content::Lines(as_text(&lines))))
}

fn is_marked_up(line: &str) -> bool {
    let line = line.trim_start();
    let is_table_rule = line.contains('|') && line.contains('-') && is_decoration(line);
    is_table_rule
        || ["- ", "* ", "+ ", "> ", "## ", "### ", "#### ", "```"].iter().any(|mark| line.starts_with(mark))
        || ["<details>", "<table", "<tr>", "<li>"]
            .iter()
            .any(|tag| line.starts_with(tag) && line.contains("</"))
        || line.contains("](")
        || line.matches("**").count() > 1
}

/// The length of the settings that a blog keeps between two rules at the top.
pub(super) fn front_matter(text: &str) -> usize {
    let settings = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    let has_known_key = |settings: &str| {
        settings
            .lines()
            .any(|line| ["title:", "layout:", "tags:", "date:"].iter().any(|key| line.starts_with(key)))
    };
    settings.filter(|(settings, _)| has_known_key(settings)).map_or(0, |(_, body)| text.len() - body.len())
}

fn as_text(lines: &[Line]) -> String {
    let leads = || lines.iter().filter(|line| line.heading_level().is_none()).filter_map(Line::bold_lead);
    let is_unmarked =
        |(bold, rest): &(&str, &str)| !bold.ends_with(':') && !MARKS.iter().any(|mark| rest.contains(mark));
    let is_parted_by_bold = leads().filter(is_unmarked).count() * 2 > leads().count();
    let margin = lines.iter().filter(|line| line.heading_level().is_none()).map(|line| line.indent).min();
    let mut text = String::new();
    let mut place = 0;
    for line in lines {
        text.extend(std::iter::repeat_n('\n', line.place.saturating_sub(place)));
        place = line.place;
        let shown = match (line.as_heading(), line.bold_lead()) {
            (Some(heading), _) => heading,
            (None, Some((bold, rest))) if is_parted_by_bold => {
                format!("{bold}\t{}", rest.trim_start_matches([' ', ':', '-', '–', '—', '=', '→']))
            }
            (None, _) => " ".repeat(line.indent - margin.unwrap_or(0)) + &line.cells.join("\t"),
        };
        text += &shown.replace('\n', "<br>");
    }
    text
}
