//! Fetches word lists when they are first needed.

use super::{
    browser,
    bus::{Message, send},
};
use crate::stage::words;

#[derive(Default)]
pub struct WordLists {
    /// The names of those that are on their way.
    fetching: Vec<String>,
}

impl WordLists {
    /// Whether a list, such as `zh`, is here. If not, it comes as [`Message::Words`].
    pub fn want(&mut self, name: String) -> bool {
        let here = words::has(&name);
        if !here && !self.fetching.contains(&name) {
            self.fetching.push(name.clone());
            browser::fetch_text(
                &format!("words/{name}.txt"),
                Box::new(|list| send(Message::Words(name, list))),
            );
        }
        here
    }

    /// The same for a topic, such as `help`, in the current language.
    pub fn want_topic(&mut self, topic: &str) -> bool {
        self.want(format!("{topic}.{}", words::language()))
    }

    /// Returns whether it is a list. Some hosts answer for a missing file with their front page.
    pub fn receive(&mut self, name: &str, list: Option<String>) -> bool {
        self.fetching.retain(|other| other != name);
        list.filter(|list| list.starts_with('#'))
            .map(|list| words::add(name, list.leak()))
            .is_some()
    }
}
