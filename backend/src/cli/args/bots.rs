//! The flags of `tictactoe bot` and `tictactoe check`.

use std::{ffi::OsString, time::Duration};

use clap::{
    Args,
    error::{ContextKind, ContextValue, ErrorKind},
    value_parser,
};
use tictactoe_shared::{
    Name, Preset, Rules,
    bot::online::OpponentSource,
    protocol::{Route, is_well_formed_id},
};

use crate::http::PublicUrl;

const PROTOCOL: &str = "The program is started once. For each turn it reads one line, the game as JSON, and prints \
    one line,\nthe number of a square. Squares count from 1, row by row. This bot.py takes the first free one:\n\n  \
    import json, sys\n  for line in sys.stdin:\n      print(json.loads(line)[\"legal\"][0])";

const PRESETS: &str = "classic, misere, 4x4, five-in-a-row, ultimate";

#[derive(Args)]
#[command(after_help = format!("{PROTOCOL}\n\nExample: tictactoe bot --games 10 casual -- python3 bot.py"))]
pub struct BotOptions {
    /// random, casual, sharp, best, quick (a stranger), or the code or link of a game or tournament
    #[arg(value_parser = opponent)]
    pub opponent: OpponentArg,
    /// The server's address [default: the link's, or http://127.0.0.1:3000]
    #[arg(long, value_name = "URL", value_parser = server)]
    pub server: Option<PublicUrl>,
    /// What others see, unless the server gives it a generated name
    #[arg(long, default_value = "Bot", value_parser = name)]
    pub name: Name,
    /// How many games to play [default: 1, or a whole tournament]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    #[arg(long, value_parser = rules, help = format!("{PRESETS}, or the API's JSON [default: classic, or the code's]"))]
    pub rules: Option<Rules>,
    /// How long the program may take over a move
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub timeout: Duration,
    /// What starts the program, such as python3 bot.py
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
#[command(after_help = format!(
    "{PROTOCOL}\n\nExample: tictactoe check -- python3 bot.py\n\
     It exits with 0 if there is no mistake, 1 if there are some, and 2 if the program fails."
))]
pub struct CheckOptions {
    #[arg(long, default_value = "classic", value_parser = rules, help = format!("{PRESETS}, or the API's JSON"))]
    pub rules: Rules,
    /// Print the report as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// How long the program may take over a move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// What starts the program, such as python3 bot.py
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

#[derive(Clone)]
pub struct OpponentArg {
    pub source: OpponentSource,
    /// The server that a link names.
    pub server: Option<PublicUrl>,
}

/// Forgetting the `--` is the likeliest first mistake.
pub fn with_tip(mut error: clap::Error) -> clap::Error {
    let words = Vec::from_iter(std::env::args_os().skip(1));
    let runs_a_program = words.first().is_some_and(|action| action == "bot" || action == "check");
    if error.kind() == ErrorKind::UnknownArgument && runs_a_program && !words.contains(&"--".into()) {
        let tip = "put -- and a space before your program's command, as in: -- python3 bot.py";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn opponent(text: &str) -> Result<OpponentArg, &'static str> {
    let source = match (text.parse(), Route::from_typed_code(text)) {
        (Ok(level), _) => OpponentSource::Computer(level),
        _ if text.trim().eq_ignore_ascii_case("quick") => OpponentSource::QuickMatch,
        (_, Some(Route::OnlineGame(code))) if is_well_formed_id(&code) => OpponentSource::Code(code),
        _ => {
            return Err(
                "give random, casual, sharp, best or quick, a link, or a code of 8 characters such as K7QM3XPD",
            );
        }
    };
    let path = text.split(['?', '#']).next().unwrap_or_default();
    let screen_starts = path.rfind("/g/").max(path.rfind("/t/"));
    Ok(OpponentArg { source, server: screen_starts.map(|end| server(&path[..end])).transpose()? })
}

fn server(text: &str) -> Result<PublicUrl, &'static str> {
    let text = text.trim();
    if text.contains("://") { text.parse() } else { format!("http://{text}").parse() }
}

fn name(text: &str) -> Result<Name, String> {
    Name::try_from(text.to_owned()).map_err(|error| error.to_string())
}

fn rules(text: &str) -> Result<Rules, String> {
    if text.trim_start().starts_with('{') {
        let json = serde_json::from_str(text).map_err(|error| format!("that is not JSON: {error}"))?;
        return Rules::from_json(&json).map_err(|error| error.to_string());
    }
    // The names as the page spells them work too.
    let preset = match text.to_lowercase().replace([' ', '-', '_'], "").as_str() {
        "classic" | "3x3" | "3×3" => Preset::Classic,
        "misere" | "misère" => Preset::Misere,
        "4x4" | "4×4" | "fourbyfour" => Preset::FourByFour,
        "fiveinarow" | "five" => Preset::FiveInARow,
        "ultimate" => Preset::Ultimate,
        _ => return Err(format!(r#"give {PRESETS}, or JSON such as '{{"width":5,"height":5,"line":4}}'"#)),
    };
    Ok(preset.rules())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, from 0.001 to 86400")
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::Level;

    use super::*;

    #[test]
    fn an_opponent_is_a_level_a_stranger_a_code_or_a_link() {
        let code = || OpponentSource::Code("K7QM3XPD".to_owned());
        for (text, source, server) in [
            ("Best", OpponentSource::Computer(Level::Best), None),
            ("quick", OpponentSource::QuickMatch, None),
            ("k7qm 3xpd", code(), None),
            ("https://example.com/t/g/K7QM3XPD/?from=/g/chat", code(), Some("https://example.com/t")),
            ("10.0.0.2:3000/t/K7QM3XPD/watch", code(), Some("http://10.0.0.2:3000")),
        ] {
            let read = opponent(text).unwrap();
            assert_eq!(
                (read.source, read.server.as_ref().map(PublicUrl::as_str)),
                (source, server),
                "{text}"
            );
        }
        for text in ["hard", "computer", "", "https://example.com/", "ftp://example.com/g/K7QM3XPD"] {
            assert!(opponent(text).is_err(), "{text}");
        }
    }

    #[test]
    fn each_preset_is_read_by_the_name_in_the_help_and_on_the_page() {
        for names in [PRESETS, "Classic, Misère, 4×4, Five in a row, Ultimate"] {
            let read = Vec::from_iter(names.split(", ").map(|name| rules(name).unwrap()));
            assert_eq!(read, Preset::ALL.map(Preset::rules));
        }
    }
}
