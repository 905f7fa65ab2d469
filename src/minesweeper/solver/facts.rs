//! What is certain about a position, and the quick rules that add to it.

use super::problem::{Constraint, Problem, Spot};
use crate::grid::{Cell, Grid, bits};

const MARGIN: usize = 2;
/// The steps to the eight neighbours. The step back from number `i` is number `7 - i`.
const STEPS: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Unknown,
    Mine,
    /// Proved safe, and not yet opened.
    Safe,
    Open,
    Margin,
}

#[derive(Clone, Copy)]
struct Square {
    kind: Kind,
    /// The number, or 0 until it is open, less the known mines around.
    need: i8,
    /// One bit for each unknown neighbour.
    unknown: u8,
    /// `unknown` as it was when the pair rule last looked here.
    paired: u8,
}

#[derive(Clone)]
pub(crate) struct Facts {
    pub grid: Grid,
    stride: usize,
    offsets: [i32; 8],
    squares: Vec<Square>,
    pub unknown: usize,
    pub mines_left: isize,
    /// Squares proved safe. Some may have been opened since.
    safe: Vec<Spot>,
    /// Numbers with unknown neighbours. Some may have lost them since.
    numbers: Vec<Spot>,
    /// Numbers that settle all their neighbours.
    ripe: Vec<Spot>,
}

impl Facts {
    pub fn new(grid: Grid, mines: usize) -> Self {
        let stride = grid.width + MARGIN;
        let margin = Square { kind: Kind::Margin, need: 0, unknown: 0, paired: 0 };
        let mut facts = Self {
            grid,
            stride,
            offsets: STEPS.map(|(rows, columns)| rows * stride as i32 + columns),
            squares: vec![margin; stride * (grid.height + 2 * MARGIN) + MARGIN],
            unknown: 0,
            mines_left: 0,
            safe: Vec::new(),
            numbers: Vec::new(),
            ripe: Vec::new(),
        };
        facts.restart(mines);
        facts
    }

    /// Forgets everything.
    pub fn restart(&mut self, mines: usize) {
        let Grid { width, height } = self.grid;
        for row in 0..height {
            let above = if row == 0 { 0b0000_0111 } else { 0 };
            let below = if row + 1 == height { 0b1110_0000 } else { 0 };
            let first = self.spot(Cell::new(row, 0)) as usize;
            let squares = &mut self.squares[first..first + width];
            squares.fill(Square { kind: Kind::Unknown, need: 0, unknown: !(above | below), paired: 0 });
            squares[0].unknown &= !0b0010_1001;
            squares[width - 1].unknown &= !0b1001_0100;
        }
        (self.unknown, self.mines_left) = (self.grid.area(), mines as isize);
        [&mut self.safe, &mut self.numbers, &mut self.ripe].into_iter().for_each(Vec::clear);
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        ((cell.row + MARGIN) * self.stride + cell.column + MARGIN) as Spot
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let (spot, stride) = (spot - (MARGIN * self.stride + MARGIN) as Spot, self.stride as Spot);
        Cell::new((spot / stride) as usize, (spot % stride) as usize)
    }

