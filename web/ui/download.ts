import { notify } from './notices.js';

/** The browser reads the file after the click returns, so its address must outlive the call. */
const REVOKE_AFTER_MS = 60_000;

export function download(name: string, content: Blob | string, type = 'text/plain'): void {
  const blob = typeof content === 'string' ? new Blob([content], { type }) : content;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** `what` names the text in the notice: `Link`, `Position`. Says whether it was copied. */
export async function copyText(what: string, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied`);
    return true;
  } catch {
    notify('The browser did not allow copying: select the text and copy it yourself.');
    return false;
  }
}
