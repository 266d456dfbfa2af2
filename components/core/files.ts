import { html } from 'lit';
import { checkFileSize } from '../../workers/core/contract.js';
import type { KeptFile } from './storage/records.js';

/** Time for the browser to begin the download before its URL goes. */
const DOWNLOAD_GRACE_MS = 30_000;

export function download(fileName: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** A file's bytes, refused by its size before any is read. */
export async function readFile(file: File, limit?: number): Promise<KeptFile> {
  checkFileSize(file.size, limit);
  return { fileName: file.name, bytes: await file.arrayBuffer() };
}

/** A button that asks for a file. */
export function fileButton(label: unknown, chosen: (file: File) => unknown, accept = ''): unknown {
  const change = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Emptied so that choosing the same file again, once mended, counts as a change.
    input.value = '';
    if (file) chosen(file);
  };
  return html`<label class="button"
    >${label}<input class="visually-hidden" type="file" accept=${accept} @change=${change}
  /></label>`;
}
