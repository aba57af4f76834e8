use hoiho_core::math::{Vec2, vec2};
use hoiho_core::{Anchor, Sprite};

use crate::make::{longs, words};
use crate::support::{load, png, refusal, survives_damage};

const PICTURE: Sprite = Sprite::named("a");
const JPEGS: [&[u8]; 2] = [include_bytes!("samples/baseline.jpg"), include_bytes!("samples/progressive.jpg")];
/// Red, green and blue.
const PALETTE: &[i64] = &[0xff_0000, 0xff00, 0xff];

/// `table` is the palette, or the masks.
fn bmp([width, height]: [i64; 2], bits: i32, compression: i64, table: &[i64], rows: &[u8]) -> Vec<u8> {
    let header = [longs(&[40, width, height]), words(&[1, bits]), longs(&[compression, 0, 0, 0, 0, 0]), longs(table)];
    [b"BM", &longs(&[0, 0, 14 + header.concat().len() as i64])[..], &header.concat(), rows].concat()
}

#[track_caller]
fn expect(bytes: &[u8], picture: &str) {
    load(&[("a.BMP", bytes)]).unwrap().expect_frame(PICTURE, 0, picture);
}

#[test]
fn a_bmp_has_padded_rows_from_the_bottom_up_or_from_the_top_down() {
    let rows = [0, 0, 255, 9, 255, 0, 0, 9];
    expect(&bmp([1, 2], 24, 0, &[], &rows), "b/r");
    expect(&bmp([1, -2], 24, 0, &[], &rows[..7]), "r/b");
}

#[test]
fn a_bmp_may_have_a_palette_at_any_depth_and_the_old_header() {
    expect(&bmp([3, 1], 1, 0, PALETTE, &[0b0100_0000]), "rgr");
    expect(&bmp([3, 1], 4, 0, PALETTE, &[0x21, 0x00]), "bgr");
    expect(&bmp([3, 1], 8, 0, PALETTE, &[1, 2, 200]), "gbk");
    let old = [b"BM".to_vec(), longs(&[0, 0, 32, 12]), words(&[2, 1, 1, 1]), vec![255, 0, 0, 0, 255, 0, 0x80]];
    expect(&old.concat(), "gb");
}

#[test]
fn only_bit_fields_give_a_bmp_opacity() {
    expect(&bmp([2, 1], 32, 0, &[], &longs(&[0x00ff_0000, 0x8000_ff00])), "rg");
    expect(&bmp([2, 1], 32, 6, &[0xff, 0xff00, 0xff_0000, 0xff00_0000], &longs(&[0xff00_00ff, 0xff])), "r.");
    expect(&bmp([2, 1], 16, 0, &[], &words(&[0x03e0, 0x7fff])), "gw");
    expect(&bmp([2, 1], 16, 3, &[0xf800, 0x07e0, 0x1f], &words(&[0x07e0, 0xf800])), "gr");
}

#[test]
fn a_bmp_may_have_runs_literals_and_jumps() {
    expect(&bmp([5, 2], 8, 1, PALETTE, &[2, 0, 0, 3, 1, 2, 1, 0, 0, 0, 0, 2, 3, 0, 9, 2, 0, 1]), "...bb/rrgbg");
    expect(&bmp([6, 1], 4, 2, PALETTE, &[3, 0x01, 0, 3, 0x21, 0x20, 0, 1]), "rgrbgb");
}

#[test]
fn a_jpeg_is_known_by_its_content() {
    let stray_bytes = [&JPEGS[0][..20], &[7; 9], &JPEGS[0][20..]].concat();
    for (name, jpeg) in [("a.JPEG", JPEGS[0]), ("a.png", JPEGS[1]), ("a.jpg", &stray_bytes)] {
        let mut scene = load(&[(name, jpeg)]).unwrap();
        let row = scene.pixels((32, 1), |canvas| _ = canvas.sprite(PICTURE, Vec2::ZERO).anchor(Anchor::TOP_LEFT));
        for (pixel, color) in [(row[2], [255, 220, 40, 30]), (row[29], [255, 20, 60, 200])] {
            assert!(pixel.to_be_bytes().into_iter().zip(color).all(|(a, b)| a.abs_diff(b) <= 3), "{pixel:08x}");
        }
    }
}

#[test]
fn an_oversized_picture_is_refused_by_its_header() {
    let (mut jpeg, limit) = (JPEGS[0].to_vec(), "and the limit is 67108864 pixels, and 65000 on a side");
    let header = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[header + 7..][..2].copy_from_slice(&65_001_u16.to_be_bytes());
    for bytes in [jpeg, bmp([65_001, 16], 24, 0, &[], &[])] {
        assert_eq!(refusal(&[("a.png", &bytes)]), format!("a.png: the picture is 65001x16, {limit}"));
    }
    assert_eq!(
        refusal(&[("a.png", &bmp([8193, 8192], 24, 0, &[], &[]))]),
        format!("a.png: the picture is 8193x8192, {limit}")
    );
}

#[test]
fn a_picture_that_is_cut_off_or_of_another_kind_is_refused() {
    for bytes in [JPEGS[0], JPEGS[1], &bmp([4, 4], 24, 0, &[], &[7; 48]), &png("rgb/wk.")] {
        // The last bytes of a PNG or JPEG only mark its end.
        for length in 1..bytes.len() - if bytes[1] == b'P' { 16 } else { 2 } {
            assert!(load(&[("a.png", &bytes[..length])]).is_err(), "{length} of {}", bytes.len());
        }
        survives_damage("a.png", bytes, |canvas| _ = canvas.sprite(PICTURE, Vec2::ZERO));
    }
    assert_eq!(refusal(&[("a.jpg", b"")]), "a.jpg: the file is empty");
    assert_eq!(refusal(&[("a.png", b"GIF89a")]), "a.png: the GIF is cut off");
    assert!(refusal(&[("a.png", b"8BPS")]).starts_with("a.png: this is not a picture in one of the formats"));
}

