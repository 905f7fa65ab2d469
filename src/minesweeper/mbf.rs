//! MBF, the board file of other Minesweepers: width, height, a big-endian count of mines, and then
//! the column and row of each mine, a byte each.

use super::{Error, Field};
use crate::grid::Cell;

pub(crate) const MAX_SIDE: usize = 255;
pub(crate) const MAX_BYTES: usize = 4 + 2 * u16::MAX as usize;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The file does not have the length that its header calls for.
    Length {
        found: usize,
        expected: usize,
    },
    Board(Error),
}

pub(crate) fn read(bytes: &[u8]) -> Result<Field, Fault> {
    let [width, height, high, low, places @ ..] = bytes else {
        return Err(Fault::Length { found: bytes.len(), expected: 4 });
    };
    let expected = 4 + 2 * usize::from(u16::from_be_bytes([*high, *low]));
    if bytes.len() != expected {
        return Err(Fault::Length { found: bytes.len(), expected });
    }
    let mines: Vec<Cell> =
        places.chunks_exact(2).map(|place| Cell::new(place[1].into(), place[0].into())).collect();
    Field::with_mines((*width).into(), (*height).into(), &mines).map_err(Fault::Board)
}

/// `None` if a side is over [`MAX_SIDE`].
pub(crate) fn write(field: &Field) -> Option<Vec<u8>> {
    let mut bytes = vec![u8::try_from(field.width()).ok()?, u8::try_from(field.height()).ok()?];
    bytes.extend(u16::try_from(field.mines().count()).ok()?.to_be_bytes());
    bytes.extend(field.mines().flat_map(|mine| [mine.column as u8, mine.row as u8]));
    Some(bytes)
}
