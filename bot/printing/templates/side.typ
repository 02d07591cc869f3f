// One side of a sheet, in a narrow column of large type for a phone.
#import "parts.typ": *

#set page(width: 720pt, height: auto, margin: 40pt, fill: cream, background: rect(
  width: 100% - 24pt,
  height: 100% - 24pt,
  stroke: if data.secret { 7pt + red } else if not plain { 3pt + ink },
))
#set text(font: book, fill: ink, size: 26pt, weight: 450)
#set par(leading: 0.55em)

#masthead(data, 180pt)
#if data.wanted != none { wanted(data.wanted) }

#for section in data.sections {
  title(section.title)
  let major = section.entries.filter(entry => not entry.minor)
  let minor = section.entries.filter(entry => entry.minor)
  if suits-tiles(data, section) {
    tiles(major, 6)
  } else if major.len() > 0 {
    block(below: 0.75em, rows(major, 2))
  }
  if minor.len() > 0 {
    set text(size: 0.8em, fill: faded, stretch: 80%)
    block(above: 0.9em, minor.map(entry => box[#entry.name #text(weight: 650, entry.value)]).join(", "))
  }
}

#prose(data)

#if data.gear.len() > 0 {
  title(data.labels.gear)
  in-columns(data.gear.map(item), if data.gear.all(words => words.len() <= 24) { 2 } else { 1 })
  if data.more != none { block(above: 0.8em, text(fill: faded, emph(data.more))) }
}
