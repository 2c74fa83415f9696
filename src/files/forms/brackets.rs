//! Lists of pairs as JSON and Python write them: `[[1, 2], [2, 3]]` and `[('a', 'b')]`.

use super::USE_PAIRS;
use super::graph::{Graph, Word};
use super::joined::is_joiner;
use super::lines::{Line, label_length};
use crate::files::error::Fault;
use crate::words::count;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
/// A list may lie inside this many objects of one key, such as `{"input": {"dominoes": [...]}}`.
const MOST_WRAPPERS: usize = 4;
const LIST: &str = "write a list of pairs, such as [[1, 2], [2, 3]]";

/// Where a list starts, if one starts on this line. `[1|2]` and `[draft]` are not lists.
pub fn starts_in(text: &str, line: Line) -> Option<usize> {
    let label = label_length(line.text);
    let data = Some(&line.text[label..]).filter(|data| data.starts_with(OPENERS))?;
    let inside =
        data.trim_start_matches(|letter: char| OPENERS.contains(&letter) || letter.is_whitespace());
    let first = inside.split(CLOSERS).next().unwrap_or_default();
    let is_joined = !first.contains(['"', '\'', ',']) && first.contains(is_joiner);
    let is_data = first.is_empty()
        || first.contains([',', '"', '\''])
        || first.starts_with(|letter: char| letter.is_ascii_digit());
    let is_last = || {
        text[line.at + line.text.len()..].contains(CLOSERS)
            || super::lines(text, line.at).nth(1).is_none()
    };
    (is_data && !is_joined && (is_last() || !super::is_title(line.text))).then_some(line.at + label)
}

enum Token<'a> {
    Open(usize),
    Close(usize),
    Colon,
    Atom(Word<'a>),
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn next(&mut self) -> Result<Option<(usize, Token<'a>)>, Fault> {
        let is_gap =
            |letter: char| letter.is_whitespace() || ",;\u{1a}\u{200b}\u{feff}".contains(letter);
        let mut rest = self.text[self.at..].trim_start_matches(is_gap);
        while rest.starts_with('#') {
            rest = rest
                .trim_start_matches(|letter| !"\r\n".contains(letter))
                .trim_start_matches(is_gap);
        }
        let (Some(letter), at) = (rest.chars().next(), self.text.len() - rest.len()) else {
            return Ok(None);
        };
        let position = |marks: [char; 3]| marks.iter().position(|&mark| mark == letter);
        let (token, length) = match (letter, position(OPENERS), position(CLOSERS)) {
            (_, Some(kind), _) => (Token::Open(kind), 1),
            (.., Some(kind)) => (Token::Close(kind), 1),
            (':', ..) => (Token::Colon, 1),
            ('"' | '\'', ..) => string(rest, at)?,
            ('“' | '”' | '‘' | '’', ..) => {
                return Err(Fault::at(at, "this is a typographic quote; a list needs a plain \""));
            }
            _ => {
                let ends = |letter: char| is_gap(letter) || "[](){}:#\"'".contains(letter);
                let length = rest.find(ends).unwrap_or(rest.len());
                (Token::Atom(Word::bare(at, &rest[..length])), length)
            }
        };
        self.at = at + length;
        Ok(Some((at, token)))
    }
}

/// The quoted string that `rest` starts with, and its length.
fn string(rest: &str, at: usize) -> Result<(Token<'_>, usize), Fault> {
    let (quote, mut is_escaped) = (rest.as_bytes()[0], false);
    let ends = |&byte: &u8| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = byte == b'\\' && !was_escaped;
        byte == quote && !was_escaped || byte == b'\n'
    };
    let end =
        rest.as_bytes()[1..].iter().position(ends).filter(|end| rest.as_bytes()[end + 1] == quote);
    let inside = &rest[1..=end.ok_or(Fault::at(at, "this quote is never closed"))?];
    let mut word = Word { is_quoted: true, ..Word::bare(at, inside) };
    if inside.contains('\\') {
        let json = if quote == b'"' {
            inside.to_owned()
        } else {
            inside.replace("\\'", "'").replace('"', "\\\"")
        };
        let text = serde_json::from_str::<String>(&format!("\"{json}\""));
        word.text = text
            .map_err(|_| Fault::at(at, "this name has an escape that JSON does not know"))?
            .into();
    }
    Ok((Token::Atom(word), inside.len() + 2))
}

