//! A board drawn with `X`, `O` and `.`, with or without labels and a frame.

use gomoku_core::Stone;

use super::{FEWEST_CELLS, MOST_CELLS, Row, collect_rows};
use crate::Error;
use crate::text::Cursor;

/// Marks for an empty cell that also draw frames and rules.
const RULING: [char; 4] = ['-', '_', '+', '*'];

fn content(mark: char) -> Option<Option<Stone>> {
    match mark {
        'X' | 'x' | 'B' | 'b' | '●' => Some(Some(Stone::Black)),
        'O' | 'o' | 'W' | 'w' | '○' => Some(Some(Stone::White)),
        '.' | '·' | '-' | '_' | '+' | '*' => Some(None),
        _ => None,
    }
}

/// The marks of a line that is mostly marks, without its row numbers and frame.
fn marks(line: &str) -> Option<Vec<char>> {
    let is_padding = |letter: char| letter.is_whitespace() || "|│║[](),;:\"'".contains(letter);
    let line = line.trim_matches(|letter: char| letter.is_ascii_digit() || is_padding(letter));
    let marks: Vec<char> =
        line.chars().filter(|&letter| !is_padding(letter)).take(MOST_CELLS + 1).collect();
    let known = marks.iter().filter(|&&mark| content(mark).is_some()).count();
    (known >= 3 && 3 * known > 2 * marks.len()).then_some(marks)
}

fn is_ruling(marks: &[char]) -> bool {
    marks.iter().all(|mark| RULING.contains(mark))
}

/// How many lines are surely rows of a diagram; none if they are too few for a board.
pub(super) fn count_rows(cursor: Cursor<'_>) -> usize {
    let lines = cursor.lines().take(MOST_CELLS).filter_map(|line| marks(line.text));
    let (rulings, rows): (Vec<_>, Vec<_>) = lines.partition(|marks| is_ruling(marks));
    let cells: usize = rows.iter().chain(&rulings).map(Vec::len).sum();
    let is_among_prose =
        cursor.lines().take(MOST_CELLS).count() > 2 * (rows.len() + rulings.len()) + 12;
    if cells < FEWEST_CELLS || rows.len() + rulings.len() < 2 || is_among_prose {
        0
    } else {
        rows.len()
    }
}

pub(super) fn rows(cursor: Cursor<'_>) -> Result<Vec<Row<Option<Stone>>>, Error> {
    // `-----` is a row of empty cells only if a row with stones uses the same mark.
    let lines = cursor.lines().take(MOST_CELLS).filter_map(|line| marks(line.text));
    let with_stones: Vec<Vec<char>> = lines.filter(|marks| !is_ruling(marks)).collect();
    let is_used = |mark: &char| with_stones.iter().any(|row| row.contains(mark));
    let used: Vec<char> = RULING.into_iter().filter(is_used).collect();
    collect_rows(cursor, |line| {
        let marks = marks(line)?;
        if is_ruling(&marks) && !used.contains(&marks[marks.len() / 2]) && !used.contains(&marks[1])
        {
            return Some(Ok(Vec::new()));
        }
        let cell = |&mark: &char| {
            content(mark).ok_or_else(|| format!("{mark:?} is not a stone or an empty cell"))
        };
        Some(marks.iter().map(cell).collect())
    })
}
