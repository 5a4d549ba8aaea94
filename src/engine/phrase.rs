//! A sentence for the player, not yet in any language.

use super::encoding::{envelope::Fault, tape::Tape};

/// A key into the word lists, and the values for its `{0}`, `{1}`… gaps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    pub key: String,
    pub values: Vec<String>,
}

impl From<Fault> for Phrase {
    fn from(fault: Fault) -> Self {
        Self::new(fault.word())
    }
}

impl Phrase {
    pub fn new(key: &str) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    pub fn with(mut self, text: &str) -> Self {
        self.values.push(text.into());
        self
    }

    /// Adds text from outside: in quotation marks, so that a leading `@` cannot make it a word
    /// key, and never at a length that would flood the page.
    pub fn quoting(self, text: &str) -> Self {
        let short: String = text.chars().take(40).collect();
        let ellipsis = if short.len() < text.len() { "…" } else { "" };
        self.with(&format!("“{short}{ellipsis}”"))
    }

    pub fn with_number(self, number: u64) -> Self {
        self.with(&number.to_string())
    }

    pub fn sync(&mut self, tape: &mut Tape) {
        tape.text(&mut self.key);
        tape.list(&mut self.values, 8, |value, tape| tape.text(value));
    }
}
