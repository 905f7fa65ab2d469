//! What opening one square promises, roughly. Its neighbours are taken to be independent.

use crate::minesweeper::solver::Spot;
use crate::minesweeper::solver::lookahead::Lookahead;

#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub spot: Spot,
    pub risk: f32,
    /// Its uncertain neighbours, and those of them that no number touches.
    pub doubts: f32,
    pub untouched: f32,
    /// The chance that they are all safe.
    pub clear: f32,
    /// The variance of its number.
    pub spread: f32,
    /// The best chance that they are all safe, apart from those of a number that lies wholly among them.
    pub freed: f32,
    /// The largest share of them that one number counts.
    pub overlap: f32,
}

/// The uncertain neighbours that one constraint shares with a square.
#[derive(Clone, Copy)]
pub(super) struct Shared {
    squares: u8,
    clear: f32,
}

impl Shared {
    pub const NONE: Self = Self { squares: 0, clear: 1.0 };
}

pub(super) fn is_uncertain(chance: f64) -> bool {
    (chance > 0.0) & (chance < 1.0)
}

impl Prospect {
    /// Leaves out `freed` and `overlap`, which cost more.
    pub fn glance(lookahead: &Lookahead, spot: Spot) -> Self {
        let counter = &*lookahead.counter;
        let mut prospect = Self { spot, risk: counter.chance(spot) as f32, clear: 1.0, ..Self::default() };
        for other in lookahead.facts.unknown_around(spot) {
            let chance = counter.chance(other);
            let doubt = f32::from(is_uncertain(chance));
            let risk = chance as f32 * doubt;
            prospect.doubts += doubt;
            prospect.untouched += doubt * f32::from(counter.is_untouched(other));
            prospect.clear *= 1.0 - risk;
            prospect.spread += risk * (1.0 - risk);
        }
        prospect.freed = prospect.clear;
        prospect
    }

    /// Fills in what a glance left out. `None` if the square's number is known already.
    ///
    /// `doubts` has the uncertain squares of each constraint. `shared` is as long, and is left blank again.
    pub fn study(mut self, lookahead: &Lookahead, doubts: &[u8], shared: &mut [Shared]) -> Option<Self> {
        let counter = &*lookahead.counter;
        let around =
            || lookahead.facts.unknown_around(self.spot).filter(|&other| is_uncertain(counter.chance(other)));
        for other in around() {
            let safety = 1.0 - counter.chance(other) as f32;
            for &link in counter.links(other) {
                shared[link as usize].squares += 1;
                shared[link as usize].clear *= safety;
            }
        }
        let (mut is_mute, mut most) = (self.doubts == 0.0, 0);
        for link in around().flat_map(|other| counter.links(other)) {
            let Shared { squares, clear } = std::mem::replace(&mut shared[*link as usize], Shared::NONE);
            most = most.max(squares);
            let itself = u8::from(self.risk > 0.0 && counter.links(self.spot).contains(link));
            if squares > 0 && squares + itself == doubts[*link as usize] {
                is_mute |= f32::from(squares) == self.doubts;
                self.freed = self.freed.max(self.clear / clear.max(f32::MIN_POSITIVE));
            }
        }
        self.overlap = f32::from(most) / self.doubts.max(1.0);
        (!is_mute).then_some(self)
    }

    /// A rough order of merit.
    pub fn merit(&self) -> f32 {
        (1.0 - self.risk) * (1.0 + 0.15 * self.freed)
    }
}
