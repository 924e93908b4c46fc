//! GLSL's types, and the types that its operators give.

use std::fmt;
use std::rc::Rc;

use naga::BinaryOperator;

use crate::art::stand_ins::Shape;

/// The type of one component. A later numeric one can be made implicitly from an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Base {
    Bool,
    Int,
    Uint,
    Float,
}

impl Base {
    const ALL: [Self; 4] = [Self::Bool, Self::Int, Self::Uint, Self::Float];

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Int | Self::Uint)
    }

    /// GLSL ES has no implicit conversions. These are desktop GLSL's, which Ghostty shaders use.
    pub fn converts_to(self, other: Self) -> bool {
        self == other || self != Self::Bool && self < other
    }

    /// The name of the scalar type, and of the vector types without their size.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Bool => ("bool", "bvec"),
            Self::Int => ("int", "ivec"),
            Self::Uint => ("uint", "uvec"),
            Self::Float => ("float", "vec"),
        }
    }
}

/// A scalar (one row, one column), a vector (one column) or a matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Basic {
    pub base: Base,
    pub columns: usize,
    pub rows: usize,
}

impl Basic {
    pub const fn scalar(base: Base) -> Self {
        Self::vector(base, 1)
    }

    /// A scalar if `size` is 1.
    pub const fn vector(base: Base, size: usize) -> Self {
        Self {
            base,
            columns: 1,
            rows: size,
        }
    }

    pub const fn matrix(columns: usize, rows: usize) -> Self {
        Self {
            base: Base::Float,
            columns,
            rows,
        }
    }

    /// The type that a keyword such as `int`, `vec3` or `mat2x4` names.
    pub fn named(name: &str) -> Option<Self> {
        let size = |digit: &str| {
            ["2", "3", "4"]
                .iter()
                .position(|&it| it == digit)
                .map(|it| it + 2)
        };
        if let Some(sizes) = name.strip_prefix("mat") {
            let (columns, rows) = sizes.split_once('x').unwrap_or((sizes, sizes));
            return Some(Self::matrix(size(columns)?, size(rows)?));
        }
        Base::ALL.into_iter().find_map(|base| match base.names() {
            (scalar, _) if name == scalar => Some(Self::scalar(base)),
            (_, vector) => Some(Self::vector(base, size(name.strip_prefix(vector)?)?)),
        })
    }

    pub fn with_base(self, base: Base) -> Self {
        Self { base, ..self }
    }

    pub fn component_count(self) -> usize {
        self.columns * self.rows
    }

    pub fn is_scalar(self) -> bool {
        self.rows == 1
    }

    pub fn is_matrix(self) -> bool {
        self.columns > 1
    }

    pub fn column(self) -> Self {
        Self::vector(self.base, self.rows)
    }

    /// Whether `self * right` is a linear-algebra product rather than a component-wise one.
    pub fn has_matrix_product_with(self, right: Self) -> bool {
        (self.is_matrix() || right.is_matrix()) && !self.is_scalar() && !right.is_scalar()
    }

