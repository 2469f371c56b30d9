//! Telling a double click on the program from a command typed in a terminal.

use std::io::{self, IsTerminal};

use quizzard_messages::message;

use crate::terminal::{self, stdio};

/// Explorer also stands behind the desktop, shortcuts and the Start menu. The rest open zip files.
const FILE_MANAGERS: [&str; 5] = ["explorer.exe", "7zFM.exe", "WinRAR.exe", "totalcmd.exe", "totalcmd64.exe"];

/// Always false outside Windows, where the download has a launcher that names the command.
pub(crate) fn was_double_clicked() -> bool {
    parent_name().is_some_and(|name| is_file_manager(&name))
}

/// The window of a double click closes with the program, before an error in it can be read.
pub(crate) fn keep_window_open() {
    if was_double_clicked() && io::stdin().is_terminal() {
        terminal::diagnose(message!("terminal-enter-closes"));
        let _ = stdio::read_line();
    }
}

fn is_file_manager(program: &str) -> bool {
    FILE_MANAGERS.iter().any(|name| name.eq_ignore_ascii_case(program))
}

/// The file name of the program that started this one.
#[cfg(windows)]
fn parent_name() -> Option<String> {
    use winsafe::{HPROCESSLIST, co};

    let mut snapshot = HPROCESSLIST::CreateToolhelp32Snapshot(co::TH32CS::SNAPPROCESS, None).ok()?;
    let mut parent = None;
    let mut names = std::collections::HashMap::new();
    for process in snapshot.iter_processes().map_while(Result::ok) {
        if process.th32ProcessID == std::process::id() {
            parent = Some(process.th32ParentProcessID);
        }
        names.insert(process.th32ProcessID, process.szExeFile());
    }
    names.remove(&parent?)
}

#[cfg(not(windows))]
fn parent_name() -> Option<String> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn explorer_is_a_file_manager_in_either_case_and_no_shell_is() {
        assert!(is_file_manager("explorer.exe"));
        assert!(is_file_manager("Explorer.EXE"));
        for shell in ["cmd.exe", "powershell.exe", "pwsh.exe", "bash.exe", "cargo.exe"] {
            assert!(!is_file_manager(shell), "{shell}");
        }
    }
}
