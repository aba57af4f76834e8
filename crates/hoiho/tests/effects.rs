//! What looks, effects, triangles and lights promise, checked in pixels.

use hoiho::prelude::*;
use hoiho::{Offscreen, Renderer};

const SIDE: u32 = 64;
const MIDDLE: Vec2 = Vec2::splat(32.0);
const RED: Color = Color::rgb(255, 0, 0);

fn drawn(background: Color, draw: impl FnOnce(&mut Canvas)) -> Image {
    let mut offscreen = Offscreen::new(SIDE, SIDE, Renderer::Cpu).unwrap();
    offscreen.draw(background, draw);
    offscreen.picture()
}

fn on_black(draw: impl FnOnce(&mut Canvas)) -> Image {
    drawn(Color::BLACK, draw)
}

fn pixels(image: &Image) -> impl Iterator<Item = Color> {
    (0..(SIDE * SIDE) as i32).map(|at| image.pixel(at % SIDE as i32, at / SIDE as i32))
}

fn count(image: &Image, color: Color) -> usize {
    pixels(image).filter(|pixel| *pixel == color).count()
}

/// The area of white on black.
fn area(image: &Image) -> f32 {
    pixels(image).map(|pixel| f32::from(pixel.g) / 255.0).sum()
}

/// No symmetry, and some holes.
fn pattern() -> Image {
    Image::from_fn(11, 8, |x, y| {
        Color::rgba(x as u8 * 23, y as u8 * 30, 99, if (x + 2 * y) % 5 == 0 { 0 } else { 255 })
    })
}

#[test]
fn an_odd_size_lands_by_its_centre_where_the_same_rectangle_does() {
    for (size, corner) in [1, 4, 5].into_iter().flat_map(|size| [0.0, 0.3, 0.5, 7.75].map(|corner| (size, corner))) {
        let (rect, image) = (Rect::new(corner, corner, size as f32, size as f32), Image::new(size, size, Color::WHITE));
        let wanted = on_black(|canvas| canvas.rect(rect, Color::WHITE));
        for degrees in [0.0, 90.0, 180.0] {
            assert!(
                on_black(|canvas| _ = canvas.sprite(&image, rect.center()).rotate(Angle::degrees(degrees))) == wanted,
                "{rect:?}"
            );
        }
        let nested = on_black(|canvas| {
            let mut target = canvas.offscreen(rect.size(), |canvas| canvas.clear(Color::WHITE));
            for _ in 0..3 {
                target = canvas.offscreen(rect.size(), |canvas| _ = canvas.sprite(target, canvas.screen().center()));
            }
            canvas.sprite(target, rect.center());
        });
        assert!(nested == wanted, "{rect:?}");
    }
    let circle = on_black(|canvas| canvas.circle(vec2(2.5, 2.5), 2.5, Color::WHITE));
    assert_eq!([0, 4, 5].map(|x| circle.pixel(x, 2)), [Color::WHITE, Color::WHITE, Color::BLACK]);
}

#[test]
fn effects_follow_each_other_and_a_blur_of_nothing_is_sharp() {
    let (image, gray) = (pattern(), Effect::grade().set("saturation", 0.0));
    let through = |effects: &[Effect]| {
        on_black(|canvas| {
            let mut sprite = canvas.sprite(&image, MIDDLE);
            effects.iter().for_each(|effect| _ = sprite.effect(effect.clone()));
            sprite.scale(4.0);
        })
    };
    assert!(through(&[Effect::blur(0.0)]) == through(&[]));
    assert!(through(&[gray.clone(), Effect::blur(0.0)]) == through(std::slice::from_ref(&gray)));
    let both = through(&[gray, Effect::grade().set("tint", RED)]);
    assert!(pixels(&both).all(|pixel| pixel.g == 0) && both.pixel(11, 44).r > 100, "{:?}", both.pixel(11, 44));
}