    /// The type of `self op right`, if it is valid. `==`, `!=`, `&&` and `||` are not covered.
    pub fn binary_result(self, op: BinaryOperator, right: Self) -> Option<Self> {
        use BinaryOperator as Op;
        if matches!(op, Op::ShiftLeft | Op::ShiftRight) {
            let sizes_fit = right.is_scalar() || right.rows == self.rows;
            return (self.base.is_integer() && right.base.is_integer() && sizes_fit)
                .then_some(self);
        }
        if self.base != right.base || self.base == Base::Bool {
            return None;
        }
        match op {
            Op::Less | Op::LessEqual | Op::Greater | Op::GreaterEqual => {
                (self.is_scalar() && right.is_scalar()).then_some(Self::scalar(Base::Bool))
            }
            Op::Modulo | Op::And | Op::InclusiveOr | Op::ExclusiveOr if !self.base.is_integer() => {
                None
            }
            Op::Multiply if self.has_matrix_product_with(right) => match self.is_matrix() {
                true => {
                    (self.columns == right.rows).then_some(Self::matrix(right.columns, self.rows))
                }
                false => {
                    (self.rows == right.rows).then_some(Self::vector(self.base, right.columns))
                }
            },
            _ if self.is_scalar() => Some(right),
            _ => (right.is_scalar() || right == self).then_some(self),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Void,
    /// Its value is the number of a slot, as in `shadertoy.wgsl`.
    Sampler(Shape),
    Basic(Basic),
    /// The element type and the length. While a declaration is parsed, `[]` has the length 0.
    Array(Rc<Type>, usize),
    Struct(Rc<Struct>),
}

#[derive(Debug)]
pub struct Struct {
    /// Unique in the shader. Two declarations are different types even if they look alike.
    pub id: usize,
    pub name: Rc<str>,
    pub fields: Vec<(Rc<str>, Type)>,
    pub component_count: usize,
    /// How many levels of structs this is: 1 if no field is a struct.
    pub depth: usize,
}

impl PartialEq for Struct {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl From<Basic> for Type {
    fn from(basic: Basic) -> Self {
        Self::Basic(basic)
    }
}

impl Type {
    pub const BOOL: Self = Self::Basic(Basic::scalar(Base::Bool));
    pub const INT: Self = Self::Basic(Basic::scalar(Base::Int));
    pub const UINT: Self = Self::Basic(Basic::scalar(Base::Uint));

    /// The sampler type that a keyword names.
    pub fn sampler_named(name: &str) -> Option<Self> {
        Some(Self::Sampler(match name {
            "sampler2D" => Shape::Flat,
            "samplerCube" => Shape::Cube,
            "sampler3D" => Shape::Volume,
            _ => return None,
        }))
    }

    pub fn is_sampler(&self) -> bool {
        matches!(self, Self::Sampler(_))
    }

    pub fn basic(&self) -> Option<Basic> {
        match self {
            Self::Basic(basic) => Some(*basic),
            _ => None,
        }
    }

    pub fn is_integer_scalar(&self) -> bool {
        *self == Self::INT || *self == Self::UINT
    }

    /// Whether this is an array or a struct.
    pub fn is_aggregate(&self) -> bool {
        matches!(self, Self::Array(..) | Self::Struct(_))
    }

    /// The number of scalars in a value of this type.
    pub fn component_count(&self) -> usize {
        match self {
            Self::Void => 0,
            Self::Sampler(_) => 1,
            Self::Basic(basic) => basic.component_count(),
            Self::Array(element, length) => element.component_count().saturating_mul(*length),
            Self::Struct(definition) => definition.component_count,
        }
    }

    pub fn struct_depth(&self) -> usize {
        match self {
            Self::Array(element, _) => element.struct_depth(),
            Self::Struct(definition) => definition.depth,
            _ => 0,
        }
    }

    /// The number of members: an array's elements, a struct's fields, a matrix's columns or a
    /// vector's components. Other types have none.
    pub fn member_count(&self) -> usize {
        match self {
            Self::Basic(basic) if basic.is_matrix() => basic.columns,
            Self::Basic(basic) if !basic.is_scalar() => basic.rows,
            Self::Array(_, length) => *length,
            Self::Struct(definition) => definition.fields.len(),
            _ => 0,
        }
    }

    /// The type of the member at `index`, which must exist.
    pub fn member(&self, index: usize) -> Self {
        match self {
            Self::Basic(basic) if basic.is_matrix() => basic.column().into(),
            Self::Basic(basic) => Basic::scalar(basic.base).into(),
            Self::Array(element, _) => (**element).clone(),
            Self::Struct(definition) => definition.fields[index].1.clone(),
            Self::Void | Self::Sampler(_) => unreachable!("`{self}` has no members"),
        }
    }

    pub fn converts_to(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Basic(from), Self::Basic(to)) => {
                from.base.converts_to(to.base) && from.with_base(to.base) == *to
            }
            _ => self == other,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Void => write!(f, "void"),
            Self::Sampler(Shape::Flat) => write!(f, "sampler2D"),
            Self::Sampler(Shape::Cube) => write!(f, "samplerCube"),
            Self::Sampler(Shape::Volume) => write!(f, "sampler3D"),
            Self::Basic(Basic {
                base,
                columns,
                rows,
            }) => match (columns, rows) {
                (1, 1) => write!(f, "{}", base.names().0),
                (1, _) => write!(f, "{}{rows}", base.names().1),
                _ if columns == rows => write!(f, "mat{columns}"),
                _ => write!(f, "mat{columns}x{rows}"),
            },
            Self::Array(element, 0) => write!(f, "{element}[]"),
            Self::Array(element, length) => write!(f, "{element}[{length}]"),
            Self::Struct(definition) => write!(f, "{}", definition.name),
        }
    }
}

/// The components, in column-major order, that a constructor of `ty` makes of its arguments.
/// `components` are those of all the arguments, and `first` is the first argument's type.
pub fn constructed_components<T: Copy>(
    ty: Basic,
    first: Basic,
    components: &[T],
    [zero, one]: [T; 2],
) -> Vec<T> {
    let component = |index: usize| {
        let (column, row) = (index / ty.rows, index % ty.rows);
        match *components {
            [_] if ty.is_matrix() && column != row => zero,
            [scalar] => scalar,
            _ if !ty.is_matrix() || !first.is_matrix() => components[index],
            // A matrix made of another is filled up from the identity matrix.
            _ if column < first.columns && row < first.rows => {
                components[column * first.rows + row]
            }
            _ if column == row => one,
            _ => zero,
        }
    };
    (0..ty.component_count()).map(component).collect()
}
