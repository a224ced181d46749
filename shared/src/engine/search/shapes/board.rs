//! A grid as its lanes, with each side's threats updated incrementally.

use super::{
    lane::{Lane, LaneCache},
    shape::{Shape, Shapes},
    square_set::SquareSet,
};
use crate::{
    Grid, Rules,
    engine::search::{bit_set::members, zobrist::zobrist_key},
};

/// More than any grid has.
const LANES: usize = 128;
/// A good move is hardly ever further than this from every mark.
const NEAR: usize = 2;

/// Where a square lies along one direction.
#[derive(Clone, Copy, Default)]
struct LanePlace {
    lane: u8,
    place: u8,
}

/// The free squares where one side's mark would force a reply.
#[derive(Clone, Copy, Default)]
pub(super) struct Threats {
    pub(super) lines: SquareSet,
    /// Two squares would then complete a line.
    pub(super) forks: SquareSet,
    /// At least one would.
    pub(super) fours: SquareSet,
}

/// What a move replaced.
struct UndoRecord {
    square: u16,
    lanes: [Lane; 4],
    threats: [Threats; 2],
    near: SquareSet,
    made_line: bool,
}

/// Pairs are indexed by side: 0 is whoever moved first. Arrays of four are indexed by direction, straight ones first.
pub(super) struct ShapeBoard {
    line: usize,
    /// From one square of a lane to the next.
    strides: [u16; 4],
    crossings: Vec<[LanePlace; 4]>,
    lanes: Box<[Lane; LANES]>,
    cache: LaneCache,
    threats: [Threats; 2],
    free: SquareSet,
    /// The squares near each square, and those near any mark.
    neighbourhoods: Vec<SquareSet>,
    near: SquareSet,
    hash: u64,
    undo_stack: Vec<UndoRecord>,
}

impl ShapeBoard {
    pub(super) fn empty(grid: Grid) -> Self {
        let (width, size) = (grid.width() as u16, grid.width() * grid.height());
        let (mut crossings, mut lanes) =
            (vec![[LanePlace::default(); 4]; size], Box::new([Lane::default(); LANES]));
        for (lane, (direction, squares)) in grid.lanes().enumerate() {
            lanes[lane] = Lane::empty(squares.clone().count(), grid.line());
            for (place, square) in squares.enumerate() {
                crossings[square][direction] = LanePlace { lane: lane as u8, place: place as u8 };
            }
        }
        Self {
            line: grid.line(),
            strides: [1, width, width + 1, width - 1],
            crossings,
            lanes,
            cache: LaneCache::new(grid.line()),
            threats: Default::default(),
            free: (0..size as u16).collect(),
            neighbourhoods: (0..size)
                .map(|index| Rules::Grid(grid).around(index, NEAR).map(|near| near as u16).collect())
                .collect(),
            near: SquareSet::from_iter([grid.centre() as u16]),
            hash: 0,
            undo_stack: Vec::with_capacity(size),
        }
    }

    pub(super) fn mover(&self) -> usize {
        self.undo_stack.len() % 2
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) fn free(&self) -> SquareSet {
        self.free
    }

    /// The free squares that are near a mark, and the centre.
    pub(super) fn near(&self) -> SquareSet {
        self.near & self.free
    }

    pub(super) fn is_full(&self) -> bool {
        self.undo_stack.len() == self.crossings.len()
    }

    pub(super) fn last_made_line(&self) -> bool {
        self.undo_stack.last().is_some_and(|record| record.made_line)
    }

    /// The mover's, and then the opponent's.
    pub(super) fn threats(&self) -> [&Threats; 2] {
        [&self.threats[self.mover()], &self.threats[self.mover() ^ 1]]
    }

    #[inline(always)]
    pub(super) fn shapes(&self, square: u16) -> [Shapes; 4] {
        let crossings = &self.crossings[usize::from(square)];
        let shapes = |direction: usize| {
            let LanePlace { lane, place } = crossings[direction];
            self.lanes[usize::from(lane) % LANES].shapes_at(place.into())
        };
        [shapes(0), shapes(1), shapes(2), shapes(3)]
    }

