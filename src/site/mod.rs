//! What needs a browser: the router, screens, sheets and devices.
//!
//! Listeners only send a [`bus::Message`]. The app takes one at a time, and then does in one
//! place whatever the new state calls for: text, sound, a question for the coach, a frame.

mod achievements;

mod app;
mod appearance;
mod board;
mod browser;
mod bus;
mod buttons;
mod coach;
mod devices;

mod downloads;
mod hosting;
mod keycaps;
mod labels;
mod listeners;
mod music;
mod player;

mod screens;
mod scroll_focus;
mod sheets;
mod tab;
mod toast;
mod wake;

mod workshop;
mod zoom;

pub fn start() {
    let mut app = app::App::new();
    listeners::install();
    bus::serve(Box::new(move |message| app.receive(message)));
    bus::send(bus::Message::Restyle);
}
