//! The HUD: the panels round the board and the overlays on it.

mod banner;
mod block_marks;
mod board_arrows;
mod clock_face;
mod coach;
mod cursor_brackets;
mod curtain;
mod fading;
mod heaps;
mod labels;
mod layout;
mod move_diagram;
pub mod move_list;
mod name_plates;
mod named_points;
mod notice_line;
mod piece_guide;
mod portrait;
mod prompts;
pub mod result;
mod room_status;
mod seat_cards;
mod short;
mod speech;
mod stone_marks;
mod toolbar;
mod unturned;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        portrait::plugin,
        notice_line::plugin,
        prompts::plugin,
        cursor_brackets::plugin,
        (heaps::plugin, labels::plugin),
        move_list::plugin,
        coach::plugin,
        curtain::plugin,
        (board_arrows::plugin, block_marks::plugin),
        fading::plugin,
        result::plugin,
        speech::plugin,
        name_plates::plugin,
        named_points::plugin,
    ))
    .add_plugins(stone_marks::plugin);
}
