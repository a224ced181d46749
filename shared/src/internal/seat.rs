use crate::{Name, wire::Seat};

/// Never what a stranger has typed.
pub fn shown_name(seat: &Seat) -> &Name {
    seat.generated_name.as_ref().unwrap_or(&seat.name)
}