#[test]
fn a_layer_and_a_mesh_are_sorted_by_where_they_stand() {
    let (high, low) = (Rect::new(20.0, 20.0, 20.0, 20.0), Rect::new(20.0, 25.0, 20.0, 20.0));
    let ways: [fn(&mut Canvas, Rect); 2] = [
        |canvas, rect| canvas.with_effect(Effect::grade(), |canvas| canvas.rect(rect, RED)),
        |canvas, rect| canvas.rounded_rect(rect, 2.0, RED),
    ];
    for (way, [own, other]) in ways.into_iter().flat_map(|way| [(way, [high, low]), (way, [low, high])]) {
        let picture = on_black(|canvas| {
            canvas.sorted_by_y(|canvas| {
                way(canvas, own);
                canvas.rect(other, Color::WHITE);
                way(canvas, own);
            })
        });
        assert_eq!(picture.pixel(30, 30), if own == low { RED } else { Color::WHITE });
    }
}

#[test]
fn options_can_read_the_canvas() {
    let (image, fade) = (Image::new(4, 4, Color::WHITE), Smooth::new(0.5f32));
    let picture = on_black(|canvas| {
        canvas.sprite(&image, MIDDLE).opacity(fade.shown(canvas)).size(canvas.screen().size());
        canvas.text("a", MIDDLE).color(Color::TRANSPARENT).wrap(canvas.measure("long").size().x);
    });
    assert_eq!(count(&picture, Color::rgb(128, 128, 128)), 4096);
}

#[test]
fn a_shader_that_changes_nothing_shows_the_same_texels() {
    let image = pattern();
    for (scale, flip, tiles) in
        [(1.0, false, false), (1.5, true, false), (0.5, false, false), (3.0, true, false), (1.0, true, true)]
    {
        let [plain, shaded] = [0.0, 1e-4].map(|flash| {
            on_black(|canvas| {
                let mut sprite = canvas.sprite(&image, MIDDLE);
                sprite.scale(scale).flip_x(flip).flash(Color::WHITE, flash);
                if tiles {
                    sprite.tiled(vec2(30.0, 20.0));
                }
            })
        });
        assert!(plain == shaded && count(&plain, Color::BLACK) < 4090, "at {scale}");
    }
}

#[test]
fn a_flash_an_outline_and_a_palette_follow_the_shape() {
    let cross = Image::from_fn(3, 3, |x, y| if x == 1 || y == 1 { Color::GREEN } else { Color::TRANSPARENT });
    let picture = on_black(|canvas| _ = canvas.sprite(&cross, MIDDLE).flash(Color::WHITE, 1.0).outline(RED).scale(2.0));
    assert_eq!([Color::WHITE, RED, Color::BLACK].map(|color| count(&picture, color)), [5 * 4, 8 * 4, 4096 - 13 * 4]);

    let colors = [Color::GREEN, Color::GOLD, Color::GREEN.opacity(0.2)];
    let three = Image::from_fn(3, 1, |x, _| colors[x as usize]);
    let picture = on_black(|canvas| {
        canvas.sprite(&three, Vec2::ZERO).anchor(Anchor::TOP_LEFT).palette([(Color::GREEN, RED), (RED, Color::BLUE)]);
        canvas.sprite(&three, Vec2::Y).anchor(Anchor::TOP_LEFT).palette([(Color::GOLD, RED)]);
    });
    assert_eq!([0, 1, 2].map(|x| picture.pixel(x, 0)), [RED, Color::GOLD, Color::rgb(51, 0, 0)]);
    assert_eq!([0, 1].map(|x| picture.pixel(x, 1)), [Color::GREEN, RED]);
}

#[test]
fn a_dissolve_only_ever_takes_away() {
    let square = Image::new(SIDE, SIDE, Color::WHITE);
    let steps = [0.0, 0.25, 0.5, 0.75, 1.0]
        .map(|amount| on_black(|canvas| _ = canvas.sprite(&square, MIDDLE).dissolve(amount)));
    assert!(
        steps.windows(2).all(|pair| pixels(&pair[0]).zip(pixels(&pair[1])).all(|(before, after)| after.r <= before.r))
    );
    let left = steps.each_ref().map(|picture| count(picture, Color::WHITE) as f32 / 4096.0);
    assert!(
        left[0] == 1.0 && left[4] == 0.0 && (1..4).all(|at| (left[at] - (1.0 - at as f32 / 4.0)).abs() < 0.15),
        "{left:?}"
    );
}

