//! Screens whose code is fetched only when they are opened.

use futures::{FutureExt, future::LocalBoxFuture};
use gloo_events::EventListener;
use leptos::{prelude::*, task::spawn_local, wasm_split::SplitLoaderError};

use crate::{
    browser,
    text::t,
    widgets::{Button, Look, Sheet},
};

const PATIENCE_MS: u32 = 10_000;

pub type Loaded = Result<ViewFn, SplitLoaderError>;

/// Defines an `async fn` that fetches a view's code. The build moves whatever only that view uses
/// into a wasm file of its own. trunk cannot split, so under it the view is simply there.
macro_rules! on_demand {
    ($name:ident($($argument:ident: $type:ty),*) => $view:expr) => {
        #[cfg(not(feature = "trunk"))]
        #[leptos::wasm_split::wasm_split($name, fallible, wasm_split_path = leptos::wasm_split)]
        fn $name($($argument: $type),*) -> $crate::on_demand::Loaded {
            Ok((move || $view).into())
        }

        #[cfg(feature = "trunk")]
        async fn $name($($argument: $type),*) -> $crate::on_demand::Loaded {
            Ok((move || $view).into())
        }
    };
}

pub(crate) use on_demand;

/// Calls a function that [`on_demand!`] defined.
#[derive(Clone, Copy)]
pub struct Loader(StoredValue<Box<dyn Fn() -> LocalBoxFuture<'static, Loaded>>, LocalStorage>);

impl<F: Fn() -> Loading + 'static, Loading: Future<Output = Loaded> + 'static> From<F> for Loader {
    fn from(load: F) -> Self {
        Self(StoredValue::new_local(Box::new(move || load().boxed_local())))
    }
}

impl Loader {
    /// `None` if the code cannot be fetched, or not in time.
    pub async fn load(self) -> Option<ViewFn> {
        browser::within(PATIENCE_MS, self.0.try_with_value(|load| load())?).await?.ok()
    }
}

#[derive(Clone)]
enum Progress {
    Loading,
    Failed,
    Ready(ViewFn),
}

/// Shows a screen once its code has arrived, or else a way to try again.
#[component]
pub fn OnDemand(#[prop(into)] load: Loader) -> impl IntoView {
    let progress = RwSignal::new(Progress::Loading);
    let fetch = move || {
        spawn_local(async move {
            progress.try_set(load.load().await.map_or(Progress::Failed, Progress::Ready));
        });
    };
    fetch();
    let retry = move || {
        if matches!(*progress.read_untracked(), Progress::Failed) {
            progress.set(Progress::Loading);
            fetch();
        }
    };
    StoredValue::new_local(EventListener::new(&window(), "online", move |_| retry()));

    move || match progress.get() {
        Progress::Ready(screen) => screen.run(),
        Progress::Loading => {
            view! { <main class="sheet"><p class="loading">{t!(loading)}</p></main> }.into_any()
        }
        // A new release renames every file, so a tab from before it may have to reload.
        Progress::Failed => view! {
            <Sheet title=t!(out_of_reach)>
                <p class="lead">{t!(screen_not_loaded)}</p>
                <div class="choices">
                    <Button look=Look::Primary label=t!(try_again) on_press=retry />
                    <Button label=t!(reload) on_press=browser::reload />
                </div>
            </Sheet>
        }
        .into_any(),
    }
}
