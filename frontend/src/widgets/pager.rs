//! A list that the server hands out a page at a time.

use std::rc::Rc;

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::{prelude::*, task::spawn_local};

use super::button::{Button, Look};
use crate::{
    api::{ApiError, ApiResult, tokens},
    i18n::t,
    platform::focus::{Focus, use_focus},
};

/// Names a page. The first has none.
type Cursor = Option<String>;
type Fetch = dyn Fn(Cursor) -> LocalBoxFuture<'static, ApiResult<Cursor>>;

#[derive(Clone, PartialEq)]
enum PagerState {
    Loading,
    Failed(ApiError),
    HasMore,
    Complete,
}

#[derive(Clone, Copy)]
pub struct Pager {
    progress: RwSignal<PagerState>,
    next: StoredValue<Cursor>,
    fetch: StoredValue<Rc<Fetch>, LocalStorage>,
    focus: Focus,
}

impl Pager {
    /// Starts on the first page. `fetch` adds the page at a cursor to the list, and gives the next cursor.
    pub fn start<Fetching>(fetch: impl Fn(Cursor) -> Fetching + 'static) -> Self
    where
        Fetching: Future<Output = ApiResult<Cursor>> + 'static,
    {
        let pager = Self {
            progress: RwSignal::new(PagerState::Complete),
            next: StoredValue::new(None),
            fetch: StoredValue::new_local(Rc::new(move |cursor| fetch(cursor).boxed_local())),
            focus: use_focus(),
        };
        // A browser that has no token yet has nothing to list.
        if tokens::current().is_some() {
            pager.load_next();
        }
        pager
    }

    pub fn is_complete(self) -> bool {
        *self.progress.read() == PagerState::Complete
    }

    pub fn has_more(self) -> bool {
        *self.progress.read() == PagerState::HasMore
    }

    pub fn retry_if_failed(self) {
        if matches!(*self.progress.read_untracked(), PagerState::Failed(_)) {
            self.load_next();
        }
    }

    pub fn load_next(self) {
        self.progress.set(PagerState::Loading);
        let page = self.fetch.with_value(|fetch| fetch(self.next.get_value()));
        spawn_local(async move {
            self.progress.try_set(match page.await {
                Ok(None) => PagerState::Complete,
                Ok(next) => {
                    self.next.try_set_value(next);
                    PagerState::HasMore
                }
                Err(error) => PagerState::Failed(error),
            });
            self.focus.restore();
        });
    }
}

/// The list's footer: Show more, or why the next page could not be loaded.
#[component]
pub fn ListFooter(pager: Pager) -> impl IntoView {
    let load_next = move || pager.load_next();
    move || match pager.progress.get() {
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
