//! A hosted game as the API shows it.

use tictactoe_shared::{
    Contestant, Player, Save,
    protocol::{Game, Rematch, Seat, Status},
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
        let is_playing = self.status() == Status::Playing;
        let turn_ends_at = self.turn_ends_at(policy, now).map(|time| time.to_string());
        let (deadline, claim_at) =
            if self.clock.is_some() { (turn_ends_at, None) } else { (None, turn_ends_at) };
        Game {
            id: self.id.into(),
            url: format!("{base_url}/g/{}", self.id),
            version: self.version,
            status: self.status(),
            rules: position.rules(),
            players: Player::BOTH.map(|player| self.seat(player, policy)),
            first: position.start().first,
            you: viewer.and_then(|guest| self.player_of(guest)),
            board: position.rows(),
            moves: position.moves().to_vec(),
            turn: is_playing.then(|| position.turn()),
            legal: if is_playing { position.legal().collect() } else { Vec::new() },
            result: self.result(),
            rematch: Rematch {
                asked: Player::BOTH.into_iter().filter(|player| self.rematch_asked[player.index()]).collect(),
                game: self.next_game.map(String::from),
            },
            rematch_barred: Player::BOTH
                .into_iter()
                .filter(|&player| self.offers.is_barred_from_rematch(player))
                .collect(),
            score: self.score(),
            quick_match: self.quick_match,
            updated_at: self.updated_at.to_string(),
            claim_at,
            clock: self.clock.map(|clock| clock.control),
            deadline,
            time_left_ms: self.clock.and_then(|clock| clock.banks_ms()),
            offer: self.offers.open,
            declined: self.offers.declined,
            takebacks: self.takebacks,
            given_moves: self.given_moves,
            fair_start: self.fair_start.is_some(),
            tournament: self.tournament.map(|link| link.id.into()),
            reactions: self.reactions.clone(),
        }
    }

    pub fn to_save(&self, saver: Option<GuestId>, policy: Policy) -> Save {
        let mut save = Save::new(self.position.clone());
        save.set_result(self.result());
        save.game = Some(self.id.into());
        save.you = saver.and_then(|guest| self.player_of(guest));
        for (saved, player) in save.players.iter_mut().zip(Player::BOTH) {
            if let Some(contestant) = self.contestant(player, policy) {
                *saved = contestant;
            }
        }
        save
    }

    fn seat(&self, player: Player, policy: Policy) -> Option<Seat> {
        let Contestant { name, computer } = self.contestant(player, policy)?;
        Some(Seat {
            name,
            mark: self.position.start().mark_of(player),
            computer,
            generated_name: self.series.between_strangers.then(|| generated_name(self.series.id, player)),
            entrant: self.tournament.map(|link| link.entrants[player.index()]),
        })
    }

    fn contestant(&self, player: Player, policy: Policy) -> Option<Contestant> {
        let occupant = self.occupant(player)?;
        if policy.generated_names && occupant.guest.is_some() {
            let name = match self.tournament {
                Some(link) => {
                    let number = link.name_numbers.unwrap_or(link.entrants)[player.index()];
                    generated_entrant_name(link.name_seed, number, link.language)
                }
                None => generated_name(self.series.id, player),
            };
            return Some(Contestant::person(player, Some(name)));
        }
        Some(occupant.contestant.clone())
    }
}
