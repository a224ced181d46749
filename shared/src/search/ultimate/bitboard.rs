//! Ultimate as bits: nine for the spots of each small board, and nine for the boards themselves.

use rand::Rng;

use crate::{
    Position, Verdict,
    rules::ultimate::{board_of, index_of, spot_of},
    search::prover::Walk,
};

const ALL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// What there is to know about one set of nine bits.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Facts {
    has_line: bool,
    /// The bits that would give it a line.
    completing: u16,
    count: u8,
    /// The places of its bits, ascending.
    members: [u8; 9],
}

static FACTS: [Facts; 512] = {
    let mut table = [Facts { has_line: false, completing: 0, count: 0, members: [0; 9] }; 512];
    let mut set = 0;
    while set <= ALL {
        let facts = &mut table[set as usize];
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !set;
            facts.has_line |= missing == 0;
            facts.completing |= if missing.is_power_of_two() { missing } else { 0 };
            line += 1;
        }
        let mut rest = set;
        while rest != 0 {
            facts.members[facts.count as usize] = rest.trailing_zeros() as u8;
            facts.count += 1;
            rest &= rest - 1;
        }
        set += 1;
    }
    table
};

fn facts(set: u16) -> &'static Facts {
    &FACTS[usize::from(set & ALL)]
}

fn members(set: u16) -> impl Iterator<Item = u8> {
    let facts = facts(set);
    facts.members[..usize::from(facts.count)].iter().copied()
}

/// A number below `bound`. The bias of skipping rejection is under one part in ten million.
fn below(bound: u8, rng: &mut impl Rng) -> u8 {
    ((u64::from(rng.next_u32()) * u64::from(bound)) >> 32) as u8
}

#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    board: u8,
    spot: u8,
}

impl Move {
    fn at(index: usize) -> Self {
        Self { board: board_of(index) as u8, spot: spot_of(index) as u8 }
    }

    pub(super) fn index(self) -> u16 {
        index_of(self.board.into(), self.spot.into()) as u16
    }
}

/// Pairs are indexed by side: 0 is whoever moved first.
#[derive(Clone, Copy)]
pub(crate) struct Bitboard {
    marks: [[u16; 9]; 2],
    /// The free spots of each small board; none once it is won.
    free: [u16; 9],
    won: [u16; 2],
    open: u16,
    /// The boards that the mover may play in.
    playable: u16,
    mover: usize,
}

impl Bitboard {
    pub(crate) fn new(position: &Position) -> Self {
        let mut bits =
            Self { marks: [[0; 9]; 2], free: [ALL; 9], won: [0; 2], open: ALL, playable: ALL, mover: 0 };
        position.moves().iter().for_each(|square| bits.play(Move::at(square.index())));
        bits
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        members(self.playable)
            .flat_map(|board| members(self.free[usize::from(board)]).map(move |spot| Move { board, spot }))
    }

    #[inline(always)]
    pub(super) fn play(&mut self, Move { board, spot }: Move) {
        let (mover, board) = (self.mover & 1, usize::from(board));
        let marks = self.marks[mover][board] | 1 << spot;
        self.marks[mover][board] = marks;
        // Without branches, which a random playout would mispredict.
        let is_won = u16::from(facts(marks).has_line);
        let free = self.free[board] & !(1 << spot) & is_won.wrapping_sub(1);
        self.free[board] = free;
        self.won[mover] |= is_won << board;
        self.open &= !(u16::from(free == 0) << board);
        let sent_to = self.open & 1 << spot;
        self.playable = if sent_to == 0 { self.open } else { sent_to };
        self.mover = mover ^ 1;
    }

    /// A move that wins the whole game at once.
    #[inline(always)]
    pub(super) fn winning_move(&self) -> Option<Move> {
        let mover = self.mover & 1;
        members(facts(self.won[mover]).completing & self.playable).find_map(|board| {
            let spots =
                facts(self.marks[mover][usize::from(board)]).completing & self.free[usize::from(board)];
            members(spots).next().map(|spot| Move { board, spot })
        })
    }

    /// Plays an unfinished game out at random, except that a win is taken. Gives the mover's score.
    pub(super) fn play_out(mut self, rng: &mut impl Rng) -> f32 {
        let mover = self.mover;
        while self.open != 0 {
            if self.winning_move().is_some() {
                return if self.mover == mover { 1.0 } else { 0.0 };
            }
            let board = if self.playable.is_power_of_two() {
                self.playable.trailing_zeros() as u8
            } else {
                let boards = facts(self.playable);
                boards.members[usize::from(below(boards.count, rng))]
            };
            let spots = facts(self.free[usize::from(board)]);
            self.play(Move { board, spot: spots.members[usize::from(below(spots.count, rng))] });
        }
        0.5
    }
}

impl Walk for Bitboard {
    fn ending(&self) -> Option<Verdict> {
        if facts(self.won[self.mover ^ 1]).has_line {
            Some(Verdict::Loss)
        } else {
            (self.open == 0).then_some(Verdict::Draw)
        }
    }

    fn legal(&self) -> Vec<u16> {
        self.moves().map(Move::index).collect()
    }

    fn relevant(&self, _is_attacker: bool, _plies: u16) -> (Vec<u16>, bool) {
        (self.winning_move().map_or_else(|| self.legal(), |win| vec![win.index()]), true)
    }

    fn after<T>(&mut self, square: u16, look: impl FnOnce(&mut Self) -> T) -> T {
        let mut next = *self;
        next.play(Move::at(square.into()));
        look(&mut next)
    }
}
