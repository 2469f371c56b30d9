//! What the terminal can do, and leaving it as it was found.

#[cfg(windows)]
pub(crate) mod console_api;
mod escapes;
pub(crate) mod launch;
pub(crate) mod progress;
pub(crate) mod select;
pub(crate) mod stdio;
#[cfg(unix)]
mod unix;

use std::io::{self, IsTerminal, Write};
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{env, fmt, panic, process, thread};

use crossterm::terminal;

/// The exit status after Ctrl-C.
pub(crate) const INTERRUPTED: u8 = 130;

static FULL_SCREEN: AtomicBool = AtomicBool::new(false);
/// Diagnostics that wait for the full screen to close.
static HELD: Mutex<Vec<String>> = Mutex::new(Vec::new());
static ON_INTERRUPT: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);
static PROMPTING: AtomicBool = AtomicBool::new(false);
static BEFORE_EXIT: OnceLock<fn()> = OnceLock::new();
static EXIT_TURN: Mutex<()> = Mutex::new(());

/// dialoguer panics at the first key after the window has shrunk below this.
const FEWEST_PROMPT_ROWS: usize = 3;

/// How a kind of terminal opens and closes the full screen.
struct Controls {
    enter: fn() -> io::Result<()>,
    leave: fn() -> io::Result<()>,
    show_cursor: fn() -> io::Result<()>,
}

impl Controls {
    fn of_terminal() -> Self {
        #[cfg(windows)]
        if console_api::is_in_use() {
            return Self {
                enter: console_api::enter,
                leave: console_api::leave,
                show_cursor: console_api::show_cursor,
            };
        }
        Self { enter: escapes::enter, leave: escapes::leave, show_cursor: escapes::show_cursor }
    }
}

pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub(crate) fn allows_colour() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Columns and rows. Some terminals report none, and are taken to be the usual size.
pub(crate) fn size() -> (usize, usize) {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
        _ => (80, 24),
    }
}

/// Prints to standard error without control characters, and without a panic if it is closed.
pub(crate) fn diagnose(message: impl fmt::Display) {
    if let (true, Ok(mut held)) = (FULL_SCREEN.load(Ordering::SeqCst), HELD.lock()) {
        return held.push(message.to_string());
    }
    for line in message.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", quizzard_core::text::printable(line));
    }
}

/// `before_exit` is called if a signal ends the program at once.
pub(crate) fn restore_on_any_exit(before_exit: fn()) {
    BEFORE_EXIT.get_or_init(|| before_exit);
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_dialoguers = PROMPTING.load(Ordering::SeqCst) && panic_is_from_a_small_window();
        restore();
        if !is_dialoguers {
            report(panic);
        }
    }));
    // Without a handler the default action still ends the program, so a failure here is harmless.
    let _ = cfg_select! {
        unix => { unix::on_ending_signal(interrupt) }
        _ => { ctrlc::set_handler(interrupt) }
    };
}

/// Answers Ctrl-C, or the system's request that the program end.
fn interrupt() {
    if let Some(stop) = ON_INTERRUPT.lock().ok().and_then(|mut stop| stop.take()) {
        return stop();
    }
    if PROMPTING.load(Ordering::SeqCst) {
        // The signal has interrupted dialoguer, which now puts back the terminal's mode.
        thread::sleep(Duration::from_millis(200));
    }
    let _turn = hold_off_exit();
    // Standard output stays locked to the end, so that no frame is drawn on the restored screen.
    let _output = FULL_SCREEN.load(Ordering::SeqCst).then(|| io::stdout().lock());
    exit(INTERRUPTED);
}

/// While this lives, a signal or a hang-up waits before it ends the program. Take it before locking standard output.
pub(crate) fn hold_off_exit() -> MutexGuard<'static, ()> {
    EXIT_TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn panic_is_from_a_small_window() -> bool {
    size().1 < FEWEST_PROMPT_ROWS
}

fn exit(status: u8) -> ! {
    restore();
    if let Some(before_exit) = BEFORE_EXIT.get() {
        before_exit();
    }
    process::exit(status.into())
}

