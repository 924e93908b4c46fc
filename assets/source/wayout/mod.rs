//! Wayout's underground complex: glazed cyan and blue over a green floor, and its yellow exit.

pub mod exit;
pub mod landmarks;
pub mod surfaces;
