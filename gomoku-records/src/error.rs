//! Why a file, or one game in it, could not be read.

use std::{fmt, io};

use crate::Format;
use crate::limits::{MAX_COLUMNS, MAX_FILE_SIZE, MAX_MOVES, MAX_NESTING};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// A cause, and the line where it shows. Text quoted from a file has its control characters escaped.
#[derive(Debug)]
pub struct Error {
    line: Option<usize>,
    kind: ErrorKind,
    /// What an unrecognised file seems to be.
    detail: Option<Box<str>>,
    option: Option<&'static str>,
}

/// The cause of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(io::Error),
    /// The content is in no known format: a stray file.
    #[error("not a game record in any known format")]
    Unrecognised,
    /// There is nothing but white space and comments.
    #[error("the file is empty")]
    Empty,
    /// The format is known by this name, but not read.
    #[error("this is {0}, which cannot be read: save it as SGF")]
    Unsupported(&'static str),
    /// The content has two readings. [`Error::option`] names the option that settles it.
    #[error("{0}")]
    Ambiguous(String),
    /// The content breaks its format.
    #[error("{0}")]
    Malformed(String),
    /// An option has a value that means nothing.
    #[error("{0}")]
    BadOption(String),
    /// The format is only read.
    #[error("{0} cannot be written: choose sgf, psq or moves")]
    NotWritable(Format),
    /// The file is over [`MAX_FILE_SIZE`].
    #[error("the file is over the limit of {} MiB", MAX_FILE_SIZE >> 20)]
    TooLarge,
    /// The nesting is over [`MAX_NESTING`].
    #[error("the nesting is over the limit of {MAX_NESTING} levels")]
    TooDeep,
    /// A game has more than [`MAX_MOVES`].
    #[error("the game is over the limit of {MAX_MOVES} moves")]
    TooManyMoves,
    /// A table has more than [`MAX_COLUMNS`].
    #[error("the table is over the limit of {MAX_COLUMNS} columns")]
    TooManyColumns,
    /// The file does not fit into the memory that is left.
    #[error("there is not enough memory to read the file")]
    OutOfMemory,
}

impl Error {
    pub(crate) fn at(line: usize, kind: ErrorKind) -> Self {
        Self { line: Some(line), ..kind.into() }
    }

    /// A file that holds no game, with words on what it holds instead.
    pub(crate) fn stray(detail: impl fmt::Display) -> Self {
        Self { detail: Some(detail.to_string().into()), ..ErrorKind::Unrecognised.into() }
    }

    pub(crate) fn settled_by(self, option: &'static str) -> Self {
        Self { option: Some(option), ..self }
    }

    pub(crate) fn malformed(line: usize, cause: impl fmt::Display) -> Self {
        Self::at(line, ErrorKind::Malformed(cause.to_string()))
    }

    pub(crate) fn ambiguous(line: usize, cause: impl fmt::Display, option: &'static str) -> Self {
        Self::at(line, ErrorKind::Ambiguous(cause.to_string())).settled_by(option)
    }

    pub(crate) fn about_keys(line: usize, cause: impl fmt::Display) -> Self {
        Self::ambiguous(line, cause, "keys")
    }

    /// The line, from 1, unless the cause is the file as a whole.
    pub fn line_number(&self) -> Option<usize> {
        self.line
    }

    /// The field of [`Options`](crate::Options) that may get the file read, such as `size`.
    pub fn option(&self) -> Option<&'static str> {
        self.option
    }

    /// The words, without the line.
    pub fn cause(&self) -> String {
        self.detail.as_deref().map_or_else(|| self.kind.to_string(), Into::into)
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The cause, by value.
    pub fn into_kind(self) -> ErrorKind {
        self.kind
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { line: None, kind, detail: None, option: None }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::OutOfMemory => ErrorKind::OutOfMemory.into(),
            _ => ErrorKind::Io(error).into(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause()),
            None => f.write_str(&self.cause()),
        }
    }
}

impl std::error::Error for Error {}
