//! The native half of the Python package. It converts arguments and errors; the rules are the core's.

#![allow(clippy::too_many_arguments, reason = "Python passes them by keyword")]

mod arguments;
mod array;
mod cells;
mod copies;
mod dtype;
mod enums;
mod errors;
mod explanation;
mod forced;
mod game;
mod game_batch;
mod geometry;
mod judge_batch;
mod judgement;
mod marks;
mod opening;
mod outcome;
mod parallel;
mod pickle;
mod read_records;
mod record;
mod record_pickle;
mod referee;
mod review;
mod shapes;
mod tensors;
mod values;
mod warnings;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        game::{_unpickle_game, PyGame},
        game_batch::{_unpickle_game_batch, GameBatch},
        geometry::{
            _direction_images, _images, _sides, cell_name, parse_cell, point_of, symmetries,
            transform_move,
        },
        judge_batch::judge_batch,
        judgement::{_unpickle_judgement, PyJudgement},
        opening::{_unpickle_opening, PyOpening, opening_name},
        outcome::PyOutcome,
        read_records::read_records,
        record::{_unpickle_record, PyRecord},
        referee::{check_move, explain, fouls, judge, nearby_moves, winning_moves},
        shapes::{shapes, shapes_at},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
