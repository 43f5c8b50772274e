//! Moves by name, `1. h8 i9`, as move lists, PlayOK and RenjuNet write them.

use gomoku_core::{Move, Stone};

use crate::text::fields;
use crate::{Entry, Error, Record, Recorded};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Cell(&'a str),
    Pass,
    /// A move number.
    Number(usize),
    /// `--`, which fills a seat's turn in an opening and is no pass.
    Filler,
    /// `black` or `white`: a result at the start of a line, and a choice of colour elsewhere.
    Colour(Stone),
    /// `1-0` and the like, as if the first seat had Black.
    Result(Recorded),
    Junk(&'a str),
}

pub(super) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut words = fields(line);
    let mut rest = "";
    std::iter::from_fn(move || {
        if rest.is_empty() {
            rest = words.next()?;
        }
        let token;
        (token, rest) = split_token(rest);
        Some(token)
    })
}

/// The first token of a word, which may be several joined: `1.h8i9`.
#[inline]
fn split_token(word: &str) -> (Token<'_>, &str) {
    let count = |from: usize, test: fn(&u8) -> bool| {
        word.as_bytes()[from..].iter().take_while(|byte| test(byte)).count()
    };
    let letters = count(0, u8::is_ascii_alphabetic);
    let digits = count(letters, u8::is_ascii_digit);
    let (token, rest) = word.split_at(letters + digits);
    // The widest board ends at column af.
    let is_column = letters == 1 || letters == 2 && token.starts_with(['a', 'A']);
    if is_column && (1..=2).contains(&digits) {
        let rest = rest.strip_prefix(['-', '.']).unwrap_or(rest);
        if rest.is_empty() || rest.ends_with(|last: char| last.is_ascii_digit()) {
            return (Token::Cell(token), rest);
        }
    } else if letters == 0 && (1..=6).contains(&digits) {
        let after_mark = rest.trim_start_matches(['.', ')', ':']);
        if after_mark.len() < rest.len() || rest.is_empty() && digits <= 3 && token != "0" {
            return (Token::Number(token.parse().unwrap_or_default()), after_mark);
        }
    }
    (keyword(word.trim_end_matches(':')).unwrap_or(Token::Junk(word)), "")
}

pub(super) fn keyword(word: &str) -> Option<Token<'static>> {
    const KEYWORDS: &[(&str, Token<'_>)] = &[
        ("--", Token::Filler),
        ("resign", Token::Filler),
        ("resigns", Token::Filler),
        ("pass", Token::Pass),
        ("black", Token::Colour(Stone::Black)),
        ("white", Token::Colour(Stone::White)),
        ("1-0", Token::Result(Recorded::Black)),
        ("0-1", Token::Result(Recorded::White)),
        ("1/2-1/2", Token::Result(Recorded::Draw)),
        ("draw", Token::Result(Recorded::Draw)),
        ("unknown", Token::Result(Recorded::Unknown)),
        ("*", Token::Result(Recorded::Unknown)),
    ];
    KEYWORDS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|&(_, token)| token)
}

/// What the tokens say of the two seats, which take turns to speak whatever their colours.
#[derive(Default)]
pub(super) struct Seats {
    turns: usize,
    /// The last move number and the turns before it, and how many turns the first number had.
    numbered: Option<(usize, usize)>,
    pace: Option<usize>,
    /// The colour of the first seat, once either has chosen.
    pub(super) first: Option<Stone>,
    pub(super) result: Option<Recorded>,
}

impl Seats {
    /// Adds the moves among `tokens` to `record`.
    pub(super) fn read<'a>(
        &mut self,
        tokens: impl Iterator<Item = Token<'a>>,
        record: &mut Record,
    ) -> Result<(), Error> {
        for token in tokens {
            match token {
                Token::Cell(name) => {
                    record.push(record.entry(record.size.parse_cell(name).ok(), name))?
                }
                Token::Pass => record.push(Entry::Move(Move::Pass))?,
                Token::Junk(word) => record.push(Entry::malformed(word))?,
                Token::Colour(chosen) => {
                    self.first = Some(if self.turns % 2 == 0 { chosen } else { !chosen })
                }
                Token::Result(result) => self.result = Some(result),
                Token::Number(number) if self.skips_a_move(number) => {
                    record.push(Entry::Invalid(
                        format!("a move is missing before number {number}").into(),
                    ))?;
                }
                Token::Filler | Token::Number(_) => {}
            }
            self.turns += usize::from(!matches!(token, Token::Number(_) | Token::Result(_)));
        }
        Ok(())
    }

    /// A lost move would swap the colours of all that follow.
    fn skips_a_move(&mut self, number: usize) -> bool {
        // `1. h8 1... i9` repeats its number.
        if self.numbered.is_some_and(|(last, _)| last == number) {
            return false;
        }
        let Some((last, turns_before)) = self.numbered.replace((number, self.turns)) else {
            return false;
        };
        let turns = self.turns - turns_before;
        let pace = *self.pace.get_or_insert(turns);
        // Where the players have chosen colours, one number may cover extra turns.
        number != last + 1 || turns < pace.min(2) || (turns > pace && self.first.is_none())
    }

    /// The result by colour.
    pub(super) fn recorded(&self) -> Recorded {
        match (self.result.unwrap_or_default(), self.first) {
            (Recorded::Black, Some(Stone::White)) => Recorded::White,
            (Recorded::White, Some(Stone::White)) => Recorded::Black,
            (result, _) => result,
        }
    }
}
