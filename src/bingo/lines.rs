//! The lines of a board. Marks are a `u64` with one bit a cell, in reading order.
//!
//! The arena counts lines millions of times a second, so all lines are counted at once: a *tally* is a
//! `u64` with four bits for each line's marks, and a set of lines has the highest of each four.

pub(super) const MAX_CELLS: usize = 49;
pub(super) const MAX_LINES: usize = 16;

const ONE_EACH: u64 = 0x1111_1111_1111_1111;
const QUARTETS: usize = MAX_CELLS.div_ceil(4);

#[derive(Debug)]
pub(crate) struct Lines {
    pub size: usize,
    pub full: u64,
    /// The rows, the columns and the two diagonals.
    masks: [u64; MAX_LINES],
    /// For every four cells, the tally of each way to mark them.
    tallies: [[u64; 16]; QUARTETS],
}

static BY_SIZE: [Lines; 5] = [Lines::new(3), Lines::new(4), Lines::new(5), Lines::new(6), Lines::new(7)];

const fn masks(size: usize) -> [u64; MAX_LINES] {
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
    masks
}

const fn tallies(masks: [u64; MAX_LINES]) -> [[u64; 16]; QUARTETS] {
    let mut tallies = [[0; 16]; QUARTETS];
    let mut index = 0;
    while index < QUARTETS * 16 * MAX_LINES {
        let (quartet, marked, line) = (index / MAX_LINES / 16, index / MAX_LINES % 16, index % MAX_LINES);
        let count = (masks[line] >> (4 * quartet) & marked as u64).count_ones();
        tallies[quartet][marked] |= (count as u64) << (4 * line);
        index += 1;
    }
    tallies
}

impl Lines {
    const fn new(size: usize) -> Self {
        Self { size, full: (1 << (size * size)) - 1, masks: masks(size), tallies: tallies(masks(size)) }
    }

    pub fn of(size: usize) -> &'static Self {
        &BY_SIZE[size - 3]
    }

    pub fn masks(&self) -> &[u64] {
        &self.masks[..2 * self.size + 2]
    }

    /// The cells of the line that stands at `bit` in a set of lines.
    pub fn cells_of(&self, bit: usize) -> u64 {
        self.masks[bit / 4]
    }

    fn tally(&self, marks: u64) -> u64 {
        let tables = &self.tallies[..(self.size * self.size).div_ceil(4)];
        tables.iter().zip(0..).map(|(table, quartet)| table[(marks >> (4 * quartet) & 15) as usize]).sum()
    }

    /// The set of lines with at least `least` marks, which is from 1 to 7.
    fn reaching(tally: u64, least: usize) -> u64 {
        (tally + (8 - least as u64) * ONE_EACH) & (8 * ONE_EACH)
    }

    /// The marks in each line, in the order of [`Self::masks`].
    pub fn counts(&self, marks: u64) -> impl Fn(usize) -> u32 {
        let tally = self.tally(marks);
        move |line| (tally >> (4 * line) & 15) as u32
    }

    pub fn finished(&self, marks: u64) -> usize {
        Self::reaching(self.tally(marks), self.size).count_ones() as usize
    }

    /// The set of the unfinished lines with the most marks. It is empty on a blank board and on a full one.
    pub fn fullest(&self, marks: u64) -> u64 {
        let tally = self.tally(marks);
        let unfinished = !Self::reaching(tally, self.size);
        (1..self.size)
            .rev()
            .map(|least| Self::reaching(tally, least) & unfinished)
            .find(|&set| set != 0)
            .unwrap_or(0)
    }
}
