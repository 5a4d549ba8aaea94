//! The catalog. Each game's folder provides the items that the lists here are made of.

use crate::{
    engine::{
        coaching::service::NewCoach,
        encoding::envelope,
        game::{feat::Feat, setup::Spec},
    },
    stage::view::Game,
};

/// What a build knows of every game, even one that its Cargo features leave out.
pub struct Listing {
    pub id: &'static str,
    pub tag: u8,
    is_linked: bool,
}

// The lists are separate so that the page links no coach, and the coach's worker no view.
macro_rules! catalog {
    ($($game:ident if $feature:literal),*) => {
        /// Each game's split point. The build makes a file of all that only it leads to.
        mod split {
            use super::part::GamePart;
            use wasm_split_helpers::{SplitLoaderError, wasm_split};
            $(#[cfg(feature = $feature)]
            #[wasm_split($game, fallible)]
            pub fn $game() -> Result<&'static GamePart, SplitLoaderError> {
                Ok(&super::$game::PART)
            })*
        }

        /// Downloads a game's part, and returns whether it has arrived.
        pub async fn load(spec: &Spec) -> bool {
            $(#[cfg(feature = $feature)]
            if spec.tag == $game::modes::SPEC.tag {
                return split::$game().await.map(|part| part::add(spec, part)).is_ok();
            })*
            false
        }

        /// For the coach's worker, which is all in one file.
        pub fn link_rules() {
            $(#[cfg(feature = $feature)] part::add_rules(&$game::modes::SPEC, $game::modes::start);)*
        }

        /// A game's part, once it has arrived. Outside a browser, all have.
        pub fn part_of(spec: &Spec) -> Option<&'static part::GamePart> {
            $(#[cfg(all(feature = $feature, not(target_arch = "wasm32")))]
            if spec.tag == $game::modes::SPEC.tag {
                return Some(&$game::PART);
            })*
            part::arrived(spec)
        }

        pub static SPECS: &[&Spec] = &[$(#[cfg(feature = $feature)] &$game::modes::SPEC),*];
        pub static GAMES: &[&Game] = &[$(#[cfg(feature = $feature)] &$game::GAME),*];
        pub static FEATS: &[(&Spec, &[&Feat])] =
            &[$(#[cfg(feature = $feature)] (&$game::modes::SPEC, $game::feats::FEATS)),*];
        pub static COACHES: &[NewCoach] = &[$(#[cfg(feature = $feature)] |mode| $game::modes::cast(mode, cast::ItsCoach)),*];

        /// One for each of `SPECS`. Only the maker names it.
        pub static KITS: &[&kit::Kit] = &[$(#[cfg(feature = $feature)] &$game::kit::KIT),*];
        pub static ROSTER: &[Listing] = &[$(Listing {
            id: $game::modes::SPEC.id,
            tag: $game::modes::SPEC.tag,
            is_linked: cfg!(feature = $feature),
        }),*];
        /// Whether this build has every game.
        pub const IS_WHOLE: bool = cfg!(all($(feature = $feature),*));

        #[cfg(not(any($(feature = $feature),*)))]
        compile_error!("Turn on the feature of at least one game.");
    };
}

pub mod cast;
pub mod draft;
pub mod kit;
pub mod part;

// Every game is compiled. One that the lists leave out is unused, and so is not linked.
#[cfg_attr(not(feature = "blocks"), allow(dead_code))]
pub mod blocks;
#[cfg_attr(not(feature = "gems"), allow(dead_code))]
pub mod gems;
#[cfg_attr(not(feature = "snake"), allow(dead_code))]
pub mod snake;
#[cfg_attr(not(feature = "2048"), allow(dead_code))]
pub mod twenty48;
#[cfg_attr(not(feature = "windows"), allow(dead_code))]
pub mod windows;

catalog![
    twenty48 if "2048",
    blocks if "blocks",
    gems if "gems",
    windows if "windows",
    snake if "snake"
];

pub fn spec(id: &str) -> Option<&'static Spec> {
    SPECS.iter().copied().find(|spec| spec.id == id)
}

pub fn game(id: &str) -> Option<&'static Game> {
    GAMES.iter().copied().find(|game| game.spec.id == id)
}

/// The games that this build leaves out. Their data may share its storage.
pub fn absent() -> impl Iterator<Item = &'static Listing> {
    ROSTER.iter().filter(|game| !IS_WHOLE && !game.is_linked)
}

/// The game of a replay's or a save's code, which starts with its tag.
pub fn named_by(code: &str) -> Option<&'static Listing> {
    let tag = *envelope::open_up_to(u8::MAX, code).ok()?.1.first()?;
    ROSTER.iter().find(|game| game.tag == tag)
}

/// Whether a replay's or a save's code is of a game that this build leaves out.
pub fn lacks(code: &str) -> bool {
    !IS_WHOLE && named_by(code).is_some_and(|game| !game.is_linked)
}
