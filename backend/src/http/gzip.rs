//! Makes a gzip body of text that is mostly compressed already (RFC 1951 and 1952).

use flate2::Crc;

/// The magic number and the method, with no flags, time or operating system.
const HEADER: [u8; 10] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 0xFF];
/// Begins a deflate block that is neither compressed nor the last.
const STORED_BLOCK: u8 = 0;

/// The gzip of `start` followed by `rest`. `start` is stored as it is, so this only copies and adds up a checksum.
pub fn join(start: &[u8], rest: &[u8], deflated_rest: &[u8]) -> Vec<u8> {
    let mut gzip = HEADER.to_vec();
    for block in start.chunks(u16::MAX.into()) {
        let length = block.len() as u16;
        gzip.push(STORED_BLOCK);
        gzip.extend(length.to_le_bytes());
        gzip.extend((!length).to_le_bytes());
        gzip.extend(block);
    }
    gzip.extend(deflated_rest);
    let mut checksum = Crc::new();
    checksum.update(start);
    checksum.update(rest);
    gzip.extend(checksum.sum().to_le_bytes());
    gzip.extend(checksum.amount().to_le_bytes());
    gzip
}

#[cfg(test)]
mod tests {
    use std::io::{Read, read_to_string};

    use flate2::{
        Compression,
        read::{DeflateEncoder, GzDecoder},
    };

    #[test]
    fn a_start_of_any_length_is_read_back_with_the_rest() {
        let rest = "<p>tic tac toe</p>".repeat(100);
        let mut deflated = Vec::new();
        DeflateEncoder::new(rest.as_bytes(), Compression::best()).read_to_end(&mut deflated).unwrap();
        for length in [0, 1, 300, 65_535, 65_536] {
            let start = "x".repeat(length);
            let gzip = super::join(start.as_bytes(), rest.as_bytes(), &deflated);
            assert_eq!(read_to_string(GzDecoder::new(&*gzip)).unwrap(), start + &rest);
        }
    }
}
