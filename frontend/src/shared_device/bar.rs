//! Says who is signed in, on every screen.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::protocol::{Route, class::Class};

use super::{class_rows::ClassRows, idle_prompt::IdlePrompt, work_sync};
use crate::{
    api::{classes, holder, tokens},
    i18n::{Argument, t},
    navigation::use_navigator,
    notice::{Notices, use_notices},
    platform::{
        locale,
        storage::{self, FORGETTING, HOLDER_NAME, namespace},
    },
    widgets::{Button, DynamicText, Link, Look, Remount},
};

#[component]
pub fn HolderBar() -> impl IntoView {
    if tokens::current().is_none() && FORGETTING.get().is_none() {
        holder::leave(holder::CARD_ENDED);
    }
    let (navigator, changes, class) = (use_navigator(), storage::changes(), RwSignal::new(None::<Class>));
    let class_id = holder::membership().map(|membership| membership.class);
    class_id.clone().inspect(|id| spawn_local(follow_class(id.clone(), class, use_notices())));
    let name = Memo::new(move |_| {
        changes.track();
        HOLDER_NAME.get().map_or(t!(holder_unnamed), |name| t!(verbatim, text = Argument::Name(name)))
    });
    let generated_name = Memo::new(move |_| {
        Some(t!(verbatim, text = class.read().as_ref()?.pupils.first()?.generated_name.clone()))
    });
    // It outlives the screen, which is built anew when the language changes.
    let language = Memo::new(move |_| (navigator.track(), locale::language()).1);
    let home = class_id.map_or(Route::Classes, Route::Class);
    view! {
        <Remount on=move || _ = language.get()>
            <aside class="holder" aria-label=t!(holder_label)>
                {
                    let to = home.clone();
                    view! { <Link to><b>{move || name.get().view()}</b><small><DynamicText message=generated_name /></small></Link> }
                }
                <Button look=Look::Quiet label=t!(not_you) on_press=|| holder::leave("") />
            </aside>
            <ClassRows class />
            // A teacher's screen may be a projector's, at which nobody presses anything.
            {holder::is_pupil().then(|| view! { <IdlePrompt name /> })}
        </Remount>
    }
}

/// Never returns. It also keeps the pupil's work the same as on the server.
async fn follow_class(id: String, class: RwSignal<Option<Class>>, notices: Notices) {
    let mut has_warned = false;
    loop {
        if let Ok(latest) = classes::class(&id).await
            && class.read_untracked().as_ref() != Some(&latest)
            && namespace::selected() == namespace::current()
        {
            latest.pupils.first().inspect(|own| HOLDER_NAME.set(own.name.as_str()));
            class.set(Some(latest));
        }
        if let Ok(is_all_sent) = work_sync::sync(&namespace::current()).await {
            if !is_all_sent && !has_warned {
                notices.show_error(t!(work_too_large));
            }
            has_warned = !is_all_sent;
        }
        classes::until_next_poll().await;
    }
}
