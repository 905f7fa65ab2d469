//! Draws what there is to practise, with the accuracy and the speed so far.

use ratatui::layout::Rect;

use crate::minesweeper::drill::Rung;
use crate::session::mines::drills::{Drills, Subject};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::layout::{Fill, Length, after, centred, columns, inset, rows};

pub(super) const SUBJECTS: [Subject; 11] = [
    Subject::Mixed,
    Subject::Rung(Rung::Single),
    Subject::Rung(Rung::OneOne),
    Subject::Rung(Rung::OneTwo),
    Subject::Rung(Rung::OneTwoOne),
    Subject::Rung(Rung::OneTwoTwoOne),
    Subject::Rung(Rung::Reduced),
    Subject::Rung(Rung::Pair),
    Subject::Rung(Rung::Chain),
    Subject::Rung(Rung::Count),
    Subject::Mistakes,
];

pub(super) fn draw(drills: &Drills, cursor: &Cursor, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let area =
        centred(canvas.header(area, &lang.drills(), &lang.minesweeper()), 80, SUBJECTS.len() as u16 + 6);
    let [table, lesson] = rows(area, [Fill(1), Length(3)]);
    let [heading, list] = rows(canvas.frame(table, "", theme.dim()), [Length(1), Fill(1)]);
    let split = |place: Rect| columns(place, [Fill(1), Length(12), Length(14), Length(10), Length(7)]);
    let [_, _, right, time, _] = split(heading);
    canvas.text_right(right, &lang.column_right(), theme.dim());
    canvas.text_right(time, &lang.column_time(), theme.dim());
    for (index, place) in cursor.rows(list, SUBJECTS.len()) {
        let (room, style) = cursor.mark(canvas, place, index, true);
        let [name, meter, right, time, due] = split(room);
        let score = drills.score(SUBJECTS[index]);
        let count = if SUBJECTS[index] == Subject::Mistakes {
            format!(" ({})", drills.count_mistakes())
        } else {
            String::new()
        };
        canvas.text(name, &(lang.subject(SUBJECTS[index]) + &count), style);
        canvas.meter(meter, score.right, 0, score.answers, style);
        if let Some(share) = (100 * score.right).checked_div(score.answers) {
            canvas.text_right(right, &format!("{share}% ({}/{})", score.right, score.answers), style);
        }
        canvas.text_right(time, &score.time.map(|time| lang.seconds(time)).unwrap_or_default(), style);
        if score.is_due {
            canvas.text(after(due, 2), &lang.stage_due(), style);
        }
    }
    canvas.paragraph(inset(lesson), &lang.lesson(SUBJECTS[cursor.place]), theme.plain());
}
