// Type, colours and ornaments that every template shares.

#let data = json(bytes(sys.inputs.data))
#let photograph = bytes(json(bytes(sys.inputs.portrait)))

// Maps and charts have only the frontier's look.
#let plain = data.at("look", default: "frontier") == "plain"

#let (ink, red, faded, hairline, cream) = if plain {
  ("#15191e", "#c1121f", "#5b6470", "#c5cad1", "#ffffff").map(rgb)
} else {
  ("#24160d", "#9a2415", "#705c47", "#c9b693", "#f7eed8").map(rgb)
}

#let book = if plain { "Noto Sans" } else { "Noto Serif" }
#let display = if plain { (font: book, weight: 900) } else { (font: "Alfa Slab One", weight: 400) }
#let wood(body, ..style) = text(..display, ..style, body)
#let condensed(body, ..style) = text(weight: 850, stretch: 70%, ..style, body)
#let headline(name) = if name.wood { wood(name.words) } else { text(weight: 900, name.words) }

// The body at the first of the sizes that fits. If none does, it is scaled down, so nothing ever overlaps.
#let fit(body, width, height, sizes) = {
  let set-at(size) = block(width: width, text(size: size * 1pt, body))
  let size = sizes.find(size => measure(set-at(size)).height <= height)
  if size != none { return set-at(size) }
  let smallest = set-at(sizes.last())
  scale(height / measure(smallest).height * 100%, reflow: true, smallest)
}

// One line of capitals of a given height, narrowed or widened as a printer would by choosing another case of type.
#let line-of-type(body, width, height, widest: 1) = {
  let line = box(text(size: 100pt, body))
  let natural = measure(line)
  if natural.width == 0pt { return }
  let y = height / natural.height
  box(scale(x: calc.min(width / natural.width, y * widest) * 100%, y: y * 100%, reflow: true, line))
}

// A name on one line while that needs little narrowing, and otherwise on several.
#let nameplate(name, width, height, tallest) = {
  let body = headline(name)
  let natural = measure(text(size: 100pt, body))
  let cap = calc.min(height, natural.height * (width / natural.width) / 0.68)
  // Accents stand above the capitals, and need room of their own.
  let accents = measure(text(size: 100pt, top-edge: "bounds", body)).height / natural.height - 1
  if cap >= height * 0.6 { return pad(top: calc.max(0, accents - 0.1) * cap, line-of-type(body, width, cap)) }
  set par(leading: 0.3em, linebreaks: "optimized")
  let sizes = range(int(height.pt()), 7, step: -2)
  scale(x: 80%, reflow: true, fit(body, width / 0.8, tallest, sizes))
}

#let spokes(points, radius, inner) = range(points * 2).map(step => {
  let reach = if calc.even(step) { radius } else { radius * inner }
  let angle = step * 180deg / points
  (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
})

#let star(size, fill: ink) = box(width: size, height: size * 0.9, place(
  top + left,
  polygon(fill: fill, ..spokes(5, size / 2, 0.4)),
))

// The tin star itself: six points, each tipped with a ball.
#let badge(size, fill: ink, ground: white) = box(width: size, height: size, {
  let ball = size * 0.055
  let corners = spokes(6, size / 2 - ball, 0.56).map(((x, y)) => (x + ball, y + ball))
  place(top + left, polygon(fill: fill, ..corners))
  for ((x, y), _) in corners.chunks(2) {
    place(top + left, dx: x - ball, dy: y - ball, circle(radius: ball, fill: fill))
  }
  place(center + horizon, circle(radius: size * 0.19, stroke: size * 0.02 + ground))
  place(center + horizon, dy: -size * 0.012, star(size * 0.26, fill: ground))
})

// The border of a bill that is to be nailed up, with a star in each corner.
#let bill-frame(width, height) = {
  place(center + horizon, rect(width: width - 92pt, height: height - 92pt, stroke: 5pt + ink))
  place(center + horizon, rect(width: width - 108pt, height: height - 108pt, stroke: 1.3pt + ink))
  let corner = square(size: 22pt, fill: ink, inset: 0pt, align(center + horizon, star(15pt, fill: white)))
  for x in (left, right) {
    for y in (top, bottom) { place(x + y, pad(43.5pt, corner)) }
  }
}

#let between-rules(body, rule: line(length: 100%, stroke: 1.3pt + ink)) = grid(
  columns: (1fr, auto, 1fr),
  column-gutter: 14pt,
  align: horizon,
  rule, body, rule,
)

#let double-rule(weight, fill: ink) = stack(
  spacing: weight * 0.8,
  rect(width: 100%, height: weight, fill: fill),
  rect(width: 100%, height: weight * 0.35, fill: fill),
)

// The portrait, or a silhouette. The frontier's has a thick and a thin frame.
#let likeness(height) = {
  let size = (width: height * 8 / 9, height: height)
  let silhouette = if plain { "cuts/anonymous.svg" } else { "silhouette.svg" }
  let picture = image(if photograph.len() > 0 { photograph } else { silhouette }, ..size)
  if plain { return box(picture) }
  box(stroke: height / 90 + ink, inset: height / 52, box(stroke: height / 200 + ink, picture))
}
