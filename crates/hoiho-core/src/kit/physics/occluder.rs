//! A map's solids as what stops light.

use super::area::Area;
use crate::assets::map::TileMap;
use crate::base::math::{Rect, Vec2};
use crate::draw::{Canvas, Occluder};

impl Occluder for TileMap {
    fn edges(&self, canvas: &Canvas, area: Rect, edges: &mut Vec<[Vec2; 2]>) {
        // Those of thin walls go first, and the others after them.
        let mut thick = edges.len();
        canvas.look_into(self, |map| {
            map.any_solid(Area::from(area), |solid, _| {
                let is_thin = solid.is_thin();
                for ([a, b], normal) in solid.faces().filter(|_| !solid.one_way) {
                    edges.push(if (b - a).perp_dot(normal) < 0.0 { [a, b] } else { [b, a] }.map(|end| end.as_vec2()));
                    if is_thin {
                        let last = edges.len() - 1;
                        edges.swap(thick, last);
                        thick += 1;
                    }
                }
                false
            });
        });
        drop_inner(edges, thick);
    }
}

/// Drops the edges that two solids share, which run both ways. Light that starts inside a wall then gets out of it.
fn drop_inner(edges: &mut Vec<[Vec2; 2]>, first: usize) {
    let key = |[a, b]: &[Vec2; 2]| {
        let [a, b] = [a, b].map(|end| u64::from((end.x + 0.0).to_bits()) << 32 | u64::from((end.y + 0.0).to_bits()));
        (a.min(b), a.max(b))
    };
    edges[first..].sort_unstable_by_key(key);
    let (mut kept, mut next) = (first, first);
    while let Some(&edge) = edges.get(next) {
        let alike = edges[next..].iter().take_while(|other| key(other) == key(&edge));
        let (count, is_inner) = (alike.clone().count(), alike.clone().any(|other| *other != edge));
        edges[kept] = edge;
        (kept, next) = (kept + usize::from(!is_inner), next + count);
    }
    edges.truncate(kept);
}
