//! Exact arithmetic for a guess, so that `0.1 * 30 = 3` holds. `None` is an overflow or a division by 0.

/// In lowest terms, with a positive bottom.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fraction {
    top: i64,
    bottom: i64,
}

impl Fraction {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(top: i64) -> Self {
        Self { top, bottom: 1 }
    }

    pub fn new(top: i64, bottom: i64) -> Option<Self> {
        let (mut divisor, mut rest) = (top.checked_abs()?, bottom.checked_abs()?);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let divisor = divisor * bottom.signum();
        Some(Self { top: top.checked_div(divisor)?, bottom: bottom / divisor })
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        let (own, others) =
            (self.top.checked_mul(other.bottom)?, other.top.checked_mul(self.bottom)?);
        Self::new(own.checked_add(others)?, self.bottom.checked_mul(other.bottom)?)
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        self.plus(Self { top: -other.top, ..other })
    }

    pub fn times(self, other: Self) -> Option<Self> {
        Self::new(self.top.checked_mul(other.top)?, self.bottom.checked_mul(other.bottom)?)
    }

    pub fn over(self, other: Self) -> Option<Self> {
        self.times(Self::new(other.bottom, other.top)?)
    }

    /// The remainder, which is never negative for a positive `other`.
    pub fn modulo(self, other: Self) -> Option<Self> {
        self.minus(self.over(other)?.floor().times(other)?)
    }

    /// Only whole numbers from 0 up have one.
    pub fn xor(self, other: Self) -> Option<Self> {
        let are_counts = [self, other].iter().all(|number| number.bottom == 1 && number.top >= 0);
        are_counts.then_some(Self::whole(self.top ^ other.top))
    }

    pub fn floor(self) -> Self {
        Self::whole(self.top.div_euclid(self.bottom))
    }

    pub fn abs(self) -> Self {
        Self { top: self.top.abs(), ..self }
    }

    pub fn is_below(self, other: Self) -> Option<bool> {
        Some(self.minus(other)?.top < 0)
    }
}
