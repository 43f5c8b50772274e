//! The pickles of `Record` and `Judgement`. Users store them, so every version must stay readable, and
//! the `_unpickle_*` functions must keep their names.
//!
//! A pickle calls a function with the version, now 1, and plain Python values. Enums go by their names.

use gomoku_core::{Move, Rules, Size};
use gomoku_records::{Entry, ProblemKind, Record, Recorded};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::enums::{Member, parse, parse_among, parse_optional};
use crate::errors::{OrRaise, value_error};
use crate::warnings;

const VERSION: usize = 1;

pub(crate) const RESULTS: &[Recorded] =
    &[Recorded::Black, Recorded::White, Recorded::Draw, Recorded::Unknown];

pub(crate) fn reduce<'py>(
    loader: &str,
    fields: Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyTuple>> {
    let py = fields.py();
    (py.import("gomoku._native")?.getattr(loader)?, (VERSION, fields)).into_pyobject(py)
}

/// Has `load` read the fields of a pickled `what`. Whatever is wrong with them, the error is the same.
pub(crate) fn open<T>(
    what: &str,
    version: &Bound<'_, PyAny>,
    load: impl FnOnce() -> PyResult<T>,
) -> PyResult<T> {
    let damaged = value_error(format_args!("the pickled {what} is damaged"));
    match version.extract::<usize>() {
        Ok(VERSION) => load().map_err(|cause| {
            damaged.set_cause(version.py(), Some(cause));
            damaged
        }),
        Ok(newer) if newer > VERSION => Err(value_error(format_args!(
            "the pickle has format version {newer}, which needs a newer gomoku"
        ))),
        _ => Err(damaged),
    }
}

/// A move's index, None for a pass, or the words for why it is no move.
#[derive(FromPyObject, IntoPyObject)]
enum StoredEntry {
    Invalid(String),
    Move(Option<usize>),
}

pub(crate) fn store<'py>(
    py: Python<'py>,
    record: &Record,
    path: Option<&Py<PyAny>>,
) -> PyResult<Bound<'py, PyTuple>> {
    let entry = |entry: &Entry| match entry {
        Entry::Invalid(why) => StoredEntry::Invalid(why.to_string()),
        _ => StoredEntry::Move(entry.to_move().and_then(Move::index)),
    };
    let setup: Vec<_> = record.setup.iter().map(|&(index, stone)| (index, stone.name())).collect();
    let first_invalid = record.first_invalid.map(|kind| kind.member(py)?.str()).transpose()?;
    let fields = PyDict::new(py);
    fields.set_item("players", (&record.black, &record.white))?;
    fields.set_item(
        "rules",
        (
            record.rules.rule().name(),
            record.rules.k(),
            record.on_foul.map(|on_foul| on_foul.name()),
        ),
    )?;
    fields.set_item("size", (record.size.width(), record.size.height()))?;
    fields.set_item("start", (setup, record.first_turn.name()))?;
    fields
        .set_item("moves", (record.moves.iter().map(entry).collect::<Vec<_>>(), first_invalid))?;
    fields.set_item("recorded", record.recorded.name())?;
    fields
        .set_item("notes", (&record.tags, &record.comments, &record.variations, &record.markup))?;
    fields.set_item("warnings", warnings::store(py, &record.warnings)?)?;
    fields.set_item("assumed", (record.rule_assumed, record.size_assumed))?;
    fields.set_item(
        "source",
        (path, record.format.map(|format| format.name()), record.line_number),
    )?;
    reduce("_unpickle_record", fields.into_any())
}

/// The record that [`store`] was given, and its path.
pub(crate) fn load(fields: &Bound<'_, PyAny>) -> PyResult<(Record, Option<Py<PyAny>>)> {
    type Any<'py> = Bound<'py, PyAny>;
    let field = |name: &str| fields.get_item(name);
    let (rule, k, on_foul): (Any<'_>, usize, Option<Any<'_>>) = field("rules")?.extract()?;
    let (width, height) = field("size")?.extract()?;
    let size = Size::new(width, height).and_then(Size::playable).or_raise()?;
    let mut record = Record::new(size, Rules::new(parse("the rule", &rule)?, k).or_raise()?);
    record.on_foul = parse_optional("on_foul", on_foul.as_ref())?;
    (record.black, record.white) = field("players")?.extract()?;

    let (setup, turn): (Vec<(usize, Any<'_>)>, Any<'_>) = field("start")?.extract()?;
    record.setup = setup
        .iter()
        .map(|(index, stone)| Ok((*index, parse("a stone", stone)?)))
        .collect::<PyResult<_>>()?;
    record.first_turn = parse("the turn", &turn)?;
    let (moves, first_invalid): (Vec<StoredEntry>, Option<Any<'_>>) = field("moves")?.extract()?;
    let entry = |stored| match stored {
        StoredEntry::Invalid(why) => Entry::Invalid(why.into()),
        StoredEntry::Move(index) => Entry::Move(index.map_or(Move::Pass, Move::Place)),
    };
    record.moves = moves.into_iter().map(entry).collect();
    record.first_invalid =
        first_invalid.map(|kind| parse_among("the kind", &kind, ProblemKind::ALL)).transpose()?;

    record.recorded = parse_among("recorded", &field("recorded")?, RESULTS)?;
    (record.tags, record.comments, record.variations, record.markup) = field("notes")?.extract()?;
    record.warnings = warnings::load(field("warnings")?.extract()?)?;
    (record.rule_assumed, record.size_assumed) = field("assumed")?.extract()?;
    let (path, format, line_number): (_, Option<String>, _) = field("source")?.extract()?;
    record.format = format.map(|name| name.parse()).transpose().map_err(value_error)?;
    record.line_number = line_number;
    Ok((record, path))
}
