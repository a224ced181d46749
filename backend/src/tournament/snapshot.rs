//! One revision of a tournament, made ready for all who follow it.

use std::{collections::HashMap, time::Duration};

use tictactoe_shared::protocol::tournament::{Entrant, Tournament};

use super::model::HostedTournament;
use crate::{
    error::{Error, Result},
    game::Policy,
    id::GuestId,
    json,
    live::Versioned,
    time::Moment,
};

pub struct TournamentSnapshot {
    pub tournament: HostedTournament,
    pub standings: Vec<Entrant>,
    pub(super) is_anyone_present: bool,
    /// The view, less its entrants.
    pub header: Tournament,
    /// Nearly all of a large tournament's JSON, and the same for everyone.
    standings_json: String,
    numbers: HashMap<GuestId, u32>,
}

impl Versioned for TournamentSnapshot {
    fn version(&self) -> u32 {
        self.tournament.revision()
    }
}

impl TournamentSnapshot {
    /// This is too slow for the connections' thread.
    pub fn new(tournament: HostedTournament, policy: Policy, now: Moment) -> Self {
        let mut header = tournament.view(policy, now);
        let standings = std::mem::take(&mut header.entrants);
        let standings_json = json::to_text(&standings).unwrap_or_default();
        let is_anyone_present = tournament.present_guests().next().is_some();
        Self {
            numbers: tournament.numbers().collect(),
            is_anyone_present,
            tournament,
            standings,
            header,
            standings_json,
        }
    }

    /// The guest's number, if they have ever entered.
    pub fn number_of(&self, guest: Option<GuestId>) -> Option<u32> {
        self.numbers.get(&guest?).copied()
    }

    pub fn url(&self, base_url: &str) -> String {
        format!("{base_url}/t/{}", self.tournament.id())
    }

    /// The JSON of the [`Tournament`] that `viewer` sees.
    pub fn to_json(&self, viewer: Option<GuestId>, base_url: &str, now: Moment) -> Result<String> {
        let header = Tournament {
            url: self.url(base_url),
            you: viewer.map(|guest| self.tournament.you(guest, self.number_of(viewer))).unwrap_or_default(),
            ..self.tournament.with_times(self.header.clone(), now)
        };
        let header = json::to_text(&header).map_err(Error::internal)?;
        let before_entrants =
            header.strip_suffix("[]}").ok_or_else(|| Error::internal("`entrants` is not last"))?;
        Ok([before_entrants, &self.standings_json, "}"].concat())
    }

    /// How long the actor batches results and presence after a change: 10 ms for 40 entrants, and 250 ms for 1,000.
    pub(super) fn batch_window(&self) -> Duration {
        Duration::from_micros(250) * self.standings.len() as u32
    }

    /// The least time between a subscriber's updates that are not about them: 6 ms for 40 entrants, and 4 s for
    /// 1,000.
    ///
    /// Both a snapshot and its audience grow with the entrants, so this bounds the bytes sent in a second.
    pub(super) fn update_interval(&self) -> Duration {
        Duration::from_micros(4) * (self.standings.len() as u32).saturating_pow(2)
    }
}
