//! Draws a lesson for the back of a classroom.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use crate::class::{Kind, Mistake, Tally};
use crate::session::class::{Clue, Solution, TeacherStage, TeacherView};
use crate::text::whole_percent;
use crate::tui::widgets::big;
use crate::tui::widgets::canvas::{Canvas, Target};
use crate::tui::widgets::layout::{Fill, Length, below, centred, columns, inset, row, rows};
use crate::tui::widgets::qr::Qr;
use crate::tui::widgets::wrap::{shorten, width, wrap_within};
use crate::vocabulary::Entry;
use crate::web;

/// Each has a digit.
pub(super) const MISTAKES_A_PAGE: usize = 9;
const NARROWEST_TEXT: u16 = 30;
const WIDEST_TEXT: u16 = 110;

/// What this screen shows of the view, and other screens need not.
#[derive(Default)]
pub(super) struct Look {
    pub urls: Vec<String>,
    /// Whether phones can reach the server, and whether others can listen in.
    pub is_open: bool,
    pub is_readable: bool,
    /// These two count on, and wrap round where they are used.
    pub address: usize,
    pub page: usize,
    /// For a class that types rude words to see them on the wall.
    pub hides_mistakes: bool,
}

impl Look {
    pub fn url(&self) -> &str {
        self.address.checked_rem(self.urls.len()).map_or("", |place| &self.urls[place])
    }

    pub fn page_of<'a>(&self, mistakes: &'a [Mistake]) -> &'a [Mistake] {
        if self.hides_mistakes {
            return &[];
        }
        mistakes.chunks(MISTAKES_A_PAGE).cycle().nth(self.page).unwrap_or_default()
    }
}

pub(super) fn draw(view: &TeacherView, look: &Look, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let code = format!("{} {}", lang.class_code(), view.code);
    let details = format!("{} · {code}", lang.lesson_progress(&view.heading));
    let class =
        shorten(&lang.class_name(&view.heading.class), area.width.saturating_sub(width(&details) + 4));
    let area = canvas.header(area, &class, &details);
    match &view.stage {
        TeacherStage::Closed => _ = sentence(canvas, centred(area, area.width, 3), &lang.room_is_closed()),
        TeacherStage::Lobby(names) => lobby(view, names, look, canvas, area),
        TeacherStage::Over { missed, right } => over(view, missed, *right, canvas, inset(area)),
        _ => in_play(view, look, canvas, inset(area)),
    }
}

/// Centred, and wrapped. Gives the rows below it.
fn sentence(canvas: &mut Canvas, area: Rect, text: &str) -> Rect {
    let lines = wrap_within(text, area.width, area.height);
    for (line, place) in lines.iter().zip(area.rows()) {
        canvas.text_centred(place, line, canvas.theme.plain().bold());
    }
    below(area, lines.len() as u16)
}

fn lobby(view: &TeacherView, names: &[String], look: &Look, canvas: &mut Canvas, area: Rect) {
    let (lang, theme, url) = (canvas.lang, canvas.theme, look.url());
    let room = Size::new(area.width.saturating_sub(NARROWEST_TEXT).min(area.width * 3 / 5), area.height);
    let qr = if look.is_open { Qr::largest(&web::pupils_link(url, &view.code), room, theme) } else { None };
    let size = qr.as_ref().map_or(Size::ZERO, Qr::size);
    let [left, text] =
        columns(centred(area, size.width + WIDEST_TEXT, area.height), [Length(size.width), Fill(1)]);
    let how = match &qr {
        Some(qr) => {
            qr.draw(canvas, centred(left, size.width, size.height));
            lang.scan_to_join()
        }
        None if look.is_open => lang.no_room_for_class_code(),
        None => lang.lesson_is_on_loopback(),
    };
    let text = sentence(canvas, inset(text), &how);
    let text = sentence(canvas, text, url.trim_start_matches("http://"));
    let [code, text] = rows(text, [Length(text.height * 3 / 5), Fill(1)]);
    let (first, second) = view.code.text().split_at(view.code.text().len() / 2);
    big::draw(canvas, code, &format!("{first} {second}"), theme.accent());
    let status = [vec![lang.pupil_count(names.len())], lang.house_rules(view)].concat().join(" · ");
    let text = canvas.paragraph(text, &status, theme.accent());
    if !names.is_empty() || !look.is_open {
        canvas.paragraph(text, &names.join(", "), theme.plain());
        return;
    }
    let text = canvas.paragraph(text, &lang.if_nobody_arrives(), theme.dim());
    if look.is_readable {
        canvas.paragraph(text, &lang.lesson_is_plain_http(), theme.alert());
    }
}

