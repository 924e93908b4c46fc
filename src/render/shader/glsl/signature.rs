//! GLSL translator: the signature of a function, whether built in or the shader's own.

use super::types::Type;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

#[derive(Clone, PartialEq)]
pub struct Parameter {
    pub ty: Type,
    pub direction: Direction,
}

#[derive(Clone, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub result: Type,
}

impl Signature {
    /// A signature whose parameters are all `in`.
    pub fn new(parameters: impl IntoIterator<Item = Type>, result: Type) -> Self {
        let direction = Direction::In;
        let parameters = parameters.into_iter().map(|ty| Parameter { ty, direction });
        let parameters = parameters.collect();
        Self { parameters, result }
    }

    pub fn parameter_types(&self) -> impl Iterator<Item = &Type> {
        self.parameters.iter().map(|parameter| &parameter.ty)
    }
}
