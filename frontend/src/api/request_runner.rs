//! Runs a screen's requests one at a time, and shows their errors.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    i18n::Message,
    notice::{Notices, use_notices},
};

#[derive(Clone, Copy)]
pub struct RequestRunner {
    is_running: StoredValue<bool>,
    notices: Notices,
}

impl RequestRunner {
    pub fn new() -> Self {
        Self { is_running: StoredValue::new(false), notices: use_notices() }
    }

    /// Runs `work`, and shows its error. A press that comes while it runs does nothing.
    pub fn run(self, work: impl Future<Output = Result<(), Message>> + 'static) {
        if self.is_running.get_value() {
            return;
        }
        self.is_running.set_value(true);
        spawn_local(async move {
            if let Err(cause) = self.notices.wait_for(move || !self.is_running.is_disposed(), work).await {
                self.notices.show_error(cause);
            }
            self.is_running.try_set_value(false);
        });
    }
}
