//! Reads a class's list, as it is pasted from a spreadsheet or typed.

use tictactoe_shared::{Name, NameError, typed::to_ascii};

/// The last word of a column's heading, in the page's languages.
#[rustfmt::skip]
const HEADINGS: [&str; 33] = [
    "name", "names", "surname", "forename", "firstname", "lastname", "pupil", "pupils", "student", "students",
    "vorname", "nachname", "namen", "schüler", "nombre", "nombres", "apellido", "apellidos", "alumno", "alumnos",
    "nom", "noms", "prénom", "élève", "élèves", "nome", "nomes", "aluno", "alunos", "الاسم", "اسم", "姓名", "名字",
];
/// Those between the last two names of a list in a sentence.
const CONJUNCTIONS: [&str; 7] = [" and ", " & ", " und ", " et ", " y ", " e ", "和"];

/// A name that cannot be used, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct ListError {
    pub typed: String,
    pub cause: NameError,
}

pub fn read_names(text: &str) -> Result<Vec<Name>, ListError> {
    let is_line_break = |one| matches!(one, '\n' | '\r' | '\u{B}' | '\u{2028}');
    let mut lines = Vec::from_iter(text.split(is_line_break).filter(|line| !cells(line).is_empty()));
    // A title may stand above the headings.
    let headings = lines.iter().take(3).position(|line| cells(line).iter().any(|cell| is_heading(cell)));
    let is_table = headings.is_some() || is_table(&lines);
    lines.drain(..headings.map_or(0, |index| index + 1));
    let names_in = |line: &&str| if is_table { vec![name_in_row(line)] } else { names_in_sentence(line) };
    let parse = |typed: String| Name::parse(&typed).map_err(|cause| ListError { typed, cause }).transpose();
    lines.iter().flat_map(names_in).filter_map(parse).collect()
}

/// Whether each line is one pupil. Otherwise each of its parts is.
fn is_table(lines: &[&str]) -> bool {
    let may_be_row = |line: &&str| {
        // A person types a space after a comma and a spreadsheet does not. Two parts are a surname and a first name.
        let is_typed = line.contains(", ") || line.contains("; ") || line.contains(['、', '，', '،']);
        let runs_on = line.trim_end().ends_with(is_separator);
        line.contains('\t') || !is_typed || cells(line).len() <= 2 && !runs_on
    };
    lines.len() > 1 && lines.iter().all(may_be_row)
}

fn name_in_row(line: &str) -> String {
    let is_surname_first = line.contains(", ") && !line.contains('\t') && cells(line).len() == 2;
    cells(line).join(if is_surname_first { ", " } else { " " })
}

fn names_in_sentence(line: &str) -> Vec<String> {
    let mut names = cells(line);
    let last_two = names.last().filter(|_| names.len() > 1 || line.contains(" and ")).and_then(|last| {
        let (one, other) = CONJUNCTIONS.iter().find_map(|word| last.split_once(word))?;
        Some([one, other].map(str::to_owned))
    });
    if let Some(last_two) = last_two {
        names.pop();
        names.extend(last_two);
    }
    // After a comma, as in "Ann, Bob, and Cy".
    let without_conjunction = |name: String| name.strip_prefix("and ").map_or(name.clone(), str::to_owned);
    names.into_iter().map(without_conjunction).collect()
}

/// The parts that may be a name or some of one, which numbers, dates and e-mail addresses are not.
fn cells(line: &str) -> Vec<String> {
    let is_name = |cell: &&str| {
        cell.contains(|one: char| one.is_alphabetic() || one > '\u{FFFF}') && !cell.contains('@')
    };
    let tidy = |cell: &str| Vec::from_iter(without_bullet(cell).split_whitespace()).join(" ");
    line.split(is_separator).map(|cell| cell.trim_matches(is_padding)).filter(is_name).map(tidy).collect()
}

fn without_bullet(cell: &str) -> &str {
    let is_bullet = |one: char| to_ascii(one).is_ascii_digit() || "-*•·◦▪#().:".contains(to_ascii(one));
    let rest = cell.trim_start_matches(is_bullet);
    // A digit that runs into letters is part of the name.
    let is_joined = cell[..cell.len() - rest.len()].ends_with(char::is_numeric) && !rest.starts_with(' ');
    if is_joined { cell } else { rest.trim_start_matches([' ', '-', '–']) }
}

fn is_heading(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    cell.trim_end_matches(':').rsplit([' ', '_']).next().is_some_and(|word| HEADINGS.contains(&word))
}

const fn is_separator(one: char) -> bool {
    matches!(one, '\t' | ',' | ';' | '|' | '、' | '，' | '；' | '،' | '؛')
}

fn is_padding(one: char) -> bool {
    one.is_whitespace() || matches!(one, '"' | '\u{FEFF}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, expected: &[&str]) {
        assert_eq!(Vec::from_iter(read_names(text).unwrap().iter().map(Name::as_str)), expected, "{text:?}");
    }

    #[test]
    fn each_usual_way_of_writing_a_list_gives_the_same_names() {
        for text in [
            "Ann Lee\nBob O'Hara\nCy",
            "\u{FEFF}Name\r\nAnn Lee\r\n\r\n\"Bob O'Hara\"\r\nCy \r\n",
            "Year 4, autumn\nFirst name\tSurname\nAnn\tLee\nBob\tO'Hara\nCy\t",
            "1\tAnn\u{A0}Lee\tann@example.com\t2018-03-04\n2\tBob O'Hara\t\t\n3\tCy",
            "first_name;last_name\nAnn;Lee\nBob;O'Hara\nCy;",
            "Ann,Lee\nBob,O'Hara\nCy",
            "Ann Lee, Bob O'Hara, Cy",
            "Ann Lee,Bob O'Hara,Cy",
            "Ann Lee; Bob O'Hara and Cy",
            "Ann Lee, Bob O'Hara, and Cy",
            "Ann Lee, Bob O'Hara,\nCy",
            "Ann Lee,\nBob O'Hara,\nCy",
            "Ann Lee\tBob O'Hara\tCy",
            "1. Ann Lee\n2) Bob O'Hara\n3 - Cy",
            "- Ann  Lee\n• Bob O'Hara\n* Cy",
        ] {
            check(text, &["Ann Lee", "Bob O'Hara", "Cy"]);
        }
    }

    #[test]
    fn names_stay_as_they_are_written() {
        check("Lee, Ann\n\"O'Hara, Bob\"", &["Lee, Ann", "O'Hara, Bob"]);
        check("Ortega y Gasset", &["Ortega y Gasset"]);
        check("Sam\nSam\nPupil 7\n=SUM(A1)", &["Sam", "Sam", "Pupil 7", "=SUM(A1)"]);
        check("李明、王芳，张伟", &["李明", "王芳", "张伟"]);
        check("مريم، عمر", &["مريم", "عمر"]);
        check(" \n", &[]);
    }

    #[test]
    fn a_name_that_cannot_be_used_is_named() {
        let long = "a".repeat(41);
        let error = read_names(&format!("Ann\n{long}")).unwrap_err();
        assert_eq!(error, ListError { typed: long, cause: NameError::TooLong(41) });
    }
}
