//! Reports an animation that asks for more frames than its picture has.

use super::SpriteOptions;
use crate::assets::AssetId;
use crate::base::Error;

impl SpriteOptions<'_> {
    pub(super) fn check_frame(&mut self, frame: u32) {
        let (sheet, assets) = (&self.sheet, &self.canvas.stage.assets);
        let cells = |whole: u16, cell: u16| u32::from(whole.checked_div(cell).unwrap_or(1).max(1));
        let count = match sheet.framed {
            Some(sprite) => sprite.frame_count(assets).unwrap_or(u32::MAX),
            None => cells(sheet.whole.width, sheet.frame_size[0]) * cells(sheet.whole.height, sheet.frame_size[1]),
        };
        // A grid of one cell is a still picture that shares an animation with others.
        let has_grid = sheet.framed.map_or(sheet.frame_size, |sprite| sprite.frame_size) != [0, 0];
        if frame < count || (count == 1 && has_grid) {
            return;
        }
        // A missing sprite has been reported already, and a picture made in code has no name to give.
        let Some((id, name)) = self.picture() else { return };
        let name = name.to_owned();
        self.canvas.warn_once(id.hash ^ u64::from(frame).rotate_right(24), |_| {
            let advice = match count {
                1 => "is one frame; cut it with `.grid(width, height)`".to_owned(),
                _ => format!("has only frames 0 to {}", count - 1),
            };
            Error::new(format_args!("assets: an animation asks for frame {frame}, but \"{name}\" {advice}"))
        });
    }

    /// A plain sprite is drawn without keeping its name, which would slow every call.
    fn picture(&self) -> Option<(AssetId, &str)> {
        let (mut found, listed) = (self.canvas.stage.assets.images.found(), self.canvas.listed.borrow());
        let (id, picture) = found.find(|(id, picture)| match self.sheet.framed {
            Some(sprite) => *id == sprite.id,
            None => listed.find(&picture.pixels) == Some(self.sheet.texture),
        })?;
        Some((id, &picture.name))
    }
}
