//! Adding a save from a file.

use leptos::{prelude::*, task::spawn_local};
use tictactoe_shared::{Mark, Name, Preset, Save, SaveError, read_save_text};
use web_sys::File;

use crate::{
    i18n::{Argument, Message, t},
    notice::use_notices,
    platform::{
        files,
        focus::{self, use_focus},
    },
    saves::{change::SaveChange, outbox::use_outbox},
    widgets::{Button, FileButton, Remount},
};

const EXAMPLE: &str = "{\n  \"board\": [\"O.X\", \".X.\", \"...\"],\n  \"turn\": \"O\"\n}";
const EXAMPLE_WITH_RULES: &str =
    "{\n  \"rules\": \"4x4\",\n  \"board\": \"O.X./.X../..../....\",\n  \"turn\": \"O\"\n}";
const CUSTOM_RULES: &str = r#"{"width": 5, "height": 5, "line": 4}"#;

#[derive(Clone)]
struct Chosen {
    file_name: String,
    text: Result<String, SaveError>,
}

#[component]
pub fn Upload() -> impl IntoView {
    let (focus, notices, outbox) = (use_focus(), use_notices(), use_outbox());
    // It stays until the next file, since the player reads it while correcting theirs.
    let rejected = RwSignal::new(None::<(Chosen, SaveError)>);
    let store = move |chosen: Chosen, next: Option<Mark>| match read(&chosen, next) {
        Ok(save) => {
            rejected.try_set(None);
            outbox.post_and_notify(
                SaveChange::creating(save),
                Some(t!(upload_kept_here)),
                Some(t!(save_uploaded)),
            );
            focus.restore();
        }
        Err(error) if rejected.is_disposed() => notices.show_error(cause_of(error)),
        Err(error) => {
            if error == SaveError::TurnUnsettled {
                focus::after_render(|| focus::move_into(".upload-question"));
            } else {
                notices.announce_error(cause_of(error.clone()));
            }
            rejected.set(Some((chosen, error)));
        }
    };
    let upload = move |file: File| {
        notices.clear();
        spawn_local(async move {
            match files::read(&file, Save::MAX_BYTES + 1).await {
                Ok(bytes) => store(Chosen { file_name: file.name(), text: decode(&bytes) }, None),
                Err(_) => notices.show_error(t!(file_not_opened)),
            }
        });
    };
    let choose_next = move |mark: Mark| {
        let press = move || _ = rejected.get_untracked().map(|(chosen, _)| store(chosen, Some(mark)));
        view! { <Button label=t!(upload_next, mark) on_press=press /> }
    };
    let answer = move || {
        let (Chosen { file_name, .. }, error) = rejected.get()?;
        Some(match error {
            SaveError::TurnUnsettled => view! {
                <div class="upload-question panel" role="group" aria-label=t!(upload_who_is_next)>
                    <h2>{t!(upload_who_is_next)}</h2>
                    <p>{t!(verbatim, text = file_name)}</p>
                    <div class="choices">{choose_next(Mark::X)} {choose_next(Mark::O)}</div>
                </div>
            }
            .into_any(),
            error => view! { <Refusal error /> }.into_any(),
        })
    };
    view! {
        <FileButton label=t!(upload_a_save) on_choose=upload />
        <Remount on=move || rejected.track()>{answer()}</Remount>
    }
}

/// The cause, and a save that does not have that fault.
#[component]
fn Refusal(error: SaveError) -> impl IntoView {
    let is_about_rules = matches!(
        error,
        SaveError::Rules(_)
            | SaveError::RowCount { .. }
            | SaveError::RowLength { .. }
            | SaveError::SquareCount { .. }
    );
    let about_rules = is_about_rules.then(|| {
        let (names, example) =
            (Argument::Code(Preset::ALL.map(Preset::id).join(", ")), Argument::Code(CUSTOM_RULES.to_owned()));
        view! { <p>{t!(upload_rules, names, example)}</p> }
    });
    view! {
        <div class="upload-error panel">
            <p class="cause">{cause_of(error)}</p>
            <p>{t!(upload_example)}</p>
            <pre translate="no">{if is_about_rules { EXAMPLE_WITH_RULES } else { EXAMPLE }}</pre>
            {about_rules}
        </div>
    }
}

fn cause_of(error: SaveError) -> Message {
    t!(file_not_loaded, cause = Message::from(error))
}

fn decode(bytes: &[u8]) -> Result<String, SaveError> {
    if bytes.len() > Save::MAX_BYTES { Err(SaveError::TooLarge) } else { Ok(files::decode_text(bytes)?) }
}

/// `next` is who is to move, should the file leave that open.
fn read(chosen: &Chosen, next: Option<Mark>) -> Result<Save, SaveError> {
    let mut save = read_save_text(&chosen.text.clone()?, next)?;
    let is_unnamed = save.name == Save::new(save.position.clone()).name;
    if let Some(name) = name_of_file(&chosen.file_name).filter(|_| is_unnamed) {
        save.name = name;
    }
    Ok(save)
}

/// The file's name without its extension, cut to what a name may hold.
fn name_of_file(file_name: &str) -> Option<Name> {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    Name::parse(&stem.chars().take(Name::MAX_CHARACTERS).collect::<String>()).ok()?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_with_no_name_is_named_after_its_file() {
        let (long_file, long_name) = (format!("{}.md", "n".repeat(50)), "n".repeat(40));
        for (file_name, text, expected) in [
            ("The example.v2.json", EXAMPLE, "The example.v2"),
            ("Larger.json", EXAMPLE_WITH_RULES, "Larger"),
            (&long_file, "```json\n{“board”: “...XOO.XX”, // mine\n}\n```", &long_name),
            ("tic.json", r#"{"name": "Lunch", "board": "X........"}"#, "Lunch"),
        ] {
            let chosen = Chosen { file_name: file_name.to_owned(), text: Ok(text.to_owned()) };
            assert_eq!(read(&chosen, None).unwrap().name.as_str(), expected);
        }
    }
}
