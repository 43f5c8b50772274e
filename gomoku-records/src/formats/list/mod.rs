//! Moves as people type them. `docs/records.md` states the grammar.

mod joining;
mod write;

use joining::{Join, Lines, Paragraph};
pub(crate) use write::write;

use crate::WarningKind;
use crate::draft::Draft;
use crate::text::kind::{Kind, classify, is_unknown_label, may_list_one_side};
use crate::text::shape::Shape;
use crate::text::{Cursor, Line, holds_move, literal, quote};

/// Whether a line counts for a move list, against one, or neither.
pub(crate) fn vote(line: &Line<'_>) -> Option<bool> {
    match classify(line) {
        // Passes alone are a game only as we write one.
        Kind::Moves(shape) if shape.opens_game || line.text.starts_with("pass pass") => Some(true),
        Kind::Moves(shape) if shape.cells.is_empty() => None,
        Kind::Moves(shape) => (shape.cells.has_usual_cell() || shape.moves > 1).then_some(true),
        Kind::Prose => Some(false),
        _ => None,
    }
}

/// What is remembered from one game of a list to the next.
#[derive(Default)]
pub(crate) struct List {
    paragraph: Paragraph,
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
        let (start, mut ahead) = (*cursor, *cursor);
        let (line, seen) = (ahead.next_line()?, self.next.take());
        let shape = match seen.map_or_else(|| classify(&line), Kind::Moves) {
            Kind::Moves(shape) if line.text != "--" => shape,
            _ => return None,
        };
        if seen.is_none() || line.follows_gap {
            self.paragraph = Paragraph::at(start);
        }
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
            self.paragraph.widen(&shape);
            let Some((start, next_line, next)) = next_moves(cursor, draft) else {
                return interrupted(*cursor, &lines);
            };
            let join = match lines.join(&next, next_line.follows_gap) {
                Join::Perhaps if self.paragraph.is_pairs() => Join::AsTurns,
                join => join,
            };
            if join == Join::AsTurns && line.number == first {
                let cause = "the lines from here on were read as the turns of one game";
                draft.warn(WarningKind::Grouping, first, cause);
            }
            let goes_on = match join {
                Join::AcrossGap => goes_on_across_gap(start, &lines, draft),
                Join::AfterComma => !draft.is_over(),
                _ => join == Join::Yes || join == Join::AsTurns,
            };
            if !goes_on {
                (*cursor, self.next) = (start, Some(next));
                let may_wrap = join == Join::Perhaps && self.paragraph.may_wrap_after(&shape);
                return may_wrap.then_some(next_line.number);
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
        let line = ahead.next_line().filter(|line| literal::opening(line).is_none())?;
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

/// A gap ends a game that goes down the page if that is over, or if what follows cannot be part of it.
fn goes_on_across_gap(next: Cursor<'_>, lines: &Lines, draft: &mut Draft) -> bool {
    let goes_on = !lines.cells.meets(&Paragraph::at(next).cells) && !draft.is_over();
    if goes_on {
        let cause = "the moves after this gap were read as part of the same game";
        draft.warn(WarningKind::Grouping, next.line, cause);
    }
    goes_on
}

/// The line where a game that goes down the page may go on, after words that do not start another.
fn interrupted(mut cursor: Cursor<'_>, lines: &Lines) -> Option<usize> {
    loop {
        let (start, line) = (cursor, cursor.next_line().filter(|_| lines.last.is_turn())?);
        match classify(&line) {
            Kind::Moves(next) => {
                let could_go_on = lines.join(&next, false) == Join::Yes;
                return (could_go_on && !lines.cells.meets(&Paragraph::at(start).cells))
                    .then_some(line.number);
            }
            Kind::Heading | Kind::Result => return None,
            Kind::Fact(key, _) if ["black", "white", "result"].contains(&&*key) => return None,
            _ if literal::opening(&line).is_some() => return None,
            _ => {}
        }
    }
}
