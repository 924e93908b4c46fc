//! Walks the statements of naga's functions, which nest in blocks.

use naga::{Block, Span, Statement};

/// The blocks directly inside a statement.
pub fn inside(statement: &Statement) -> Vec<&Block> {
    match statement {
        Statement::Block(block) => vec![block],
        Statement::If { accept, reject, .. } => vec![accept, reject],
        Statement::Loop {
            body, continuing, ..
        } => vec![body, continuing],
        Statement::Switch { cases, .. } => cases.iter().map(|case| &case.body).collect(),
        _ => Vec::new(),
    }
}

/// Like [`inside`], but mutable.
pub fn inside_mut(statement: &mut Statement) -> Vec<&mut Block> {
    match statement {
        Statement::Block(block) => vec![block],
        Statement::If { accept, reject, .. } => vec![accept, reject],
        Statement::Loop {
            body, continuing, ..
        } => vec![body, continuing],
        Statement::Switch { cases, .. } => cases.iter_mut().map(|case| &mut case.body).collect(),
        _ => Vec::new(),
    }
}

/// Returns the sum of `weight` over the statements of `block`, at any depth.
pub fn sum(block: &Block, weight: &dyn Fn(&Statement) -> usize) -> usize {
    let with_inner = |statement| {
        let inner = inside(statement).into_iter();
        weight(statement) + inner.map(|block| sum(block, weight)).sum::<usize>()
    };
    block.iter().map(with_inner).sum()
}

/// Rebuilds `block` and the blocks inside it, replacing each statement with whatever `put` pushes.
pub fn rewrite(block: &mut Block, put: &mut dyn FnMut(Statement, Span, &mut Block)) {
    for (mut statement, span) in std::mem::take(block).span_into_iter() {
        for inner in inside_mut(&mut statement) {
            rewrite(inner, put);
        }
        put(statement, span, block);
    }
}
