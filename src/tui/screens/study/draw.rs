//! Draws a new word, or a question with its board.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::typing::{self, Typing};
use super::{boards, cards, feedback, reveal};
use crate::bingo::{Mark, Outcome};
use crate::language::Language;
use crate::session::score;
use crate::session::study::{Asked, Boards, Sieve, Stage, View};
use crate::study::Form;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{Fill, Length, after, below, centred, columns, inset, row, rows};
use crate::tui::widgets::wrap::{width, wrap, wrap_within};

/// Lines longer than this are hard to read.
const WIDEST: u16 = 110;
const TALLEST: u16 = 36;
/// With room for a row of choices, so that the board stays put.
const PANEL_HEIGHT: u16 = 5;

pub(super) fn header(view: &View, canvas: &mut Canvas, area: Rect) -> Rect {
    let lang = canvas.lang;
    let title = if view.is_test { lang.test() } else { lang.study() };
    let count = lang.words_done(view.words.done, view.words.all);
    let rest = canvas.header(area, &title, &count);
    let [_, name, meter, _] = columns(
        row(area, 0),
        [Length(width(&title) + 3), Fill(1), Length(area.width / 4), Length(width(&count) + 3)],
    );
    canvas.text(name, &lang.source(&view.source), Style::new());
    canvas.meter(after(meter, 1), view.words.done, view.words.begun, view.words.all, Style::new());
    centred(rest, WIDEST, TALLEST)
}

/// The room of the boards on a terminal of that size, under a question of the usual height.
pub(super) fn room_of_boards(terminal: Size) -> Rect {
    const HEADER_AND_KEYS: u16 = 2;
    let height = terminal.height.saturating_sub(HEADER_AND_KEYS).min(TALLEST);
    Rect::new(0, 0, terminal.width.min(WIDEST), height.saturating_sub(PANEL_HEIGHT + feedback::HEIGHT))
}

/// For the board or a new word, for the question, and for the feedback.
fn layout(view: &View, area: Rect, lang: Language) -> [Rect; 3] {
    let (panel, foot) = match &view.stage {
        Stage::Ask(question) => (question_height(question, area, lang).max(PANEL_HEIGHT), feedback::HEIGHT),
        Stage::GameOver { .. } => (PANEL_HEIGHT, feedback::HEIGHT),
        Stage::Reveal(_) | Stage::Copy { .. } => (PANEL_HEIGHT + feedback::HEIGHT, 0),
        _ => (0, feedback::HEIGHT),
    };
    let foot = foot.min(area.height.saturating_sub(panel));
    if view.boards.is_some() || panel == 0 {
        return rows(area, [Fill(1), Length(panel), Length(foot)]);
    }
    rows(centred(area, area.width, panel + foot), [Length(0), Length(panel), Fill(1)])
}

pub(super) fn lesson(view: &View, typing: &Typing, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let [top, panel, foot] = layout(view, area, lang);
    match &view.stage {
        Stage::Brief(load) => cards::draw_brief(*load, canvas, top),
        Stage::Meet { entry, place, count } => {
            cards::draw_new_word(entry, &lang.new_word(place, count), canvas, top)
        }
        Stage::Compare(pair) => cards::draw_pair(pair, canvas, top),
        Stage::Ask(question) => draw_question(question, typing, canvas, panel),
        Stage::GameOver { outcome, record } => {
            draw_result(view, *outcome, record.as_ref(), canvas, below(panel, 1))
        }
        Stage::Reveal(revealed) => reveal::draw(revealed, canvas, panel),
        Stage::Copy { has_failed } => {
            if let Some(feedback) = &view.feedback {
                feedback::draw_correction(feedback, typing, *has_failed, canvas, panel);
            }
        }
        Stage::Done(_) => {}
    }
    if let Some(boards) = &view.boards {
        boards::draw(view, boards, canvas, top);
    }
    match &view.feedback {
        Some(feedback) => feedback::draw(feedback, canvas, inset(foot)),
        None if view.boards.as_ref().is_some_and(|boards| boards.calls == 0) => {
            _ = canvas.paragraph(inset(foot), &lang.game_rules(), canvas.theme.dim())
        }
        None if view.sieve == Some(Sieve::Offered) => {
            _ = canvas.paragraph(below(inset(foot), 1), &lang.offer_sieve(), canvas.theme.plain())
        }
        _ => {}
    }
}

