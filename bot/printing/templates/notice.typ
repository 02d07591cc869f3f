// A wanted notice of the present day.
#import "common.typ": *

#let width = 704pt

#set page(width: 800pt, height: 1120pt, margin: 0pt, fill: white)
#set text(font: book, fill: ink, size: 26pt, weight: 450)
#set par(spacing: 0pt, leading: 0.5em)
#set block(spacing: 0pt)

#let band(fill, ..lines) = block(width: 100%, height: 100%, fill: fill, inset: (x: 48pt), {
  set text(fill: white)
  align(horizon, stack(spacing: 22pt, ..lines))
})

#let head = context band(
  red,
  line-of-type(text(weight: 900, data.wanted), width, 84pt),
  line-of-type(text(weight: 700, tracking: 0.12em, data.terms), width, 24pt),
)

#let fact((label, value)) = stack(
  spacing: 0.55em,
  text(size: 0.68em, weight: 800, tracking: 0.1em, fill: red, label),
  text(weight: 550, value),
)
#let facts(list) = stack(spacing: 1.15em, ..list.map(fact))

#let face = box({
  likeness(342pt)
  if data.stamp != "" {
    let words = context line-of-type(text(weight: 900, fill: white, data.stamp), 270pt, 34pt)
    place(bottom, block(width: 100%, height: 66pt, fill: red, align(center + horizon, words)))
  }
})

#let body = pad(x: 48pt, y: 34pt, context grid(
  columns: 100%,
  rows: (auto, auto, 1fr),
  row-gutter: 30pt,
  nameplate(data.name, width, 52pt, 84pt),
  grid(
    columns: (auto, 1fr),
    column-gutter: 32pt,
    face, fit(facts(data.beside), width - 336pt, 336pt, (36, 30, 26, 22, 18)),
  ),
  layout(room => fit(facts(data.below), width, room.height, (34, 30, 26, 22, 18, 14, 10, 7, 5))),
))

#let foot = context band(
  ink,
  line-of-type(text(weight: 900, data.reward), width, 50pt),
  line-of-type(data.advice, width, 17pt),
)

#grid(columns: 100%, rows: (204pt, 1fr, 160pt), head, body, foot)