fn in_play(view: &TeacherView, look: &Look, canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let cheer = wrap_within(&lang.bingo_cheer(&view.cheered).unwrap_or_default(), area.width, 3);
    let [top, stage, foot] = rows(area, [Length(cheer.len().max(1) as u16), Fill(1), Length(1)]);
    canvas.text_right(top, &lang.house_rules(view).join(" · "), theme.dim());
    for (line, place) in cheer.iter().filter(|line| !line.is_empty()).zip(top.rows()) {
        canvas.text_centred(place, &format!(" {line} "), theme.alert().bold());
    }
    canvas.text_centred(foot, &lang.standings(&view.leaders).join("  "), theme.accent());
    let announce = |canvas: &mut Canvas, title: String, details: String| {
        let [title_room, details_room] = rows(progress(view, canvas, stage), [Fill(1), Length(3)]);
        big::draw(canvas, title_room, &title, theme.accent());
        sentence(canvas, below(details_room, 1), &details);
    };
    match &view.stage {
        TeacherStage::Calling(name) => announce(canvas, name.clone(), lang.is_calling(name)),
        TeacherStage::SecondChance => announce(canvas, lang.second_chance(), lang.explain_second_chance()),
        TeacherStage::Testing => announce(canvas, lang.test(), lang.explain_class_test()),
        TeacherStage::Ask(Clue { text, .. }) => {
            let room = progress(view, canvas, stage);
            big::draw(canvas, room, text, theme.plain());
        }
        TeacherStage::Reveal(solution, tally) => reveal(solution, tally, look, canvas, stage),
        TeacherStage::Marking(solution, tally) => {
            canvas.text_centred(foot, &lang.explain_marking(), theme.dim());
            reveal(solution, tally, look, canvas, stage);
        }
        _ => {}
    }
}

/// Draws the time and the answers at the foot of `area`, and gives the rest.
fn progress(view: &TeacherView, canvas: &mut Canvas, area: Rect) -> Rect {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let [rest, time, answers, awaited] = rows(area, [Fill(1), Length(1), Length(1), Length(1)]);
    if let Some(timer) = view.heading.timer {
        let (left, all) = (timer.left().as_millis() as usize, timer.all.as_millis() as usize);
        bar(canvas, time, &lang.seconds_each(left.div_ceil(1000)), left, all);
    }
    if !matches!(view.stage, TeacherStage::Calling(_)) {
        bar(canvas, answers, &lang.answers_so_far(view), view.answered, view.pupils);
    }
    if !view.awaited.is_empty() {
        canvas.text_centred(awaited, &lang.waiting_for(view.awaited.join(", ")), theme.dim());
    }
    rest
}

fn bar(canvas: &mut Canvas, area: Rect, label: &str, done: usize, all: usize) {
    let [meter, _, words] = columns(centred(area, 64, 1), [Fill(1), Length(1), Length(22)]);
    canvas.meter(meter, done, done, all, canvas.theme.accent());
    canvas.text(words, label, canvas.theme.plain().bold());
}

fn reveal(solution: &Solution, tally: &Tally, look: &Look, canvas: &mut Canvas, area: Rect) {
    const COLUMNS: usize = 3;
    let (lang, theme, mistakes) = (canvas.lang, canvas.theme, look.page_of(&tally.mistakes));
    let table_rows = mistakes.len().div_ceil(COLUMNS);
    let [answer, clue, score, table] =
        rows(area, [Fill(1), Length(2), Length(2), Length(table_rows as u16 + 1)]);
    big::draw(canvas, answer, solution.answer(), theme.accent());
    sentence(canvas, clue, solution.clue());
    bar(canvas, row(score, 0), &lang.had_it_right(tally.right, tally.answers), tally.right, tally.answers);
    let places = columns(centred(table, WIDEST_TEXT, table.height), [Fill(1); COLUMNS]);
    for ((mistake, digit), index) in mistakes.iter().zip('1'..).zip(0..) {
        let place = row(places[index % COLUMNS], (index / COLUMNS) as u16);
        let ending = format!(" ×{} {}", mistake.count, lang.mistake_state(mistake));
        let room = canvas.text(place, &format!("{digit} "), theme.accent());
        let text = shorten(&mistake.text, room.width.saturating_sub(width(&ending) + 1));
        let room =
            canvas.text(room, &text, if mistake.is_accepted { theme.accent() } else { theme.plain().bold() });
        canvas.text(room, &ending, theme.plain());
        canvas.target(place, Target::Key(KeyCode::Char(digit)));
    }
}

fn over(view: &TeacherView, missed: &[Entry], right: f32, canvas: &mut Canvas, area: Rect) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let firsts =
        view.leaders.iter().filter(|leader| leader.place == Some(1)).map(|leader| leader.name.as_str());
    let headline = match Vec::from_iter(firsts)[..] {
        _ if view.heading.kind == Kind::Test => whole_percent(right),
        [] => lang.well_played(),
        [only] => only.to_owned(),
        _ => lang.bingo_shout(),
    };
    let [top, score, lists] = rows(area, [Length(area.height / 2), Length(2), Fill(1)]);
    big::draw(canvas, top, &headline, theme.accent());
    sentence(canvas, score, &lang.class_had_right(whole_percent(right)));
    let share = u16::from(!view.leaders.is_empty());
    let [left, _, words] =
        columns(centred(lists, WIDEST_TEXT, lists.height), [Fill(share), Length(2), Fill(1)]);
    let left = canvas.paragraph(left, &lang.bingo_count(view.bingos), theme.accent());
    canvas.paragraph(left, &lang.standings(&view.leaders).join("\n"), theme.plain());
    if missed.is_empty() {
        return;
    }
    let words = canvas.paragraph(words, &lang.words_to_go_over(), theme.accent());
    for (entry, place) in missed.iter().zip(words.rows()) {
        canvas.text(place, &format!("{} = {}", entry.term, entry.meaning), theme.plain());
    }
}

#[test]
fn the_addresses_take_turns() {
    let urls = vec!["wifi".to_owned(), "vpn".to_owned()];
    let shown =
        [0, 1, 2].map(|address| Look { urls: urls.clone(), address, ..Look::default() }.url().to_owned());
    assert_eq!(shown, ["wifi", "vpn", "wifi"]);
}
