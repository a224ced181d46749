//! Adds a list of pupils, and makes the teacher's own card.

use tictactoe_shared::{Name, protocol::class::MAX_PUPILS};

use super::{api, card_sheet::CardSheet, wording::error_message};
use crate::{
    api::{classes, new_card},
    game::my_name,
    i18n::{Message, t},
};

/// This many of the longest names fit in one request.
const NAMES_AT_ONCE: usize = 250;

/// Their cards go on the sheet. Gives how many were left out since the class has them, as after a lost answer.
pub async fn add_pupils(id: &str, mut names: Vec<Name>) -> Result<usize, Message> {
    let (known, typed_count) = (classes::class(id).await.map_err(error_message)?.pupils, names.len());
    for pupil in &known {
        if let Some(index) = names.iter().position(|name| *name == pupil.name) {
            names.remove(index);
        }
    }
    if known.len() + names.len() > MAX_PUPILS {
        return Err(t!(error_class_full, most = MAX_PUPILS));
    }
    for batch in names.chunks(NAMES_AT_ONCE) {
        CardSheet::add_pupils(id, api::add_pupils(id, batch).await.map_err(error_message)?);
    }
    Ok(typed_count - names.len())
}

/// It goes on the sheet, and ends any earlier one.
pub async fn make_teachers_card(id: &str) -> Result<(), Message> {
    CardSheet::add_teacher(id, new_card(my_name().ok().flatten()).await?);
    Ok(())
}
