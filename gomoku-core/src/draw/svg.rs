//! A game as an SVG picture.

use core::fmt::{self, Display, Formatter, Write};

use super::marked_fouls;
use crate::size::Column;
use crate::{Game, Move, Outcome, Point, Stone};

/// The distance between two grid lines, in pixels.
const PITCH: usize = 32;
const MARGIN: usize = 44;
const CAPTION_HEIGHT: usize = 24;
const INK: &str = "#4a3a1e";
const RED: &str = "#d62718";

impl Game {
    /// The board as an SVG document: stones with their move numbers, the last move, the winning
    /// line and foul marks. A `caption` that is not empty goes below it, as plain text.
    ///
    /// ```
    /// use gomoku_core::{Game, Rules, Size};
    ///
    /// let game = Game::new(Size::default(), Rules::default())?;
    /// assert!(game.svg("Ann & Bo").to_string().contains("Ann &amp; Bo"));
    /// # Ok::<(), gomoku_core::Error>(())
    /// ```
    pub fn svg<'a>(&'a self, caption: &'a str) -> impl Display + 'a {
        Svg { game: self, caption }
    }
}

struct Svg<'a> {
    game: &'a Game,
    caption: &'a str,
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (right, bottom) = self.centre(self.game.size().area() - 1);
        let caption_height = if self.caption.is_empty() { 0 } else { CAPTION_HEIGHT };
        let (width, height) = (right + MARGIN, bottom + MARGIN + caption_height);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" text-anchor="middle">"#
        )?;
        writeln!(f, r##"<rect width="{width}" height="{height}" fill="#e6c482"/>"##)?;
        self.grid(f, right, bottom)?;
        self.winning_line(f)?;
        self.stones(f)?;
        self.marks(f)?;
        if !self.caption.is_empty() {
            let (x, y, caption) = (width / 2, height - 18, Escaped(self.caption));
            writeln!(f, r#"<text x="{x}" y="{y}" fill="{INK}">{caption}</text>"#)?;
        }
        writeln!(f, "</svg>")
    }
}

impl Svg<'_> {
    fn centre(&self, index: usize) -> (usize, usize) {
        let Point { x, y } = self.game.size().point_of(index);
        (MARGIN + x * PITCH, MARGIN + y * PITCH)
    }

    fn grid(&self, f: &mut Formatter<'_>, right: usize, bottom: usize) -> fmt::Result {
        let size = self.game.size();
        for column in 0..size.width() {
            let (x, name) = (MARGIN + column * PITCH, Column(column));
            writeln!(f, r#"<path d="M{x} {MARGIN}V{bottom}" stroke="{INK}"/>"#)?;
            writeln!(f, r#"<text x="{x}" y="18" fill="{INK}">{name}</text>"#)?;
        }
        for row in 0..size.height() {
            let (y, name) = (MARGIN + row * PITCH, size.height() - row);
            writeln!(f, r#"<path d="M{MARGIN} {y}H{right}" stroke="{INK}"/>"#)?;
            writeln!(f, r#"<text x="14" y="{y}" dy="4" fill="{INK}">{name}</text>"#)?;
        }
        Ok(())
    }

    /// A band under the stones, so that their numbers stay readable.
    fn winning_line(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(line) = self.game.outcome().and_then(Outcome::line) else {
            return Ok(());
        };
        let last = line.start() + (line.length() - 1) * line.step();
        let ((x1, y1), (x2, y2)) = (self.centre(line.start()), self.centre(last));
        writeln!(
            f,
            r##"<path class="line" d="M{x1} {y1}L{x2} {y2}" stroke="#2e9e4f" stroke-width="38" stroke-linecap="round"/>"##
        )
    }

    fn stones(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let colours =
            |stone| if stone == Stone::Black { ("#151515", "#fff") } else { ("#fff", "#151515") };
        for (index, &stone) in self.game.cells().iter().enumerate() {
            let Some(stone) = stone else { continue };
            let ((x, y), (fill, text)) = (self.centre(index), colours(stone));
            writeln!(
                f,
                r##"<circle class="{stone}" cx="{x}" cy="{y}" r="14" fill="{fill}" stroke="#151515"/>"##
            )?;
            if let Some(earlier) = self.game.moves().position(|step| step == Move::Place(index)) {
                let number = earlier + 1;
                writeln!(f, r#"<text x="{x}" y="{y}" dy="4" fill="{text}">{number}</text>"#)?;
            }
        }
        Ok(())
    }

    fn marks(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(Move::Place(index)) = self.game.last_move() {
            let (x, y) = self.centre(index);
            writeln!(
                f,
                r#"<circle class="last" cx="{x}" cy="{y}" r="14" fill="none" stroke="{RED}" stroke-width="3"/>"#
            )?;
        }
        for (index, reason) in marked_fouls(self.game).iter() {
            let (x, y) = self.centre(index);
            writeln!(
                f,
                r#"<path class="foul" d="M{x} {y}m-7 -7l14 14m0 -14l-14 14" stroke="{RED}" stroke-width="3"><title>{reason}</title></path>"#
            )?;
        }
        Ok(())
    }
}

/// Text that XML reads as text.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            // XML has no way to write most of these.
            '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => f.write_char('\u{fffd}'),
            _ => f.write_char(letter),
        })
    }
}
