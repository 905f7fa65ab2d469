//! Numbers to count layouts with. They use only IEEE arithmetic, so every platform gets the same bits.

use std::ops::{Add, Mul};

pub(super) trait Count: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    fn of(value: f64) -> Self;
    fn from_wide(value: Wide) -> Self;
    fn to_wide(self) -> Wide;
    fn is_zero(self) -> bool;
    fn over(self, other: Self) -> f64;
}

/// Enough for up to 1,000 unknown squares, whose layouts number at most 2^1000.
impl Count for f64 {
    const ZERO: Self = 0.0;

    fn of(value: f64) -> Self {
        value
    }

    fn from_wide(value: Wide) -> Self {
        value.over(Wide::of(1.0))
    }

    fn to_wide(self) -> Wide {
        Wide::of(self)
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, other: Self) -> f64 {
        self / other
    }
}

/// `digits` × 2^(512 × `scale`): a float that neither overflows nor rounds to 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wide {
    digits: f64,
    scale: i32,
}

const fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

const UP: f64 = power_of_two(512);
const DOWN: f64 = power_of_two(-512);

/// Within 0.01 of the logarithm of a positive number. That of the standard library differs between platforms.
pub(super) fn log2(value: f64) -> f64 {
    const FRACTION: u64 = (1 << 52) - 1;
    let (exponent, fraction) =
        (value.to_bits() >> 52, (value.to_bits() & FRACTION) as f64 / power_of_two(52));
    exponent as f64 - 1023.0 + fraction + 0.346 * fraction * (1.0 - fraction)
}

impl Wide {
    fn new(mut digits: f64, mut scale: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= power_of_two(256) {
            (digits, scale) = (digits * DOWN, scale + 1);
        }
        while digits < power_of_two(-256) {
            (digits, scale) = (digits * UP, scale - 1);
        }
        Self { digits, scale }
    }

    pub fn log2(self) -> f64 {
        log2(self.digits) + 512.0 * f64::from(self.scale)
    }

    pub fn divided_by(self, other: Self) -> Self {
        Self::new(self.digits / other.digits, self.scale - other.scale)
    }
}

impl Count for Wide {
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };

    fn of(value: f64) -> Self {
        Self::new(value, 0)
    }

    fn from_wide(value: Wide) -> Self {
        value
    }

    fn to_wide(self) -> Wide {
        self
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, other: Self) -> f64 {
        let Self { digits, scale } = self.divided_by(other);
        let step = if scale < 0 { DOWN } else { UP };
        (0..scale.unsigned_abs().min(3)).fold(digits, |value, _| value * step)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits * DOWN, large.scale),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

/// Factorials, worked out as far as they are asked for.
#[derive(Default)]
pub(super) struct Factorials(Vec<Wide>);

impl Factorials {
    pub fn choose(&mut self, from: usize, taken: usize) -> Wide {
        for next in self.0.len()..=from {
            self.0.push(self.0.last().map_or(Wide::of(1.0), |&last| last * Wide::of(next as f64)));
        }
        self.0[from].divided_by(self.0[taken] * self.0[from - taken])
    }
}

impl Default for Wide {
    fn default() -> Self {
        Self::ZERO
    }
}
