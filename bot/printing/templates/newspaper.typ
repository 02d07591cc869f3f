// A front page, in type large enough for a phone. Ink on white.
#import "common.typ": *
#import "columns.typ": in-two-columns

#let margin = if plain { 36pt } else { 52pt }
#let width = 800pt - 2 * margin
#let height = 1120pt - 2 * margin

#set page(width: 800pt, height: 1120pt, margin: margin, fill: white)
#set text(font: book, fill: ink, size: 24pt, weight: if plain { 450 } else { 540 }, stretch: 82%)
#set par(spacing: 0pt, leading: 0.46em)
#set block(spacing: 0pt)

#let dateline = context {
  let part(words, share) = line-of-type(text(weight: 750, tracking: 0.08em, words), width * share, 13pt)
  grid(
    columns: (28%, 44%, 28%),
    align: (left, center, right),
    part(data.number, 0.26), part(data.campaign, 0.43), part(data.place, 0.26),
  )
}

#let masthead = context if plain {
  let name = line-of-type(text(fill: white, stretch: 100%, headline(data.name)), width - 48pt, 44pt)
  block(width: 100%, height: 92pt, fill: ink, inset: (x: 24pt), align(horizon, name))
  block(width: 100%, inset: (y: 13pt), stroke: (bottom: 1.5pt + ink), dateline)
} else {
  let name = line-of-type(headline(data.name), width - 96pt, 52pt, widest: 1.1)
  let ornament = star(28pt, fill: red)
  block(inset: (top: 8pt, bottom: 16pt), grid(
    columns: (1fr, auto, 1fr),
    align: center + horizon,
    ornament, name, ornament,
  ))
  double-rule(4pt)
  block(width: 100%, inset: (y: 10pt), stroke: (bottom: 1.5pt + ink), dateline)
}

// Narrowed, as wood type for headlines was, and as large as its room allows.
#let banner(tallest) = context {
  set align(if plain { left } else { center })
  if data.title != "" {
    let title = text(fill: red, weight: 750, stretch: 100%, style: if plain { "normal" } else { "italic" }, data.title)
    block(below: 20pt, line-of-type(title, width, 18pt))
  }
  set par(leading: 0.28em, linebreaks: "optimized")
  let narrowed = if plain { 1 } else { 0.78 }
  let sizes = (116, 100, 88, 78, 68, 60, 52, 44, 36)
  scale(x: narrowed * 100%, reflow: true, context {
    let words = headline(data.headline)
    // A size at which one word is wider than the page is passed over.
    let widest = calc.max(..data.headline.words.split(regex("[ \u{200b}]")).map(word => (
      measure(text(size: 100pt, headline((words: word, wood: data.headline.wood)))).width
    )))
    fit(words, width / narrowed, tallest, sizes.filter(size => widest * size / 100 <= width / narrowed) + (30,))
  })
}

#let cut(size) = box(width: size, height: size, stroke: 3pt + ink, clip: true, {
  if data.cut in ("outlaw", "bars") { place(image("silhouette.svg", width: size, height: size, fit: "cover")) }
  if data.cut != "outlaw" { place(image("cuts/" + data.cut + ".svg", width: size)) }
})

#let lead = layout(room => {
  let words = text(weight: 750, data.lead) + " " + data.comment
  let sizes = (40, 36, 32, 29, 27, 25, 23, 21)
  if plain { return block(height: room.height, align(horizon, fit(words, width, room.height - 8pt, (50, 45) + sizes))) }
  let size = calc.min(room.height, 290pt)
  grid(
    columns: (size, 1fr),
    rows: room.height,
    column-gutter: 22pt,
    align: horizon,
    cut(size), fit(words, width - size - 22pt, room.height - 6pt, sizes),
  )
})

#context {
  let columns = in-two-columns(width, 520pt)
  let spare = height - measure(columns).height
  grid(
    columns: 100%,
    rows: (auto, auto, 1fr, auto, auto),
    row-gutter: (22pt, 26pt, 18pt, 20pt),
    masthead,
    banner(calc.max(126pt, calc.min((spare - 270pt) * 0.5, 220pt))),
    lead,
    if plain { rect(width: 100%, height: 3pt, fill: ink) } else { double-rule(3pt) },
    columns,
  )
}
