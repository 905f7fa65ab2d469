//! Finds the best of several cells by playing each out, and dropping the worse half at each stage.

/// `score` plays a cell out once. Of equals, the earlier cell wins. About `budget` playouts are made in all.
pub(super) fn best_of(cells: &[usize], budget: usize, mut score: impl FnMut(usize) -> f64) -> usize {
    let mut field: Vec<(f64, usize)> = cells.iter().map(|&cell| (0.0, cell)).collect();
    let stages = field.len().next_power_of_two().ilog2() as usize;

    while field.len() > 1 {
        let playouts = (budget / stages / field.len()).max(1);
        for (total, cell) in &mut field {
            *total += (0..playouts).map(|_| score(*cell)).sum::<f64>();
        }

        field.sort_by(|a, b| b.0.total_cmp(&a.0));
        field.truncate(field.len().div_ceil(2));
    }
    field[0].1
}
