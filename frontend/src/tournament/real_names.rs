//! Puts pupils' real names into their class's tournament. The server never does, since anyone with its code can read it.

use std::collections::HashMap;

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{
    Name,
    protocol::{Route, tournament::Tournament},
};

use crate::{api::classes::follow_real_names, navigation::use_navigator};

pub fn with_real_names(received: RwSignal<Option<Tournament>>) -> Memo<Option<Tournament>> {
    let names = RwSignal::new(HashMap::<String, Name>::new());
    let is_private =
        matches!(use_navigator().route(), Some(Route::TournamentReport(_) | Route::TournamentEntrant(..)));
    let class = Memo::new(move |_| received.read().as_ref()?.class.clone());
    Effect::new(move || {
        let Some(id) = class.get() else { return };
        spawn_local_scoped_with_cancellation(async move {
            follow_real_names(&id, is_private, |shown| names.set(shown)).await
        });
    });
    Memo::new(move |_| {
        let (mut tournament, names) = (received.get()?, names.read());
        for entrant in &mut tournament.entrants {
            if let Some(name) = names.get(entrant.name.as_str()) {
                entrant.name = name.clone();
            }
        }
        Some(tournament)
    })
}
