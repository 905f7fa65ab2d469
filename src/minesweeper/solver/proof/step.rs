//! What a proof is made of.

use crate::grid::Cell;

/// In order of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rule {
    Single,
    Pair,
    Chain,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub name: &'static str,
    /// It shows only once the known mines are taken away.
    pub is_reduced: bool,
}

/// The hardest thing that some steps ask a player to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Insight {
    pub rule: Rule,
    /// Of the last pair.
    pub pattern: Option<Pattern>,
}

/// An open square, with the mines that it still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub cell: Cell,
    pub shown: u8,
    pub need: i8,
}

/// The fewest mines, or the most, that the board could hold under a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    /// What the numbers need, added up.
    pub needs: usize,
    /// How much of that is mines in shared squares, counted again.
    pub repeated: usize,
    /// A supposed mine that none of the numbers touches.
    pub supposed: usize,
    /// The unknown squares that none of the numbers touches, where they are all taken for mines.
    pub others: usize,
    pub left: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Filled(Number),
    /// It needs all its unknown squares.
    NoRoom(Number),
    /// The squares that they share hold all that the second needs, and the first takes all its own.
    Pair(Number, Number),
    /// Many simple steps, told as one.
    Settled,
    Suppose {
        is_mine: bool,
    },
    TooMany(Number),
    TooFew(Number),
    /// The first needs more than the second lets it have.
    Clash(Number, Number),
    NoWay,
    /// It ends a supposition, and settles the square of the proof. So do the rest.
    Refuted,
    NoMinesLeft,
    OnlyMinesLeft,
    /// The numbers of a count, whose needs are added up.
    Needs(Vec<Number>),
    Sum(Sum),
    CountDiffers {
        left: usize,
    },
}

/// One sentence of a proof, with the squares that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub reason: Reason,
    pub numbers: Vec<Cell>,
    /// The unknown squares that matter: those that its numbers share.
    pub shaded: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// Its squares follow from a supposition, which will turn out false.
    pub is_supposed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub rule: Rule,
    pub pattern: Option<Pattern>,
    pub numbers: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub square: Cell,
    /// The last has the square.
    pub steps: Vec<Step>,
}

impl Insight {
    pub(super) fn unnamed(rule: Rule) -> Self {
        Self { rule, pattern: None }
    }

    pub fn of(steps: &[Step]) -> Self {
        let hardest = steps.iter().max_by_key(|step| step.rule);
        hardest.map_or(Self::unnamed(Rule::Single), |step| Self { rule: step.rule, pattern: step.pattern })
    }
}

impl Sum {
    pub fn total(self) -> usize {
        self.needs + self.supposed + self.others - self.repeated
    }
}

impl Line {
    pub(super) fn new(reason: Reason, numbers: &[Cell]) -> Self {
        let mut numbers = numbers.to_vec();
        numbers.sort();
        Self { reason, numbers, shaded: Vec::new(), safe: Vec::new(), mines: Vec::new(), is_supposed: false }
    }

    pub(super) fn settling(mut self, squares: Vec<Cell>, are_mines: bool) -> Self {
        *(if are_mines { &mut self.mines } else { &mut self.safe }) = squares;
        self
    }
}

impl Step {
    pub(super) fn of_line(line: Line, pattern: Option<Pattern>) -> Self {
        let rule = if matches!(line.reason, Reason::Pair(..)) { Rule::Pair } else { Rule::Single };
        let Line { numbers, safe, mines, .. } = line.clone();
        Self { rule, pattern, numbers, safe, mines, lines: vec![line] }
    }
}

impl Proof {
    pub fn hardest_rule(&self) -> Rule {
        Insight::of(&self.steps).rule
    }

    pub fn is_of_a_mine(&self) -> bool {
        self.steps.last().is_some_and(|last| last.mines.contains(&self.square))
    }

    pub fn uses_count(&self) -> bool {
        self.steps.last().is_some_and(|last| last.rule == Rule::Count || last.numbers.is_empty())
    }

    /// Each with the pattern of its step.
    pub fn lines(&self) -> impl Iterator<Item = (&Line, Option<Pattern>)> {
        self.steps.iter().flat_map(|step| step.lines.iter().map(|line| (line, step.pattern)))
    }

    /// A count rests on every mine found so far. A person takes the steps that found them as one.
    pub fn condensed(mut self) -> Self {
        if !self.uses_count() || self.steps.len() <= 3 {
            return self;
        }
        let mut line = Line::new(Reason::Settled, &[]);
        for step in self.steps.drain(..self.steps.len() - 1) {
            line.safe.extend(step.safe);
            line.mines.extend(step.mines);
        }
        self.steps.insert(0, Step::of_line(line, None));
        self
    }
}
