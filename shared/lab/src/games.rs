//! What every command needs to set games up and play them.

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use tictactoe_shared::{FairStart, Player, Position, Preset, Rules, Square, Start, Verdict};

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The marks of a random opening on a grid lie at most this far from a square picked at random.
const OPENING_REACH: usize = 3;

/// A preset's name, or the API's JSON.
pub fn parse_rules(text: &str) -> Result<Rules> {
    if text.trim_start().starts_with('{') {
        return Ok(serde_json::from_str(text)?);
    }
    let names = Preset::ALL.map(Preset::id).join(", ");
    Preset::with_id(text)
        .map(Preset::rules)
        .with_context(|| format!("give the API's JSON, or one of {names}"))
}

pub fn empty_board(rules: Rules) -> Position {
    Position::new(rules, Start::X_FIRST)
}

/// Up to `plies` random moves that do not end the game. On a grid they lie together, anywhere on it.
pub fn random_opening(rules: Rules, plies: usize, rng: &mut Rng) -> Position {
    let (column, row) = (rng.random_range(0..rules.width()), rng.random_range(0..rules.height()));
    let is_near = |square: &Square| {
        let (across, down) = (square.index() % rules.width(), square.index() / rules.width());
        rules == Rules::Ultimate || across.abs_diff(column).max(down.abs_diff(row)) <= OPENING_REACH
    };
    let mut position = empty_board(rules);
    for _ in 0..plies {
        let next =
            position.legal().filter(is_near).choose(rng).and_then(|square| position.after(square).ok());
        position = next.filter(|next| !next.is_over()).unwrap_or(position);
    }
    position
}

/// A different one for each number: a fair start in five in a row, and elsewhere a few random moves.
pub fn match_opening(rules: Rules, number: u32) -> Position {
    if FairStart::suits(rules) {
        return FairStart::new(number.wrapping_mul(2)).position(Start::X_FIRST);
    }
    random_opening(rules, (rules.size() / 20).min(4), &mut Rng::seed_from_u64(number.into()))
}

/// The results of player 0 against player 1, from `opening` and again with the sides swapped.
pub fn play_pair(
    opening: &Position,
    mut make_move: impl FnMut(usize, &mut Position) -> Result<()>,
) -> Result<[Verdict; 2]> {
    let mut play = |side: Player| -> Result<Verdict> {
        let mut game = opening.clone();
        while !game.is_over() {
            make_move(usize::from(game.turn().player != side), &mut game)?;
        }
        Ok(game
            .winner()
            .map_or(Verdict::Draw, |winner| if winner == side { Verdict::Win } else { Verdict::Loss }))
    };
    Ok([play(Player::One)?, play(Player::Two)?])
}
