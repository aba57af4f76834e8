//! From text to a module that naga has checked.

use naga::Module;
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use crate::{Fault, line_of, wording};

const MOST_BYTES: usize = 64 << 10;
const MOST_SIGNS_IN_A_STATEMENT: usize = 2000;
const GIVEN: &str = include_str!("given.wgsl");

pub fn parse(source: &str) -> Result<(Module, ModuleInfo), Fault> {
    check_size(source)?;
    let module = with_what_is_given(source)?;
    // Nothing is bound by number, and a sample needs no neighbours, since there are no mipmaps.
    let unneeded =
        ValidationFlags::BINDINGS | ValidationFlags::STRUCT_LAYOUTS | ValidationFlags::CONTROL_FLOW_UNIFORMITY;
    let info = Validator::new(ValidationFlags::all() - unneeded, Capabilities::empty()).validate(&module);
    let info = info.map_err(|error| {
        let line = error.spans().filter_map(|(span, _)| line_of(source, *span)).last();
        (line.unwrap_or(1), wording::of_checking(error.as_inner(), &module))
    })?;
    Ok((module, info))
}

fn check_size(source: &str) -> Result<(), Fault> {
    if source.len() > MOST_BYTES {
        return Err((1, format!("the shader is longer than the limit of {} KiB", MOST_BYTES >> 10)));
    }
    let mut signs = 0;
    for (index, line) in source.lines().enumerate() {
        for letter in line.split("//").next().unwrap_or_default().chars() {
            signs = if letter == ';' { 0 } else { signs + usize::from("+-*/%&|^<>.[".contains(letter)) };
            if signs > MOST_SIGNS_IN_A_STATEMENT {
                let cause = format!("this statement has more operators than the limit of {MOST_SIGNS_IN_A_STATEMENT}");
                return Err((index + 1, cause));
            }
        }
    }
    Ok(())
}

/// Adds, after the shader's own lines, what it uses of `given.wgsl` and has not declared itself.
fn with_what_is_given(source: &str) -> Result<Module, Fault> {
    let items = GIVEN.replace('\r', "");
    let mut own = Vec::new();
    loop {
        let (mut text, mut added) = (format!("{source}\n"), Vec::new());
        for item in items.split("\n\n").skip(1) {
            let name = item.split([' ', '(', ':']).nth(1).unwrap_or_default();
            if !own.contains(&name) && text.contains(name) {
                text += item;
                added.push(name);
            }
        }
        let error = match naga::front::wgsl::parse_str(&text) {
            Ok(module) => return Ok(module),
            Err(error) => error,
        };
        if let Some(name) = added.into_iter().find(|name| error.message() == format!("redefinition of `{name}`")) {
            own.push(name);
            continue;
        }
        // An unclosed bracket is noticed only in what was added, so the shader alone must word that.
        let has_place =
            |error: &naga::front::wgsl::ParseError| error.labels().filter_map(|(span, _)| line_of(source, span)).max();
        let alone = has_place(&error).is_none().then(|| naga::front::wgsl::parse_str(source).err()).flatten();
        let error = alone.unwrap_or(error);
        let line = has_place(&error).unwrap_or(source.lines().count().max(1));
        return Err((line, wording::of_parsing(&error)));
    }
}
