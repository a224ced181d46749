//! A card: a lasting code for this guest, to print or keep.

use leptos::prelude::*;

use super::printed_card::{PrintedCard, card_url};
use crate::{
    api::{self, RequestRunner, tokens},
    game::my_name,
    i18n::{Message, t},
    navigation::use_navigator,
    notice::use_notices,
    platform::{self, close_on_escape, focus, storage},
    widgets::{Button, DynamicText, LinkField, LoopbackCaution},
};

#[derive(Clone, PartialEq)]
enum CardState {
    Hidden,
    /// With the reason to think twice.
    Confirming(Message),
    /// The card, and the token that it was made with.
    Shown(String, Option<String>),
}

#[derive(Clone, Copy)]
pub struct CardMaker {
    state: RwSignal<CardState>,
    requests: RequestRunner,
}

impl CardMaker {
    pub fn new() -> Self {
        let (state, navigator) = (RwSignal::new(CardState::Hidden), use_navigator());
        Effect::new(move || navigator.is_refresh_blocked.set(matches!(*state.read(), CardState::Shown(..))));
        Self { state, requests: RequestRunner::new() }
    }

    pub fn begin(self) {
        self.make(false);
    }

    fn make(self, is_confirmed: bool) {
        self.requests.run(async move {
            if !is_confirmed && let Some(warning) = warning().await? {
                self.set(CardState::Confirming(warning));
                return Ok(());
            }
            let card = api::new_card(my_name()?).await.map_err(|error| {
                let may_have_arrived = is_confirmed && error.is_retryable();
                let first = Message::from(error);
                if may_have_arrived {
                    t!(two_sentences, first, second = t!(card_may_have_ended))
                } else {
                    first
                }
            })?;
            self.set(CardState::Shown(card, tokens::current()));
            Ok(())
        });
    }

    fn set(self, state: CardState) {
        self.state.try_set(state);
        focus::after_render(|| focus::move_into(".card-maker"));
    }
}

/// A host's screen may be on a projector, and a new card ends one that may be in a drawer.
async fn warning() -> Result<Option<Message>, Message> {
    let is_host = api::hosts_a_tournament().await?;
    let has_card = api::profile(&api::identity::main_token().await?).await?.has_card;
    Ok(match (has_card.then(|| t!(card_replaces)), is_host.then(|| t!(devices_host_warning))) {
        (Some(first), Some(second)) => Some(t!(two_sentences, first, second)),
        (first, second) => first.or(second),
    })
}

#[component]
pub fn CardPanel(maker: CardMaker) -> impl IntoView {
    let (state, changes) = (maker.state, storage::changes());
    let warning =
        Memo::new(move |_| if let CardState::Confirming(reason) = state.get() { Some(reason) } else { None });
    let is_confirming = move || warning.read().is_some();
    close_on_escape(is_confirming, move || maker.set(CardState::Hidden));
    // It must not stay on the screen for the next player, after a sign-out in another tab.
    let card = Memo::new(move |_| match (changes.track(), state.get()).1 {
        CardState::Shown(card, token) if token == tokens::current() => Some(card),
        _ => None,
    });
    let choices = move || {
        let offer = move || view! { <Button label=t!(card_get) on_press=move || maker.begin() /> };
        view! {
            <div class="choices">
                <Show when=is_confirming fallback=offer>
                    <Button label=t!(cancel) on_press=move || maker.set(CardState::Hidden) />
                    <Button label=t!(card_confirm) on_press=move || maker.make(true) />
                </Show>
            </div>
        }
    };
    view! {
        <section class="card-maker panel">
            <h2>{t!(card_title)}</h2>
            <p>{t!(card_terms)} <strong aria-live="polite"><DynamicText message=warning /></strong></p>
            {move || card.get().map_or_else(|| choices().into_any(), |card| view! { <GuestCard card /> }.into_any())}
        </section>
    }
}

#[component]
fn GuestCard(card: String) -> impl IntoView {
    let (notices, url) = (use_notices(), card_url(&card));
    view! {
        <PrintedCard card title=t!(app_name) subtitle=my_name().ok().flatten().map(|text| t!(verbatim, text)) />
        <p>{t!(card_shown_once)}</p>
        <Button label=t!(card_print) on_press=platform::print />
        <LinkField label=t!(card_link) url=url.clone() on_copy=move |message: Message| notices.show_info(message) />
        <LoopbackCaution url />
    }
}
