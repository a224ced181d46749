//! Reads a class's list, as it is pasted from a spreadsheet or typed.

use csv::ReaderBuilder;
use tictactoe_shared::{Name, NameError, typed::to_ascii};

/// What the heading of a column of names says, in the page's languages.
#[rustfmt::skip]
const HEADINGS: [&str; 37] = [
    "name", "names", "surname", "forename", "firstname", "lastname", "pupil", "pupils", "student", "students",
    "vorname", "nachname", "namen", "schüler", "nombre", "nombres", "apellido", "apellidos", "alumno", "alumnos",
    "nom", "noms", "prénom", "élève", "élèves", "nome", "nomes", "sobrenome", "aluno", "alunos", "الاسم", "اسم", "姓名",
    "名字", "学生姓名", "child", "children",
];
/// All else that it may say, so that a column of parents' names is not taken.
#[rustfmt::skip]
const HEADING_QUALIFIERS: [&str; 21] = [
    "first", "last", "full", "given", "family", "legal", "preferred", "s", "of", "and", "de", "del", "do", "l", "y", "et",
    "famille", "completo", "الطالب", "الكامل", "التلميذ",
];
/// A title and a date may stand above the headings.
const MAX_LINES_TO_HEADINGS: usize = 4;
/// Those between the last two names of a list in a sentence.
const CONJUNCTIONS: [&str; 7] = [" and ", " & ", " und ", " et ", " y ", " e ", "和"];

/// A name that cannot be used, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct ListError {
    pub typed: String,
    pub cause: NameError,
}

pub fn read_names(text: &str) -> Result<Vec<Name>, ListError> {
    let mut lines = lines(text);
    let lines_without = |one: &char| lines.iter().filter(|line| !line.contains(*one)).count();
    let delimiter = ['\t', ';', ','].into_iter().min_by_key(lines_without).unwrap_or(',');
    let has_heading = |line: &&str| columns(line, delimiter).iter().any(|cell| is_heading(cell));
    let headings = lines
        .iter()
        .take(MAX_LINES_TO_HEADINGS)
        .position(has_heading)
        .and_then(|index| lines.drain(..=index).next_back())
        .map(|line| columns(line, delimiter))
        // A single one says nothing of what follows.
        .filter(|headings| headings.len() > 1);
    let typed = match headings {
        Some(headings) => names_under_headings(&headings, &lines, delimiter),
        None if is_table(&lines) => names_without_headings(&lines, delimiter),
        None => lines.iter().flat_map(|line| names_in_sentence(line)).collect(),
    };
    let parse = |typed: String| Name::parse(&typed).map_err(|cause| ListError { typed, cause }).transpose();
    typed.into_iter().filter_map(parse).collect()
}

/// Those that may hold a name. A quoted cell after the first column, such as a note, may have line breaks of its own.
fn lines(text: &str) -> Vec<&str> {
    let (mut is_quoted, mut previous) = (false, '\n');
    let ends_line = |one: char| {
        if one == '"' {
            // A doubled quote closes the cell and opens it again.
            is_quoted = !is_quoted && matches!(previous, '\t' | ';' | ',' | '"');
        }
        previous = one;
        !is_quoted && matches!(one, '\n' | '\r' | '\u{B}' | '\u{2028}')
    };
    text.split(ends_line).filter(|line| !cells(line).is_empty()).collect()
}

/// Whether each line is one pupil. Otherwise each of its parts is.
fn is_table(lines: &[&str]) -> bool {
    let may_be_row = |line: &&str| {
        // A person types a space after a comma and a spreadsheet does not. Two parts are a surname and a first name.
        let is_typed = line.contains(", ") || line.contains("; ") || line.contains(['、', '，', '،']);
        let runs_on = line.trim_end().ends_with(is_separator);
        let cells = cells(line);
        let has_code = cells.iter().any(|cell| is_code(cell)) && !cells.iter().all(|cell| is_code(cell));
        line.contains(['\t', '"']) || !is_typed || has_code || cells.len() <= 2 && !runs_on
    };
    match lines {
        // A latecomer's row, unless it is a class written across.
        [only] => {
            let cells = cells(only);
            let names = cells.iter().filter(|cell| is_written_as_name(cell)).count();
            only.contains('\t') && (cells.len() <= 2 || (1..cells.len()).contains(&names))
        }
        _ => lines.iter().all(may_be_row),
    }
}

/// Only the columns of names count, since the others may hold what no card should show.
fn names_under_headings(headings: &[String], lines: &[&str], delimiter: char) -> Vec<String> {
    let name_in = |line: &&str| {
        let parts =
            columns(line, delimiter).into_iter().zip(headings).filter(|(_, heading)| is_heading(heading));
        Vec::from_iter(parts.filter_map(|(cell, _)| as_name(&cell))).join(" ")
    };
    lines.iter().map(name_in).collect()
}

