//! The player's results against each level.

use leptos::prelude::*;
use tictactoe_shared::{Rules, Verdict};

use crate::{
    game::{self, ComputerOpponent},
    i18n::{self, t},
    local::{
        record::{self, RecordedResult},
        stored_games::StoredLocalGame,
    },
    platform::storage,
    widgets::{Remount, Select},
};

#[component]
pub fn Record(stored: Memo<Vec<StoredLocalGame>>) -> impl IntoView {
    let changes = storage::changes();
    let recorded = Memo::new(move |_| (changes.track(), results(&stored.read())).1);
    // The one played last comes first. Skill at one game says little about another.
    let games = Memo::new(move |_| {
        let mut games = Vec::new();
        for (RecordedResult { rules, .. }, _) in recorded.get() {
            games.extend((!games.contains(&rules)).then_some(rules));
        }
        games
    });
    let chosen = RwSignal::new(None);
    let rules = Signal::derive(move || {
        chosen
            .get()
            .filter(|rules| games.read().contains(rules))
            .or(games.read().first().copied())
            .unwrap_or_default()
    });
    let row = move |opponent: ComputerOpponent| {
        let count = move |verdict| {
            let like = RecordedResult { rules: rules.get(), opponent, verdict };
            recorded
                .read()
                .iter()
                .filter(|(result, _)| *result == like)
                .map(|(_, count)| count)
                .sum::<usize>()
        };
        let cell = move |verdict| view! { <td class:none=move || count(verdict) == 0 prop:textContent=move || count(verdict).to_string()></td> };
        let cells = [Verdict::Win, Verdict::Draw, Verdict::Loss].map(cell).collect_view();
        view! { <tr><th scope="row">{game::opponent_name(opponent)}</th>{cells}</tr> }
    };
    let names = move || {
        Vec::from_iter(
            games.get_untracked().into_iter().map(|rules| (rules, i18n::game_name(rules).to_string())),
        )
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <section class="record panel">
                <h2>{t!(record)}</h2>
                <Remount on=move || games.track()>
                    <Select label=t!(setup_game) options=names() value=rules on_change=move |rules: Rules| chosen.set(Some(rules)) />
                </Remount>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{t!(level)}</th>
                            <th scope="col">{t!(record_won)}</th>
                            <th scope="col">{t!(record_drawn)}</th>
                            <th scope="col">{t!(record_lost)}</th>
                        </tr>
                    </thead>
                    <tbody>{ComputerOpponent::ALL.map(row).collect_view()}</tbody>
                </table>
                <small>{t!(record_terms)}</small>
            </section>
        </Show>
    }
}

/// Each result with a count. One may come several times.
fn results(stored: &[StoredLocalGame]) -> Vec<(RecordedResult, usize)> {
    let unrecorded = stored.iter().filter_map(StoredLocalGame::unrecorded_result);
    record::counts().into_iter().chain(unrecorded.map(|result| (result, 1))).collect()
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::{Level, Player};

    use super::*;
    use crate::{
        local::{LocalGame, stored_games},
        platform::{fake_browser::load_fixture, storage::RECORD},
        test_support::square,
    };

    const BEST: ComputerOpponent = ComputerOpponent::Level(Level::Best);

    /// Plays both sides' moves. The person starts.
    fn play(game: &mut LocalGame, moves: &str) {
        moves.split(' ').for_each(|name| game.play(square(Rules::CLASSIC, name)));
    }

    #[track_caller]
    fn check(steps: impl Fn(&mut LocalGame), expected: Option<Verdict>) {
        RECORD.remove();
        let mut game = LocalGame::new(Rules::CLASSIC, Some(Player::One), None).against(BEST);
        steps(&mut game);
        stored_games::put(&game);
        let expected =
            expected.map(|verdict| (RecordedResult { rules: Rules::CLASSIC, opponent: BEST, verdict }, 1));
        assert_eq!(results(&stored_games::all()), Vec::from_iter(expected));
        stored_games::delete(game.series);
        assert_eq!(results(&stored_games::all()), Vec::from_iter(expected));
    }

    #[test]
    fn a_whole_game_counts_at_the_level_that_it_was_played_at() {
        check(|game| play(game, "1 4 2 5 3"), Some(Verdict::Win));
        check(|game| play(game, "1 2 3 5 4 6 8 7 9"), Some(Verdict::Draw));
        check(|game| play(game, "4 1 9 2 8 3"), Some(Verdict::Loss));
    }

    #[test]
    fn an_unfinished_or_resumed_game_does_not_count_and_a_replayed_one_only_as_it_first_ended() {
        check(|game| play(game, "1 4"), None);
        let resume = |game: &mut LocalGame| {
            play(game, "1 4 2 5");
            *game = LocalGame::resume(game.save.clone());
            play(game, "3");
        };
        check(resume, None);
        let undo_the_end = |game: &mut LocalGame| {
            play(game, "1 4 2 5 3");
            game.undo();
            play(game, "3");
        };
        check(undo_the_end, Some(Verdict::Win));
    }

    #[test]
    fn a_game_from_an_earlier_release_counts_once_whether_it_is_kept_deleted_or_restored() {
        load_fixture("browser-storage-1-shelf");
        let counts = || Vec::from_iter(results(&stored_games::all()).into_iter().map(|(_, count)| count));
        assert_eq!(counts(), [1]);
        let deleted = stored_games::delete(8).unwrap();
        assert_eq!(counts(), [1]);
        stored_games::write(&deleted.game().unwrap(), &deleted.timestamp);
        assert_eq!(counts(), [1]);
    }
}
