//! Puts pupils' real names into their class's tournament. The server never does, since anyone with its code can read it.

use std::collections::HashMap;

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{
    Name,
    protocol::{Route, class::ClassRole, tournament::Tournament},
};

use crate::{api::classes, navigation::use_navigator};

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

/// Reports the real names that a screen may show, by generated name, whenever the teacher shows or hides them.
///
/// A screen that is not private may be on a projector.
async fn follow_real_names(id: &str, is_private: bool, on_change: impl Fn(HashMap<String, Name>)) {
    let mut were_shown = false;
    loop {
        if let Ok(class) = classes::class(id).await {
            let are_shown = match class.role {
                ClassRole::Teacher => class.shows_names || is_private,
                ClassRole::Pupil => class.shows_names,
                ClassRole::Visitor => return,
            };
            if were_shown && !are_shown {
                were_shown = false;
                on_change(HashMap::new());
            } else if are_shown
                && !were_shown
                && let Ok(table) = classes::standings(id).await
            {
                were_shown = true;
                on_change(
                    table
                        .pupils
                        .into_iter()
                        .map(|pupil| (pupil.generated_name.to_string(), pupil.name))
                        .collect(),
                );
            }
        }
        classes::until_next_poll().await;
    }
}
