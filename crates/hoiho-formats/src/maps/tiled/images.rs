//! The images of tilesets, tiles and image layers.

use hoiho_core::Error;
use hoiho_core::assets::Pixels;
use hoiho_draw::premultiply;

use super::Reader;
use super::cells::decode_base64;
use super::node::Node;
use crate::{Contents, art};

impl Reader<'_> {
    /// The image inside an element, with its colour key made transparent.
    pub(super) fn image(&mut self, parent: &Node<'_>, owner: &Node<'_>) -> Result<Option<Pixels>, Error> {
        let Some(node) = parent.child("image") else { return Ok(None) };
        let key = node.color("trans")?.map(premultiply).map_or(art::Opacity::Plain, art::Opacity::Keyed);
        let pixels = if let Some(reference) = node.get("source") {
            let path = self.resolve(node, owner, reference)?;
            self.loader.picture(&path, key)?
        } else if let Some(data) = node.child("data") {
            let place = format!("{}: the image inside {}", data.source.shown, owner.title());
            let pixels = decode_base64(&data.text).map(Contents::from).and_then(|bytes| {
                let (reader, kept) = (art::Reader::of(&bytes, node.get("format").unwrap_or_default())?, bytes.clone());
                self.loader.lazy_picture(reader, &bytes, place, key, move || Ok(kept.clone()))
            });
            pixels.map_err(|cause| data.error(format_args!("the image inside {}: {cause}", owner.title())))?
        } else {
            return Ok(None);
        };
        Ok(Some(pixels).filter(|pixels| pixels.rect.size().min_element() > 0.0))
    }

    /// Keeps a fault for when the map turns out to use what it has spoilt, and returns its number.
    pub(super) fn put_off(&mut self, fault: Error) -> usize {
        self.faults.push(fault);
        self.faults.len() - 1
    }
}
