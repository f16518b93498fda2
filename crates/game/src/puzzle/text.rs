//! A puzzle as a small board, three characters to a square.

use std::fmt;

use board::Value;

use super::analysis::Analysis;
use super::{Puzzle, Square};

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let geometry = self.grid.geometry();
        let squares: Vec<String> =
            Analysis::new(&self.grid).squares().map(|square| text(&square)).collect();
        for (nth, row) in squares.chunks(geometry.side()).enumerate() {
            if nth > 0 && nth.is_multiple_of(geometry.box_height()) {
                writeln!(formatter, "{}", vec!["---"; geometry.side()].join("+"))?;
            }
            let tiles: Vec<String> =
                row.chunks(geometry.box_width()).map(|tile| tile.join(" ")).collect();
            writeln!(formatter, "{}", tiles.join("|"))?;
        }
        Ok(())
    }
}

fn text(square: &Square) -> String {
    let symbol = |number: usize| Value::new(number).map_or('?', Value::symbol);
    match (square.assigned, square.bound, &square.possible[..]) {
        (Some(value), ..) => format!(" {} ", symbol(value)),
        (_, _, &[value]) => format!("={} ", symbol(value)),
        (_, Some(value), _) => format!("+{} ", symbol(value)),
        (_, _, &[one, other]) => format!("{},{}", symbol(one), symbol(other)),
        _ => " _ ".into(),
    }
}
