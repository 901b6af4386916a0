//! The page.

mod browser;
mod ui;

fn main() {
    browser::shell::report_panics(ui::game_in_hand);
    ui::start();
}
