//! Random programs and triangles, drawn at every level and held against their definitions.

use std::sync::Arc;

use fastrand::Rng;
use glam::{Vec2, vec2};
use hoiho_draw::shader::{Input, Instruction, Mesh, MeshVertex, Op, Program, Reading, Shading, Varying, numbers};
use hoiho_draw::{Blend, DrawList, Pass, PixelRect, Quad, Sampling, Source, Texture};
use hoiho_raster::{Bitmap, Level, Rasterizer};

const SIZE: [u16; 2] = [77, 70];
const ODD: [f32; 12] = [0.0, -0.0, 0.5, 1.0, -1.5, 255.0, 8_388_607.5, -3e9, 1e-40, f32::MAX, f32::INFINITY, f32::NAN];

fn add(program: &mut Program, op: Op, value: u32, operands: [u32; 3]) -> u32 {
    program.instructions.push(Instruction { op, value, operands });
    program.instructions.len() as u32 - 1
}

/// The sources are the shading, and a texture of 9x9 that is red but for what the input keeps, which has no red.
fn list(program: Program, input: Input) -> DrawList {
    let (whole, size) = (PixelRect { x: 0, y: 0, width: SIZE[0], height: SIZE[1] }, Vec2::from(SIZE.map(f32::from)));
    let texel = |at: u32| {
        if (2..7).contains(&(at % 9)) && (3..6).contains(&(at / 9)) { 0xff00_0000 | (at * 773) } else { 0xffff_0000 }
    };
    let (corners, source) = ([Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)], PixelRect::default());
    let quad = Quad {
        corners,
        source,
        texture: 0,
        tint: u32::MAX,
        clip: 0,
        blend: Blend::Normal,
        sampling: Sampling::Nearest,
    };
    let points = [Vec2::splat(-1.0), Vec2::splat(2.0)];
    DrawList {
        screen: Pass { width: SIZE[0], height: SIZE[1], quads: vec![quad] },
        sources: vec![Source::Shading(0), Source::Texture(Arc::new(Texture::new(9, 9, (0..81).map(texel))))],
        clips: vec![whole],
        shadings: vec![Shading {
            program: Arc::new(program),
            numbers: 0..numbers::PARAMETERS,
            inputs: [input; _],
            points,
        }],
        numbers: ODD.into_iter().cycle().take(numbers::PARAMETERS).collect(),
        ..DrawList::default()
    }
}

/// The picture, once every level has been found to give the same.
fn drawn(list: &DrawList) -> Vec<u32> {
    let mut pictures = Level::all().map(|(name, level)| {
        let mut bitmap = Bitmap::default();
        Rasterizer::with(level, 2).draw(list, &mut bitmap);
        (name, Vec::from_iter(bitmap.pixels()))
    });
    let (_, scalar) = pictures.next().unwrap();
    pictures.for_each(|(name, picture)| assert!(picture == scalar, "{name}: {}", list.shadings[0].program));
    scalar
}

/// As the compiler does, it keeps the bits of a NaN out of sight, and selects only by masks. All bits of its last value
/// are folded into its colour.
fn random_program(random: &mut Rng, last: Op) -> Program {
    let mut program = Program::default();
    let mut values =
        Vec::from_iter([Varying::X, Varying::Y].map(|it| add(&mut program, Op::Varying, it as u32, [0; 3])));
    values.push(add(&mut program, Op::Constant, 30f32.to_bits(), [0; 3]));
    values.push(add(&mut program, Op::Subtract, 0, [0, 2, 0]));
    values.push(add(&mut program, Op::Divide, 0, [3, 1, 0]));
    values.extend([0; 3].map(|_| add(&mut program, Op::Number, random.u32(..12), [0; 3])));
    let ops = Vec::from_iter(Op::ALL.iter().map(|it| it.0).filter(|op| op.operands() > 0 && *op != Op::Sample));
    for op in (0..random.usize(..12)).map(|_| ops[random.usize(..ops.len())]).chain([last]).collect::<Vec<_>>() {
        let mut operands =
            [0, 1, 2].map(|at| if at < op.operands() { values[random.usize(..values.len())] } else { 0 });
        let is_of_floats = (Op::Add as u8..=Op::ToInteger as u8).contains(&(op as u8));
        for operand in operands[..op.operands()].iter_mut().filter(|_| !is_of_floats) {
            let is_number = add(&mut program, Op::Equal, 0, [*operand, *operand, 0]);
            *operand = add(&mut program, Op::And, 0, [*operand, is_number, 0]);
        }
        if op == Op::Select {
            operands[0] = add(&mut program, Op::Less, 0, [operands[0], 2, 0]);
        }
        values.push(add(&mut program, op, 8 * random.u32(..4), operands));
    }
    let last = values[values.len() - 1];
    let is_number = add(&mut program, Op::Equal, 0, [last, last, 0]);
    let is_mask = matches!(
        program.instructions[last as usize].op,
        Op::Less | Op::LessOrEqual | Op::Equal | Op::IntegerLess | Op::IntegerEqual
    );
    let shown = if is_mask { last } else { add(&mut program, Op::And, 0, [last, is_number, 0]) };
    program.outputs = [16, 8, 0, 24].map(|bit| add(&mut program, Op::Channel, bit, [shown, 0, 0]));
    program
}

