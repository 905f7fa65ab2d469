//! The sentences of a proof.

use super::messages::messages;
use crate::grid::Cell;
use crate::language::Language;
use crate::minesweeper::solver::proof::{Line, Number, Pattern, Reason, Step, Sum};

/// How a sentence says which squares it means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming {
    /// They are marked on the board.
    Marks,
    Coordinates,
}

fn places(cells: &[Cell]) -> String {
    cells.iter().map(|cell| format!("{},{}", cell.row, cell.column)).collect::<Vec<_>>().join(" ")
}

impl Language {
    pub fn proof_step(self, step: &Step) -> String {
        step.lines
            .iter()
            .map(|line| self.proof_line(line, step.pattern, Naming::Coordinates))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn proof_line(self, line: &Line, pattern: Option<Pattern>, naming: Naming) -> String {
        let mut sentences = Vec::new();
        sentences.extend(pattern.map(|pattern| {
            if pattern.is_reduced {
                self.pattern_reduced(pattern.name)
            } else {
                self.pattern_plain(pattern.name)
            }
        }));
        let is_about_many =
            matches!(line.reason, Reason::NoWay | Reason::Needs(_) | Reason::CountDiffers { .. });
        if naming == Naming::Coordinates && is_about_many && line.numbers.len() > 1 {
            sentences.push(self.take_numbers(places(&line.numbers)));
        }
        let reason = self.reason(line, naming);
        let is_consequence = line.is_supposed
            && !matches!(line.reason, Reason::Suppose { .. } | Reason::Needs(_) | Reason::Sum(_));
        sentences.push(if is_consequence { self.then(reason) } else { self.capitalised(&reason) });
        let settled = [(&line.mines, "**", "*?", true), (&line.safe, "ok", "o?", false)];
        let has_conclusion = !matches!(line.reason, Reason::Suppose { .. } | Reason::Settled);
        for (cells, sign, supposed, are_mines) in
            settled.into_iter().filter(|(cells, ..)| has_conclusion && !cells.is_empty())
        {
            let squares = self.squares(cells, if line.is_supposed { supposed } else { sign }, naming);
            sentences.push(match (are_mines, cells.len()) {
                (true, 1) => self.so_mine(squares),
                (true, _) => self.so_mines(squares),
                (false, 1) if !line.mines.is_empty() => self.also_safe(squares),
                (false, _) if !line.mines.is_empty() => self.also_all_safe(squares),
                (false, 1) => self.so_safe(squares),
                (false, _) => self.so_all_safe(squares),
            });
        }
        sentences.join(" ")
    }

    /// A Korean sentence may begin with a mark such as `ok`, which stays as it is.
    fn capitalised(self, text: &str) -> String {
        if self == Self::Ko {
            return text.to_owned();
        }
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    fn squares(self, cells: &[Cell], sign: &str, naming: Naming) -> String {
        match (naming, cells.len()) {
            (Naming::Marks, 1) => self.marked_square(sign),
            (Naming::Marks, _) => self.marked_squares(sign),
            (Naming::Coordinates, 1) => self.square_at(places(cells)),
            (Naming::Coordinates, _) => self.squares_at(places(cells)),
        }
    }

    /// `other` is a second number of the same sentence.
    fn name(self, number: Number, other: Option<Number>, naming: Naming) -> String {
        let Number { cell, shown, .. } = number;
        match other.filter(|other| other.shown == shown).map(|other| other.cell) {
            _ if naming == Naming::Coordinates => self.number_at(shown, cell.row, cell.column),
            None => self.the_number(shown),
            Some(other) if cell.column < other.column => self.left_number(shown),
            Some(other) if cell.column > other.column => self.right_number(shown),
            Some(other) if cell.row < other.row => self.upper_number(shown),
            Some(_) => self.lower_number(shown),
        }
    }

    /// `2 mines`, or `2 more mines` for a number that touches some already.
    fn need(self, number: Number) -> String {
        match (number.need, number.need == number.shown as i8) {
            (1, true) => self.one_mine(),
            (1, false) => self.one_more_mine(),
            (need, true) => self.some_mines(need),
            (need, false) => self.more_mines(need),
        }
    }

    fn reason(self, line: &Line, naming: Naming) -> String {
        let lone = |number| self.name(number, None, naming);
        let both =
            |first, second| (self.name(first, Some(second), naming), self.name(second, Some(first), naming));
        match line.reason {
            Reason::Filled(Number { shown: 0, .. }) if naming == Naming::Marks => self.why_blank(),
            Reason::Filled(number @ Number { shown: 0, .. }) => self.why_zero(lone(number)),
            Reason::Filled(number) => self.why_filled(lone(number)),
            Reason::NoRoom(number) => self.why_no_room(lone(number), self.need(number)),
            Reason::Pair(more, less) => {
                let (first, second) = both(more, less);
                match (line.mines.len(), line.safe.len()) {
                    (0, _) => self.why_inside(first, self.need(more), second),
                    (_, 0) => self.why_spills(first, self.need(more), second, less.need),
                    _ => self.why_spills_and_fills(first, self.need(more), second, less.need),
                }
            }
            Reason::Settled => self.settled(line, naming),
            Reason::Suppose { is_mine: true } => self.suppose_mine(self.squares(&line.mines, "*?", naming)),
            Reason::Suppose { is_mine: false } => self.suppose_safe(self.squares(&line.safe, "o?", naming)),
            Reason::TooMany(number) => self.why_too_many(lone(number)),
            Reason::TooFew(number) => self.why_too_few(lone(number)),
            Reason::Clash(more, less) => {
                let (first, second) = both(more, less);
                self.why_clash(first, second)
            }
            Reason::NoWay => self.why_no_way(line.numbers.len()),
            Reason::Refuted => self.why_refuted(),
            Reason::NoMinesLeft => self.why_no_mines_left(),
            Reason::OnlyMinesLeft => self.why_only_mines_left(),
            Reason::Needs(ref numbers) => match numbers[..] {
                [number] if number.need > 0 => self.why_needs_one(lone(number), self.need(number)),
                _ => self.why_needs(addition(numbers)),
            },
            Reason::Sum(sum) => self.sum(sum, &line.shaded, naming),
            Reason::CountDiffers { left } => self.why_count_differs(left),
        }
    }

    fn settled(self, line: &Line, naming: Naming) -> String {
        let found = [
            (&line.mines, self.settled_mines(line.mines.len(), self.squares(&line.mines, "**", naming))),
            (&line.safe, self.settled_safe(self.squares(&line.safe, "ok", naming))),
        ];
        let found = found.into_iter().filter(|(cells, _)| !cells.is_empty());
        found.map(|(_, sentence)| sentence).collect::<Vec<_>>().join(" ")
    }

    fn sum(self, sum: Sum, shared: &[Cell], naming: Naming) -> String {
        let shared = self.squares(shared, "::", naming);
        let is_too_many = sum.total() > sum.left;
        let repeated = if is_too_many { Self::sum_repeats_at_most } else { Self::sum_repeats_at_least };
        let terms = [
            ('-', sum.repeated, repeated(self, shared, sum.repeated)),
            ('+', sum.supposed, self.sum_supposed()),
            ('+', sum.others, self.sum_others(sum.others)),
        ];
        let (mut sentences, mut figures) = (Vec::new(), sum.needs.to_string());
        for (sign, count, sentence) in terms.into_iter().filter(|&(_, count, _)| count > 0) {
            figures += &format!(" {sign} {count}");
            sentences.push(sentence);
        }
        if !sentences.is_empty() {
            figures += &format!(" = {}", sum.total());
        }
        let verdict = if is_too_many { Self::sum_too_high } else { Self::sum_too_low };
        sentences.push(verdict(self, figures, sum.left));
        sentences.join(" ")
    }
}

/// `2 + 1 = 3`. Among many terms, like ones are gathered: `7×1 + 2×2 = 11`.
fn addition(numbers: &[Number]) -> String {
    const MOST_TERMS: usize = 8;
    let needs: Vec<i8> = numbers.iter().map(|number| number.need).collect();
    let total: i32 = needs.iter().copied().map(i32::from).sum();
    let mut sorted = needs.clone();
    sorted.sort_unstable();
    let terms: Vec<String> = match needs.len() {
        ..=1 => return total.to_string(),
        2..=MOST_TERMS => needs.iter().map(i8::to_string).collect(),
        _ => sorted.chunk_by(i8::eq).map(|run| format!("{}×{}", run.len(), run[0])).collect(),
    };
    format!("{} = {total}", terms.join(" + "))
}

// In Korean, a number's name is followed only by particles that do not change with its last sound.
messages! {
    the_number(shown) "the {shown}" "숫자 {shown}";
    left_number(shown) "the left {shown}" "왼쪽 {shown}";
    right_number(shown) "the right {shown}" "오른쪽 {shown}";
    upper_number(shown) "the upper {shown}" "위쪽 {shown}";
    lower_number(shown) "the lower {shown}" "아래쪽 {shown}";
    number_at(shown, row, column) "the {shown} at {row},{column}" "{row},{column} 칸의 {shown}";
    marked_square(sign) "the square marked {sign}" "{sign} 칸";
    marked_squares(sign) "the squares marked {sign}" "{sign} 칸";
    square_at(place) "square {place}" "{place} 칸";
    squares_at(places) "squares {places}" "{places} 칸";
    one_mine() "1 mine" "지뢰 1개가";
    one_more_mine() "1 more mine" "지뢰 1개가 더";
    some_mines(count) "{count} mines" "지뢰 {count}개가";
    more_mines(count) "{count} more mines" "지뢰 {count}개가 더";
    pattern_plain(name) "{name}:" "{name} 패턴:";
    pattern_reduced(name) "{name}, less known mines:" "아는 지뢰를 빼면 {name} 패턴:";
    then(reason) "Then {reason}" "그러면 {reason}";
    so_mine(square) "So {square} is a mine." "따라서 {square}은 지뢰입니다.";
    so_mines(squares) "So {squares} are mines." "따라서 {squares}은 모두 지뢰입니다.";
    so_safe(square) "So {square} is safe." "따라서 {square}은 안전합니다.";
    so_all_safe(squares) "So {squares} are safe." "따라서 {squares}은 모두 안전합니다.";
    why_blank() "a blank square touches no mine." "빈 칸 주변에는 지뢰가 없습니다.";
    why_filled(number) "{number} already touches all its mines." "{number}의 지뢰는 이미 다 찾았습니다.";
    why_zero(number) "{number} touches no mine." "{number} 주변에는 지뢰가 없습니다.";
    settled_mines(count, squares) "Simple steps find mines in {squares}: {count} in all." "간단한 추리로 {squares}의 지뢰 {count}개를 찾을 수 있습니다.";
    settled_safe(squares) "Simple steps clear {squares}." "간단한 추리로 {squares}이 안전함을 알 수 있습니다.";
    suppose_mine(square) "if {square} were a mine, what would follow?" "{square}이 지뢰라고 가정해 봅시다.";
    suppose_safe(square) "if {square} were safe, what would follow?" "{square}이 안전하다고 가정해 봅시다.";
    why_too_many(number) "{number} would touch too many mines." "{number}에 닿는 지뢰가 너무 많아집니다.";
    why_too_few(number) "{number} would have too few squares left for its mines." "{number}의 지뢰를 놓을 칸이 모자랍니다.";
    why_clash(first, second) "{first} would need more mines in the squares that it shares with {second} than that allows." "{first}의 지뢰를 다 놓으려면 {second}에 닿는 지뢰가 너무 많아집니다.";
    why_no_way(numbers) "however the other squares are filled, one of these {numbers} numbers comes out wrong." "나머지 칸을 어떻게 채워도 이 숫자 {numbers}개 중 하나는 맞지 않습니다.";
    why_refuted() "that cannot be." "모순입니다.";
    why_no_mines_left() "all the mines have been found." "지뢰를 모두 찾았습니다.";
    why_only_mines_left() "as many mines are left as unknown squares." "남은 지뢰 수가 남은 칸 수와 같습니다.";
    why_needs_one(number, need) "{number} needs {need}." "{number}에는 {need} 필요합니다.";
    why_needs(addition) "add up the mines that these numbers still need: {addition}." "이 숫자들에 아직 필요한 지뢰를 더하면 {addition}개입니다.";
    sum_repeats_at_most(squares, count) "A shared mine counts once, so {squares} can save at most {count}." "함께 닿은 지뢰는 한 번만 세므로 {squares}에서 많아야 {count}개가 줄어듭니다.";
    sum_repeats_at_least(squares, count) "A shared mine counts once, so {squares} must save at least {count}." "함께 닿은 지뢰는 한 번만 세므로 {squares}에서 적어도 {count}개가 줄어듭니다.";
    sum_supposed() "The supposed mine adds 1." "가정한 지뢰 1개를 더합니다.";
    sum_others(count) "The other unknown squares can hold {count}." "나머지 모르는 칸에는 {count}개까지 들어갑니다.";
    sum_too_high(figures, left) "That takes at least {figures}, but the mines left are only {left}." "적어도 {figures}개가 필요한데 남은 지뢰는 {left}개뿐입니다.";
    sum_too_low(figures, left) "That leaves room for at most {figures}, but the mines left are {left}." "많아야 {figures}개를 놓을 수 있는데 남은 지뢰는 {left}개입니다.";
    why_count_differs(left) "no way to satisfy these numbers would use just the {left} mines left." "남은 지뢰 {left}개를 정확히 써서 이 숫자들을 맞출 방법이 없습니다.";
    why_no_room(number, need) "{number} needs {need}, and has just that many unknown squares." "{number}에는 {need} 필요한데 남은 칸도 딱 그만큼입니다.";
    why_inside(first, need, second) "{first} needs {need} in squares that {second} touches too, and that fills {second}." "{first}에는 {need} 필요한데 남은 칸이 모두 {second}에도 닿아 있어서, 그 지뢰로 {second}도 다 채워집니다.";
    why_spills(first, need, second, most) "{first} needs {need}, but {second} allows only {most} in the squares that they share." "{first}에는 {need} 필요한데, {second} 때문에 함께 닿은 칸에는 {most}개만 있을 수 있습니다.";
    why_spills_and_fills(first, need, second, most) "{first} needs {need}, but {second} allows only {most} in the squares that they share, and is then full." "{first}에는 {need} 필요한데, {second} 때문에 함께 닿은 칸에는 {most}개만 있을 수 있고, 그것으로 {second}도 다 채워집니다.";
    also_safe(square) "And {square} is safe." "{square}은 안전합니다.";
    also_all_safe(squares) "And {squares} are safe." "{squares}은 안전합니다.";
    take_numbers(places) "Take the numbers at {places}." "{places} 칸의 숫자를 봅시다.";
}
