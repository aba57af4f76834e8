//! Compares a picture with a stored one.

use std::path::Path;

use hoiho_core::base::error_in;
use hoiho_core::{Color, Error};
use hoiho_draw::{Texture, premultiply, unpremultiply};
use hoiho_formats::{DiskFiles, Loader};

use crate::render::save_png;

pub const UPDATE: &str = "HOIHO_UPDATE_PICTURES";
const MARK: Color = Color::hex(0xff00ff);

pub fn compare(drawn: &Texture, file: &Path, update: bool) -> Result<(), Error> {
    let (new, diff) = (file.with_extension("new.png"), file.with_extension("diff.png"));
    let (files, name) = DiskFiles::around(file);
    let stored = Loader::new(&files).image(&name);
    let is_same =
        stored.as_ref().is_ok_and(|stored| stored.rect() == drawn.rect() && stored.pixels() == drawn.pixels());
    // What an earlier failure left would mislead.
    let _ = [&new, &diff].map(std::fs::remove_file);
    if is_same {
        return Ok(());
    }
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder).map_err(|cause| error_in(folder.display(), cause))?;
    }
    if update {
        return save_png(drawn, file);
    }
    save_png(drawn, &new)?;
    let advice = format!("If {} is right, run the test with {UPDATE}=1", new.display());
    let stored = stored.map_err(|error| Error::new(format_args!("{error}. {advice}")))?;
    let (picture, changed) = difference(&stored, drawn);
    save_png(&picture, &diff)?;
    let [was, is] = [stored.rect(), drawn.rect()].map(|size| format!("{}x{}", size.width, size.height));
    let how = if was == is { format!("{changed} pixels differ") } else { format!("it is {was}, and the game is {is}") };
    Err(error_in(file.display(), format_args!("{how}, as {} shows. {advice}", diff.display())))
}

/// The stored picture in dim grey with the changes marked, and how many there are.
fn difference(stored: &Texture, drawn: &Texture) -> (Texture, usize) {
    let pixel = |picture: &Texture, x: u16, y: u16| {
        let size = picture.rect();
        (x < size.width && y < size.height)
            .then(|| picture.pixels()[usize::from(y) * usize::from(size.width) + usize::from(x)])
    };
    let (width, height) = (stored.rect().width.max(drawn.rect().width), stored.rect().height.max(drawn.rect().height));
    let mut changed = 0;
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let pixels = places.map(|(x, y)| match (pixel(stored, x, y), pixel(drawn, x, y)) {
        (Some(was), Some(is)) if was == is => {
            let Color { r, g, b, .. } = unpremultiply(was);
            let grey = r / 6 + g / 6 + b / 6;
            premultiply(Color::rgba(grey, grey, grey, 255))
        }
        _ => {
            changed += 1;
            premultiply(MARK)
        }
    });
    (Texture::new(width.into(), height.into(), pixels), changed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dotted(width: u32, dot: u32) -> Texture {
        Texture::new(width, 2, (0..).map(|index| premultiply(if index == dot { Color::RED } else { Color::BLACK })))
    }

    #[test]
    fn a_mismatch_leaves_a_picture_of_the_difference_until_it_is_settled() {
        let folder = tempfile::tempdir().unwrap();
        let [file, new, diff] =
            ["a.png", "a.new.png", "a.diff.png"].map(|name| folder.path().join("pictures").join(name));
        let message = |picture| compare(&picture, &file, false).unwrap_err().to_string();
        assert!(message(dotted(3, 0)).contains("there is no such file") && new.exists() && !file.exists());

        compare(&dotted(3, 0), &file, true).unwrap();
        compare(&dotted(3, 0), &file, false).unwrap();
        assert!(message(dotted(4, 0)).contains("it is 3x2, and the game is 4x2"));
        assert!(message(dotted(3, 4)).contains("2 pixels differ"));
        let (files, name) = DiskFiles::around(&diff);
        let marks = Loader::new(&files).image(&name).unwrap();
        let marked: Vec<_> = (0..6).filter(|index| marks.pixels()[*index] == premultiply(MARK)).collect();
        assert_eq!(marked, [0, 4]);

        compare(&dotted(3, 4), &file, true).unwrap();
        compare(&dotted(3, 4), &file, false).unwrap();
        assert!(!new.exists() && !diff.exists());
    }
}
