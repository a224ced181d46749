use super::{message::Message, t};

/// Whichever of two short facts there are, in one line.
pub fn facts(first: Option<Message>, second: Option<Message>) -> Option<Message> {
    match (first, second) {
        (Some(first), Some(second)) => Some(t!(two_facts, first, second)),
        (first, second) => first.or(second),
    }
}
