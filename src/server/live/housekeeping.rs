//! The server's periodic work: storing that it runs, and deleting what is too old.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use super::services::{Services, now};
use crate::server::{state::Millis, store::StoreError};

const BEAT_INTERVAL: Duration = Duration::from_secs(1);
const SWEEP_INTERVAL: Duration = Duration::from_secs(3_600);

/// A room is deleted this long after it has expired, by when no process can still be appending to it.
const DELETION_MARGIN: Millis = 3_600_000;

/// Runs for as long as the server does.
pub async fn keep_house(services: Arc<Services>) {
    let beat = async {
        loop {
            sleep(BEAT_INTERVAL).await;
            if let Err(cause) = services.uptime.beat(now()).await {
                services.store_failed(cause);
            }
            // Histograms keep every sample until this is called.
            services.metrics.exporter().run_upkeep();
        }
    };
    let sweep = async {
        loop {
            if let Err(cause) = delete_expired(&services).await {
                services.store_failed(cause);
            }
            sleep(SWEEP_INTERVAL).await;
        }
    };
    tokio::join!(beat, sweep);
}

async fn delete_expired(services: &Services) -> Result<(), StoreError> {
    let cutoff = now().saturating_sub(services.config.limits.retention() + DELETION_MARGIN);
    services.log.delete_rooms_before(cutoff).await?;
    if let Some(cluster) = &services.cluster {
        cluster.sharing.delete_presence_before(cutoff).await?;
    }
    services.uptime.delete_before(cutoff).await
}
