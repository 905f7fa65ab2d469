//! Standard input and output, a line at a time.

use std::io::{self, BufRead, Read, Write};

use anyhow::Result;

/// No line that a command reads is anywhere near this long.
const MAX_LINE_BYTES: u64 = 1 << 16;

/// Writes a line to standard error, which may be closed.
pub(super) fn note(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

pub(super) fn say(line: impl std::fmt::Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}

pub(super) fn say_json(value: &impl serde::Serialize) -> Result<()> {
    // The words of a long list are tens of megabytes, so they are not first made into a string.
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// The next line, whatever its bytes. The rest of an overlong line is dropped.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 == MAX_LINE_BYTES
        && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty())
        .then(|| line.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).to_owned()))
}

/// A text that is empty is `null` in JSON.
pub(super) fn filled(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}
