//! The bodies of the API's requests, and the small answers that have no module of their own.
//!
//! The doc comments here are also the descriptions in the OpenAPI document.
#![allow(missing_docs, reason = "a doc comment on a schema would become part of the OpenAPI description")]

use serde::{Deserialize, Serialize};

#[cfg(feature = "openapi")]
use crate::Name;
#[cfg(feature = "openapi")]
use crate::Square;
use crate::{
    Level, Mark, Player, Rules, Save,
    protocol::{OfferKind, ReactionKind, TimeControl, Unchecked, class::Membership},
};

/// The body of a request that takes no fields.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({}))))]
#[serde(deny_unknown_fields)]
pub struct NewGuest {
    /// A code from `POST /transfers`, or a card. The new token then stands for that code's guest.
    pub transfer: Option<String>,
    /// A random secret of the client's own. With it, a `transfer` is safe to send twice: a repeat gives the same token.
    #[cfg_attr(feature = "openapi", schema(min_length = 16, max_length = 64))]
    pub attempt: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Guest {
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Profile {
    /// The same for all of a guest's tokens, and for good. It is no secret, and cannot stand in for a token.
    pub id: String,
    /// The name given with the guest's latest transfer code or card.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Name>, required))]
    pub name: Option<String>,
    /// How many other tokens of this guest are not signed out.
    pub other_devices: u32,
    /// Whether the guest has a card. It is left out when false.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_card: bool,
    /// It is left out unless the guest is a pupil. Then `name` is the one that their class has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pupil: Option<Membership>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Card {
    /// Works as a `transfer`, any number of times. It is shown only this once.
    pub card: String,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Dependent {
    /// A token of the guest who is to be forgotten with the caller, such as their bot.
    pub token: String,
}

/// What the page has the server keep in a cookie, in case the browser purges its storage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub token: Option<String>,
    pub name: Option<String>,
    /// The tokens of the guests that the browser can switch back to.
    pub earlier_tokens: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"devices": "others"}))))]
#[serde(deny_unknown_fields)]
pub struct SignOut {
    pub devices: Devices,
}

/// The tokens to end: `this` is the caller's, and `others` is every other one of the same guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Devices {
    This,
    Others,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"name": "Ann"}))))]
#[serde(deny_unknown_fields)]
pub struct NewTransfer {
    /// Becomes the guest's name, for the other device to read from `GET /guests/me`. Without it the guest has none.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Name>))]
    pub name: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Transfer {
    /// Works once. Read in any letter case, with spaces or hyphens.
    pub code: String,
    #[cfg_attr(feature = "openapi", schema(format = DateTime))]
    pub expires_at: String,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(examples(json!({"name": "Ann", "computer": "casual"}))))]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// The caller's name.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Name>))]
    pub name: Option<String>,
    /// The classic game unless given.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Rules>))]
    pub rules: Option<Unchecked<Rules>>,
    /// Who moves first. Drawn at random unless given.
    pub first: Option<Player>,
    /// Player 1's mark. Drawn at random unless given.
    pub mark: Option<Mark>,
    /// Seats the computer opposite the caller.
    pub computer: Option<Level>,
    /// An unfinished position to start from. Excludes `rules`, `first` and `mark`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Save>))]
    pub save: Option<Unchecked<Save>>,
    /// The caller's seat: 1 unless given.
    pub seat: Option<Player>,
    /// Without one, a slow opponent's game may be claimed after the server's own limit.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<TimeControl>))]
    pub clock: Option<Unchecked<TimeControl>>,
    /// Begins five in a row from an even opening of four marks. The rematch has the same one, with sides swapped.
    pub fair_start: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(examples(json!({"clock": {"kind": "turn", "seconds": 30}}))))]
#[serde(deny_unknown_fields)]
pub struct NewClock {
    #[cfg_attr(feature = "openapi", schema(value_type = TimeControl))]
    pub clock: Unchecked<TimeControl>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"name": "Ann"}))))]
#[serde(deny_unknown_fields)]
pub struct NewName {
    /// Without one, the default name applies, or in a tournament a generated one.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Name>))]
    pub name: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"name": "Ann"}))))]
#[serde(deny_unknown_fields)]
pub struct QuickMatch {
    /// The caller's name.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Name>))]
    pub name: Option<String>,
    /// The classic game unless given. Only equal rules are paired.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Rules>))]
    pub rules: Option<Unchecked<Rules>>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"name": "Bob"}))))]
#[serde(deny_unknown_fields)]
pub struct Join {
    /// The caller's name.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Name>))]
    pub name: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"square": 5}))))]
#[serde(deny_unknown_fields)]
pub struct Move {
    #[cfg_attr(feature = "openapi", schema(value_type = Square))]
    pub square: i64,
    /// The number of moves before this one. With it, a move is safe to send twice.
    #[cfg_attr(feature = "openapi", schema(format = Int64, maximum = 4_294_967_295u32))]
    pub ply: Option<u32>,
    /// The game's `takebacks`. With it, a copy that arrives after a takeback is refused.
    #[cfg_attr(feature = "openapi", schema(format = Int64, maximum = 4_294_967_295u32))]
    pub takebacks: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"kind": "draw"}))))]
#[serde(deny_unknown_fields)]
pub struct NewOffer {
    pub kind: OfferKind,
    /// The game's `takebacks`. With it, a copy that arrives after a takeback is refused.
    #[cfg_attr(feature = "openapi", schema(format = Int64, maximum = 4_294_967_295u32))]
    pub takebacks: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"kind": "draw"}))))]
#[serde(deny_unknown_fields)]
pub struct WhichOffer {
    pub kind: OfferKind,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(examples(json!({"kind": "wave"}))))]
#[serde(deny_unknown_fields)]
pub struct NewReaction {
    pub kind: ReactionKind,
}
