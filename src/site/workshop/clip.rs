//! A clip to post: ten seconds of a game, played again onto a poster that the browser records.

use super::poster::{Poster, result_of};
use crate::{
    engine::log::{clock::TICKS_PER_SECOND, run::Run},
    profile::{session::Session, store::Store},
    site::{
        app::Shell,
        board::Board,
        browser,
        bus::{Message, send},
        sheets::{Sheet, share::report},
    },
    stage::{
        dom,
        view::{Cues, Scene},
    },
    table::{Command, Table},
};
use gloo_timers::callback::Interval;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{BlobEvent, MediaRecorder};

const SECONDS: u32 = 10;
const PIXELS: f32 = 720.0;
const FRAME_MS: u32 = 33;
/// Its last picture stays for this long.
const REST_MS: f64 = 800.0;

thread_local! {
    static CLIP: RefCell<Option<Clip>> = const { RefCell::new(None) };
}

struct Clip {
    poster: Poster,
    table: Table,
    board: Board,
    scene: Scene<'static>,
    /// The step at which it ends.
    end: u32,
    /// From the first frame.
    recorder: Option<MediaRecorder>,
    frames: Option<Interval>,
    last_frame_ms: f64,
    last_motion_ms: f64,
}

/// The steps that it runs between: round the place in a replay, or else up to the end.
fn span(table: &Table) -> (u32, u32) {
    let (run, is_clocked) = (&table.session().run, table.setup().mode.clocked);
    let length = if is_clocked {
        SECONDS * TICKS_PER_SECOND
    } else {
        (1000.0 * SECONDS as f32 / table.game.turn_ms) as u32
    };
    let [now, last] =
        [run.now(), run.end()].map(|it| if is_clocked { it.ticks } else { it.entries });
    let end = (now + length / 2).max(length).min(last);
    let step = |time: u32| {
        time + if is_clocked { run.log().partition_point(|it| it.tick <= time) as u32 } else { 0 }
    };
    (end.checked_sub(length).map_or(0, step), step(end))
}

pub(super) fn begin(shell: &mut Shell) {
    if CLIP.with_borrow(Option::is_some) {
        return;
    }
    let Some(clip) =
        shell.table().and_then(|table| Clip::new(table, shell.player.scene_in(table.game)))
    else {
        return report("post.failed");
    };
    report("post.recording");
    clip.poster.when_ready(Box::new(|| {
        let frames = dom::every(FRAME_MS, || send(Message::ClipFrame));
        CLIP.with_borrow_mut(|clip| clip.as_mut().map(|clip| clip.frames = Some(frames)));
    }));
    CLIP.set(Some(clip));
}

/// Closing the sheet gives it up.
pub(super) fn advance(shell: &mut Shell) {
    let Some(mut clip) = CLIP.take() else { return };
    if !matches!(shell.sheet, Some(Sheet::Share(_))) {
        return clip.recorder.iter().for_each(|recorder| _ = recorder.stop());
    }
    match (clip.draw(), clip.recorder()) {
        (_, None) => report("post.failed"),
        (true, _) => CLIP.set(Some(clip)),
        (false, Some(recorder)) => finish(&recorder, clip.poster.file_name),
    }
}

fn finish(recorder: &MediaRecorder, name: String) {
    let save = Closure::once_into_js(move |event: BlobEvent| {
        let Some(video) = event.data().filter(|it| it.size() > 0.0) else {
            return report("post.failed");
        };
        browser::save_file(
            &(name + if video.type_().contains("mp4") { ".mp4" } else { ".webm" }),
            &video,
        );
        report("post.saved");
    });
    recorder.set_ondataavailable(Some(save.unchecked_ref()));
    let _ = recorder.stop();
}

impl Clip {
    /// It has a store of its own, so that watching changes nothing.
    fn new(live: &Table, scene: Scene<'static>) -> Option<Self> {
        let (mut run, (start, end)) = (Run::watching(live.session().replay()?).ok()?, span(live));
        run.seek(u32::MAX);
        let (store, now) = (&mut Store::default(), browser::now());
        let mut table = Table::new(Session::viewing(store, run), store, now)?;
        [Command::Seek(start), Command::Start]
            .into_iter()
            .for_each(|it| _ = table.handle(it, store, now));
        let (poster, mut board) = (Poster::new(live, PIXELS), Board::mount(dom::create("canvas")));
        let (view, rules, _) = table.picture(scene);
        board.fit(view.bounds(rules, true), poster.room());
        let (last_frame_ms, last_motion_ms) = (now.frame_ms, now.frame_ms);
        Some(Self {
            poster,
            table,
            board,
            scene,
            end,
            recorder: None,
            frames: None,
            last_frame_ms,
            last_motion_ms,
        })
    }

    /// Returns whether there is more to come.
    fn draw(&mut self) -> bool {
        let now = browser::now();
        let is_playing =
            self.table.session().run.now().step() < self.end && self.table.moves_by_itself();
        self.table.handle(
            if is_playing { Command::Frame } else { Command::Pause },
            &mut Store::default(),
            now,
        );
        let elapsed =
            (now.frame_ms - std::mem::replace(&mut self.last_frame_ms, now.frame_ms)) as f32;
        let (view, rules, scene) =
            self.table.picture(Scene { elapsed, is_picture: true, ..self.scene });
        if self.board.draw(view, rules, &scene, &mut Cues::default()) | is_playing {
            self.last_motion_ms = now.frame_ms;
        }
        self.poster.draw(&self.board, &result_of(&self.table));
        now.frame_ms < self.last_motion_ms + REST_MS
    }

    fn recorder(&mut self) -> Option<MediaRecorder> {
        if self.recorder.is_none() {
            let recorder = MediaRecorder::new_with_media_stream(
                &self.poster.paint.canvas.capture_stream().ok()?,
            )
            .ok()?;
            self.recorder = recorder.start().ok().map(|()| recorder);
        }
        self.recorder.clone()
    }
}
