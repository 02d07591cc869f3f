// The printed sheet: no background to waste ink on, and lines to write on in whatever room is left.
#import "parts.typ": *

// With no date, the same sheet is the same file.
#set document(title: data.title, date: none)
#set page(paper: "us-letter", margin: (x: 42pt, top: 42pt, bottom: 48pt), footer-descent: 8pt)
#set text(font: book, fill: ink, size: 9.5pt, lang: data.language)
#set par(leading: 0.55em)

#let writing-lines = block(height: 1fr, width: 100%, above: 1.25em, layout(room => if room.height > 60pt {
  title(data.pencil-notes)
  stack(..(block(width: 100%, height: 18pt, stroke: (bottom: 0.5pt + hairline)),) * int(room.height / 18pt - 0.8))
}))

#for side in data.sides {
  let border = rect(width: 100% - 52pt, height: 100% - 52pt, stroke: 1.6pt + if side.secret { red } else { ink })
  let footer = align(center, text(size: 7pt, fill: faded, tracking: 0.2em, side.labels.footer))
  // A page of its own for each side, so that no secret shares one with the front.
  page(background: if side.secret or not plain { border }, footer: footer, {
    masthead(side, 84pt)
    if side.wanted != none { wanted(side.wanted) }
    for section in side.sections {
      title(section.title)
      if suits-tiles(side, section) { tiles(section.entries, 9) } else { rows(section.entries, 4) }
    }
    prose(side)
    if side.gear.len() > 0 {
      title(side.labels.gear)
      let across = if side.gear.all(words => words.len() <= 36) { 3 } else { 2 }
      let items = side.gear.map(words => block(breakable: false, item(words)))
      grid(columns: (1fr,) * across, column-gutter: 1.3em, row-gutter: 0.6em, ..items)
    }
    writing-lines
  })
}
