use super::{message::Message, t};

/// `first`, and whichever of the other short facts there are, in one line.
pub fn add_facts(first: Message, others: impl IntoIterator<Item = Option<Message>>) -> Message {
    others.into_iter().flatten().fold(first, |first, second| t!(two_facts, first, second))
}

/// Whichever of two short facts there are, in one line.
pub fn facts(first: Option<Message>, second: Option<Message>) -> Option<Message> {
    match first {
        Some(first) => Some(add_facts(first, [second])),
        None => second,
    }
}
