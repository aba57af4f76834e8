//! Scenes that between them use all of the canvas. Every SIMD level and GL draw the same ones.

use hoiho::prelude::*;

pub const WIDTH: u32 = 203;
pub const HEIGHT: u32 = 150;

pub fn config() -> Config {
    Config::new("").size(WIDTH, HEIGHT)
}

#[state]
pub struct Gallery {
    pub scene: usize,
    /// Smooth colours, with a soft round edge.
    ball: Image,
    /// Its normals.
    bumps: Image,
    /// Hard edges, and no symmetry.
    flag: Image,
    /// Too large for an atlas.
    banner: Image,
    cameras: [Camera; 3],
}

impl Gallery {
    pub fn start(start: &Start) -> Self {
        let ball = Image::from_fn(24, 24, |x, y| {
            let edge = 12.0 - vec2(x as f32, y as f32).distance(Vec2::splat(11.5));
            Color::rgb(x as u8 * 10, y as u8 * 10, 200).opacity(edge / 3.0)
        });
        let stripes = [Color::RED, Color::WHITE, Color::TRANSPARENT, Color::GREEN];
        let flag = Image::from_fn(16, 12, |x, y| stripes[(x / 5 + y / 7 * 2) as usize % 4]);
        let banner = Image::from_fn(1100, 9, |x, y| Color::rgb(x as u8, y as u8 * 20, 90));
        let mut cameras = [(); 3].map(|()| Camera::new(vec2(60.3, 50.6)));
        cameras[0].viewport = Some(Rect::new(0.0, 0.0, 100.0, 150.0));
        cameras[1].viewport = Some(Rect::new(103.0, 0.0, 100.0, 150.0));
        cameras[1].set_zoom(start, 1.7);
        cameras[2].set_rotation(start, Angle::degrees(25.0));
        let bumps = Image::from_fn(24, 24, |x, y| ball.pixel(x as i32, y as i32));
        Self { scene: 0, ball, bumps, flag, banner, cameras }
    }

    fn world(&self, world: &mut Canvas) {
        world.with_parallax(vec2(0.5, 0.5), |far| _ = far.sprite(&self.banner, vec2(0.0, 30.0)));
        world.sprite(&self.flag, vec2(60.0, 70.0)).tiled(vec2(90.0, 40.0));
        world.sprite(&self.ball, vec2(50.0, 40.0));
        world.rect(Rect::new(70.0, 20.0, 20.0, 25.0), Color::GOLD.opacity(0.6));
    }
}

impl Game for Gallery {
    fn update(&mut self, _: &Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.gradient_across(canvas.screen(), Color::PURPLE, Color::SKY);
        SCENES[self.scene].1(self, canvas);
    }
}

fn grid(index: usize) -> Vec2 {
    vec2((index % 5 * 45 + 8) as f32, (index / 5 * 45 + 8) as f32)
}

type Scene = fn(&Gallery, &mut Canvas);

