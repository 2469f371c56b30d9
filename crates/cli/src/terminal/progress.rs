//! Progress bars: through a session, and during long work.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{InMemoryTerm, ProgressBar, ProgressDrawTarget, ProgressStyle};
use quizzard_messages::Message;

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(200);

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("█░")
}

/// Runs `work`. If that takes long, standard error shows `label` with a bar, once the work gives
/// it a length, or else with a spinner.
pub(crate) fn during<T>(label: Message, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden()).with_message(label.to_string());
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let bar = &bar;
        scope.spawn(move || {
            let mut wait = PATIENCE;
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                bar.set_style(style(if bar.length().is_some() {
                    "{bar:20} {percent:>3}% {wide_msg}"
                } else {
                    "{spinner} {wide_msg}"
                }));
                if wait == PATIENCE {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    wait /= 2;
                }
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work(bar)
    })
}

/// A bar of `width` columns as text, for a screen that draws itself.
pub(crate) fn bar(done: usize, total: usize, width: usize) -> String {
    let canvas = InMemoryTerm::new(2, 80);
    let target = ProgressDrawTarget::term_like(Box::new(canvas.clone()));
    let bar = ProgressBar::with_draw_target(Some(total as u64), target).with_style(style(&format!("{{bar:{width}}}")));
    bar.with_position(done as u64).abandon();
    canvas.contents()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_filled_as_far_as_the_work_is_done() {
        assert_eq!([0, 2, 5].map(|done| bar(done, 5, 10)), ["░░░░░░░░░░", "████░░░░░░", "██████████"]);
    }
}
