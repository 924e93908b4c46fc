//! Lowers expressions in the order in which WebGL evaluates them: each operand once, from left to
//! right. [`super::operations`] has the arithmetic on the resulting values.

use naga::{BinaryOperator, Expression, MathFunction, Statement, SwizzleComponent};

use super::Value;
use super::builder::FunctionBuilder;
use super::operations::Operand;
use super::types::vector_size;
use crate::render::shader::glsl::ast::{Expr, FunctionId, Op};
use crate::render::shader::glsl::scalar::Scalar;
use crate::render::shader::glsl::signature::Direction;
use crate::render::shader::glsl::types::{Base, Basic, Type};

/// An evaluated l-value. Its indices are fixed, so reading or writing it has no side effects.
struct Place {
    pointer: Value,
    /// The components that are meant, if they are a swizzle of the vector at `pointer`.
    swizzle: Option<Vec<usize>>,
}

/// Whether `expr` names a variable in memory, or a part of one.
fn is_place(expr: &Expr) -> bool {
    expr.root_variable()
        .is_some_and(|variable| variable.has_storage())
}

impl FunctionBuilder<'_, '_> {
    /// Evaluates an expression that is not `void`.
    pub fn value(&mut self, expr: &Expr) -> Value {
        self.evaluate(expr)
            .expect("the parser lets no `void` be used as a value")
    }

    /// Evaluates `expr`, and gives its value unless it is `void`.
    pub fn evaluate(&mut self, expr: &Expr) -> Option<Value> {
        self.span = expr.span;
        if is_place(expr) {
            let place = self.place(expr);
            return Some(self.read(&place));
        }
        if let Some(components) = &expr.constant {
            return Some(self.constant(&expr.ty, components));
        }
        let operands = &expr.operands[..];
        Some(match &expr.op {
            Op::Literal | Op::Variable(_) => unreachable!("constants and variables are done above"),
            Op::Member(index) => {
                let base = self.value(&operands[0]);
                self.member(base, *index)
            }
            Op::Index => {
                // Not every back end can index a value that is not in memory.
                let (value, base) = (self.value(&operands[0]), self.temporary(&operands[0].ty));
                self.store(base, value);
                let index = self.index(&operands[0].ty, &operands[1]);
                let pointer = self.emit(Expression::Access { base, index });
                self.load(pointer)
            }
            Op::Swizzle(pattern) => {
                let vector = self.value(&operands[0]);
                self.swizzle(vector, pattern)
            }
            Op::Unary(op) => {
                let operand = self.operand(&operands[0]);
                self.unary(*op, operand)
            }
            Op::Binary(op @ (BinaryOperator::Equal | BinaryOperator::NotEqual)) => {
                let (left, right) = (self.value(&operands[0]), self.value(&operands[1]));
                let equal = self.equal(&operands[0].ty, left, right);
                if *op == BinaryOperator::Equal {
                    equal
                } else {
                    self.not(equal)
                }
            }
            Op::Binary(op) => {
                let (left, right) = (self.operand(&operands[0]), self.operand(&operands[1]));
                self.binary(*op, left, right)
            }
            Op::Assign(None) => {
                let (place, value) = (self.place(&operands[0]), self.value(&operands[1]));
                self.write(&place, value);
                value
            }
            Op::Assign(Some(op)) => self.update(*op, &operands[0], &operands[1]).1,
            Op::Postfix(op) => self.update(*op, &operands[0], &operands[1]).0,
            Op::Conditional => return self.conditional(expr),
            Op::Sequence => {
                let mut last = None;
                for operand in operands {
                    last = self.evaluate(operand);
                }
                return last;
            }
            Op::Construct => self.constructor(expr),
            Op::Call(callee) => return self.function_call(*callee, operands),
            Op::Builtin(builtin) => {
                let arguments = operands.iter().map(|it| self.operand(it)).collect();
                self.builtin(*builtin, arguments, basic_type(expr))
            }
        })
    }

    /// Evaluates a scalar, vector or matrix.
    fn operand(&mut self, expr: &Expr) -> Operand {
        Operand {
            value: self.value(expr),
            ty: basic_type(expr),
        }
    }

    /// A member of a value, or the pointer to a member of what `base` points to.
    pub fn member(&mut self, base: Value, index: usize) -> Value {
        self.emit(Expression::AccessIndex {
            base,
            index: index as u32,
        })
    }

    fn swizzle(&mut self, vector: Value, components: &[usize]) -> Value {
        let mut pattern = [SwizzleComponent::X; 4];
        for (slot, &component) in pattern.iter_mut().zip(components) {
            *slot = SwizzleComponent::XYZW[component];
        }
        let size = vector_size(components.len());
        self.emit(Expression::Swizzle {
            size,
            vector,
            pattern,
        })
    }

    /// Evaluates an index into a `container`, and clamps it to the valid range as WebGL does.
    fn index(&mut self, container: &Type, index: &Expr) -> Value {
        let index = self.operand(index);
        let last = container.member_count() as i32 - 1;
        let [first, last] =
            [0, last].map(|it| self.literal(Scalar::Int(it).convert(index.ty.base)));
        self.math(MathFunction::Clamp, &[index.value, first, last])
    }

