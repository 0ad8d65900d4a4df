//! On Windows, Kraj is a console program, so that a shell waits for its commands and gets their
//! output and status. Started from Explorer, it is given a console that its window does not need.

#![allow(unsafe_code)]

use std::ptr;

use windows_sys::Win32::{
    System::Console::{FreeConsole, GetConsoleProcessList},
    UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
};

/// Closes the console if it was made for Kraj alone, and returns true if it did. A shell's console
/// stays open.
pub fn close_own() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list has room for the count that is given. `FreeConsole` takes nothing, and Rust's
    // streams accept the handles that it makes invalid.
    unsafe {
        GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1
            && FreeConsole() != 0
    }
}

/// Shows an error in a message box, for when there is no console to show it.
pub fn show_error(words: &str) {
    let [words, title] =
        [words, "Kraj"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
    // SAFETY: both texts end with a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), words.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}
