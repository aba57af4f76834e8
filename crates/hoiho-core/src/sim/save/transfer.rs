//! Takes the engine's own types into a save, and out of it in another run.
//!
//! A moment is stored as if the clocks stood at zero when it was saved, so it is never above zero. Format 1 stored
//! moments as they were. There the latest one stands in for the time of saving, which is the same rule.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::file::Format;
use crate::assets::map::TileId;
use crate::base::Error;
use crate::base::codec::{Mark, Marked, decode, encode, encode_marked};
use crate::sim::{Stage, Tick};

/// The run that is saving or loading.
#[derive(Clone)]
pub(super) struct Here {
    stage: Arc<Stage>,
    ticks: i64,
    world_ticks: i64,
    leaves_as_stored: bool,
}

impl Here {
    pub fn of(tick: &Tick) -> Self {
        let (ticks, world_ticks) = (tick.begun() as i64, tick.world_ticks() as i64);
        Self { stage: tick.stage().clone(), ticks, world_ticks, leaves_as_stored: tick.durable().loads_saves_as_stored }
    }

    pub fn encode(&self, value: &impl Serialize) -> Result<(Vec<u8>, Format), Error> {
        self.depart(encode_marked(value)?)
    }

    /// `is_own` says that this run saved it.
    pub fn decode<T: Serialize + DeserializeOwned>(&self, bytes: &[u8], is_own: bool) -> Result<T, Error> {
        // Only the type knows which numbers are moments, so it is read once to find them.
        let value = decode(bytes)?;
        self.arrive(&encode_marked(&value)?, is_own)?.map_or(Ok(value), |moved| decode(&moved))
    }

    fn clock(&self, mark: Mark) -> Option<i64> {
        match mark {
            Mark::Tick => Some(self.ticks),
            Mark::WorldTick => Some(self.world_ticks),
            _ => None,
        }
    }

    fn depart(&self, value: Marked) -> Result<(Vec<u8>, Format), Error> {
        let is_new = |mark| matches!(mark, Mark::Tick | Mark::WorldTick | Mark::NamedTile | Mark::OtherGame);
        let format = if value.parts().any(|(mark, _)| is_new(mark)) { Format::Second } else { Format::First };
        if format == Format::First || self.leaves_as_stored {
            return Ok((value.bytes, format));
        }
        let bytes = value.rewrite(|mark, moment| self.clock(mark).map(|now| moved(moment, -now)).transpose())?;
        Ok((bytes, format))
    }

    /// The bytes for this run, if they are others.
    fn arrive(&self, value: &Marked, is_own: bool) -> Result<Option<Vec<u8>>, Error> {
        if self.leaves_as_stored {
            return Ok(None);
        }
        let [shift, world_shift] =
            [(Mark::Tick, self.ticks), (Mark::WorldTick, self.world_ticks)].map(|(clock, now)| {
                let moments = value.parts().filter(|(mark, _)| *mark == clock).filter_map(|(_, it)| decode(it).ok());
                now - moments.fold(0, i64::max)
            });
        let mut map = None;
        let bytes = value.rewrite(|mark, part| match mark {
            Mark::Tick => moved(part, shift).map(Some),
            Mark::WorldTick => moved(part, world_shift).map(Some),
            // A change that seemed to be still to come would be taken for this run's own when its tick came.
            Mark::LastChange if decode::<u64>(part)? >= self.ticks as u64 + u64::from(is_own) => encode(&0).map(Some),
            Mark::Map => {
                map = Some(decode(part)?);
                Ok(None)
            }
            Mark::UnnamedEdit => {
                let tile: TileId = decode(part)?;
                let level = map.and_then(|id| self.stage.assets.level(id).ok());
                level.map(|map| encode(&map.id_of(map.cell_of(tile)))).transpose()
            }
            Mark::LastChange | Mark::NamedTile | Mark::OtherGame => Ok(None),
        })?;
        Ok((bytes != value.bytes).then_some(bytes))
    }
}

fn moved(moment: &[u8], ticks: i64) -> Result<Vec<u8>, Error> {
    encode(&decode::<i64>(moment)?.saturating_add(ticks))
}
