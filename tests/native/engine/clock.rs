use fivefold::engine::{
    game::rng::Rng,
    log::clock::{Clock, minutes_text, stopwatch_text},
};

/// The ticks of frames at these times after a start at `origin`.
fn ticks(origin: f64, frames: impl Iterator<Item = f64>) -> u32 {
    let mut clock = Clock::starting(origin);
    frames.map(|ms| clock.due(origin + ms).expect("paused")).sum()
}

#[test]
fn any_refresh_rate_makes_the_same_progress() {
    for hertz in [30, 60, 144, 240] {
        // The last origin is a page that has been open for a week.
        for (origin, seconds) in [(0.0, 10), (1234.567, 10), (0.0, 3600), (604_800_000.1, 10)] {
            let frames = (1..=seconds * hertz).map(|n| f64::from(n) * 1000.0 / f64::from(hertz));
            assert_eq!(ticks(origin, frames), seconds * 60, "{hertz} Hz from {origin}");
        }
    }
}

#[test]
fn uneven_frames_lose_no_time() {
    let mut rng = Rng::new(1);
    let mut frames: Vec<f64> = (0..200).map(|_| rng.below(100_000) as f64 / 10.0).collect();
    frames.sort_by(f64::total_cmp);
    assert_eq!(ticks(0.0, frames.into_iter().chain([10_000.0])), 600);
}

#[test]
fn a_long_gap_pauses_and_is_never_caught_up() {
    let mut clock = Clock::starting(0.0);
    assert_eq!(clock.due(100.0), Some(6));
    assert_eq!(clock.due(60_100.0), None);
    clock = Clock::starting(60_100.0);
    assert_eq!(clock.due(60_200.0), Some(6));
}

#[test]
fn a_frame_stamped_before_the_start_makes_no_tick() {
    let mut clock = Clock::starting(1000.0);
    assert_eq!((clock.due(990.0), clock.fraction(990.0)), (Some(0), 0.0));
    assert_eq!((clock.due(1025.0), clock.fraction(1025.0)), (Some(1), 0.5));
}

#[test]
fn times_read_like_a_stopwatch() {
    assert_eq!([0, 59, 600, 3661].map(minutes_text), ["0:00", "0:59", "10:00", "1:01:01"]);
    assert_eq!([1, 59, 3630].map(stopwatch_text), ["0:00.01", "0:00.98", "1:00.50"]);
}