    /// One more than the largest spot.
    pub fn span(&self) -> usize {
        self.squares.len()
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.span() as Spot).filter(|&spot| self.kind(spot) != Kind::Margin)
    }

    pub fn unknown_spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.span() as Spot).filter(|&spot| self.kind(spot) == Kind::Unknown)
    }

    pub fn kind(&self, spot: Spot) -> Kind {
        self.squares[spot as usize].kind
    }

    pub fn shifted(&self, spot: Spot, rows: i32, columns: i32) -> Spot {
        spot.wrapping_add_signed(rows * self.stride as i32 + columns)
    }

    pub fn unknown_count(&self, spot: Spot) -> usize {
        self.squares[spot as usize].unknown.count_ones() as usize
    }

    pub fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        let offsets = self.offsets;
        bits(self.squares[spot as usize].unknown.into())
            .map(move |step| spot.wrapping_add_signed(offsets[step]))
    }

    /// The proved mines around a square that is not open.
    #[cfg(feature = "lab")]
    pub fn mines_around(&self, spot: Spot) -> u8 {
        self.squares[spot as usize].need.unsigned_abs()
    }

    pub fn touches_number(&self, spot: Spot) -> bool {
        self.offsets.iter().any(|&offset| self.kind(spot.wrapping_add_signed(offset)) == Kind::Open)
    }

    /// Whether no safe square is left to find.
    pub fn is_solved(&self) -> bool {
        self.unknown as isize == self.mines_left
    }

    /// The numbers that still have unknown neighbours.
    pub fn numbers_in_play(&mut self) -> &[Spot] {
        self.numbers.retain(|&spot| self.squares[spot as usize].unknown != 0);
        &self.numbers
    }

    /// The squares that are proved safe and not yet open.
    pub fn safe_spots(&mut self) -> &[Spot] {
        self.safe.retain(|&spot| self.squares[spot as usize].kind == Kind::Safe);
        &self.safe
    }

    pub fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.offsets.into_iter().map(move |offset| spot.wrapping_add_signed(offset))
    }

    /// What an open square asks of its unknown neighbours.
    pub(super) fn constraint(&self, number: Spot) -> Constraint {
        Constraint::new(self.unknown_around(number), self.squares[number as usize].need)
    }

    /// Records that `spot`, if it is still unknown, is a `Mine` or `Safe`.
    pub fn settle(&mut self, spot: Spot, kind: Kind) {
        if self.kind(spot) != Kind::Unknown {
            return;
        }
        let mine = i8::from(kind == Kind::Mine);
        self.squares[spot as usize].kind = kind;
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        if kind == Kind::Safe {
            self.safe.push(spot);
        }
        for (step, offset) in self.offsets.into_iter().enumerate() {
            let other = spot.wrapping_add_signed(offset);
            let square = &mut self.squares[other as usize];
            square.unknown &= !(0x80 >> step);
            square.need = square.need.wrapping_sub(mine);
            if square.is_ripe() {
                self.ripe.push(other);
            }
        }
    }

    pub fn open(&mut self, spot: Spot, number: u8) {
        self.settle(spot, Kind::Safe);
        let square = &mut self.squares[spot as usize];
        square.kind = Kind::Open;
        square.need += number as i8;
        if square.is_ripe() {
            self.ripe.push(spot);
        } else if square.unknown != 0 {
            self.numbers.push(spot);
        }
    }

    /// Keeps the facts true when the board's maker has put a mine on `spot` or taken one off.
    pub fn amend(&mut self, spot: Spot, is_mine: bool) {
        let change: i8 = if is_mine { 1 } else { -1 };
        let was_known = self.kind(spot) != Kind::Unknown;
        self.mines_left += isize::from(if was_known { 0 } else { change });
        for offset in self.offsets {
            let other = spot.wrapping_add_signed(offset);
            let square = &mut self.squares[other as usize];
            let number_change = if square.kind == Kind::Open { change } else { 0 };
            square.need = square.need.wrapping_add(number_change - change * i8::from(was_known));
            square.paired = 0;
            self.ripe.push(other);
        }
        if !was_known {
            return;
        }
        let known_mines =
            self.offsets.iter().filter(|&&by| self.kind(spot.wrapping_add_signed(by)) == Kind::Mine);
        self.squares[spot as usize].need = -(known_mines.count() as i8);
        self.squares[spot as usize].kind = if is_mine { Kind::Mine } else { Kind::Safe };
        self.numbers.retain(|&number| number != spot);
        self.safe.push(spot);
    }

    /// A square that is proved safe and not yet open. It is not offered twice.
    pub fn take_safe(&mut self) -> Option<Spot> {
        self.apply_single_rule();
        std::iter::from_fn(|| self.safe.pop()).find(|&spot| self.squares[spot as usize].kind == Kind::Safe)
    }

    /// A number that needs none or all of its unknown neighbours settles them.
    pub fn apply_single_rule(&mut self) {
        while let Some(spot) = self.ripe.pop() {
            let square = self.squares[spot as usize];
            if square.is_ripe() {
                let kind = [Kind::Mine, Kind::Safe][usize::from(square.need == 0)];
                self.unknown_around(spot).for_each(|other| self.settle(other, kind));
            }
        }
    }

    /// Where one number needs more mines than another by as many squares as it alone touches, those
    /// are mines and the other's own squares are safe. Tells whether anything was settled.
    pub fn apply_pair_rule(&mut self) -> bool {
        let before = self.unknown;
        for index in 0..self.numbers_in_play().len() {
            let spot = self.numbers[index];
            let square = &mut self.squares[spot as usize];
            if std::mem::replace(&mut square.paired, square.unknown) != square.unknown {
                (0..25).for_each(|near| self.pair(spot, near / 5 - 2, near % 5 - 2));
            }
        }
        self.unknown < before
    }

    #[inline]
    fn pair(&mut self, spot: Spot, rows: i32, columns: i32) {
        let (here, there) =
            (self.squares[spot as usize], self.squares[self.shifted(spot, rows, columns) as usize]);
        if there.kind != Kind::Open || there.unknown == 0 {
            return;
        }
        let (ours, theirs) = (here.window(0, 0), there.window(rows, columns));
        let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
        let (mines, safe) = match i32::from(here.need - there.need) {
            more if more == only_ours.count_ones() as i32 => (only_ours, only_theirs),
            more if -more == only_theirs.count_ones() as i32 => (only_theirs, only_ours),
            _ => return,
        };
        for bit in bits(mines | safe) {
            let kind = if mines >> bit & 1 == 1 { Kind::Mine } else { Kind::Safe };
            self.settle(self.shifted(spot, bit as i32 / 8 - 3, bit as i32 % 8 - 3), kind);
        }
    }

    /// A number that has too many mines around it, or too few squares for them.
    pub fn broken_number(&self) -> Option<Spot> {
        self.spots().find(|&spot| {
            let square = self.squares[spot as usize];
            square.kind == Kind::Open && !(0..=square.unknown.count_ones() as i8).contains(&square.need)
        })
    }

    /// What is left to count. Its order depends on the position alone, not on the moves that led to it.
    pub(super) fn problem(&mut self) -> Problem {
        self.numbers_in_play();
        self.numbers.sort_unstable();
        let constraints = self.numbers.iter().map(|&number| self.constraint(number)).collect();
        Problem { constraints, squares: self.unknown, mines: self.mines_left }
    }
}

impl Square {
    fn is_ripe(self) -> bool {
        (self.kind == Kind::Open)
            & (self.unknown != 0)
            & ((self.need == 0) | (self.need == self.unknown.count_ones() as i8))
    }

    /// The unknown neighbours as bits of an 8×8 window, for a square this far from its point 3,3.
    fn window(self, rows: i32, columns: i32) -> u64 {
        let mask = u64::from(self.unknown);
        let spread = (mask & 0x07) | (mask & 0x08) << 5 | (mask & 0x10) << 6 | (mask & 0xE0) << 11;
        spread << ((rows + 2) * 8 + columns + 2)
    }
}
