//! The states of the dynamic programme, and the ways from one to the next. Each path through a
//! part's lattice is one way to spread mines over its groups.

use rustc_hash::FxHashMap;

use super::groups::{Part, Step};
use super::problem::Failure;

/// The work limit: the most edges in one position, and in one part of it.
const MAX_EDGES: usize = 3_000_000;
const MAX_PART_EDGES: usize = 2_000_000;
/// Up to this many states in a layer, a scan is quicker than a hash.
const SCAN_LIMIT: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The fewest and the most mines on the paths that lead here.
    pub fewest: u32,
    pub most: u32,
    pub is_live: bool,
}

impl Node {
    pub fn counts(self) -> usize {
        (self.most - self.fewest + 1) as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub group: u32,
    pub size: u8,
    pub mines: u8,
}

#[derive(Clone)]
pub(super) struct Paths {
    pub start: usize,
    pub end: usize,
}

#[derive(Default)]
pub(super) struct Lattice {
    pub nodes: Vec<Node>,
    /// Only edges that lie on a whole path are kept.
    pub edges: Vec<Edge>,
    pub parts: Vec<Paths>,
    /// The edges tried, kept or not.
    pub work: usize,
    layer: Vec<u128>,
    next_layer: Vec<u128>,
    places: FxHashMap<u128, usize>,
}

impl Lattice {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.parts.clear();
        self.work = 0;
    }

    pub fn add(&mut self, part: &Part, steps: &[Step]) -> Result<(), Failure> {
        let (start, first_edge) = (self.nodes.len(), self.edges.len());
        if let Err(failure) = self.grow(part, steps) {
            self.nodes.truncate(start);
            self.edges.truncate(first_edge);
            return Err(failure);
        }
        self.prune(first_edge);
        self.parts.push(Paths { start, end: self.nodes.len() - 1 });
        Ok(())
    }

    fn grow(&mut self, part: &Part, steps: &[Step]) -> Result<(), Failure> {
        let limit = MAX_EDGES.min(self.work + MAX_PART_EDGES);
        self.nodes.push(Node { fewest: 0, most: 0, is_live: false });
        self.layer.clear();
        self.layer.push(0);
        for step in &steps[part.steps.clone()] {
            if part.is_too_wide || self.work + self.layer.len() * usize::from(step.size + 1) > limit {
                return Err(Failure::TooHard);
            }
            self.advance(step);
            if self.layer.is_empty() {
                return Err(Failure::Impossible(Some(part.spot)));
            }
        }
        Ok(())
    }

    fn advance(&mut self, step: &Step) {
        let first = self.nodes.len() - self.layer.len();
        self.next_layer.clear();
        for index in 0..self.layer.len() {
            let state = self.layer[index] + step.begun;
            let (mut fewest, mut most) = (0, step.size);
            for &(shift, room) in step.checks() {
                let need = (state >> shift) as u8 & 0xF;
                (fewest, most) = (fewest.max(need.saturating_sub(room)), most.min(need));
            }
            for mines in fewest..most + 1 {
                self.connect(first + index, state - step.unit * u128::from(mines), step, mines);
            }
        }
        if !self.places.is_empty() {
            self.places =
                FxHashMap::with_capacity_and_hasher(self.next_layer.len(), rustc_hash::FxBuildHasher);
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
    }

    fn connect(&mut self, from: usize, state: u128, step: &Step, mines: u8) {
        let (fewest, most) =
            (self.nodes[from].fewest + u32::from(mines), self.nodes[from].most + u32::from(mines));
        let place = self.place_of(state);
        let to = self.nodes.len() - self.next_layer.len() + place;
        if place == self.next_layer.len() {
            self.next_layer.push(state);
            self.nodes.push(Node { fewest, most, is_live: false });
        }
        let node = &mut self.nodes[to];
        (node.fewest, node.most) = (node.fewest.min(fewest), node.most.max(most));
        self.edges.push(Edge { from: from as u32, to: to as u32, group: step.group, size: step.size, mines });
        self.work += 1;
    }

    /// Where `state` is in the next layer, or where it will be.
    fn place_of(&mut self, state: u128) -> usize {
        let len = self.next_layer.len();
        if let Some(place) = self.next_layer.iter().take(SCAN_LIMIT).position(|&known| known == state) {
            return place;
        }
        if len < SCAN_LIMIT { len } else { *self.places.entry(state).or_insert(len) }
    }

    fn prune(&mut self, first_edge: usize) {
        let end = self.nodes.len() - 1;
        self.nodes[end].is_live = true;
        for edge in self.edges[first_edge..].iter().rev() {
            self.nodes[edge.from as usize].is_live |= self.nodes[edge.to as usize].is_live;
        }
        let mut kept = first_edge;
        for index in first_edge..self.edges.len() {
            self.edges[kept] = self.edges[index];
            kept += usize::from(self.nodes[self.edges[index].to as usize].is_live);
        }
        self.edges.truncate(kept);
    }

    /// The fewest and the most mines that all the parts hold together.
    pub fn mine_range(&self) -> (usize, usize) {
        let ends = self.parts.iter().map(|part| self.nodes[part.end]);
        ends.fold((0, 0), |(fewest, most), end| (fewest + end.fewest as usize, most + end.most as usize))
    }
}
