//! `read_records`.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Mutex;

use gomoku_records::{Error, ErrorKind, Options, Reader};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::sync::MutexExt;

use crate::arguments::{self, Arg, convert_codes};
use crate::enums::parse_optional;
use crate::errors::{OrRaise, RecordError, UnknownFormatError, type_error, value_error};
use crate::record::PyRecord;

/// Iterate over the `Record`s in a path, in bytes, or in a file opened in binary mode.
///
/// The format and the encoding are told from the content, unless `format` or `encoding` says.
/// `rule` and `size` override the file; with neither, a game is freestyle on 15x15. `codes` are
/// the numbers of a board given as a matrix.
///
/// A file that cannot be read raises `OSError` or `RecordError` at once. A game that cannot be
/// read raises `RecordError` in its turn, or is passed to `on_error` and skipped.
#[pyfunction]
#[pyo3(
    signature = (source, *, rule=None, size=None, codes=None, format=None, encoding=None, on_error=None),
    text_signature = "(source, *, rule=None, size=None, codes=(0, 1, 2), format=None, encoding=None, on_error=None)"
)]
pub(crate) fn read_records(
    source: &Bound<'_, PyAny>,
    rule: Arg<'_, '_>,
    size: Arg<'_, '_>,
    codes: Arg<'_, '_>,
    format: Option<&str>,
    encoding: Option<String>,
    on_error: Option<Py<PyAny>>,
) -> PyResult<Records> {
    let py = source.py();
    let mut options = Options::default();
    options.rule = parse_optional("rule", rule)?;
    options.size =
        size.map(|size| arguments::size(Some(size))?.playable().or_raise()).transpose()?;
    options.codes = convert_codes(arguments::codes(codes)?, "int64", |code| code.try_into().ok())?;
    options.format = format.map(str::parse).transpose().map_err(value_error)?;
    options.encoding = encoding;

    let (reader, path) = if let Ok(bytes) = source.extract::<PyBackedBytes>() {
        (Reader::new(io::Cursor::new(bytes), options), None)
    } else if let Ok(path) = source.extract::<PathBuf>() {
        (py.detach(|| Reader::open(&path, options)), Some(path))
    } else if source.hasattr("read")? {
        (Reader::new(File(source.clone().unbind()), options), None)
    } else {
        return Err(type_error("source", "a path, bytes or a binary file", source));
    };
    match reader {
        Ok(reader) => Ok(Records { reader: Mutex::new(reader), path, on_error }),
        Err(error) => Err(exception(error, path)),
    }
}

#[pyclass(module = "gomoku._native", frozen)]
pub(crate) struct Records {
    reader: Mutex<Reader<'static>>,
    path: Option<PathBuf>,
    on_error: Option<Py<PyAny>>,
}

#[pymethods]
impl Records {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<PyRecord>> {
        loop {
            let game = self.reader.lock_py_attached(py).ok().and_then(|mut reader| reader.next());
            match (
                game.transpose().map_err(|error| exception(error, self.path.clone())),
                &self.on_error,
            ) {
                (Err(error), Some(on_error)) if error.is_instance_of::<RecordError>(py) => {
                    on_error.call1(py, (error,))?
                }
                (game, _) => return Ok(game?.map(PyRecord)),
            };
        }
    }
}

fn exception(error: Error, path: Option<PathBuf>) -> PyErr {
    let (line, path) = (error.line_number(), path.map(PathBuf::into_os_string));
    match error.into_kind() {
        ErrorKind::Io(error) => match error.raw_os_error() {
            // Python picks the subclass by the number, and adds the number to the words itself.
            Some(number) if cfg!(unix) => {
                let words = error.to_string().replace(&format!(" (os error {number})"), "");
                PyOSError::new_err((number, words, path))
            }
            _ => error.into(),
        },
        kind @ ErrorKind::BadOption(_) => value_error(kind),
        kind @ (ErrorKind::Unrecognised | ErrorKind::Empty) => {
            UnknownFormatError::new_err((kind.to_string(), path, line))
        }
        kind => RecordError::new_err((kind.to_string(), path, line)),
    }
}

/// A Python file.
struct File(Py<PyAny>);

impl Read for File {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        let chunk = Python::attach(|py| {
            let chunk = self.0.bind(py).call_method1("read", (buffer.len(),))?;
            chunk
                .extract::<PyBackedBytes>()
                .map_err(|_| type_error("what the file reads", "bytes (open it with 'rb')", &chunk))
        })?;
        io::Write::write_all(&mut buffer, &chunk).and(Ok(chunk.len()))
    }
}
