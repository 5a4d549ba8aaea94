//! The files that come after the page: which are here, and which are on their way.

use crate::{engine::game::setup::Spec, stage::words};
use std::cell::RefCell;

#[derive(Clone, PartialEq)]
pub enum File {
    /// A word list by its name, such as `zh` or `help.en`.
    Words(String),
    /// The levels of the game with this id.
    Levels(&'static str),
    /// Its music.
    Tune(&'static str),
    /// The [part](crate::games::part) of the game with this id.
    Game(&'static str),
    /// The code of the front page.
    Hub,
    /// The code of all else that a first move does not need.
    Menus,
    /// The code of the maker of levels, and of pictures and clips.
    Workshop,
}

impl File {
    /// The words on a topic, such as `help`, in the current language.
    pub fn topic(topic: &str) -> Self {
        Self::Words(format!("{topic}.{}", words::language()))
    }

    pub fn game(spec: &Spec) -> Self {
        Self::Game(spec.id)
    }
}

thread_local! {
    /// The text of each [`File::Tune`] that has arrived.
    pub static TUNES: RefCell<Vec<(&'static str, String)>> = const { RefCell::new(Vec::new()) };
}

pub struct Downloads {
    here: Vec<File>,
    under_way: Vec<File>,
    /// Those that have failed since [`Downloads::forget_failures`].
    failed: Vec<File>,
    /// Begins one. [`Downloads::end`] must follow, whether or not it succeeds.
    begin: fn(File),
}

impl Downloads {
    pub fn new(begin: fn(File)) -> Self {
        Self {
            here: vec![File::Words(words::own_language().into())],
            under_way: Vec::new(),
            failed: Vec::new(),
            begin,
        }
    }

    /// Whether a file is here. If not, it is asked for, however often it has failed before.
    pub fn want(&mut self, file: File) -> bool {
        let is_here = self.here.contains(&file);
        if !is_here && !self.under_way.contains(&file) {
            self.under_way.push(file.clone());
            (self.begin)(file);
        }
        is_here
    }

    /// The same for several, which are all asked for at once.
    pub fn want_all(&mut self, files: &[File]) -> bool {
        files.iter().filter(|&file| !self.want(file.clone())).count() == 0
    }

    pub fn want_topic(&mut self, topic: &str) -> bool {
        self.want(File::topic(topic))
    }

    /// Whether all of these are here. If not, the next is asked for, unless it would slow down another.
    pub fn want_next(&mut self, files: Vec<File>) -> bool {
        let Some(next) = files.into_iter().find(|file| !self.here.contains(file)) else {
            return true;
        };
        self.under_way.is_empty() && self.want(next)
    }

    /// A game's music, once it is here. It is wanted at every turn, so a failure is not retried at once.
    pub fn tune(&mut self, game: &'static str) -> Option<String> {
        if !self.failed.contains(&File::Tune(game)) {
            self.want(File::Tune(game));
        }
        TUNES.with_borrow(|tunes| tunes.iter().find(|it| it.0 == game).map(|it| it.1.clone()))
    }

    pub fn end(&mut self, file: &File, has_arrived: bool) {
        self.under_way.retain(|other| other != file);
        if has_arrived { &mut self.here } else { &mut self.failed }.push(file.clone());
    }

    pub fn forget_failures(&mut self) {
        self.failed.clear();
    }
}
