use std::path::Path;

use crate::Language;

const ENGLISH: &str = "
hello = Hello, { $name }
games = { $count ->
    [0] No games
    [one] { $count } game
   *[other] { $count } games
  }
";
const GAMES: &str = "games = { $count ->\n [0] Keine\n *[other] Spiele: { $count }\n }";

fn problems(source: &str) -> Vec<String> {
    Language::parse("de", source).unwrap().problems(&Language::parse("en", ENGLISH).unwrap())
}

#[test]
fn every_translation_is_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../locales");
    let (english, translations) =
        (Language::read_english(&folder).unwrap(), Language::read_translations(&folder).unwrap());
    assert!(translations.len() >= 6);
    let problems = Vec::from_iter(translations.iter().flat_map(|language| language.problems(&english)));
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn each_problem_is_named() {
    for (source, problem) in [
        (GAMES.to_owned(), "hello is missing"),
        (format!("hello = {{ $name }}\nbye = Tschüss\n{GAMES}"), "bye is unused: en.ftl has no such message"),
        (format!("hello = Hallo, {{ $nmae }}\n{GAMES}"), "hello has $nmae, which English does not"),
        (format!("hello = Hallo\n{GAMES}"), "hello does not show $name"),
        ("hello = { $name }\ngames = Spiele: { $count }".to_owned(), "games has no variant [0] of $count"),
    ] {
        assert_eq!(problems(&source), [format!("de.ftl: {problem}")]);
    }
    assert_eq!(problems(&format!("{GAMES}\nhello = {{ $name }}!")), [""; 0]);
}

#[test]
fn english_stands_in_for_a_wrong_message() {
    let (english, german) = (Language::parse("en", ENGLISH).unwrap(), Language::parse("de", GAMES).unwrap());
    let expected = r#"[["Hello, ",0],[[0,{"*":["Spiele: ",0],"0":["Keine"]}]]]"#;
    assert_eq!(german.to_json(&english), expected);
}

#[test]
fn a_file_that_cannot_be_read_says_where() {
    for (tag, source, cause) in [
        ("de", "a = ä\nb = { $\n", "line 2"),
        ("de", "a = 1\na = 2", "a is there twice"),
        ("de", "a = { b }", "a: only arguments"),
        ("de", "a = 1\n  .title = 2", "a has attributes"),
        ("de copy", "a = 1", "language tag"),
    ] {
        let error = format!("{:#}", Language::parse(tag, source).err().unwrap());
        assert!(error.contains(cause), "{error}");
    }
}
