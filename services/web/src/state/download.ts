/** `fetch` drops it, and without it a spreadsheet reads the file in its own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Hands text to the browser as a file to save. */
export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadCsv(name: string, text: string): void {
  download(`${name.replace(/[^\p{L}\p{N}_-]/gu, '-')}.csv`, BYTE_ORDER_MARK + text);
}
