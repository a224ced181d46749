//! Notifies this node's sockets when their token may be signed out, so that none has to poll the database.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::Notify;

use crate::id::GuestId;

#[derive(Default)]
pub struct SignOuts(Mutex<SignOutState>);

#[derive(Default)]
struct SignOutState {
    /// Sign-outs are rare, so they go through the whole list.
    listeners: Vec<(GuestId, Weak<Notify>)>,
    count: SignOutCount,
}

/// How many notifications this node has sent.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SignOutCount(u64);

/// Is notified when a token has to be checked again.
pub struct SignOutListener(Arc<Notify>);

impl SignOutListener {
    /// A notification that came while nobody was waiting is kept.
    pub async fn notified(&self) {
        self.0.notified().await;
    }
}

impl SignOuts {
    pub fn count(&self) -> SignOutCount {
        self.state().count
    }

    /// Takes the count from before the token was checked, so that a sign-out since then is not missed.
    pub fn listen(&self, guest: GuestId, since: SignOutCount) -> SignOutListener {
        let (listener, mut state) = (Arc::new(Notify::new()), self.state());
        if state.count != since {
            listener.notify_one();
        }
        state.listeners.push((guest, Arc::downgrade(&listener)));
        SignOutListener(listener)
    }

    pub fn notify_guest(&self, guest: GuestId) {
        self.notify_matching(|listener| listener == guest);
    }

    pub fn notify_all(&self) {
        self.notify_matching(|_| true);
    }

    pub fn remove_dropped_listeners(&self) {
        let listeners = &mut self.state().listeners;
        listeners.retain(|(_, listener)| listener.strong_count() > 0);
        listeners.shrink_to_fit();
    }

    fn notify_matching(&self, is_meant: impl Fn(GuestId) -> bool) {
        let mut state = self.state();
        state.count.0 += 1;
        let meant = state.listeners.iter().filter(|(guest, _)| is_meant(*guest));
        meant.filter_map(|(_, listener)| listener.upgrade()).for_each(|listener| listener.notify_one());
    }

    fn state(&self) -> MutexGuard<'_, SignOutState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[test]
fn a_listener_is_notified_for_its_own_guest_and_for_what_it_may_have_missed() {
    use futures_util::FutureExt;

    let (sign_outs, ann, bob) = (SignOuts::default(), GuestId(1), GuestId(2));
    let before = sign_outs.count();
    let [anns, bobs] = [ann, bob].map(|guest| sign_outs.listen(guest, before));
    sign_outs.notify_guest(ann);
    let late = sign_outs.listen(ann, before);
    assert_eq!(
        [anns, bobs, late].map(|listener| listener.notified().now_or_never().is_some()),
        [true, false, true]
    );
}
