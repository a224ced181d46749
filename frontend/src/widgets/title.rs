//! The name of the browser's tab.

use leptos::prelude::*;

use crate::i18n::{Message, t};

#[derive(Default)]
struct Title {
    subject: Option<Message>,
    alert: Option<Message>,
}

pub fn provide_title() {
    provide_context(StoredValue::new(Title::default()));
}

/// Names the tab after the screen.
pub fn set_title(subject: Option<Message>) {
    rename(|title| title.subject = subject);
}

/// Names the tab after an alert, in place of the screen's name, until it is `None` again.
pub fn set_title_alert(alert: Option<Message>) {
    rename(|title| title.alert = alert);
}

fn rename(change: impl FnOnce(&mut Title)) {
    let mut title = expect_context::<StoredValue<Title>>().write_value();
    change(&mut title);
    let subject = title.alert.clone().or(title.subject.clone());
    document()
        .set_title(&subject.map_or(t!(app_name), |subject| t!(page_title, subject)).to_isolated_string());
}
