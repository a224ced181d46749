//! Who is in the class, how they get in, and what becomes of it.

use leptos::prelude::*;
use tictactoe_shared::{
    Name,
    protocol::{Route, class::ClassSettings},
};
use web_sys::SubmitEvent;

use super::confirm_button::ConfirmButton;
use crate::{
    class::{
        api,
        card_sheet::CardSheet,
        enrolment,
        list_field::{ListField, names_in},
        live_class::use_live_class,
        wording::error_message,
    },
    i18n::{self, Argument, Message, t},
    notice::use_notices,
    widgets::{DynamicText, LinkField, Look, LoopbackCaution, Prompt, TickBox},
};

#[component]
pub fn Manage() -> impl IntoView {
    view! {
        <div class="class-panels">
            <AddPupils />
            <Access />
            <Cards />
            <WholeClass />
        </div>
    }
}

#[component]
fn AddPupils() -> impl IntoView {
    let (live, notices, list) = (use_live_class(), use_notices(), RwSignal::new(String::new()));
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let names = names_in(&list.get_untracked());
        live.run(async move |id| {
            let names = Some(names?).filter(|names| !names.is_empty()).ok_or(t!(class_list_help))?;
            if let count @ 1.. = enrolment::add_pupils(&id, names).await? {
                notices.show_info(t!(pupils_left_out, count));
            }
            Ok(())
        });
    };
    let count = Memo::new(move |_| live.read(|class| t!(pupil_count, count = class.pupils.len())));
    view! {
        <form class="panel" on:submit=add>
            <h2><DynamicText message=count /></h2>
            <p>{t!(class_pupils_help)}</p>
            <ListField typed=list />
            <button class=Look::Plain.class()>{t!(add_pupils)}</button>
        </form>
    }
}

#[component]
fn Access() -> impl IntoView {
    let (live, notices) = (use_live_class(), use_notices());
    let is_open = Signal::derive(move || live.read(|class| class.open).unwrap_or_default());
    let shows_names = Signal::derive(move || live.read(|class| class.shows_names).unwrap_or_default());
    let set_open =
        move |is_open: bool| live.change(ClassSettings { open: Some(is_open), ..ClassSettings::default() });
    let show_names = move |shows: bool| {
        live.change(ClassSettings { shows_names: Some(shows), ..ClassSettings::default() })
    };
    let way_in = move || {
        let url = untrack(|| live.read(|class| class.url.clone())).unwrap_or_default();
        view! {
            <LinkField label=t!(class_link) url=url.clone() on_copy=move |message: Message| notices.show_info(message) />
            <p>{t!(class_code, code = Argument::Code(i18n::grouped_code(&live.id.read_value())))}</p>
            <LoopbackCaution url />
        }
    };
    view! {
        <section class="panel">
            <h2>{t!(class_access)}</h2>
            <TickBox label=t!(class_open) about=t!(class_open_about) is_ticked=is_open on_change=set_open />
            <Show when=move || is_open.get()>{way_in()}</Show>
            <TickBox label=t!(class_shows_names) about=t!(class_shows_names_about) is_ticked=shows_names on_change=show_names />
        </section>
    }
}

#[component]
fn Cards() -> impl IntoView {
    let live = use_live_class();
    let unused = Memo::new(move |_| {
        live.read(|class| {
            Vec::from_iter(class.pupils.iter().filter(|it| !it.has_used_card).map(|it| it.number))
        })
        .unwrap_or_default()
    });
    let replace_unused = move || {
        let numbers = unused.get_untracked();
        live.run(async move |id| {
            let (mut cards, mut outcome) = (Vec::new(), Ok(()));
            for number in numbers {
                outcome = api::replace_card(&id, number).await.map(|card| cards.push(card));
                if outcome.is_err() {
                    break;
                }
            }
            // Even after a failure, since those pupils' earlier cards have ended.
            if !cards.is_empty() {
                CardSheet::add_pupils(&id, cards);
            }
            outcome.map_err(error_message)
        });
    };
    let replace_own = move || live.run(async |id| enrolment::make_teachers_card(&id).await);
    let unused_count = Memo::new(move |_| Some(t!(unused_cards, count = unused.read().len())));
    view! {
        <section class="panel">
            <h2>{t!(class_cards)}</h2>
            <Show when=move || !unused.read().is_empty()>
                <p><DynamicText message=unused_count /></p>
                <ConfirmButton label=t!(replace_unused_cards) warning=t!(replace_unused_cards_warning) answer=t!(confirm_new_cards) on_confirm=replace_unused />
            </Show>
            <p>{t!(teachers_card_about)}</p>
            <ConfirmButton label=t!(replace_teachers_card) warning=t!(replace_teachers_card_warning) answer=t!(card_confirm) on_confirm=replace_own />
        </section>
    }
}

#[component]
fn WholeClass() -> impl IntoView {
    let live = use_live_class();
    let rename = move |typed: String| {
        let name = Name::parse(&typed)?.ok_or(t!(class_name_missing))?;
        live.change(ClassSettings { name: Some(name.to_string()), ..ClassSettings::default() });
        Ok(())
    };
    let delete = move || live.delete(api::delete, Route::Classes, t!(class_deleted));
    let value = live.read(|class| class.name.as_ref().map(Name::to_string)).flatten().unwrap_or_default();
    view! {
        <section class="panel">
            <h2>{t!(class)}</h2>
            <Prompt label=t!(class_name) action=t!(rename) value on_submit=rename />
            <ConfirmButton label=t!(delete_class) warning=t!(delete_class_warning) answer=t!(confirm_deletion) on_confirm=delete />
        </section>
    }
}
