//! A hosted game as the API shows it.

use tictactoe_shared::{
    Player, Save,
    wire::{Game, Rematch, Seat, Status},
};

use super::{ClaimPolicy, HostedGame};
use crate::guest::GuestId;

impl HostedGame {
    /// What `viewer` sees, with links that start at `base_url`.
    pub fn view(&self, viewer: Option<GuestId>, base_url: &str, claims: ClaimPolicy) -> Game {
        let (position, status) = (&self.position, self.status());
        let is_playing = status == Status::Playing;
        let seat = |player| {
            let contestant = &self.occupant(player)?.contestant;
            let mark = position.start().mark_of(player);
            Some(Seat { name: contestant.name.clone(), mark, computer: contestant.computer })
        };
        Game {
            id: self.id.into(),
            url: format!("{base_url}/g/{}", self.id),
            version: self.version,
            status,
            rules: position.rules(),
            players: Player::BOTH.map(seat),
            first: position.start().first,
            you: viewer.and_then(|guest| self.player_of(guest)),
            board: position.rows(),
            moves: position.moves().to_vec(),
            turn: is_playing.then(|| position.turn()),
            legal: position.legal().filter(|_| is_playing).collect(),
            result: self.result(),
            rematch: Rematch {
                asked: Player::BOTH.into_iter().filter(|player| self.rematch_asked[player.index()]).collect(),
                game: self.next_game.map(String::from),
            },
            score: self.score(),
            quick_match: self.quick_match,
            updated_at: self.updated_at.to_string(),
            claim_at: self.claim_at(claims).map(|time| time.to_string()),
        }
    }

    pub fn to_save(&self) -> Save {
        let mut save = Save::new(self.position.clone());
        for (saved, seat) in save.players.iter_mut().zip(&self.seats) {
            if let Some(occupant) = seat {
                saved.clone_from(&occupant.contestant);
            }
        }
        save
    }
}
