// An exam's answer sheet. The scanner finds the marks, the code and the boxes where layout.json puts them, and takes
// anything else that it sees beside or under an answer for handwriting.

#let at(area, body) = place(top + left, dx: area.at(0) * 1mm, dy: area.at(1) * 1mm, box(width: area.at(2) * 1mm, height: area.at(3) * 1mm, body))
#let outlined(area) = at(area, rect(width: 100%, height: 100%, stroke: 0.3mm))
#let disc(x, y, radius, fill) = at((x - radius, y - radius, 2 * radius, 2 * radius), circle(radius: radius * 1mm, fill: fill))
#let caption(x, y, width, side: left, body) = at((x, y - 5.5, width, 3.3), align(side + bottom, text(9pt, body)))

// A long title or name is made smaller, since it may not push anything else aside.
#let fitted(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else { scale(room.width / width * 100%, reflow: true, box(width: width + 1pt, body)) }
})

#let answer(row, margin) = {
  let (x, y, ..) = row.area
  at((margin, y + 1.5, x - margin - 1, 9), align(horizon, stack(spacing: 1.3mm,
    fitted(strong(row.label)),
    ..if row.hint != "" { (fitted(text(9pt, row.hint)),) },
  )))
  row.boxes.map(outlined).join()
  if "point" in row { disc(row.point.at(0) + 1.5, row.point.at(1) + 2.2, 0.55, black) }
  for (index, area) in row.at("letters", default: ()).enumerate() {
    let is-none = "none" in row and index == row.letters.len() - 1
    at(area, align(center + horizon, text(10pt, if is-none [none] else { row.names.at(index, default: "") })))
  }
}

#let column-headings(rows) = {
  let y = rows.first().area.at(1) + 1.5
  let numbers = rows.filter(row => "minus" in row)
  if "minus" in rows.first() {
    caption(numbers.first().minus.at(0) - 3, y, 13, side: center)[Minus]
    caption(numbers.first().whole.first().at(0) + 2, y, 60)[Digits]
  }
  let row = rows.find(row => "correction" in row)
  if row != none and "frame" not in rows.first() { caption(row.correction.at(0), y, 40)[Correction] }
}

// One block, which is the same for nearly everyone, so that Typst lays it out once and reuses it.
#let answers(rows, margin) = place(top + left, block(width: 100%, height: 100%, {
  column-headings(rows)
  for row in rows { answer(row, margin) }
}))

#let candidate(sheet, places, is-first) = {
  let (x, y, ..) = places.name
  let end = places.number.last().at(0) + places.number.last().at(2)
  if "student" in sheet {
    at((x, if is-first { y } else { y - 5 }, end - x, 9), grid(columns: (3fr, 2fr), rows: 8mm, stroke: 0.6pt, inset: (x: 2mm), align: horizon,
      fitted[Name: #box(sheet.student.name)], fitted[Student id: #box(sheet.student.id)]))
  } else if is-first {
    caption(x, y, 60)[Name]
    caption(places.number.first().at(0), y, 60)[Student number]
    (places.name, ..places.number).map(outlined).join()
  }
}

#let answer-sheet(sheet) = {
  let (size, corners, code, student, pages) = sheet.answerSheet
  let margin = student.name.at(0)
  let width = size.at(0) - 2 * margin
  set text(font: "New Computer Modern", ligatures: false, size: 11pt, lang: "en", region: "GB")
  set par(leading: 0.5em)
  for (number, each) in pages.enumerate(start: 1) {
    page(width: size.at(0) * 1mm, height: size.at(1) * 1mm, margin: 0mm, footer: none, {
      for (x, y) in corners { disc(x, y, 4, black); disc(x, y, 2.8, white); disc(x, y, 1.5, black) }
      at(code, image(bytes(each.qr), format: "svg", width: 100%, alt: "QR code of sheet " + sheet.id))
      at((margin + 8, 16, code.at(0) - margin - 15, 22), stack(spacing: 1fr,
        fitted(text(10pt, tracking: 0.08em, upper(sheet.course))),
        fitted(text(17pt, strong(sheet.title))),
        block(width: 100%, inset: (y: 1.6mm), stroke: (top: 1.4pt, bottom: 0.6pt))[
          *Answer sheet*, page #number of #pages.len() #h(1fr) Sheet #text(weight: "bold", tracking: 0.08em, sheet.id)
        ],
      ))
      candidate(sheet, student, number == 1)
      if number == 1 {
        at((margin, 61, width, 6), fitted(text(10pt)[Use a dark pen, one digit to a box. To change an answer, strike it out and write the new one under Correction.]))
      }
      if each.answers != () { answers(each.answers, margin) }
      let ending = if number < pages.len() [Continued on page #(number + 1)] else [End of answer sheet]
      at((margin, corners.last().at(1) - 2, width, 4), align(center + horizon, text(9pt)[Sheet #sheet.id #h(2em) #ending]))
    })
  }
}