#[test]
fn an_effect_at_its_least_changes_nothing() {
    let image = pattern();
    let scene = |canvas: &mut Canvas| _ = canvas.sprite(&image, MIDDLE).scale(5.0);
    let table = Image::from_fn(256, 16, |x, y| Color::rgb(x as u8 % 16 * 17, y as u8 * 17, x as u8 / 16 * 17));
    let idle = [
        Effect::blur(0.0),
        Effect::bloom(0.0),
        Effect::grade(),
        Effect::ripple(0.0),
        Effect::pixelate(1.0),
        Effect::vignette(0.0),
    ];
    for effect in idle.into_iter().chain([Effect::crt(0.0), Effect::color_table(&table)]) {
        let layered = drawn(Color::NAVY, |canvas| canvas.with_effect(effect.clone(), scene));
        let whole = drawn(Color::NAVY, |canvas| {
            scene(canvas);
            canvas.effect(effect.clone());
        });
        for picture in [layered, whole] {
            let is_near = |(a, b): (Color, Color)| a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) <= 1;
            assert!(pixels(&picture).zip(pixels(&drawn(Color::NAVY, scene))).all(is_near), "{effect:?}");
        }
    }
}

#[test]
fn a_blur_keeps_the_light_and_widens_steadily() {
    let mut last = 0.0;
    for radius in (2..40).map(|step| step as f32 / 2.0) {
        // A wide blur works on a coarser grid, on which an edge can lie in several ways.
        let spilled_at = |edge: i32| {
            let picture = on_black(|canvas| {
                canvas.rect(Rect::new(edge as f32, 0.0, 64.0, 64.0), Color::WHITE);
                canvas.effect(Effect::blur(radius));
            });
            assert!((area(&picture) / (64 * (64 - edge)) as f32 - 1.0).abs() < 0.01, "at {radius}");
            (0..edge).map(|x| f32::from(picture.pixel(x, 30).g) / 255.0).sum::<f32>()
        };
        let spilled = (28..36).map(spilled_at).sum::<f32>() / 8.0;
        assert!(spilled > last, "{spilled} after {last} at {radius}");
        assert!((spilled - 0.2 * radius).abs() < 0.1 + 0.03 * radius, "{spilled} at {radius}");
        last = spilled;
    }
}

#[test]
fn bloom_spreads_only_what_is_bright() {
    let picture = on_black(|canvas| {
        canvas.rect(Rect::new(4.0, 4.0, 8.0, 8.0), Color::WHITE);
        canvas.rect(Rect::new(50.0, 50.0, 8.0, 8.0), Color::GRAY);
        canvas.effect(Effect::bloom(1.0));
    });
    assert!(
        picture.pixel(14, 8).r > 30 && picture.pixel(48, 54) == Color::BLACK && picture.pixel(54, 54) == Color::GRAY
    );
}

#[test]
fn an_effect_changes_what_lies_under_it_and_inside_the_clip() {
    let picture = drawn(RED, |canvas| {
        canvas.with_layer(1, |canvas| canvas.rect(Rect::new(0.0, 0.0, 1.0, 1.0), RED));
        canvas
            .with_clip(Rect::new(0.0, 0.0, 10.0, 10.0), |canvas| canvas.effect(Effect::grade().set("saturation", 0.0)));
        canvas.rect(Rect::new(1.0, 0.0, 1.0, 1.0), RED);
        canvas.with_layer(-1, |canvas| canvas.rect(Rect::new(2.0, 0.0, 1.0, 1.0), Color::rgb(0, 255, 0)));
    });
    let gray = |level| Color::rgb(level, level, level);
    assert_eq!([0, 1, 2, 3, 10].map(|x| picture.pixel(x, 0)), [RED, RED, gray(150), gray(76), RED]);
    assert_eq!(count(&picture, gray(76)), 97);
}

