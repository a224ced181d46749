//! The broadcast on one node, with a state that is nothing but its version.

use std::{convert::Infallible, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tictactoe_shared::Player;

use super::{
    channel::{Channel, MAX_UNBATCHED, Versioned},
    registry::Broadcast,
    subscription::Subscription,
};
use crate::topic::{Audience, Topic};

impl Versioned for u32 {
    fn version(&self) -> u32 {
        *self
    }
}

fn broadcast() -> Arc<Broadcast<u32>> {
    // The timer still cannot fire until a test awaits something that is not ready.
    Broadcast::new(false, Duration::ZERO)
}

async fn open_reading(broadcast: &Arc<Broadcast<u32>>, read: impl Future<Output = u32>) -> Channel<u32> {
    let topic = Topic::Game("AAAAAAAA".parse().unwrap());
    Channel::open(broadcast, topic, read.map(Some).map(Ok::<_, Infallible>)).await.unwrap().unwrap()
}

fn open(broadcast: &Arc<Broadcast<u32>>, version: u32) -> Channel<u32> {
    open_reading(broadcast, async { version }).now_or_never().unwrap()
}

fn watch(broadcast: &Arc<Broadcast<u32>>) -> Subscription<u32> {
    Subscription::begin(open(broadcast, 1), None)
}

fn is_woken(subscription: &mut Subscription<u32>) -> bool {
    subscription.changed().now_or_never().is_some()
}

#[tokio::test]
async fn a_change_during_the_first_read_is_not_missed_and_the_topic_leaves_with_its_last_holder() {
    let broadcast = broadcast();
    let overtaken_read = async {
        open(&broadcast, 1).publish(Arc::new(2));
        1
    };
    let channel = open_reading(&broadcast, overtaken_read).await;
    assert_eq!((*channel.latest(), broadcast.count()), (2, 1));
    drop(channel);
    assert_eq!(broadcast.count(), 0);
}

#[tokio::test]
async fn a_small_audience_is_woken_for_each_change_of_presence() {
    let broadcast = broadcast();
    let mut watcher = watch(&broadcast);
    watcher.catch_up();
    let player = Subscription::begin(open(&broadcast, 1), Some(Player::Two));
    assert!(is_woken(&mut watcher));
    assert_eq!(watcher.catch_up().1, Audience { players: [0, 1], watchers: 1 });
    drop(player);
    assert!(is_woken(&mut watcher));
    assert_eq!(watcher.catch_up().1, Audience { players: [0, 0], watchers: 1 });
}

#[tokio::test]
async fn many_subscribers_are_woken_once_for_many_changes_of_presence_but_at_once_for_a_change() {
    let broadcast = broadcast();
    let mut crowd: Vec<_> = (0..=MAX_UNBATCHED).map(|_| watch(&broadcast)).collect();
    for _ in 0..2 {
        crowd[0].catch_up();
        (0..100).for_each(|_| drop(watch(&broadcast)));
        crowd.push(watch(&broadcast));
        assert!(!is_woken(&mut crowd[0]));
        crowd[0].changed().await;
        assert_eq!(crowd[0].catch_up().1.watchers as usize, crowd.len());
    }
    crowd[1].channel().publish(Arc::new(2));
    assert!(is_woken(&mut crowd[0]));
}
