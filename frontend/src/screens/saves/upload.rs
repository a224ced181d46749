//! Adding a save from a file.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Save, internal::read_save};
use web_sys::{File, HtmlInputElement};

use crate::{
    browser::files,
    notice::use_notices,
    outbox::{Kept, Outbox, use_outbox},
    text::{Message, t},
};

#[component]
pub fn Upload(on_stored: Callback<Kept>) -> impl IntoView {
    let (notices, outbox) = (use_notices(), use_outbox());
    let upload = move |field: HtmlInputElement| {
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once mended, counts as a change.
        field.set_value("");
        spawn_local(async move {
            match store(outbox, &file).await {
                Ok(kept) => {
                    on_stored.try_run(kept);
                    notices.say(t!(save_uploaded));
                }
                Err(cause) => notices.refuse(cause),
            }
        });
    };
    view! {
        <label class="button upload">
            {t!(upload_a_save)}
            <input class="unseen" type="file" on:change:target=move |event| upload(event.target()) />
        </label>
    }
}

async fn store(outbox: Outbox, file: &File) -> Result<Kept, Message> {
    let bytes = files::read(file, Save::MAX_BYTES + 1).await.map_err(|_| t!(file_not_opened))?;
    let save = read_save(&bytes).map_err(|fault| t!(file_not_loaded, cause = Message::from(fault)))?;
    Ok(outbox.store(save).await?)
}
