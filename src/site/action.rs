//! What a press asks for, whatever the device. A button carries its own in `data-do`.

use crate::{
    games,
    links::challenge::Intent,
    profile::{keys::Control, outcome::Outcome, shelf::Batch},
    stage::view::Game,
    table::{Command, NextGame, Prompt},
};

pub enum UiAction {
    Table(Command),
    NextGame(NextGame),
    Study(Prompt),
    /// Reviews the game on show.
    Review,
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
}

/// A sheet to open.
pub enum Opening {
    Help,
    Modes,
    Share,
    ShareDaily,
    /// The backup as text, for browsers that ignore downloads.
    Backup,
    Clear,
    Discard(u64),
    DiscardMany,
    /// The progress link.
    Progress,
    Rebind(Control<'static>),
}

#[derive(Clone, Copy)]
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
    /// A name, and then any arguments, all joined by spaces.
    pub fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let number = |place: usize| words.get(place)?.parse::<u64>().ok();
        let outcome = || {
            let (id, value) = (number(1)?, number(2)?);
            Some(Outcome { id, value, won: number(3)? == 1, assisted: number(4)? == 1 })
        };
        Some(match words[..] {
            ["start"] => UiAction::Table(Command::Start),
            ["pause"] => UiAction::Table(Command::Pause),
            ["undo"] => UiAction::Table(Command::Undo),
            ["redo"] => UiAction::Table(Command::Redo),
            ["rescue"] => UiAction::Table(Command::Rescue),
            ["hint"] => UiAction::Table(Command::Hint),
            ["autoplay"] => UiAction::Table(Command::Autoplay),
            ["speed"] => UiAction::Table(Command::Speed),
            ["back"] => UiAction::Table(Command::StepBack),
            ["forward"] => UiAction::Table(Command::StepForward),
            ["new"] => UiAction::NextGame(NextGame::New),
            ["again"] => UiAction::NextGame(NextGame::Again),
            ["rematch"] => UiAction::NextGame(NextGame::Rematch),
            ["restore"] => UiAction::NextGame(NextGame::Restore),
            ["retry"] => UiAction::NextGame(NextGame::PlayOn),
            ["retry", _] => UiAction::NextGame(NextGame::RetryFrom(number(1)? as u32)),
            ["toggle"] => UiAction::Toggle,
            ["onward"] => UiAction::Proceed,
            ["race"] => UiAction::Challenger(Intent::Race),
            ["watch"] => UiAction::Challenger(Intent::Watch),
            ["race", ..] => UiAction::Recorded(outcome()?, Intent::Race),
            ["watch", ..] => UiAction::Recorded(outcome()?, Intent::Watch),
            ["exit"] => UiAction::Back,
            ["go", route] => UiAction::Go(route.into()),
            ["reopen"] => UiAction::Reopen,
            ["help"] => UiAction::Open(Opening::Help),
            ["modes"] => UiAction::Open(Opening::Modes),
            ["share"] => UiAction::Open(Opening::Share),
            ["share-daily"] => UiAction::Open(Opening::ShareDaily),
            ["backup"] => UiAction::Open(Opening::Backup),
            ["send-progress"] => UiAction::Open(Opening::Progress),
            ["discard-many"] => UiAction::Open(Opening::DiscardMany),
            ["discard-batch", _] => UiAction::DiscardBatch(*Batch::ALL.get(number(1)? as usize)?),
            ["import-pasted"] => UiAction::ImportPasted,
            ["review"] => UiAction::Review,
            ["mark", _] => UiAction::Study(Prompt::Open(number(1)? as usize)),
            ["next-mark"] => UiAction::Study(Prompt::Next),
            ["reveal"] => UiAction::Study(Prompt::Reveal),
            ["try-again"] => UiAction::Study(Prompt::TryAgain),
            ["play-mine"] => UiAction::Study(Prompt::PlayMine),
            ["play-better"] => UiAction::Study(Prompt::PlayBetter),
            ["ask-clear"] => UiAction::Open(Opening::Clear),
            ["discard", _] => UiAction::Open(Opening::Discard(number(1)?)),
            ["rebind", game, name] => {
                UiAction::Open(Opening::Rebind(Control::named(games::game(game)?, name)?))
            }
            ["mode", _] => UiAction::InSheet(SheetAction::Mode(number(1)? as usize)),
            ["choice", ..] => {
                UiAction::InSheet(SheetAction::Choice(number(1)? as usize, number(2)? as u8))
            }
            ["play"] => UiAction::InSheet(SheetAction::Play),
            ["copy"] => UiAction::InSheet(SheetAction::Copy),
            ["send"] => UiAction::InSheet(SheetAction::Send),
            ["save"] => UiAction::InSheet(SheetAction::Save),
            ["open-position"] => UiAction::InSheet(SheetAction::OpenPosition),
            ["copy-position"] => UiAction::InSheet(SheetAction::CopyPosition),
            ["close"] => UiAction::Close,
            ["confirm"] => UiAction::Confirm,
            ["export"] => UiAction::Export,
            ["choose-file"] => UiAction::ChooseFile,
            ["reset-keys", game] => UiAction::ResetKeys(games::game(game)?),
            _ => return None,
        })
    }

    /// The `data-do` of [`UiAction::Recorded`].
    pub fn recorded(outcome: &Outcome, intent: Intent) -> String {
        let Outcome { id, value, won, assisted } = *outcome;
        let name = if intent == Intent::Race { "race" } else { "watch" };
        format!("{name} {id} {value} {} {}", u64::from(won), u64::from(assisted))
    }
}