#[test]
fn smooth_shapes_cover_their_area() {
    use std::f32::consts::PI;
    type Shape = fn(&mut Canvas, Color);
    let shapes: [(Shape, f32); 8] = [
        (|canvas, color| canvas.smooth_circle(MIDDLE + 0.3, 20.0, color), PI * 400.0),
        (|canvas, color| canvas.rounded_rect(Rect::new(3.5, 4.2, 50.0, 30.0), 10.0, color), 1100.0 + PI * 100.0),
        (
            |canvas, color| canvas.rounded_rect_outline(Rect::new(3.0, 4.0, 50.0, 30.0), 0.0, 2.0, color),
            1500.0 - 46.0 * 26.0,
        ),
        (|canvas, color| canvas.smooth_line(vec2(10.0, 10.0), vec2(40.0, 50.0), 6.0, color), 300.0 + PI * 9.0),
        (|canvas, color| canvas.smooth_line(vec2(10.0, 10.0), vec2(40.0, 50.0), 0.4, color), 20.0),
        (|canvas, color| canvas.arc(MIDDLE, 25.0, Angle::degrees(10.0), Angle::degrees(-120.0), 5.0, color), PI * 75.0),
        (|canvas, color| canvas.smooth_path([vec2(10.0, 10.0), vec2(50.0, 10.0), vec2(50.0, 40.0)], 3.0, color), 210.0),
        (
            |canvas, color| {
                canvas.smooth_path(
                    [vec2(10.0, 10.0), vec2(50.0, 10.0), vec2(50.0, 40.0), vec2(10.0, 40.0), vec2(10.0, 10.0)],
                    3.0,
                    color,
                )
            },
            420.0,
        ),
    ];
    for (index, (shape, wanted)) in shapes.into_iter().enumerate() {
        let found = area(&on_black(|canvas| shape(canvas, Color::WHITE)));
        assert!((found / wanted - 1.0).abs() < 0.02, "{index}: {found}, not {wanted}");
        assert!(
            pixels(&on_black(|canvas| shape(canvas, Color::WHITE.opacity(0.5)))).all(|pixel| pixel.g <= 128),
            "{index} overlaps itself"
        );
    }
}

#[test]
fn a_mesh_and_a_polygon_show_their_picture_as_a_sprite_does() {
    let (image, corners) = (pattern(), [vec2(0.0, 0.0), vec2(44.0, 0.0), vec2(44.0, 32.0), vec2(0.0, 32.0)]);
    let tiled = on_black(|canvas| _ = canvas.sprite(&image, Vec2::ZERO).anchor(Anchor::TOP_LEFT).tiled(corners[2]));
    let vertices = corners.map(|corner| Vertex::at(corner).uv(corner.x / 11.0, corner.y / 8.0));
    assert!(on_black(|canvas| _ = canvas.mesh(&vertices, &[[0, 1, 2], [2, 3, 0], [0, 1, 9]]).sprite(&image)) == tiled);
    assert!(on_black(|canvas| _ = canvas.textured_polygon(corners, &image)) == tiled);
    let ribbon =
        on_black(|canvas| _ = canvas.ribbon([vec2(0.0, 4.0), vec2(5.0, 4.0), vec2(11.0, 4.0)], 8.0).sprite(&image));
    assert!(ribbon == on_black(|canvas| _ = canvas.sprite(&image, Vec2::ZERO).anchor(Anchor::TOP_LEFT)));
}

