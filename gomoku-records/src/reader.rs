//! Opening a file and handing out its games.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::encoding::{Guess, decode, encoding_named, guess};
use crate::formats::{board, moves, playok, psq, rec, rif, saved, sgf};
use crate::limits::MAX_FILE_SIZE;
use crate::text::Cursor;
use crate::{Error, ErrorKind, Format, Options, Record, detect};

/// How much of a file is read to tell its format, so that a large stray file costs little.
const HEAD: usize = 64 << 10;

/// Reads the next game from the cursor, and moves past it even if it is bad.
type Parser = fn(&mut Cursor<'_>, &Options) -> Option<Result<Record, Error>>;

/// The games of one file, in order.
///
/// ```
/// use gomoku_records::{Options, Reader};
///
/// let games = Reader::new(&b"h8 i9\nno game\nh8 h9\n"[..], Options::default())?;
/// assert!(games.map(|game| game.is_ok()).eq([true, false, true]));
/// # Ok::<(), gomoku_records::Error>(())
/// ```
pub struct Reader<'a> {
    options: Options,
    format: Format,
    source: Source<'a>,
}

enum Source<'a> {
    Text { parser: Parser, text: String, offset: usize, line: usize },
    Xml(Box<rif::Games<'a>>),
}

impl Reader<'static> {
    /// Opens the file at `path`.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn open(path: impl AsRef<Path>, mut options: Options) -> Result<Self, Error> {
        let name = path.as_ref().file_name().map(|name| name.to_string_lossy().into_owned());
        options.file_name = options.file_name.or(name);
        Self::new(File::open(path)?, options)
    }
}

impl<'a> Reader<'a> {
    /// Reads from `input`. A `.rif` database is streamed; other formats are read whole.
    ///
    /// # Errors
    ///
    /// If `input` cannot be read, is too large, or is in no format that can be read.
    pub fn new(input: impl Read + Send + 'a, options: Options) -> Result<Self, Error> {
        let named = |name: &String| {
            let unknown = || ErrorKind::BadOption(format!("{name:?} is not an encoding"));
            encoding_named(name).ok_or_else(unknown)
        };
        let given = options.encoding.as_ref().map(named).transpose()?;
        // A byte order mark is never wrong, and tells the two kinds of UTF-16 apart.
        let given = |bytes: &[u8]| given.filter(|_| Encoding::for_bom(bytes).is_none());
        let encoding =
            |bytes: &[u8]| given(bytes).map_or_else(|| guess(bytes), Guess::from).encoding;

        let mut input = input.take(MAX_FILE_SIZE + 1);
        let mut bytes = Vec::with_capacity(HEAD);
        input.by_ref().take(HEAD as u64).read_to_end(&mut bytes)?;
        let mut text = decode(bytes.clone(), encoding(&bytes))?;
        let format = options.format.map_or_else(|| detect::detect(&bytes, &text, &options), Ok)?;
        let parser: Parser = match format {
            Format::Psq => psq::read,
            Format::Rec => rec::read,
            Format::Sgf => sgf::read,
            Format::PlayOk => playok::read,
            Format::Moves => moves::read,
            Format::Board => board::read,
            Format::Saved => saved::read,
            Format::Rif => {
                let mut decoder = DecodeReaderBytesBuilder::new();
                decoder.encoding(Some(encoding(&bytes))).strip_bom(true);
                let stream = decoder.build(io::Cursor::new(bytes).chain(Capped(input)));
                let games = rif::Games::new(Box::new(BufReader::new(stream)));
                return Ok(Self { options, format, source: Source::Xml(Box::new(games)) });
            }
        };
        if bytes.len() == HEAD {
            read_rest(Capped(input), &mut bytes)?;
            let encoding = encoding(&bytes);
            text = decode(bytes, encoding)?;
        }
        Ok(Self { options, format, source: Source::Text { parser, text, offset: 0, line: 1 } })
    }

    /// The file's format.
    pub fn format(&self) -> Format {
        self.format
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.source {
            Source::Xml(games) => games.next(&self.options),
            Source::Text { parser, text, offset, line } => {
                let mut cursor = Cursor { rest: &text[*offset..], line: *line };
                let game = parser(&mut cursor, &self.options);
                (*offset, *line) = (text.len() - cursor.rest.len(), cursor.line);
                game
            }
        }
    }
}

/// Grows the buffer by quarters. `read_to_end` would double it, which may be all the memory there is.
fn read_rest(mut input: impl Read, bytes: &mut Vec<u8>) -> Result<(), Error> {
    loop {
        let room = HEAD.max(bytes.len() / 4);
        bytes.try_reserve_exact(room).map_err(|_| ErrorKind::OutOfMemory)?;
        if input.by_ref().take(room as u64).read_to_end(bytes)? < room {
            return Ok(());
        }
    }
}

/// Fails where `Take` would pretend that the input had ended.
struct Capped<R>(io::Take<R>);

impl<R: Read> Read for Capped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        if self.0.limit() == 0 { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(count) }
    }
}
