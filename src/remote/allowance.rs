//! A limit on how often something may happen, as a token bucket.

use super::since;

pub(super) struct Allowance {
    burst: u64,
    per_second: u64,
    /// In thousandths.
    left: u64,
    counted_at: u64,
}

impl Allowance {
    pub fn new(burst: u64, per_second: u64) -> Self {
        Self { burst, per_second, left: 1_000 * burst, counted_at: 0 }
    }

    /// Whether it may happen once more now.
    pub fn take(&mut self, now: u64) -> bool {
        let earned = since(self.counted_at, now).saturating_mul(self.per_second);
        self.left = self.left.saturating_add(earned).min(1_000 * self.burst);
        self.counted_at = now;
        let is_allowed = self.left >= 1_000;
        if is_allowed {
            self.left -= 1_000;
        }
        is_allowed
    }
}