    /// Evaluates the indices of an l-value.
    fn place(&mut self, expr: &Expr) -> Place {
        if let Op::Variable(variable) = &expr.op {
            return Place {
                pointer: self.variable(variable),
                swizzle: None,
            };
        }
        let Place {
            pointer: base,
            swizzle,
        } = self.place(&expr.operands[0]);
        let unswizzled = |index: usize| swizzle.as_ref().map_or(index, |pattern| pattern[index]);
        let pointer = match &expr.op {
            Op::Swizzle(pattern) => {
                let swizzle = Some(pattern.iter().map(|&index| unswizzled(index)).collect());
                return Place {
                    pointer: base,
                    swizzle,
                };
            }
            Op::Member(index) => self.member(base, unswizzled(*index)),
            _ => {
                let mut index = self.index(&expr.operands[0].ty, &expr.operands[1]);
                if let Some(pattern) = &swizzle {
                    // `v.zyx[i]` is `v[ivec3(2, 1, 0)[i]]`.
                    let table: Vec<_> = pattern.iter().map(|&it| Scalar::Int(it as i32)).collect();
                    let base = self.constant(&Basic::vector(Base::Int, table.len()).into(), &table);
                    index = self.emit(Expression::Access { base, index });
                }
                self.emit(Expression::Access { base, index })
            }
        };
        Place {
            pointer,
            swizzle: None,
        }
    }

    fn read(&mut self, place: &Place) -> Value {
        let value = self.load(place.pointer);
        match &place.swizzle {
            Some(pattern) => self.swizzle(value, pattern),
            None => value,
        }
    }

    fn write(&mut self, place: &Place, value: Value) {
        let Some(pattern) = &place.swizzle else {
            return self.store(place.pointer, value);
        };
        for (from, &to) in pattern.iter().enumerate() {
            let (pointer, component) = (self.member(place.pointer, to), self.member(value, from));
            self.store(pointer, component);
        }
    }

    /// A compound assignment. Gives the target's old and new values.
    ///
    /// The target is read after the right side has run, so `x += x = 2.` gives 4. GLSL ES leaves
    /// this open, but browsers agree on it and short shaders rely on it.
    fn update(&mut self, op: BinaryOperator, target: &Expr, right: &Expr) -> (Value, Value) {
        let place = self.place(target);
        let right = self.operand(right);
        let old = Operand {
            value: self.read(&place),
            ty: basic_type(target),
        };
        let new = self.binary(op, old, right);
        self.write(&place, new);
        (old.value, new)
    }

    /// `?:`, `&&` and `||`, which evaluate only the operand that the condition selects.
    fn conditional(&mut self, expr: &Expr) -> Option<Value> {
        let condition = self.value(&expr.operands[0]);
        let result = (expr.ty != Type::Void).then(|| self.temporary(&expr.ty));
        let [accept, reject] = [1, 2].map(|index| {
            self.block(|builder| {
                if let (Some(value), Some(result)) =
                    (builder.evaluate(&expr.operands[index]), result)
                {
                    builder.store(result, value);
                }
            })
        });
        self.push(Statement::If {
            condition,
            accept,
            reject,
        });
        result.map(|pointer| self.load(pointer))
    }

    fn constructor(&mut self, expr: &Expr) -> Value {
        let first = &expr.operands[0];
        if expr.ty.is_aggregate() {
            let components = expr.operands.iter().map(|it| self.value(it)).collect();
            self.compose(&expr.ty, components)
        } else if expr.ty.is_sampler() || first.ty.is_sampler() {
            self.value(first)
        } else {
            let arguments = expr.operands.iter().map(|it| self.operand(it)).collect();
            self.construct(basic_type(expr), arguments)
        }
    }

    /// GLSL passes `out` and `inout` arguments by copying, so the callee gets a temporary for each,
    /// and never sees one variable under two names.
    fn function_call(&mut self, callee: FunctionId, operands: &[Expr]) -> Option<Value> {
        let parameters = &self.lowerer.program.functions[callee].signature.parameters;
        let (mut arguments, mut outputs) = (Vec::new(), Vec::new());
        for (parameter, operand) in parameters.iter().zip(operands) {
            if parameter.direction == Direction::In {
                arguments.push(self.value(operand));
                continue;
            }
            let (place, copy) = (self.place(operand), self.temporary(&operand.ty));
            let initial = match parameter.direction {
                Direction::InOut => self.read(&place),
                // WebGL clears an `out` parameter.
                _ => self.zero(&operand.ty),
            };
            self.store(copy, initial);
            arguments.push(copy);
            outputs.push((place, copy));
        }
        let result = self.call(callee, arguments);
        for (place, copy) in outputs {
            let value = self.load(copy);
            self.write(&place, value);
        }
        result
    }
}

fn basic_type(expr: &Expr) -> Basic {
    expr.ty
        .basic()
        .expect("the parser has checked that this is a scalar, vector or matrix")
}
