//! The threads that wait for the terminal and for signals. They all sleep until something happens.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event};

use super::windows_keys::Keyboard;

#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Input {
    Terminal(Event),
    /// A timer has run out, or a job has ended.
    Wake,
    /// The program has been continued after a stop.
    Continued,
    Signal(i32),
    HangUp,
}

/// Holds signals from the moment that it is made, so that its threads can wait until the first frame is out.
pub(crate) struct Watcher {
    #[cfg(unix)]
    signals: signal_hook::iterator::Signals,
}

impl Watcher {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            signals: unix::catch_signals()?,
        })
    }

    pub fn start(self, sender: &Sender<Input>) {
        spawn(sender, forward_events);
        #[cfg(unix)]
        {
            spawn(sender, |sender| unix::forward_signals(self.signals, sender));
            spawn(sender, unix::await_hang_up);
        }
    }
}

fn spawn(sender: &Sender<Input>, watch: impl FnOnce(&Sender<Input>) + Send + 'static) {
    let sender = sender.clone();
    thread::spawn(move || watch(&sender));
}

fn forward_events(sender: &Sender<Input>) {
    let mut keyboard = Keyboard::default();
    while let Ok(event) = event::read() {
        let wanted = match event {
            Event::Key(key) if cfg!(windows) => keyboard.press_of(key).map(Event::Key),
            event => Some(event),
        };
        if wanted.is_some_and(|event| sender.send(Input::Terminal(event)).is_err()) {
            return;
        }
    }
    _ = sender.send(Input::HangUp);
}

/// Ends the program the way that `signal` would have, so that the shell sees why.
#[cfg(unix)]
pub(crate) fn die_of(signal: i32) {
    _ = signal_hook::low_level::emulate_default_handler(signal);
}

#[cfg(not(unix))]
pub(crate) fn die_of(_: i32) {}

#[cfg(unix)]
mod unix {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
    use signal_hook::iterator::Signals;

    use super::{Input, Sender, io};

    pub fn catch_signals() -> io::Result<Signals> {
        Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])
    }

    pub fn forward_signals(mut signals: Signals, sender: &Sender<Input>) {
        for signal in signals.forever() {
            _ = sender.send(match signal {
                SIGCONT => Input::Continued,
                // Crossterm misses a resize that comes before its first read.
                SIGWINCH => Input::Wake,
                _ => Input::Signal(signal),
            });
        }
    }

    /// With SIGHUP ignored, crossterm's `read` spins for ever on a closed terminal and never returns.
    pub fn await_hang_up(sender: &Sender<Input>) {
        let out = io::stdout();
        let mut watched = [PollFd::new(&out, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = sender.send(Input::HangUp);
        }
    }
}
