//! The threads that wait for the terminal and for signals. They all sleep until something happens.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, MouseEventKind};

#[cfg_attr(not(unix), allow(dead_code))]
pub(super) enum Input {
    Terminal(Event),
    /// A timer has run out, or a job has ended.
    Wake,
    /// The program has been continued after a stop.
    Continued,
    Signal(i32),
    HangUp,
}

pub(super) fn watch_terminal(sender: &Sender<Input>) {
    let keys = sender.clone();
    thread::spawn(move || {
        let is_motion = |event: &Event| matches!(event, Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_) | MouseEventKind::Up(_)));
        let events = std::iter::from_fn(|| event::read().ok()).filter(|event| !is_motion(event));
        _ = events
            .map(Input::Terminal)
            .chain([Input::HangUp])
            .try_for_each(|input| keys.send(input).map_err(drop));
    });
    #[cfg(unix)]
    watch_hang_up(sender.clone());
}

/// With SIGHUP ignored, crossterm's `read` spins for ever on a closed terminal and never returns.
#[cfg(unix)]
fn watch_hang_up(sender: Sender<Input>) {
    use rustix::event::{PollFd, PollFlags, poll};
    thread::spawn(move || {
        let out = io::stdout();
        let mut watched = [PollFd::new(&out, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = sender.send(Input::HangUp);
        }
    });
}

#[cfg(unix)]
pub(super) fn watch_signals(sender: &Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
    // With SIGXFSZ caught, a limit on file size is a write error like a full disk.
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ])?;
    let sender = sender.clone();
    thread::spawn(move || {
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            _ = sender.send(match signal {
                SIGCONT => Input::Continued,
                // Crossterm misses a resize that comes before its first read.
                SIGWINCH => Input::Wake,
                _ => Input::Signal(signal),
            });
        }
    });
    Ok(())
}

/// Ends the program the way that `signal` would have, so that the shell sees why.
#[cfg(unix)]
pub(super) fn die_of(signal: i32) {
    _ = signal_hook::low_level::emulate_default_handler(signal);
}

#[cfg(not(unix))]
pub(super) fn watch_signals(_: &Sender<Input>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn die_of(_: i32) {}
