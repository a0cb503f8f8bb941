// A plot on the unit square, in PDF. Curves differ by line and marker, never by colour.
#let side = 16em
#let strokes = (
  solid: (thickness: 0.11em, join: "round"),
  dashed: (thickness: 0.11em, dash: (0.4em, 0.2em), join: "round"),
  guide: (thickness: 0.05em, dash: (0.12em, 0.2em)),
)

#let centred(x, y, body) = place(dx: x - 10em, dy: y - 1em, box(width: 20em, height: 2em, align(center + horizon, body)))

#let marker(style, x, y) = if style == "solid" {
  place(dx: x - 0.18em, dy: y - 0.18em, circle(radius: 0.18em, fill: black))
} else if style == "dashed" {
  place(dx: x - 0.23em, dy: y - 0.23em, square(size: 0.46em, stroke: 0.06em))
}

#let axes(x-label, y-label) = {
  for tenth in range(1, 10) {
    place(dx: side * tenth / 10, line(length: side, angle: 90deg, stroke: 0.4pt + luma(70%)))
    place(dy: side * tenth / 10, line(length: side, stroke: 0.4pt + luma(70%)))
  }
  place(square(size: side, stroke: 0.6pt))
  for fifth in range(6) {
    let label = text(0.85em, str(fifth / 5))
    centred(side * fifth / 5, side + 0.9em, label)
    centred(-1.1em, side * (1 - fifth / 5), label)
  }
  centred(side / 2, side + 2.2em, text(0.9em, x-label))
  centred(-2.8em, side / 2, rotate(-90deg, text(0.9em, y-label)))
}

#let plot(data) = figure(alt: data.alt, {
  block(width: side, height: side + 3.3em, inset: (top: 0.4em), below: 0.4em, align(left, {
    axes(data.xLabel, data.yLabel)
    for series in data.series.filter(series => series.points != ()) {
      let points = series.points.map(((x, y)) => (side * x, side * (1 - y)))
      place(curve(stroke: strokes.at(series.style), curve.move(points.first()), ..points.map(curve.line)))
      for (x, y) in points { marker(series.style, x, y) }
    }
  }))
  for series in data.series.filter(series => "name" in series) {
    box(inset: (x: 0.7em), {
      box(width: 2.9em, height: 0.6em, align(left, {
        place(dy: 0.3em, line(length: 2.4em, stroke: strokes.at(series.style)))
        marker(series.style, 1.2em, 0.3em)
      }))
      text(0.9em, series.name)
    })
  }
})
