//! What a quick match shows its host until an opponent is found.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use tictactoe_shared::{Player, protocol::Game};

use super::REQUEUE_EVERY_MS;
use crate::{
    game::ComputerOpponent,
    i18n::{self, t},
    local::{LocalGame, start_local_game},
    online::{game_info, live_game::use_live_game},
    platform::storage::QUEUED_GAME,
    widgets::{Button, Look},
};

#[component]
pub fn QuickMatchSearch(game: Game, host: Player) -> impl IntoView {
    let (live, rules) = (use_live_game(), game.rules);
    StoredValue::new_local(Interval::new(REQUEUE_EVERY_MS, move || live.requeue()));
    let play_meanwhile = move || {
        QUEUED_GAME.set(&live.id.read_value());
        start_local_game(live.navigator, LocalGame::new(rules, None, None).against(ComputerOpponent::load()));
    };
    view! {
        <h2 class="searching">{t!(looking_for_opponent)}</h2>
        <p>{t!(looking_for_opponent_detail, game = i18n::game_name(rules), name = game_info::name_of(&game, host))}</p>
        <Button look=Look::Primary label=t!(play_the_computer_meanwhile) on_press=play_meanwhile />
    }
}
