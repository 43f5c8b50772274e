//! The crate's tests, in one binary so that they link once.

mod bad_input;
mod batch;
mod drawing;
mod forced_wins;
mod fouls;
mod game;
mod hand_written;
mod names;
mod openings;
mod pictures;
mod properties;
mod random_play;
mod runs;
mod saving;
mod shapes;
mod symmetry;
mod threats;
mod walls;
mod wins_by_threats;
