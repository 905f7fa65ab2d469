mod random;
mod snapshots;
mod stage;
