// In print.pdf, the back of a sheet's last leaf, when its questions end on the front.
#let layout-sheets((sheet,)) = {
  set page(paper: if sheet.paper == "letter" { "us-letter" } else { "a4" }, margin: (x: 20mm, top: 20mm, bottom: 24mm))
  set page(margin: (bottom: 32mm), footer-descent: 6mm) if "answerSheet" in sheet
  set text(font: "New Computer Modern", size: 0.82 * if sheet.largePrint { 18pt } else { 11pt })
  page(footer: {
    if "answerSheet" in sheet {
      // Tells the scanner that this is no answer sheet.
      box(baseline: 12mm, image(bytes(sheet.answerSheet.questionQr), format: "svg", width: 15mm))
      h(4mm)
    }
    [Sheet #sheet.id#h(1fr)This page is blank]
  })[]
}
