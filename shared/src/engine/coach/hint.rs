use std::fmt;

use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::{Grid, Mark, Position, Rules, Square, Verdict};

/// A best square, and why it is good. It displays as a sentence for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to play.
    pub square: Square,
    /// What that does.
    pub idea: Idea,
    /// How the game ends with perfect play, if that is proven.
    pub outlook: Option<Verdict>,
}

/// What a move does. Where several are true, the earliest is the one to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    /// It wins the game.
    WinsNow,
    /// The opponent would have completed a line there.
    Blocks,
    /// It threatens to win on two squares, and the opponent cannot win first.
    Forks,
    /// The opponent could have forked there, and now can do so nowhere.
    StopsFork,
    /// It threatens to win on one square, and the opponent cannot win first.
    ForcesReply,
    /// Under misère, it makes no line where another square would.
    AvoidsLine,
    /// In Ultimate, it wins a small board.
    WinsBoard,
    /// Nothing shows at once, and the outlook is the reason.
    Quiet,
    /// Under misère, it makes a line, as every other square would.
    NoWayOut,
}

impl Hint {
    /// Of the best squares, the one whose reason is plainest. `None` if the game is over.
    pub fn new(position: &Position, analysis: &Analysis) -> Option<Self> {
        // The best square may be proven to lose or draw while another is not.
        let outlook = analysis.value()?.value;
        let hint = |&square| Self::of_square(position, square, outlook);
        // Where ideas are equal, the square nearest the centre makes the better habit.
        let rules = position.rules();
        let off_centre = |square: Square| {
            let (column, row) = (square.index() % rules.width(), square.index() / rules.width());
            (2 * column + 1).abs_diff(rules.width()).max((2 * row + 1).abs_diff(rules.height()))
        };
        analysis.best.iter().filter_map(hint).min_by_key(|hint| (hint.idea, off_centre(hint.square)))
    }

    /// `None` if the square cannot be played.
    pub(crate) fn of_square(position: &Position, square: Square, outlook: Option<Verdict>) -> Option<Self> {
        Some(Self { square, idea: idea(position, square)?, outlook })
    }
}

fn idea(position: &Position, square: Square) -> Option<Idea> {
    let (mover, next) = (position.turn(), position.after(square).ok()?);
    if next.winner() == Some(mover.player) {
        return Some(Idea::WinsNow);
    }
    if next.winner().is_some() {
        return Some(Idea::NoWayOut);
    }
    let Rules::Grid(grid) = position.rules() else {
        return Some(if next.small_boards() == position.small_boards() {
            Idea::Quiet
        } else {
            Idea::WinsBoard
        });
    };
    let (before, after, opponent) = (position.cells(), next.cells(), mover.mark.other());
    if grid.is_misere() {
        let avoids_line = line_squares(grid, before, mover.mark) > 0;
        return Some(if avoids_line { Idea::AvoidsLine } else { Idea::Quiet });
    }
    if grid.makes_line(before, square.index(), opponent) {
        return Some(Idea::Blocks);
    }
    if line_squares(grid, after, opponent) > 0 {
        return Some(Idea::Quiet);
    }
    let can_still_fork = || (0..after.len()).any(|index| forks(grid, after, index, opponent));
    Some(match line_squares(grid, after, mover.mark) {
        2.. => Idea::Forks,
        _ if forks(grid, before, square.index(), opponent) && !can_still_fork() => Idea::StopsFork,
        1 => Idea::ForcesReply,
        _ => Idea::Quiet,
    })
}

/// On how many free squares `mark` would complete a line.
pub(super) fn line_squares(grid: Grid, cells: &[Option<Mark>], mark: Mark) -> usize {
    (0..cells.len()).filter(|&index| cells[index].is_none() && grid.makes_line(cells, index, mark)).count()
}

fn forks(grid: Grid, cells: &[Option<Mark>], index: usize, mark: Mark) -> bool {
    let mut after = cells.to_vec();
    after[index].replace(mark).is_none() && line_squares(grid, &after, mark) >= 2
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let does = match (self.idea, self.outlook) {
            (Idea::WinsNow, _) => "wins now",
            (Idea::Blocks, _) => "blocks a line that your opponent would complete",
            (Idea::Forks, _) => "makes a fork: two threats, and only one can be blocked",
            (Idea::StopsFork, _) => "stops a fork: your opponent would make two threats there",
            (Idea::ForcesReply, _) => "forces a reply: it threatens to win",
            (Idea::AvoidsLine, _) => "is safe for now, while another would complete your line",
            (Idea::NoWayOut, _) => "completes your line, but no safe square is left",
            (Idea::WinsBoard, _) => "wins a small board",
            (Idea::Quiet, Some(Verdict::Win)) => "leads to a win, whatever the reply",
            (Idea::Quiet, Some(Verdict::Draw)) => "is safe: with care you draw at least",
            (Idea::Quiet, Some(Verdict::Loss)) => "holds out longest, though perfect play beats you",
            (Idea::Quiet, None) => "looks best, as far as the coach can see",
        };
        let then = match (self.idea, self.outlook) {
            (Idea::WinsNow | Idea::Forks | Idea::Quiet | Idea::NoWayOut, _)
            | (_, Some(Verdict::Draw) | None) => "",
            (_, Some(Verdict::Win)) => " You can force a win.",
            (_, Some(Verdict::Loss)) => " Perfect play still beats you.",
        };
        write!(formatter, "Square {} {does}.{then}", self.square)
    }
}
