//! A game on this device, with the score of its series.

use rand::Rng;
use serde::{Deserialize, Serialize};
use tictactoe_shared::{
    Contestant, Level, Mark, Player, Position, Rules, Save, Square, Start, Verdict, wire::Score,
};

use super::{
    name::my_name,
    opponent::{self, Opponent},
    scene::{Scene, Viewer},
};
use crate::browser;

/// Its JSON is kept in the browser, so a new field needs a default.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LocalGame {
    /// Tells one series from another.
    pub series: u32,
    pub save: Save,
    /// The series before this game.
    earlier_score: Score,
    /// What the player chose. The rest of each start is drawn.
    first: Option<Player>,
    mark: Option<Mark>,
    /// Whether the computer plays as Match me, rather than at the level in the save.
    matches_me: bool,
    /// Whether this game has ended before. Match me heeds only its first ending.
    has_ended: bool,
    /// The game before this one and its `earlier_score`, until a person moves, so that Play again can be undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_game: Option<(Save, Score)>,
}

impl LocalGame {
    /// Whoever has this browser is player 1.
    pub fn new(rules: Rules, first: Option<Player>, mark: Option<Mark>) -> Self {
        let mut save = Save::new(Position::new(rules, Start::draw(first, mark, &mut browser::rng())));
        save.players[Player::One.index()] = Contestant::person(Player::One, my_name().ok().flatten());
        Self { first, mark, ..Self::resume(save) }
    }

    pub fn resume(save: Save) -> Self {
        Self {
            series: browser::rng().next_u32(),
            save,
            earlier_score: Score::default(),
            first: None,
            mark: None,
            matches_me: false,
            has_ended: false,
            last_game: None,
        }
    }

    /// Seats the computer as player 2.
    pub fn against(mut self, opponent: Opponent) -> Self {
        self.save.players[Player::Two.index()] = Contestant::computer(Level::default());
        self.set_opponent(opponent);
        self
    }

    /// Goes on from an earlier position as a series of its own, so that Back leads to this game as it ended.
    pub fn branch(mut self, position: Position) -> Self {
        self.series = browser::rng().next_u32();
        self.earlier_score = self.score();
        self.save.position = position;
        self
    }

    /// Whether a person has moved, and the game is not over.
    pub fn is_under_way(&self) -> bool {
        !self.save.position.is_over() && self.undone().is_some()
    }

    pub fn play(&mut self, square: Square) {
        if Some(self.save.position.turn().player) != self.save.computer() {
            self.last_game = None;
        }
        let position = &mut self.save.position;
        if position.play(square).is_ok()
            && position.is_over()
            && !std::mem::replace(&mut self.has_ended, true)
            && self.matches_me
        {
            let result = match self.save.position.winner() {
                None => Verdict::Draw,
                winner if winner == self.save.computer() => Verdict::Loss,
                Some(_) => Verdict::Win,
            };
            let rules = self.save.position.rules();
            opponent::remember_rival(rules, opponent::recall_rival(rules).after(result));
        }
    }

    /// Takes back a person's last move, or else Play again. Says whether there was either.
    pub fn undo(&mut self) -> bool {
        if let Some(position) = self.undone() {
            self.save.position = position;
        } else if let Some((save, earlier_score)) = self.last_game.take() {
            (self.save.position, self.earlier_score, self.has_ended) = (save.position, earlier_score, true);
        } else {
            return false;
        }
        true
    }

    /// The position before a person's last move, if there was one.
    fn undone(&self) -> Option<Position> {
        let mut position = self.save.position.clone();
        loop {
            position.undo()?;
            if Some(position.turn().player) != self.save.computer() {
                return Some(position);
            }
        }
    }

    /// Counts this game, and draws the start of the next.
    pub fn play_again(&mut self) {
        self.last_game = Some((Save::new(self.save.position.clone()), self.earlier_score));
        self.earlier_score = self.score();
        self.has_ended = false;
        self.save.position = Self::new(self.save.position.rules(), self.first, self.mark).save.position;
    }

    pub fn opponent(&self) -> Option<Opponent> {
        let level = self.save.players[self.save.computer()?.index()].computer?;
        Some(if self.matches_me { Opponent::MatchMe } else { Opponent::Level(level) })
    }

    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.matches_me = opponent == Opponent::MatchMe;
        if let (Some(computer), Opponent::Level(level)) = (self.save.computer(), opponent) {
            self.save.players[computer.index()].computer = Some(level);
        }
    }

    /// The level of the computer's next move, if it is to move.
    pub fn level_to_move(&self) -> Option<Level> {
        let position = &self.save.position;
        match self
            .opponent()
            .filter(|_| !position.is_over() && self.save.computer() == Some(position.turn().player))?
        {
            Opponent::Level(level) => Some(level),
            Opponent::MatchMe => Some(opponent::recall_rival(position.rules()).level(&mut browser::rng())),
        }
    }

    pub fn scene(&self) -> Scene {
        let viewer = self.save.computer().map_or(Viewer::Both, |computer| Viewer::Player(computer.other()));
        Scene { viewer, score: self.score(), ..Scene::of_save(&self.save) }
    }

    fn score(&self) -> Score {
        let position = &self.save.position;
        if position.is_over() { self.earlier_score.with(position.winner()) } else { self.earlier_score }
    }
}
