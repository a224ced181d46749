//! A list that the server hands out a page at a time.

use futures::future::LocalBoxFuture;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    api::{self, Failure, guest::Guest},
    browser::focus,
    widgets::{Look, button, paragraph, reactive, row},
    words,
};

/// Fetches the page at a cursor, adds it to the list, and gives the next cursor.
type Fetch = dyn Fn(String) -> LocalBoxFuture<'static, api::Result<Option<String>>> + Send + Sync;

#[derive(Clone, PartialEq)]
enum State {
    Loading,
    Failed { cursor: String, failure: Failure },
    HasMore { cursor: String },
    Complete,
}

#[derive(Clone, Copy)]
pub struct Pager {
    state: RwSignal<State>,
    fetch: StoredValue<Box<Fetch>>,
}

impl Pager {
    /// Starts on the first page. A browser that has no token yet has nothing to list.
    pub fn start(fetch: Box<Fetch>) -> Self {
        let pager = Self { state: RwSignal::new(State::Complete), fetch: StoredValue::new(fetch) };
        if Guest::Main.token().is_some() {
            pager.load(String::new());
        }
        pager
    }

    pub fn is_complete(self) -> bool {
        *self.state.read() == State::Complete
    }

    fn load(self, cursor: String) {
        self.state.set(State::Loading);
        let page = self.fetch.with_value(|fetch| fetch(cursor.clone()));
        spawn_local(async move {
            self.state.try_set(match page.await {
                Ok(Some(cursor)) => State::HasMore { cursor },
                Ok(None) => State::Complete,
                Err(failure) => State::Failed { cursor, failure },
            });
            focus::restore();
        });
    }

    /// What stands under the list: a way to more of it, or why there is none.
    pub fn footer(self) -> AnyView {
        reactive(move || match self.state.get() {
            State::Loading => paragraph("loading", "Loading…"),
            State::Complete => ().into_any(),
            State::HasMore { cursor } => button(Look::Quiet, "Show more", move || self.load(cursor.clone())),
            State::Failed { cursor, failure } => row(
                "trouble",
                vec![
                    paragraph(
                        "",
                        match failure {
                            Failure::Unreachable => {
                                "The server is out of reach. Games on this device still work.".to_owned()
                            }
                            Failure::Refused(_) => words::sentence(&failure.to_string()),
                        },
                    ),
                    button(Look::Quiet, "Try again", move || self.load(cursor.clone())),
                ],
            ),
        })
    }
}
