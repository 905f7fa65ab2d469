//! Takes the terminal over, and gives it back as it was on every way out.

use std::io::{self, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

use super::basic_colours::BasicColours;

type Screen = ratatui::Terminal<CrosstermBackend<BasicColours<Stdout>>>;

/// Clicks and drags. `EnableMouseCapture` also asks for motion, which wakes the program at every move of the mouse.
const REPORT_CLICKS: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const REPORT_MOTION: &str = "\x1b[?1003h";
/// In xterm it ends the reports of clicks too.
const END_MOTION: &str = "\x1b[?1003l";

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(crate) fn has_terminal() -> bool {
    // With a word list piped in, the keys come from the controlling terminal.
    let keyboard = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };
    let has_keys = io::stdin().is_terminal() || std::fs::File::open(keyboard).is_ok();
    has_keys && io::stdout().is_terminal() && !std::env::var("TERM").is_ok_and(|name| name == "dumb")
}

pub(crate) struct Terminal {
    /// Never dropped: its `drop` prints when the terminal has gone, and that print panics.
    screen: ManuallyDrop<Screen>,
    reports_motion: bool,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            if crate::panics::is_contained() {
                return;
            }
            give_back();
            report(info);
            // A worker's panic must not leave the screens running on a restored terminal.
            std::process::exit(101);
        }));
        let terminal = Self { screen: new_screen()?, reports_motion: false };
        take()?;
        Ok(terminal)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.screen.draw(render).map(drop)
    }

    /// Windows always does.
    pub fn report_motion(&mut self, is_wanted: bool) -> io::Result<()> {
        if cfg!(windows) || std::mem::replace(&mut self.reports_motion, is_wanted) == is_wanted {
            return Ok(());
        }
        let codes = if is_wanted { REPORT_MOTION.to_owned() } else { format!("{END_MOTION}{REPORT_CLICKS}") };
        execute!(io::stdout(), style::Print(codes))
    }

    /// Takes the terminal afresh and forgets what is on it, as another program may have had it.
    pub fn reset(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        self.report_motion(false)?;
        take()?;
        // Two empty buffers make the next frame a whole one.
        self.screen.swap_buffers();
        self.screen.swap_buffers();
        Ok(())
    }

    /// Stops like any program on Ctrl-Z, and comes back on `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.reset()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn new_screen() -> io::Result<ManuallyDrop<Screen>> {
    Screen::new(CrosstermBackend::new(BasicColours::new(io::stdout()))).map(ManuallyDrop::new)
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let mut out = io::stdout();
    if !IS_TAKEN.swap(true, Ordering::SeqCst) {
        queue!(out, EnterAlternateScreen)?;
    }
    // The old Windows console has no bracketed paste, and plays without it.
    _ = queue!(out, EnableBracketedPaste);
    if cfg!(windows) {
        queue!(out, EnableMouseCapture)?;
    } else {
        queue!(out, style::Print(REPORT_CLICKS))?;
    }
    execute!(out, Clear(ClearType::All))
}

fn give_back() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    _ = execute!(io::stdout(), DisableBracketedPaste);
    _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        style::SetAttribute(style::Attribute::Reset),
        LeaveAlternateScreen,
        cursor::Show
    );
    _ = terminal::disable_raw_mode();
}
