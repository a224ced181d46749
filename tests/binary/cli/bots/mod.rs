//! `tictactoe bot` and `tictactoe check`.

mod check;
mod manual;
mod play;
mod retries;
