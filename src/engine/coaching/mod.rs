//! What the coach is asked, and how any game's coach answers.

pub mod advice;
mod assay;
pub mod coach;
pub mod comparison;
mod grading;
pub mod review;
pub mod service;