fn lit(place: impl FnOnce(&mut hoiho::Lights<'_>)) -> Image {
    drawn(Color::WHITE, |canvas| canvas.lights(Color::BLACK, place))
}

#[test]
fn a_light_fades_with_distance_and_a_cone_has_a_direction() {
    let point = lit(|lights| _ = lights.point(MIDDLE, 20.0, RED));
    assert_eq!([32, 41, 52].map(|x| point.pixel(x, 32)), [Color::rgb(254, 0, 0), Color::rgb(153, 0, 0), Color::BLACK]);
    let cone = lit(|lights| _ = lights.cone(MIDDLE, 20.0, RED, Angle::degrees(-90.0), Angle::degrees(90.0)));
    assert_eq!([(32, 22), (32, 41), (41, 26)].map(|(x, y)| cone.pixel(x, y).r), [153, 0, 0]);
    assert_eq!(count(&drawn(Color::WHITE, |canvas| canvas.lights(Color::NAVY, |_| {})), Color::NAVY), 4096);
}

#[test]
fn a_pixel_is_in_shadow_just_if_a_wall_is_in_the_way() {
    let mut random = Random::new(5);
    for _ in 0..40 {
        let light = random.range(Rect::new(-20.0, -20.0, 104.0, 104.0)).round();
        let wall = Rect::around(random.range(Rect::new(0.0, 0.0, 64.0, 64.0)).round(), vec2(14.0, 8.0));
        let open = lit(|lights| _ = lights.point(light, 150.0, Color::WHITE));
        let shaded = lit(|lights| lights.depth(0.0).point(light, 150.0, Color::WHITE).shadows(wall));
        for at in (0..4096).map(|at| ivec2(at % 64, at / 64)).filter(|_| !wall.grown(2.0).contains(light)) {
            let crosses =
                |wall: Rect| (0..=200).any(|step| wall.contains(light.lerp(at.as_vec2() + 0.5, step as f32 / 200.0)));
            let (found, full) = (shaded.pixel(at.x, at.y).r, open.pixel(at.x, at.y).r);
            assert!(
                if crosses(wall.grown(-2.0)) {
                    found == 0
                } else {
                    crosses(wall.grown(1.0)) || found.abs_diff(full) <= 1
                },
                "{at} from {light} past {wall:?}"
            );
        }
    }
}

#[test]
fn a_light_on_a_wall_shines_only_away_from_it() {
    let wall = Rect::new(12.0, 12.0, 40.0, 40.0);
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::ONE] {
        let picture = lit(|lights| lights.point(MIDDLE + way * 20.0, 99.0, RED).shadows(wall));
        let places = [28.0, 0.0, -28.0].map(|along| (MIDDLE + way * along).as_ivec2());
        assert_eq!(places.map(|at| picture.pixel(at.x, at.y).r > 0), [true, false, false], "{way}");
    }
}

#[test]
fn shadows_are_for_the_lights_before_them_and_can_be_soft() {
    let wall = [vec2(20.0, 0.0), vec2(20.0, 32.0)];
    let picture = lit(|lights| {
        lights.point(vec2(2.0, 32.0), 200.0, RED).shadows(wall);
        lights.point(vec2(2.0, 32.0), 200.0, Color::rgb(0, 255, 0)).soft(1.0).shadows(wall);
        lights.point(vec2(2.0, 32.0), 200.0, Color::rgb(0, 0, 255));
    });
    let partly =
        |channel: fn(Color) -> u8| (0..64).filter(|y| (10..190).contains(&channel(picture.pixel(60, *y)))).count();
    assert_eq!([partly(|it| it.r), partly(|it| it.b)], [0, 0]);
    assert!((12..20).contains(&partly(|it| it.g)), "{}", partly(|it| it.g));
    assert!(matches!(picture.pixel(60, 10), Color { r: 0, g: 0, b: 190.., .. }));
}

#[cfg(feature = "tiled")]
#[test]
fn a_map_s_solids_cast_shadows_and_a_light_in_a_wall_shines_out() {
    let (folder, mut offscreen) = (tempfile::tempdir().unwrap(), Offscreen::new(SIDE, SIDE, Renderer::Cpu).unwrap());
    let map = r#"<map tilewidth="16" tileheight="16" width="4" height="1"><tileset firstgid="1" tilewidth="16" tileheight="16">
        <image source="a.png"/></tileset><layer name="solid" width="4" height="1"><data encoding="csv">0,1,1,0</data></layer></map>"#;
    std::fs::write(folder.path().join("a.png"), hoiho_formats::encode_png(16, 16, [0; 256]).unwrap()).unwrap();
    std::fs::write(folder.path().join("a.tmx"), map).unwrap();
    let map = offscreen.load_map(folder.path().join("a.tmx")).unwrap();
    let mut reaches = |x: f32| {
        offscreen.draw(Color::WHITE, |canvas| {
            canvas.lights(Color::BLACK, |lights| lights.point(vec2(x, 8.0), 99.0, RED).shadows(&map))
        });
        [17, 40, 55].map(|x| offscreen.picture().pixel(x, 8).r > 0)
    };
    assert_eq!([reaches(4.0), reaches(20.0)], [[true, false, false], [true; 3]]);
}

