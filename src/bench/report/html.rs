//! Writes a report as one HTML page that needs no other file and runs no script.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use html_escape::encode_text;
use image::buffer::ConvertBuffer;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageResult, RgbImage, RgbaImage};

use super::{Report, Section};

/// How every page starts, by which it is told from other HTML files.
pub const HTML_START: &str = "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
    <meta name=\"generator\" content=\"raycade bench\">\n";
const STYLE: &str = include_str!("page.css");
const JPEG_QUALITY: u8 = 88;

impl Report {
    /// Returns the whole page. It fails only if a picture cannot be encoded.
    pub fn to_html(&self) -> ImageResult<String> {
        let mut body = element("h1", self.title);
        body += &format!(
            "<div class=\"machine\">\n{}</div>\n",
            each("p", &self.machine)
        );
        if !self.conclusions.is_empty() {
            body += &format!(
                "<div class=\"conclusions\">\n{}</div>\n",
                each("p", &self.conclusions)
            );
        }
        for sweep in &self.sweeps {
            let heading = element("h2", &format!("By {}", sweep.axis));
            body += &format!("<section>\n{heading}{}</section>\n", sweep.to_svg());
        }
        for section in &self.sections {
            body += &format!("<section>\n{}</section>\n", section.to_html()?);
        }
        body += &format!(
            "<section>\n<h2>Method</h2>\n{}</section>\n",
            each("p", &self.method)
        );
        Ok(format!(
            "{HTML_START}<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             {}<style>\n{STYLE}</style>\n</head>\n<body>\n<main>\n{body}</main>\n</body>\n</html>\n",
            element("title", self.title)
        ))
    }
}

impl Section {
    fn to_html(&self) -> ImageResult<String> {
        let mut html = element("h2", &self.heading);
        if let Some(picture) = &self.picture {
            html += &format!("<img alt=\"The scene\" src=\"{}\">\n", data_url(picture)?);
        }
        html += &self.to_svg();
        let rows = self.table.iter().enumerate().map(|(index, cells)| {
            format!(
                "<tr>{}</tr>\n",
                each(if index == 0 { "th" } else { "td" }, cells)
            )
        });
        html += &format!(
            "<div class=\"table\"><table>\n{}</table></div>\n",
            rows.collect::<String>()
        );
        Ok(html + &format!("<ul>\n{}</ul>\n", each("li", &self.notes)))
    }
}

/// Returns an element that holds `text` as text.
fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>\n", encode_text(text))
}

/// Returns such an element for each of `texts`.
fn each(name: &str, texts: &[impl AsRef<str>]) -> String {
    texts
        .iter()
        .map(|text| element(name, text.as_ref()))
        .collect()
}

fn data_url(picture: &RgbaImage) -> ImageResult<String> {
    let (opaque, mut bytes): (RgbImage, _) = (picture.convert(), Vec::new());
    opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    Ok(format!(
        "data:image/jpeg;base64,{}",
        BASE64_STANDARD.encode(bytes)
    ))
}
