//! Groups the squares that touch the same numbers, splits the groups into independent parts, and
//! orders each part so that few numbers are half-filled at any time.

use std::ops::Range;

use super::Spot;
use super::problem::Constraint;

/// Eight numbers can touch a square, and a look-ahead adds a few assumptions.
const MAX_LINKS: usize = 11;
/// A state is a `u128`, with four bits for each half-filled constraint.
const MAX_SLOTS: u32 = 32;
const NO_SLOT: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub size: u8,
    link_count: u8,
    is_placed: bool,
    links: [u32; MAX_LINKS],
    /// The last constraint to split this group, plus one, and the group that it split off.
    split: (u32, u32),
}

impl Group {
    /// The constraints that hold this group.
    pub fn links(&self) -> &[u32] {
        &self.links[..self.link_count.into()]
    }
}

/// How putting mines in one group changes the state, which holds the mines that each half-filled
/// constraint still needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub group: u32,
    pub size: u8,
    /// The needs of the constraints that begin here.
    pub begun: u128,
    /// A one in the slot of each of the group's constraints.
    pub unit: u128,
    check_count: u8,
    checks: [(u8, u8); MAX_LINKS],
}

impl Step {
    /// For each of the group's constraints, where its slot is and how many squares come after these.
    pub fn checks(&self) -> &[(u8, u8)] {
        &self.checks[..self.check_count.into()]
    }
}

pub(super) struct Part {
    pub steps: Range<usize>,
    pub is_too_wide: bool,
    /// One of its squares, to name it by.
    pub spot: Spot,
}

#[derive(Clone, Copy)]
struct Filling {
    room: u8,
    slot: u8,
}

#[derive(Default)]
pub(super) struct Groups {
    /// Group 0 stands for the squares in no constraint.
    pub groups: Vec<Group>,
    pub steps: Vec<Step>,
    pub parts: Vec<Part>,
    /// The squares in some constraint.
    pub spots: Vec<Spot>,
    group_of: Vec<u32>,
    fillings: Vec<Filling>,
    half_filled: Vec<u32>,
    slots_in_use: u64,
}

impl Groups {
    pub fn new(span: usize) -> Self {
        Self { group_of: vec![0; span], ..Self::default() }
    }

    pub fn span(&self) -> usize {
        self.group_of.len()
    }

    pub fn group_of(&self, spot: Spot) -> usize {
        self.group_of[spot as usize] as usize
    }

    pub fn arrange(&mut self, constraints: &[Constraint]) {
        for spot in self.spots.drain(..) {
            self.group_of[spot as usize] = 0;
        }
        self.groups.clear();
        self.groups.push(Group::default());
        self.steps.clear();
        self.parts.clear();
        self.fillings.clear();
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.spots().iter().for_each(|&spot| self.link(spot, index as u32));
            self.fillings.push(Filling { room: constraint.spots().len() as u8, slot: NO_SLOT });
        }
        for index in 0..constraints.len() {
            if self.fillings[index].room > 0 {
                self.order_part(index, constraints);
            }
        }
    }

    /// Moves `spot` to the group that has its old constraints and `constraint`.
    fn link(&mut self, spot: Spot, constraint: u32) {
        let old = self.group_of(spot);
        if self.groups[old].split.0 != constraint + 1 {
            let mut group = Group { size: 0, ..self.groups[old] };
            group.links[usize::from(group.link_count)] = constraint;
            group.link_count += 1;
            self.groups[old].split = (constraint + 1, self.groups.len() as u32);
            self.groups.push(group);
        }
        match old {
            0 => self.spots.push(spot),
            _ => self.groups[old].size -= 1,
        }
        let new = self.groups[old].split.1;
        self.groups[new as usize].size += 1;
        self.group_of[spot as usize] = new;
    }

    /// Always finishes the half-filled constraint with the fewest squares left.
    fn order_part(&mut self, first: usize, constraints: &[Constraint]) {
        let start = self.steps.len();
        self.parts.push(Part {
            steps: start..start,
            is_too_wide: false,
            spot: constraints[first].spots()[0],
        });
        self.slots_in_use = 0;
        let mut next = Some(first);
        while let Some(current) = next {
            constraints[current]
                .spots()
                .iter()
                .for_each(|&spot| self.place(self.group_of(spot), constraints));
            next = self.nearest_to_full();
        }
        let last = self.parts.len() - 1;
        self.parts[last].steps.end = self.steps.len();
    }

    fn nearest_to_full(&mut self) -> Option<usize> {
        // A part that is too wide only needs to be walked to its end.
        if self.half_filled.len() > 4 * MAX_SLOTS as usize {
            return self.half_filled.pop().map(|index| index as usize);
        }
        self.half_filled.retain(|&index| self.fillings[index as usize].room > 0);
        self.half_filled.iter().map(|&index| index as usize).min_by_key(|&index| self.fillings[index].room)
    }

    fn place(&mut self, index: usize, constraints: &[Constraint]) {
        if std::mem::replace(&mut self.groups[index].is_placed, true) {
            return;
        }
        let group = self.groups[index];
        let mut step =
            Step { group: index as u32, size: group.size, check_count: group.link_count, ..Step::default() };
        let mut freed = 0;
        for (check, &link) in step.checks.iter_mut().zip(group.links()) {
            if self.fillings[link as usize].slot == NO_SLOT {
                step.begun |= (constraints[link as usize].need as u128) << (4 * self.take_slot(link));
            }
            let filling = &mut self.fillings[link as usize];
            filling.room -= group.size;
            freed |= u64::from(filling.room == 0) << filling.slot;
            step.unit |= 1 << (4 * filling.slot);
            *check = (4 * filling.slot, filling.room);
        }
        self.slots_in_use &= !freed;
        self.steps.push(step);
    }

    fn take_slot(&mut self, constraint: u32) -> u8 {
        let lowest = self.slots_in_use.trailing_ones();
        let last = self.parts.len() - 1;
        self.parts[last].is_too_wide |= lowest >= MAX_SLOTS;
        let slot = lowest.min(MAX_SLOTS - 1) as u8;
        self.slots_in_use |= 1 << slot;
        self.fillings[constraint as usize].slot = slot;
        self.half_filled.push(constraint);
        slot
    }
}
