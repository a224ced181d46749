//! Adding a save from a file.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Name, Save, internal::read_save};
use web_sys::{File, HtmlInputElement};

use crate::{
    browser::files,
    notice::use_notices,
    saves::{Change, use_outbox},
    text::{Message, t},
};

const EXAMPLE: &str = "{\n  \"board\": [\"O.X\", \".X.\", \"...\"],\n  \"turn\": \"O\"\n}";

#[component]
pub fn Upload() -> impl IntoView {
    let (notices, outbox) = (use_notices(), use_outbox());
    // It stays until the next file, since the player reads it while mending theirs.
    let fault = RwSignal::new(None);
    let upload = move |field: HtmlInputElement| {
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once mended, counts as a change.
        field.set_value("");
        fault.set(None);
        notices.clear();
        spawn_local(async move {
            match read(&file).await {
                Ok(save) => outbox.post_and_tell(
                    Change::creating(save),
                    Some(t!(save_uploaded)),
                    Some(t!(save_uploaded)),
                ),
                Err(cause) if fault.is_disposed() => notices.refuse(cause),
                Err(cause) => {
                    fault.set(Some(cause.clone()));
                    notices.speak(cause);
                }
            }
        });
    };
    view! {
        <label class="button upload">
            {t!(upload_a_save)}
            <input class="unseen" type="file" on:change:target=move |event| upload(event.target()) />
        </label>
        <Show when=move || fault.read().is_some()>
            <div class="fault panel">
                <p class="cause">{move || fault.get().map(Message::view)}</p>
                <p>{t!(upload_example)}</p>
                <pre translate="no">{EXAMPLE}</pre>
            </div>
        </Show>
    }
}

async fn read(file: &File) -> Result<Save, Message> {
    let bytes = files::read(file, Save::MAX_BYTES + 1).await.map_err(|_| t!(file_not_opened))?;
    let mut save = read_save(&bytes).map_err(|fault| t!(file_not_loaded, cause = Message::from(fault)))?;
    let is_unnamed = save.name == Save::new(save.position.clone()).name;
    if let Some(name) = name_of_file(&file.name()).filter(|_| is_unnamed) {
        save.name = name;
    }
    Ok(save)
}

/// The file's name without its extension, cut to what a name may hold.
fn name_of_file(file_name: &str) -> Option<Name> {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    Name::parse(&stem.chars().take(Name::MAX_CHARACTERS).collect::<String>()).ok()?
}
