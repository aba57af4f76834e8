//! From text to a module that naga has checked.

use naga::front::wgsl::{ParseError, parse_str};
use naga::valid::{
    Capabilities, EntryPointError, FunctionError, ModuleInfo, ValidationError, ValidationFlags, Validator,
};
use naga::{Block, Module, Span, Statement};

use crate::text::{check_size, tokens};
use crate::{Fault, line_of, wording};

const GIVEN: &str = include_str!("given.wgsl");

pub fn parse(source: &str) -> Result<(Module, ModuleInfo), Fault> {
    check_size(source)?;
    let module = with_what_is_given(source)?;
    // Nothing is bound by number, and a sample needs no neighbours, since there are no mipmaps.
    let unneeded =
        ValidationFlags::BINDINGS | ValidationFlags::STRUCT_LAYOUTS | ValidationFlags::CONTROL_FLOW_UNIFORMITY;
    let info = Validator::new(ValidationFlags::all() - unneeded, Capabilities::empty()).validate(&module);
    let info = info.map_err(|error| {
        let spans = error.spans().map(|(span, _)| *span).chain(statement_of(error.as_inner(), &module));
        let line = spans.filter_map(|span| line_of(source, span)).max();
        (line.unwrap_or(1), wording::of_checking(error.as_inner(), &module))
    })?;
    Ok((module, info))
}

/// For a value of the wrong type, naga points only at where that was made.
fn statement_of(error: &ValidationError, module: &Module) -> Option<Span> {
    fn find(block: &Block, error: &FunctionError) -> Option<Span> {
        block.span_iter().find_map(|(statement, span)| match (statement, error) {
            (Statement::Store { pointer, value }, FunctionError::InvalidStoreTypes { pointer: to, value: from })
                if (pointer, value) == (to, from) =>
            {
                Some(*span)
            }
            (Statement::If { condition, .. }, FunctionError::InvalidIfType(wrong)) if condition == wrong => Some(*span),
            (Statement::Block(block), _) => find(block, error),
            (
                Statement::If { accept: first, reject: second, .. }
                | Statement::Loop { body: first, continuing: second, .. },
                _,
            ) => find(first, error).or_else(|| find(second, error)),
            (Statement::Switch { cases, .. }, _) => cases.iter().find_map(|case| find(&case.body, error)),
            _ => None,
        })
    }
    match error {
        ValidationError::Function { handle, source, .. } => find(&module.functions[*handle].body, source),
        ValidationError::EntryPoint { source: EntryPointError::Function(source), .. } => {
            find(&module.entry_points.first()?.function.body, source)
        }
        _ => None,
    }
}

/// Adds, after the shader's own lines, what it uses of `given.wgsl` and has not declared itself.
fn with_what_is_given(source: &str) -> Result<Module, Fault> {
    let items = GIVEN.replace('\r', "");
    let (mut own, last) = (Vec::new(), source.lines().count().max(1));
    loop {
        let (mut text, mut added) = (format!("{source}\n"), Vec::new());
        let mut words = tokens(source);
        for item in items.split("\n\n").skip(1) {
            let name = item.split([' ', '(', ':']).nth(1).unwrap_or_default();
            if !own.contains(&name) && words.iter().any(|(_, word)| *word == name) {
                words.extend(tokens(item));
                text += item;
                added.push(name);
            }
        }
        let error = match parse_str(&text) {
            Ok(module) => return Ok(module),
            Err(error) => error,
        };
        if let Some(name) = added.into_iter().find(|name| error.message() == format!("redefinition of `{name}`")) {
            own.push(name);
            continue;
        }
        let place_of = |error: &ParseError| {
            error.labels().filter_map(|(span, _)| line_of(source, span)).max().map(|it| it.min(last))
        };
        if let Some(line) = place_of(&error) {
            return Err((line, wording::of_parsing(&error)));
        }
        // An unclosed bracket is noticed only in what was added, so the shader alone must word that.
        let alone = parse_str(source).err().filter(|alone| !alone.message().starts_with("no definition"));
        return Err(match alone {
            Some(alone) => (place_of(&alone).unwrap_or(last), wording::of_parsing(&alone)),
            None => hidden_name(source, &text[source.len()..]).unwrap_or((last, wording::of_parsing(&error))),
        });
    }
}

/// Where the shader declares a name that what was added needs for something else.
fn hidden_name(source: &str, added: &str) -> Option<Fault> {
    let (own, added) = (tokens(source), tokens(added));
    let needed = Vec::from_iter(added.windows(2).filter(|it| ["(", ","].contains(&it[1].1)).map(|it| it[0].1));
    let declares = |word| ["fn", "override", "const", "var", "struct", "alias", ">"].contains(&word);
    let (line, name) =
        own.windows(2).find(|it| declares(it[0].1) && it[1].1.len() > 2 && needed.contains(&it[1].1))?[1];
    Some((
        line,
        format!("`{name}` needs another name, since `color_at`, `noise` or `random` uses the one that is built in"),
    ))
}
