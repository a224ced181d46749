use leptos::prelude::*;
use web_sys::MouseEvent;

use super::icon::Icon;
use crate::i18n::Message;

/// How much a button asks for attention. A screen has at most one `Primary`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    Primary,
    #[default]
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

    pub fn class_with_icon(self) -> String {
        [self.class(), " has-icon"].concat()
    }
}

/// A double click presses it once, unless it is repeatable.
#[component]
pub fn Button(
    label: Message,
    #[prop(optional_no_strip, into)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
    /// Whether it is meant to be pressed again and again.
    #[prop(optional)]
    is_repeatable: bool,
    #[prop(into)] on_press: Callback<()>,
    /// Lets `start.js` find the counterpart of a button that was pressed before the wasm arrived, and the stylesheet
    /// hide one for what this server has turned off.
    #[prop(optional)]
    name: Option<&'static str>,
) -> impl IntoView {
    let press = move |click: MouseEvent| {
        if click.detail() <= 1 || is_repeatable {
            on_press.run(());
        }
    };
    let class = if icon.is_some() { look.class_with_icon() } else { look.class().to_owned() };
    view! { <button type="button" class=class name=name on:click=press>{icon.map(Icon::into_render)}{label}</button> }
}

#[component]
pub fn Toggle(label: Message, is_on: RwSignal<bool>) -> impl IntoView {
    let switch = move |click: MouseEvent| {
        if click.detail() <= 1 {
            is_on.update(|is_on| *is_on = !*is_on);
        }
    };
    view! {
        <button
            type="button"
            class=Look::Plain.class()
            aria-pressed=move || is_on.get().to_string()
            on:click=switch
        >
            {label}
        </button>
    }
}
