//! A game's state as the rows of a tree, and what is typed into one as a new value.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use hoiho_core::assets::Assets;
use hoiho_core::base::codec::{Branch, Leaf, Step, encode};
use xxhash_rust::xxh3::xxh3_64;

/// Of one list or map, and of a search. A search finds the others, by an index such as `fish[900]`.
const MOST_ROWS: usize = 300;
const LONGEST_SUMMARY: usize = 48;

pub type Path = Vec<Step>;

pub struct Row {
    /// None for a remark.
    pub path: Option<Path>,
    pub depth: usize,
    pub name: String,
    pub value: String,
    /// For one that holds others: whether they are shown.
    pub is_open: Option<bool>,
}

pub struct Tree<'a> {
    pub assets: &'a Assets,
    /// What is known of which hashes are names.
    pub names: &'a RefCell<BTreeMap<u64, Option<String>>>,
}

/// The game in what [`Snapshot::encode_game`](hoiho_core::game::Snapshot::encode_game) gave.
pub fn root() -> Path {
    vec![Step::Name("game".to_owned())]
}

/// Such as `fish[3].speed`.
pub fn spelt(path: &[Step]) -> String {
    let steps = path.iter().skip(1).filter_map(|step| match step {
        Step::Index(index) => Some(format!("[{index}]")),
        Step::Name(name) => (name != "now").then(|| format!(".{}", shown(name))),
    });
    String::from_iter(steps).trim_start_matches('.').to_owned()
}

/// Without the sign that tells the hash how to treat a field.
fn shown(name: &str) -> &str {
    name.strip_suffix(['+', '~']).unwrap_or(name)
}

