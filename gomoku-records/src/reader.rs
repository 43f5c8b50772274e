//! Opening a file and handing out its games.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::encoding::{Guess, decode, encoding_named, guess};
use crate::formats::{board, list, psq, rec, rif, saved, sgf, yixin};
use crate::limits::MAX_FILE_SIZE;
use crate::text::Cursor;
use crate::{Error, ErrorKind, Format, Options, Record, WarningKind, detect};

/// How much of a file is read to tell its format, so that a large stray file costs little.
const HEAD: usize = 64 << 10;

/// Reads the next game from the cursor, and moves past it even if it is bad.
type Parser = Box<dyn FnMut(&mut Cursor<'_>, &Options) -> Option<Result<Record, Error>> + Send>;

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
    encoding: Guess,
    source: Source<'a>,
}

enum Source<'a> {
    Text { parser: Parser, text: String, offset: usize, line: usize },
    Xml(Box<rif::Games<'a>>),
    Binary(Option<Vec<u8>>),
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
            let unknown =
                || ErrorKind::BadOption(format!("{name:?} is no encoding that can be read"));
            encoding_named(name).ok_or_else(unknown)
        };
        let given = options.encoding.as_ref().map(named).transpose()?;
        // A byte order mark is never wrong, and tells the two kinds of UTF-16 apart.
        let given = |bytes: &[u8]| given.filter(|_| Encoding::for_bom(bytes).is_none());
        let encoding_of = |bytes: &[u8]| given(bytes).map_or_else(|| guess(bytes), Guess::from);

        let mut input = input.take(MAX_FILE_SIZE + 1);
        let mut bytes = Vec::with_capacity(HEAD);
        input.by_ref().take(HEAD as u64).read_to_end(&mut bytes)?;
        let mut encoding = encoding_of(&bytes);
        let mut text = decode(bytes.clone(), encoding.encoding)?;
        let format = options.format.map_or_else(|| detect::detect(&bytes, &text, &options), Ok)?;
        let source = match parser(format) {
            Some(parser) => {
                if bytes.len() == HEAD {
                    read_rest(Capped(input), &mut bytes)?;
                    encoding = encoding_of(&bytes);
                    text = decode(bytes, encoding.encoding)?;
                }
                Source::Text { parser, text, offset: 0, line: 1 }
            }
            None if format == Format::Pos => Source::Binary(Some(bytes)),
            None => {
                let mut decoder = DecodeReaderBytesBuilder::new();
                decoder.encoding(Some(encoding.encoding)).strip_bom(true);
                let stream = decoder.build(io::Cursor::new(bytes).chain(Capped(input)));
                Source::Xml(Box::new(rif::Games::new(Box::new(BufReader::new(stream)))))
            }
        };
        Ok(Self { options, format, encoding, source })
    }

    /// The file's format.
    pub fn format(&self) -> Format {
        self.format
    }
}

/// The parser of a format that is read as one text.
fn parser(format: Format) -> Option<Parser> {
    Some(match format {
        Format::Psq => Box::new(psq::read),
        Format::Rec => Box::new(rec::read),
        Format::Sgf => Box::new(sgf::read),
        Format::Board => Box::new(board::read),
        Format::Saved => Box::new(saved::read),
        Format::Sav => Box::new(yixin::read_sav),
        Format::Moves | Format::PlayOk => {
            let mut list = list::List::default();
            Box::new(move |cursor, options| list.read(cursor, options))
        }
        Format::Rif | Format::Pos => return None,
    })
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut game = match &mut self.source {
            Source::Xml(games) => games.next(&self.options),
            Source::Binary(bytes) => {
                bytes.take().map(|bytes| yixin::read_pos(&bytes, &self.options))
            }
            Source::Text { parser, text, offset, line } => {
                let mut cursor = Cursor { rest: &text[*offset..], line: *line };
                let game = parser(&mut cursor, &self.options);
                (*offset, *line) = (text.len() - cursor.rest.len(), cursor.line);
                game
            }
        };
        if let Some(Ok(record)) = &mut game {
            warn_of_encoding(self.encoding, record);
        }
        game
    }
}

fn warn_of_encoding(Guess { encoding, is_doubtful }: Guess, record: &mut Record) {
    let words = record
        .black
        .iter()
        .chain(&record.white)
        .chain(record.tags.values())
        .chain(record.comments.values());
    let mut words = words.filter(|text| !text.is_ascii()).peekable();
    let cause = if is_doubtful && words.peek().is_some() {
        "the text is too short to tell its encoding, and was read as"
    } else if words.any(|text| text.contains('\u{fffd}')) {
        "some characters were lost, since their bytes are not"
    } else {
        return;
    };
    record.warn(
        WarningKind::Encoding,
        record.line_number,
        format_args!("{cause} {}", encoding.name()),
    );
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
