//! The classes that one teaches, and the form that makes another.

use leptos::prelude::*;
use tictactoe_shared::{
    Name,
    protocol::{Route, class::ClassSummary},
};
use web_sys::SubmitEvent;

use super::{
    api, enrolment,
    list_field::{ListField, names_in},
    wording::error_message,
};
use crate::{
    api::{RequestRunner, holder, identity::main_token, profile},
    i18n::t,
    navigation::use_navigator,
    widgets::{Link, ListFooter, Look, PageLayout, Pager, TickBox},
};

#[component]
pub fn Classes() -> impl IntoView {
    let classes = RwSignal::new(Vec::new());
    let pager = Pager::start(move |_| async move {
        classes.try_set(api::mine().await?.classes);
        Ok(None)
    });
    let item = |ClassSummary { id, name, pupil_count, .. }| {
        view! {
            <li>
                <Link to=Route::Class(id) class="entry">
                    <span class="about"><b>{t!(verbatim, text = name)}</b><small>{t!(pupil_count, count = pupil_count)}</small></span>
                </Link>
            </li>
        }
    };
    view! {
        <PageLayout title=t!(classes)>
            <p class="lead">{t!(classes_lead)}</p>
            <Show when=move || !classes.read().is_empty()>
                <ul class="list">{classes.get().into_iter().map(item).collect_view()}</ul>
            </Show>
            <ListFooter pager />
            {(!holder::is_pupil()).then(NewClassForm)}
        </PageLayout>
    }
}

#[component]
fn NewClassForm() -> impl IntoView {
    let (navigator, requests) = (use_navigator(), RequestRunner::new());
    let (name, list, is_open) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(false));
    Effect::new(move || navigator.is_refresh_blocked.set(!list.read().is_empty()));
    // A second try, after a later request has failed, goes on with the same class.
    let created = StoredValue::new(None::<String>);
    let create = move |event: SubmitEvent| {
        event.prevent_default();
        let (visit, name, list, is_open) = (navigator.visit(), name.get(), list.get(), is_open.get());
        requests.run(async move {
            let (name, pupils) = (Name::parse(&name)?.ok_or(t!(class_name_missing))?, names_in(&list)?);
            let id = match created.try_get_value().flatten() {
                Some(id) => id,
                None => api::create(&name, is_open).await.map_err(error_message)?.id,
            };
            created.try_set_value(Some(id.clone()));
            enrolment::add_pupils(&id, pupils).await?;
            if !profile(&main_token().await?).await?.has_card {
                enrolment::make_teachers_card(&id).await?;
            }
            if navigator.visit() == visit {
                navigator.open(Route::Class(id));
            }
            Ok(())
        });
    };
    view! {
        <form class="panel" on:submit=create>
            <h2>{t!(new_class)}</h2>
            <div class="prompt">
                <label>
                    {t!(class_name)}
                    <input dir="auto" autocomplete="off" on:input:target=move |event| name.set(event.target().value()) />
                </label>
            </div>
            <ListField typed=list />
            <TickBox label=t!(class_open) about=t!(class_open_about) is_ticked=is_open on_change=move |is_ticked: bool| is_open.set(is_ticked) />
            <button class=Look::Primary.class()>{t!(create_class)}</button>
        </form>
    }
}
