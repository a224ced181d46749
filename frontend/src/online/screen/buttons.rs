//! The buttons under an online game's board. Each has one of three places, so none slides under the pointer.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::{Command, Game, OfferKind, Proposal, Score, Status};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::countdown::may_claim;
use crate::{
    i18n::{Message, t},
    online::{
        game_info,
        live_game::{LiveGame, use_live_game},
    },
    platform::focus::{after_render, move_into},
    widgets::{Button, Icon, Look},
};

/// A rematch or a tournament's game starts without warning, so a press may still be meant for the last game.
const HIDDEN_AT_START_MS: u32 = 1_500;
/// The classes of the places.
const PLACES: [&str; 3] = ["left", "middle", "right"];

#[derive(Clone, Copy, PartialEq)]
enum GameButton {
    Offer(OfferKind),
    Accept(OfferKind),
    Decline(Proposal),
    Withdraw(Proposal),
    Claim,
    Resign,
    ConfirmResignation,
    KeepPlaying,
    PlayAgain,
    NextGame,
    PauseAfterGame,
    Pause,
    CancelPause,
    PlayOn,
    Standings,
}

type ButtonRow = [Option<GameButton>; PLACES.len()];

#[component]
pub fn GameButtons() -> impl IntoView {
    let live = use_live_game();
    let follows_another = |game: &Game| {
        game.result.is_none()
            && (game.moves.is_empty() && game.score != Score::default() || game.tournament.is_some())
    };
    let is_shown = RwSignal::new(!untrack(|| live.game_is(follows_another)));
    StoredValue::new_local(Timeout::new(HIDDEN_AT_START_MS, move || is_shown.set(true)));
    StoredValue::new_local(EventListener::new(&window(), "keydown", move |press| {
        if press.dyn_ref::<KeyboardEvent>().is_some_and(|press| press.key() == "Escape") {
            live.is_resigning.set(false);
        }
    }));
    let place = |(index, class): (usize, &'static str)| {
        let current =
            Memo::new(move |_| row(live, live.game.read().as_ref().filter(|_| is_shown.get())?)[index]);
        // Leptos replaces a closure's view, where it would patch another, and so the press guard sees the change.
        let view_of = move |button: GameButton| {
            move || {
                let (label, look) = button.appearance();
                let is_answer = matches!(button, GameButton::Decline(_));
                view! { <div class=class class:answer=is_answer><Button icon=button.icon() label look on_press=move || button.press(live) /></div> }
            }
        };
        move || current.get().map(view_of)
    };
    PLACES.into_iter().enumerate().map(place).collect_view()
}

fn row(live: LiveGame, game: &Game) -> ButtonRow {
    match game.status {
        Status::Playing if game.you.is_some() => during_game(live, game),
        Status::Finished if game.tournament.is_some() => {
            [pause(live, GameButton::Pause, GameButton::PlayOn), None, Some(GameButton::Standings)]
        }
        Status::Finished => after_game(game),
        _ if live.tournament.is_some() => [None, None, Some(GameButton::Standings)],
        _ => ButtonRow::default(),
    }
}

/// `None` where there is no tournament to pause.
fn pause(live: LiveGame, begin: GameButton, end: GameButton) -> Option<GameButton> {
    Some(if live.tournament?.is_paused.get()? { end } else { begin })
}

fn during_game(live: LiveGame, game: &Game) -> ButtonRow {
    if live.is_resigning.get() {
        return [Some(GameButton::KeepPlaying), None, Some(GameButton::ConfirmResignation)];
    }
    let claim = may_claim(live).then_some(GameButton::Claim);
    let (left, right) = match game.offer {
        Some(offer) if Some(offer.by) != game.you => {
            return [
                Some(GameButton::Decline(offer.kind.into())),
                None,
                claim.or(Some(GameButton::Accept(offer.kind))),
            ];
        }
        Some(offer) if offer.kind == OfferKind::Takeback => {
            (Some(GameButton::Withdraw(Proposal::Takeback)), None)
        }
        Some(_) => (None, Some(GameButton::Withdraw(Proposal::Draw))),
        None => (
            match game.tournament {
                Some(_) => pause(live, GameButton::PauseAfterGame, GameButton::CancelPause),
                None => game_info::has_moved(game).then_some(GameButton::Offer(OfferKind::Takeback)),
            },
            (!game_info::has_computer(game)).then_some(GameButton::Offer(OfferKind::Draw)),
        ),
    };
    [left, Some(GameButton::Resign), claim.or(right)]
}

