//! Notices a request whose body was not read, after which the connection cannot carry another.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use axum::{
    body::{Body, HttpBody},
    http::StatusCode,
};
use http_body_util::BodyExt;
use hyper::body::Incoming;

pub enum BodyTracker {
    Empty,
    /// The bytes that are still to be read.
    Counted(Arc<AtomicU64>),
    Chunked,
}

impl BodyTracker {
    pub fn follow(body: Incoming) -> (Body, Self) {
        let left = match body.size_hint().exact() {
            Some(0) => return (Body::empty(), Self::Empty),
            Some(length) => Arc::new(AtomicU64::new(length)),
            None => return (Body::new(body), Self::Chunked),
        };
        let tracker = Self::Counted(left.clone());
        let counting = body.inspect_frame(move |frame| {
            left.fetch_sub(frame.data_ref().map_or(0, |data| data.len() as u64), Relaxed);
        });
        (Body::new(counting), tracker)
    }

    /// `status` is the answer's.
    pub fn may_be_unread(&self, status: StatusCode) -> bool {
        match self {
            Self::Empty => false,
            Self::Counted(left) => left.load(Relaxed) > 0,
            Self::Chunked => !status.is_success(),
        }
    }
}