/// A `Smooth` stands for its value.
fn unwrapped(branch: Branch<'_>) -> Option<Branch<'_>> {
    let mut keys = branch.children().map(|(key, _)| key.map(Branch::leaf));
    let is_smooth = ["before", "now", "changed"].into_iter().all(|name| keys.next() == Some(Some(Leaf::Text(name))));
    is_smooth.then(|| branch.field("now")).flatten()
}

pub fn number(leaf: Leaf<'_>) -> Option<f64> {
    match leaf {
        Leaf::Whole(number) => Some(number as f64),
        Leaf::Single(number) => Some(number.into()),
        Leaf::Double(number) => Some(number),
        Leaf::Bool(value) => Some(u8::from(value).into()),
        _ => None,
    }
}

impl Tree<'_> {
    fn asset(&self, leaf: Leaf<'_>) -> Option<String> {
        // A hash is hardly ever smaller, and a game's own number hardly ever larger.
        let Leaf::Whole(number @ 0x100_0000_0000..) = leaf else { return None };
        let hash = u64::try_from(number).ok()?;
        self.names.borrow_mut().entry(hash).or_insert_with(|| self.assets.name_of(hash)).clone()
    }

    fn summary(&self, branch: Branch<'_>, depth: usize) -> String {
        let branch = unwrapped(branch).unwrap_or(branch);
        match branch.leaf() {
            leaf @ Leaf::Whole(number) => {
                self.asset(leaf).map_or_else(|| number.to_string(), |name| format!("«{name}»"))
            }
            Leaf::Single(number) => format!("{number:?}"),
            Leaf::Double(number) => format!("{number:?}"),
            Leaf::Bool(value) => value.to_string(),
            Leaf::Text(text) => format!("\"{text:.LONGEST_SUMMARY$}\""),
            Leaf::Bytes(count) => format!("{count} bytes"),
            Leaf::Nothing => "None".to_owned(),
            Leaf::List if branch.children().nth(4).is_some() => format!("{} items", branch.children().count()),
            Leaf::List | Leaf::Map if depth > 1 => "…".to_owned(),
            Leaf::List => {
                format!("({})", Vec::from_iter(branch.children().map(|(_, it)| self.summary(it, depth + 1))).join(", "))
            }
            Leaf::Map => match branch.children().next() {
                // A handle, such as a sprite, or a variant.
                Some((_, first)) if self.asset(first.leaf()).is_some() => self.summary(first, depth),
                Some((Some(key), _)) if branch.children().nth(1).is_none() => self.name(key, 0).1,
                _ => format!("{{{}}}", branch.children().count()),
            },
        }
    }

    fn name(&self, key: Branch<'_>, index: usize) -> (Step, String) {
        match key.leaf() {
            Leaf::Text(name) => (Step::Name(name.to_owned()), shown(name).to_owned()),
            _ => (Step::Index(index), self.summary(key, 1)),
        }
    }

    /// Visits what is directly in a value, for as long as the visit says so, with `path` leading to each.
    fn each<'b>(
        &self,
        branch: Branch<'b>,
        path: &mut Path,
        mut visit: impl FnMut(&mut Path, String, Branch<'b>) -> bool,
    ) {
        let length = path.len();
        for (index, (key, child)) in branch.children().enumerate() {
            let (step, name) =
                key.map_or_else(|| (Step::Index(index), format!("[{index}]")), |key| self.name(key, index));
            path.push(step);
            let child = unwrapped(child).inspect(|_| path.push(Step::Name("now".to_owned()))).unwrap_or(child);
            let goes_on = visit(path, name, child);
            path.truncate(length);
            if !goes_on {
                return;
            }
        }
    }

    fn row(&self, path: &Path, depth: usize, name: String, branch: Branch<'_>, is_open: bool) -> Row {
        let is_open = branch.children().next().map(|_| is_open);
        Row { path: Some(path.clone()), depth, name, value: self.summary(branch, 0), is_open }
    }

    pub fn list(&self, branch: Branch<'_>, path: &mut Path, depth: usize, open: &BTreeSet<Path>, rows: &mut Vec<Row>) {
        let mut count = 0;
        self.each(branch, path, |path, name, child| {
            count += 1;
            if count > MOST_ROWS {
                rows.push(Row {
                    path: None,
                    depth,
                    name: "… search for the rest".to_owned(),
                    value: String::new(),
                    is_open: None,
                });
                return false;
            }
            rows.push(self.row(path, depth, name, child, open.contains(path)));
            if open.contains(path) {
                self.list(child, path, depth + 1, open, rows);
            }
            true
        });
    }

    /// Lists the values whose path, or whose text or asset, has these letters, which are small.
    pub fn search(
        &self,
        branch: Branch<'_>,
        (path, outer): (&mut Path, &str),
        wanted: &str,
        open: &BTreeSet<Path>,
        rows: &mut Vec<Row>,
    ) {
        self.each(branch, path, |path, name, child| {
            let dot = if outer.is_empty() || name.starts_with('[') { "" } else { "." };
            let (whole, leaf) = (format!("{outer}{dot}{name}"), child.leaf());
            let text = if let Leaf::Text(text) = leaf { Some(text.to_owned()) } else { self.asset(leaf) };
            if [Some(&whole), text.as_ref()].into_iter().flatten().any(|it| it.to_lowercase().contains(wanted)) {
                rows.push(self.row(path, 0, whole, child, open.contains(path)));
                if open.contains(path) {
                    self.list(child, path, 1, open, rows);
                }
            } else {
                self.search(child, (path, &whole), wanted, open, rows);
            }
            rows.len() < MOST_ROWS
        });
    }

    /// A value as it is offered for editing.
    pub fn typed(&self, leaf: Leaf<'_>) -> Option<String> {
        match leaf {
            Leaf::Text(text) => Some(text.to_owned()),
            Leaf::Whole(number) => Some(self.asset(leaf).unwrap_or_else(|| number.to_string())),
            Leaf::Single(number) => Some(number.to_string()),
            Leaf::Double(number) => Some(number.to_string()),
            Leaf::Nothing => Some("None".to_owned()),
            Leaf::Bool(_) | Leaf::Bytes(_) | Leaf::List | Leaf::Map => None,
        }
    }

    /// What a text stands for in the place of a value, encoded.
    pub fn parse(&self, old: Leaf<'_>, text: &str) -> Result<Vec<u8>, String> {
        let (word, wrong) = (text.trim(), |kind: &str| format!("\"{text}\" is no {kind}"));
        let real = word.replace(',', ".").parse().ok().filter(|number: &f64| (*number as f32).is_finite());
        let encoded = match old {
            Leaf::Text(_) => encode(text),
            _ if word == "None" => encode(&None::<u8>),
            Leaf::Whole(_) if self.asset(old).is_some() => encode(
                &Some(xxh3_64(word.as_bytes()))
                    .filter(|hash| self.assets.name_of(*hash).is_some())
                    .ok_or_else(|| wrong("asset"))?,
            ),
            Leaf::Whole(_) => encode(&word.parse::<i128>().map_err(|_| wrong("whole number"))?),
            Leaf::Single(_) => encode(&(real.ok_or_else(|| wrong("number"))? as f32)),
            Leaf::Double(_) => encode(&real.ok_or_else(|| wrong("number"))?),
            // An option with no value does not tell its type.
            _ => match (word.parse::<i128>(), real, word.parse::<bool>()) {
                (Ok(whole), ..) => encode(&whole),
                (_, Some(real), _) => encode(&real),
                (.., Ok(value)) => encode(&value),
                _ => encode(text),
            },
        };
        encoded.map_err(|error| error.to_string())
    }

    /// A number some steps up or down, as a text. A step changes its second digit.
    pub fn nudged(&self, leaf: Leaf<'_>, steps: i32) -> Option<String> {
        match leaf {
            Leaf::Whole(whole) => self.asset(leaf).is_none().then(|| whole.saturating_add(steps.into()).to_string()),
            Leaf::Single(_) | Leaf::Double(_) => {
                let old = number(leaf)?;
                let decimals = if old == 0.0 { 1 } else { (1 - (old.abs() * 1.0001).log10().floor() as i32).min(4) };
                let new = old + f64::from(steps) * 10f64.powi(-decimals);
                Some(format!("{new:.*}", decimals.max(0) as usize))
            }
            _ => None,
        }
    }
}
