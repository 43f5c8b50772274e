//! What a record's first stones say: the opening's name, and whether they keep to its rule.

use gomoku_core::{Error, Move, Opening, OpeningAction, OpeningRule, Size, Stone, opening_name};

use crate::{Record, Warning, WarningKind};

/// The words for the rules that have zones. A rule's variants share its zones.
const WORDS: &[(&str, OpeningRule)] = &[
    ("longpro", OpeningRule::LongPro),
    ("pro", OpeningRule::Pro),
    ("yamaguchi", OpeningRule::Yamaguchi),
    ("soosyrv", OpeningRule::Soosyrv8),
    ("soosorv", OpeningRule::Soosyrv8),
    ("soosõrv", OpeningRule::Soosyrv8),
    ("tarannikov", OpeningRule::Tarannikov),
    ("taraguchi", OpeningRule::Taraguchi10),
    // The federation's name may stand beside another rule's, so it comes last.
    ("rif", OpeningRule::Rif),
];

impl Record {
    /// The code and the name of its renju opening, if it is played from an empty 15x15 board.
    ///
    /// ```
    /// use gomoku_records::{Options, Reader};
    ///
    /// let record = Reader::new(&b"h8 h9 i9"[..], Options::default())?.next().expect("a game")?;
    /// assert_eq!(record.opening_name(), Some(("D4", "Kagetsu")));
    /// # Ok::<(), gomoku_records::Error>(())
    /// ```
    pub fn opening_name(&self) -> Option<(&'static str, &'static str)> {
        let mut stones = self.first_stones().filter(|_| self.size == Size::default());
        opening_name(&[stones.next()?, stones.next()?, stones.next()?])
    }

    /// The moves up to the first that is no stone, if Black starts on an empty board.
    fn first_stones(&self) -> impl Iterator<Item = usize> {
        let is_usual = self.setup.is_empty() && self.first_turn == Stone::Black;
        let stones = self.moves.iter().map_while(|entry| entry.to_move().and_then(Move::index));
        stones.take_while(move |_| is_usual)
    }

    fn stated_opening_rule(&self) -> Option<OpeningRule> {
        ["opening_rule", "rule", "opening"].into_iter().find_map(|tag| {
            let text = self.tags.get(tag)?.to_lowercase();
            let words = Vec::from_iter(text.split(|letter: char| !letter.is_alphabetic()));
            let words = words.join(" ").replace("long pro", "longpro");
            let has = |word| words.split(' ').any(|found| found == word);
            let stated = WORDS.iter().find(|(word, _)| has(*word)).map(|&(_, rule)| rule);
            stated.filter(|_| !has("swap"))
        })
    }

    pub(crate) fn opening_warning(&self) -> Option<Warning> {
        let rule = self.stated_opening_rule()?;
        let cause = match Opening::new(rule, self.size, self.rules) {
            Ok(opening) => self.first_out_of_zone(opening)?,
            Err(error) => format!("the opening rule {error}"),
        };
        Some(Warning::new(WarningKind::Opening, self.line_number, cause))
    }

    /// A record tells neither choices nor offers, and no zone depends on them, so any will do.
    fn first_out_of_zone(&self, mut opening: Opening) -> Option<String> {
        for index in self.first_stones() {
            while let [action @ (OpeningAction::Choose | OpeningAction::Declare)] =
                opening.actions()
            {
                match action {
                    OpeningAction::Choose => opening.choose(Stone::Black).ok()?,
                    _ => opening.declare(1).ok()?,
                }
            }
            // Where offers may be made, the stone may go anywhere, and no zone follows.
            match opening.play(index) {
                Ok(()) => {}
                Err(Error::OutOfZone { distance, is_least, .. }) => {
                    let (name, rule) = (self.size.cell_name(index)?, opening.opening_rule());
                    let (number, bound) =
                        (opening.moves().count() + 1, if is_least { "least" } else { "most" });
                    return Some(format!(
                        "move {number}, {name}, breaks the opening rule {rule}: \
                         its distance from the centre must be at {bound} {distance}"
                    ));
                }
                Err(_) => return None,
            }
        }
        None
    }
}
