//! For how long a guest is present, given what their client says.

use crate::{
    game::HostedGame,
    id::GuestId,
    time::{Moment, PlayTime, Timeouts},
    topic::Topic,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PresenceKey {
    pub topic: Topic,
    pub guest: GuestId,
}

impl PresenceKey {
    /// `None` unless the game is one in which this guest waits for an opponent.
    pub fn in_game(game: &HostedGame, guest: Option<GuestId>) -> Option<Self> {
        let guest = game.waiting_guest().filter(|&waiting| Some(waiting) == guest)?;
        Some(Self { topic: Topic::Game(game.id()), guest })
    }
}

/// What a client has said about the person who uses it.
#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    /// Nothing, as with a bot. It is present as long as it makes requests or answers pings.
    Missing,
    /// They were looking at this time. A tab that is frozen answers pings, but cannot say this.
    Present(PlayTime),
    Away,
}

impl Report {
    pub fn new(is_present: bool, now: Moment) -> Self {
        if is_present { Self::Present(now.play_time()) } else { Self::Away }
    }

    /// `None` if it does not make the guest present now.
    pub(super) fn lease(self, now: Moment, timeouts: &Timeouts) -> Option<Lease> {
        let lease = match self {
            Self::Missing => Lease::inferred(now.play_time(), now, timeouts),
            Self::Present(at) => {
                Lease { until: at.min(now.play_time()) + timeouts.reported_presence, ..Lease::ended(now) }
            }
            Self::Away => return None,
        };
        lease.holds(now).then_some(lease)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Lease {
    pub given_at: PlayTime,
    pub until: PlayTime,
    /// The count of outages when it was given. The next one ends it.
    pub outages: u32,
    /// Whether it is a program's that has not left. What that program does elsewhere can then renew it.
    pub is_inferred: bool,
}

impl Lease {
    /// For a program that was heard from at that time.
    pub fn inferred(from: PlayTime, now: Moment, timeouts: &Timeouts) -> Self {
        Self { until: from + timeouts.presence, is_inferred: true, ..Self::ended(now) }
    }

    pub fn ended(now: Moment) -> Self {
        Self { given_at: now.play_time(), until: now.play_time(), outages: now.outages, is_inferred: false }
    }

    pub fn holds(self, now: Moment) -> bool {
        self.until > now.play_time() && self.outages >= now.outages
    }
}