#[test]
fn a_png_without_its_end_chunk_is_drawn_with_a_warning() {
    let whole = png("rgb/wk.");
    for cut in [12, 4] {
        let mut scene = load(&[("a.png", &whole[..whole.len() - cut])]).unwrap();
        scene.expect_frame(PICTURE, 0, "rgb/wk.");
        assert_eq!(scene.file_warnings(), ["a.png: the PNG has no end chunk; save it again"]);
    }
    assert_eq!(load(&[("a.png", &whole)]).unwrap().file_warnings(), [""; 0]);
}

#[test]
fn a_tga_may_have_runs_and_start_at_either_edge() {
    let tga = |kind: u8, bits: u8, flags: u8, pixels: &[u8]| {
        [&[0, 0, kind][..], &[0; 9], &[2, 0, 2, 0, bits, flags], pixels].concat()
    };
    let plain = tga(2, 24, 0, &[0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255]);
    let runs = tga(10, 32, 0x28, &[0x82, 0, 0, 255, 255, 0, 9, 9, 9, 0]);
    let no_opacity = tga(10, 32, 0x20, &[0x83, 0, 255, 0, 0]);
    let clear = tga(10, 32, 0x28, &[0x83, 0, 255, 0, 0]);
    for (bytes, picture) in [(plain, "bw/rg"), (runs, "rr/r."), (no_opacity, "gg/gg"), (clear, "../..")] {
        load(&[("a.TGA", &bytes)]).unwrap().expect_frame(PICTURE, 0, picture);
        assert!(refusal(&[("a.tga", &bytes[..bytes.len() - 1])]).starts_with("a.tga: this is not a whole TGA"));
    }
}

#[test]
fn a_webp_is_read_whatever_it_is_called() {
    let (mut bytes, samples) = (Vec::new(), [255, 0, 0, 255, 9, 9, 9, 0]);
    image_webp::WebPEncoder::new(&mut bytes).encode(&samples, 2, 1, image_webp::ColorType::Rgba8).unwrap();
    for name in ["a.webp", "a.png"] {
        load(&[(name, &bytes)]).unwrap().expect_frame(PICTURE, 0, "r.");
    }
    survives_damage("a.webp", &bytes, |canvas| _ = canvas.sprite(PICTURE, Vec2::ZERO));
}

/// Two pixels wide. Each frame is its place, its colours (red, green, blue or clear), its hundredths and its disposal.
fn gif(frames: &[(u16, &[u8], u16, gif::DisposalMethod)]) -> Vec<u8> {
    let mut encoder = gif::Encoder::new(Vec::new(), 2, 1, &[255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0]).unwrap();
    for &(left, colors, delay, dispose) in frames {
        let frame = gif::Frame::from_indexed_pixels(colors.len() as u16, 1, colors, Some(3));
        encoder.write_frame(&gif::Frame { left, delay, dispose, ..frame }).unwrap();
    }
    encoder.into_inner().unwrap()
}

#[track_caller]
fn expect_film(name: &str, bytes: &[u8], shown: &[(u64, &str)]) {
    let mut scene = load(&[(name, bytes)]).unwrap();
    for &(ticks, picture) in shown {
        scene.ticks = ticks;
        scene.expect(picture, |it| {
            _ = it.sprite(PICTURE, Vec2::ZERO).anchor(Anchor::TOP_LEFT).animation(PICTURE.all_frames())
        });
    }
}

#[test]
fn the_frames_of_a_gif_lie_on_what_those_before_have_left() {
    use gif::DisposalMethod::{Background, Keep, Previous};
    load(&[("a.gif", &gif(&[(1, &[1], 0, Keep)]))]).unwrap().expect_frame(PICTURE, 0, ".g");
    let film =
        gif(&[(0, &[0, 0], 2, Keep), (0, &[3, 1], 4, Previous), (0, &[2], 0, Background), (1, &[3, 2], 2, Keep)]);
    expect_film("a.gif", &film, &[(0, "rr"), (1, "rg"), (2, "rg"), (3, "br"), (7, "br"), (8, ".r"), (9, "rr")]);
    survives_damage("a.gif", &film, |canvas| _ = canvas.sprite(PICTURE, Vec2::ZERO).frame(2));
}

#[test]
fn an_animated_webp_has_frames() {
    expect_film(
        "a.webp",
        include_bytes!("samples/animated.webp"),
        &[(0, "r."), (1, "r."), (2, ".g"), (3, "bb"), (4, "r.")],
    );
}

#[test]
fn a_strip_longer_than_a_texture_is_drawn_across_the_joins() {
    let row = format!("{}rg{}b", "w".repeat(8191), "k".repeat(8192));
    let column = row.chars().map(String::from).collect::<Vec<_>>().join("/");
    let (mut across, mut down) = (load(&[("a.png", &png(&row))]).unwrap(), load(&[("a.png", &png(&column))]).unwrap());
    across.expect_frame(PICTURE.grid(3, 1), 2730, "wrg");
    across.expect_frame(PICTURE.grid(3, 1), 5461, "kkb");
    across.expect("kgrw", |it| _ = it.sprite(PICTURE, vec2(-8192.0, 0.0)).anchor(Anchor::TOP_LEFT).flip_x(true));
    down.expect_frame(PICTURE.grid(1, 3), 2730, "w/r/g");
    down.expect("k/k/b/.", |canvas| _ = canvas.sprite(PICTURE, vec2(0.0, -16383.0)).anchor(Anchor::TOP_LEFT));
}
