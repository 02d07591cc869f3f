// The chart brings its own background, so it reads the same in dark and light chat. Positions are from 0 to 1.
#import "common.typ": *

#set page(width: 720pt, height: 380pt, margin: 0pt, fill: none)
#set text(font: book, fill: ink, size: 20pt, weight: 550, stretch: 87.5%)

#let (width, height) = (600pt, 218pt)

#place(pad(1pt, rect(width: 100%, height: 100%, radius: 12pt, fill: cream, stroke: 2pt + hairline)))
#place(dx: 26pt, dy: 14pt, block(height: 40pt, align(horizon, context fit(
  text(weight: 900, stretch: 100%, data.title),
  668pt,
  40pt,
  (30, 24, 19, 15),
))))
#place(dx: 26pt, dy: 66pt, context line-of-type(text(fill: faded, emph(data.facts)), 668pt, 14pt))

#place(dx: 88pt, dy: 112pt, block(width: width, height: height, {
  for (level, label) in data.levels {
    let y = height * (1 - level)
    place(dy: y, line(length: width, stroke: 1pt + hairline))
    place(dx: -80pt, dy: y - 7pt, box(width: 70pt, align(right, text(fill: faded, label))))
  }
  let slot = width / data.bars.len()
  let bar = calc.min(slot - calc.max(1pt, slot * 0.14), 90pt)
  for (index, share) in data.bars.enumerate().filter(((_, share)) => share > 0) {
    // However unlikely, a possible total shows.
    let tall = calc.max(height * share, 2pt)
    place(dx: slot * (index + 0.5) - bar / 2, dy: height - tall, rect(width: bar, height: tall, fill: red))
  }
  place(dy: height + 1pt, line(length: width, stroke: 2pt + ink))
  for (x, label) in data.ticks {
    place(dx: width * x, dy: height, line(angle: 90deg, length: 8pt, stroke: 1.5pt + ink))
    context {
      let wide = measure(label).width
      place(dx: calc.min(width * x - wide / 2, width + 24pt - wide), dy: height + 16pt, box(width: wide + 1pt, label))
    }
  }
  if data.bars.len() > 1 {
    place(dx: width * data.mean, dy: -8pt, line(angle: 90deg, length: height + 8pt, stroke: (
      paint: ink,
      thickness: 1.5pt,
      dash: "dashed",
    )))
    place(dx: width * data.mean - 6pt, dy: -14pt, polygon(fill: ink, (0pt, 0pt), (12pt, 0pt), (6pt, 9pt)))
  }
}))
