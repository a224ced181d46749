//! The buttons under an online game's board. Each has one of three places, so none slides under the pointer.

use gloo_timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::{Command, Game, OfferKind, Proposal, Score, Status};

use super::state::PlayState;
use crate::{
    i18n::{Message, t},
    online::{
        game_info,
        live_game::{LiveGame, use_live_game},
    },
    platform::{
        close_on_escape,
        focus::{after_render, move_into},
    },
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
    close_on_escape(move || live.is_resigning.get(), move || live.is_resigning.set(false));
    let place = |(index, class): (usize, &'static str)| {
        let current =
            Memo::new(move |_| live.with_state(|state| row(state)[index]).filter(|_| is_shown.get()));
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

fn row(state: &PlayState) -> ButtonRow {
    let game = state.game;
    match game.status {
        Status::Playing if game.you.is_some() => during_game(state),
        Status::Finished if game.tournament.is_some() => {
            [pause(state, GameButton::Pause, GameButton::PlayOn), None, Some(GameButton::Standings)]
        }
        Status::Finished => after_game(game),
        _ if state.is_on_tournament_screen => [None, None, Some(GameButton::Standings)],
        _ => ButtonRow::default(),
    }
}

/// `None` where there is no tournament to pause.
fn pause(state: &PlayState, begin: GameButton, end: GameButton) -> Option<GameButton> {
    Some(if state.is_paused? { end } else { begin })
}

fn during_game(state: &PlayState) -> ButtonRow {
    let game = state.game;
    if state.is_resigning {
        return [Some(GameButton::KeepPlaying), None, Some(GameButton::ConfirmResignation)];
    }
    let claim = state.may_claim().then_some(GameButton::Claim);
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
                Some(_) => pause(state, GameButton::PauseAfterGame, GameButton::CancelPause),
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

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::online::test_games::{ann_and_computer, ann_won, ended_by, game};

    #[track_caller]
    fn check(changes: Value, adjust: fn(&mut PlayState), expected: [&str; 3]) {
        let game = game(changes);
        let mut state = PlayState::of(&game);
        adjust(&mut state);
        let label = |button: GameButton| button.appearance().0.to_string();
        assert_eq!(row(&state).map(|button| button.map(label).unwrap_or_default()), expected);
    }

    #[test]
    fn offers_need_an_own_move_or_a_person_to_answer() {
        check(json!({}), |_| {}, ["", "Resign", "Offer a draw"]);
        check(json!({"moves": [5]}), |_| {}, ["Takeback", "Resign", "Offer a draw"]);
        check(json!({"moves": [5, 1], "given_moves": 2}), |_| {}, ["", "Resign", "Offer a draw"]);
        check(json!({"moves": [5], "players": ann_and_computer()}), |_| {}, ["Takeback", "Resign", ""]);
        check(json!({"you": null}), |_| {}, ["", "", ""]);
    }

    #[test]
    fn an_open_question_takes_the_place_of_other_offers() {
        let offer = |kind: &str, by: u8| json!({"moves": [5], "offer": {"kind": kind, "by": by}});
        check(offer("takeback", 1), |_| {}, ["Withdraw", "Resign", ""]);
        check(offer("draw", 1), |_| {}, ["", "Resign", "Withdraw"]);
        check(offer("draw", 2), |_| {}, ["Decline", "", "Accept"]);
        check(offer("draw", 2), |state| state.is_resigning = true, ["Keep playing", "", "Yes, resign"]);
    }

    #[test]
    fn only_the_waiting_player_may_claim_and_only_while_connected() {
        let (theirs, mine) = (json!({"first": 2, "claim_at": ""}), json!({"claim_at": ""}));
        let no_claim = ["", "Resign", "Offer a draw"];
        check(theirs.clone(), |state| state.seconds_left = Some(0), ["", "Resign", "Claim the win"]);
        check(theirs.clone(), |state| state.seconds_left = Some(1), no_claim);
        check(theirs, |state| (state.seconds_left, state.is_disconnected) = (Some(0), true), no_claim);
        check(mine, |state| state.seconds_left = Some(0), no_claim);
    }

    #[test]
    fn a_finished_game_leads_to_a_rematch() {
        let rematch = |rematch: Value| json!({"result": ann_won(), "rematch": rematch});
        check(rematch(json!({"asked": []})), |_| {}, ["", "", "Play again"]);
        check(rematch(json!({"asked": [1]})), |_| {}, ["", "", "Withdraw"]);
        check(rematch(json!({"asked": [2]})), |_| {}, ["Decline", "", "Play again"]);
        check(rematch(json!({"asked": [1, 2], "game": "NEXT"})), |_| {}, ["", "", "Next game"]);
        check(json!({"result": ended_by("cancelled")}), |_| {}, ["", "", ""]);
    }

    #[test]
    fn whoever_may_not_ask_for_a_rematch_again_can_still_agree() {
        let barred =
            |asked: Value| json!({"result": ann_won(), "rematch_barred": [1], "rematch": {"asked": asked}});
        check(barred(json!([])), |_| {}, ["", "", ""]);
        check(barred(json!([2])), |_| {}, ["Decline", "", "Play again"]);
        assert!(game_info::may_ask_rematch(&game(barred(json!([2])))));
    }

    #[test]
    fn a_tournaments_game_has_pause_in_place_of_takeback_and_rematch() {
        let playing = json!({"tournament": "T", "moves": [5]});
        check(
            playing.clone(),
            |state| state.is_paused = Some(false),
            ["Pause after this", "Resign", "Offer a draw"],
        );
        check(playing, |state| state.is_paused = Some(true), ["Play on", "Resign", "Offer a draw"]);
        let finished = json!({"tournament": "T", "result": ann_won()});
        check(finished.clone(), |state| state.is_paused = Some(false), ["Pause", "", "Standings"]);
        check(finished, |_| {}, ["", "", "Standings"]);
    }
}
