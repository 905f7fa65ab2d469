//! The first frame, memory and idle wake-ups, beside `freesweep` if it is on the path.

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{IDLE, PROGRAM, peak_megabytes, spread, timed, wake_ups};

struct Running {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    first_frame: Duration,
    _folder: tempfile::TempDir,
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_some() {
            return;
        }
        let process = rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        rustix::process::kill_process(process, rustix::process::Signal::KILL).unwrap();
        self.child.wait().unwrap();
    }
}

/// A program, its arguments, and text that comes at the end of its first frame.
type Subject = (&'static str, &'static str, &'static str);

const SUBJECTS: [Subject; 5] = [
    ("freesweep", "-f -w 30 -h 16 -m 99", "Time"),
    (PROGRAM, "", "F1"),
    (PROGRAM, "mines --preset expert", "F1"),
    (PROGRAM, "bingo --size 5", "F1"),
    (PROGRAM, "bingo --size 5 --recall", "F1"),
];

pub fn run() {
    build_as_shipped();
    drop_from_cache(PROGRAM).unwrap();
    let mut times = SUBJECTS.map(|_| Vec::new());
    // The programs take turns, so that a busy moment of the machine slows them all alike.
    for _ in 0..300 {
        for (subject, times) in SUBJECTS.into_iter().zip(&mut times) {
            times.extend(start(subject).map(|running| running.first_frame));
        }
    }
    for (subject, mut times) in SUBJECTS.into_iter().zip(times) {
        let name = format!("{} {}", subject.0.rsplit('/').next().unwrap_or(subject.0), subject.1);
        let Some(running) = start(subject) else {
            println!("{name}: not found");
            continue;
        };
        println!("{name}: first frame {}", spread(&mut times));
        let process = running.child.process_id().unwrap();
        let before = wake_ups(process);
        make_a_move(&running);
        println!("  wake-ups in {IDLE:?}: {before} at first, {} after Enter", wake_ups(process));
        print_memory(subject);
    }
}

/// From the first of 3,000 keys in the answer field until the Ctrl-C behind them has ended the program.
pub fn keys() {
    let type_and_quit = |_| {
        let mut running = start((PROGRAM, "study", "F1")).unwrap();
        let mut keyboard = running.master.take_writer().unwrap();
        let know_nine_words = "\t".repeat(9);
        keyboard.write_all(know_nine_words.as_bytes()).unwrap();
        std::thread::sleep(Duration::from_millis(500));
        let (status, time) = timed(|| {
            keyboard.write_all(format!("{}\x03", "x".repeat(3000)).as_bytes()).unwrap();
            running.child.wait().unwrap()
        });
        assert!(status.success());
        time
    };
    println!("3,000 keys and Ctrl-C: {}", spread(&mut (0..9).map(type_and_quit).collect::<Vec<_>>()));
}

/// `cargo bench` builds the program with the `lab` feature, whose functions `src/start-up.ld` fits less well.
fn build_as_shipped() {
    assert!(Command::new(env!("CARGO")).args(["build", "--release"]).status().unwrap().success());
}

/// A file that has just been written is cached in large blocks, and Linux maps them whole. Read
/// again from the disk, the program is cached as `freesweep` is.
fn drop_from_cache(path: &str) -> std::io::Result<()> {
    let file = std::fs::File::open(path)?;
    file.sync_all()?;
    Ok(rustix::fs::fadvise(&file, 0, None, rustix::fs::Advice::DontNeed)?)
}

fn make_a_move(running: &Running) {
    // Dropping the writer would send an end of input.
    let mut keyboard = std::mem::ManuallyDrop::new(running.master.take_writer().unwrap());
    keyboard.write_all(b"\x1b[C\r").unwrap();
    std::thread::sleep(Duration::from_millis(100));
}

/// The kernel maps a file's pages in aligned blocks, so the peak varies with the random load address.
fn print_memory(subject: Subject) {
    let peak = |running: Running| {
        make_a_move(&running);
        peak_megabytes(running.child.process_id()?)
    };
    let mut peaks: Vec<f64> = (0..21).filter_map(|_| peak(start(subject)?)).collect();
    peaks.sort_by(f64::total_cmp);
    println!("  resident: median {:.2} MB, most {:.2} MB", peaks[peaks.len() / 2], peaks[peaks.len() - 1]);
}

fn start((program, arguments, last_text): Subject) -> Option<Running> {
    let (folder, pair) =
        (tempfile::tempdir().unwrap(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut command = CommandBuilder::new(program);
    command.args(arguments.split_whitespace());
    command.cwd(folder.path());
    ["HOME", "BINGOSWEEPER_DATA_DIR"].into_iter().for_each(|name| command.env(name, folder.path()));
    command.env("TERM", "xterm-256color");
    let (mut reader, mut seen, mut buffer) =
        (pair.master.try_clone_reader().unwrap(), Vec::new(), vec![0; 1 << 16]);
    let (child, first_frame) = timed(|| {
        let child = pair.slave.spawn_command(command).ok()?;
        while !String::from_utf8_lossy(&seen).contains(last_text) {
            let length = reader.read(&mut buffer).unwrap();
            seen.extend(&buffer[..length]);
        }
        Some(child)
    });
    let child = child?;
    std::thread::spawn(move || std::io::copy(&mut reader, &mut std::io::sink()));
    Some(Running { child, master: pair.master, first_frame, _folder: folder })
}
