type Field = string | number | null;

function csvField(field: Field): string {
  if (typeof field !== 'string') return String(field ?? '');
  // A spreadsheet would run text that begins like a formula.
  const text = /^[=+\-@\t\r]/.test(field) ? `'${field}` : field;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line of CSV, with its line end. Text stays text in a spreadsheet. */
export function csvRow(fields: readonly Field[]): string {
  return `${fields.map(csvField).join(',')}\n`;
}
