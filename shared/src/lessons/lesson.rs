//! The lessons: from the rules to never losing, and an introduction to the larger games.

use super::exercise::{Exercise, Goal, squares_named};
use crate::{Position, Preset, Start};

/// A few exercises on one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Line,
    Block,
    Fork,
    StopFork,
    Openings,
    Draw,
    Ultimate,
    FiveInARow,
}

/// One exercise of a lesson. The page has a sentence for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonStep {
    LineAcross,
    LineDown,
    LineDiagonal,
    Block,
    BlockGap,
    WinBeforeBlock,
    Fork,
    ForkFind,
    ForkByBlock,
    StopFork,
    StopForkFind,
    StopForkBySide,
    StopForkByCorner,
    OpeningCorner,
    OpeningCentre,
    OpeningSide,
    OpeningPunish,
    DrawFirst,
    DrawAfterCentre,
    DrawAfterCorner,
    UltimateSend,
    UltimateSmallBoard,
    UltimateSendSafely,
    UltimateWin,
    FiveLine,
    FiveBlock,
    FiveOpenFour,
    FiveBlockThree,
}

impl Lesson {
    /// In the order in which they are taken.
    pub const ALL: [Self; 8] = [
        Self::Line,
        Self::Block,
        Self::Fork,
        Self::StopFork,
        Self::Openings,
        Self::Draw,
        Self::Ultimate,
        Self::FiveInARow,
    ];

    /// Its name in addresses and in browser storage, which must never change.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Line => "three-in-a-row",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::StopFork => "stop-a-fork",
            Self::Openings => "openings",
            Self::Draw => "never-lose",
            Self::Ultimate => "ultimate",
            Self::FiveInARow => "five-in-a-row",
        }
    }

    /// The lesson with this [`id`](Self::id).
    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.id() == id)
    }

    /// The lesson that follows this one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// The game that it is played in.
    pub const fn game(self) -> Preset {
        match self {
            Self::Ultimate => Preset::Ultimate,
            Self::FiveInARow => Preset::FiveInARow,
            _ => Preset::Classic,
        }
    }

    /// Its steps. Progress is stored as a count of these, so new ones may only be appended.
    pub const fn steps(self) -> &'static [LessonStep] {
        use LessonStep::*;
        match self {
            Self::Line => &[LineAcross, LineDown, LineDiagonal],
            Self::Block => &[Block, BlockGap, WinBeforeBlock],
            Self::Fork => &[Fork, ForkFind, ForkByBlock],
            Self::StopFork => &[StopFork, StopForkFind, StopForkBySide, StopForkByCorner],
            Self::Openings => &[OpeningCorner, OpeningCentre, OpeningSide, OpeningPunish],
            Self::Draw => &[DrawFirst, DrawAfterCentre, DrawAfterCorner],
            Self::Ultimate => &[UltimateSend, UltimateSmallBoard, UltimateSendSafely, UltimateWin],
            Self::FiveInARow => &[FiveLine, FiveBlock, FiveOpenFour, FiveBlockThree],
        }
    }

    /// A board that shows what it is about.
    pub fn preview(self) -> Option<Position> {
        let moves = match self {
            Self::Line => "1 4 5 8 9",
            Self::Block => "1 5 2 3",
            Self::Fork => "1 2 5 9 7",
            Self::StopFork => "2 5 4 1",
            Self::Openings => "1 5",
            Self::Draw => "5 1 3 7 4 6 2 8 9",
            Self::Ultimate => "d6 b8 e6 e8 f6",
            Self::FiveInARow => "h8 h9 g8 f8 i8 i7 j8 g7 k8",
        };
        let squares = squares_named(self.game().rules(), moves)?;
        // X has made the last move.
        let start = Start::leading_to(Exercise::LEARNER, squares.len() - 1);
        Position::from_moves(self.game().rules(), start, &squares).ok()
    }

    /// The exercise of the step with this index.
    pub fn exercise(self, index: usize) -> Option<Exercise> {
        let (moves, goal) = self.steps().get(index)?.moves_and_goal();
        Exercise::after_moves(self.game().rules(), moves, goal)
    }
}

impl LessonStep {
    /// The moves so far, of which the last is O's.
    const fn moves_and_goal(self) -> (&'static str, Goal) {
        match self {
            Self::LineAcross => ("1 4 2 8", Goal::Win { moves: 1 }),
            Self::LineDown => ("2 1 5 9", Goal::Win { moves: 1 }),
            Self::LineDiagonal => ("3 2 5 6", Goal::Win { moves: 1 }),
            Self::Block => ("1 5 2", Goal::Defend),
            Self::BlockGap => ("3 5 9", Goal::Defend),
            Self::WinBeforeBlock => ("1 7 3 9", Goal::Win { moves: 1 }),
            Self::Fork => ("1 2 5 9", Goal::Win { moves: 2 }),
            Self::ForkFind => ("1 4 2 3", Goal::Win { moves: 2 }),
            Self::ForkByBlock => ("1 5 9 3", Goal::Win { moves: 2 }),
            Self::StopFork => ("3 2 4 6 8", Goal::Defend),
            Self::StopForkFind => ("3 5 8", Goal::Defend),
            Self::StopForkBySide => ("1 5 9", Goal::Defend),
            Self::StopForkByCorner => ("5 1 9", Goal::Defend),
            Self::OpeningCorner => ("1", Goal::Defend),
            Self::OpeningCentre => ("5", Goal::Defend),
            Self::OpeningSide => ("2", Goal::Defend),
            Self::OpeningPunish => ("5 8", Goal::Win { moves: 3 }),
            Self::DrawFirst => ("", Goal::HoldDraw),
            Self::DrawAfterCentre => ("5", Goal::HoldDraw),
            Self::DrawAfterCorner => ("7", Goal::HoldDraw),
            Self::UltimateSend => ("e5", Goal::SendTo { board: 2 }),
            Self::UltimateSmallBoard => ("d6 b8 e6 e8", Goal::WinSmallBoard),
            Self::UltimateSendSafely => ("d6 b8 e6 f8 i4", Goal::GiveNoSmallBoard),
            Self::UltimateWin => ("a7 a3 b7 d3 c7 h3 d7 b3 e7 e3 f7 i3 g7 c3 h7 f3", Goal::Win { moves: 1 }),
            Self::FiveLine => ("h8 h9 g8 f8 i8 i7 j8 g7", Goal::Win { moves: 1 }),
            Self::FiveBlock => ("h8 g8 i9 h7 g7 f6 j10", Goal::Defend),
            Self::FiveOpenFour => ("h8 h9 g8 g7 i8 j10", Goal::Win { moves: 2 }),
            Self::FiveBlockThree => ("h8 g9 h7 i6 h9", Goal::Defend),
        }
    }
}
