use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};

pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// The file's name must hold nothing that anyone typed.
pub fn download(file_name: &str, content_type: &str, file: Body) -> Response {
    let disposition = format!(r#"attachment; filename="{file_name}""#);
    ([(header::CONTENT_TYPE, content_type), (header::CONTENT_DISPOSITION, &disposition)], file)
        .into_response()
}
