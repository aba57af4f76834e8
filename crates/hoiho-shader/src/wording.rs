//! naga's errors as a shader's author should read them.

use std::error::Error;

use naga::common::wgsl::TypeContext;
use naga::front::wgsl::ParseError;
use naga::valid::{ExpressionError, FunctionError, GlobalVariableError, OverrideError, ValidationError};
use naga::{Module, TypeInner};

pub fn of_parsing(error: &ParseError) -> String {
    let cause = error.message().replace("found \"\"", "but the file ends");
    if cause == "invalid left-hand side of assignment" {
        return "only a `var` can be changed, whole or one part at a time, as in `c = vec4f(c.rgb * 0.5, c.a)`"
            .to_owned();
    }
    let mut hints = error.labels().map(|(_, label)| label).chain(error.notes());
    match hints.find(|hint| hint.contains("type ") && !cause.contains(", found ")) {
        Some(hint) => format!("{cause}: {hint}"),
        None => cause,
    }
}

pub fn of_checking(error: &ValidationError, module: &Module) -> String {
    match error {
        ValidationError::Override { source: OverrideError::TypeNotScalar, .. } => {
            return "an `override` is one number; for a vector, write `var<uniform> name: vec2f;`".to_owned();
        }
        ValidationError::GlobalVariable { source: GlobalVariableError::MissingTypeFlags { .. }, .. } => {
            return "this variable cannot have this type; for a switch, write `override name = false;`".to_owned();
        }
        _ => {}
    }
    let causes = std::iter::successors(Some(error as &(dyn Error + 'static)), |cause| (*cause).source());
    let function = causes.clone().find_map(|cause| cause.downcast_ref()).or(match error {
        ValidationError::EntryPoint { source: naga::valid::EntryPointError::Function(function), .. } => Some(function),
        _ => None,
    });
    let name = |inner: &TypeInner| {
        let mut name = String::new();
        module.types.write_type_inner(inner, &mut name).map_or(String::new(), |()| name)
    };
    match function {
        Some(FunctionError::Expression {
            source: ExpressionError::InvalidBinaryOperandTypes { lhs_type, rhs_type, .. },
            ..
        }) => {
            format!("this operator cannot take `{}` and `{}`", name(lhs_type), name(rhs_type))
        }
        Some(FunctionError::Expression {
            source: ExpressionError::SelectValuesTypeMismatch { accept, reject },
            ..
        }) => format!("`select` needs two values of one type, not `{}` and `{}`", name(reject), name(accept)),
        Some(FunctionError::InvalidStorePointer(_)) => "this can only be read".to_owned(),
        Some(FunctionError::InvalidReturnType { expected_ty: Some(wanted), .. }) => {
            format!("this function must return a `{}`", module.types.type_to_string(*wanted))
        }
        Some(FunctionError::InvalidStoreTypes { .. }) => "this value has another type than the variable".to_owned(),
        _ => without_handles(&causes.last().map(ToString::to_string).unwrap_or_default()),
    }
}

/// naga names expressions by number, as `[12]`, which tells a reader nothing.
fn without_handles(message: &str) -> String {
    let is_handle =
        |word: &&str| word.strip_prefix('[').is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()));
    message.split(' ').filter(|word| !is_handle(word)).collect::<Vec<_>>().join(" ")
}