/// The first column of words, with the second if that seems to be the rest of the name.
fn names_without_headings(lines: &[&str], delimiter: char) -> Vec<String> {
    let words_in = |line: &&str| {
        let mut parts = Vec::from_iter(columns(line, delimiter).iter().filter_map(|cell| as_name(cell)));
        parts.drain(..parts.iter().position(|part| !is_code(part)).unwrap_or(0));
        parts
    };
    let rows = Vec::from_iter(lines.iter().map(words_in));
    let is_mostly = |column: usize, test: fn(&str) -> bool| {
        let cells = Vec::from_iter(rows.iter().filter_map(|parts| parts.get(column)));
        2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
    };
    let has_whole_names = is_mostly(0, |first| first.contains(' '));
    // A list that is all in small letters tells nothing by them.
    let has_second_names = is_mostly(1, is_written_as_name) || !is_mostly(0, is_written_as_name);
    let name_in = |(line, parts): (&&str, &Vec<String>)| {
        let is_surname_first = delimiter == ',' && line.contains(", ") && !line.contains('"');
        match parts.as_slice() {
            [first, second, ..] if !has_second_names || second.contains(char::is_numeric) => first.clone(),
            [first, second, ..] if is_surname_first => format!("{first}, {second}"),
            [first, second, ..] if !has_whole_names => format!("{first} {second}"),
            _ => parts.first().cloned().unwrap_or_default(),
        }
    };
    lines.iter().zip(&rows).map(name_in).collect()
}

/// Such as a class or a pupil's number: 4B, S1001.
fn is_code(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(' ')
}

/// Unlike a note in small letters, a code or one letter.
fn is_written_as_name(cell: &str) -> bool {
    let has_capital = cell.contains(char::is_uppercase) || !cell.contains(char::is_lowercase);
    has_capital && cell.len() > 1 && !cell.contains(char::is_numeric)
}

fn columns(line: &str, delimiter: char) -> Vec<String> {
    let mut reader =
        ReaderBuilder::new().delimiter(delimiter as u8).has_headers(false).from_reader(line.as_bytes());
    reader.records().flatten().flat_map(|row| Vec::from_iter(row.iter().map(str::to_owned))).collect()
}

fn names_in_sentence(line: &str) -> Vec<String> {
    // As in "1. Ann 2. Bob".
    let is_numbering =
        |word: &str| word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok());
    let line =
        Vec::from_iter(line.split(' ').map(|word| if is_numbering(word) { "," } else { word })).join(" ");
    let mut names = cells(&line);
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

fn cells(line: &str) -> Vec<String> {
    line.split(is_separator).filter_map(as_name).collect()
}

/// `None` unless it may be a name or part of one, which a number, a date or an e-mail address is not.
fn as_name(cell: &str) -> Option<String> {
    let words =
        without_bullet(cell.trim_matches(is_padding)).split_whitespace().filter(|word| !word.contains('@'));
    Some(Vec::from_iter(words).join(" "))
        .filter(|name| name.contains(|one: char| one.is_alphabetic() || one > '\u{FFFF}'))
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
    let words =
        Vec::from_iter(cell.split(|one: char| !one.is_alphanumeric()).filter(|word| !word.is_empty()));
    words.iter().any(|word| HEADINGS.contains(word))
        && words.iter().all(|word| HEADINGS.contains(word) || HEADING_QUALIFIERS.contains(word))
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
            "1. Ann Lee 2. Bob O'Hara 3. Cy",
            "Ann Lee <ann@example.com>; Bob O'Hara <bob@example.com>; Cy",
            "Student name\tParent name\tNotes\nAnn Lee\tMay Lee\tnut allergy\nBob O'Hara\t\t\nCy\tDee",
            "Nr.;Vorname;Name;Klasse\n1;Ann;Lee;4b\n2;Bob;O'Hara;4b\n3;Cy;;4b",
            "Ann Lee\tnut allergy\nBob O'Hara\tglasses\nCy\tnew",
            "Ann\tLee\tF\nBob\tO'Hara\tM\nCy\t4B",
            "Name,Notes\nAnn Lee,reads; writes\nBob O'Hara,\nCy,",
            "Pupils:\nAnn Lee, Bob O'Hara, Cy",
            "- Ann  Lee\n• Bob O'Hara\n* Cy",
        ] {
            check(text, &["Ann Lee", "Bob O'Hara", "Cy"]);
        }
    }

    #[test]
    fn notes_and_codes_are_left_out() {
        for text in [
            "Name\tNotes\nAnn Lee\t\"asthma\nhas an \"\"inhaler\"\"\nin her bag\"\nBob Ray\tnone",
            "Ann Lee, 4B, asthma\nBob Ray, 4B, none",
            "Ann Lee, asthma\nBob Ray, glasses",
            "Preferred name\tSurname\tClass\nAnn\tLee\t4B\nBob\tRay\t4B",
            "Child\tClass\tNotes\nAnn Lee\t4B\tasthma\nBob Ray\t4B",
            "4B\tAnn Lee\n4B\tBob Ray",
            "S1001\tAnn\tLee\nS1002\tBob\tRay",
        ] {
            check(text, &["Ann Lee", "Bob Ray"]);
        }
        check("Ann\tnut allergy\nBob\tADHD", &["Ann", "Bob"]);
        check("Ann\tF\nBob\tM", &["Ann", "Bob"]);
        check("Ann Lee\tF\tasthma", &["Ann Lee"]);
    }

    #[test]
    fn names_stay_as_they_are_written() {
        check("Lee, Ann\n\"O'Hara, Bob\"", &["Lee, Ann", "O'Hara, Bob"]);
        check("\"Lee, Ann\",4B\n\"O'Hara, Bob\",4B", &["Lee, Ann", "O'Hara, Bob"]);
        check("García López, Ana\nde la Cruz, Eva", &["García López, Ana", "de la Cruz, Eva"]);
        check("ann\tlee\nbob\tray", &["ann lee", "bob ray"]);
        check("Ann, bob, cy", &["Ann", "bob", "cy"]);
        check("A1, A2, A3\nB1\nB2", &["A1", "A2", "A3", "B1", "B2"]);
        check("31\tAnn\tLee", &["Ann Lee"]);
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
