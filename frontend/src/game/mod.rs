//! What every way of playing shares, as plain data: the scene that the table shows, the players, and the words for them.

mod list_item;
mod opponent;
mod player_name;
mod scene;
mod wording;

pub use self::{
    list_item::GameListItem,
    opponent::{ComputerOpponent, load_rival, store_rival},
    player_name::{earlier_names, my_name, remove_names, replace_bot_name},
    scene::{MoveBlocker, Perspective, Scene},
    wording::{last_move, opponent_name, remark, status},
};
