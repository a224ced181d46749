//! A device that pupils take turns at: who is at it, what their class wants of them, and delivering their work.
//!
//! `platform/storage/namespace.rs` keeps each holder's storage apart, so no other feature needs to know of this.

mod bar;
mod class_rows;
mod idle_prompt;
mod left_work;
mod sign_in;
mod work_sync;

use leptos::{prelude::*, task::spawn_local};

pub use self::sign_in::{is_shared, sign_in};
use self::{bar::HolderBar, left_work::deliver_left_work};
use crate::platform::storage::namespace;

/// It stands above every screen, once the device has had a holder.
#[component]
pub fn SharedDevice() -> impl IntoView {
    spawn_local(deliver_left_work());
    (!namespace::is_device()).then(HolderBar)
}
