//! The text of the notifications that nodes send each other.
//!
//! Its words are one of these: a topic, its version and its guests' numbers; a topic and `audience`; a topic,
//! `hung-up` or `left`, and a guest's number; or `signed-out` and a guest's number.

use crate::{id::GuestId, store::statement::Announcement, topic::Topic};

const SIGNED_OUT: &str = "signed-out";

/// A reason to read again. It says nothing that the database does not.
#[derive(Clone, Copy)]
pub enum Notification {
    /// The topic has reached this version, and with it these guests' lists have changed.
    Changed(Topic, u32, [Option<GuestId>; 2]),
    /// A socket on the topic has come or gone.
    Audience(Topic),
    /// The guest's last connection to the topic on some node has closed.
    HungUp(Topic, GuestId),
    /// The guest has said that they are leaving the topic.
    Left(Topic, GuestId),
    /// Some of the guest's tokens may have ended.
    SignedOut(GuestId),
    /// The listening connection is new, so any notification may have been missed.
    Connected,
}

impl Notification {
    pub(super) fn from_payload(payload: &str) -> Option<Self> {
        let guest = |word: Option<&str>| word?.parse().ok().map(GuestId);
        let mut words = payload.split(' ');
        let subject = words.next()?;
        if subject == SIGNED_OUT {
            return guest(words.next()).map(Self::SignedOut);
        }
        let topic = subject.parse().ok()?;
        Some(match words.next()? {
            "audience" => Self::Audience(topic),
            "hung-up" => Self::HungUp(topic, guest(words.next())?),
            "left" => Self::Left(topic, guest(words.next())?),
            version => {
                Self::Changed(topic, version.parse().ok()?, [guest(words.next()), guest(words.next())])
            }
        })
    }
}

pub(super) fn payload_of(announcement: Announcement) -> String {
    match announcement {
        Announcement::Changed(topic, version, guests) => {
            let guests = guests.into_iter().flatten();
            guests.fold(format!("{topic} {version}"), |payload, guest| format!("{payload} {}", guest.0))
        }
        Announcement::HungUp(topic, guest) => format!("{topic} hung-up {}", guest.0),
        Announcement::Left(topic, guest) => format!("{topic} left {}", guest.0),
        Announcement::SignedOut(guest) => format!("{SIGNED_OUT} {}", guest.0),
    }
}
