//! The lines of a board. Marks are a `u64` with one bit a cell, in reading order.

pub(super) const MAX_CELLS: usize = 49;
pub(super) const MAX_LINES: usize = 16;

#[derive(Debug)]
pub(super) struct Lines {
    pub size: usize,
    pub full: u64,
    /// The rows, the columns and the two diagonals.
    masks: [u64; MAX_LINES],
}

static BY_SIZE: [Lines; 5] = [Lines::new(3), Lines::new(4), Lines::new(5), Lines::new(6), Lines::new(7)];

impl Lines {
    const fn new(size: usize) -> Self {
        let mut masks = [0; MAX_LINES];
        let mut cell = 0;
        while cell < size * size {
            let (row, column) = (cell / size, cell % size);
            masks[row] |= 1 << cell;
            masks[size + column] |= 1 << cell;
            masks[2 * size] |= ((row == column) as u64) << cell;
            masks[2 * size + 1] |= ((row + column + 1 == size) as u64) << cell;
            cell += 1;
        }
        Self { size, full: (1 << (size * size)) - 1, masks }
    }

    pub fn of(size: usize) -> &'static Self {
        &BY_SIZE[size - 3]
    }

    pub fn masks(&self) -> &[u64] {
        &self.masks[..2 * self.size + 2]
    }

    /// The lines, and then empty ones. A fixed length lets the compiler vectorise a loop over them.
    pub fn padded_masks(&self) -> [u64; MAX_LINES] {
        self.masks
    }

    pub fn finished(&self, marks: u64) -> usize {
        self.masks().iter().filter(|&&line| line & !marks == 0).count()
    }
}
