//! The fixed greetings that two people at a board can send each other.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Command, Game, Reaction, ReactionKind},
};

use crate::{
    i18n::{Message, t},
    online::{game_info, live_game::use_live_game},
    platform::{
        focus::{after_render, move_to},
        storage::REACTIONS_MUTED,
    },
    widgets::{Button, Dialog, Icon, Toggle},
};

const SHOWN_MS: u32 = 4_000;
const KINDS: [ReactionKind; 4] =
    [ReactionKind::Wave, ReactionKind::NiceMove, ReactionKind::Thanks, ReactionKind::GoodGame];

#[component]
pub fn Reactions() -> impl IntoView {
    let (live, is_choosing) = (use_live_game(), RwSignal::new(false));
    view! {
        <Show when=move || live.game_is(may_react)>
            <div class="reactions">{Player::BOTH.map(|player| view! { <LatestReaction player /> })}</div>
            <button
                type="button"
                class="button quiet react"
                aria-label=t!(reactions)
                aria-haspopup="dialog"
                on:click=move |_| is_choosing.set(true)
            >
                {Icon::REACTIONS}
            </button>
            <Show when=move || is_choosing.get()>
                <ReactionDialog is_open=is_choosing />
            </Show>
        </Show>
    }
}

fn may_react(game: &Game) -> bool {
    game.you.is_some() && !game.players.contains(&None) && !game_info::has_computer(game)
}

/// Shows for a moment each reaction that the player sends while the screen is open.
#[component]
fn LatestReaction(player: Player) -> impl IntoView {
    let (live, shown) = (use_live_game(), RwSignal::new(None));
    let latest = Memo::new(move |_| {
        live.game.read().as_ref()?.reactions.iter().rfind(|reaction| reaction.by == player).copied()
    });
    // Each run drops the timeout of the run before, which cancels it.
    Effect::new(move |before: Option<Timeout>| {
        let (latest, game) = (latest.get(), live.game.get_untracked());
        let game = game
            .filter(|game| before.is_some() && (game.you == Some(player) || REACTIONS_MUTED.get().is_none()));
        shown
            .set(latest.zip(game).map(|(reaction, game)| (reaction.kind, game_info::name_of(&game, player))));
        Timeout::new(SHOWN_MS, move || _ = shown.try_set(None))
    });
    let bubble = move || {
        let (kind, name) = shown.get()?;
        let (icon, words) = appearance(kind);
        Some(view! { <p>{icon}<span class="visually-hidden">{t!(reaction_from, name)} " "</span>{words}</p> })
    };
    view! { <div aria-live="polite" aria-atomic="true">{bubble}</div> }
}

#[component]
fn ReactionDialog(is_open: RwSignal<bool>) -> impl IntoView {
    let (live, is_muted) = (use_live_game(), RwSignal::new(REACTIONS_MUTED.get().is_some()));
    Effect::new(move || REACTIONS_MUTED.set(if is_muted.get() { "yes" } else { "" }));
    let choice = move |kind| {
        let (icon, label) = appearance(kind);
        let is_sent = move || {
            live.game_is(|game| game.you.is_some_and(|by| game.reactions.contains(&Reaction { kind, by })))
        };
        let send = move || {
            live.send(Command::React(kind));
            is_open.set(false);
            after_render(|| _ = move_to(".react"));
        };
        view! { <Button icon label on_press=send attr:disabled=is_sent /> }
    };
    view! {
        <Dialog title=t!(reactions) on_close=move || is_open.set(false)>
            <div class="reaction-choices">{KINDS.map(choice)}</div>
            <p>{t!(reactions_once)}</p>
            <Toggle label=t!(mute_reactions) is_on=is_muted />
        </Dialog>
    }
}

fn appearance(kind: ReactionKind) -> (Icon, Message) {
    match kind {
        ReactionKind::Wave => (Icon::WAVE, t!(reaction_wave)),
        ReactionKind::NiceMove => (Icon::STAR, t!(reaction_nice_move)),
        ReactionKind::Thanks => (Icon::HEART, t!(reaction_thanks)),
        ReactionKind::GoodGame => (Icon::SMILE, t!(reaction_good_game)),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::online::test_games::{ann_alone, ann_and_computer, ann_won, game};

    #[test]
    fn only_two_people_at_a_board_can_react() {
        for (changes, expected) in [
            (json!({}), true),
            (json!({"result": ann_won()}), true),
            (json!({"you": null}), false),
            (json!({"players": ann_alone()}), false),
            (json!({"players": ann_and_computer()}), false),
        ] {
            assert_eq!(may_react(&game(changes.clone())), expected, "{changes}");
        }
    }
}
