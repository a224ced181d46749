//! Identifiers: random codes that people can read aloud and type, and the numbers of guests and tokens.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use tictactoe_shared::protocol::{CODE_ALPHABET, ID_LENGTH};

/// Names a game, a save or a tournament.
pub type Id = Code<ID_LENGTH>;

/// What an [`Id`] looks like, for whoever sent something else.
pub const ID_FORMAT: &str = "8 letters and digits, without 0, 1, I, L or O";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code<const LENGTH: usize>([u8; LENGTH]);

#[derive(Debug, thiserror::Error)]
#[error("not a code")]
pub struct ParseCodeError;

impl<const LENGTH: usize> Code<LENGTH> {
    pub fn random() -> Self {
        Self::draw(&mut rand::rng())
    }

    pub fn draw(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| CODE_ALPHABET[rng.random_range(..CODE_ALPHABET.len())]))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl<const LENGTH: usize> FromStr for Code<LENGTH> {
    type Err = ParseCodeError;

    /// Reads a code in any letter case, with spaces or hyphens.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let typed = text.bytes().filter(|byte| !b" -".contains(byte)).map(|byte| byte.to_ascii_uppercase());
        let code = <[u8; LENGTH]>::try_from(typed.collect::<Vec<_>>()).ok();
        code.filter(|code| code.iter().all(|byte| CODE_ALPHABET.contains(byte)))
            .map(Self)
            .ok_or(ParseCodeError)
    }
}

impl<const LENGTH: usize> TryFrom<String> for Code<LENGTH> {
    type Error = ParseCodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl<const LENGTH: usize> From<Code<LENGTH>> for String {
    fn from(code: Code<LENGTH>) -> Self {
        code.as_str().to_owned()
    }
}

impl<const LENGTH: usize> fmt::Display for Code<LENGTH> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

/// Whoever holds a token. The number never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuestId(pub i64);

/// The number of a token's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenId(pub i64);

/// One of a guest's tokens.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub guest: GuestId,
    pub token: TokenId,
}
