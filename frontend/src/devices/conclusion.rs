use tictactoe_shared::protocol::Route;

use crate::{i18n::Message, navigation::use_navigator, notice::use_notices};

/// Gives the way to tell how an errand ended: on the menu, unless the player has gone elsewhere meanwhile.
pub fn use_conclusion() -> impl Fn(Message) + Copy {
    let (navigator, notices) = (use_navigator(), use_notices());
    move |news| {
        if matches!(navigator.route(), Some(Route::Devices | Route::Home)) {
            navigator.open(Route::Home);
        }
        notices.show_info(news);
    }
}
