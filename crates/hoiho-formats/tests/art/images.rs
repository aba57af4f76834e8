use hoiho_core::math::Vec2;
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
    let mut jpeg = JPEGS[0].to_vec();
    let header = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[header + 7..][..2].copy_from_slice(&50_000_u16.to_be_bytes());
    for bytes in [jpeg, bmp([50_000, 16], 24, 0, &[], &[])] {
        assert_eq!(refusal(&[("a.png", &bytes)]), "a.png: the picture is 50000x16, and the limit is 8192x8192");
    }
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
    assert_eq!(refusal(&[("a.png", b"GIF89a")]), "a.png: this is a GIF, which cannot be read; save it as PNG");
}
