// The parts of a sheet. They are sized in ems, so that the phone's and the printer's versions can share them.
#import "common.typ": *

#let title(words) = block(above: 1.25em, below: 0.65em, sticky: true, grid(
  columns: (auto, 1fr),
  column-gutter: 0.6em,
  align: horizon,
  text(size: 0.95em, weight: 900, tracking: 0.08em, fill: red, words), line(length: 100%, stroke: 0.07em + red),
))

// Items that read down each column in turn.
#let in-columns(items, count, gap: 0.6em) = grid(
  columns: (1fr,) * count,
  column-gutter: 1.3em,
  ..items.chunks(calc.ceil(items.len() / count)).map(column => stack(spacing: gap, ..column)),
)

#let dots = (paint: hairline, thickness: 0.1em, cap: "round", dash: (0em, 0.35em))

#let row(entry) = {
  set text(fill: faded) if entry.minor
  let leader = box(width: 1fr, inset: (x: 0.2em), line(length: 100%, stroke: dots))
  let value = text(weight: if entry.minor { 500 } else { 850 }, entry.value)
  let name = par(leading: 0.45em, text(stretch: 80%, entry.name) + leader)
  block(breakable: false, grid(columns: (1fr, auto), align: bottom, name, value))
}

// As many columns as leave most entries on one line.
#let rows(entries, most) = layout(room => {
  let widths = entries.map(entry => measure(text(stretch: 80%, entry.name) + strong(entry.value)).width).sorted()
  let usual = widths.at(int(widths.len() * 0.9)) + 2em.to-absolute()
  in-columns(entries.map(row), calc.clamp(int((room.width + 1.3em.to-absolute()) / usual), 1, most))
})

// A front opens with its characteristics or attributes, which stand large in boxes.
#let suits-tiles(side, section) = (
  not side.secret
    and section == side.sections.first()
    and section.entries.all(entry => entry.value.len() <= 3 and entry.name.len() <= 16 and not entry.minor)
)

#let tile(entry) = block(width: 100%, stroke: 0.06em + hairline, radius: 0.2em, inset: (y: 0.45em), layout(room => {
  set align(center)
  stack(
    spacing: 0.45em,
    text(size: 1.5em, weight: 900, entry.value),
    line-of-type(text(stretch: 75%, weight: 550, entry.name), room.width * 0.92, 0.58em.to-absolute()),
  )
}))

#let tiles(entries, across) = grid(
  columns: (1fr,) * calc.min(across, entries.len()),
  gutter: 0.3em,
  ..entries.map(tile),
)

#let masthead(side, picture) = layout(room => {
  let em = 1em.to-absolute()
  let pictured = not side.secret and photograph.len() > 0
  let emblem = if pictured { likeness(picture) } else if not plain { badge(4 * em, fill: red) }
  let width = room.width - measure(emblem).width - em
  let words = stack(
    spacing: 0.75em,
    text(size: 0.72em, weight: 800, tracking: 0.2em, fill: red, side.labels.kind),
    nameplate(side.name, width, picture / 4, picture / 2),
    if plain { side.tagline } else { emph(side.tagline) },
  )
  let rule = if plain { rect(width: 100%, height: 0.15em, fill: ink) } else { double-rule(0.2em) }
  stack(spacing: 0.8em, grid(columns: (1fr, auto), align: horizon, words, emblem), rule)
})

#let wanted(record) = block(width: 100%, above: 1.2em, stroke: 0.1em + red, breakable: false, {
  block(width: 100%, fill: red, inset: 0.6em, below: 0pt, wood(fill: white, tracking: 0.04em)[
    #record.terms #h(1fr) #record.reward
  ])
  block(inset: 0.7em, above: 0pt, text(size: 0.9em)[#record.charges #emph(record.places)])
})

#let prose(side) = if side.prose.len() > 0 {
  title(side.labels.prose)
  for sentence in side.prose { block(spacing: 0.75em, sentence) }
}

#let item(words) = grid(columns: (1em, 1fr), text(fill: red, "•"), text(stretch: 87.5%, words))
