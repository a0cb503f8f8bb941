// The top of a sheet's first page, in PDF.
#let header(sheet) = {
  align(center, {
    if sheet.course != "" { par(text(tracking: 0.08em, upper(sheet.course))) }
    title(sheet.title)
    if sheet.solutions { par(text(1.15em, style: "italic")[Solutions and mark scheme]) }
  })
  block(width: 100%, above: 1.2em, inset: (y: 0.55em), stroke: (top: 1.4pt, bottom: 0.6pt), {
    if sheet.time != "" { box[Time allowed: #sheet.time]; h(1fr); [ ] }
    box[Total: #sheet.marks]
    h(1fr)
    [ ]
    box[Sheet #text(weight: "bold", tracking: 0.08em, sheet.id)]
  })
}
