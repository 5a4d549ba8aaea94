//! What a press asks for, whatever the device.

use crate::{
    links::{challenge::Intent, door::Door},
    profile::{keys::Control, outcome::Outcome, session::Stake, shelf::Batch},
    stage::view::Game,
    table::{Command, NextGame, Prompt},
};
use Opening::*;

#[derive(Clone, PartialEq)]
pub enum UiAction {
    Table(Command),
    NextGame(NextGame),
    Study(Prompt),
    /// Marks one of the moves that are compared, by its place.
    ChooseLine(usize),
    /// Reviews the game on show.
    Review,
    /// Plays on from the mark that a review shows.
    RetryMark,
    FirstLesson,
    /// Pauses what runs, and starts what does not.
    Toggle,
    /// Presses the result's main button.
    Proceed,
    /// Races or watches the recording that the game on show came from.
    Challenger(Intent),
    /// Watches or races a game that a record lists.
    Recorded(Outcome, Intent),
    /// Returns to where the player came from.
    Back,
    /// Opens a route in place of the present one.
    Go(String),
    /// Goes through a door of the game on show.
    Enter(Door),
    /// Tries the present address again.
    Reopen,
    Open(Opening),
    InSheet(SheetAction),
    Close,
    /// Does what the sheet has asked leave for.
    Confirm,
    Mute,
    Export,
    ChooseFile,
    /// Imports what has been pasted into the box on show.
    ImportPasted,
    DiscardBatch(Batch),
    ResetKeys(&'static Game),
    /// Gives a game one of its looks.
    Wear(&'static Game, u8),
    /// For the sheet that waits for one.
    BindPadButton(u8),
    Make(Tool),
    Post(Post),
}

/// A button of the maker of levels.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// By its place in the kit.
    Brush(usize),
    Undo,
    Redo,
    /// Starts a check, or stops one.
    Check,
    /// Takes the limit and the stars that a check proposes.
    UseLimits,
    Play,
    Share,
    CopyText,
    /// A draft, by its id.
    Open(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Post {
    Picture,
    Clip,
}

/// A sheet to open.
#[derive(Clone, PartialEq)]
pub enum Opening {
    Help,
    Modes,
    Share,
    ShareDaily,
    /// The backup as text, for browsers that ignore downloads.
    Backup,
    Clear,
    Discard(u64),
    DiscardLevel(&'static Game, u64),
    DiscardMany,
    /// The progress link.
    Progress,
    Rebind(Control<'static>),
    /// The question before autoplay, or before a first try is left.
    Autoplay(Stake),
    Leave(NextGame, Stake),
    Welcome,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SheetAction {
    /// By its place among the game's modes.
    Mode(usize),
    /// An option, by its place in the mode, and its value.
    Choice(usize, u8),
    Play,
    Copy,
    Send,
    Save,
    /// Opens the position that has been pasted.
    OpenPosition,
    /// Copies the game's own.
    CopyPosition,
}

impl UiAction {
    /// Whether it may read or change the data of a game other than the one on show.
    pub fn touches_every_game(&self) -> bool {
        matches!(
            self,
            Self::Export
                | Self::ImportPasted
                | Self::Open(Backup | Progress | DiscardMany | Clear | Discard(_))
        )
    }

    /// The action that a button names in `data-do`. One that carries values has no name.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "start" => UiAction::Table(Command::Start),
            "pause" => UiAction::Table(Command::Pause),
            "undo" => UiAction::Table(Command::Undo),
            "redo" => UiAction::Table(Command::Redo),
            "rescue" => UiAction::Table(Command::Rescue),
            "hint" => UiAction::Table(Command::Hint),
            "autoplay" => UiAction::Table(Command::Autoplay),
            "retry-rival" => UiAction::Table(Command::RetryRival),
            "speed" => UiAction::Table(Command::Speed),
            "back" => UiAction::Table(Command::StepBack),
            "forward" => UiAction::Table(Command::StepForward),
            "new" => UiAction::NextGame(NextGame::New),
            "again" => UiAction::NextGame(NextGame::Again),
            "rematch" => UiAction::NextGame(NextGame::Rematch),
            "restore" => UiAction::NextGame(NextGame::Restore),
            "retry" => UiAction::NextGame(NextGame::PlayOn),
            "toggle" => UiAction::Toggle,
            "onward" => UiAction::Proceed,
            "race" => UiAction::Challenger(Intent::Race),
            "watch" => UiAction::Challenger(Intent::Watch),
            "exit" => UiAction::Back,
            "reopen" => UiAction::Reopen,
            "help" => UiAction::Open(Opening::Help),
            "modes" => UiAction::Open(Opening::Modes),
            "share" => UiAction::Open(Opening::Share),
            "share-daily" => UiAction::Open(Opening::ShareDaily),
            "backup" => UiAction::Open(Opening::Backup),
            "send-progress" => UiAction::Open(Opening::Progress),
            "discard-many" => UiAction::Open(Opening::DiscardMany),
            "import-pasted" => UiAction::ImportPasted,
            "review" => UiAction::Review,
            "next-mark" => UiAction::Study(Prompt::Next),
            "compare" => UiAction::Table(Command::Compare),
            "compare-moves" => UiAction::Study(Prompt::Compare),
            "earlier-move" => UiAction::Study(Prompt::Previous),
            "reveal" => UiAction::Study(Prompt::Reveal),
            "try-again" => UiAction::Study(Prompt::TryAgain),
            "play-mine" => UiAction::Study(Prompt::PlayMine),
            "play-better" => UiAction::Study(Prompt::PlayBetter),
            "ask-clear" => UiAction::Open(Opening::Clear),
            "play" => UiAction::InSheet(SheetAction::Play),
            "copy" => UiAction::InSheet(SheetAction::Copy),
            "send" => UiAction::InSheet(SheetAction::Send),
            "save" => UiAction::InSheet(SheetAction::Save),
            "open-position" => UiAction::InSheet(SheetAction::OpenPosition),
            "copy-position" => UiAction::InSheet(SheetAction::CopyPosition),
            "make-undo" => UiAction::Make(Tool::Undo),
            "make-redo" => UiAction::Make(Tool::Redo),
            "make-check" => UiAction::Make(Tool::Check),
            "make-limits" => UiAction::Make(Tool::UseLimits),
            "make-play" => UiAction::Make(Tool::Play),
            "make-share" => UiAction::Make(Tool::Share),
            "make-copy" => UiAction::Make(Tool::CopyText),
            "save-picture" => UiAction::Post(Post::Picture),
            "save-clip" => UiAction::Post(Post::Clip),
            "close" => UiAction::Close,
            "confirm" => UiAction::Confirm,
            "export" => UiAction::Export,
            "choose-file" => UiAction::ChooseFile,
            "retry-mark" => UiAction::RetryMark,
            "first-lesson" => UiAction::FirstLesson,
            door => UiAction::Enter(Door::named(door)?),
        })
    }
}
