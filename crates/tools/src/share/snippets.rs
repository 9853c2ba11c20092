//! The text to paste on each kind of platform.

use perfect_play_figure::Player;
use perfect_play_figure::export::Swatch;
use perfect_play_figure::scene::svg;
use perfect_play_figure::session::StepRange;
use perfect_play_text::{Error, Language, quote, refusal};

use super::choices::{self, Choices};
use super::site;

/// An option of an embed, and its value.
type Setting = (String, String);

/// Hugo leaves out HTML that a post holds, and lets in what a shortcode writes.
pub const HUGO_FILE: &str = "layouts/shortcodes/perfect-play.html";

/// An embed, in the terms that every platform's snippet is written from.
#[derive(Clone, PartialEq)]
pub struct Embedding {
    pub figure: String,
    attributes: Vec<Setting>,
    /// The CSS variables, without their prefix.
    variables: Vec<Setting>,
    height: Option<usize>,
}

/// What stands in for the figure where it cannot run, as in a feed reader.
pub struct Fallback {
    pub link: String,
    pub title: String,
    pub description: String,
}

impl Embedding {
    /// Refuses options that the element would refuse.
    pub fn new(choices: &Choices) -> Result<Self, Error> {
        let (embed, language) = (&choices.embed, Language::current());
        embed.steps.parse::<StepRange>()?;
        let when = |is_on: bool, value: &'static str| if is_on { value } else { "" };
        let attributes = [
            ("lang", when(language != Language::ENGLISH, language.tag())),
            ("theme", &*choices.theme),
            ("controls", &embed.controls),
            ("frame", when(embed.is_frameless, "none")),
            ("caption", when(!choices.caption, "none")),
            ("steps", embed.steps.trim()),
            ("autoplay", when(embed.autoplay, "true")),
            ("loop", when(embed.looping, "true")),
            ("spoiler", when(embed.spoiler, "true")),
        ];
        let attributes = attributes.into_iter().filter(|(_, value)| !value.is_empty());

        let mut palette = choices.palette;
        let color =
            |swatch: Swatch| Some((swatch.name(), swatch.slot(&mut palette).map(|rgb| rgb.hex())?));
        let mut variables: Vec<Setting> = Swatch::all(Player::MOST).filter_map(color).collect();
        variables.extend(font(&embed.font)?.map(|font| ("font".to_owned(), font)));
        Ok(Self {
            figure: choices.figure.sealed(),
            attributes: attributes.map(|(name, value)| (name.into(), value.into())).collect(),
            variables,
            height: height(&embed.height)?,
        })
    }

    /// The element's attributes besides its figure.
    pub fn options(&self) -> Vec<Setting> {
        let rules: Vec<String> =
            self.styles().map(|(name, value)| format!("{name}: {value}")).collect();
        let style = (!rules.is_empty()).then(|| ("style".to_owned(), rules.join("; ")));
        self.attributes.iter().cloned().chain(style).collect()
    }

    pub fn html(&self, fallback: &Fallback) -> String {
        let attributes = self.written(|name, value| format!(" {name}=\"{}\"", escaped(value)));
        format!("{}\n<perfect-play{attributes}>\n  {}\n</perfect-play>", script(), fallback.html())
    }

    /// The address of a frame. The figure fills the frame, so its height is the frame's.
    pub fn frame_address(&self) -> String {
        let pair =
            |(name, value): &Setting| format!("{name}={}", js_sys::encode_uri_component(value));
        let query: Vec<String> = self.attributes.iter().chain(&self.variables).map(pair).collect();
        format!("{}?{}#{}", site::file_address("embed.html"), query.join("&"), self.figure)
    }

    /// It has no `style`, which many platforms strip.
    pub fn iframe(&self, fallback: &Fallback, preview_height: usize) -> String {
        let (address, title) = (escaped(&self.frame_address()), escaped(&fallback.title));
        format!(
            "<iframe src=\"{address}\" title=\"{title}\" width=\"100%\" height=\"{}\" \
             frameborder=\"0\" loading=\"lazy\">{}</iframe>",
            self.height.unwrap_or(preview_height),
            fallback.html()
        )
    }

    /// The block editor turns this into a Custom HTML block.
    pub fn wordpress(&self, fallback: &Fallback) -> String {
        format!("<!-- wp:html -->\n{}\n<!-- /wp:html -->", self.html(fallback))
    }

    /// A call of [`hugo_shortcode`]. No value can hold a double quote.
    pub fn hugo(&self, fallback: &Fallback) -> String {
        let parameters = self.written(|name, value| format!(" {name}=\"{value}\""));
        let [open, close] = ["{{<", ">}}"];
        format!(
            "{open} perfect-play{parameters} {close}\n{}\n{open} /perfect-play {close}",
            fallback.html()
        )
    }

