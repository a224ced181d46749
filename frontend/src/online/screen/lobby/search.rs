//! What a quick match shows its host until an opponent is found.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Game, requests::NewGame},
};

use crate::{
    game::ComputerOpponent,
    i18n::{self, t},
    local::{LocalGame, start_local_game},
    online::{
        game_info,
        live_game::use_live_game,
        new_game::use_game_creator,
        quick_match::{LOOK_EVERY_MS, give_up_other_place},
        waiting_stranger::{JoinStranger, Queue, watch_queue},
    },
    platform::storage::QUEUED_GAME,
    widgets::{Button, DynamicText, Look},
};

#[component]
pub fn QuickMatchSearch(game: Game, host: Player) -> impl IntoView {
    let (live, creator, rules) = (use_live_game(), use_game_creator(), game.rules);
    give_up_other_place(&game.id, live.notices);
    // The server answers a second Quick match with the first one's game, even if someone else is waiting by now.
    live.requeue();
    StoredValue::new_local(Interval::new(LOOK_EVERY_MS, move || live.requeue()));
    let queue = watch_queue(Some(rules));
    let company = Memo::new(move |_| (queue.get() == Queue::Empty).then(|| t!(nobody_else_is_waiting)));
    let stranger = move || match queue.get() {
        Queue::Waiting(rules) => Some(view! { <JoinStranger rules /> }),
        Queue::Unknown | Queue::Empty => None,
    };
    let play_meanwhile = move || {
        QUEUED_GAME.set(&live.id.read_value());
        start_local_game(live.navigator, LocalGame::new(rules, None, None).against(ComputerOpponent::load()));
    };
    let invite = move || creator.invite(NewGame { rules: Some(rules.into()), ..NewGame::default() });
    view! {
        <h2 class="searching">{t!(looking_for_opponent)}</h2>
        <p>{t!(looking_for_opponent_detail, game = i18n::game_name(rules), name = game_info::name_of(&game, host))}</p>
        <div class="company" aria-live="polite"><p><DynamicText message=company /></p>{stranger}</div>
        <Button look=Look::Primary label=t!(play_the_computer_meanwhile) on_press=play_meanwhile />
        <Button label=t!(invite_a_friend_instead) on_press=invite />
    }
}