#[test]
fn normals_face_the_light_however_their_sprite_is_turned_and_what_covers_them_is_flat() {
    let (picture, facing_right) = (Image::new(8, 8, Color::WHITE), Image::new(8, 8, Color::rgb(218, 128, 218)));
    let facing_up = Image::new(8, 8, Color::rgb(128, 218, 218));
    let brightness = |normals: &Image, flip: bool, degrees: f32, is_covered: bool| {
        let picture = on_black(|canvas| {
            canvas.sprite(&picture, MIDDLE).flip_x(flip).rotate(Angle::degrees(degrees)).flash(Color::WHITE, degrees);
            canvas.rect(canvas.screen(), Color::WHITE.opacity(if is_covered { 1.0 } else { 0.0 }));
            canvas.lights(Color::BLACK, |lights| {
                lights.point(vec2(62.0, 32.0), 90.0, Color::rgb(99, 99, 99)).normal_map(&picture, normals)
            });
        });
        picture.pixel(32, 32).r
    };
    let (flat, towards) = (brightness(&facing_right, false, 0.0, true), brightness(&facing_right, false, 0.0, false));
    assert_eq!(flat, 79);
    assert!(
        towards > 105
            && brightness(&facing_right, true, 0.0, false) < 5
            && brightness(&facing_right, false, 180.0, false) < 5
    );
    assert!(brightness(&facing_up, false, 90.0, false).abs_diff(towards) <= 2);
}

#[test]
fn absurd_numbers_are_harmless() {
    let image = pattern();
    for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1e9, 1e9, 0.0, -1.0, 1e-30] {
        let picture = on_black(|canvas| {
            for (at, angle) in [(vec2(odd, 5.0), Angle::degrees(40.0)), (MIDDLE, Angle::degrees(odd))] {
                canvas
                    .sprite(&image, at)
                    .flash(RED, odd)
                    .dissolve(odd)
                    .outline(RED)
                    .scale(odd)
                    .effect(Effect::blur(odd));
                canvas.sprite(&image, at).outline(RED).tiled(Vec2::splat(odd)).rotate(angle);
                canvas.ribbon([at, MIDDLE, at * 2.0], odd).sprite(&image).taper();
                canvas.textured_polygon([at, MIDDLE, vec2(9.0, odd)], &image);
                canvas.smooth_line(at, MIDDLE, odd, RED);
                canvas.smooth_path([at, MIDDLE, Vec2::ZERO], odd, RED);
                canvas.arc(at, odd, angle, angle, odd, RED);
                canvas.arc(at, 9.0, angle, angle, 2.0, RED);
                canvas.rounded_rect_outline(Rect::around(at, Vec2::splat(odd)), odd, odd, RED);
                canvas.lights(Color::GRAY, |lights| {
                    lights.depth(odd).cone(at, odd, RED, angle, angle).height(odd).point(MIDDLE, 40.0, RED).soft(odd);
                    lights.shadows([at, vec2(odd, odd), vec2(3.0, 9.0)]);
                    lights.round_shadow(at, odd);
                });
            }
            for effect in
                [Effect::bloom(odd).set("radius", odd), Effect::ripple(odd), Effect::pixelate(odd), Effect::crt(odd)]
            {
                canvas.with_clip(Rect::new(0.0, 0.0, odd, 9.0), |canvas| canvas.effect(effect));
            }
            canvas.rect(Rect::new(0.0, 0.0, 5.0, 5.0), Color::GREEN);
        });
        assert_eq!(picture.pixel(2, 2), Color::GREEN);
    }
}
