//! A study as the fragment of a link, which a browser never sends to the server:
//! `v=1&game=15x15x5&first=X&moves=h8-i9-j8&moves=h8-g7&given=1&at=2`.

use tictactoe_shared::{
    Grid, Mark, Player, Position, Rules, Square, Start,
    coordinates::{name_of, square_named},
    typed::from_link,
};

use super::lines::Study;

const VERSION: &str = "1";
const ULTIMATE: &str = "ultimate";
const MISERE: &str = "-misere";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    LaterVersion,
    Damaged,
}

impl Study {
    pub fn to_fragment(&self) -> String {
        let (rules, first) = (self.line.rules(), self.line.start().turn_at(0).mark);
        let game = match rules {
            Rules::Ultimate => ULTIMATE.to_owned(),
            Rules::Grid(grid) => {
                let misere = if grid.is_misere() { MISERE } else { "" };
                format!("{}x{}x{}{misere}", grid.width(), grid.height(), grid.line())
            }
        };
        let mut fragment = format!("v={VERSION}&game={game}&first={first}");
        for moves in std::iter::once(self.line.moves()).chain(self.others.iter().map(Vec::as_slice)) {
            for (place, &square) in moves.iter().enumerate() {
                fragment += if place == 0 { "&moves=" } else { "-" };
                fragment += &name_of(rules, square);
            }
        }
        if self.given > 0 {
            fragment += &format!("&given={}", self.given);
        }
        // It comes last, so that a link which was cut short is not taken for a shorter game.
        format!("{fragment}&at={}", self.ply)
    }

    pub fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        let fragment = &from_link(fragment);
        match values(fragment, "v").next() {
            Some(VERSION) => read(fragment).ok_or(LinkError::Damaged),
            Some(version) if version.parse::<u32>().is_ok() => Err(LinkError::LaterVersion),
            _ => Err(LinkError::Damaged),
        }
    }
}

fn values<'a>(fragment: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    fragment.split('&').filter_map(move |pair| pair.strip_prefix(key)?.strip_prefix('='))
}

fn read(fragment: &str) -> Option<Study> {
    let value = |key| values(fragment, key).next();
    let rules = read_rules(value("game")?)?;
    let start = Start { first: Player::One, mark: value("first")?.parse::<Mark>().ok()? };
    let read_line = |names: &str| {
        let moves: Option<Vec<Square>> = names.split('-').map(|name| square_named(rules, name)).collect();
        Position::from_moves(rules, start, &moves?).ok()
    };
    let mut lines = values(fragment, "moves").map(read_line);
    let line = lines.next().unwrap_or(Some(Position::new(rules, start)))?;
    let others = lines.map(|other| Some(other?.moves().to_vec())).collect::<Option<_>>()?;
    // The next word of a message may have stuck to the end.
    let at = value("at")?.split(|character: char| !character.is_ascii_digit()).next()?;
    let (given, ply) = (value("given").unwrap_or("0").parse().ok()?, at.parse().ok()?);
    (given <= ply && ply <= line.moves().len()).then_some(Study { line, others, given, ply })
}

fn read_rules(game: &str) -> Option<Rules> {
    if game == ULTIMATE {
        return Some(Rules::Ultimate);
    }
    let lengths = game.strip_suffix(MISERE).unwrap_or(game).split('x').map(|length| length.parse().ok());
    let [width, height, line] = lengths.collect::<Option<Vec<usize>>>()?[..] else { return None };
    Grid::new(width, height, line, game.ends_with(MISERE)).ok().map(Rules::Grid)
}