    /// A slide whose figure takes the clicker, and gives it back at either end.
    pub fn reveal(&self, fallback: &Fallback) -> String {
        let (address, title) = (escaped(&self.frame_address()), escaped(&fallback.title));
        format!(
            r#"<section>
  <iframe data-src="{address}" title="{title}" class="r-stretch" frameborder="0">{}</iframe>
  <script>
    {{
      const frame = document.currentScript.previousElementSibling;
      const focus = () => frame.closest("section").classList.contains("present") && frame.contentWindow.focus();
      frame.addEventListener("load", focus);
      for (const type of ["slidechanged", "resumed"]) document.addEventListener(type, focus);
      const tell = (method) => (window.focus(), postMessage(JSON.stringify({{ method }}), "*"));
      addEventListener("message", ({{ source, data }}) => {{
        if (source !== frame.contentWindow) return;
        if (data?.type === "perfect-play:edge") tell(data.direction > 0 ? "next" : "prev");
        if (data?.type === "perfect-play:blank") tell("togglePause");
      }});
    }}
  </script>
</section>"#,
            fallback.html()
        )
    }

    /// A component. With `createElement`, TypeScript needs no declaration of the element.
    pub fn react(&self, fallback: &Fallback) -> String {
        let figure = [("figure".to_owned(), self.figure.clone())];
        let property = |(name, value): &Setting| format!("    {name}: {},\n", literal(value));
        let mut properties: String = figure.iter().chain(&self.attributes).map(property).collect();
        let style = |(name, value): Setting| format!("{}: {}", literal(&name), literal(&value));
        let styles: Vec<String> = self.styles().map(style).collect();
        if !styles.is_empty() {
            properties += &format!("    style: {{ {} }},\n", styles.join(", "));
        }
        let [script, link, title, description] = [
            &site::file_address("embed.js"),
            &fallback.link,
            &fallback.title,
            &fallback.description,
        ]
        .map(|text| literal(text));
        format!(
            r#"import {{ createElement }} from "react";

export function PerfectPlayFigure() {{
  const options = {{
{properties}  }};
  const fallback = <p><a href={{{link}}}>{{{title}}}</a> {{{description}}}</p>;
  return (
    <>
      <script async type="module" src={{{script}}} />
      {{createElement("perfect-play", options, fallback)}}
    </>
  );
}}"#
        )
    }

    fn styles(&self) -> impl Iterator<Item = Setting> {
        let height = self.height.map(|height| ("height".to_owned(), format!("{height}px")));
        let variables = self.variables.iter().cloned().chain(height);
        variables.map(|(name, value)| (format!("--perfect-play-{name}"), value))
    }

    fn written(&self, attribute: fn(&str, &str) -> String) -> String {
        let options = self.options().into_iter().map(|(name, value)| attribute(&name, &value));
        attribute("figure", &self.figure) + &options.collect::<String>()
    }
}

impl Fallback {
    fn html(&self) -> String {
        let [link, title, description] =
            [&self.link, &self.title, &self.description].map(|text| escaped(text));
        format!("<p><a href=\"{link}\">{title}</a> {description}</p>")
    }

    /// The picture `file_name`, described in words and linked to the figure.
    pub fn markdown(&self, file_name: &str) -> String {
        let mut alt = String::new();
        for letter in self.description.chars() {
            alt.extend("\\[]*_`<&{".contains(letter).then_some('\\').into_iter().chain([letter]));
        }
        let link = self.link.replace('(', "%28").replace(')', "%29");
        format!("[![{alt}]({file_name})]({link})")
    }
}

/// The content of [`HUGO_FILE`]. It passes every parameter on, so one file serves all figures.
pub fn hugo_shortcode() -> String {
    const ELEMENT: &str = r#"<perfect-play
  {{- range $name, $value := .Params }} {{ printf `%s="%s"` $name (htmlEscape $value) | safeHTMLAttr }}{{ end -}}
>{{ .Inner }}</perfect-play>"#;
    format!("{}\n{ELEMENT}", script())
}

fn script() -> String {
    format!(
        "<script type=\"module\" src=\"{}\"></script>",
        escaped(&site::file_address("embed.js"))
    )
}

/// Braces too, which a site's own templates would read.
fn escaped(text: &str) -> String {
    svg::escape(text).replace('{', "&#123;")
}

/// `text` as a string in JavaScript.
fn literal(text: &str) -> String {
    js_sys::JSON::stringify(&text.into()).map(String::from).unwrap_or_default()
}

/// A list of font families, with nothing in it that could end a style rule or an attribute.
fn font(text: &str) -> Result<Option<String>, Error> {
    let font = text.trim().replace('"', "'");
    let is_plain = font.chars().all(|letter| letter.is_alphanumeric() || " ,'-_".contains(letter));
    match is_plain && font.matches('\'').count().is_multiple_of(2) {
        true => Ok((!font.is_empty()).then_some(font)),
        false => Err(refusal!("share-bad-font", text = quote(text))),
    }
}

fn height(text: &str) -> Result<Option<usize>, Error> {
    let (least, most) = (150, 4000);
    match choices::pixels(text)? {
        Some(height) if !(least..=most).contains(&height) => {
            Err(refusal!("export-bad-height", least, most, height))
        }
        height => Ok(height),
    }
}
