//! Lowers types and constants.

use std::num::NonZeroU32;

use naga::{AddressSpace, ArraySize, Expression, Handle, Literal, Span, TypeInner, VectorSize};

use super::{Lowerer, Value};
use crate::render::shader::glsl::scalar::Scalar;
use crate::render::shader::glsl::types::{Base, Basic, Struct, Type};

pub fn scalar_type(base: Base) -> naga::Scalar {
    match base {
        Base::Bool => naga::Scalar::BOOL,
        Base::Int => naga::Scalar::I32,
        Base::Uint => naga::Scalar::U32,
        Base::Float => naga::Scalar::F32,
    }
}

/// `size` is 2, 3 or 4.
pub fn vector_size(size: usize) -> VectorSize {
    [VectorSize::Bi, VectorSize::Tri, VectorSize::Quad][size - 2]
}

impl Lowerer<'_> {
    pub fn ty(&mut self, ty: &Type) -> Handle<naga::Type> {
        let inner = match ty {
            Type::Void => unreachable!("the parser gives no value the type `void`"),
            Type::Sampler(_) => TypeInner::Scalar(naga::Scalar::I32),
            &Type::Basic(Basic {
                base,
                columns,
                rows,
            }) => {
                let scalar = scalar_type(base);
                match (columns, rows) {
                    (1, 1) => TypeInner::Scalar(scalar),
                    (1, _) => TypeInner::Vector {
                        size: vector_size(rows),
                        scalar,
                    },
                    _ => TypeInner::Matrix {
                        columns: vector_size(columns),
                        rows: vector_size(rows),
                        scalar,
                    },
                }
            }
            Type::Array(element, length) => {
                let base = self.ty(element);
                let length = NonZeroU32::new(*length as u32).expect("arrays have a length by now");
                TypeInner::Array {
                    base,
                    size: ArraySize::Constant(length),
                    stride: self.layout(base).to_stride(),
                }
            }
            Type::Struct(definition) => return self.struct_type(definition),
        };
        self.insert_type(None, inner)
    }

    /// The type of an `out` or `inout` parameter.
    pub fn pointer_type(&mut self, ty: &Type) -> Handle<naga::Type> {
        let (base, space) = (self.ty(ty), AddressSpace::Function);
        self.insert_type(None, TypeInner::Pointer { base, space })
    }

    fn insert_type(&mut self, name: Option<String>, inner: TypeInner) -> Handle<naga::Type> {
        self.module
            .types
            .insert(naga::Type { name, inner }, Span::UNDEFINED)
    }

    pub fn layout(&mut self, ty: Handle<naga::Type>) -> naga::proc::TypeLayout {
        let updated = self.layouter.update(self.module.to_ctx());
        updated.expect("the parser limits the size of types");
        self.layouter[ty]
    }

    fn struct_type(&mut self, definition: &Struct) -> Handle<naga::Type> {
        if let Some(&handle) = self.structs.get(&definition.id) {
            return handle;
        }
        let mut members = Vec::new();
        let (mut end, mut alignment) = (0, naga::proc::Alignment::ONE);
        for (name, ty) in &definition.fields {
            let ty = self.ty(ty);
            let layout = self.layout(ty);
            let offset = layout.alignment.round_up(end);
            members.push(naga::StructMember {
                name: Some(name.to_string()),
                ty,
                binding: None,
                offset,
            });
            end = offset + layout.size;
            alignment = alignment.max(layout.alignment);
        }
        let span = alignment.round_up(end);
        let name = Some(definition.name.to_string());
        let handle = self.insert_type(name, TypeInner::Struct { members, span });
        self.structs.insert(definition.id, handle);
        handle
    }

    /// Builds the constant of type `ty` that has `components`. `append` adds one expression to a
    /// function or to the module.
    pub fn constant(
        &mut self,
        ty: &Type,
        mut components: &[Scalar],
        append: &mut dyn FnMut(&mut Self, Expression) -> Value,
    ) -> Value {
        if ty.member_count() > 0 {
            let mut members = Vec::new();
            for member in (0..ty.member_count()).map(|index| ty.member(index)) {
                let (own, rest) = components.split_at(member.component_count());
                members.push(self.constant(&member, own, append));
                components = rest;
            }
            let ty = self.ty(ty);
            return append(
                self,
                Expression::Compose {
                    ty,
                    components: members,
                },
            );
        }
        let literal = match components[0] {
            Scalar::Bool(value) => Literal::Bool(value),
            Scalar::Int(value) => Literal::I32(value),
            Scalar::Uint(value) => Literal::U32(value),
            Scalar::Float(value) if value.is_finite() => Literal::F32(value),
            // naga has no literals for infinity and NaN, so they are made from their bits.
            Scalar::Float(value) => {
                let expr = append(self, Expression::Literal(Literal::U32(value.to_bits())));
                let ty = self.ty(ty);
                return append(self, Expression::Bitcast { expr, ty });
            }
        };
        append(self, Expression::Literal(literal))
    }
}
