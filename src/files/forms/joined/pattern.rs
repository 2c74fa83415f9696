//! Tests of whether a line looks like joined pairs, from the kinds of its tokens alone.

use super::tokens::{JoinedToken, Joiner, tokens};
use crate::files::forms::characters::is_joiner;
use crate::files::forms::lines::{ContentLine, lines};

/// A pattern holds no more than this many tokens, since a line may be a whole file.
const SAMPLED_TOKENS: usize = 200;

/// A token without its text or its place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TokenClass {
    Word,
    Joiner(Joiner),
    Tile,
    Break,
}

impl TokenClass {
    fn of(token: JoinedToken) -> Self {
        match token {
            JoinedToken::Word(_) => Self::Word,
            JoinedToken::Joiner { joiner, .. } => Self::Joiner(joiner),
            JoinedToken::Tile { .. } => Self::Tile,
            JoinedToken::Break => Self::Break,
        }
    }

    fn is_joiner(self) -> bool {
        matches!(self, Self::Joiner(_))
    }
}

/// How many words of a line touch a joiner, and how many stand alone. One of Unicode's dominoes
/// counts as one joined word.
#[derive(Default)]
struct WordTally {
    joined: usize,
    alone: usize,
}

/// The classes of the first tokens of a line.
pub struct LinePattern {
    classes: Vec<TokenClass>,
}

impl LinePattern {
    pub fn of(text: &str) -> Self {
        let sample = tokens(ContentLine { at: 0, text }).take(SAMPLED_TOKENS);
        Self { classes: sample.map(TokenClass::of).collect() }
    }

    /// Whether the line is two words, with no joiner.
    pub fn is_two_words(&self) -> bool {
        self.without_breaks().eq([TokenClass::Word, TokenClass::Word])
    }

    /// Whether the line is a word and an arrow, with no second arrow, as `1 -> 2 3` is.
    pub fn lists_neighbours(&self) -> bool {
        let arrow = TokenClass::Joiner(Joiner::Arrow);
        let opens_with_arrow = self.without_breaks().take(2).eq([TokenClass::Word, arrow]);
        opens_with_arrow && self.without_breaks().skip(2).all(|class| class != arrow)
    }

    fn without_breaks(&self) -> impl Iterator<Item = TokenClass> {
        self.classes.iter().copied().filter(|&class| class != TokenClass::Break)
    }

    fn has(&self, class: TokenClass) -> bool {
        self.classes.contains(&class)
    }

    fn is_all_pairs(&self) -> bool {
        let tally = self.tally();
        tally.joined > 0 && tally.alone == 0
    }

    fn tally(&self) -> WordTally {
        let mut tally = WordTally::default();
        for (index, class) in self.classes.iter().enumerate() {
            match class {
                TokenClass::Tile => tally.joined += 1,
                TokenClass::Word if self.touches_joiner(index) => tally.joined += 1,
                TokenClass::Word => tally.alone += 1,
                TokenClass::Joiner(_) | TokenClass::Break => {}
            }
        }
        tally
    }

    fn touches_joiner(&self, index: usize) -> bool {
        let follows_joiner = index > 0 && self.classes[index - 1].is_joiner();
        let precedes_joiner = self.classes.get(index + 1).is_some_and(|next| next.is_joiner());
        follows_joiner || precedes_joiner
    }
}

/// Whether a text has a joiner outside its comments.
pub fn has_joiner(text: &str) -> bool {
    lines(text, 0).any(|line| line.text.contains(is_joiner))
}

/// Whether a line holds pairs and nothing else.
pub fn is_all_pairs(line: &str) -> bool {
    LinePattern::of(line).is_all_pairs()
}

/// Whether a line holds only pairs, and has a joiner in common with the line `model`. Unicode's
/// dominoes go with any model.
pub fn is_all_pairs_like(line: &str, model: &str) -> bool {
    let pattern = LinePattern::of(line);
    if !pattern.is_all_pairs() {
        return false;
    }
    if pattern.has(TokenClass::Tile) {
        return true;
    }
    LinePattern::of(model).classes.into_iter().any(|class| class.is_joiner() && pattern.has(class))
}

/// Whether a line is more like pairs with a loose ring than like a title with a hyphen.
pub fn is_mostly_pairs(line: &str) -> bool {
    let pattern = LinePattern::of(line);
    let WordTally { joined, alone } = pattern.tally();
    if joined == 0 {
        return false;
    }
    // A title seldom has an arrow or a bar, and usually has two words with only a space between.
    let has_arrow = pattern.has(TokenClass::Joiner(Joiner::Arrow));
    let has_bar = pattern.has(TokenClass::Joiner(Joiner::Bar));
    let has_phrase = pattern.classes.windows(2).any(|two| two == [TokenClass::Word; 2]);
    joined > 2 * alone || has_arrow || has_bar || !has_phrase
}
