use leptos::prelude::*;
use tictactoe_shared::protocol::tournament::Entrant;

use crate::{i18n::display_name, widgets::ComputerBadge};

/// An entrant's name, after the computer's badge if they are the computer.
pub fn entrant_name(entrant: &Entrant) -> impl IntoView + use<> {
    view! {
        {entrant.computer.map(|_| ComputerBadge)}
        <bdi translate="no" prop:textContent=display_name(&entrant.name)></bdi>
    }
}