#[test]
fn every_operation_gives_the_bits_of_its_definition_at_every_level() {
    let mut random = Rng::with_seed(1);
    for &(op, name) in Op::ALL.iter().filter(|(op, _)| op.operands() > 0 && *op != Op::Sample).cycle().take(360) {
        let list = list(random_program(&mut random, op), Input::NONE);
        let program = &list.shadings[0].program;
        for (at, pixel) in drawn(&list).into_iter().enumerate().step_by(7) {
            let (centre, mut values) =
                ([at % usize::from(SIZE[0]), at / usize::from(SIZE[0])].map(|it| it as f32 + 0.5), Vec::new());
            for &Instruction { op, value, operands } in &program.instructions {
                values.push(match op {
                    Op::Number => list.numbers[value as usize].to_bits(),
                    Op::Varying => centre[value as usize - Varying::X as usize].to_bits(),
                    _ => op.apply(value, operands.map(|at| values.get(at as usize).copied().unwrap_or(0))),
                });
            }
            let shown = program.instructions[program.outputs[0] as usize].operands[0];
            assert_eq!(pixel, values[shown as usize], "{name} at {centre:?} in {program}");
        }
    }
}

fn sampling(reading: Reading, scale: f32) -> Program {
    let mut program = Program::default();
    let scale = add(&mut program, Op::Constant, scale.to_bits(), [0; 3]);
    let [u, v] = [Varying::U, Varying::V].map(|it| {
        let point = add(&mut program, Op::Varying, it as u32, [0; 3]);
        add(&mut program, Op::Multiply, 0, [point, scale, 0])
    });
    let texel = add(&mut program, Op::Sample, reading.to_value(), [u, v, 0]);
    program.outputs = [16, 8, 0, 24].map(|bit| add(&mut program, Op::Channel, bit, [texel, 0, 0]));
    program
}

#[test]
fn no_point_reads_outside_the_input() {
    let plain = Input::of(1, PixelRect { x: 2, y: 3, width: 5, height: 3 }, false);
    let trimmed = Input { size: [8, 6], kept: PixelRect { x: 1, y: 2, ..plain.kept }, ..plain };
    let turned = Input {
        size: [4, 7],
        kept: PixelRect { x: 1, y: 0, width: 3, height: 5 },
        origin: [6, 3],
        axes: [[0, 1], [-1, 0]],
        ..plain
    };
    for (input, is_linear, repeats) in
        [plain, trimmed, turned].into_iter().flat_map(|it| (0..4).map(move |n| (it, n & 1 > 0, n > 1)))
    {
        for scale in ODD {
            let picture =
                drawn(&list(sampling(Reading { texture: 0, is_linear: Some(is_linear), repeats }, scale), input));
            assert!(picture.iter().all(|pixel| pixel >> 16 & 255 == 0), "{input:?} at {scale}");
            let colours = std::collections::BTreeSet::from_iter(picture.into_iter().filter(|pixel| *pixel != 0)).len();
            assert!(scale != 1.0 || if is_linear { colours > 100 } else { colours == 15 }, "{colours} in {input:?}");
        }
    }
}

#[test]
fn triangles_that_share_edges_leave_no_gap_and_do_not_overlap() {
    let mut program = Program::default();
    program.outputs = [Varying::Red, Varying::Green, Varying::Blue, Varying::Alpha]
        .map(|it| add(&mut program, Op::Varying, it as u32, [0; 3]));
    for seed in 0..60 {
        let (mut list, mut random) = (list(program.clone(), Input::NONE), Rng::with_seed(seed));
        // Corners on the centres and edges of pixels make the most ties.
        let mut shift = || if seed % 2 == 0 { random.f32() * 4.0 } else { f32::from(random.u8(..8)) / 2.0 };
        let corners: [[Vec2; 11]; 11] = std::array::from_fn(|y| {
            std::array::from_fn(|x| vec2(x as f32, y as f32) * 11.0 - 9.0 + vec2(shift(), shift()))
        });
        let corner = |x: usize, y: usize| MeshVertex { position: corners[y][x], point: Vec2::ZERO, color: 1 };
        for (x, y) in (0..10).flat_map(|x| (0..10).map(move |y| (x, y))) {
            list.triangles.extend([
                [corner(x, y), corner(x + 1, y), corner(x, y + 1)],
                [corner(x + 1, y), corner(x, y + 1), corner(x + 1, y + 1)],
            ]);
        }
        list.sources[0] = Source::Mesh(Mesh { triangles: 0..200, shading: 0 });
        assert!(drawn(&list).iter().all(|&times| times == 1), "seed {seed}");
    }
}
