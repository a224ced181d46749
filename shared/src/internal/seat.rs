use crate::{
    Name,
    wire::{Game, Seat},
};

/// Never what a stranger has typed.
pub fn shown_name(seat: &Seat) -> &Name {
    seat.generated_name.as_ref().unwrap_or(&seat.name)
}

pub fn is_my_turn(game: &Game) -> bool {
    game.turn.is_some_and(|turn| Some(turn.player) == game.you)
}
