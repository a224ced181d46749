//! The most urgent thing to say about the connection, the opponent or the clock.

use leptos::prelude::*;
use tictactoe_shared::{
    Player,
    protocol::{Game, OfferKind, Reason, Status},
};

use super::{
    clocks::{self, ClockReading},
    countdown::may_claim,
};
use crate::{
    game,
    i18n::{Message, t},
    online::{game_info, live_game::LiveGame},
};

pub fn status_message(live: LiveGame) -> Option<Message> {
    let game = live.game.read();
    let game = game.as_ref()?;
    if live.is_resigning.get() {
        return Some(t!(really_resign));
    }
    if live.is_disconnected() {
        return Some(while_disconnected(live, game));
    }
    if game.tournament.is_some() && game.result.is_some() {
        return after_tournament_game(live, game);
    }
    let Some(you) = game.you else {
        return (game.status == Status::Playing).then(|| t!(you_are_watching));
    };
    let name = game_info::name_of(game, you.other());
    if may_claim(live) {
        return Some(t!(they_are_out_of_time, name));
    }
    let time_is_low =
        || matches!(clocks::reading(live, you), Some(ClockReading::Low(_))).then(|| t!(your_time_is_low));
    open_question(game, you)
        .or_else(time_is_low)
        .or_else(|| (game.declined == Some(you)).then(|| t!(they_declined, name)))
}

/// `None` lets the table show its own remark.
fn after_tournament_game(live: LiveGame, game: &Game) -> Option<Message> {
    let unplayed = match game.result.as_ref()?.reason {
        Reason::Aborted => Some(t!(does_not_count)),
        // It was over as it was made.
        _ if game.version == 1 => Some(t!(game_was_forfeited)),
        _ => None,
    };
    let Some(entrant_status) = live.tournament.and_then(|tournament| tournament.entrant_status.get()) else {
        return unplayed;
    };
    Some(match unplayed.or_else(|| game::remark(&game_info::scene_of(game)?)) {
        Some(ending) => t!(two_sentences, first = ending, second = entrant_status),
        None => entrant_status,
    })
}

fn open_question(game: &Game, you: Player) -> Option<Message> {
    let name = game_info::name_of(game, you.other());
    let (asker, of_you, of_them) = match game.offer {
        Some(offer) if offer.kind == OfferKind::Takeback => {
            (offer.by, t!(you_asked_for_takeback), t!(they_ask_for_takeback, name))
        }
        Some(offer) => (offer.by, t!(you_offered_a_draw), t!(they_offer_a_draw, name)),
        None => {
            (game_info::rematch_asker(game)?, t!(you_asked_to_play_again), t!(they_want_to_play_again, name))
        }
    };
    Some(if asker == you { of_you } else { of_them })
}

/// The page cannot tell a server that is down from a network that is, and clocks stop only for the first.
fn while_disconnected(live: LiveGame, game: &Game) -> Message {
    let first = if live.unsent.read().is_some() { t!(reconnecting_with_move) } else { t!(reconnecting) };
    let second = match game.deadline.as_ref().or(game.claim_at.as_ref()) {
        Some(limit) if live.clock.seconds_until(limit) == 0 => t!(time_may_be_up),
        Some(_) => t!(time_may_be_running),
        None if game.status == Status::Playing => t!(no_time_is_running),
        None => return first,
    };
    t!(two_sentences, first, second)
}
