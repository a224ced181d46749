//! How much one address may add to the database in a day.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tictactoe_shared::{Rules, protocol::ErrorCode};

use super::{client::ClientInfo, rate_limits::wait_until};
use crate::{
    error::{Error, Result},
    id::Id,
    tournament::{TournamentCommand, TournamentRegistry},
};

const DAY: Duration = Duration::from_hours(24);

/// About the disk space that something will take, with its indexes and once it has been played out.
#[derive(Clone, Copy)]
pub struct Kilobytes(u32);

impl Kilobytes {
    /// For guests, tournaments and entrants.
    pub fn of_records(count: usize) -> Self {
        Self(count.try_into().unwrap_or(u32::MAX))
    }

    /// For something that is written again and again. Both sizes are in bytes.
    pub fn of_growth(before: usize, after: usize) -> Self {
        Self::of_records(after.div_ceil(1024).saturating_sub(before.div_ceil(1024)))
    }

    /// For saves too.
    pub fn of_games(count: u32, rules: Rules) -> Self {
        Self(count.saturating_mul(1 + rules.size() as u32 / 100))
    }
}

/// A day's worth can be spent at once, and comes back evenly over the next day.
pub struct Allowance {
    /// `None` if there is no limit.
    balances: Option<DefaultKeyedRateLimiter<IpAddr>>,
    megabytes: u32,
    warnings: DefaultDirectRateLimiter,
    /// Nobody asks for an arena's games, so whoever started it pays as they are played.
    arenas: Mutex<HashMap<Id, ArenaPayer>>,
}

#[derive(Clone, Copy)]
struct ArenaPayer {
    client: ClientInfo,
    games_paid: u32,
}

impl Allowance {
    /// With 0 there is no limit.
    pub fn new(megabytes: u32) -> Self {
        let quota = NonZeroU32::new(megabytes.saturating_mul(1_000))
            .and_then(|kilobytes| Some(Quota::with_period(DAY / kilobytes.get())?.allow_burst(kilobytes)));
        let warnings = RateLimiter::direct(Quota::per_hour(NonZeroU32::MIN));
        Self { balances: quota.map(RateLimiter::keyed), megabytes, warnings, arenas: Mutex::default() }
    }

    pub fn spend(&self, Kilobytes(amount): Kilobytes, client: ClientInfo) -> Result<()> {
        let (Some(balances), Some(amount)) = (&self.balances, NonZeroU32::new(amount)) else { return Ok(()) };
        let allowance = format_args!("your network address may store {} MB a day", self.megabytes);
        let result = balances.check_key_n(&client.address, amount);
        if result != Ok(Ok(())) && self.warnings.check().is_ok() {
            tracing::warn!("an address has used up its daily allowance; --daily-allowance raises that");
        }
        match result {
            Ok(Ok(())) => Ok(()),
            Ok(Err(until)) => {
                let wait = wait_until(&until);
                let detail = format!("{allowance}, and has used that up; try again in {} s", wait.as_secs());
                Err(Error::new(ErrorCode::RateLimited, detail).retry_after(wait))
            }
            Err(_) => Err(Error::new(ErrorCode::RateLimited, format!("{allowance}, and this needs more"))
                .retry_after(DAY)),
        }
    }

    pub fn set_arena_payer(&self, id: Id, client: ClientInfo) {
        if self.balances.is_some() {
            self.arenas().entry(id).or_insert(ArenaPayer { client, games_paid: 0 });
        }
    }

    /// Charges for the games since the last call, and finishes an arena whose payer has no allowance left.
    pub async fn charge_arenas(&self, tournaments: &TournamentRegistry) {
        let arenas = self.arenas().clone();
        for (id, payer) in arenas {
            match self.charge_arena(id, payer, tournaments).await {
                Ok(Some(games_paid)) => self.arenas().insert(id, ArenaPayer { games_paid, ..payer }),
                Err(outage) if outage.code() == ErrorCode::Unavailable => continue,
                Ok(None) | Err(_) => self.arenas().remove(&id),
            };
        }
    }

    /// Returns the number of games that are paid for, or `None` once the arena is over.
    async fn charge_arena(
        &self,
        id: Id,
        payer: ArenaPayer,
        tournaments: &TournamentRegistry,
    ) -> Result<Option<u32>> {
        let handle = tournaments.up_to_date(id).await?;
        let arena = &handle.latest()?.tournament;
        let unpaid = arena.games_paired().saturating_sub(payer.games_paid);
        let is_paid = self.spend(Kilobytes::of_games(unpaid, arena.settings().rules), payer.client).is_ok();
        match arena.host().filter(|_| !arena.is_finished()) {
            Some(_) if is_paid => return Ok(Some(arena.games_paired())),
            Some(host) => {
                tracing::warn!(
                    tournament = id.as_str(),
                    "finishing an arena whose host has used up the daily allowance"
                );
                handle.send(host, TournamentCommand::Finish).await?;
            }
            None => {}
        }
        Ok(None)
    }

    pub fn forget_idle_addresses(&self) {
        if let Some(balances) = &self.balances {
            balances.retain_recent();
            balances.shrink_to_fit();
        }
    }

    fn arenas(&self) -> MutexGuard<'_, HashMap<Id, ArenaPayer>> {
        self.arenas.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
