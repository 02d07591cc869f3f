// A wanted poster. Ink on white.
#import "common.typ": *
#import "poster-head.typ": head, stamp

#set page(
  width: 800pt,
  height: 1120pt,
  margin: (x: 70pt, top: 68pt, bottom: 72pt),
  fill: white,
  background: bill-frame(800pt, 1120pt),
)
#set text(font: book, fill: ink, size: 18pt, weight: 500)
#set par(spacing: 0pt, leading: 0.5em)
#set block(spacing: 0pt)
#set align(center)

#let width = 660pt

#let stressed((before, value, after), ..style) = before + text(..style, value) + after

#let flourish = image("flourish.svg", width: 124pt)

#let aside(title, body, room) = {
  let tall = room.height > 280pt
  let height = calc.min(66pt, room.height - 90pt)
  let parts = (
    badge(if tall { 76pt } else { 44pt }),
    wood(title, size: 23pt, fill: red, tracking: 0.04em),
    // Of one height, so that the two sides mirror each other.
    block(height: height, align(horizon, fit(body, room.width, height, (24, 20, 17)))),
  )
  if tall { parts = (flourish, ..parts, scale(y: -100%, flourish)) }
  stack(spacing: if tall { 16pt } else { 12pt }, ..parts)
}

#let remark(body) = emph(text(body, weight: 650, stretch: 80%, size: 0.8em))

#let middle = layout(room => {
  let height = calc.min(room.height - 18pt, 364pt)
  let side = (width: (width - height * 0.93) / 2 - 22pt, height: height)
  grid(
    columns: (1fr, auto, 1fr),
    rows: room.height,
    column-gutter: 10pt,
    align: horizon,
    aside(data.beware, [#condensed(data.category, tracking: 0.03em) \ #remark(data.standing)], side),
    likeness(height),
    aside(data.notice, remark(data.hunters), side),
  )
})

#let crimes = data.crimes.map(((crime, counts)) => {
  condensed(crime, tracking: 0.02em)
  if counts != "" { emph(text(size: 0.66em, weight: 650, stretch: 80%, " (" + counts + ")")) }
})
#let separator = box(inset: (x: 0.3em), baseline: -0.1em, star(0.55em, fill: red))

// The crimes in lines of about equal length, none of which begins or ends with a separator.
#let crime-lines(size) = {
  let widths = crimes.map(crime => measure(text(size: size, crime + separator)).width)
  let broken-at(limit) = {
    let (lines, used) = ((), limit)
    for (crime, wide) in crimes.zip(widths) {
      if used + wide > limit {
        lines.push(crime)
        used = wide
      } else {
        lines.last() += separator + crime
        used += wide
      }
    }
    lines
  }
  let tries = range(50, 101, step: 5).map(share => broken-at(width * share / 100))
  tries.find(lines => lines.len() == tries.last().len()).join(linebreak())
}

// A sentence that needs two lines is shared between them, so that no word is left alone on the second.
#let balanced(body, above) = context {
  let lines = measure(body).width / width
  block(above: above, width: if 1 < lines and lines < 1.7 { width * (lines / 2 + 0.12) } else { width }, body)
}

#let charges(size) = block(width: width, {
  set text(size: size * 1pt)
  par(leading: 0.42em, crime-lines(size * 1pt))
  set text(size: calc.min(size, size * 0.4 + 7.5, 21) * 1pt, stretch: 87.5%)
  if data.escapes != "" { balanced(text(weight: 550, emph(data.escapes)), 0.8em) }
  balanced(stressed(data.places, weight: 800), 0.7em)
})

// Each rung is a size of type and the height it may take: the smaller the type, the more room the portrait gives up.
#let indictment = context {
  let rungs = ((44, 72), (36, 96), (30, 112), (26, 132), (23, 156), (20, 190), (16, 230), (13, 290), (9, 290))
  // Setting the charges is slow, so a rung where the crimes alone are too tall is passed over by arithmetic.
  let lines-per-point = measure(text(size: 1pt, crimes.join(separator))).width / width
  let rung = rungs.find(((size, height)) => (
    calc.ceil(lines-per-point * size) * size * 1.13 <= height and measure(charges(size)).height <= height * 1pt
  ))
  if rung == none { fit(charges(6), width, 290pt, (6,)) } else { charges(rung.first()) }
}

#let reward = context line-of-type(
  wood(stressed(data.reward, fill: red)),
  width - 10pt,
  68pt,
  widest: 1.15,
)

#grid(
  columns: 100%,
  rows: (244pt, 1fr, auto),
  row-gutter: (0pt, 14pt, 15pt, 14pt, 16pt, 19pt, 21pt),
  head,
  middle,
  context nameplate(data.name, width, 54pt, 78pt),
  between-rules(emph(text(size: 18pt, weight: 600, data.to-answer-for))),
  indictment,
  double-rule(4pt),
  reward,
  emph(text(size: 17pt, weight: 600, stretch: 90%, data.payment)),
)
#stamp
