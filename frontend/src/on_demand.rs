//! Code, such as a screen's, that is fetched only when it is needed.

use std::future::ready;

use futures::{FutureExt, future::LocalBoxFuture};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local, wasm_split::SplitLoaderError};

use crate::{
    i18n::t,
    platform,
    widgets::{Button, Look, PageLayout},
};

const TIMEOUT_MS: u32 = 10_000;
const RETRY_MS: u32 = 5_000;

pub type Loaded<T> = Result<T, SplitLoaderError>;

/// Defines an `async fn` that fetches its own code. The build moves whatever only that function uses into a
/// wasm file of its own. trunk cannot split, so under it the code is simply there.
///
/// The first form gives a view, in a file named after it. The second gives any value, and names its file.
macro_rules! on_demand {
    ($name:ident($($argument:ident: $type:ty),*) => $view:expr) => {
        on_demand!(in $name: $name($($argument: $type),*) -> ViewFn => (move || $view).into());
    };
    (in $file:ident: $name:ident($($argument:ident: $type:ty),*) -> $output:ty => $value:expr) => {
        #[cfg(not(feature = "trunk"))]
        #[leptos::wasm_split::wasm_split($file, fallible, wasm_split_path = leptos::wasm_split)]
        fn $name($($argument: $type),*) -> $crate::on_demand::Loaded<$output> {
            Ok($value)
        }

        #[cfg(feature = "trunk")]
        async fn $name($($argument: $type),*) -> $crate::on_demand::Loaded<$output> {
            Ok($value)
        }
    };
}

pub(crate) use on_demand;

/// Awaits a call of a function that [`on_demand!`] defined. `None` if its code cannot be fetched, or not in time.
pub async fn load<T>(call: impl Future<Output = Loaded<T>>) -> Option<T> {
    platform::with_timeout(TIMEOUT_MS, call).await?.ok()
}

/// The function of a screen, or of a part of one.
#[derive(Clone, Copy)]
pub struct Loader(StoredValue<Box<dyn Fn() -> Loading>, LocalStorage>);

type Loading = LocalBoxFuture<'static, Loaded<ViewFn>>;

impl<F: Fn() -> Call + 'static, Call: Future<Output = Loaded<ViewFn>> + 'static> From<F> for Loader {
    fn from(screen: F) -> Self {
        Self(StoredValue::new_local(Box::new(move || screen().boxed_local())))
    }
}

/// Shows a part that a screen can do without, once `is_due` is ready and its code has arrived.
#[component]
pub fn Eventually(
    #[prop(into)] part: Loader,
    #[prop(default = ready(()).boxed_local())] is_due: LocalBoxFuture<'static, ()>,
    #[prop(optional, into)] meanwhile: ViewFn,
) -> impl IntoView {
    let shown = RwSignal::new(meanwhile);
    spawn_local(async move {
        is_due.await;
        while let Some(call) = part.0.try_with_value(|part| part()) {
            match load(call).await {
                Some(view) => return drop(shown.try_set(view)),
                None => TimeoutFuture::new(RETRY_MS).await,
            }
        }
    });
    move || {
        let view = shown.get();
        untrack(|| view.run())
    }
}

#[derive(Clone)]
enum LoadState {
    Loading,
    Failed,
    Ready(ViewFn),
}

/// Shows a screen once its code has arrived, or else a way to try again.
#[component]
pub fn OnDemand(#[prop(into)] screen: Loader) -> impl IntoView {
    let progress = RwSignal::new(LoadState::Loading);
    let fetch = move || {
        let call = screen.0.with_value(|screen| screen());
        spawn_local(async move {
            progress.try_set(load(call).await.map_or(LoadState::Failed, LoadState::Ready));
        });
    };
    fetch();
    let retry = move || {
        if matches!(*progress.read_untracked(), LoadState::Failed) {
            progress.set(LoadState::Loading);
            fetch();
        }
    };
    StoredValue::new_local(EventListener::new(&window(), "online", move |_| retry()));

    move || match progress.get() {
        LoadState::Ready(screen) => screen.run(),
        LoadState::Loading => {
            view! { <main class="page"><p class="loading">{t!(loading)}</p></main> }.into_any()
        }
        // A new release renames every file, so a tab from before it may have to reload.
        LoadState::Failed => view! {
            <PageLayout title=t!(out_of_reach)>
                <p class="lead">{t!(screen_not_loaded)}</p>
                <div class="choices">
                    <Button look=Look::Primary label=t!(try_again) on_press=retry />
                    <Button label=t!(reload) on_press=platform::reload />
                </div>
            </PageLayout>
        }
        .into_any(),
    }
}
