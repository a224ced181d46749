//! Who has learnt what: pupils by lessons, with their mistakes, and what the class should practise.

use leptos::prelude::*;
use tictactoe_shared::{
    Rules,
    lessons::Lesson,
    mistakes::MistakeKind,
    protocol::{LessonState, Route, class::ClassSettings},
};

use crate::{
    class::{
        advice::ClassAdvice,
        api,
        live_class::use_live_class,
        wording::{self, error_message, state_name},
    },
    exercise::lesson_name,
    i18n::{self, t},
    platform::files::download_blob,
    widgets::{Button, DynamicText, Icon, Link, Select},
};

const STATES: [Option<LessonState>; 4] =
    [None, Some(LessonState::Begun), Some(LessonState::Helped), Some(LessonState::Alone)];

fn kinds() -> impl Iterator<Item = MistakeKind> {
    MistakeKind::possible_under(Rules::CLASSIC).iter().copied()
}

#[component]
pub fn ProgressGrid() -> impl IntoView {
    let live = use_live_class();
    let advice =
        Memo::new(move |_| live.read(|class| wording::advice(ClassAdvice::for_pupils(&class.pupils))));
    let numbers = move || {
        live.read(|class| Vec::from_iter(class.pupils.iter().map(|pupil| pupil.number))).unwrap_or_default()
    };
    let set_lesson =
        Signal::derive(move || live.read(|class| Lesson::with_id(class.lesson.as_ref()?)).flatten());
    let lessons = Lesson::ALL.map(|lesson| (Some(lesson), lesson_name(lesson).to_string()));
    let options = [(None, t!(no_set_lesson).to_string())].into_iter().chain(lessons).collect();
    let choose = move |lesson: Option<Lesson>| {
        live.change(ClassSettings {
            lesson: Some(lesson.map(|it| it.id().to_owned())),
            ..ClassSettings::default()
        });
    };
    let download = move || {
        live.run(async |id| {
            let file = api::report(&id).await.map_err(error_message)?;
            download_blob(&format!("class-{id}.xlsx"), &file).map_err(|_| t!(download_refused))
        });
    };
    let lesson_heading = move |lesson| {
        view! { <th scope="col" class:set=move || set_lesson.get() == Some(lesson)><span>{lesson_name(lesson)}</span></th> }
    };
    view! {
        <div class="class-advice">
            <p><DynamicText message=advice /></p>
            <Select label=t!(set_lesson) options value=set_lesson on_change=choose />
        </div>
        <section class="standings">
            <ul class="grid-legend">{STATES.map(|state| view! { <li>{symbol(state)}{state_name(state)}</li> })}</ul>
            <div class="full-table progress-grid" role="group" aria-label=t!(class_progress) tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col" class="name">{t!(column_name)}</th>
                            {Lesson::ALL.map(lesson_heading)}
                            {kinds().map(|kind| view! { <th scope="col" class="mistake-count"><span>{i18n::mistake_name(kind)}</span></th> }).collect_view()}
                        </tr>
                    </thead>
                    <tbody><For each=numbers key=|&number| number let(number)><PupilRow number /></For></tbody>
                </table>
            </div>
            <p class="aside">{t!(class_grid_note)}</p>
        </section>
        <div class="choices"><Button label=t!(download_report) on_press=download /></div>
    }
}

#[component]
fn PupilRow(number: u32) -> impl IntoView {
    let live = use_live_class();
    let names = Memo::new(move |_| {
        live.read_pupil(number, |pupil| (pupil.name.clone(), pupil.generated_name.clone()))
    });
    let results = Memo::new(move |_| {
        live.read_pupil(number, |pupil| (Lesson::ALL.map(|it| pupil.state_of(it)), pupil.mistakes))
    });
    let heading = move || {
        let (name, generated) = names.get()?;
        Some(
            view! { <bdi translate="no">{name.to_string()}</bdi><small translate="no">{generated.to_string()}</small> },
        )
    };
    let cells = move || {
        let (states, mistakes) = results.get()?;
        let lesson = |state| view! { <td>{symbol(state)}<span class="visually-hidden">{state_name(state).to_string()}</span></td> };
        let mistake = |kind| view! { <td class="mistake-count" class:made={mistakes.of(kind) > 0}>{mistakes.of(kind)}</td> };
        Some((states.map(lesson), kinds().map(mistake).collect_view()))
    };
    view! {
        <tr>
            <th scope="row" class="name"><Link to=Route::Pupil(live.id.get_value(), number)>{heading}</Link></th>
            {cells}
        </tr>
    }
}

/// Each has a shape of its own as well as a colour.
fn symbol(state: Option<LessonState>) -> impl IntoView {
    let (class, icon) = match state {
        None => ("lesson-state", None),
        Some(LessonState::Begun) => ("lesson-state begun", Some(Icon::MORE)),
        Some(LessonState::Helped) => ("lesson-state helped", Some(Icon::HINT)),
        Some(LessonState::Alone) => ("lesson-state alone", Some(Icon::TICK)),
    };
    view! { <span class=class aria-hidden="true">{icon.map(Icon::into_render)}</span> }
}
