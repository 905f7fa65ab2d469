//! A QR code.

use qrcode::{Color, EcLevel, QrCode};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use super::layout::{Fill, Length, after, row, rows};
use super::wrap::wrap;
use crate::tui::shell::theme::{BLACK, Theme, WHITE};

/// The light border that the standard asks for, and then those that cameras still read.
const BORDERS: [u16; 3] = [4, 3, 2];

pub(crate) struct Qr {
    code: QrCode,
    border: u16,
    /// With `--ascii` a module is two spaces. Otherwise it is half a character.
    is_large: bool,
    /// How many times that size it is drawn.
    scale: u16,
}

impl Qr {
    /// `None` if it does not fit `room`.
    pub fn fitting(text: &str, room: Size, theme: Theme) -> Option<Self> {
        // A screen has no smudges to correct, and the lowest level gives the smallest code.
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let mut codes = BORDERS.into_iter().map(|border| Self {
            code: code.clone(),
            border,
            is_large: theme.is_ascii,
            scale: 1,
        });
        codes.find(|qr| qr.size().width <= room.width && qr.size().height <= room.height)
    }

    /// For a projector, which is scanned from the back of a room.
    pub fn largest(text: &str, room: Size, theme: Theme) -> Option<Self> {
        let qr = Self::fitting(text, room, theme)?;
        Some(Self { scale: (room.width / qr.size().width).min(room.height / qr.size().height), ..qr })
    }

    fn side(&self) -> u16 {
        (self.code.width() as u16 + 2 * self.border) * self.scale
    }

    pub fn size(&self) -> Size {
        let side = self.side();
        if self.is_large { Size::new(2 * side, side) } else { Size::new(side, side.div_ceil(2)) }
    }

    fn is_light(&self, x: u16, y: u16) -> bool {
        let inside = |at: u16| {
            (at / self.scale).checked_sub(self.border).map(usize::from).filter(|&at| at < self.code.width())
        };
        inside(x).zip(inside(y)).is_none_or(|module| self.code[module] == Color::Light)
    }

    /// It draws the light modules, which is right without colour too if the terminal is dark.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let columns = if self.is_large { 2 } else { 1 };
        for y in 0..self.size().height {
            for x in 0..self.side() {
                let (text, style) = self.look(x, y, canvas.theme);
                canvas.text(after(row(area, y), columns * x), text, style);
            }
        }
    }

    fn look(&self, x: u16, y: u16, theme: Theme) -> (&'static str, Style) {
        let on_black = theme.paint(WHITE, BLACK, Modifier::empty());
        if self.is_large {
            return (
                "  ",
                if self.is_light(x, y) { theme.paint(BLACK, WHITE, Modifier::REVERSED) } else { on_black },
            );
        }
        let halves = match (self.is_light(x, 2 * y), self.is_light(x, 2 * y + 1)) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, true) => "▄",
            (false, false) => " ",
        };
        (halves, on_black)
    }
}

/// Writes `link` at the foot of `area`, where it has the whole width and so can be copied. Gives the rest.
pub(crate) fn draw_link(canvas: &mut Canvas, area: Rect, link: &str) -> Rect {
    let lines = wrap(link, area.width);
    let [top, foot] = rows(area, [Fill(1), Length(lines.len() as u16)]);
    for (line, place) in lines.iter().zip(foot.rows()) {
        canvas.text_centred(place, line, canvas.theme.accent());
    }
    top
}
