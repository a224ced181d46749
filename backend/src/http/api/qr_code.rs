//! A link as a picture for a phone's camera.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use fast_qr::{ECL, QRBuilder, convert::svg::SvgBuilder};

use crate::error::{Error, Result};

pub fn respond(url: String) -> Result<Response> {
    let code = QRBuilder::new(url).ecl(ECL::M).build().map_err(Error::internal)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], SvgBuilder::default().to_str(&code)).into_response())
}
