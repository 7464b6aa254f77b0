//! Reading a text file however its editor saved it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Diagnostic;

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 1024 * 1024;

/// A file's text, with `\n` line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The name that messages use: for content, relative to the content folder, with `/`.
    pub path: String,
    pub text: String,
}

impl Source {
    /// Text that is already in memory.
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }

    /// Reads `file`, which messages will call `path`.
    pub fn read(file: &Path, path: &str) -> Result<Self, Diagnostic> {
        Self::decode(path, &read_bytes(file, path)?)
    }

    /// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and with any kind of line end.
    pub fn decode(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let (encoding, mark) = encoding_of(bytes);
        let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
        if text.contains('\0') {
            return Err(Diagnostic::about(path, "this is not a text file, so it was skipped")
                .remedy("Save it as plain text in UTF-8"));
        }
        Ok(Self::new(path, text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")))
    }

    /// A note for a file that is not valid Unicode, and so may be read as other text than its author sees.
    pub fn encoding_note(file: &Path, path: &str) -> Option<Diagnostic> {
        encoding_note(path, &read_bytes(file, path).ok()?)
    }

    /// Whether the file may hold a password. Messages about it show neither its lines nor its values.
    pub fn is_confidential(&self) -> bool {
        self.path.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case("config.yml"))
    }
}

pub(super) fn encoding_note(path: &str, bytes: &[u8]) -> Option<Diagnostic> {
    let (encoding, mark) = encoding_of(bytes);
    let message = if encoding == WINDOWS_1252 {
        "this file is not valid UTF-8, so it was read as Windows-1252, which garbles Chinese, Russian and other scripts"
    } else if encoding.decode_without_bom_handling(&bytes[mark..]).1 {
        "this file is not valid Unicode, so some of its characters were replaced"
    } else {
        return None;
    };
    Some(Diagnostic::about(path, message).remedy("Save it as UTF-8").note())
}

/// The encoding, and the length of its byte-order mark.
fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0))
}

/// Both Lua and YAML are mostly ASCII, so UTF-16 without a mark shows as a zero in every other byte.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mostly_zero = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&b| b == 0).count() * 4 > bytes.len();
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

pub(super) fn read_bytes(file: &Path, path: &str) -> Result<Vec<u8>, Diagnostic> {
    let unreadable = |error: io::Error| {
        Diagnostic::about(path, format!("the file cannot be read: {error}"))
            .remedy("Check that it exists and that this user is allowed to read it")
    };
    // Opening a named pipe would wait for a writer.
    if !fs::metadata(file).map_err(unreadable)?.is_file() {
        return Err(Diagnostic::about(path, "this is not an ordinary file").remedy("Put a text file in its place"));
    }
    let mut bytes = Vec::new();
    File::open(file).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Diagnostic::about(path, "the file is larger than the limit of 1 MB, so it was skipped")
            .remedy("Shorten it or split it"));
    }
    Ok(bytes)
}
