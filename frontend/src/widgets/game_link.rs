//! A game of the history, as a link to it.

use leptos::prelude::*;
use tictactoe_shared::{Player, protocol::Score};

use super::{game_summary::GameSummary, link::Link};
use crate::{
    game::GameListItem,
    i18n::{self, Message, t},
    platform::locale::local_time,
};

#[component]
pub fn GameLink(
    entry: GameListItem,
    clock: Option<AnyView>,
    #[prop(optional)] says_when: bool,
    #[prop(optional)] fragment: String,
) -> impl IntoView {
    let title = match entry.scene.players.clone() {
        [Some(one), Some(two)] => t!(versus, one = one.name, two = two.name),
        _ => t!(open_invite),
    };
    let name = i18n::game_name(entry.scene.position.rules());
    let detail = i18n::add_facts(name, [entry.how_played, series(entry.scene.score)]);
    let when = entry.updated_at.filter(|_| says_when).map(|time| t!(verbatim, text = local_time(&time)));
    let class = if entry.scene.may_move() { "entry due" } else { "entry" };
    view! {
        <Link to=entry.route class fragment>
            <GameSummary scene=entry.scene title detail footnote=when />
            {clock}
        </Link>
    }
}

fn series(score: Score) -> Option<Message> {
    let [one, two] = Player::BOTH.map(|player| score.wins[player.index()]);
    let draws = (score.draws > 0).then(|| t!(draws, count = score.draws));
    i18n::facts((score != Score::default()).then(|| t!(series_score, one, two)), draws)
}
