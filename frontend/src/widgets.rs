//! The small parts that screens are made of.
//!
//! Each boxes its closures before it builds a view, so that the wasm holds one copy of it, not one a caller.

use leptos::prelude::*;
use tictactoe_shared::{Name, NameError};

use crate::{
    browser::{self, focus, storage},
    route::Route,
    words,
};

/// How much a button asks for attention. A screen has at most one `Primary`.
#[derive(Clone, Copy)]
pub enum Look {
    Primary,
    Plain,
    Quiet,
}

impl Look {
    pub const fn class(self) -> &'static str {
        match self {
            Self::Primary => "button primary",
            Self::Plain => "button",
            Self::Quiet => "button quiet",
        }
    }
}

/// A double click presses it once, and does not press what the first click put under the pointer.
pub fn button(look: Look, label: &'static str, action: impl Fn() + 'static) -> AnyView {
    boxed_button(look.class(), label, 1, Box::new(action))
}

/// A quiet button that is pressed again and again, so that every click counts.
pub fn stepping_button(label: &'static str, action: impl Fn() + 'static) -> AnyView {
    boxed_button("button quiet stepping", label, i32::MAX, Box::new(action))
}

#[inline(never)]
fn boxed_button(
    class: &'static str,
    label: &'static str,
    most_clicks: i32,
    action: Box<dyn Fn()>,
) -> AnyView {
    let press = move |click: web_sys::MouseEvent| {
        if click.detail() <= most_clicks {
            action();
        }
    };
    view! { <button type="button" class=class on:click=press>{label}</button> }.into_any()
}

pub fn toggle(label: &'static str, is_on: RwSignal<bool>) -> AnyView {
    view! {
        <button
            type="button"
            class=Look::Quiet.class()
            aria-pressed=move || is_on.get().to_string()
            on:click=move |_| is_on.update(|is_on| *is_on = !*is_on)
        >
            {label}
        </button>
    }
    .into_any()
}

/// A labelled drop-down list, which reports the place of the option that is chosen.
pub fn choice(
    label: &'static str,
    options: Vec<String>,
    chosen: usize,
    on_choose: impl Fn(usize) + 'static,
) -> AnyView {
    boxed_choice(label, options, chosen, Box::new(on_choose))
}

fn boxed_choice(
    label: &'static str,
    options: Vec<String>,
    chosen: usize,
    on_choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(place, text): (usize, String)| {
        // The property, since a list that someone has used ignores the attribute when it is drawn again.
        view! { <option prop:selected=place == chosen>{text}</option> }.into_any()
    };
    let options: Vec<AnyView> = options.into_iter().enumerate().map(option).collect();
    view! {
        <label class="choice">
            <span>{label}</span>
            <select aria-label=label on:change:target=move |event| on_choose(event.target().selected_index().max(0) as usize)>{options}</select>
        </label>
    }
    .into_any()
}

/// Shows `content` while `condition` holds, and leaves it alone, with its focus, for as long as it does.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    content: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    boxed_when(Box::new(condition), Box::new(content))
}

#[inline(never)]
fn boxed_when(
    condition: Box<dyn Fn() -> bool + Send + Sync>,
    content: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let holds = Memo::new(move |_| condition());
    reactive(move || if holds.get() { untrack(&content) } else { ().into_any() })
}

/// Draws `content` again whenever a signal that it reads changes.
pub fn reactive(content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let boxed: Box<dyn FnMut() -> AnyView + Send + Sync> = Box::new(content);
    boxed.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    let text: String = text.into();
    view! { <p class=class>{text}</p> }.into_any()
}

/// Someone's name. `<bdi>` keeps a right-to-left one from reordering the text around it.
pub fn isolated(name: &Name) -> AnyView {
    view! { <bdi>{name.to_string()}</bdi> }.into_any()
}

pub fn row(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

/// A link to another screen, which can also be opened in a new tab.
#[component]
pub fn Link(to: Route, class: &'static str, children: Children) -> impl IntoView {
    let href = to.href();
    let follow = move |event: web_sys::MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            to.clone().open();
        }
    };
    view! { <a class=class href=href on:click=follow>{children()}</a> }.into_any()
}

/// A screen that is not a game: a way back, a heading, and its content.
#[component]
pub fn Sheet(
    title: &'static str,
    #[prop(optional)] tools: Vec<AnyView>,
    children: Children,
) -> impl IntoView {
    browser::set_title(title);
    focus::restore();
    view! {
        <main class="sheet">
            <div class="bar">{button(Look::Quiet, "Menu", || Route::Menu.open())} {tools}</div>
            <h1 tabindex="-1" data-home>{title}</h1>
            {children()}
        </main>
    }
    .into_any()
}

/// One labelled text box with its button. What `on_submit` refuses is shown beneath it.
#[component]
pub fn Prompt(
    label: &'static str,
    action: &'static str,
    #[prop(default = Look::Plain)] look: Look,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] value: String,
    #[prop(into)] on_submit: Callback<(String,), Result<(), String>>,
) -> impl IntoView {
    let typed = RwSignal::new(value.clone());
    let refusal = RwSignal::new(String::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let outcome = on_submit.run((typed.get_untracked(),));
        refusal.try_set(outcome.err().map(|cause| words::sentence(&cause)).unwrap_or_default());
    };
    view! {
        <form class="prompt" on:submit=submit>
            <label>
                {label}
                <input
                    dir="auto"
                    autocomplete="off"
                    spellcheck="false"
                    placeholder=placeholder
                    value=value
                    on:input:target=move |event| typed.set(event.target().value())
                />
            </label>
            <button class=look.class()>{action}</button>
            <p class="refusal" aria-live="assertive">{refusal}</p>
        </form>
    }
    .into_any()
}

/// The name that this browser's player goes by online. It is kept as it is typed.
#[component]
pub fn NameField() -> impl IntoView {
    let refusal = RwSignal::new(String::new());
    let check = move || {
        refusal.set(my_name().err().map(|cause| words::sentence(&cause.to_string())).unwrap_or_default())
    };
    check();
    view! {
        <div class="prompt">
            <label>
                "Your name"
                <input
                    dir="auto"
                    autocomplete="nickname"
                    placeholder="Optional"
                    value=storage::NAME.get().unwrap_or_default()
                    on:input:target=move |event| {
                        storage::NAME.set(&event.target().value());
                        check();
                    }
                />
            </label>
            <p class="refusal" aria-live="assertive">{refusal}</p>
        </div>
    }
    .into_any()
}

pub fn my_name() -> Result<Option<Name>, NameError> {
    Name::parse(&storage::NAME.get().unwrap_or_default())
}
