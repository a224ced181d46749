//! Sets of nine bits, for the spots of a small board or for the small boards of the large one.

pub(super) const ALL: u16 = 0o777;
pub(super) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the bits that would give it a line. If it has one already, that is all of them.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 0;
    while set <= ALL {
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !set;
            table[set as usize] |= match missing.count_ones() {
                0 => ALL,
                1 => missing,
                _ => 0,
            };
            line += 1;
        }
        set += 1;
    }
    table
};

pub(super) fn completing(set: u16) -> u16 {
    COMPLETING[usize::from(set & ALL)]
}

pub(super) fn free_spots(marks: [u16; 2]) -> u16 {
    ALL & !(marks[0] | marks[1])
}

pub(super) fn has_line(set: u16) -> bool {
    completing(set) == ALL
}
