// The top of a poster: the heading, and any stamp across it.
#import "common.typ": *

#let terms = block(width: 100%, height: 62pt, fill: red, inset: 4pt, block(
  width: 100%,
  height: 100%,
  stroke: 1.2pt + white,
  inset: (x: 16pt),
  context {
    let short = data.alive
    let stars = stack(dir: ltr, spacing: 16pt, ..(star(26pt, fill: white),) * if short { 3 } else { 1 })
    let words = wood(data.terms, fill: white, tracking: if short { 0.16em } else { 0.06em })
    let line = line-of-type(words, 510pt, 36pt, widest: 1.2)
    grid(columns: (auto, 1fr, auto), rows: 100%, align: horizon, stars, line, stars)
  },
))

#let head = grid(
  columns: 100%,
  row-gutter: (16pt, 14pt),
  pad(x: 8pt, between-rules(text(size: 15pt, weight: 800, tracking: 0.2em, data.authority))),
  context line-of-type(wood(data.wanted, tracking: 0.015em), 660pt, 130pt),
  terms,
)

// Struck across the heading, so that the face, the name and the crimes still show.
#let stamp = if data.stamp != "" {
  place(top + center, dy: 46pt, rotate(-9deg, box(
    fill: white.transparentize(12%),
    stroke: 8pt + red,
    radius: 10pt,
    inset: 9pt,
    box(stroke: 2.5pt + red, radius: 4pt, inset: (x: 22pt, y: 16pt), context line-of-type(
      wood(data.stamp, fill: red, tracking: 0.05em),
      500pt,
      72pt,
    )),
  )))
}
