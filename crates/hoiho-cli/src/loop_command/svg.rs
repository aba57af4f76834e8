//! The few SVG shapes that a plot is made of. Colours and type come from the classes in one style sheet.

pub type Point = (f64, f64);

pub struct Svg {
    text: String,
}

impl Svg {
    pub fn new((width, height): Point, title: &str, style: &str) -> Self {
        let mut svg = Self { text: String::new() };
        svg.add(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">"#
        ));
        svg.add(format!("<title>{}</title>\n<style>{style}</style>", escape(title)));
        svg
    }

    pub fn rounded_box(&mut self, class: &str, (x, y): Point, (width, height): Point, radius: f64) {
        self.add(format!(
            r#"<rect class="{class}" x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius}"/>"#
        ));
    }

    pub fn text(&mut self, class: &str, (x, y): Point, text: &str) {
        self.add(format!(r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{}</text>"#, escape(text)));
    }

    pub fn line(&mut self, class: &str, points: impl IntoIterator<Item = Point>) {
        let points: Vec<_> = points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.add(format!(r#"<polyline class="{class}" points="{}"/>"#, points.join(" ")));
    }

    /// A curve that leaves and arrives vertically.
    pub fn curve(&mut self, class: &str, (x0, y0): Point, (x1, y1): Point) {
        let y = (y0 + y1) / 2.0;
        self.add(format!(
            r#"<path class="{class}" d="M{x0:.1},{y0:.1} C{x0:.1},{y:.1} {x1:.1},{y:.1} {x1:.1},{y1:.1}"/>"#
        ));
    }

    pub fn finish(self) -> String {
        self.text + "</svg>\n"
    }

    fn add(&mut self, element: String) {
        self.text.extend([&element, "\n"]);
    }
}

/// XML has no way to write most control characters, so they are left out.
fn escape(text: &str) -> String {
    text.replace(char::is_control, "").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
