//! Moves as people type them. `docs/records.md` states the grammar.

mod joining;
mod write;

use joining::{Join, Lines};
pub(crate) use write::write;

use crate::WarningKind;
use crate::draft::Draft;
use crate::keys::Key;
use crate::text::kind::{Kind, classify, is_unknown_label, may_list_one_side};
use crate::text::shape::Shape;
use crate::text::{Cursor, Line, holds_move, quote};

/// Whether the line is moves that a text about something else would hardly have.
pub(crate) fn is_moves(line: &Line<'_>) -> bool {
    let Kind::Moves(shape) = classify(line) else { return false };
    // Passes alone are a game only as we write one.
    shape.opens_game
        || line.text.starts_with("pass pass")
        || shape.cells.has_usual_cell()
        || shape.moves > 1 && !shape.cells.is_empty()
}

/// What is remembered from one game of a list to the next.
#[derive(Default)]
pub(crate) struct List {
    /// The shape of the next game's first line, if that was looked at to end the last game.
    next: Option<Shape>,
    /// The line of a game that the next one may be the rest of.
    unfinished: Option<usize>,
}

impl List {
    /// Whether another game follows the last one at once.
    pub(crate) fn goes_on(&self) -> bool {
        self.next.is_some()
    }

    /// Reads one game, if one starts here.
    pub(crate) fn read(&mut self, cursor: &mut Cursor<'_>, draft: &mut Draft) -> Option<()> {
        let mut ahead = *cursor;
        let line = ahead.next_line()?;
        let shape = match self.next.take().map_or_else(|| classify(&line), Kind::Moves) {
            Kind::Moves(shape) if line.text != "--" => shape,
            _ => return None,
        };
        *cursor = ahead;
        draft.record.line_number = line.number;
        if let Some(above) = self.unfinished.take() {
            let cause = format!("these moves may be the rest of the game on line {above}");
            draft.warn(WarningKind::Grouping, line.number, cause);
        }
        if may_list_one_side(&line, &shape) {
            let cause = "the colour was read as the winner, but the line may list only its stones";
            draft.doubt(WarningKind::Notation, cause);
        }
        let next = self.read_lines(cursor, draft, line, shape);
        if let Some(next) = next.filter(|_| !draft.is_over()) {
            let advice = "if it goes on with this one, join the lines or number the moves";
            let cause = format!("line {next} was read as another game; {advice}");
            draft.warn(WarningKind::Grouping, draft.record.line_number, cause);
            self.unfinished = Some(draft.record.line_number);
        }
        Some(())
    }

    /// Reads the lines of a game, from its first. Returns a later line that may be more of it.
    fn read_lines<'a>(
        &mut self,
        cursor: &mut Cursor<'a>,
        draft: &mut Draft,
        mut line: Line<'a>,
        mut shape: Shape,
    ) -> Option<usize> {
        let (first, mut lines) = (line.number, Lines::default());
        loop {
            take_moves(&line, &shape, draft);
            lines.add(&shape, line.follows_gap);
            let (start, next_line, next) =
                next_moves(cursor, draft).or_else(|| after_prose(cursor, &lines, draft))?;
            let join = lines.join(&next, next_line.follows_gap);
            let goes_on = match join {
                Join::AcrossGap => may_go_on(start, &lines, draft),
                Join::AfterComma => !draft.is_over(),
                _ => join == Join::Yes || join == Join::AsTurns,
            };
            if !goes_on {
                (*cursor, self.next) = (start, Some(next));
                return (join == Join::Perhaps).then_some(next_line.number);
            } else if join == Join::AcrossGap || join == Join::AsTurns && line.number == first {
                let cause = "this line was read as more turns of the game above it";
                draft.warn(WarningKind::Grouping, next_line.number, cause);
            }
            (line, shape) = (next_line, next);
        }
    }
}

/// Moves past the next line if it is moves, and past any remarks before it. The cursor before it is
/// returned too.
fn next_moves<'a>(
    cursor: &mut Cursor<'a>,
    draft: &mut Draft,
) -> Option<(Cursor<'a>, Line<'a>, Shape)> {
    loop {
        let (start, mut ahead) = (*cursor, *cursor);
        let line = ahead.next_line()?;
        match classify(&line) {
            Kind::Moves(shape) => {
                *cursor = ahead;
                return Some((start, line, shape));
            }
            Kind::Nothing if line.text.starts_with('(') => draft.line(&line, 0),
            _ => return None,
        }
        *cursor = ahead;
    }
}

fn take_moves(line: &Line<'_>, shape: &Shape, draft: &mut Draft) {
    let label = line.text[..shape.start].trim_end_matches([':', '=', ',', ';', '\t']);
    if shape.start > 0 && holds_move(label) {
        draft.set_aside(label, line.number);
    } else if is_unknown_label(label) {
        let cause = format!("the cells after {} were read as moves", quote(label));
        draft.warn(WarningKind::Notation, line.number, cause);
    }
    draft.line(line, shape.start);
}

/// Whether the game is not over, and the moves from `next` up to a gap repeat none of its cells.
fn may_go_on(mut next: Cursor<'_>, lines: &Lines, draft: &mut Draft) -> bool {
    const LOOK_AHEAD: usize = 64;
    let paragraph =
        next.next_line().into_iter().chain(next.lines().take_while(|line| !line.follows_gap));
    !paragraph.take(LOOK_AHEAD).any(|line| lines.meets(&Shape::of(&line.text, 0)))
        && !draft.is_over()
}

/// As [`next_moves`], if words stand between two turns of a game that goes down the page. Those words
/// may stand for a move, so they are a damaged one.
fn after_prose<'a>(
    cursor: &mut Cursor<'a>,
    lines: &Lines,
    draft: &mut Draft,
) -> Option<(Cursor<'a>, Line<'a>, Shape)> {
    let (words, mut ahead) = (cursor.peek_line().filter(|_| lines.last.is_turn())?, *cursor);
    loop {
        let (start, line) = (ahead, ahead.next_line()?);
        match classify(&line) {
            Kind::Moves(next) => {
                (lines.join(&next, false) == Join::Yes && may_go_on(start, lines, draft))
                    .then_some(())?;
                draft.push_unreadable(words.raw, words.number);
                *cursor = ahead;
                return Some((start, line, next));
            }
            Kind::Heading | Kind::Result => return None,
            Kind::Fact(name, _) if Key::named(&name).is_some_and(|key| key != Key::Comment) => {
                return None;
            }
            _ => {}
        }
    }
}
