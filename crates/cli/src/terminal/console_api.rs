//! Drawing through the Windows console API, where the console knows no escape sequences. That is so of
//! the legacy console, and of Wine's.
//!
//! crossterm's own fallback opens a second screen but goes on writing to the first, where nothing shows.

use std::io;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use crossterm::style::{Color, ResetColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType, DisableLineWrap};
use crossterm::{Command, cursor};
use crossterm_winapi::{Console, ConsoleMode, ScreenBuffer};

const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;

struct Screens {
    /// What the console showed before, which comes back afterwards.
    former: ScreenBuffer,
    /// Windows closes it with its last handle.
    full: ScreenBuffer,
}

/// Filled while the full screen is open.
static SCREENS: Mutex<Option<Screens>> = Mutex::new(None);

pub(crate) fn is_in_use() -> bool {
    // With no console to ask, the output goes to a terminal emulator, which knows them.
    static IS_LEGACY: LazyLock<bool> =
        LazyLock::new(|| ScreenBuffer::create().is_ok_and(|unseen| !obeys_escapes(&unseen).unwrap_or(false)));
    *IS_LEGACY
}

/// Wine accepts the mode and then prints the sequences as text, so only a trial tells.
fn obeys_escapes(screen: &ScreenBuffer) -> io::Result<bool> {
    let mode = ConsoleMode::from(screen.handle().clone());
    mode.set_mode(mode.mode()? | ENABLE_VIRTUAL_TERMINAL_PROCESSING)?;
    let before = screen.info()?.cursor_pos();
    Console::from(screen.handle().clone()).write_char_buffer(b"\x1b[m")?;
    Ok(screen.info()?.cursor_pos() == before)
}

/// dialoguer sends escape sequences to any console that has the mode for them on.
pub(super) fn keep_escapes_out_of_prompts() -> io::Result<()> {
    // First, because dialoguer turns the mode on when it is first asked about colours.
    dialoguer::console::set_colors_enabled(false);
    dialoguer::console::set_colors_enabled_stderr(false);
    let mode = ConsoleMode::from(ScreenBuffer::current()?.handle().clone());
    mode.set_mode(mode.mode()? & !ENABLE_VIRTUAL_TERMINAL_PROCESSING)
}

fn screens() -> MutexGuard<'static, Option<Screens>> {
    SCREENS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn enter() -> io::Result<()> {
    let former = ScreenBuffer::current()?;
    let full = ScreenBuffer::create()?;
    full.show()?;
    *screens() = Some(Screens { former, full });
    DisableLineWrap.execute_winapi()?;
    cursor::Hide.execute_winapi()
}

pub(super) fn leave() -> io::Result<()> {
    if let Some(screens) = screens().take() {
        screens.former.show()?;
    }
    show_cursor()
}

pub(super) fn show_cursor() -> io::Result<()> {
    cursor::Show.execute_winapi()
}

/// Replaces a row of the full screen with `pieces`, each in its colour if it has one.
pub(crate) fn draw_row<'a>(row: u16, pieces: impl Iterator<Item = (&'a str, Option<Color>)>) -> io::Result<()> {
    // Held to the end, so that no row is drawn on the restored screen.
    let screens = screens();
    let Some(Screens { full, .. }) = screens.as_ref() else { return Ok(()) };
    let console = Console::from(full.handle().clone());
    cursor::MoveTo(0, row).execute_winapi()?;
    Clear(ClearType::UntilNewLine).execute_winapi()?;
    for (text, colour) in pieces {
        if let Some(colour) = colour {
            SetForegroundColor(colour).execute_winapi()?;
        }
        console.write_char_buffer(text.as_bytes())?;
        if colour.is_some() {
            ResetColor.execute_winapi()?;
        }
    }
    Ok(())
}
