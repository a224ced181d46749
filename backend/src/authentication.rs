//! Hands out tokens, and finds the guest that a token stands for.

use std::{sync::Arc, time::Duration};

use rand::distr::{Alphanumeric, SampleString};
use tictactoe_shared::wire::ErrorCode;

use crate::{
    error::{Error, Result},
    guest::{GuestId, SecretHash, TransferCode},
    store::{Store, TokenHolder},
    time::{Clock, Time},
};

const TRANSFER_LIFETIME: Duration = Duration::from_secs(10 * 60);

pub struct Tokens {
    store: Arc<Store>,
    clock: Clock,
}

impl Tokens {
    pub fn new(store: Arc<Store>, clock: Clock) -> Self {
        Self { store, clock }
    }

    pub async fn holder_of(&self, token: &str) -> Result<TokenHolder> {
        let unknown =
            || Error::new(ErrorCode::Unauthorized, "this token is unknown; POST /guests gives a new one");
        self.store.token_holder(SecretHash::of(token)).await?.ok_or_else(unknown)
    }

    /// Makes a new guest, and gives their token.
    pub async fn issue(&self) -> Result<String> {
        let token = new_token();
        self.store.insert_guest(SecretHash::of(&token)).await?;
        Ok(token)
    }

    /// Gives a code that another device can redeem, and the time at which it expires.
    pub async fn offer_transfer(&self, guest: GuestId) -> Result<(TransferCode, Time)> {
        let (code, expires_at) = (TransferCode::random(), self.clock.now() + TRANSFER_LIFETIME);
        self.store.insert_transfer(guest, SecretHash::of(code.as_str()), expires_at).await?;
        Ok((code, expires_at))
    }

    /// Uses up a code, and gives a second token for its guest.
    pub async fn redeem_transfer(&self, typed: &str) -> Result<String> {
        let unknown =
            || Error::new(ErrorCode::NotFound, "this code is mistyped, used or over 10 minutes old");
        let code: TransferCode = typed.parse().map_err(|_| unknown())?;
        let token = new_token();
        let is_redeemed = self
            .store
            .redeem_transfer(SecretHash::of(code.as_str()), SecretHash::of(&token), self.clock.now())
            .await?;
        is_redeemed.then_some(token).ok_or_else(unknown)
    }
}

/// A token has about 190 random bits.
fn new_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 32)
}
