//! Code that every search shares: budgets, scores, the transposition table and multi-PV.

pub mod budget;
pub mod multi_pv;
pub mod proof_table;
pub mod retrograde;
pub mod score;
pub mod transposition;
