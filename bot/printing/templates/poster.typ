// Ink on white. The paper and its wear are added afterwards.
#import "common.typ": *

#set page(width: 800pt, height: 1120pt, margin: (x: 70pt, top: 68pt, bottom: 68pt), fill: white, background: {
  place(center + horizon, rect(width: 708pt, height: 1028pt, stroke: 5pt + ink))
  place(center + horizon, rect(width: 692pt, height: 1012pt, stroke: 1.3pt + ink))
  for x in (left, right) {
    for y in (top, bottom) {
      place(x + y, pad(43.5pt, square(size: 22pt, fill: ink, inset: 0pt, align(center + horizon, star(
        15pt,
        fill: white,
      )))))
    }
  }
})
#set text(font: book, fill: ink, size: 18pt, weight: 500)
#set par(spacing: 0pt, leading: 0.5em)
#set block(spacing: 0pt)
#set align(center)

#let width = 660pt

#let between-rules(body, rule: line(length: 100%, stroke: 1.3pt + ink)) = grid(
  columns: (1fr, auto, 1fr),
  column-gutter: 14pt,
  align: horizon,
  rule, body, rule,
)

#let flourish = image("flourish.svg", width: 124pt)

#let terms = block(width: 100%, height: 62pt, fill: red, inset: 4pt, block(
  width: 100%,
  height: 100%,
  stroke: 1.2pt + white,
  inset: (x: 16pt),
  context {
    let short = data.terms == "ALIVE"
    let stars = stack(dir: ltr, spacing: 16pt, ..(star(26pt, fill: white),) * if short { 3 } else { 1 })
    let words = wood(data.terms, fill: white, tracking: if short { 0.16em } else { 0.06em })
    grid(columns: (auto, 1fr, auto), rows: 100%, align: horizon, stars, line-of-type(words, 510pt, 36pt, widest: 1.2), stars)
  },
))

#let aside(title, body, room) = {
  let tall = room.height > 270pt
  let parts = (
    badge(if tall { 70pt } else { 44pt }),
    wood(title, size: 21pt, fill: red, tracking: 0.04em),
    fit(body, room.width, calc.min(86pt, room.height - 95pt), (20, 17, 14, 11, 8)),
  )
  if tall { parts = (flourish, ..parts, scale(y: -100%, flourish)) }
  stack(spacing: if tall { 17pt } else { 12pt }, ..parts)
}

#let middle = layout(room => {
  let height = calc.min(room.height - 16pt, 364pt)
  let side = (width: (width - height * 0.93) / 2 - 22pt, height: height)
  grid(
    columns: (1fr, auto, 1fr),
    rows: room.height,
    column-gutter: 10pt,
    align: horizon,
    aside("BEWARE", condensed(data.category, tracking: 0.03em), side),
    likeness(height),
    aside("NOTICE", emph(text(data.hunters, weight: 650, stretch: 80%, size: 0.92em)), side),
  )
})

#let charges = {
  let crimes = data.crimes.map(((crime, counts)) => {
    let words = condensed(crime, tracking: 0.02em)
    if counts != "" { words += emph(text(size: 0.66em, weight: 650, stretch: 80%, " (" + counts + ")")) }
    // A box keeps a crime on one line, and moves the line's end to between two crimes.
    box(words)
  })
  // The star has no width of its own between spaces, so it vanishes where a line ends.
  par(leading: 0.4em, crimes.join(text(fill: red, " • ")))
  let small = 0.45em + 4.5pt
  if data.escapes != "" { block(above: 0.42em, text(size: small, weight: 550, emph(data.escapes))) }
  block(above: 0.5em, text(size: small)[Sought by the law in #text(weight: 800, data.places).])
}

// The charges shrink to a comfortable size first, then take room from the portrait, and only then shrink further.
#let indictment = context {
  let rungs = ((44, 76), (38, 84), (33, 104), (29, 116), (26, 130), (23, 150), (20, 190), (16, 220))
  let rung = rungs.find(((size, height)) => {
    measure(block(width: width, text(size: size * 1pt, charges))).height <= height * 1pt
  })
  fit(charges, width, 290pt, if rung == none { (14, 12, 10, 8, 6) } else { (rung.first(),) })
}

#let reward = context line-of-type(
  if data.reward == "" { wood("NO REWARD") } else { wood[#text(fill: red, data.reward) REWARD] },
  width - 10pt,
  76pt,
)

#grid(
  columns: 100%,
  rows: (auto, auto, auto, 1fr, auto),
  row-gutter: (16pt, 14pt, 12pt, 13pt, 15pt, 14pt, 16pt, 16pt, 18pt),
  pad(x: 8pt, between-rules(text(size: 15pt, weight: 800, tracking: 0.2em)[BY ORDER OF THE UNITED STATES MARSHAL])),
  context line-of-type(wood("WANTED", tracking: 0.015em), width, 138pt),
  terms,
  middle,
  context nameplate(data.name, width, 56pt, 78pt),
  between-rules(emph(text(size: 18pt, weight: 600)[to answer for])),
  indictment,
  double-rule(4pt),
  reward,
  emph(text(size: 17pt, weight: 600, stretch: 90%, data.payment)),
)
