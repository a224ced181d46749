//! A hosted game as the API shows it.

use tictactoe_shared::{
    Contestant, Player, Save,
    protocol::{Game, Seat, Status},
};

use super::{
    context::Policy,
    generated_names::{generated_entrant_name, generated_name},
    state::HostedGame,
};
use crate::{id::GuestId, time::Moment};

impl HostedGame {
    /// What `viewer` sees, with links that start at `base_url`.
    pub fn view(&self, viewer: Option<GuestId>, base_url: &str, policy: Policy, now: Moment) -> Game {
        let position = &self.position;
        let mut game = Game::new(self.id.into(), position);
        game.url = format!("{base_url}/g/{}", self.id);
        game.version = self.version;
        game.status = self.status();
        game.players = Player::BOTH.map(|player| self.seat(player, policy));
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
        let turn_ends_at = self.turn_ends_at(policy, now).map(|time| time.to_string());
        match self.clock {
            Some(clock) => {
                game.clock = Some(clock.control);
                game.deadline = turn_ends_at;
                game.time_left_ms = clock.banks_ms();
            }
            None => game.claim_at = turn_ends_at,
        }
        game.offer = self.offers.open;
        game.declined = self.offers.declined;
        game.takebacks = self.takebacks;
        game.given_moves = self.given_moves;
        game.fair_start = self.fair_start.is_some();
        game.tournament = self.tournament.map(|link| link.id.into());
        game
    }

    pub fn to_save(&self, saver: Option<GuestId>, policy: Policy) -> Save {
        let mut save = Save::new(self.position.clone());
        save.you = saver.and_then(|guest| self.player_of(guest));
        for (saved, player) in save.players.iter_mut().zip(Player::BOTH) {
            if let Some(contestant) = self.contestant(player, policy) {
                *saved = contestant;
            }
        }
        save
    }

    fn seat(&self, player: Player, policy: Policy) -> Option<Seat> {
        let mut seat = Seat::new(self.contestant(player, policy)?, self.position.start().mark_of(player));
        seat.generated_name = self.series.between_strangers.then(|| generated_name(self.series.id, player));
        seat.entrant = self.tournament.map(|link| link.entrants[player.index()]);
        Some(seat)
    }

    fn contestant(&self, player: Player, policy: Policy) -> Option<Contestant> {
        let occupant = self.occupant(player)?;
        if policy.generated_names && occupant.guest.is_some() {
            let name = match self.tournament {
                Some(link) => generated_entrant_name(link.name_seed, link.entrants[player.index()]),
                None => generated_name(self.series.id, player),
            };
            return Some(Contestant::person(player, Some(name)));
        }
        Some(occupant.contestant.clone())
    }
}