    /// The squares at some places of the lane through `square`.
    fn squares_at(
        &self,
        square: u16,
        direction: usize,
        set: u32,
    ) -> impl Iterator<Item = (u16, usize)> + use<> {
        let stride = self.strides[direction];
        let first = square - u16::from(self.crossings[usize::from(square)][direction].place) * stride;
        members(set).map(move |place| (first + place as u16 * stride, place))
    }

    /// The free squares that share a window with `square` along `direction`, and where `side` would make a four.
    pub(super) fn fours_beside(
        &self,
        square: u16,
        direction: usize,
        side: usize,
    ) -> impl Iterator<Item = u16> {
        let LanePlace { lane, place } = self.crossings[usize::from(square)][direction];
        let lane = &self.lanes[usize::from(lane) % LANES];
        let within_reach = ((1_u32 << (2 * self.line - 1)) - 1) << place >> (self.line - 1);
        self.squares_at(square, direction, lane.threats & within_reach).filter_map(move |(square, place)| {
            (lane.shapes_at(place).of(side) >= Shape::FOUR).then_some(square)
        })
    }

    pub(super) fn play(&mut self, square: u16) {
        let (side, crossings) = (self.mover(), self.crossings[usize::from(square)]);
        let made_line = self.shapes(square).iter().any(|shapes| shapes.of(side) == Shape::LINE);
        let lanes = crossings.map(|crossing| self.lanes[usize::from(crossing.lane) % LANES]);
        self.undo_stack.push(UndoRecord { square, lanes, threats: self.threats, near: self.near, made_line });
        self.near = self.near | self.neighbourhoods[usize::from(square)];
        self.free.set(square, false);
        self.hash ^= zobrist_key(square.into(), side);
        for (direction, LanePlace { lane, place }) in crossings.into_iter().enumerate() {
            let (old, new) = (&lanes[direction], &mut self.lanes[usize::from(lane) % LANES]);
            *new = *self.cache.with_mark(old, place.into(), side);
            let changed_threats = new.changes_from(old) & (old.threats | new.threats);
            for (square, _) in self.squares_at(square, direction, changed_threats) {
                self.update_threats(square);
            }
        }
    }

    fn update_threats(&mut self, square: u16) {
        let shapes = self.shapes(square);
        for (side, threats) in self.threats.iter_mut().enumerate() {
            let count = |least| shapes.iter().filter(|shapes| shapes.of(side) >= least).count();
            threats.lines.set(square, count(Shape::LINE) > 0);
            threats.forks.set(square, count(Shape::FOUR) + count(Shape::OPEN_FOUR) > 1);
            threats.fours.set(square, count(Shape::FOUR) > 0);
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(record) = self.undo_stack.last() else { return };
        let square = record.square;
        for (crossing, lane) in self.crossings[usize::from(square)].iter().zip(&record.lanes) {
            self.lanes[usize::from(crossing.lane) % LANES] = *lane;
        }
        (self.threats, self.near) = (record.threats, record.near);
        self.undo_stack.truncate(self.undo_stack.len() - 1);
        self.free.set(square, true);
        self.hash ^= zobrist_key(square.into(), self.mover());
    }

    /// Visits each other square whose shapes the last move changed, with the direction and the old and new shapes.
    #[inline(always)]
    pub(super) fn for_each_change(&self, mut visit: impl FnMut(u16, usize, [Shapes; 2])) {
        let Some(UndoRecord { square, lanes, .. }) = self.undo_stack.last() else { return };
        for (direction, old) in lanes.iter().enumerate() {
            let new = &self.lanes[usize::from(self.crossings[usize::from(*square)][direction].lane) % LANES];
            for (square, place) in self.squares_at(*square, direction, new.changes_from(old) & new.free) {
                visit(square, direction, [old.shapes_at(place), new.shapes_at(place)]);
            }
        }
    }
}
