//! A list that the server hands out a page at a time.

use leptos::prelude::*;

use super::button::{Button, Look};
use crate::{
    api::{ApiError, ApiResult, tokens},
    i18n::t,
    platform::focus::use_focus,
};

/// Names a page. The first has none.
type Cursor = Option<String>;
#[derive(Clone, PartialEq)]
enum PagerState {
    Loading,
    Failed(ApiError),
    HasMore,
    Complete,
}

#[derive(Clone, Copy)]
pub struct Pager {
    load: Action<(), ApiResult<Cursor>>,
    state: Memo<PagerState>,
}

impl Pager {
    /// Starts on the first page. `fetch` adds the page at a cursor to the list, and gives the next cursor.
    ///
    /// The list is the guest's own, so a browser that has no token yet has nothing to fetch.
    pub fn start<Fetching>(fetch: impl Fn(Cursor) -> Fetching + 'static) -> Self
    where
        Fetching: Future<Output = ApiResult<Cursor>> + 'static,
    {
        let pager = Self::new(fetch);
        if tokens::current().is_some() {
            pager.load_next();
        }
        pager
    }

    /// As `start`, but it fetches nothing until `load_next`.
    pub fn new<Fetching>(fetch: impl Fn(Cursor) -> Fetching + 'static) -> Self
    where
        Fetching: Future<Output = ApiResult<Cursor>> + 'static,
    {
        let (next, focus) = (StoredValue::new(None), use_focus());
        let load = Action::new_local(move |(): &()| {
            let page = fetch(next.get_value());
            async move {
                let result = page.await;
                focus.restore();
                result.inspect(|cursor| _ = next.try_set_value(cursor.clone()))
            }
        });
        let (is_loading, result) = (load.pending(), load.value());
        let state = Memo::new(move |_| match result.get() {
            _ if is_loading.get() => PagerState::Loading,
            Some(Err(error)) => PagerState::Failed(error),
            Some(Ok(Some(_))) => PagerState::HasMore,
            Some(Ok(None)) | None => PagerState::Complete,
        });
        Self { load, state }
    }

    pub fn is_complete(self) -> bool {
        *self.state.read() == PagerState::Complete
    }

    pub fn is_loading(self) -> bool {
        *self.state.read() == PagerState::Loading
    }

    pub fn has_more(self) -> bool {
        *self.state.read() == PagerState::HasMore
    }

    pub fn retry_if_failed(self) {
        if matches!(*self.state.read_untracked(), PagerState::Failed(_)) {
            self.load_next();
        }
    }

    pub fn load_next(self) {
        self.load.dispatch_local(());
    }
}

/// The list's footer: Show more, or why the next page could not be loaded.
#[component]
pub fn ListFooter(pager: Pager) -> impl IntoView {
    let load_next = move || pager.load_next();
    move || match pager.state.get() {
        PagerState::Loading => view! { <p class="loading">{t!(loading)}</p> }.into_any(),
        PagerState::Complete => ().into_any(),
        PagerState::HasMore => {
            view! { <Button look=Look::Quiet label=t!(show_more) on_press=load_next /> }.into_any()
        }
        PagerState::Failed(error) => {
            let cause = if error == ApiError::Unreachable { t!(list_out_of_reach) } else { error.into() };
            view! {
                <div class="list-error">
                    <p>{cause}</p>
                    <Button look=Look::Quiet label=t!(try_again) on_press=load_next />
                </div>
            }
            .into_any()
        }
    }
}
