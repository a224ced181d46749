//! One pupil, for their teacher: their games, their name and their card.

use leptos::prelude::*;
use tictactoe_shared::{Name, protocol::Route};

use super::{confirm_button::ConfirmButton, pupil_games::PupilGames};
use crate::{
    class::{api, card_sheet::CardSheet, live_class::use_live_class, wording::error_message},
    i18n::t,
    widgets::{Link, PageLayout, Prompt, Remount},
};

#[component]
pub fn PupilScreen(number: u32) -> impl IntoView {
    let live = use_live_class();
    let names = Memo::new(move |_| {
        live.read_pupil(number, |pupil| (pupil.name.clone(), pupil.generated_name.clone()))
    });
    let back = move || view! { <Link to=Route::Class(live.id.get_value()) class="button quiet">{t!(back_to_class)}</Link> };
    let screen = move || {
        match names.get() {
        Some((name, generated)) => view! {
            <PageLayout title=t!(verbatim, text = name.clone()) tools=back>
                <p class="lead">{t!(pupil_plays_as, name = generated)}</p>
                <EditPupil number name=name.clone() />
                <PupilGames number name />
            </PageLayout>
        }
        .into_any(),
        None => view! { <PageLayout title=t!(not_found) tools=back><p class="lead">{t!(error_no_such_pupil)}</p></PageLayout> }.into_any(),
    }
    };
    view! { <Remount on=move || _ = names.get()>{screen()}</Remount> }
}

#[component]
fn EditPupil(number: u32, name: Name) -> impl IntoView {
    let live = use_live_class();
    let rename = move |typed: String| {
        let name = Name::try_from(typed)?;
        live.run(async move |id| {
            api::rename_pupil(&id, number, &name).await.map(drop).map_err(error_message)
        });
        Ok(())
    };
    let replace_card = move || {
        live.run(async move |id| {
            CardSheet::add_pupils(&id, vec![api::replace_card(&id, number).await.map_err(error_message)?]);
            Ok(())
        });
    };
    let remove = move || {
        let class = Route::Class(live.id.get_value());
        live.delete(async move |id| api::remove_pupil(id, number).await, class, t!(pupil_removed));
    };
    view! {
        <section class="panel">
            <Prompt label=t!(column_name) action=t!(rename) value=name.to_string() on_submit=rename />
            <div class="choices">
                <ConfirmButton label=t!(replace_pupils_card) warning=t!(replace_pupils_card_warning, name = name.clone()) answer=t!(card_confirm) on_confirm=replace_card />
                <ConfirmButton label=t!(remove) warning=t!(remove_pupil_warning, name) answer=t!(confirm_removal) on_confirm=remove />
            </div>
        </section>
    }
}
