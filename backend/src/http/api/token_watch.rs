//! Notices when the token of an open socket or a long poll is signed out.

use crate::{
    guest::SignOutListener,
    http::app::{App, Authenticated},
    id::Device,
};

pub struct TokenWatch {
    pub device: Device,
    listener: SignOutListener,
    /// Whether the listener has been notified since the token was last checked.
    needs_check: bool,
}

impl TokenWatch {
    pub fn new(app: &App, Authenticated { device, sign_out_count, .. }: Authenticated) -> Self {
        Self { device, listener: app.sign_outs.listen(device.guest, sign_out_count), needs_check: false }
    }

    /// Waits until the token may have been signed out.
    pub async fn notified(&mut self) {
        self.listener.notified().await;
        self.needs_check = true;
    }

    /// Reads the database only after a notification. If that fails, the next call tries again.
    pub async fn is_signed_out(&mut self, app: &App) -> bool {
        if !self.needs_check {
            return false;
        }
        // Boxed, to keep the future of an idle socket small.
        let is_signed_out = Box::pin(app.store.is_signed_out(self.device.token)).await;
        self.needs_check = is_signed_out.is_err();
        is_signed_out.unwrap_or(false)
    }
}
