//! Ultimate as bits: nine for the spots of each small board, and nine for the boards themselves.

use super::masks::{ALL, completing, free_spots, has_line};
use crate::{
    Position, Verdict,
    engine::search::{bit_set::members, prover::ProverBoard},
    rules::ultimate::{board_of, index_of, spot_of},
};

/// Pairs are indexed by side: 0 is whoever moved first.
#[derive(Clone, Copy)]
pub(crate) struct Bitboard {
    pub(super) marks: [[u16; 9]; 2],
    pub(super) won: [u16; 2],
    /// The boards that are neither won nor full.
    pub(super) open: u16,
    /// The boards that the mover may play in.
    pub(super) playable: u16,
    mover: u8,
}

impl Bitboard {
    pub(super) const EMPTY: Self =
        Self { marks: [[0; 9]; 2], won: [0; 2], open: ALL, playable: ALL, mover: 0 };

    pub(crate) fn new(position: &Position) -> Self {
        let mut bits = Self::EMPTY;
        position.moves().iter().for_each(|square| bits.play(square.index() as u16));
        bits
    }

    pub(super) fn mover(&self) -> usize {
        usize::from(self.mover & 1)
    }

    fn free(&self, board: usize) -> u16 {
        free_spots([self.marks[0][board], self.marks[1][board]])
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = u16> {
        members(self.playable)
            .flat_map(|board| members(self.free(board)).map(move |spot| index_of(board, spot) as u16))
    }

    pub(super) fn play(&mut self, square: u16) {
        let (mover, board, spot) = (self.mover(), board_of(square.into()), spot_of(square.into()));
        self.marks[mover][board] |= 1 << spot;
        let is_won = has_line(self.marks[mover][board]);
        self.won[mover] |= u16::from(is_won) << board;
        self.open &= !(u16::from(is_won || self.free(board) == 0) << board);
        let sent_to = self.open & 1 << spot;
        self.playable = if sent_to == 0 { self.open } else { sent_to };
        self.mover ^= 1;
    }

    /// The spots where the mover would win an open small board.
    pub(super) fn winning_spots(&self, board: usize) -> u16 {
        completing(self.marks[self.mover()][board]) & self.free(board)
    }

    /// A move that wins the whole game at once.
    pub(super) fn winning_move(&self) -> Option<u16> {
        members(completing(self.won[self.mover()]) & self.playable).find_map(|board| {
            members(self.winning_spots(board)).next().map(|spot| index_of(board, spot) as u16)
        })
    }

    /// Whether either side could still make a line of small boards.
    pub(super) fn can_be_won(&self) -> bool {
        self.won.iter().any(|won| has_line(won | self.open))
    }
}

impl ProverBoard for Bitboard {
    fn ending(&self) -> Option<Verdict> {
        if has_line(self.won[self.mover() ^ 1]) {
            Some(Verdict::Loss)
        } else {
            (self.open == 0).then_some(Verdict::Draw)
        }
    }

    fn legal(&self) -> Vec<u16> {
        self.moves().collect()
    }

    fn relevant(&self, _is_attacker: bool, _plies: u16) -> (Vec<u16>, bool) {
        (self.winning_move().map_or_else(|| self.legal(), |win| vec![win]), true)
    }

    fn after<T>(&mut self, square: u16, visit: impl FnOnce(&mut Self) -> T) -> T {
        let mut next = *self;
        next.play(square);
        visit(&mut next)
    }
}
