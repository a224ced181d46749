//! The class's table over all its tournaments, and the latest of those.

use leptos::prelude::*;
use tictactoe_shared::protocol::class::{ClassRole, ClassStandings, PupilStanding};

use crate::{
    api::classes,
    class::live_class::use_live_class,
    i18n::t,
    tournament::TournamentLink,
    widgets::{ListFooter, Pager},
};

#[component]
pub fn Standings() -> impl IntoView {
    let (live, table) = (use_live_class(), RwSignal::new(None::<ClassStandings>));
    let pager = Pager::new(move |_| {
        let id = live.id.get_value();
        async move {
            table.try_set(Some(classes::standings(&id).await?));
            Ok(None)
        }
    });
    // It is a long list, so it is fetched again only when a tournament begins or ends, or its names change.
    let causes = Memo::new(move |_| {
        live.read(|class| (class.tournament.clone(), class.shows_names, class.pupils.len()))
    });
    Effect::watch(move || causes.get(), move |_, _, _| pager.load_next(), true);
    let own = live
        .read(|class| {
            Some(class.pupils.first().filter(|_| class.role == ClassRole::Pupil)?.generated_name.clone())
        })
        .flatten();
    let own = StoredValue::new(own);
    let row = move |PupilStanding { generated_name, name, rank, points, wins, draws, losses }| {
        view! {
            <tr class:own=*own.read_value() == Some(generated_name)>
                <td>{rank}</td>
                <th scope="row" class="name"><bdi translate="no">{name.to_string()}</bdi></th>
                <td class="points">{points}</td>
                {[wins, draws, losses].map(|count| view! { <td>{count}</td> })}
            </tr>
        }
    };
    let content = move |ClassStandings { pupils, tournaments, .. }| {
        if tournaments.is_empty() {
            return view! { <p class="empty panel">{t!(class_has_no_tournaments)}</p> }.into_any();
        }
        let headings = [t!(column_points), t!(column_wins), t!(column_draws), t!(column_losses)];
        view! {
            <section class="standings class-table">
                <div class="full-table" role="group" aria-label=t!(standings) tabindex="0">
                    <table>
                        <thead>
                            <tr>
                                <th scope="col">{t!(column_place)}</th>
                                <th scope="col" class="name">{t!(column_name).to_string()}</th>
                                {headings.map(|heading| view! { <th scope="col">{heading}</th> })}
                            </tr>
                        </thead>
                        <tbody>{pupils.into_iter().map(row).collect_view()}</tbody>
                    </table>
                </div>
                <p class="aside">{t!(scoring)}</p>
            </section>
            <section class="my-games">
                <h2>{t!(class_tournaments)}</h2>
                <ul class="list">{tournaments.into_iter().map(|summary| view! { <li><TournamentLink summary /></li> }).collect_view()}</ul>
            </section>
        }
        .into_any()
    };
    view! {
        {move || table.get().map(content)}
        <ListFooter pager />
    }
}
