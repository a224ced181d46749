//! A game on this device, and how it outlasts a reload.

use serde::{Deserialize, Serialize};
use tictactoe_shared::{Contestant, Level, Player, Position, Rules, Save, Start, wire::Score};

use crate::{
    browser::{self, storage},
    route::Route,
    table::{Scene, Viewer},
    widgets::my_name,
};

/// Its JSON is kept in the browser, so a new field needs a default.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LocalGame {
    pub save: Save,
    /// The series before this game.
    earlier_score: Score,
}

impl LocalGame {
    pub fn new(rules: Rules, start: Start, computer: Option<Level>) -> Self {
        let mut save = Save::new(Position::new(rules, start));
        if let Some(level) = computer {
            save.players[Player::One.index()] = Contestant::person(Player::One, my_name().ok().flatten());
            save.players[Player::Two.index()] = Contestant::computer(level);
        }
        Self::resume(save)
    }

    pub fn resume(save: Save) -> Self {
        Self { save, earlier_score: Score::default() }
    }

    /// This tab's game, or else the one that was played last.
    pub fn recall() -> Option<Self> {
        serde_json::from_str(&storage::TAB_GAME.get().or_else(|| storage::LATEST_GAME.get())?).ok()
    }

    pub fn remember(&self) {
        let json = serde_json::to_string(self).unwrap_or_default();
        storage::TAB_GAME.set(&json);
        storage::LATEST_GAME.set(&json);
    }

    /// Makes this the device's game, and shows it.
    pub fn open(self) {
        self.remember();
        Route::Play.open();
    }

    /// Counts this game, and draws the start of the next.
    pub fn play_again(&mut self) {
        self.earlier_score = self.score();
        self.save.position =
            Position::new(self.save.position.rules(), Start::draw(None, None, &mut browser::rng()));
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        let position = &self.save.position;
        self.save.players[position.turn().player.index()].computer.filter(|_| !position.is_over())
    }

    pub fn scene(&self) -> Scene {
        let computer =
            Player::BOTH.into_iter().find(|player| self.save.players[player.index()].computer.is_some());
        Scene {
            position: self.save.position.clone(),
            players: self.save.players.clone().map(Some),
            viewer: computer.map_or(Viewer::Both, |computer| Viewer::Player(computer.other())),
            result: self.save.position.outcome().map(Into::into),
            score: self.score(),
            online: [None; 2],
        }
    }

    fn score(&self) -> Score {
        let position = &self.save.position;
        if position.is_over() { self.earlier_score.with(position.winner()) } else { self.earlier_score }
    }
}
