//! What the page knows of a class. It asks again every few seconds, and after each change.

use leptos::prelude::*;
use tictactoe_shared::protocol::{
    ErrorCode, Route,
    class::{Class, ClassSettings, Pupil},
};

use super::{api, wording::error_message};
use crate::{
    api::{ApiError, ApiResult, RequestRunner, classes},
    i18n::{Message, t},
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    platform::task::CancellableTask,
};

#[derive(Clone, Copy)]
pub struct LiveClass {
    pub id: StoredValue<String>,
    class: RwSignal<Option<Class>>,
    /// Why the last request for it failed, if it did.
    pub error: RwSignal<Option<ApiError>>,
    polling: CancellableTask,
    requests: RequestRunner,
    navigator: Navigator,
    notices: Notices,
}

/// Follows the class for as long as the calling component lives.
pub fn provide_live_class(id: String) -> LiveClass {
    let live = LiveClass {
        id: StoredValue::new(id),
        class: RwSignal::new(None),
        error: RwSignal::new(None),
        polling: CancellableTask::new(),
        requests: RequestRunner::new(),
        navigator: use_navigator(),
        notices: use_notices(),
    };
    live.poll();
    provide_context(live);
    live
}

pub fn use_live_class() -> LiveClass {
    expect_context()
}

impl LiveClass {
    /// `None` until the class is known.
    pub fn read<T>(self, select: impl FnOnce(&Class) -> T) -> Option<T> {
        self.class.read().as_ref().map(select)
    }

    pub fn read_pupil<T>(self, number: u32, select: impl FnOnce(&Pupil) -> T) -> Option<T> {
        self.read(|class| {
            let index = class.pupils.binary_search_by_key(&number, |pupil| pupil.number).ok()?;
            class.pupils.get(index).map(select)
        })?
    }

    pub fn title(self) -> Message {
        self.read(|class| class.name.clone()).flatten().map_or(t!(class), |text| t!(verbatim, text))
    }

    /// Runs a change, which gets the class's id, and shows its error.
    pub fn run(self, change: impl AsyncFnOnce(String) -> Result<(), Message> + 'static) {
        let id = self.id.get_value();
        self.requests.run(async move {
            let outcome = change(id).await;
            if !self.id.is_disposed() {
                // So that a box that was ticked in vain is drawn again.
                self.class.notify();
                self.poll();
            }
            outcome
        });
    }

    pub fn change(self, settings: ClassSettings) {
        self.run(async move |id| {
            self.class.try_set(Some(api::change(&id, &settings).await.map_err(error_message)?));
            Ok(())
        });
    }

    /// Deletes what the screen shows, and then leaves for `next` and says that it is `done`.
    pub fn delete(
        self,
        request: impl AsyncFnOnce(&str) -> ApiResult<()> + 'static,
        next: Route,
        done: Message,
    ) {
        let visit = self.navigator.visit();
        self.run(async move |id| {
            match request(&id).await {
                // An earlier try may have worked, although its answer was lost.
                Err(error) if !error.is(ErrorCode::NotFound) => return Err(error_message(error)),
                _ if self.navigator.visit() == visit => self.navigator.replace(next),
                _ => {}
            }
            self.notices.show_info(done);
            Ok(())
        });
    }

    /// It drops a request that is under way, whose answer may be from before a change.
    fn poll(self) {
        let id = self.id.get_value();
        self.polling.replace(async move {
            loop {
                let answer = classes::class(&id).await;
                self.error.set(answer.as_ref().err().cloned());
                match answer {
                    Ok(latest) if self.class.read_untracked().as_ref() != Some(&latest) => {
                        self.class.set(Some(latest))
                    }
                    Err(error) if error.is(ErrorCode::NotFound) => return,
                    _ => {}
                }
                classes::until_next_poll().await;
            }
        });
    }
}
