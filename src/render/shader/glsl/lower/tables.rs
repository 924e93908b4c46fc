//! Moves a shader's large constant arrays into one storage buffer. As variables, every pixel would
//! have a copy of them, which takes some drivers minutes to compile.

use std::collections::HashMap;

use naga::{AddressSpace, GlobalVariable, Handle, ResourceBinding, Span, StorageAccess, TypeInner};

use super::Lowerer;
use crate::render::shader::glsl::scalar::Scalar;
use crate::render::shader::glsl::types::{Struct, Type};

/// The buffer's binding. Bindings 0 and 1 are in `shaders/effect/`.
const BINDING: ResourceBinding = ResourceBinding {
    group: 0,
    binding: 2,
};
/// A smaller array stays a variable, which a driver can fold into the code.
const MIN_COMPONENTS: usize = 128;

/// The buffer, which is a struct with a field for each table.
pub struct Tables {
    pub buffer: Handle<GlobalVariable>,
    /// The index of each table's field, by its variable's id.
    pub fields: HashMap<usize, u32>,
    pub words: Vec<u32>,
}

impl Lowerer<'_> {
    /// Declares the buffer, if the shader has any large variable that keeps its constant initialiser.
    pub fn tables(&mut self) -> Option<Tables> {
        let all = self.program.constant_aggregates.iter();
        let (variables, values): (Vec<_>, Vec<_>) = all
            .filter(|(variable, components)| {
                // A buffer cannot hold a `bool`.
                let has_bool = components.iter().any(|it| matches!(it, Scalar::Bool(_)));
                components.len() >= MIN_COMPONENTS && !has_bool && !variable.is_written.get()
            })
            .map(|(variable, components)| (variable, components))
            .unzip();
        let fields = variables
            .iter()
            .map(|it| (format!("table{}", it.id).into(), it.ty.clone()));
        let definition = Struct {
            // The parser's ids begin at 1.
            id: 0,
            name: "Tables".into(),
            fields: fields.collect(),
            component_count: values.iter().map(|components| components.len()).sum(),
            depth: 1,
        };
        if definition.fields.is_empty() {
            return None;
        }
        let ty = self.ty(&Type::Struct(definition.into()));
        let mut words = vec![0; self.layout(ty).size as usize / size_of::<u32>()];
        let mut components = values.iter().flat_map(|components| components.iter());
        self.for_each_offset(ty, 0, &mut |offset| {
            words[offset as usize / size_of::<u32>()] =
                components.next().map_or(0, |it| it.to_bits());
        });
        let variable = GlobalVariable {
            name: None,
            space: AddressSpace::Storage {
                access: StorageAccess::LOAD,
            },
            binding: Some(BINDING),
            ty,
            init: None,
            memory_decorations: Default::default(),
        };
        Some(Tables {
            buffer: self
                .module
                .global_variables
                .append(variable, Span::UNDEFINED),
            fields: variables.iter().map(|it| it.id).zip(0..).collect(),
            words,
        })
    }

    /// Calls `visit` with the offset in bytes of each component of a value that begins at `start`.
    fn for_each_offset(&self, ty: Handle<naga::Type>, start: u32, visit: &mut dyn FnMut(u32)) {
        let word = size_of::<u32>() as u32;
        match &self.module.types[ty].inner {
            TypeInner::Struct { members, .. } => {
                for member in members {
                    self.for_each_offset(member.ty, start + member.offset, visit);
                }
            }
            &TypeInner::Array { base, stride, .. } => {
                for offset in (0..self.layouter[ty].size).step_by(stride as usize) {
                    self.for_each_offset(base, start + offset, visit);
                }
            }
            &TypeInner::Matrix { columns, rows, .. } => {
                let stride = self.layouter[ty].size / columns as u32;
                for column in 0..columns as u32 {
                    (0..rows as u32).for_each(|row| visit(start + column * stride + row * word));
                }
            }
            _ => (start..start + self.layouter[ty].size)
                .step_by(word as usize)
                .for_each(visit),
        }
    }
}