pub const SCENES: [(&str, Scene); 17] = [
    ("upright", |it, canvas| {
        for n in 0..20 {
            let mut sprite = canvas.sprite(if n % 3 == 0 { &it.ball } else { &it.flag }, grid(n));
            sprite.flip_x(n & 1 == 1).flip_y(n & 2 == 2).opacity(1.2 - n as f32 * 0.05);
            sprite.tint(if n & 4 == 4 { Color::ORANGE } else { Color::WHITE });
        }
    }),
    ("scaled", |it, canvas| {
        for (n, scale) in (0..20).zip([0.5, 1.5, 2.0, 3.0, 0.75, 2.3].into_iter().cycle()) {
            canvas.sprite(&it.flag, grid(n)).scale(scale).flip_x(n > 11);
        }
    }),
    ("turned", |it, canvas| {
        for n in 0..20 {
            canvas.sprite(&it.flag, grid(n)).rotate(Angle::degrees(n as f32 * 18.0)).scale(2.0).anchor(Anchor::LEFT);
        }
    }),
    ("linear", |it, canvas| {
        for n in 0..20 {
            let mut sprite = canvas.sprite(&it.ball, grid(n));
            sprite.sampling(Sampling::Linear).scale(0.6 + n as f32 * 0.1).rotate(Angle::degrees(n as f32 * 45.0));
        }
        canvas
            .sprite(&it.flag, vec2(100.0, 75.0))
            .part(Rect::new(3.0, 2.0, 5.0, 7.0))
            .scale(8.0)
            .sampling(Sampling::Linear);
    }),
    ("blends", |it, canvas| {
        for (row, blend) in [Blend::Normal, Blend::Add, Blend::Multiply].into_iter().enumerate() {
            canvas.with_blend(blend, |canvas| {
                let at = grid(row * 5) + 20.0;
                canvas.sprite(&it.ball, at);
                canvas.sprite(&it.ball, at + vec2(40.0, 0.0)).scale(2.0).tint(Color::GOLD).opacity(0.7);
                canvas.circle(at + vec2(90.0, 0.0), 17.0, Color::GREEN.opacity(0.5));
                canvas.line(at + vec2(120.0, -10.0), at + vec2(160.0, 12.0), 5.0, Color::RED);
            });
        }
    }),
    ("shapes", |_, canvas| {
        canvas.gradient_down(Rect::new(5.0, 5.0, 40.0, 100.0), Color::RED, Color::TRANSPARENT);
        canvas.rect_outline(Rect::new(50.0, 5.0, 50.0, 30.0), 3.0, Color::WHITE.opacity(0.5));
        canvas.circle_outline(vec2(150.0, 40.0), 30.5, 4.0, Color::GOLD);
        canvas.polygon(
            [vec2(60.0, 60.0), vec2(130.0, 90.0), vec2(70.0, 140.0), vec2(90.0, 95.0)],
            Color::BLUE.opacity(0.7),
        );
        canvas.rect(Rect::new(-1e9, 144.0, 2e9, 1e9), Color::BROWN);
        for n in 0..12 {
            let end = vec2(160.0, 110.0) + Angle::degrees(n as f32 * 30.0).direction() * 30.0;
            canvas.line(vec2(160.0, 110.0), end, 1.0 + (n % 3) as f32, Color::BLACK);
        }
    }),
    ("panels and text", |it, canvas| {
        canvas.sprite(&it.ball, vec2(100.0, 50.0)).nine_slice(vec2(170.0, 80.0), 11);
        canvas.text("Pingüino, déjà vu!\nÆØÅ 0123", vec2(100.0, 30.0)).anchor(Anchor::TOP).outline(Color::BLACK);
        canvas.text("Large", vec2(20.0, 100.0)).scale(3.0).color(Color::GOLD);
    }),
    ("clips and order", |it, canvas| {
        canvas.with_layer(1, |canvas| canvas.rect(Rect::new(0.0, 70.0, 203.0, 5.0), Color::WHITE));
        canvas.with_clip(Rect::new(20.0, 15.0, 140.0, 90.0), |canvas| {
            canvas.sorted_by_y(|canvas| {
                for n in 0..400 {
                    canvas
                        .sprite(&it.flag, vec2((n * 37 % 203) as f32, (n * 53 % 150) as f32))
                        .scale(1.0 + (n % 2) as f32);
                }
            });
        });
    }),
    ("off screen", |it, canvas| {
        let light = canvas.offscreen(vec2(90.0, 60.0), |canvas| {
            let inner = canvas.offscreen(vec2(20.0, 20.0), |canvas| _ = canvas.sprite(&it.flag, vec2(8.0, 6.0)));
            canvas.sprite(&it.ball, vec2(30.0, 20.0));
            canvas.sprite(inner, vec2(70.0, 40.0)).scale(2.0);
        });
        canvas.sprite(light, vec2(50.0, 40.0)).opacity(0.6);
        canvas.with_blend(Blend::Multiply, |canvas| _ = canvas.sprite(light, vec2(120.0, 90.0)).scale(2.0));
    }),
    ("looks", |it, canvas| {
        for n in 0..20 {
            let mut sprite = canvas.sprite(if n % 3 == 0 { &it.ball } else { &it.flag }, grid(n) + 5.0);
            sprite.flash(Color::YELLOW, (n % 4) as f32 / 3.0).dissolve((n / 5) as f32 * 0.2).flip_x(n > 9);
            sprite.outline(Color::BLACK.opacity((n % 2) as f32)).scale([1.0, 2.0, 1.5][n / 7]);
            sprite.palette([(Color::RED, Color::BLUE)]).blend([Blend::Normal, Blend::Add][n / 15]);
        }
        canvas.sprite(&it.ball, vec2(100.0, 75.0)).nine_slice(vec2(70.0, 40.0), 11).outline(Color::RED).opacity(0.8);
    }),
    ("effects", |it, canvas| {
        let effects = [Effect::blur(9.0), Effect::ripple(2.0), Effect::pixelate(4.0), Effect::color_table(&it.ball)];
        for (n, effect) in effects.into_iter().enumerate() {
            canvas.with_offset(vec2((n % 2 * 101) as f32, (n / 2 * 75) as f32), |canvas| {
                canvas.with_clip(Rect::new(0.0, 0.0, 100.0, 74.0), |canvas| {
                    canvas.with_effect(effect, |canvas| {
                        canvas.with_effect(Effect::vignette(0.5), |canvas| it.world(canvas))
                    });
                });
            });
        }
    }),
    ("screen effects", |it, canvas| {
        it.world(canvas);
        canvas.effect(Effect::bloom(0.5));
        canvas.effect(Effect::grade().set("saturation", 0.4));
        canvas.effect(Effect::crt(1.0));
        canvas.text("Above", vec2(4.0, 4.0));
    }),
    ("turned triangles", |it, canvas| {
        let corners = [
            (10.2, 10.0, Color::RED),
            (90.0, 20.7, Color::GREEN),
            (30.0, 70.3, Color::TRANSPARENT),
            (95.0, 80.0, Color::WHITE),
        ];
        let vertices = corners.map(|(x, y, color)| Vertex::at(vec2(x, y)).uv(x / 37.1, y / 29.3).color(color));
        canvas.mesh(&vertices, &[[0, 1, 2], [1, 2, 3]]);
        canvas.with_offset(vec2(100.0, 0.0), |canvas| {
            _ = canvas.mesh(&vertices, &[[0, 1, 2], [1, 2, 3]]).sprite(&it.ball)
        });
        canvas.textured_polygon([vec2(5.0, 90.0), vec2(80.0, 100.0), vec2(40.0, 115.0), vec2(20.0, 145.0)], &it.flag);
        let trail = (0..12).map(|n| vec2(95.0 + n as f32 * 9.1, 120.0 + 15.0 * math::sin(n as f32 * 0.7)));
        canvas.ribbon(trail, 12.0).taper().colors(Color::TRANSPARENT, Color::GOLD).blend(Blend::Add);
    }),
    ("smooth shapes", |_, canvas| {
        canvas.rounded_rect(Rect::new(5.0, 5.0, 70.0, 40.0), 12.0, Color::NAVY.opacity(0.8));
        canvas.rounded_rect_outline(Rect::new(85.5, 5.0, 60.0, 40.0), 5.0, 8.0, Color::WHITE);
        canvas.smooth_circle(vec2(175.3, 25.0), 18.0, Color::GOLD);
        canvas.arc(vec2(35.0, 85.0), 28.0, Angle::degrees(-90.0), Angle::degrees(250.0), 7.0, Color::GREEN);
        canvas.arc(vec2(100.0, 85.0), 25.0, Angle::degrees(30.0), Angle::degrees(-100.0), 25.0, Color::RED);
        for n in 0..5 {
            canvas.smooth_line(
                vec2(135.0 + n as f32 * 9.0, 55.0),
                vec2(140.0 + n as f32 * 14.0, 110.0),
                0.5 + n as f32 * 1.7,
                Color::BLACK,
            );
        }
        canvas.smooth_path(
            [10.0, 40.0, 70.0, 78.0, 86.0, 190.0].into_iter().zip([140.0, 120.0].into_iter().cycle()).map(Vec2::from),
            4.0,
            Color::WHITE.opacity(0.7),
        );
    }),
    ("turned lights", |it, canvas| {
        canvas.with_camera(&it.cameras[2], |world| {
            it.world(world);
            world.lights(Color::hex(0x282838), |lights| {
                lights.point(vec2(30.0, 20.0), 110.0, Color::GOLD).point(vec2(110.0, 70.0), 90.0, Color::SKY).soft(1.0);
                lights.cone(vec2(20.0, 100.0), 400.0, Color::RED, Angle::degrees(-40.0), Angle::degrees(30.0));
                lights.shadows(Rect::new(70.0, 20.0, 20.0, 25.0));
                lights.round_shadow(vec2(50.0, 40.0), 10.0);
                lights.normal_map(&it.ball, &it.bumps);
            });
        });
    }),
    ("split screen", |it, canvas| {
        it.cameras[..2].iter().for_each(|camera| canvas.with_camera(camera, |world| it.world(world)));
    }),
    ("turned camera and many quads", |it, canvas| {
        canvas.with_camera(&it.cameras[2], |world| it.world(world));
        for n in 0..17_000 {
            canvas.rect(Rect::new((n % 200) as f32, (135 + n / 200 % 12) as f32, 1.0, 1.0), Color::hex(n * 997));
        }
    }),
];
