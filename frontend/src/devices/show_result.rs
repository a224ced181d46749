//! Where the player learns that a change of guest has worked.

use tictactoe_shared::protocol::Route;

use crate::{i18n::Message, navigation::use_navigator, notice::use_notices};

/// Gives a function that shows a request's result on Home, unless the player has gone elsewhere meanwhile.
pub fn use_show_result() -> impl Fn(Message) + Copy {
    let (navigator, notices) = (use_navigator(), use_notices());
    move |message| {
        if matches!(navigator.route(), Some(Route::Devices | Route::NextCard | Route::Class(_) | Route::Home))
        {
            navigator.open(Route::Home);
        }
        notices.show_info(message);
    }
}
