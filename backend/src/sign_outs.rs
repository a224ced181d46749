//! Tells this node's sockets when their token may have ended, so that none has to keep asking the database.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::Notify;

use crate::guest::GuestId;

#[derive(Default)]
pub struct SignOuts(Mutex<Listeners>);

#[derive(Default)]
struct Listeners {
    /// Sign-outs are rare, so they go through the whole list.
    alarms: Vec<(GuestId, Weak<Notify>)>,
    ring_count: RingCount,
}

/// How often alarms have been rung on this node.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RingCount(u64);

/// Rings when a token has to be checked again.
pub struct Alarm(Arc<Notify>);

impl Alarm {
    /// A ring that nobody was waiting for is kept.
    pub async fn rung(&self) {
        self.0.notified().await;
    }
}

impl SignOuts {
    pub fn ring_count(&self) -> RingCount {
        self.listeners().ring_count
    }

    /// Takes the count from before the token was checked, so that a sign-out since then is not missed.
    pub fn alarm_for(&self, guest: GuestId, since: RingCount) -> Alarm {
        let (alarm, mut listeners) = (Arc::new(Notify::new()), self.listeners());
        if listeners.ring_count != since {
            alarm.notify_one();
        }
        listeners.alarms.push((guest, Arc::downgrade(&alarm)));
        Alarm(alarm)
    }

    pub fn ring_for(&self, guest: GuestId) {
        self.ring(|listener| listener == guest);
    }

    pub fn ring_for_everyone(&self) {
        self.ring(|_| true);
    }

    pub fn forget_dropped_alarms(&self) {
        let alarms = &mut self.listeners().alarms;
        alarms.retain(|(_, alarm)| alarm.strong_count() > 0);
        alarms.shrink_to_fit();
    }

    fn ring(&self, is_meant: impl Fn(GuestId) -> bool) {
        let mut listeners = self.listeners();
        listeners.ring_count.0 += 1;
        let meant = listeners.alarms.iter().filter(|(guest, _)| is_meant(*guest));
        meant.filter_map(|(_, alarm)| alarm.upgrade()).for_each(|alarm| alarm.notify_one());
    }

    fn listeners(&self) -> MutexGuard<'_, Listeners> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[test]
fn an_alarm_rings_for_its_own_guest_and_for_what_it_may_have_missed() {
    use futures_util::FutureExt;

    let (sign_outs, ann, bob) = (SignOuts::default(), GuestId(1), GuestId(2));
    let before = sign_outs.ring_count();
    let [anns, bobs] = [ann, bob].map(|guest| sign_outs.alarm_for(guest, before));
    sign_outs.ring_for(ann);
    let late = sign_outs.alarm_for(ann, before);
    assert_eq!([anns, bobs, late].map(|alarm| alarm.rung().now_or_never().is_some()), [true, false, true]);
}
