// A sheet, its answer sheet or its solutions, in PDF.
#import "blocks.typ": blocks, inlines, words
#import "header.typ": header

#let indent = 2em

// A name is boxed, so that one written from right to left leaves its label where it is.
#let candidate(student) = grid(
  columns: (3fr, 2fr),
  stroke: 0.6pt,
  inset: (x: 0.6em, y: 0.95em),
  [Name: #box(student.name)],
  [Student id: #box(student.id)],
)

#let asked(part) = {
  place(left, [(#part.label)])
  place(right, [\[#part.marks\]])
  let beside-marks = pad.with(left: indent, right: 5.2em)
  for (index, item) in part.prompt.enumerate() {
    let is-wide = index > 0 and item.kind in ("table", "code", "figure", "picture")
    if is-wide { pad(left: indent, blocks((item,))) } else { beside-marks(blocks((item,))) }
  }
  if part.options != () or part.form != "" { block(above: 0.7em, beside-marks({
    if part.options != () {
      let rows = part.options.map(option => (strong(option.letter), inlines(option.text)))
      grid(columns: (1.8em, 1fr), row-gutter: 0.75em, ..rows.flatten())
    }
    if part.form != "" { block(above: 0.7em, text(0.9em, style: "italic", part.form)) }
  })) }
  if part.table != () { pad(left: indent, blocks(part.table)) }
}

// With an answer sheet there are no lines, since an answer on one would never be read.
#let answer-space(part, has-room, has-lines) = {
  if not has-lines and part.table != () { pad(left: indent, text(0.9em, weight: "bold")[Copy these entries to the answer sheet.]) }
  if has-room and part.written and has-lines {
    for _ in range(part.lines) { block(above: 2em, below: 0pt, inset: (left: indent), line(length: 100%, stroke: 0.4pt + luma(55%))) }
  } else if has-room and part.lines > 0 { block(height: (part.lines + int(not has-lines)) * 1.9em, spacing: 0pt) }
  if has-lines and part.name != "" and not part.written {
    let dots = box(width: 9em, stroke: (bottom: (thickness: 0.7pt, dash: "dotted")))
    let unit = if part.unit.len() > 9 { part.unit } else { box(width: 4.9em, align(left, part.unit)) }
    block(width: 100%, above: 1.3em, align(right, [#part.name #dots #unit]))
  }
}

#let ruled-off(solution, top: 0.2em, ..placing) = block(
  width: 100%,
  inset: (left: 2 * indent + 0.9em, top: top, bottom: 0.2em),
  outset: (left: -2 * indent),
  stroke: (left: 2pt + luma(55%)),
  ..placing,
  text(0.95em, blocks(solution)),
)

#let set-part(part, solutions, has-room, has-lines, is-last) = {
  let is-solved = part.solution != ()
  block(width: 100%, above: 1.4em, inset: (left: indent), breakable: not part.whole, sticky: is-solved or is-last, {
    asked(part)
    if not solutions { answer-space(part, has-room, has-lines) }
  })
  if is-last and part.solution.len() > 2 {
    // The end of the last solution stays with the total, which would look lost on a page of its own.
    let end = if part.solution.at(-2).kind == "lead-in" { -2 } else { -1 }
    ruled-off(part.solution.slice(0, end), above: 0.9em, below: 0pt)
    ruled-off(part.solution.slice(end), above: 0pt, top: 0.7em, sticky: true)
  } else if is-solved { ruled-off(part.solution, above: 0.9em, sticky: is-last) }
}

#let total(question) = block(width: 100%, above: 1.4em, inset: (bottom: 0.7em), stroke: (bottom: 0.4pt + luma(55%)), breakable: false, {
  let code = if question.code != "" { text(0.9em)[Question code: #box(raw(question.code))] }
  let cells = (code, strong[\[Total for question #question.number: #question.marks\]])
  if question.qr != "" {
    let qr = image(bytes(question.qr), format: "svg", width: 24mm, alt: "QR code for " + question.link)
    cells.at(0) = grid(columns: 2, align: horizon, gutter: 0.4em, link(question.link, qr), link(question.link, code))
  }
  grid(columns: (1fr, auto), column-gutter: 1em, align: (left + horizon, right + horizon), ..cells)
})

#let set-sheet(sheet) = {
  header(sheet)
  if "student" in sheet { candidate(sheet.student) } else if sheet.room { candidate((name: "", id: "")) }
  {
    set text(size: 0.93em)
    blocks(sheet.instructions)
    if sheet.codeNote != "" { par(sheet.codeNote) }
    if "answerSheet" in sheet { par(strong[Write every answer on the answer sheet. Use these pages for your working.]) }
  }
  for question in sheet.questions {
    block(width: 100%, above: 1.9em, inset: (left: indent), breakable: not question.whole, sticky: question.whole, {
      heading(box(width: 0pt, move(dx: -indent / 1.08, box(width: indent)[#question.number.])) + words(question.title))
      blocks(question.stem)
    })
    for (index, part) in question.parts.enumerate(start: 1) {
      set-part(part, sheet.solutions, sheet.room, "answerSheet" not in sheet, index == question.parts.len())
    }
    block(sticky: question.number == sheet.questions.len(), above: 1.4em, total(question))
  }
  block(width: 100%, above: 1.4em, align(center, text(tracking: 0.08em, upper[End of #if sheet.solutions [solutions] else [paper]])))
}

// It looks up its sheet, so that it is the same for all: see `layout-sheets`.
#let footer = context {
  let (id, solutions, qr) = query(<sheet>).first().value
  set text(size: 0.82em)
  if qr != none {
    // Tells the scanner that this is no answer sheet.
    box(baseline: 12mm, image(bytes(qr), format: "svg", width: 15mm, alt: "QR code of sheet " + id))
    h(4mm)
  }
  [Sheet #id#if solutions [: solutions]]
  h(1fr)
  [Page #counter(page).get().first() of #counter(page).final().first()]
}

// Typst reuses the layout of whatever it has met before under the very same rules, and most of a sheet is the same
// for everyone. So no rule that reaches the pages may hold anything of one sheet's own, such as its id:
// that makes 60 sheets take 45% longer.
#let layout-sheets((sheet,)) = {
  let subject = if sheet.solutions { "solutions to sheet " } else { "sheet " }
  { set document(title: sheet.title + ": " + subject + sheet.id, date: none); [] }
  set page(paper: if sheet.paper == "letter" { "us-letter" } else { "a4" }, margin: (x: 20mm, top: 20mm, bottom: 24mm))
  set page(margin: (bottom: 32mm), footer-descent: 6mm) if "answerSheet" in sheet
  // The font's ligatures would make a dash of "--".
  set text(font: "New Computer Modern", ligatures: false, size: 11pt, lang: "en", region: "GB")
  set par(leading: 0.6em, spacing: 0.95em)
  set list(spacing: 0.65em)
  set enum(spacing: 0.65em)
  show title: set text(size: 1em)
  show heading: set block(above: 1.1em, below: 0.8em)
  set text(size: 18pt) if sheet.largePrint
  show heading: set text(size: if sheet.largePrint { 19.5pt } else { 12pt })
  show heading.where(level: 2): set text(size: if sheet.largePrint { 18pt } else { 11pt })

  if "questions" in sheet {
    set page(footer: footer)
    let qr = if "answerSheet" in sheet { sheet.answerSheet.questionQr }
    [#metadata((id: sheet.id, solutions: sheet.solutions, qr: qr))<sheet>]
    set-sheet(sheet)
  } else {
    import "answer-sheet.typ": answer-sheet
    answer-sheet(sheet)
  }
}
