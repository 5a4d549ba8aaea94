//! What a press asks for, whatever the device. A button carries its own in `data-do`.

use crate::{
    games,
    links::challenge::Intent,
    profile::{keys::Control, outcome::Outcome, shelf::Batch},
    stage::view::Game,
    table::{Command, NextGame, Prompt},
};

pub enum Action {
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

impl Action {
    /// A name, and then any arguments, all joined by spaces.
    pub fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let number = |place: usize| words.get(place)?.parse::<u64>().ok();
        let outcome = || {
            let (id, value) = (number(1)?, number(2)?);
            Some(Outcome { id, value, won: number(3)? == 1, assisted: number(4)? == 1 })
        };
        Some(match words[..] {
            ["start"] => Action::Table(Command::Start),
            ["pause"] => Action::Table(Command::Pause),
            ["undo"] => Action::Table(Command::Undo),
            ["redo"] => Action::Table(Command::Redo),
            ["rescue"] => Action::Table(Command::Rescue),
            ["hint"] => Action::Table(Command::Hint),
            ["autoplay"] => Action::Table(Command::Autoplay),
            ["speed"] => Action::Table(Command::Speed),
            ["back"] => Action::Table(Command::StepBack),
            ["forward"] => Action::Table(Command::StepForward),
            ["new"] => Action::NextGame(NextGame::New),
            ["again"] => Action::NextGame(NextGame::Again),
            ["rematch"] => Action::NextGame(NextGame::Rematch),
            ["restore"] => Action::NextGame(NextGame::Restore),
            ["retry"] => Action::NextGame(NextGame::PlayOn),
            ["retry", _] => Action::NextGame(NextGame::RetryFrom(number(1)? as u32)),
            ["toggle"] => Action::Toggle,
            ["onward"] => Action::Proceed,
            ["race"] => Action::Challenger(Intent::Race),
            ["watch"] => Action::Challenger(Intent::Watch),
            ["race", ..] => Action::Recorded(outcome()?, Intent::Race),
            ["watch", ..] => Action::Recorded(outcome()?, Intent::Watch),
            ["exit"] => Action::Back,
            ["go", route] => Action::Go(route.into()),
            ["reopen"] => Action::Reopen,
            ["help"] => Action::Open(Opening::Help),
            ["modes"] => Action::Open(Opening::Modes),
            ["share"] => Action::Open(Opening::Share),
            ["share-daily"] => Action::Open(Opening::ShareDaily),
            ["backup"] => Action::Open(Opening::Backup),
            ["send-progress"] => Action::Open(Opening::Progress),
            ["discard-many"] => Action::Open(Opening::DiscardMany),
            ["discard-batch", _] => Action::DiscardBatch(*Batch::ALL.get(number(1)? as usize)?),
            ["import-pasted"] => Action::ImportPasted,
            ["review"] => Action::Review,
            ["mark", _] => Action::Study(Prompt::Open(number(1)? as usize)),
            ["next-mark"] => Action::Study(Prompt::Next),
            ["reveal"] => Action::Study(Prompt::Reveal),
            ["try-again"] => Action::Study(Prompt::TryAgain),
            ["play-mine"] => Action::Study(Prompt::PlayMine),
            ["play-better"] => Action::Study(Prompt::PlayBetter),
            ["ask-clear"] => Action::Open(Opening::Clear),
            ["discard", _] => Action::Open(Opening::Discard(number(1)?)),
            ["rebind", game, name] => {
                Action::Open(Opening::Rebind(Control::named(games::game(game)?, name)?))
            }
            ["mode", _] => Action::InSheet(SheetAction::Mode(number(1)? as usize)),
            ["choice", ..] => {
                Action::InSheet(SheetAction::Choice(number(1)? as usize, number(2)? as u8))
            }
            ["play"] => Action::InSheet(SheetAction::Play),
            ["copy"] => Action::InSheet(SheetAction::Copy),
            ["send"] => Action::InSheet(SheetAction::Send),
            ["save"] => Action::InSheet(SheetAction::Save),
            ["open-position"] => Action::InSheet(SheetAction::OpenPosition),
            ["copy-position"] => Action::InSheet(SheetAction::CopyPosition),
            ["close"] => Action::Close,
            ["confirm"] => Action::Confirm,
            ["export"] => Action::Export,
            ["choose-file"] => Action::ChooseFile,
            ["reset-keys", game] => Action::ResetKeys(games::game(game)?),
            _ => return None,
        })
    }

    /// The `data-do` of [`Action::Recorded`].
    pub fn recorded(outcome: &Outcome, intent: Intent) -> String {
        let Outcome { id, value, won, assisted } = *outcome;
        let name = if intent == Intent::Race { "race" } else { "watch" };
        format!("{name} {id} {value} {} {}", u64::from(won), u64::from(assisted))
    }
}
