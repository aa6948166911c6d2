//! Reads an open review's verdicts from the store, and writes them back as they come.

use bevy::prelude::*;

use super::{Activity, Study};
use crate::app::{persistence::reviews, platform::Store};

/// An unfinished review is written each time that it has judged this many more moves.
const MOVES_PER_WRITE: usize = 20;

pub(super) fn sync(mut study: ResMut<Study>, store: Res<Store>) {
    let Some(Activity::Review(review)) = study.activities.last_mut() else { return };
    let done = review.move_reviews.len();
    match review.stored {
        None => review.move_reviews = reviews::load(&store, &review.record),
        Some(stored)
            if done > stored && (review.is_complete() || review.is_cancelled || done >= stored + MOVES_PER_WRITE) =>
        {
            // A review can be worked out again, so a failure is not worth the player's attention.
            if let Err(cause) = reviews::save(&store, &review.record, &review.move_reviews) {
                tracing::warn!("the review was not stored: {cause}");
            }
        }
        Some(_) => return,
    }
    review.stored = Some(review.move_reviews.len());
}