/// The middle place is Review's.
fn after_game(game: &Game) -> ButtonRow {
    let (left, right) = match game_info::rematch_asker(game) {
        _ if game.rematch.game.is_some() => (None, Some(GameButton::NextGame)),
        Some(asker) if Some(asker) == game.you => (None, Some(GameButton::Withdraw(Proposal::Rematch))),
        Some(_) if game.you.is_some() => {
            (Some(GameButton::Decline(Proposal::Rematch)), Some(GameButton::PlayAgain))
        }
        _ => (None, game_info::may_ask_rematch(game).then_some(GameButton::PlayAgain)),
    };
    [left, None, right]
}

impl GameButton {
    const fn icon(self) -> Option<Icon> {
        match self {
            Self::PlayAgain => Some(Icon::AGAIN),
            Self::NextGame | Self::PlayOn => Some(Icon::ONWARD),
            _ => None,
        }
    }

    fn appearance(self) -> (Message, Look) {
        match self {
            Self::Offer(OfferKind::Takeback) => (t!(takeback), Look::Plain),
            Self::Offer(_) => (t!(offer_a_draw), Look::Plain),
            Self::Accept(_) => (t!(accept), Look::Primary),
            Self::Decline(_) => (t!(decline), Look::Plain),
            Self::Withdraw(_) => (t!(withdraw), Look::Plain),
            Self::Claim => (t!(claim_the_win), Look::Primary),
            Self::Resign => (t!(resign), Look::Plain),
            Self::ConfirmResignation => (t!(confirm_resignation), Look::Primary),
            Self::KeepPlaying => (t!(keep_playing), Look::Plain),
            Self::PlayAgain => (t!(play_again), Look::Primary),
            Self::NextGame => (t!(next_game), Look::Primary),
            Self::PauseAfterGame => (t!(pause_after_game), Look::Plain),
            Self::Pause => (t!(pause), Look::Plain),
            Self::CancelPause => (t!(play_on), Look::Plain),
            Self::PlayOn => (t!(play_on), Look::Primary),
            Self::Standings => (t!(standings), Look::Plain),
        }
    }

    fn press(self, live: LiveGame) {
        match self {
            Self::Offer(kind) => spawn_local(offer(live, kind)),
            Self::Accept(kind) => live.send(Command::AcceptOffer(kind)),
            Self::Decline(kind) | Self::Withdraw(kind) => live.send(Command::EndOffer(Some(kind))),
            Self::Claim => live.send(Command::Claim),
            Self::Resign => {
                live.is_resigning.set(true);
                after_render(|| move_into(".actions"));
            }
            Self::ConfirmResignation => live.resign(),
            Self::KeepPlaying => live.is_resigning.set(false),
            Self::PlayAgain | Self::NextGame => live.play_again(),
            Self::PauseAfterGame | Self::Pause => live.set_paused(true),
            Self::CancelPause | Self::PlayOn => live.set_paused(false),
            Self::Standings => live.show_standings(),
        }
    }
}

/// Leaves the focus on Withdraw. On the board, a second Enter would play a move.
async fn offer(live: LiveGame, kind: OfferKind) {
    let takebacks = live.game.try_get_untracked().flatten().map(|game| game.takebacks);
    live.send_and_wait(Command::Offer { kind, takebacks }).await;
    let is_open = |game: Game| game.offer.is_some_and(|offer| Some(offer.by) == game.you);
    if live.game.try_get_untracked().flatten().is_some_and(is_open) {
        after_render(move || move_into(if kind == OfferKind::Takeback { ".left" } else { ".right" }));
    }
}
