//! What the host is asked before anything that cannot be undone, and for an entrant's new name.

use leptos::prelude::*;
use tictactoe_shared::{
    Name,
    protocol::{
        Status,
        tournament::{EntrantState, Tournament},
    },
};
use web_sys::MouseEvent;

use crate::{
    i18n::{Message, t},
    platform::{
        close_on_escape,
        focus::{after_render, move_into, use_focus},
    },
    tournament::{
        api::TournamentRequest,
        live_tournament::{LiveTournament, use_live_tournament},
        wording::name_list,
    },
    widgets::{Button, DynamicText, Look, Prompt},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    StartWithAbsent,
    EndWait,
    Finish,
    Remove(u32),
    Rename(u32),
    Delete,
}

impl Question {
    /// `None` where it does not apply.
    pub fn wording(self, tournament: &Tournament) -> Option<Message> {
        let name_of =
            |number| Some(tournament.entrants.iter().find(|entrant| entrant.number == number)?.name.clone());
        match self {
            Self::StartWithAbsent if tournament.status == Status::Waiting => {
                let away = tournament.entrants.iter().filter(|entrant| entrant.state == EntrantState::Away);
                Some(t!(really_start, names = name_list(away)?))
            }
            Self::StartWithAbsent => None,
            Self::EndWait => tournament.wait.as_ref().map(|_| t!(really_end_wait)),
            Self::Finish => (tournament.status == Status::Playing).then(|| t!(really_finish)),
            Self::Remove(number) if tournament.status == Status::Finished => {
                Some(t!(really_remove_from_final_standings, name = name_of(number)?))
            }
            Self::Remove(number) => Some(t!(really_remove, name = name_of(number)?)),
            Self::Rename(number) => Some(t!(rename_entrant, name = name_of(number)?)),
            Self::Delete => Some(t!(really_delete_tournament)),
        }
    }
}

/// The host's open question, which closes by itself once it no longer applies.
#[component]
pub fn OpenQuestion(question: RwSignal<Option<Question>>) -> impl IntoView {
    let (live, focus) = (use_live_tournament(), use_focus());
    let words = Memo::new(move |_| live.read(|tournament| question.get()?.wording(tournament))?);
    let close = move || question.set(None);
    close_on_escape(move || question.read().is_some(), close);
    Effect::new(move || match question.get() {
        Some(_) if words.read().is_none() => close(),
        Some(_) => {}
        None => focus.restore(),
    });
    let panel = move |asked: Question| {
        after_render(|| move_into(".question"));
        // Leptos replaces a closure's view, so no typed name or press carries over to another question.
        move || {
            view! {
                <div class="panel question" role="group" aria-labelledby="question" on:mousedown=keep_focus>
                    <p id="question"><DynamicText message=words /></p>
                    {answers(asked, live, close)}
                </div>
            }
        }
    };
    move || question.get().map(panel)
}

/// A press that the question's guard takes must not move the focus out of it.
fn keep_focus(press: MouseEvent) {
    if press.target() == press.current_target() {
        press.prevent_default();
    }
}

fn answers(
    asked: Question,
    live: LiveTournament,
    close: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let cancel = view! { <Button look=Look::Quiet label=t!(cancel) on_press=close /> };
    let (label, request) = match asked {
        Question::StartWithAbsent => (t!(confirm_start), Some(TournamentRequest::Start)),
        Question::EndWait => (t!(confirm_end_wait), Some(TournamentRequest::EndWait)),
        Question::Finish => (t!(confirm_finish), Some(TournamentRequest::Finish)),
        Question::Remove(number) => (t!(confirm_removal), Some(TournamentRequest::Remove(number))),
        Question::Delete => (t!(confirm_deletion), None),
        Question::Rename(number) => {
            let rename = move |typed: String| {
                live.send(TournamentRequest::Rename(number, Name::parse(&typed)?));
                close();
                Ok(())
            };
            return view! { <Prompt label=t!(new_name) action=t!(save) look=Look::Primary on_submit=rename /> {cancel} }.into_any();
        }
    };
    let agree = move || {
        request.clone().map_or_else(|| live.delete(), |request| live.send(request));
        close();
    };
    view! { {cancel} <Button look=Look::Primary label on_press=agree /> }.into_any()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::test_tournaments::tournament;

    #[test]
    fn start_asks_only_while_someone_is_away_and_names_them() {
        let mut lobby = Tournament { status: Status::Waiting, ..tournament(&[(1, 0), (1, 0)]) };
        assert_eq!(Question::StartWithAbsent.wording(&lobby), None);
        lobby.entrants[1].state = EntrantState::Away;
        let asked = Question::StartWithAbsent.wording(&lobby).unwrap().to_string();
        assert_eq!(asked, "Away: Ann. They get no games until they are back. Start anyway?");
    }

    #[test]
    fn a_question_lapses_with_its_subject() {
        let finished = tournament(&[(1, 0)]);
        for question in [Question::EndWait, Question::Finish, Question::Remove(7), Question::Rename(7)] {
            assert_eq!(question.wording(&finished), None);
        }
    }
}