fn clue(question: &Asked, lang: Language) -> String {
    let Asked { clue, sentence, reading, .. } = question;
    match question.form {
        Form::Gap => format!("{sentence}\n{clue}"),
        Form::Listen => format!("{}\n{clue}", lang.listen_on_screen()).trim_end().to_owned(),
        Form::Term | Form::Meaning => format!("{clue}  {reading}").trim_end().to_owned(),
    }
}

/// The choices stand side by side, in as many columns as hold them whole.
fn choices_a_row(question: &Asked, room: u16) -> usize {
    let widest = question.choices.iter().map(|choice| width(choice) + 4).max().unwrap_or(0);
    [4, 2].into_iter().find(|&count| widest * count <= room).unwrap_or(1).into()
}

/// The clue takes what it needs, and the board gives way.
fn question_height(question: &Asked, area: Rect, lang: Language) -> u16 {
    let room = area.width.saturating_sub(4);
    let choices = question.choices.len().div_ceil(choices_a_row(question, room));
    (wrap(&clue(question, lang), room).len() + choices + 3).min(area.height.into()) as u16
}

fn draw_question(question: &Asked, typing: &Typing, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let title = lang.question_title(question);
    let inner = inset(canvas.frame(area, &title, theme.accent()));
    let per_row = choices_a_row(question, inner.width);
    let choice_rows = question.choices.len().div_ceil(per_row) as u16;
    let [asked, choices, line] = rows(inner, [Fill(1), Length(choice_rows), Length(1)]);
    for (clue, place) in
        wrap_within(&clue(question, lang), asked.width, asked.height).iter().zip(asked.rows())
    {
        canvas.text(place, clue, theme.plain().bold());
    }
    for (index, choice) in question.choices.iter().enumerate() {
        let each = choices.width / per_row as u16;
        let place = after(row(choices, (index / per_row) as u16), each * (index % per_row) as u16);
        let place = Rect { width: place.width.min(each), ..place };
        let rest = canvas.text(place, &format!("{} ", index + 1), theme.accent());
        canvas.text(rest, choice, theme.plain());
        canvas.target(place, Target::Row(index));
    }
    let label = match question.form {
        _ if !question.choices.is_empty() => lang.type_number(),
        Form::Meaning => lang.type_meaning(),
        _ => lang.type_term(),
    };
    let [field, hint] = columns(canvas.text(line, &label, theme.dim()), [Length(36), Fill(1)]);
    typing.field.draw(canvas, field, true);
    if let Some(letters) = &question.hint {
        canvas.text(after(hint, 2), &lang.first_letter(letters), theme.accent());
    }
    typing::draw_note(
        typing.note.clone().or_else(|| question.retry.map(|retry| lang.retry(retry))),
        canvas,
        area,
    );
}

fn draw_result(
    view: &View,
    outcome: Outcome,
    record: Option<&Result<score::Record, score::Error>>,
    canvas: &mut Canvas,
    area: Rect,
) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let Some(Boards { player: board, computer, .. }) = &view.boards else { return };
    let (style, stars) = match outcome {
        Outcome::Win => (theme.alert().bold(), "★ ".repeat(board.lines.min(10))),
        Outcome::Loss => (theme.danger(), String::new()),
        Outcome::Draw => (theme.banner(), String::new()),
    };
    canvas.fill(row(area, 0), style);
    canvas.text_centred(row(area, 0), &format!("{stars} {}  {stars}", lang.outcome(outcome)), style);
    let is_full = board.cells.iter().all(|&(_, mark)| mark == Mark::InLine);
    let lines = if is_full { lang.perfect_game() } else { lang.lines_each(board.lines, computer.lines) };
    canvas.text_centred(row(area, 1), &lines, theme.plain().bold());
    match record {
        Some(Ok(record)) => {
            canvas.text_centred(row(area, 2), &lang.your_record(lang.record(*record)), theme.dim())
        }
        Some(Err(error)) => {
            _ = canvas.paragraph(below(inset(area), 2), &lang.score_error(error), theme.alert())
        }
        None => {}
    }
}
