//! How far a player has read in a proof, or in a hint that leads up to one.

/// It is closed until its first step, which shows line 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ProofCursor(Option<usize>);

impl ProofCursor {
    /// The line that is shown, from 0.
    pub fn line(self) -> Option<usize> {
        self.0
    }

    pub fn is_open(self) -> bool {
        self.0.is_some()
    }

    /// Opens it, or moves it on or back. It stops at the first and the last of `lines`.
    pub fn step(&mut self, by: isize, lines: usize) {
        let next = self.0.map_or(0, |line| line.saturating_add_signed(by));
        self.0 = Some(next.min(lines.saturating_sub(1)));
    }

    pub fn close(&mut self) {
        self.0 = None;
    }
}

#[test]
fn it_opens_at_the_first_line_and_stops_at_both_ends() {
    let mut cursor = ProofCursor::default();
    let lines = [1, -1, 1, 1, 1, -1].map(|by| {
        cursor.step(by, 3);
        cursor.line().unwrap()
    });
    assert_eq!(lines, [0, 0, 1, 2, 2, 1]);
}
