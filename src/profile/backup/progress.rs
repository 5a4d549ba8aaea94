//! A backup as a code that is short enough for a link.

use super::file::{self, MAX_FILE_BYTES};
use crate::{
    engine::{
        encoding::{
            envelope::{self, Fault},
            json::Json,
        },
        phrase::Phrase,
    },
    links::challenge::dotted,
    profile::{history, records::Record, store::Store},
};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

const BEST_COMPRESSION: u8 = 9;

/// What is left out so that the rest fits. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    Nothing,
    /// But for those of bests.
    MostReplays,
    Replays,
    /// Those whose logs have outgrown their heads.
    LongGames,
    /// And the puzzles, the answers to friends and the made levels.
    Games,
    /// All but each record's best game. Totals, bests and stars stay.
    Lists,
}

impl LeftOut {
    /// The key of the sentence that says so.
    pub fn word(self) -> &'static str {
        match self {
            LeftOut::Nothing => "progress.whole",
            LeftOut::MostReplays => "progress.most-replays",
            LeftOut::Replays => "progress.replays",
            LeftOut::LongGames => "progress.long-games",
            LeftOut::Games => "progress.games",
            LeftOut::Lists => "progress.lists",
        }
    }
}

/// The route that carries the most of the player's progress in `room` characters, if any does.
pub fn progress_route(store: &mut Store, room: usize) -> Option<(String, LeftOut)> {
    use LeftOut::*;
    let (mut file, records) = (file::contents(store), Record::all(store));
    let bests: Vec<String> = records.iter().flat_map(Record::bests).map(history::key).collect();
    [Nothing, MostReplays, Replays, LongGames, Games, Lists].into_iter().find_map(|left_out| {
        leave_out(&mut file, left_out, &bests);
        let code = envelope::seal(&compress_to_vec(file.print(0).as_bytes(), BEST_COMPRESSION));
        Some((format!("progress/{}", dotted(&code)), left_out)).filter(|it| it.0.len() <= room)
    })
}

/// `bests` are the keys of the bests' replays.
fn leave_out(file: &mut Json, left_out: LeftOut, bests: &[String]) {
    let keep = |file: &mut Json, section: &str, is_kept: &dyn Fn(&str) -> bool| {
        let kept = file.get(section).fields().iter().filter(|field| is_kept(&field.0));
        file.set(section, Json::Object(kept.cloned().collect()));
    };
    match left_out {
        LeftOut::Nothing => {}
        LeftOut::MostReplays => {
            keep(file, "replays", &|name| bests.contains(&[history::KEYS, name].concat()))
        }
        LeftOut::Replays => keep(file, "replays", &|_| false),
        LeftOut::LongGames => {
            let logs = file.get("logs").clone();
            let is_short = |id: &str| *logs.get(&format!("{id}:0")) == Json::Null;
            ["saves", "rivals"].iter().for_each(|section| keep(file, section, &is_short));
            keep(file, "logs", &|_| false);
        }
        LeftOut::Games => ["saves", "rivals", "answers", "notebooks", "levels"]
            .iter()
            .for_each(|it| keep(file, it, &|_| false)),
        LeftOut::Lists => {
            let mut records = file.get("records").fields().to_vec();
            for (_, record) in &mut records {
                let best = record.get("top").items().iter().take(1).cloned().collect();
                record.set("top", Json::List(best));
                record.set("recent", Json::List(Vec::new()));
            }
            file.set("records", Json::Object(records));
        }
    }
}

/// The backup in a code of [`progress_route`].
pub fn unpack_progress(code: &str) -> Result<String, Phrase> {
    let text = envelope::open(code).and_then(|packed| {
        let bytes =
            decompress_to_vec_with_limit(&packed, MAX_FILE_BYTES).or(Err(Fault::Altered))?;
        String::from_utf8(bytes).or(Err(Fault::Altered))
    });
    text.map_err(|fault| {
        Phrase::new(match fault {
            Fault::CutShort => "error.progress.cut",
            Fault::Altered | Fault::TooLong => "error.progress.altered",
            Fault::Newer => "error.file.newer",
        })
    })
}