/// Skips the keys of objects that only wrap the list, and returns how many there were.
fn unwrap(scanner: &mut Scanner) -> usize {
    let skip_key = |_: &usize| {
        let mut ahead = Scanner { ..*scanner };
        let mut next = || ahead.next().ok().flatten().map(|(_, token)| token);
        let is_key = matches!(
            (next(), next(), next()),
            (Some(Token::Open(2)), Some(Token::Atom(_)), Some(Token::Colon))
        );
        is_key.then(|| scanner.at = ahead.at).is_some()
    };
    (0..MOST_WRAPPERS).take_while(skip_key).count()
}

pub fn read<'a>(text: &'a str, start: usize, graph: &mut Graph<'a>) -> Result<(), Fault> {
    let mut scanner = Scanner { text, at: start };
    let mut wrappers = unwrap(&mut scanner);
    let is_wrapped = wrappers > 0;
    let object = |at| {
        Fault::at(
            at,
            format!(
                "this looks like an adjacency list or an object with more than the pairs in it; {LIST}"
            ),
        )
    };
    let (mut open, mut atoms) = (Vec::<(usize, usize)>::new(), Vec::new());
    // How deep the pairs lie, and whether the list that holds them has ended.
    let (mut depth, mut has_ended) = (is_wrapped.then_some(2), false);
    while let Some((at, token)) = scanner.next()? {
        match token {
            Token::Close(2) if open.is_empty() && wrappers > 0 => wrappers -= 1,
            Token::Colon => return Err(object(at)),
            Token::Atom(_) if is_wrapped && open.len() < 2 => return Err(object(at)),
            Token::Open(_) | Token::Atom(_) if has_ended => {
                return Err(Fault::at(at, "expected nothing after the list"));
            }
            Token::Open(_) if open.len() == 2 || !atoms.is_empty() => {
                return Err(Fault::at(at, format!("these brackets are nested too deeply; {LIST}")));
            }
            Token::Open(kind) => open.push((at, kind)),
            Token::Atom(_) if open.is_empty() || *depth.get_or_insert(open.len()) != open.len() => {
                return Err(Fault::at(at, format!("this stands outside any pair; {LIST}")));
            }
            Token::Atom(word)
                if !word.is_quoted
                    && ["null", "None", "true", "false", "True", "False", "NaN"]
                        .contains(&&*word.text) =>
            {
                return Err(Fault::at(
                    at,
                    format!("expected a whole number or a name, found {}", word.text),
                ));
            }
            Token::Atom(word) => atoms.push(word),
            Token::Close(kind) => {
                let opened = open.pop().filter(|&(_, opener)| opener == kind);
                let (opened, _) = opened.ok_or(Fault::at(at, "this bracket closes nothing"))?;
                match <[Word; 2]>::try_from(std::mem::take(&mut atoms)) {
                    Ok([a, b]) => graph.pair(a, b)?,
                    Err(none) if none.is_empty() && open.is_empty() && depth != Some(1) => {
                        has_ended = true
                    }
                    Err(items) => {
                        return Err(Fault::at(opened, not_a_pair(&items, open.is_empty())));
                    }
                }
            }
        }
    }
    match open.first() {
        Some(&(at, _)) => Err(Fault::at(at, "this bracket is never closed")),
        None if wrappers > 0 => Err(Fault::at(start, "this bracket is never closed")),
        None => Ok(()),
    }
}

fn not_a_pair(items: &[Word], is_flat: bool) -> String {
    let length = count(items.len(), "item");
    match items.len() {
        _ if is_flat => format!("this is a flat list of {length}; {LIST}"),
        3.. if items.iter().all(|item| item.number().is_some_and(|number| number < 2)) => {
            format!("this looks like a row of an adjacency matrix, which is not read; {USE_PAIRS}")
        }
        _ => format!(
            "this has {length}, as weighted edges or an adjacency list would, but a pair has two; {LIST}"
        ),
    }
}
