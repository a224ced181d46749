//! The one condition that the SQL of both guests and games needs.

/// The condition that the token with this number has not been signed out.
macro_rules! is_signed_in {
    ($token:literal) => {
        concat!("NOT EXISTS (SELECT 1 FROM signed_out WHERE token = ", $token, ")")
    };
}
pub(crate) use is_signed_in;
