//! What a mark would make on a free square, along one direction.

/// Higher is stronger, and there are sixteen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Shape(u8);

impl Shape {
    /// No line fits through the square.
    const DEAD: Self = Self(0);
    /// A one, a two and a three each come in several strengths, by how many windows could complete them.
    const ONE: Self = Self(1);
    pub(super) const TWO: Self = Self(6);
    pub(super) const THREE: Self = Self(10);
    pub(super) const FOUR: Self = Self(13);
    /// Two different squares would complete it.
    pub(super) const OPEN_FOUR: Self = Self(14);
    pub(super) const LINE: Self = Self(15);

    /// `own` and `free` are the squares of a lane as bits, and `place` is one of the free ones.
    pub(super) fn of(own: u32, free: u32, place: u32, line: u32) -> Self {
        let starts = (place + 1).saturating_sub(line)..=place;
        let windows =
            starts.map(|start| ((1 << line) - 1) << start).filter(|window| window & !(own | free) == 0);
        let (mut fewest, mut ways, mut completing) = (u32::MAX, 0, 0_u32);
        for missing in windows.map(|window: u32| window & free & !(1 << place)) {
            if missing.count_ones() < fewest {
                (fewest, ways, completing) = (missing.count_ones(), 0, 0);
            }
            if missing.count_ones() == fewest {
                (ways, completing) = (ways + 1, completing | missing);
            }
        }
        let between = |weakest: Self, next: Self| Self((weakest.0 + ways - 1).min(next.0 - 1));
        match fewest {
            0 => Self::LINE,
            1 if completing.count_ones() > 1 => Self::OPEN_FOUR,
            1 => Self::FOUR,
            2 => between(Self::THREE, Self::FOUR),
            3 if line > 4 => between(Self::TWO, Self::THREE),
            u32::MAX => Self::DEAD,
            _ => between(Self::ONE, Self::TWO),
        }
    }
}

/// Both sides' shapes on one square, along one direction. On a taken square both are dead.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Shapes(pub(super) u8);

impl Shapes {
    pub(super) fn new([first, second]: [Shape; 2]) -> Self {
        Self(first.0 | second.0 << 4)
    }

    pub(super) fn of(self, side: usize) -> Shape {
        Shape(self.0 >> (4 * side) & 15)
    }

    pub(super) fn swapped(self) -> Self {
        Self(self.0.rotate_left(4))
    }

    /// Whether either side's is at least `shape`.
    pub(super) fn reach(self, shape: Shape) -> bool {
        self.of(0) >= shape || self.of(1) >= shape
    }
}
