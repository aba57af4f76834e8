//! What goes into a shader and what comes out: parameters, textures, the pixel's place, and its colour.

use hoiho_draw::shader::{Op, Parameter, Program, Reading, Varying, numbers};
use naga::{
    AddressSpace, Binding, BuiltIn, Expression, GlobalVariable, Handle, ImageClass, ImageDimension, Literal,
    ScalarKind, ShaderStage, Type, TypeInner,
};

use super::{DISCARDED, Frame, Lowering, Path, Value};
use crate::builder::{FALSE, Node, TRUE};
use crate::maths::formula;

const FORM: &str = "@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f";

impl Lowering<'_> {
    pub(super) fn declare(&mut self, path: &mut Path) -> Result<(), String> {
        let module = self.module;
        self.is_premultiplied = module.constants.iter().any(|(_, constant)| {
            constant.name.as_deref() == Some("PREMULTIPLIED")
                && module.global_expressions[constant.init] == Expression::Literal(Literal::Bool(true))
        });
        for (handle, declared) in module.overrides.iter() {
            self.reach(module.overrides.get_span(handle))?;
            let usual = declared.init.map_or(Ok(vec![FALSE]), |init| self.data(&mut Frame::default(), init))?[0];
            let kind = module.types[declared.ty].inner.scalar_kind().unwrap_or(ScalarKind::Float);
            let as_float = self.convert(usual, kind, ScalarKind::Float);
            // One that is worked out from another is no parameter.
            let node = match self.builder.constant(as_float) {
                Some(bits) => self.parameter(declared.name.as_deref(), declared.ty, f32::from_bits(bits))?[0],
                None => usual,
            };
            self.overrides.push(node);
        }
        for (handle, variable) in module.global_variables.iter() {
            self.reach(module.global_variables.get_span(handle))?;
            let value = self.global(variable, path)?;
            self.globals.push(value);
        }
        Ok(())
    }

    fn global(&mut self, variable: &GlobalVariable, path: &mut Path) -> Result<Value, String> {
        let (name, inner) = (variable.name.as_deref().unwrap_or_default(), &self.module.types[variable.ty].inner);
        let colours = ImageClass::Sampled { kind: ScalarKind::Float, multi: false };
        let value = match (variable.space, inner) {
            (_, TypeInner::Image { dim: ImageDimension::D2, arrayed: false, class }) if *class == colours => {
                return self.texture(name);
            }
            (_, TypeInner::Sampler { comparison: false }) => {
                let is_linear =
                    [("nearest", false), ("linear", true)].into_iter().find(|(word, _)| name.contains(word));
                let reading =
                    Reading { texture: 0, is_linear: is_linear.map(|it| it.1), repeats: name.contains("repeat") };
                return Ok(Value::Sampler(reading));
            }
            (AddressSpace::Handle, _) => return Err("the only kind of texture is `texture_2d<f32>`".to_owned()),
            (AddressSpace::Uniform, TypeInner::Struct { members, .. }) => {
                let members = members.iter().map(|member| self.parameter(member.name.as_deref(), member.ty, 0.0));
                members.collect::<Result<Vec<_>, _>>()?.concat()
            }
            (AddressSpace::Uniform, _) => self.parameter(Some(name), variable.ty, 0.0)?,
            (AddressSpace::Private, _) => match variable.init {
                Some(init) => self.data(&mut Frame::default(), init)?,
                None => vec![FALSE; self.length(inner)?],
            },
            _ => return Err("WebGL2 has no such variables; use `var<uniform>` or `var<private>`".to_owned()),
        };
        Ok(Value::Pointer(vec![(TRUE, self.allocate(path, value)?)]))
    }

    fn texture(&mut self, name: &str) -> Result<Value, String> {
        if name == "source" {
            return Ok(Value::Texture(0));
        }
        self.program.textures.push(name.to_owned());
        match self.program.textures.len() {
            count @ ..Program::MOST_TEXTURES => Ok(Value::Texture(count as u8)),
            count => Err(format!("there are more textures besides `source` than the limit of {}", count - 1)),
        }
    }

    fn parameter(&mut self, name: Option<&str>, ty: Handle<Type>, default: f32) -> Result<Vec<Node>, String> {
        let (name, inner) = (name.unwrap_or_default(), &self.module.types[ty].inner);
        let (TypeInner::Scalar(scalar) | TypeInner::Vector { scalar, .. }) = *inner else {
            return Err(format!("`{name}` must be a number or a vector; for a table, use a texture"));
        };
        let count = self.length(inner)?;
        let first = match (name, count) {
            ("time", 1) => numbers::TIME,
            ("source_size", 2) => numbers::SOURCE_SIZE,
            _ if self.program.parameters.iter().any(|other| other.name == name) => {
                return Err(format!("there are two parameters named `{name}`"));
            }
            _ if self.program.parameters.len() == Program::MOST_PARAMETERS => {
                return Err(format!("there are more parameters than the limit of {}", Program::MOST_PARAMETERS));
            }
            _ => {
                self.program.parameters.push(Parameter { name: name.to_owned(), defaults: vec![default; count] });
                self.program.number_count() - count
            }
        };
        let numbers = Vec::from_iter((first..first + count).map(|index| self.builder.number(index)));
        Ok(numbers.into_iter().map(|number| self.convert(number, ScalarKind::Float, scalar.kind)).collect())
    }

    /// Returns the premultiplied colour.
    pub(super) fn run_entry_point(&mut self, mut path: Path) -> Result<[Node; 4], String> {
        let entry = match &self.module.entry_points[..] {
            [entry] if entry.stage == ShaderStage::Fragment => entry,
            _ => return Err(format!("a shader has one entry point, as in `{FORM}`")),
        };
        let start = entry.function.body.span_iter().next().map(|(_, span)| *span).unwrap_or_default();
        self.reach(start)?;
        let arguments =
            entry.function.arguments.iter().map(|it| self.argument(it.ty, it.binding.as_ref()).map(Value::Data));
        let arguments = arguments.collect::<Result<_, _>>()?;
        let is_colour = |ty: Handle<Type>| match &self.module.types[ty].inner {
            TypeInner::Struct { members, .. } if members.len() == 1 => self.module.types[members[0].ty].inner.scalar_kind(),
            inner => inner.scalar_kind(),
        } == Some(ScalarKind::Float);
        let gives_floats = entry.function.result.as_ref().is_some_and(|result| is_colour(result.ty));
        let result = self.call(&entry.function, self.info.get_entry_point(0), arguments, &mut path)?;
        self.reach(start)?;
        let (&[red, green, blue, alpha], true) = (&result[..], gives_floats) else {
            return Err(format!("a shader returns a colour, as in `{FORM}`"));
        };
        let (builder, discarded) = (&mut self.builder, path.memory[DISCARDED]);
        let alpha = if self.is_premultiplied { alpha } else { builder.saturate([alpha]) };
        let is_as_it_is = self.is_premultiplied || builder.constant(alpha) == Some(1f32.to_bits());
        let [red, green, blue] = [red, green, blue]
            .map(|it| if is_as_it_is { it } else { formula!(*builder, (Multiply (@saturate it) alpha)) });
        Ok([red, green, blue, alpha].map(|channel| builder.op(Op::Select, &[discarded, FALSE, channel])))
    }

    fn argument(&mut self, ty: Handle<Type>, binding: Option<&Binding>) -> Result<Vec<Node>, String> {
        use Varying::{Alpha, Blue, Green, Red, U, V, X, Y};
        let inner = &self.module.types[ty].inner;
        if let TypeInner::Struct { members, .. } = inner {
            let members = members.iter().map(|member| self.argument(member.ty, member.binding.as_ref()));
            return Ok(members.collect::<Result<Vec<_>, _>>()?.concat());
        }
        let (floats, one) = (
            self.length(inner)? * usize::from(inner.scalar_kind() == Some(ScalarKind::Float)),
            self.builder.float(1.0),
        );
        let mut varyings = |all: &[Varying]| Vec::from_iter(all.iter().map(|it| self.builder.varying(*it)));
        match (binding, floats) {
            (Some(Binding::Location { location: 0, .. }), 2) => Ok(varyings(&[U, V])),
            (Some(Binding::Location { location: 1, .. }), 4) => Ok(varyings(&[Red, Green, Blue, Alpha])),
            (Some(Binding::BuiltIn(BuiltIn::Position { .. })), 4) => Ok([varyings(&[X, Y]), vec![FALSE, one]].concat()),
            _ => {
                Err("a shader's arguments are `@location(0) uv: vec2f` and `@builtin(position) pixel: vec4f`"
                    .to_owned())
            }
        }
    }
}
