//! How much one address, guest or socket may ask for. A whole class may be behind one address.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use governor::{
    DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter,
    clock::{Clock, DefaultClock},
};
use tictactoe_shared::protocol::{ErrorCode, SAVES_PER_GUEST};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::client::ClientInfo;
use crate::error::{Error, Result};

/// Each page of the largest class holds three in a tournament.
const WAITS_PER_ADDRESS: u32 = 3_000;
/// Bounds the memory of the lists that are half built.
const LONG_LISTS_AT_ONCE: usize = 4;
/// A crowd of them would otherwise fill the database's queue, in which every move waits too.
const FORGETTINGS_AT_ONCE: usize = 2;

/// What an address is limited in.
#[derive(Clone, Copy)]
pub enum Rate {
    Requests,
    Guests,
    Games,
    Saves,
    Tournaments,
    Forgettings,
    Classes,
    SignIns,
    WrongCards,
}

impl Rate {
    const ALL: [Self; 9] = [
        Self::Requests,
        Self::Guests,
        Self::Games,
        Self::Saves,
        Self::Tournaments,
        Self::Forgettings,
        Self::Classes,
        Self::SignIns,
        Self::WrongCards,
    ];

    /// Its name in a refusal, how many may come at once, and how many a minute after that.
    const fn quota(self) -> (&'static str, u32, u32) {
        match self {
            // A class's bots play a double round robin in one burst.
            Self::Requests => ("requests", 100_000, 30_000),
            Self::Guests => ("new guests", 400, 60),
            Self::Games => ("new games", 2_000, 1_200),
            Self::Saves => ("saves", 2_000, 300),
            Self::Tournaments => ("new tournaments and computer entrants", 200, 10),
            // Each rewrites the guest's games, and empties SQLite's log.
            Self::Forgettings => ("requests to be forgotten", 400, 20),
            Self::Classes => ("new classes", 200, 10),
            // The largest class joins and signs in at once.
            Self::SignIns => ("sign-ins", 3_000, 300),
            Self::WrongCards => ("wrong cards", 100, 20),
        }
    }
}

type Waits = Arc<Mutex<HashMap<IpAddr, u32>>>;

pub struct Limits {
    is_on: bool,
    rates: [DefaultKeyedRateLimiter<IpAddr>; Rate::ALL.len()],
    waits: Waits,
    long_lists: Semaphore,
    forgettings: Semaphore,
}

/// One open socket or long poll, counted against its address until dropped.
pub struct WaitPermit(Option<(Waits, IpAddr)>);

/// One socket's allowance of messages.
pub struct MessageAllowance(Option<Box<DefaultDirectRateLimiter>>);

fn quota(burst: u32, per_minute: u32) -> Quota {
    let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(positive(per_minute)).allow_burst(positive(burst))
}

fn rate_limited(what: &str, until: NotUntil<<DefaultClock as Clock>::Instant>) -> Error {
    let wait = wait_until(&until);
    Error::new(ErrorCode::RateLimited, format!("too many {what}; try again in {} s", wait.as_secs()))
        .retry_after(wait)
}

/// Rounded up to whole seconds.
pub(super) fn wait_until(until: &NotUntil<<DefaultClock as Clock>::Instant>) -> Duration {
    Duration::from_secs(until.wait_time_from(DefaultClock::default().now()).as_secs() + 1)
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        let rates = Rate::ALL
            .map(Rate::quota)
            .map(|(_, burst, per_minute)| RateLimiter::keyed(quota(burst, per_minute)));
        Self {
            is_on,
            rates,
            waits: Waits::default(),
            long_lists: Semaphore::new(LONG_LISTS_AT_ONCE),
            forgettings: Semaphore::new(FORGETTINGS_AT_ONCE),
        }
    }

    pub fn spend(&self, rate: Rate, client: ClientInfo) -> Result<()> {
        if !self.is_on {
            return Ok(());
        }
        let refuse = |until| rate_limited(&format!("{} from your network address", rate.quota().0), until);
        self.rates[rate as usize].check_key(&client.address).map_err(refuse)
    }

    pub fn begin_wait(&self, client: ClientInfo) -> Result<WaitPermit> {
        if !self.is_on {
            return Ok(WaitPermit(None));
        }
        let mut waits = self.waits.lock().unwrap_or_else(PoisonError::into_inner);
        let count = waits.entry(client.address).or_default();
        if *count >= WAITS_PER_ADDRESS {
            let detail =
                format!("your network address already has {WAITS_PER_ADDRESS} sockets or long polls open");
            return Err(Error::new(ErrorCode::RateLimited, detail).retry_after(Duration::from_secs(5)));
        }
        *count += 1;
        Ok(WaitPermit(Some((self.waits.clone(), client.address))))
    }

    /// Waits, in order, for a permit to build a list of more than one batch.
    pub async fn begin_long_list(&self) -> Result<SemaphorePermit<'_>> {
        self.long_lists.acquire().await.map_err(Error::internal)
    }

    /// Waits, in order, for a permit to forget a guest.
    pub async fn begin_forgetting(&self) -> Result<SemaphorePermit<'_>> {
        self.forgettings.acquire().await.map_err(Error::internal)
    }

    pub fn message_allowance(&self) -> MessageAllowance {
        MessageAllowance(self.is_on.then(|| Box::new(RateLimiter::direct(quota(400, 1_200)))))
    }

    pub fn saves_per_guest(&self) -> Option<u32> {
        self.is_on.then_some(SAVES_PER_GUEST)
    }

    pub fn forget_idle_addresses(&self) {
        for rate in &self.rates {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }
}

impl MessageAllowance {
    pub fn spend(&self) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |rate| {
            rate.check().map_err(|until| rate_limited("messages on this socket", until))
        })
    }
}

impl Drop for WaitPermit {
    fn drop(&mut self) {
        let Some((waits, address)) = &self.0 else { return };
        let mut waits = waits.lock().unwrap_or_else(PoisonError::into_inner);
        match waits.get_mut(address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(waits.remove(address)),
        }
    }
}
