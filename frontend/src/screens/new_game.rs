//! Choosing a board, an opponent and a start.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tictactoe_shared::{Grid, Level, Mark, Player, Position, Rules, RulesError, Start};

use super::{
    local::{LocalGame, Opponent},
    online::{self, Opening},
};
use crate::{
    board,
    browser::storage,
    json, notice,
    widgets::{Look, Sheet, button, choice, paragraph, reactive, row, when},
    words::{self, PRESETS},
};

/// Each list's chosen place. It is kept in the browser, so lists may only grow at their ends.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Setup {
    /// A preset, or one past them for the custom board.
    game: usize,
    /// Width, height and line, each counted from the least; then 1 for misère.
    custom: [usize; 4],
    opponent: usize,
    /// 0 to draw it, or else which of the two.
    first: usize,
    mark: usize,
}

impl Setup {
    fn recall() -> Self {
        let default = || Self {
            game: 0,
            custom: [4, 3, 1, 0],
            opponent: Opponent::Level(Level::Casual).index(),
            first: 0,
            mark: 0,
        };
        storage::SETUP.get().and_then(|text| json::read(&text)).unwrap_or_else(default)
    }

    fn rules(self) -> Result<Rules, RulesError> {
        let [width, height, line, _] = self.custom.map(|place| place.saturating_add(Grid::MIN_SIDE));
        PRESETS.get(self.game).map_or_else(
            || Grid::new(width, height, line, self.custom[3] == 1).map(Rules::Grid),
            |preset| Ok(preset.rules()),
        )
    }

    fn first(self) -> Option<Player> {
        Player::BOTH.get(self.first.checked_sub(1)?).copied()
    }

    fn mark(self) -> Option<Mark> {
        [Mark::X, Mark::O].get(self.mark.checked_sub(1)?).copied()
    }

    fn local_game(self, rules: Rules) -> LocalGame {
        LocalGame::new(rules, self.first(), self.mark())
    }
}

const LINE_TOO_LONG: &str = "The line cannot be longer than the board's longer side.";

#[component]
pub fn NewGame() -> impl IntoView {
    let setup = RwSignal::new(Setup::recall());
    Effect::new(move || {
        storage::SETUP.set(&json::write(&setup.get()));
    });
    let pick = move |label, options: Vec<String>, field: fn(&mut Setup) -> &mut usize| {
        choice(label, options, *field(&mut setup.get_untracked()), move |place| {
            setup.update(|setup| *field(setup) = place)
        })
    };
    let listed = |options: &[&str]| options.iter().map(|&option| option.to_owned()).collect();
    let custom = move || {
        let lengths = || (Grid::MIN_SIDE..=Grid::MAX_SIDE).map(|length| length.to_string()).collect();
        row(
            "options custom",
            vec![
                pick("Width", lengths(), |setup| &mut setup.custom[0]),
                pick("Height", lengths(), |setup| &mut setup.custom[1]),
                pick("In a row", lengths(), |setup| &mut setup.custom[2]),
                pick("A line", listed(&["Wins", "Loses"]), |setup| &mut setup.custom[3]),
            ],
        )
    };
    let way = move |look, label, start: fn(Setup, Rules)| {
        button(look, label, move || {
            let setup = setup.get_untracked();
            setup.rules().map_or_else(|_| notice::refuse(LINE_TOO_LONG), |rules| start(setup, rules));
        })
    };
    let games: Vec<AnyView> = (0..=PRESETS.len()).map(|place| game_option(setup, place)).collect();
    let parts = vec![
        view! { <div class="games" role="radiogroup" aria-label="Game">{games}</div> }.into_any(),
        when(move || setup.read().game >= PRESETS.len(), custom),
        reactive(move || {
            paragraph(
                "lead rules",
                setup.get().rules().map_or(LINE_TOO_LONG.to_owned(), words::rules_in_full),
            )
        }),
        row(
            "options",
            vec![
                pick("Computer", listed(&Opponent::NAMES), |setup| &mut setup.opponent),
                pick("Who starts", listed(&["Either", "I do", "They do"]), |setup| &mut setup.first),
                pick("My mark", listed(&["Either", "X", "O"]), |setup| &mut setup.mark),
            ],
        ),
        row(
            "ways paired",
            vec![
                way(Look::Primary, "Play the computer", |setup, rules| {
                    setup.local_game(rules).against(Opponent::at(setup.opponent)).open()
                }),
                way(Look::Plain, "Two players", |setup, rules| setup.local_game(rules).open()),
                way(Look::Plain, "Play a friend online", |setup, rules| {
                    online::open(
                        Opening::Invite,
                        json!({"rules": rules, "first": setup.first(), "mark": setup.mark()}),
                    );
                }),
                way(Look::Plain, "Quick match", |_, rules| {
                    online::open(Opening::QuickMatch, json!({"rules": rules}))
                }),
            ],
        ),
        paragraph("aside", "In a quick match, whoever came first starts, and the marks are drawn."),
    ];
    view! { <Sheet title="More games">{parts}</Sheet> }
}

fn game_option(setup: RwSignal<Setup>, place: usize) -> AnyView {
    let (name, sample) =
        PRESETS.get(place).map_or(("Custom", &[17, 18, 25, 10][..]), |preset| (preset.name, preset.sample));
    let picture = reactive(move || {
        let rules = Setup { game: place, ..setup.get() }.rules().unwrap_or_default();
        let mut position = Position::new(rules, Start { first: Player::One, mark: Mark::X });
        // A custom board may be too small for some of these.
        let _ = sample.iter().try_for_each(|&number| position.play(rules.square(number.into())?));
        board::thumbnail(&position)
    });
    view! {
        <label class="game">
            <input type="radio" name="game" checked=setup.get_untracked().game == place on:change=move |_| setup.write().game = place />
            {picture}
            {name}
        </label>
    }
    .into_any()
}
