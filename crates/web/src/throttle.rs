//! Limits on how often one address may do something.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

const MOST_ADDRESSES: usize = 10_000;

/// Allows a burst, and after it a steady rate.
pub struct Throttle {
    interval: Duration,
    burst: Duration,
    /// When each address will have its whole burst again.
    rested: Mutex<HashMap<IpAddr, Instant>>,
}

impl Throttle {
    /// Allows each address `burst` requests at once, and then `per_second`.
    pub fn new(burst: u32, per_second: u32) -> Self {
        let interval = Duration::from_secs(1) / per_second;
        Self { interval, burst: interval * burst, rested: Mutex::default() }
    }

    /// Whether `address` is within its limit, without counting anything.
    pub fn has_room(&self, address: IpAddr) -> bool {
        self.rested.lock().get(&address).is_none_or(|&rested| rested + self.interval <= Instant::now() + self.burst)
    }

    /// Counts one more from `address`, unless it is past its limit.
    pub fn allows(&self, address: IpAddr) -> bool {
        let now = Instant::now();
        let mut all = self.rested.lock();
        if all.len() >= MOST_ADDRESSES {
            all.retain(|_, rested| *rested > now);
        }
        if all.len() >= MOST_ADDRESSES && !all.contains_key(&address) {
            return false;
        }
        let rested = all.entry(address).or_insert(now);
        let next = now.max(*rested) + self.interval;
        let allowed = next - now <= self.burst;
        if allowed {
            *rested = next;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_address_using_up_its_burst_does_not_affect_another() {
        let throttle = super::Throttle::new(50, 1);
        let allowed = (0..1_000).filter(|_| throttle.allows([127, 0, 0, 1].into())).count();
        assert!((50..100).contains(&allowed), "{allowed}");
        assert!(throttle.allows([127, 0, 0, 2].into()));
    }
}
