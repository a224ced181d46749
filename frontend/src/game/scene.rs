//! A game as the table shows it, wherever it is played.

use tictactoe_shared::{
    Contestant, Name, Player, Position, Save,
    protocol::{GameResult, Score},
};

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub position: Position,
    /// How many of the moves the game began with. Nobody played them here, so they are not listed or reviewed.
    pub given: usize,
    /// Whether those moves are an even opening.
    pub is_fair_start: bool,
    pub is_in_tournament: bool,
    /// The id of the online game that the names come from.
    pub game: Option<String>,
    /// `None` while a seat is free.
    pub players: [Option<Contestant>; 2],
    pub viewer: Perspective,
    pub result: Option<GameResult>,
    pub score: Score,
    /// Whether each player is connected, where that is known.
    pub online: [Option<bool>; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Perspective {
    /// Two people share this device.
    Both,
    Player(Player),
    Watcher,
}

/// Why the viewer may not move.
#[derive(Clone, Copy, PartialEq)]
pub enum MoveBlocker {
    NotStarted,
    GameOver,
    Watching,
    NotYourTurn,
}

impl Scene {
    /// A save's game as two people at this device would see it.
    pub fn of_save(save: &Save) -> Self {
        Self {
            position: save.position.clone(),
            given: save.given_moves,
            is_fair_start: false,
            is_in_tournament: false,
            game: save.game.clone(),
            players: save.players.clone().map(Some),
            viewer: Perspective::Both,
            result: save.result(),
            score: Score::default(),
            online: [None; 2],
        }
    }

    pub fn to_save(&self) -> Save {
        let mut save = Save::new(self.position.clone());
        save.players = Player::BOTH.map(|player| match &self.players[player.index()] {
            Some(seated) if !self.is_in_tournament || self.is_viewer(player) || seated.computer.is_some() => {
                seated.clone()
            }
            // A tournament's host can take a name back, but not from a copy.
            _ => Contestant::person(player, None),
        });
        (save.given_moves, save.game) = (self.given, self.game.clone());
        save.set_result(self.result.clone());
        save.you = Player::BOTH.into_iter().find(|&player| self.is_viewer(player));
        save
    }

    pub fn has_moves(&self) -> bool {
        self.position.moves().len() > self.given
    }

    pub fn is_waiting(&self) -> bool {
        self.result.is_none() && self.players.contains(&None)
    }

    /// Who is to move, if the game is on.
    pub fn mover(&self) -> Option<Player> {
        (self.result.is_none() && !self.is_waiting() && !self.position.is_over())
            .then(|| self.position.turn().player)
    }

    pub fn is_viewer(&self, player: Player) -> bool {
        self.viewer == Perspective::Player(player)
    }

    pub fn move_blocker(&self) -> Option<MoveBlocker> {
        match self.mover() {
            None if self.is_waiting() => Some(MoveBlocker::NotStarted),
            None => Some(MoveBlocker::GameOver),
            Some(_) if self.viewer == Perspective::Watcher => Some(MoveBlocker::Watching),
            Some(mover) if self.viewer == Perspective::Both || self.is_viewer(mover) => None,
            Some(_) => Some(MoveBlocker::NotYourTurn),
        }
    }

    pub fn may_move(&self) -> bool {
        self.move_blocker().is_none()
    }

    pub fn name_of(&self, player: Player) -> Name {
        self.players[player.index()]
            .as_ref()
            .map_or_else(|| Name::of_player(player), |seated| seated.name.clone())
    }
}

#[cfg(test)]
impl Scene {
    /// The game after these squares, between two people at one device. Player 1 starts, with X.
    pub fn after(rules: tictactoe_shared::Rules, moves: &str) -> Self {
        Self::of_save(&Save::new(crate::test_support::position_after(rules, moves)))
    }
}
