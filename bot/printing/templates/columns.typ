// What stands under a newspaper's lead: the items, the letters and the rewards.
#import "common.typ": *

#let gutter = 36pt

#let title(words, width, fill: ink) = context {
  line-of-type(wood(words, fill: fill, tracking: 0.03em), width, 0.72em.to-absolute())
}

#let titled(words, body, width) = stack(spacing: 0.55em, title(words, width, fill: red), body)

#let more(part) = if part.more != "" { (text(size: 0.85em, emph(part.more)),) } else { () }

#let letters(width) = {
  let entries = data.letters.entries.map(((subject, words)) => {
    if subject != "" { text(weight: 800, subject + " – ") }
    emph(words)
  })
  titled(data.letters.title, stack(spacing: 0.75em, ..entries, ..more(data.letters)), width)
}

#let rewards(width) = block(width: 100%, stroke: 2.5pt + red, {
  let heading = title(data.rewards.title, width - 24pt, fill: white)
  block(width: 100%, fill: red, inset: 0.42em, align(center, heading))
  let rows = data.rewards.entries.map(((name, price)) => context {
    let amount = text(weight: 900, price)
    let room = width - measure(amount).width - 1.7em.to-absolute()
    line-of-type(text(weight: 650, stretch: 75%, name), room, 0.71em.to-absolute()) + h(1fr) + amount
  })
  block(inset: 0.55em, stack(spacing: 0.55em, ..rows, ..more(data.rewards)))
})

// In the largest type that fits, and parted where the two columns come out most even.
#let in-two-columns(width, tallest) = {
  let narrow = (width - gutter) / 2
  let parts = data.items.map(((heading, words)) => titled(heading, words, narrow))
  if data.letters.entries.len() > 0 { parts.push(letters(narrow)) }
  if data.rewards.entries.len() > 0 { parts.push(rewards(narrow)) }

  let plan(size) = {
    let heights = parts.map(part => measure(block(width: narrow, text(size: size, part))).height + 1.3 * size)
    let taller(at) = calc.max(heights.slice(0, at).sum(), heights.slice(at).sum()) - size
    let at = range(1, parts.len()).sorted(key: taller).first()
    (size: size, at: at, height: taller(at))
  }
  let size = (28pt, 25pt, 23pt, 21pt).find(size => plan(size).height <= tallest)
  let (size, at, height) = plan(if size == none { 19pt } else { size })

  let parting = v(1fr) + line(length: 100%, stroke: 1pt + faded) + v(1fr)
  let column(parts) = block(height: height, width: narrow, parts.map(block.with(width: 100%)).join(parting) + v(0.3em))
  let both = text(size: size, grid(
    columns: (narrow + gutter / 2,) * 2,
    align: (left, right),
    column(parts.slice(0, at).map(align.with(left))),
    grid.vline(stroke: 1pt + faded),
    column(parts.slice(at).map(align.with(left))),
  ))
  if height <= tallest { both } else { align(center, scale(tallest / height * 100%, reflow: true, both)) }
}
