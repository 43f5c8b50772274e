//! A board drawn with `X`, `O` and `.`, with or without labels and a frame.

use gomoku_core::Stone;

use super::{FEWEST_CELLS, MOST_CELLS, Stones, collect_rows};
use crate::WarningKind;
use crate::draft::Draft;
use crate::error::Result;
use crate::text::Cursor;

/// Marks for an empty cell that also draw frames and rules.
const RULING: [char; 4] = ['-', '_', '+', '*'];

pub(super) fn content(mark: char) -> Option<Option<Stone>> {
    match mark {
        'X' | 'x' | 'B' | 'b' | '●' | '⚫' | '⬤' | '@' => Some(Some(Stone::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '⚪' | '◯' => Some(Some(Stone::White)),
        '.' | '·' | '・' | '-' | '_' | '+' | '*' => Some(None),
        _ => None,
    }
}

/// Box-drawing characters are read as their ASCII forms.
fn plain(mark: char) -> char {
    match mark {
        '─' | '━' | '═' => '-',
        '┌'..='╋' | '╒'..='╬' => '+',
        _ => mark,
    }
}

/// The marks of a line that is mostly marks, without its row numbers and frame.
fn marks(line: &str) -> Option<Vec<char>> {
    let is_padding = |letter: char| letter.is_whitespace() || "|│┃║[](),;:\"'".contains(letter);
    let line = line.trim_matches(|letter: char| letter.is_ascii_digit() || is_padding(letter));
    let marks = line.chars().filter(|&letter| !is_padding(letter)).map(plain);
    let marks: Vec<char> = marks.take(MOST_CELLS + 1).collect();
    let known = marks.iter().filter(|&&mark| content(mark).is_some()).count();
    // `X: Bob` is all marks, but no diagram has both pairs of letters, nor a move such as `**h8**`.
    let has_any =
        |letters: &str| marks.iter().any(|mark| letters.contains(mark.to_ascii_uppercase()));
    let has_cell =
        marks.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_words = has_cell || has_any("XO") && has_any("BW");
    (known >= 3 && 3 * known > 2 * marks.len() && !is_words).then_some(marks)
}

fn is_ruling(marks: &[char]) -> bool {
    marks.iter().all(|mark| RULING.contains(mark))
}

/// How many lines are surely rows of a diagram; none if they are too few for a board.
pub(super) fn count_rows(cursor: Cursor<'_>) -> usize {
    let lines = cursor.lines().take(MOST_CELLS).filter_map(|line| marks(&line.text));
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

pub(super) fn rows(cursor: Cursor<'_>, draft: &mut Draft) -> Result<Stones> {
    let lines = cursor.lines().take(MOST_CELLS).filter_map(|line| marks(&line.text));
    let with_stones: Vec<Vec<char>> = lines.filter(|marks| !is_ruling(marks)).collect();
    let count = |test: &dyn Fn(char) -> bool| {
        with_stones.iter().flatten().filter(|&&mark| test(mark)).count()
    };
    let used: Vec<char> =
        RULING.into_iter().filter(|&ruling| count(&|mark| mark == ruling) > 0).collect();
    // In `+-+-X-+`, the dashes are the lines between the points.
    let is_joined =
        |marks: &[char]| marks.contains(&'-') && marks.windows(2).all(|pair| pair.contains(&'-'));
    let has_lines = used.contains(&'+') && with_stones.iter().all(|marks| is_joined(marks));

    // A star is mostly a marked point. With only one side's stones, it may be the other's.
    let has = |stone| count(&|mark| content(mark) == Some(Some(stone))) > 0;
    let (stars, empties) = (count(&|mark| mark == '*'), count(&|mark| content(mark) == Some(None)));
    let may_be_stones = stars > 0 && stars < empties && has(Stone::Black) != has(Stone::White);
    let star = (may_be_stones && !has(Stone::Black)).then_some(Stone::Black);
    if may_be_stones {
        let meaning = if star.is_some() { "a black stone" } else { "an empty cell" };
        let line = cursor.peek_line().map_or(cursor.line, |line| line.number);
        draft.warn(WarningKind::Notation, line, format!("* was read as {meaning}"));
    }

    collect_rows(cursor, draft, |line| {
        let mut marks = marks(line)?;
        let is_frame = |marks: &[char]| {
            // `-----` is a row of empty cells only if a row with stones uses the same marks.
            let has_corners =
                marks[0] == '+' && marks[1..marks.len() - 1].iter().all(|&mark| mark == '-');
            has_corners || !used.contains(&marks[marks.len() / 2]) && !used.contains(&marks[1])
        };
        if is_ruling(&marks) && is_frame(&marks) {
            return Some(Ok(Vec::new()));
        }
        marks.retain(|&mark| mark != '-' || !has_lines);
        let cell = |&mark: &char| match mark {
            '*' => Ok(star),
            _ => content(mark).ok_or_else(|| format!("{mark:?} is not a stone or an empty cell")),
        };
        Some(marks.iter().map(cell).collect())
    })
}
