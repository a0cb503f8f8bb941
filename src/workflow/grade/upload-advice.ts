/** What both faces say of the results that are easily uploaded wrongly, by their names. */
export const UPLOAD_ADVICE: Readonly<
  Record<'returned-scorm.zip' | 'returned.html' | 'worksheet.csv', string>
> = {
  'returned-scorm.zip':
    'If you posted homework-scorm.zip, put this in its place, in the same activity, and remove its closing date. Each student then sees their own feedback.',
  'returned.html':
    'If you posted homework.html, put this in its place. Each student opens their own feedback with their saved work or the file that they handed in.',
  // Moodle skips a row whose grade is newer than the worksheet, and uploading feedback or marks makes it newer.
  'worksheet.csv':
    'Upload it to the assignment with "Allow updating records that have been modified more recently in Moodle than in the spreadsheet" ticked. Comments stay as they are.',
};
