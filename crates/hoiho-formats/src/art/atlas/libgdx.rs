//! libGDX's and Spine's atlases, in the old syntax and the new.

use super::Fault;
use super::json::{Borders, Bounds, Entry, Frames, Picture, Root, Size};
use crate::art::Opacity;
use crate::decode_text;

pub fn is_libgdx_atlas(bytes: &[u8]) -> bool {
    let text = decode_text(&bytes[..bytes.len().min(4096)]);
    text.lines().any(|line| ["xy:", "bounds:"].iter().any(|field| line.trim_start().starts_with(field)))
}

#[derive(Default)]
struct Region {
    line: usize,
    entry: Entry,
    has_size: bool,
    /// From the bottom left corner of the whole frame to that of what is stored.
    offset: [f32; 2],
}

pub fn read(text: &str) -> Result<Root, Fault> {
    let mut pages: Vec<(&str, Opacity, Vec<Region>)> = Vec::new();
    let mut page_has_ended = true;
    for (line, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim)) {
        match (text.split_once(':'), pages.last_mut()) {
            _ if text.is_empty() => page_has_ended = true,
            // Before its regions, a page has fields of its own. Only this one is of use here.
            (Some(("pma", value)), Some((_, opacity, _))) if value.trim() == "true" => {
                *opacity = Opacity::Premultiplied
            }
            (Some((field, value)), Some((.., regions))) if !page_has_ended => {
                regions.last_mut().map_or(Ok(()), |it| it.set(field.trim(), value)).map_err(|cause| (line, cause))?;
            }
            (Some(_), None) => {}
            (None, Some((.., regions))) if !page_has_ended => {
                let entry = Entry { filename: text.to_owned(), ..Entry::default() };
                regions.push(Region { line, entry, ..Region::default() });
            }
            _ => {
                pages.push((text, Opacity::Plain, Vec::new()));
                page_has_ended = false;
            }
        }
    }
    let pictures = pages.into_iter().map(|(image, opacity, regions)| {
        let entries = regions.into_iter().map(Region::finish).collect::<Result<_, _>>()?;
        Ok(Picture { image: Some(image.to_owned()), frames: Frames(entries), opacity })
    });
    Ok(Root { textures: pictures.collect::<Result<_, _>>()?, ..Root::default() })
}

impl Region {
    fn set(&mut self, field: &str, value: &str) -> Result<(), String> {
        let Self { entry, has_size, offset, .. } = self;
        let Bounds { x, y, w, h } = &mut entry.frame;
        *has_size |= matches!(field, "size" | "bounds");
        match field {
            "xy" => [*x, *y] = numbers(field, value)?,
            "size" => [*w, *h] = numbers(field, value)?,
            "bounds" => [*x, *y, *w, *h] = numbers(field, value)?,
            "offset" => *offset = numbers(field, value)?,
            "orig" => entry.source_size = Some(numbers(field, value).map(|[w, h]| Size { w, h })?),
            "offsets" => {
                let [x, y, w, h] = numbers(field, value)?;
                (*offset, entry.source_size) = ([x, y], Some(Size { w, h }));
            }
            "split" => {
                let [left, right, top, bottom] = numbers(field, value)?;
                entry.borders = Some(Borders { left, top, right, bottom });
            }
            // The packer took this number off the end of the picture's name.
            "index" if numbers(field, value)? >= [0.0] => {
                entry.filename = format!("{}_{}", entry.filename, value.trim())
            }
            "rotate" => {
                (entry.rotated, entry.is_turned_the_other_way) = match value.trim() {
                    "false" | "0" => (false, false),
                    "true" | "90" => (true, true),
                    "270" => (true, false),
                    other => return Err(format!("a region that is turned by \"{other:.20}\" cannot be read")),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(self) -> Result<Entry, Fault> {
        let Self { line, entry, has_size, offset: [left, below] } = self;
        if !has_size {
            return Err((line, format!("the region \"{:.60}\" has no size; is the file cut off?", entry.filename)));
        }
        let top = entry.source_size.as_ref().map_or(0.0, |size| size.h - below - entry.frame.h);
        let source_size = entry.source_size.filter(|size| size.w > 0.0 || size.h > 0.0);
        let place = source_size.as_ref().map(|_| Bounds { x: left, y: top, ..entry.frame });
        Ok(Entry { sprite_source_size: place, source_size, ..entry })
    }
}

fn numbers<const N: usize>(field: &str, value: &str) -> Result<[f32; N], String> {
    let numbers: Option<Vec<f32>> =
        value.split(',').map(|it| it.trim().parse::<i32>().ok().map(|it| it as f32)).collect();
    let unfit = || format!("{field} is \"{:.40}\", and must be {N} whole numbers", value.trim());
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(unfit)
}
