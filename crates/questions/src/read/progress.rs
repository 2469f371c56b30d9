//! Telling a person how far the reading of a large file has come.

use std::fmt;
use std::sync::Arc;

/// A callback that is told, from time to time, what percentage of the work is done. The default reports to nobody.
#[derive(Clone, Default)]
pub struct Progress(Option<Arc<dyn Fn(u8) + Send + Sync>>);

impl Progress {
    /// Reports progress by calling `watch`.
    pub fn new(watch: impl Fn(u8) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(watch)))
    }

    /// Passes `percent` on at every 1,024th `step`.
    pub fn report(&self, step: usize, percent: usize) {
        if let Some(watch) = self.0.as_ref().filter(|_| step.is_multiple_of(1024)) {
            watch(percent.min(100) as u8);
        }
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}
