//! Reads `L`, `N` and the turns.

use super::{
    error::{FaultAt, Item},
    scanner::Scanner,
};
use crate::case::{SnakeCase, geometry::Side, limits::Quantity, snake::Turn};

pub fn read(scanner: &mut Scanner) -> Result<SnakeCase, FaultAt> {
    let (half_side, turns) = (scanner.size(Quantity::HalfSide)?, scanner.size(Quantity::Turns)?);
    let turns = (1..=turns).map(|turn| read_turn(scanner, turn, turns));
    Ok(SnakeCase { half_side, turns: turns.collect::<Result<_, _>>()? })
}

fn read_turn(scanner: &mut Scanner, turn: u32, turns: u32) -> Result<Turn, FaultAt> {
    scanner.mark();
    let seconds = scanner.size_as(Item::Seconds { turn, turns }, Quantity::Seconds)?;
    scanner.skip_separators();
    let start = scanner.at;
    let side = match scanner.take(|c| matches!(c, 'L' | 'l' | 'R' | 'r')) {
        Some('L' | 'l') => Side::Left,
        Some(_) => Side::Right,
        None => return Err(scanner.unexpected(Item::Side { turn })),
    };
    if !scanner.at_word_end() {
        let at = std::mem::replace(&mut scanner.at, start);
        return Err(FaultAt { at, ..scanner.unexpected(Item::Side { turn }) });
    }
    Ok(Turn { seconds, side })
}
