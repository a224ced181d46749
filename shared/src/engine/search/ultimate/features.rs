//! The network's input features: not where the marks are, but what each free spot would do.
//!
//! A position is made of parts, and each part has features. A move changes few parts.

use super::{
    bitboard::Bitboard,
    masks::{ALL, LINES, completing, free_spots},
};
use crate::engine::search::bit_set::members;

/// What taking a free spot does for one side. The same goes for a small board within the large one.
#[derive(Clone, Copy)]
enum Gain {
    /// The other side has spoilt every line through it.
    Nothing,
    Start,
    Threat,
    Fork,
    Line,
}

const GAINS: usize = 5;
/// On a small board, `Nothing` and `Start` count alike.
const SMALL_GAINS: usize = GAINS - 1;
/// A side's best gain on a small board, or one more if it can make a line on two spots.
const BEST_GAINS: usize = GAINS + 1;

// Where each kind of feature begins.
const SMALL_SPOTS: usize = 0;
const OPEN_BOARDS: usize = SMALL_SPOTS + 81 * SMALL_GAINS * SMALL_GAINS;
const LARGE_SPOTS: usize = OPEN_BOARDS + 9 * BEST_GAINS * BEST_GAINS;
const CLOSED_BOARDS: usize = LARGE_SPOTS + 9 * GAINS * GAINS;
const PLAYABLE_SPOTS: usize = CLOSED_BOARDS + 9 * 3;
const WINNABLE_BOARDS: usize = PLAYABLE_SPOTS + 81 * 4;
const FREE_CHOICE: usize = WINNABLE_BOARDS + 9;
/// How many features there are.
pub const FEATURES: usize = FREE_CHOICE + 1;

/// Pairs are indexed by side.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BoardPart {
    /// An open small board.
    Small {
        board: u8,
        marks: [u16; 2],
    },
    Large {
        won: [u16; 2],
        open: u16,
    },
    /// The one small board that the mover must play in.
    SentTo {
        board: u8,
        marks: [u16; 2],
    },
    /// The mover may play in any open board, and can win these at once.
    FreeChoice {
        winnable: u16,
    },
}

impl BoardPart {
    pub(super) fn small(bits: &Bitboard, board: usize) -> Self {
        Self::Small { board: board as u8, marks: bits.marks.map(|marks| marks[board]) }
    }

    pub(super) fn large(bits: &Bitboard) -> Self {
        Self::Large { won: bits.won, open: bits.open }
    }

    /// Where the mover may play.
    pub(super) fn turn(bits: &Bitboard) -> Self {
        if bits.playable.is_power_of_two() {
            let board = bits.playable.trailing_zeros() as usize;
            Self::SentTo { board: board as u8, marks: bits.marks.map(|marks| marks[board]) }
        } else {
            let winnable = members(bits.playable).filter(|&board| bits.winning_spots(board) != 0);
            Self::FreeChoice { winnable: winnable.map(|board| 1 << board).sum() }
        }
    }

    /// All but the turn.
    pub(super) fn boards(bits: &Bitboard) -> impl Iterator<Item = Self> {
        members(bits.open).map(|board| Self::small(bits, board)).chain([Self::large(bits)])
    }

    /// Different for each part, and never 0.
    pub(super) fn key(self) -> u32 {
        let (kind, [first, second], third) = match self {
            Self::Small { board, marks } => (1, marks, board.into()),
            Self::Large { won, open } => (2, won, open),
            Self::SentTo { board, marks } => (3, marks, board.into()),
            Self::FreeChoice { winnable } => (4, [0; 2], winnable),
        };
        kind << 27 | u32::from(first) << 18 | u32::from(second) << 9 | u32::from(third)
    }

    /// Its features, if `mover` is the side to move.
    pub(super) fn for_each_feature(self, mover: usize, mut add: impl FnMut(usize)) {
        let own_first = |pair: [u16; 2]| [pair[mover], pair[mover ^ 1]];
        match self {
            Self::Small { board, marks } => {
                let (board, marks, free) = (usize::from(board), own_first(marks), free_spots(marks));
                let mut best_gains = [0; 2];
                for spot in members(free) {
                    let gains = marks.map(|marks| gain(marks, free, spot) as usize);
                    best_gains = [0, 1].map(|side| best_gains[side].max(gains[side]));
                    let [own, theirs] = gains.map(|gain| gain.saturating_sub(1));
                    add(SMALL_SPOTS + ((board * 9 + spot) * SMALL_GAINS + own) * SMALL_GAINS + theirs);
                }
                let [own, theirs] = [0, 1].map(|side| {
                    best_gains[side] + usize::from((completing(marks[side]) & free).count_ones() > 1)
                });
                add(OPEN_BOARDS + (board * BEST_GAINS + own) * BEST_GAINS + theirs);
            }
            Self::Large { won, open } => {
                for board in members(open) {
                    let [own, theirs] = own_first(won).map(|won| gain(won, open, board) as usize);
                    add(LARGE_SPOTS + (board * GAINS + own) * GAINS + theirs);
                }
                for board in members(ALL & !open) {
                    let [own, theirs] = own_first(won).map(|won| usize::from(won >> board & 1));
                    add(CLOSED_BOARDS + board * 3 + own * 2 + theirs);
                }
            }
            Self::SentTo { board, marks } => {
                for spot in members(free_spots(marks)) {
                    let [wins, blocks] =
                        own_first(marks).map(|marks| usize::from(completing(marks) >> spot & 1));
                    add(PLAYABLE_SPOTS + (usize::from(board) * 9 + spot) * 4 + wins * 2 + blocks);
                }
            }
            Self::FreeChoice { winnable } => {
                members(winnable).for_each(|board| add(WINNABLE_BOARDS + board));
                add(FREE_CHOICE);
            }
        }
    }
}

/// What a feature does for the mover, as a person might guess it.
pub(super) fn heuristic_value(feature: usize) -> i16 {
    let lead = |place: usize, values: &[i16]| {
        values[place / values.len() % values.len()] - values[place % values.len()]
    };
    match feature {
        OPEN_BOARDS..LARGE_SPOTS => lead(feature - OPEN_BOARDS, &[0, 15, 20, 25, 45, 55]),
        LARGE_SPOTS..CLOSED_BOARDS => lead(feature - LARGE_SPOTS, &[0, 20, 35, 55, 120]),
        CLOSED_BOARDS..PLAYABLE_SPOTS => [0, -90, 90][(feature - CLOSED_BOARDS) % 3],
        FREE_CHOICE => 80,
        _ => 0,
    }
}

fn gain(own: u16, free: u16, spot: usize) -> Gain {
    let after = own | 1 << spot;
    let through = LINES.iter().filter(|&&line| line >> spot & 1 == 1);
    match (completing(after) & !completing(own) & free).count_ones() {
        _ if completing(own) >> spot & 1 == 1 => Gain::Line,
        2.. => Gain::Fork,
        1 => Gain::Threat,
        0 if through.clone().any(|line| line & !(own | free) == 0) => Gain::Start,
        0 => Gain::Nothing,
    }
}

/// For training: the features and the legal squares of the position after `moves`, which are indexes of squares.
pub fn active_features(moves: impl Iterator<Item = u16>) -> (Vec<u16>, Vec<u16>) {
    let mut bits = Bitboard::EMPTY;
    moves.for_each(|square| bits.play(square));
    let mut features = Vec::with_capacity(128);
    for part in BoardPart::boards(&bits).chain([BoardPart::turn(&bits)]) {
        part.for_each_feature(bits.mover(), |feature| features.push(feature as u16));
    }
    (features, bits.moves().collect())
}
