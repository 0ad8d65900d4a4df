//! A program's output, read as a state that can be laid over the replay.

use super::{JudgeError, Verdict, session::Session, trial::Trial};
use crate::{
    case::{
        ArduinoCase, Board, Case, Checkpoint, SnakeCase,
        arduino::Cell,
        geometry::{Heading, Point},
    },
    live::arduino::Phase,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The step of the replay that the output is about.
    pub step: u64,
    pub checkpoint: Checkpoint,
}

impl Claim {
    /// Reads an output as a claim. Returns `None` if the output is not an answer, or is a count,
    /// which has no place on the board.
    pub fn of(case: &Case, output: &str) -> Option<Self> {
        match case {
            Case::Arduino(case) => {
                let (turn, checkpoint) = match output.trim().strip_prefix("kraj ") {
                    Some(turn) => {
                        turn.parse().ok().map(|turn| (turn, Checkpoint::Caught { turn }))?
                    }
                    None => {
                        let turn = case.moves.len() as u32;
                        (turn, Checkpoint::Board { turn, board: board(&case.board, output)? })
                    }
                };
                Some(Self { step: u64::from(turn) * Phase::PER_TURN, checkpoint })
            }
            Case::Snake(case) => {
                let step: u64 = output.trim().parse().ok()?;
                let checkpoint =
                    Checkpoint::Death { second: step.try_into().ok()?, head: head_at(case, step)? };
                Some(Self { step, checkpoint })
            }
            Case::Pattern(_) => None,
        }
    }
}

/// Reads a printed board. If it has several players, the first is taken. If it has none, there is
/// no board to draw.
fn board(start: &Board, output: &str) -> Option<Board> {
    let rows: Vec<&[u8]> = output.lines().map(str::as_bytes).collect();
    if rows.len() != start.rows as usize || rows.iter().any(|row| row.len() != start.cols as usize)
    {
        return None;
    }
    let holding = |symbol| {
        let rows = &rows;
        start
            .cells()
            .filter(move |cell: &Cell| rows[cell.row as usize][cell.col as usize] == symbol)
    };
    let player = holding(b'I').next()?;
    Some(Board::new(start.rows, start.cols, player).with_robots(holding(b'R')))
}

/// Where the turns take the head, through body and wall alike. Returns `None` if that is absurdly
/// far from the board.
pub(super) fn head_at(case: &SnakeCase, mut seconds: u64) -> Option<Point> {
    let (mut x, mut y, mut heading) = (0_i64, 0_i64, Heading::East);
    for turn in case.turns.iter().map(Some).chain([None]) {
        let cells = turn.map_or(seconds, |turn| seconds.min(turn.seconds.into()));
        let (way, length) =
            (Point::ORIGIN.ahead(heading, 1), i64::from(u32::try_from(cells).ok()?));
        (x, y, seconds) =
            (x + i64::from(way.x) * length, y + i64::from(way.y) * length, seconds - cells);
        heading = turn.map_or(heading, |turn| heading.turned(turn.side));
    }
    Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
}

/// For the arduino, this is the program's state after the first turn that it gets wrong.
pub async fn first_wrong(
    session: &Session<'_>,
    failure: &Trial,
) -> Result<Option<Claim>, JudgeError> {
    if let Case::Arduino(case) = &*failure.case {
        for turns in 1..case.moves.len() {
            let prefix =
                ArduinoCase { board: case.board.clone(), moves: case.moves[..turns].into() };
            let trial = session
                .run(Case::Arduino(prefix).into(), Some(session.patience() + failure.time))
                .await?;
            if let Some(trial) = trial.filter(|it| it.verdict == Verdict::WrongAnswer) {
                return Ok(Claim::of(&trial.case, &trial.actual));
            }
        }
    }
    Ok(Claim::of(&failure.case, &failure.actual))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn claim(input: &str, output: &str) -> Option<Claim> {
        Claim::of(&input.parse().unwrap(), output)
    }

    #[test]
    fn a_claimed_second_is_a_place_on_the_path() {
        let checkpoint = Checkpoint::Death { second: 9, head: Point::new(-3, 2) };
        assert_eq!(claim("4 2 2 L 2 L", "9\n"), Some(Claim { step: 9, checkpoint }));
    }

    #[test]
    fn what_is_no_answer_is_no_claim() {
        for (input, output) in [
            ("4 0", "-7"),
            ("4 0", "99999999999999"),
            ("1 2 I. 5", "I.."),
            ("1 2 I. 5", ".."),
            ("1 2 I. 5", "kraj x"),
        ] {
            assert_eq!(claim(input, output), None, "{output}");
        }
    }
}
