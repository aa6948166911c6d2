//! What every HTTP request and socket is given.

use std::sync::Arc;

use super::gate::Gate;
use crate::server::live::{Hub, Services};

pub struct Gateway {
    pub hub: Arc<Hub>,
    pub gate: Arc<Gate>,
}

impl Gateway {
    pub fn new(hub: Arc<Hub>) -> Self {
        let gate = Gate::new(&hub.services.config.limits, hub.services.metrics.sockets.clone());
        Self { hub, gate: Arc::new(gate) }
    }

    pub fn services(&self) -> &Services {
        &self.hub.services
    }
}
