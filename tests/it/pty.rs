//! Runs the program on a pseudo-terminal. Tests wait for what the screen shows, never for a time.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{PROGRAM, Sandbox};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
pub const PAGE_UP: &str = "\x1b[5~";
pub const PAGE_DOWN: &str = "\x1b[6~";
pub const F1: &str = "\x1bOP";
pub const F2: &str = "\x1bOQ";
pub const F3: &str = "\x1bOR";
/// Esc in a form that cannot merge with the key after it.
pub const ESC: &str = "\x1b[27u";

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All that the program has written.
    pub bytes: Vec<u8>,
}

/// Starts a shell `script`, in which `$0` is the program.
pub fn spawn(
    sandbox: &Sandbox,
    script: &str,
    (cols, rows): (u16, u16),
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", script, PROGRAM]);
    command.cwd(sandbox.path(""));
    sandbox.variables().into_iter().for_each(|(name, value)| command.env(name, value));
    let child = pair.slave.spawn_command(command).unwrap();
    (pair.master, child)
}

/// The emulator needs some room, even when the program is told that there is none.
fn emulated(side: u16) -> NonZero<u16> {
    NonZero::new(side.max(2)).unwrap()
}

pub fn wait_for_exit(child: &mut (dyn Child + Send + Sync)) -> portable_pty::ExitStatus {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match child.try_wait().unwrap() {
            Some(status) => return status,
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    }
    _ = child.kill();
    panic!("the program did not exit");
}

impl Terminal {
    /// At 80×24, once the first frame is whole.
    pub fn open(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut terminal = Self::script(sandbox, &format!("exec \"$0\" {arguments}"), (80, 24));
        terminal.see("F1");
        terminal
    }

    pub fn script(sandbox: &Sandbox, script: &str, size: (u16, u16)) -> Self {
        let (master, child) = spawn(sandbox, script, size);
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        let parser = vt100::Parser::new(emulated(size.1), emulated(size.0), 0);
        Self { keyboard: master.take_writer().unwrap(), master, child, output, parser, bytes: Vec::new() }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen().rows(0, self.screen().size().1.get()).map(|row| row.trim_end().to_owned()).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.rows().iter().any(|row| row.contains(text))
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
        self
    }

    /// Button 0 is the left one, and 2 the right.
    pub fn click(&mut self, button: u8, (row, column): (u16, u16)) -> &mut Self {
        self.press(&format!("\x1b[<{button};{0};{1}M\x1b[<{button};{0};{1}m", column + 1, row + 1))
    }

    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.see(text).find(text);
        self.click(0, place)
    }

    /// The row and column where `text` first begins.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let (rows, columns) = (self.screen().size().0.get(), self.screen().size().1.get());
        let begins = |&(row, column): &(u16, u16)| {
            let first = self.screen().cell(row, column).unwrap().contents();
            !first.is_empty()
                && text.starts_with(first)
                && self.screen().contents_between(row, column, row, columns).starts_with(text)
        };
        (0..rows)
            .flat_map(|row| (0..columns).map(move |column| (row, column)))
            .find(begins)
            .unwrap_or_else(|| panic!("no {text:?} in\n{}", self.rows().join("\n")))
    }

    pub fn cell(&self, (row, column): (u16, u16)) -> vt100::Cell {
        self.screen().cell(row, column).unwrap().clone()
    }

    /// Waits until `condition` holds at the end of a frame.
    pub fn until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !(self.is_between_frames() && condition(self)) {
            let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let bytes = bytes
                .unwrap_or_else(|_| panic!("waited in vain for {what:?} in\n{}", self.rows().join("\n")));
            self.parser.process(&bytes);
            self.bytes.extend(bytes);
        }
        self
    }

    /// Every frame ends by hiding the cursor, or by showing and placing it.
    fn is_between_frames(&self) -> bool {
        let tail = String::from_utf8_lossy(&self.bytes[self.bytes.len().saturating_sub(18)..]);
        !self.screen().alternate_screen()
            || tail.ends_with("\x1b[?25l")
            || (tail.contains("\x1b[?25h") && tail.ends_with('H'))
    }

    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.shows(text))
    }

    pub fn lose(&mut self, text: &str) -> &mut Self {
        self.until(&format!("the end of {text}"), |terminal| !terminal.shows(text))
    }

    /// Waits until all the input so far has had its effect, by opening the help and closing it.
    pub fn settle(&mut self) -> &mut Self {
        self.press(F1).see("Ctrl-Z").press(F1).lose("Ctrl-Z")
    }

    /// Like `settle`, where the help cannot open: Ctrl-L takes the terminal afresh.
    pub fn redraw(&mut self) -> &mut Self {
        let seen = self.bytes.len();
        self.press("\x0c").until("a redraw", |terminal| {
            String::from_utf8_lossy(&terminal.bytes[seen..]).contains("\x1b[?2004h")
        })
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(emulated(rows), emulated(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn exit_status(&mut self) -> portable_pty::ExitStatus {
        wait_for_exit(self.child.as_mut())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}
