//! A hosted game as the API shows it.

use tictactoe_shared::{
    Player, Save,
    wire::{Game, Seat, Status},
};

use super::game::{ClaimPolicy, HostedGame};
use crate::guest::GuestId;

impl HostedGame {
    /// What `viewer` sees, with links that start at `base_url`.
    pub fn view(&self, viewer: Option<GuestId>, base_url: &str, claims: ClaimPolicy) -> Game {
        let position = &self.position;
        let seat = |player| {
            Some(Seat::new(self.occupant(player)?.contestant.clone(), position.start().mark_of(player)))
        };
        let mut game = Game::new(self.id.into(), position);
        game.url = format!("{base_url}/g/{}", self.id);
        game.version = self.version;
        game.status = self.status();
        game.players = Player::BOTH.map(seat);
        game.you = viewer.and_then(|guest| self.player_of(guest));
        if game.status == Status::Playing {
            game.turn = Some(position.turn());
            game.legal = position.legal().collect();
        }
        game.result = self.result();
        game.rematch.asked =
            Player::BOTH.into_iter().filter(|player| self.rematch_asked[player.index()]).collect();
        game.rematch.game = self.next_game.map(String::from);
        game.score = self.score();
        game.quick_match = self.quick_match;
        game.updated_at = self.updated_at.to_string();
        game.claim_at = self.claim_at(claims).map(|time| time.to_string());
        game
    }

    pub fn to_save(&self, saver: Option<GuestId>) -> Save {
        let mut save = Save::new(self.position.clone());
        save.you = saver.and_then(|guest| self.player_of(guest));
        for (saved, seat) in save.players.iter_mut().zip(&self.seats) {
            if let Some(occupant) = seat {
                saved.clone_from(&occupant.contestant);
            }
        }
        save
    }
}
