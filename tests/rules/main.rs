//! The engine and the rules of all five games, without a browser.
//! One binary, because each takes longer to link than its tests take to run.

mod support;

mod blocks_keys;
mod blocks_moves;
mod blocks_scoring;
mod clock;
mod codes;
mod daily;
mod decoders;
mod gems;
mod gems_specials;
mod golden;
mod invariants;
mod json;
mod log;
mod medals;
mod replays;
mod snake;
mod sprinter;
mod twenty48;
mod versions;
mod windows;
mod windows_deals;