/// Makes the next Ctrl-C call `stop`, and only one after that end the program at once.
pub(crate) fn on_interrupt(stop: impl FnOnce() + Send + 'static) {
    if let Ok(mut slot) = ON_INTERRUPT.lock() {
        *slot = Some(Box::new(stop));
    }
}

/// Undoes [`on_interrupt`], and says whether its `stop` had yet to be called.
pub(crate) fn forget_on_interrupt() -> bool {
    ON_INTERRUPT.lock().is_ok_and(|mut slot| slot.take().is_some())
}

pub(crate) fn restore() {
    if FULL_SCREEN.swap(false, Ordering::SeqCst) {
        let _ = (Controls::of_terminal().leave)();
        let _ = terminal::disable_raw_mode();
        let held = HELD.lock().map(|mut held| std::mem::take(&mut *held));
        held.into_iter().flatten().for_each(diagnose);
    }
    if PROMPTING.swap(false, Ordering::SeqCst) {
        let _ = (Controls::of_terminal().show_cursor)();
        #[cfg(unix)]
        unix::end_prompt();
    }
}

/// What came of a prompt.
pub(crate) enum Prompted<T> {
    Answered(T),
    /// A letter of some pasted text ended the prompt, and all of that text has been dropped.
    Pasted,
    /// The window has become too small for the prompt.
    Squeezed,
}

/// Runs a dialoguer prompt, which leaves the cursor hidden when it fails.
pub(crate) fn prompting<T>(prompt: impl FnOnce() -> dialoguer::Result<T>) -> io::Result<Prompted<T>> {
    #[cfg(windows)]
    if console_api::is_in_use() {
        console_api::keep_escapes_out_of_prompts()?;
    }
    PROMPTING.store(true, Ordering::SeqCst);
    #[cfg(unix)]
    let _signals = unix::begin_prompt()?;
    let answer = match panic::catch_unwind(AssertUnwindSafe(prompt)) {
        Ok(answer) => answer?,
        Err(_) if panic_is_from_a_small_window() => return Ok(Prompted::Squeezed),
        Err(cause) => panic::resume_unwind(cause),
    };
    let was_pasted = cfg_select! {
        unix => { unix::drop_paste()? }
        _ => { false }
    };
    restore();
    Ok(if was_pasted { Prompted::Pasted } else { Prompted::Answered(answer) })
}

/// The alternate screen in raw mode, for as long as this lives.
pub(crate) struct FullScreen(());

impl FullScreen {
    pub(crate) fn enter() -> io::Result<Self> {
        #[cfg(unix)]
        unix::watch();
        FULL_SCREEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        // crossterm watches for resizes only from its first poll, so that must come before the first frame.
        #[cfg(not(windows))]
        crossterm::event::poll(Duration::ZERO)?;
        (Controls::of_terminal().enter)()?;
        Ok(Self(()))
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IN_A_TERMINAL: &str = "QUIZZARD_TEST_IN_A_TERMINAL";

    /// No input makes the program panic, so this test starts itself in a terminal and does.
    #[test]
    fn a_panic_leaves_the_terminal_as_it_was_with_its_message_in_sight() {
        if env::var_os(IN_A_TERMINAL).is_some() {
            restore_on_any_exit(|| ());
            // Forgotten, so that the hook has to do it all, as for a panic on another thread.
            std::mem::forget(FullScreen::enter().unwrap());
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mode = || format!("{:?}", pty.master.get_termios().unwrap().local_flags);
        let first_mode = mode();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_leaves_the_terminal"]);
        command.env(IN_A_TERMINAL, "1");
        command.env("RUST_BACKTRACE", "0");
        assert!(!pty.slave.spawn_command(command).unwrap().wait().unwrap().success());
        assert_eq!(mode(), first_mode);

        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        let mut parser = vt100::Parser::new(60.try_into().unwrap(), 200.try_into().unwrap(), 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"), "the full screen never opened");
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && screen.contents().contains("on purpose"));
    }
}
