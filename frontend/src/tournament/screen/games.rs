//! One entrant's games, newest first, each of which opens for review.

use leptos::prelude::*;
use tictactoe_shared::{
    Name, Player,
    protocol::{Game, Reason, Route, tournament::Tournament},
};

use crate::{
    i18n::{Message, t},
    online,
    platform::locale::local_time,
    tournament::{api, live_tournament::use_live_tournament},
    widgets::{GameSummary, Link, ListFooter, Pager, Remount},
};

const GAMES_PER_PAGE: u32 = 12;

#[component]
pub fn Games(
    entrant: u32,
    title: Message,
    /// How many there are before Show more.
    #[prop(default = GAMES_PER_PAGE)]
    first_page: u32,
) -> impl IntoView {
    let live = use_live_tournament();
    let count = Memo::new(move |_| live.read_entrant(entrant, |it| it.wins + it.draws + it.losses));
    view! { <Remount on=move || _ = count.get()><List entrant title=title.clone() first_page /></Remount> }
}

#[component]
fn List(entrant: u32, title: Message, first_page: u32) -> impl IntoView {
    let (live, games) = (use_live_tournament(), RwSignal::new(Vec::<Game>::new()));
    let id = live.id.get_value();
    let pager = Pager::new(move |cursor| {
        let id = id.clone();
        async move {
            let limit = if cursor.is_none() { first_page } else { GAMES_PER_PAGE };
            let page = api::games(&id, entrant, cursor.as_deref(), limit).await?;
            games.try_update(|games| games.extend(page.games.into_iter().filter(has_something_to_show)));
            Ok(page.next)
        }
    });
    pager.load_next();
    view! {
        <section class="my-games tournament-games">
            <Show when=move || !games.read().is_empty()>
                <h2>{title.clone()}</h2>
                <ul class="list">
                    <For each=move || games.get() key=|game| game.id.clone() let(game)>
                        <li><GameEntry game /></li>
                    </For>
                </ul>
            </Show>
            <ListFooter pager />
        </section>
    }
}

fn has_something_to_show(game: &Game) -> bool {
    !game.moves.is_empty() || game.result.as_ref().is_none_or(|result| result.reason != Reason::Aborted)
}

#[component]
fn GameEntry(game: Game) -> impl IntoView {
    let live = use_live_tournament();
    let to = Route::TournamentGame(live.id.get_value(), game.id.clone());
    let game = Memo::new(move |_| live.read(|tournament| with_current_names(game.clone(), tournament)));
    let summary = move || {
        let game = game.get()?;
        let [one, two] = Player::BOTH.map(|player| online::name_of(&game, player));
        let detail = t!(verbatim, text = local_time(&game.updated_at));
        Some(view! { <GameSummary scene=online::scene_of(&game)? title=t!(versus, one, two) detail /> })
    };
    view! { <Link to class="entry">{summary}</Link> }
}

/// The host may have renamed or removed a player since the game was fetched.
pub fn with_current_names(mut game: Game, tournament: &Tournament) -> Game {
    for (player, seat) in Player::BOTH.into_iter().zip(&mut game.players) {
        let Some(seat) = seat else { continue };
        let entrant = tournament.entrants.iter().find(|entrant| Some(entrant.number) == seat.entrant);
        seat.name = entrant.map_or_else(|| Name::of_player(player), |entrant| entrant.name.clone());
        seat.generated_name = None;
    }
    game
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{online::test_games::game, tournament::test_tournaments::tournament};

    #[test]
    fn a_game_loses_a_name_that_the_standings_no_longer_have() {
        let seat = |mark, entrant| json!({"name": "Rude", "mark": mark, "entrant": entrant});
        let game = game(json!({"tournament": "T", "players": [seat("X", 0), seat("O", 7)]}));
        let game = with_current_names(game, &tournament(&[(1, 2)]));
        assert_eq!(
            Player::BOTH.map(|player| online::name_of(&game, player).to_string()),
            ["Ann", "Player 2"]
        );
    }
}
