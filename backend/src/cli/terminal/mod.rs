//! `tictactoe play`: the classic game at a prompt.

mod save_file;

use std::{
    io::{self, BufRead, ErrorKind, Read, Write},
    path::PathBuf,
};

use anyhow::anyhow;
use tictactoe_shared::{Contestant, Level, PlayError, Player, Position, Rules, Save, Start, Turn};

use super::args::PlayOptions;
use crate::workers::with_budget;

const SAVE: i64 = -1;
const LOAD: i64 = -2;

/// Far more than a slip of the clipboard, so only input that is no player's ends the game.
const MAX_LINE_MIB: usize = 1;
const MAX_LINE_BYTES: usize = MAX_LINE_MIB << 20;

pub fn run(options: PlayOptions) -> anyhow::Result<()> {
    let mut terminal = Terminal {
        game: Save::new(new_position(Start::draw(options.first, options.mark, &mut rand::rng()))),
        computer: options.computer,
        path: options.file,
        input: io::stdin().lock(),
        output: io::stdout().lock(),
    };
    match terminal.play() {
        Err(error) if matches!(error.kind(), ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe) => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn new_position(start: Start) -> Position {
    Position::new(Rules::CLASSIC, start)
}

struct Terminal {
    game: Save,
    /// Plays for player 2, unless a loaded save has a computer of its own.
    computer: Option<Level>,
    path: PathBuf,
    input: io::StdinLock<'static>,
    output: io::StdoutLock<'static>,
}

enum TurnOutcome {
    Continue,
    Saved,
}

impl Terminal {
    fn play(&mut self) -> io::Result<()> {
        writeln!(self.output, "Welcome to Tic-Tac-Toe\nThis is for two players")?;
        self.seat_computer();
        loop {
            let Turn { player, mark } = self.game.position.turn();
            writeln!(self.output, "Player {player} will go first and will play with the {mark}")?;
            self.play_game()?;
            if !self.wants_another()? {
                return writeln!(self.output, "Thank you for playing");
            }
            self.game.position = new_position(Start::draw(None, None, &mut rand::rng()));
            (self.game.given_moves, self.game.ending) = (0, None);
        }
    }

    fn seat_computer(&mut self) {
        if let Some(level) = self.computer
            && self.game.computer().is_none()
        {
            self.game.players[Player::Two.index()] = Contestant::computer(level);
        }
    }

    fn play_game(&mut self) -> io::Result<()> {
        loop {
            self.print_board()?;
            match self.game.result().map(|result| result.winner) {
                Some(Some(winner)) => return writeln!(self.output, "Player {winner} wins!"),
                Some(None) => return writeln!(self.output, "It's a draw!"),
                None => {}
            }
            let position = &mut self.game.position;
            let computer = self.game.players[position.turn().player.index()].computer;
            let choose =
                |level: Level| with_budget(|budget| level.choose(position, budget, &mut rand::rng()));
            if let Some(square) = computer.and_then(choose) {
                position.play(square).map_err(io::Error::other)?;
                writeln!(self.output, "Computer takes {square}")?;
            } else if let TurnOutcome::Saved = self.take_turn()? {
                return Ok(());
            }
        }
    }

    /// Asks until the player has moved, saved or loaded.
    fn take_turn(&mut self) -> io::Result<TurnOutcome> {
        loop {
            writeln!(self.output, "Player {} what is your choice?", self.game.position.turn().player)?;
            let Ok(choice) = self.ask("(1-9) or -1 to save or -2 to load: ")?.parse() else { continue };
            match choice {
                SAVE => match save_file::write(&self.path, &self.game) {
                    Ok(()) => return writeln!(self.output, "File Saved").map(|()| TurnOutcome::Saved),
                    Err(cause) => writeln!(self.output, "Cannot save to {:?}: {cause}", self.path)?,
                },
                LOAD => {
                    if let Some(save) = self.load()? {
                        self.game = save;
                        self.seat_computer();
                        return writeln!(self.output, "Game Loaded").map(|()| TurnOutcome::Continue);
                    }
                }
                number => match Rules::CLASSIC
                    .square(number)
                    .and_then(|square| self.game.position.play(square))
                {
                    Ok(()) => return Ok(TurnOutcome::Continue),
                    Err(PlayError::SquareTaken(_)) => writeln!(self.output, "That space is already taken.")?,
                    Err(_) => {}
                },
            }
        }
    }

    /// The save in the file, or `None` once the player has been told why not.
    fn load(&mut self) -> io::Result<Option<Save>> {
        let cause = match save_file::read(&self.path) {
            Ok((with_x, with_o)) if with_x == with_o => return Ok(Some(with_x)),
            Ok((with_x, with_o)) => match self.ask("Who is next, X or O?: ")?.to_lowercase().as_str() {
                "x" => return Ok(Some(with_x)),
                "o" => return Ok(Some(with_o)),
                _ => anyhow!("either X or O must be next"),
            },
            Err(cause) => cause,
        };
        writeln!(self.output, "Cannot load {:?}: {cause}", self.path).map(|()| None)
    }

    fn wants_another(&mut self) -> io::Result<bool> {
        loop {
            match self.ask("Play again?: ")?.to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => {}
            }
        }
    }

    fn print_board(&mut self) -> io::Result<()> {
        let cells: Vec<String> = (1..)
            .zip(self.game.position.cells())
            .map(|(number, cell)| cell.map_or(format!("{number}"), |mark| mark.to_string()))
            .collect();
        let rows: Vec<String> = cells.chunks(Rules::CLASSIC.width()).map(|row| row.join("|")).collect();
        writeln!(self.output, "{}", rows.join("\n-----\n"))
    }

    /// The answer, trimmed. The end of input is an `UnexpectedEof` error.
    fn ask(&mut self, prompt: &str) -> io::Result<String> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let mut line = Vec::new();
        if self.input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            writeln!(self.output)?;
            return Err(ErrorKind::UnexpectedEof.into());
        }
        if line.len() > MAX_LINE_BYTES {
            writeln!(self.output)?;
            return Err(io::Error::other(format!(
                "a line of input is over {MAX_LINE_MIB} MiB, so it is no answer"
            )));
        }
        Ok(String::from_utf8_lossy(&line).trim().to_owned())
    }
}
