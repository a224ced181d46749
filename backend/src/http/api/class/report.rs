//! Who has learnt what, and the class's table, as an `.xlsx` file.

use axum::{http::HeaderMap, response::Response};
use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};
use tictactoe_shared::{
    Rules,
    lessons::Lesson,
    mistakes::MistakeKind,
    protocol::{
        LessonState, Route,
        class::{Pupil, PupilStanding},
        endpoints,
    },
};

use super::caller::{CallerAtClass, Teacher};
use crate::{
    class::{HostedClass, standings},
    error::{Error, Result},
    http::{
        api::{
            download::{XLSX, download},
            extract::PathId,
            spreadsheet::{Cell, SheetWriter, kind_message, lesson_message},
        },
        language::negotiate,
    },
};

/// Download my class's report
///
/// It has each pupil's lessons and mistakes, and the class's table, in the language of `Accept-Language`.
#[utoipa::path(get, path = endpoints::GET_CLASS_REPORT.path, tag = "Classes", security(("token" = [])), params(PathId),
    responses((status = 200, description = "The file", content_type = XLSX), (status = 403)))]
pub async fn get_class_report(Teacher(caller): Teacher, headers: HeaderMap) -> Result<Response> {
    let pupils = caller.all_pupils().await?;
    let CallerAtClass { app, class, viewer, .. } = caller;
    let (writer, id) = (SheetWriter { language: negotiate(&headers), base_url: viewer.base_url }, class.id);
    let write = move || {
        let mut workbook = Workbook::new();
        workbook.push_worksheet(lessons_sheet(
            &writer,
            &class,
            pupils.iter().map(|pupil| pupil.view(&class)),
        )?);
        workbook.push_worksheet(standings_sheet(&writer, standings(&class, &pupils, |_| true))?);
        workbook.save_to_buffer()
    };
    let file = app.offload.run(write).await?.map_err(Error::internal)?;
    Ok(download(&format!("class-{id}.xlsx"), XLSX, file.into()))
}

fn lessons_sheet(
    writer: &SheetWriter,
    class: &HostedClass,
    pupils: impl Iterator<Item = Pupil>,
) -> Result<Worksheet, XlsxError> {
    let kinds = MistakeKind::possible_under(Rules::CLASSIC);
    let mut headings = vec!["column_name", "sheet_generated_name"];
    headings.extend(Lesson::ALL.map(lesson_message));
    headings.extend(kinds.iter().map(|&kind| kind_message(kind)).chain(["all_games"]));
    let row = |pupil: Pupil| {
        let mut row = vec![Cell::Text(pupil.name.to_string()), Cell::Text(pupil.generated_name.to_string())];
        row.extend(Lesson::ALL.map(|lesson| writer.text(state_message(pupil.state_of(lesson)))));
        row.extend(kinds.iter().map(|&kind| Cell::Number(pupil.mistakes.of(kind))));
        row.push(writer.link("sheet_open", Route::Pupil(class.id.into(), pupil.number)));
        row
    };
    writer.sheet("lessons", &headings, pupils.map(row))
}

fn standings_sheet(writer: &SheetWriter, pupils: Vec<PupilStanding>) -> Result<Worksheet, XlsxError> {
    let headings =
        ["column_place", "column_name", "column_points", "column_wins", "column_draws", "column_losses"];
    let row = |PupilStanding { rank, name, points, wins, draws, losses, .. }| {
        let mut row = vec![Cell::Number(rank), Cell::Text(name.to_string())];
        row.extend([points, wins, draws, losses].map(Cell::Number));
        row
    };
    writer.sheet("standings", &headings, pupils.into_iter().map(row))
}

const fn state_message(state: Option<LessonState>) -> &'static str {
    match state {
        None => "lesson_not_begun",
        Some(LessonState::Begun) => "lesson_begun",
        Some(LessonState::Helped) => "lesson_done_with_help",
        Some(LessonState::Alone) => "lesson_done_alone",
    }
}
