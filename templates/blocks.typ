// Text, maths, tables and figures, in PDF. They arrive as data, so a string is only ever text.
#import "figure.typ": plot

// `source` is built from escapes and a fixed set of functions; it holds nothing as an author typed it.
#let maths(source) = eval(source, mode: "math").body

// Computer Modern's upright kappa is hard to tell from an x.
#let words(string) = if "κ" in string { show "κ": set text(font: "Libertinus Serif"); string } else { string }

// Typst breaks an equation in a sentence only at its outer operators, so a long one is made to fit a prompt's line.
#let in-sentence(item) = {
  let body = math.equation(alt: item.alt, maths(item.source))
  if item.alt.len() < 50 { body } else {
    context text(calc.clamp((page.width - 40mm - 9.2em.to-absolute()) / calc.max(measure(body).width, 1pt), 0.5, 1) * 1em, body)
  }
}

#let inlines(items) = for item in items {
  if type(item) == str { words(item) }
  else if item.kind == "maths" { in-sentence(item) }
  else if item.kind == "code" { raw(item.text) }
  else if item.kind == "strong" { strong(inlines(item.content)) }
  else if item.kind == "emphasis" { emph(inlines(item.content)) }
  else { linebreak() }
}

// An equation that is never broken, and takes smaller type if it is wider than `room`.
#let unbroken(item, room: none) = {
  let body = math.equation(alt: item.alt, math.display(math.attach(maths(item.source))))
  if room == none { body } else { text(calc.min(1, room / calc.max(measure(body).width, 1pt)) * 1em, body) }
}

#let working(pieces) = {
  let set-out(room) = par(hanging-indent: 1.5em, leading: 0.7em, for piece in pieces {
    if type(piece) == str [ #piece ] else { unbroken(piece, room: if piece.wide { room }) + h(0.28em, weak: true) + sym.zws }
  })
  // Lines are spaced by their ink, so that fractions on one never touch those on the next.
  set text(top-edge: "bounds", bottom-edge: "bounds")
  if pieces.any(piece => type(piece) != str and piece.wide) {
    layout(room => set-out(room.width - 2em.to-absolute()))
  } else { set-out(none) }
}

#let cell(data, heading: false) = if type(data) == dictionary {
  table.cell(inset: 0.3em, align: left + top, {
    block(below: 0.2em, text(0.7em, box(data.name)))
    align(center, block(above: 0pt, height: 1.25em, if data.key == "" { box(width: 4em) } else { strong(data.key) }))
  })
} else if heading { strong(inlines(data)) } else { inlines(data) }

#let tabulated(data) = {
  let drawn(columns) = table(
    columns: columns,
    align: (x, _) => horizon + if x == 0 and data.rowHeadings { left } else { center },
    stroke: (x, y) => if (x, y) == (0, 0) and data.head.at(0, default: none) == () { none } else { 0.5pt },
    inset: (x: 0.55em, y: 0.45em),
    ..if data.head != () { (table.header(..data.head.map(cell.with(heading: true))),) },
    ..data.rows.map(row => row.enumerate().map(((x, each)) => cell(each, heading: data.rowHeadings and x == 0))).flatten(),
  )
  let natural = data.widths.map(width => width.natural).sum(default: 0)
  let least = data.widths.map(width => width.least).sum(default: 0)
  set par(justify: false)
  block(width: 100%, breakable: data.rows.len() > 20, spacing: 1em, align(center, {
    if data.caption != "" { block(sticky: true, below: 0.6em, text(0.92em, style: "italic", data.caption)) }
    if natural <= 18 { drawn(data.widths.len()) } else {
      // Too wide, a table first wraps its words, and then takes smaller type.
      layout(room => {
        let ems = room.width / text.size
        if natural <= ems { return drawn(data.widths.len()) }
        let spare = calc.max(0, ems - least) / calc.max(0.01, natural - least)
        set text(size: calc.min(1, ems / least) * 1em)
        drawn(data.widths.map(width => (width.least + spare * (width.natural - width.least)) * 1em))
      })
    }
  }))
}

#let listing(code) = layout(room => {
  let longest = calc.max(..code.split("\n").map(line => line.clusters().len()), 1)
  let ems = room.width / text.size - 1.6
  set text(size: calc.clamp(ems / (0.49 * longest), 0.7, 1) * 1em)
  block(width: 100%, inset: 0.7em, stroke: 0.5pt, breakable: code.split("\n").len() > 20, raw(code, block: true))
})

#let pictures() = json(".markscheme-data.json").first().pictures

#let picture(data) = layout(room => {
  let width = calc.min(room.width, (data.width * 1em).to-absolute())
  block(width: 100%, align(center, image(bytes(pictures().at(data.name)), format: "svg", width: width, alt: data.alt)))
})

#let blocks(items) = for item in items {
  let kind = item.kind
  if kind == "paragraph" { par(inlines(item.content)) }
  else if kind == "lead-in" { block(sticky: true, par(inlines(item.content))) }
  else if kind == "working" { working(item.pieces) }
  else if kind == "table" { tabulated(item) }
  else if kind == "list" {
    let entries = item.items.map(blocks)
    if item.start == none { list(..entries) } else { enum(start: item.start, ..entries) }
  }
  else if kind == "heading" { heading(level: 2, inlines(item.content)) }
  else if kind == "maths" {
    set text(top-edge: "bounds", bottom-edge: "bounds")
    layout(room => block(width: 100%, align(center, unbroken(item, room: room.width))))
  }
  else if kind == "code" { listing(item.text) }
  else if kind == "quote" { block(inset: (left: 1em, y: 0.2em), stroke: (left: 1.5pt), blocks(item.blocks)) }
  else if kind == "picture" { picture(item) }
  else { plot(item) }
}
