//! Hands out tokens, finds the guest that a token stands for, and ends tokens.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use rand::distr::{Alphanumeric, SampleString};
use tictactoe_shared::{
    Name,
    protocol::{CARD_LENGTH, ErrorCode, TRANSFER_CODE_LENGTH, requests::Devices},
};

use super::{
    secrets::{CardCode, TransferCode, token_for_attempt},
    sign_outs::SignOuts,
    sql::TokenHolder,
};
use crate::{
    error::{Error, Result},
    id::{Code, Device, GuestId, TokenId},
    store::{SecretHash, Store, StoreError},
    time::{Clock, Time},
};

const TRANSFER_LIFETIME: Duration = Duration::from_secs(10 * 60);
const ATTEMPT_CHARACTERS: RangeInclusive<usize> = 16..=64;

pub struct Tokens {
    store: Arc<Store>,
    sign_outs: Arc<SignOuts>,
    clock: Clock,
}

/// A client's secret, by which it is known again when it repeats a transfer.
pub struct TransferAttempt(String);

impl TransferAttempt {
    pub fn new(secret: String) -> Result<Self> {
        let (length, (min, max)) = (secret.chars().count(), ATTEMPT_CHARACTERS.into_inner());
        if !ATTEMPT_CHARACTERS.contains(&length) {
            let detail = format!("`attempt` has {min} to {max} characters, and this one has {length}");
            return Err(Error::bad_request(detail));
        }
        Ok(Self(secret))
    }
}

impl Tokens {
    pub fn new(store: Arc<Store>, sign_outs: Arc<SignOuts>, clock: Clock) -> Self {
        Self { store, sign_outs, clock }
    }

    pub async fn holder_of(&self, token: &str) -> Result<TokenHolder> {
        match self.store.token_holder(SecretHash::of(token)).await? {
            Some(holder) if holder.is_signed_out => Err(Error::signed_out()),
            Some(holder) => Ok(holder),
            None => Err(Error::new(
                ErrorCode::Unauthorized,
                "this token is unknown; POST /guests gives a new one",
            )),
        }
    }

    /// Makes a new guest, and returns their token.
    pub async fn issue(&self) -> Result<String> {
        let token = new_token();
        self.store.insert_guest(SecretHash::of(&token)).await?;
        Ok(token)
    }

    /// Names the guest. Returns a code that another device can redeem, and the time at which it expires.
    pub async fn offer_transfer(&self, device: Device, name: Option<Name>) -> Result<(TransferCode, Time)> {
        let (code, expires_at) = (TransferCode::random(), self.clock.now() + TRANSFER_LIFETIME);
        let is_stored =
            self.store.insert_transfer(device, name, SecretHash::of(code.as_str()), expires_at).await?;
        is_stored.then_some((code, expires_at)).ok_or_else(Error::signed_out)
    }

    /// Names the guest, and gives them a card in place of any earlier one.
    pub async fn issue_card(&self, device: Device, name: Option<Name>) -> Result<CardCode> {
        let card = CardCode::random();
        let is_stored =
            self.store.insert_card(device, name, SecretHash::of(card.as_str()), self.clock.now()).await?;
        is_stored.then_some(card).ok_or_else(Error::signed_out)
    }

    /// Gives a pupil a new card, and signs out all their devices. `None` if they have been removed.
    pub async fn replace_card(&self, guest: GuestId) -> Result<Option<CardCode>> {
        let card = CardCode::random();
        let is_done = self.store.replace_card(guest, SecretHash::of(card.as_str()), self.clock.now()).await;
        self.sign_outs.notify_guest(guest);
        Ok(is_done?.then_some(card))
    }

    pub async fn is_valid_card(&self, card: CardCode) -> Result<bool> {
        Ok(self.store.has_card(SecretHash::of(card.as_str())).await?)
    }

    /// Returns another token for the guest of a card, or of a code, which it uses up. The same attempt gets the
    /// same token again.
    pub async fn redeem(&self, typed: &str, attempt: Option<TransferAttempt>) -> Result<String> {
        let not_found = |detail: &str| Error::new(ErrorCode::NotFound, detail);
        let (token, is_new, refusal) = if let Ok(card) = typed.parse::<CardCode>() {
            let (token, card) = (token_for(card, attempt), SecretHash::of(card.as_str()));
            let is_new = self.store.redeem_card(card, SecretHash::of(&token)).await?;
            (token, is_new, "this card is mistyped, replaced or forgotten")
        } else if let Ok(code) = typed.parse::<TransferCode>() {
            let (token, code) = (token_for(code, attempt), SecretHash::of(code.as_str()));
            let is_new = self.store.redeem_transfer(code, SecretHash::of(&token), self.clock.now()).await?;
            (token, is_new, "this code is mistyped, used or over 10 minutes old")
        } else {
            return Err(not_found(&format!(
                "this is mistyped: a code has {TRANSFER_CODE_LENGTH} letters and digits and a card {CARD_LENGTH}, without 0, 1, I, L or O"
            )));
        };
        if is_new || self.is_signed_in(&token).await? { Ok(token) } else { Err(not_found(refusal)) }
    }

    pub async fn is_signed_in(&self, token: &str) -> Result<bool> {
        Ok(self.signed_in_holder(token).await?.is_some())
    }

    async fn signed_in_holder(&self, token: &str) -> Result<Option<TokenHolder>> {
        Ok(self.store.token_holder(SecretHash::of(token)).await?.filter(|holder| !holder.is_signed_out))
    }

    /// Has the holder of `token` forgotten whenever the guest is.
    pub async fn add_dependent(&self, guest: GuestId, token: &str) -> Result<()> {
        let holder = self.signed_in_holder(token).await?;
        let holder =
            holder.ok_or_else(|| Error::new(ErrorCode::NotFound, "`token` is unknown or signed out"))?;
        Ok(self.store.insert_dependent(guest, holder.device.token).await?)
    }

    pub async fn sign_out(&self, caller: Device, devices: Devices) -> Result<()> {
        self.after_ending(caller.guest, self.store.sign_out(caller, devices).await)
    }

    /// Ends all of the guest's tokens, in one commit with deleting what only they can read.
    pub async fn forget(&self, guest: GuestId, caller: Option<TokenId>) -> Result<()> {
        self.after_ending(guest, self.store.forget_guest(guest, caller).await)
    }

    fn after_ending(&self, guest: GuestId, is_done: Result<bool, StoreError>) -> Result<()> {
        // Even after a failure, since a commit can succeed although its answer is lost.
        self.sign_outs.notify_guest(guest);
        is_done?.then_some(()).ok_or_else(Error::signed_out)
    }
}

fn token_for<const LENGTH: usize>(code: Code<LENGTH>, attempt: Option<TransferAttempt>) -> String {
    attempt.map_or_else(new_token, |TransferAttempt(secret)| token_for_attempt(code, &secret))
}

/// A token has about 190 random bits.
fn new_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 32)
}
